//! Puzzles in which tiles slide into a hole: the 8 and 15 puzzles, the neighbour-swap rule, Conway's M13, and any
//! variant that a user describes.
//!
//! A state gives the tile on each cell, with 0 for the hole. All are one kind of *mechanism*: for each place of
//! the hole a list of moves, each of which permutes some cells.
//!
//! ```text
//! 1 2 3            1 2 3                  1 2 3
//! 4 5 6    l →     4 5 6     or, with     4 7 6      as the other two
//! 7 8 0            7 0 8     swaps,       5 0 8      neighbours change places
//! ```
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

mod batch;
mod blocks;
mod cache;
mod colours;
mod custom;
mod database;
mod deepening;
mod expert;
mod loops;
mod mechanism;
mod proofs;
mod rules;
mod scene;
mod symmetry;
mod tables;

use std::sync::Arc;

use alcuin_family::{Family, Instance, Keys, RecipeError};
use alcuin_puzzle::{Digits, Nibbles, Rulebook};

use self::expert::Specialist;
use self::mechanism::Mechanism;
use self::rules::Tiles;

/// The family `sliding`.
pub const FAMILY: Family = Family {
    name: "sliding",
    summary: "Sliding tiles, plain or with the neighbour-swap rule",
    notation: "`1 2 3/4 5 6/7 8 0` gives the rows, with 0 for the hole; it is both start and goal until another \
               is given. The moves u, d, l and r move the hole.",
    keys: &[
        ("size", "rows and columns, up to 256 cells (3x3)"),
        (
            "rule",
            "`plain`, or `neighbour-swap`, in which two neighbours of the moved tile change places too (plain)",
        ),
        ("scope", "`reachable` states or `all` arrangements (reachable)"),
    ],
    examples: &[
        "sliding:size=2x3",
        "sliding:size=2x3,rule=neighbour-swap",
        "sliding:size=2x2,scope=all",
        "sliding:size=1x20",
    ],
    files: None,
    make: make_sliding,
};

/// The family `m13`.
pub const M13: Family = Family {
    name: "m13",
    summary: "Conway's M13, a sliding puzzle on the projective plane of order 3",
    notation: "Thirteen numbers give the counter on each of the points 0 to 12, with 0 for the hole. The lines \
               are {i, i+1, i+3, i+9} modulo 13, and a move names the point to which the hole goes.",
    keys: &[],
    examples: &["m13"],
    files: None,
    make: |keys| instance("Conway's M13".into(), Mechanism::m13(), keys),
};

/// The family `tiles`.
pub const TILES: Family = Family {
    name: "tiles",
    summary: "Any puzzle whose moves permute tiles, with a hole or without",
    notation: "`1 2 3/4 0` gives the tile on each cell. When solved, the tiles are numbered from 1 in the order \
               of the cells, and the hole is 0. With `colours`, its words stand in place of the numbers.",
    keys: &[
        ("cells", "their names, parted by spaces and into rows by /"),
        ("hole", "the cell that is empty when the puzzle is solved (none)"),
        (
            "colours",
            "a word for the tile on each cell when it is solved, and one for any hole; tiles of one colour are alike (all differ)",
        ),
        (
            "moves",
            "each is `NAME: a>b (c d e)`: the hole goes from a to b, and the tile on c goes to d, that on d to e, and that on e to c. Every part is optional. `a<>b` adds the move back; without a hole, `<>` adds the inverse",
        ),
        ("scope", "`reachable` states or `all` arrangements (reachable)"),
    ],
    examples: &[
        "tiles:cells=a b c/d e,hole=e,moves=a<>b+b<>c+a<>d+d<>e+b<>e (a c)",
        "tiles:cells=a b c d e f,moves=turn: <> (a b c d e f)+spin: (a d)(b c)",
        "tiles:cells=a b c/d e f,colours=r r g/g b .,hole=f,moves=a<>b+b<>c+d<>e+e<>f+a<>d+c<>f",
    ],
    files: None,
    make: |keys| {
        let mechanism = custom::read(keys)?;
        instance(format!("Tiles on {} cells", mechanism.solved.len()), mechanism, keys)
    },
};

fn make_sliding(keys: &Keys) -> Result<Instance, RecipeError> {
    let [rows, columns] = keys.size("size", [3, 3])?;
    if !(2..=256).contains(&rows.saturating_mul(columns)) {
        return Err(keys.refuse("size", "a board has 2 to 256 cells"));
    }
    let swaps = keys.choice("rule", &["plain", "neighbour-swap"])? == "neighbour-swap";
    let title =
        format!("{rows}×{columns} sliding puzzle{}", if swaps { " with neighbour swaps" } else { "" });
    instance(title, Mechanism::rectangle(rows as usize, columns as usize, swaps), keys)
}

fn instance(title: String, mechanism: Mechanism, keys: &Keys) -> Result<Instance, RecipeError> {
    fn packed_as<State: Digits>(
        title: String,
        mechanism: Mechanism,
        keys: &Keys,
    ) -> Result<Instance, RecipeError> {
        let rules = Rulebook::new(Tiles::<State>::new(mechanism.clone())).ranked();
        let rules = if mechanism.is_rectangle { rules.symmetric() } else { rules };
        let rules = Arc::new(if tables::Layout::suits(&mechanism) { rules.blockwise() } else { rules });
        Ok(Instance::scoped(title, rules, keys)?.with_expert(Specialist::<State>::new(mechanism)))
    }
    match mechanism.solved.len() {
        ..=16 => packed_as::<Nibbles>(title, mechanism, keys),
        _ => packed_as::<Vec<u8>>(title, mechanism, keys),
    }
}
