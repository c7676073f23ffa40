//! Peg solitaire: a peg jumps over a neighbour into a hole, and the neighbour is taken off.
//!
//! A state is a set of bits, one for each cell in reading order, and is written row by row:
//!
//! ```text
//!   a b c d
//! 1 o . o o      o.oo/oooo      the jump d1-b1 gives oo../oooo
//! 2 o o o o
//! ```
//!
//! Jumps come in the order of Benjamin's search: cells row by row, and from each right, down, left, up.
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

mod beam;
mod blocks;
mod classes;
mod expert;
mod folding;
mod layout;
mod lines;
mod rules;
mod scene;
mod sieve;
mod symmetry;
mod tables;

use std::sync::Arc;

use alcuin_family::{Family, Instance, Keys, RecipeError};
use alcuin_puzzle::{Rulebook, Rules};

use self::layout::Layout;
use self::rules::Pegs;

/// The family `pegs`.
pub const FAMILY: Family = Family {
    name: "pegs",
    summary: "Peg solitaire",
    notation: "`o.oo/oooo` gives the rows, with `o` for a peg and `.` for a hole. The cell `a1` is at the top left.",
    keys: &[
        (
            "board",
            "english, european, triangle, triangle-6, a size such as 4x5, or a drawing of `o` and `.` (english)",
        ),
        ("grid", "whether a drawn board is `square` or `triangular` (square)"),
        ("wrap", "join opposite sides, as on a torus (false)"),
        ("hole", "the empty cells at the start (the centre; a1 on a triangle or torus)"),
        ("finish", "the cells on which the last pegs must stand (any)"),
        ("leave", "at most how many pegs may be left, or `fewest` (1, or as many as `finish` names)"),
        ("scope", "`reachable` states or `all` (reachable)"),
    ],
    examples: &[
        "pegs:board=triangle",
        "pegs:board=4x4,hole=b1",
        "pegs:board=3x3,wrap=true,finish=a1",
        "pegs:board=3x4,leave=fewest",
    ],
    files: None,
    make,
};

fn make(keys: &Keys) -> Result<Instance, RecipeError> {
    let layout = Layout::read(keys)?;
    let (title, fewest) = (layout.title.clone(), layout.leave.is_none());
    Ok(Instance::scoped(title, rules(layout.clone()), keys)?.with_deepest_goals(fewest).with_expert(layout))
}

fn rules(layout: Layout) -> Arc<dyn Rules> {
    match layout.board.cell_count() {
        ..=blocks::MOST_CELLS => {
            Arc::new(Rulebook::new(Pegs::<u64>::new(layout)).ranked().symmetric().blockwise())
        }
        cells if cells <= 64 => Arc::new(Rulebook::new(Pegs::<u64>::new(layout)).ranked().symmetric()),
        _ => Arc::new(Rulebook::new(Pegs::<u128>::new(layout)).ranked().symmetric()),
    }
}
