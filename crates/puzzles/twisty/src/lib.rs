//! Twisty puzzles: Rubik's cube, its kin, and whatever a KPuzzle or `.tws` file defines.
//!
//! | Word | Meaning |
//! |---|---|
//! | Slot | A place for one piece |
//! | Orbit | Slots of one shape, as the definition lists them |
//! | Track | Slots among which the chosen moves carry pieces. An orbit may fall into several |
//! | Class | Pieces that cannot be told apart |
//! | Point | A slot together with one of its orientations, like one sticker of a corner |
//! | Colour | A class together with an orientation, as far as that can be seen |
//! | Turn | A rearrangement that the definition names |
//! | Move | A power of a generator, which is a turn or a sequence of them |
//!
//! A state gives each point a colour, so a move is no more than a permutation of the points. The colour on a slot's
//! first point, its *head*, tells the rest, and only heads are packed.
//!
//! ```text
//! slots      0           1           2
//! points     0  1  2     3  4  5     6  7  8
//! colours    3  4  5     1  2  0     6  6  6
//!            piece 1     piece 0,    piece 2, whose orientation
//!                        twisted     does not matter
//! ```
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

mod coordinate;
mod count;
mod definition;
mod mechanism;
mod names;
mod packing;
mod read;
mod rules;
mod scene;
mod sequence;
mod shapes;
mod solve;
mod symmetry;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use alcuin_family::{Family, Instance, Keys, LevelFiles, RecipeError};
use itertools::Itertools;

use definition::Definition;
use mechanism::{Mechanism, Metric};
use packing::Packing;
use rules::Twisty;
use solve::Specialist;

/// The family `twisty`.
pub const FAMILY: Family = Family {
    name: "twisty",
    summary: "Rubik's cube and its kin, built in or from a KPuzzle or .tws file",
    notation: "A state gives the piece in each slot, with / between the orbits. A built-in puzzle names a piece by \
               the faces of its stickers, as in `URF`, which twisted is `FUR` or `RFU`. A file's pieces are numbers, \
               and `3+1` is piece 3 twisted once. Moves are written `R`, `R2` and `R'`.",
    keys: &[
        ("name", "3x3x3, 2x2x2, pyraminx, skewb or floppy (3x3x3)"),
        ("file", "a definition in cubing.js's KPuzzle JSON or twsearch's .tws"),
        ("board", "the text of such a definition"),
        (
            "moves",
            "the generators, as in U+R or U+R2 (a file's moves, or the usual turns with the puzzle held still)",
        ),
        (
            "metric",
            "`half`, in which every power of a generator is one move, or `quarter`, in which only it and its inverse are (half)",
        ),
    ],
    examples: &[
        "twisty:name=floppy",
        "twisty:name=2x2x2,moves=U+R,metric=quarter",
        "twisty:name=3x3x3,moves=U2+R2+F2",
        "twisty:name=pyraminx,moves=U+R",
        "twisty:name=skewb,moves=R+U",
    ],
    files: Some(LevelFiles {
        extensions: &["tws", "kpuzzle.json", "kpuzzle"],
        recognises: read::recognises,
        make_all: None,
    }),
    make,
};

fn make(keys: &Keys) -> Result<Instance, RecipeError> {
    let metric = match keys.choice("metric", &["half", "quarter"])? {
        "half" => Metric::Half,
        _ => Metric::Quarter,
    };
    let chosen = keys.list("moves");
    let definition = define(keys, chosen.as_deref().unwrap_or_default())?;
    let mut title = definition.name.clone();
    if let Some(chosen) = &chosen {
        title += &format!(" with {}", chosen.iter().join(", "));
    }
    if metric == Metric::Quarter {
        title += ", in quarter turns";
    }
    let mechanism =
        Mechanism::new(Arc::new(definition), chosen.as_deref(), metric).map_err(|reason| match chosen {
            Some(_) => keys.refuse("moves", reason),
            None => RecipeError(reason),
        })?;
    let packing = Arc::new(Packing::new(Arc::new(mechanism)));
    let rules = Arc::new(Twisty::new(packing.clone()));
    Ok(Instance::reachable(title, rules).with_expert(Specialist::new(packing)))
}

fn define(keys: &Keys, generators: &[&str]) -> Result<Definition, RecipeError> {
    if let Some(text) = keys.file("file")? {
        keys.forbid(&["name", "board"], "`file` already says which puzzle it is")?;
        return read::definition(&text).map_err(|reason| keys.refuse("file", reason));
    }
    if let Some(text) = keys.text("board") {
        keys.forbid(&["name"], "`board` already says which puzzle it is")?;
        return read::definition(text).map_err(|reason| keys.refuse("board", reason));
    }
    Ok(shapes::named(keys.choice("name", shapes::NAMES)?, generators))
}
