//! Puzzles in which tiles slide into a hole: the 8 and 15 puzzles, the neighbour-swap rule, and Conway's M13.
//!
//! A state gives the tile on each cell, with 0 for the hole. All three are one [`Mechanism`]: for each place of
//! the hole a list of moves, each of which permutes some cells.
//!
//! ```text
//! 1 2 3            1 2 3                  1 2 3
//! 4 5 6    l →     4 5 6     or, with     4 7 6      as the other two
//! 7 8 0            7 0 8     swaps,       5 0 8      neighbours change places
//! ```
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

mod mechanism;
mod rules;

use std::sync::Arc;

use alcuin_family::{Family, Instance, Keys, RecipeError};
use alcuin_puzzle::{Nibbles, Rules, erase_ranked};

pub use self::mechanism::Mechanism;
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
    make: |_| Ok(Instance::reachable("Conway's M13".into(), rules(Mechanism::m13()))),
};

fn make_sliding(keys: &Keys) -> Result<Instance, RecipeError> {
    let [rows, columns] = keys.size("size", [3, 3])?;
    if !(2..=256).contains(&rows.saturating_mul(columns)) {
        return Err(keys.refuse("size", "a board has 2 to 256 cells"));
    }
    let swaps = keys.choice("rule", &["plain", "neighbour-swap"])? == "neighbour-swap";
    let title =
        format!("{rows}×{columns} sliding puzzle{}", if swaps { " with neighbour swaps" } else { "" });
    Instance::scoped(title, rules(Mechanism::rectangle(rows as usize, columns as usize, swaps)), keys)
}

fn rules(mechanism: Mechanism) -> Arc<dyn Rules> {
    match mechanism.solved.len() {
        ..=16 => erase_ranked(Tiles::<Nibbles>::new(mechanism)),
        _ => erase_ranked(Tiles::<Vec<u8>>::new(mechanism)),
    }
}
