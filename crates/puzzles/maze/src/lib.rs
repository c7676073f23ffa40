//! Mazes drawn in text: walk from `S` to any `E`.
//!
//! A state is an open cell, written `column,row` from zero at the top left.
//!
//! ```text
//! #####      +--+--+      type octile
//! S   #      |S    |      height 1
//! ### #      +--+  +      width 3
//! E   #      |E    |      map
//! #####      +--+--+      .@.
//! blocks     thin walls   Moving AI
//! ```
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

mod design;
mod expert;
mod junctions;
mod plan;
mod reader;
mod rules;
mod scene;

use alcuin_family::{Family, Instance, Keys, LevelFiles, RecipeError};

use design::{Options, instance};

/// The family `maze`.
pub const FAMILY: Family = Family {
    name: "maze",
    summary: "Mazes drawn in text with blocks or thin walls, and Moving AI maps",
    notation: "`3,1` is column 3 of row 1, from 0 at the top left. `#` is a wall, `S` the start and each `E` a goal.",
    keys: &[
        ("file", "a .maze or .map file"),
        ("board", "the maze itself, with its rows on separate lines or parted by /"),
        ("diagonal", "allow diagonal steps, which cost √2 and never cut a corner (false)"),
        ("view", "`cells`, or `junctions`, joined by passages that cost their length (cells)"),
    ],
    examples: &[
        "maze:board=S..#/.#.#/...E",
        "maze:board=S.../..#./...E,diagonal=true",
        "maze:board=S..../.#.#./...../.#E##,view=junctions",
    ],
    files: Some(LevelFiles { extensions: &["maze", "map"], recognises: is_maze, make_all: None }),
    make,
};

/// Whether a text is drawn like a maze: walls, floors and marks, and nothing else.
fn is_maze(text: &str) -> bool {
    let (text, made_of) = (text.trim_start(), |symbols: &str| {
        text.chars().all(|symbol| symbol.is_whitespace() || symbols.contains(symbol))
    });
    text.starts_with("type octile")
        || (text.starts_with("+-") && made_of("+-|.SE"))
        || (made_of("#█.SE") && text.contains(['#', '█']) && !text.contains('\t'))
}

fn make(keys: &Keys) -> Result<Instance, RecipeError> {
    let (key, text) = match (keys.file("file")?, keys.drawing("board")) {
        (Some(text), None) => ("file", text),
        (None, Some(text)) => ("board", text),
        _ => {
            return Err(RecipeError(
                "a maze needs either `file` or `board`, as in maze:file=level.maze".into(),
            ));
        }
    };
    let plan = reader::read(&text).map_err(|reason| keys.refuse(key, reason))?;
    let diagonal = keys.flag("diagonal")?;
    let by_junctions = keys.choice("view", &["cells", "junctions"])? == "junctions";
    if diagonal && by_junctions {
        return Err(keys.refuse("diagonal", "junctions are joined by passages, which have no diagonal steps"));
    }
    Ok(instance(text, plan, Options { diagonal, by_junctions }))
}
