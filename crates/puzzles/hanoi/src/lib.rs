//! The Tower of Hanoi: move the discs, one at a time, to the last peg, never a larger onto a smaller.
//!
//! A state gives each disc's peg, smallest disc first, as in Stewart's *Games, Graphs and Gaskets*:
//!
//! ```text
//!      |      -|-      |
//!    --|--  ---|---    |        212
//! ```
//!
//! Every such row is legal and can be reached, so read as a number in base `pegs` it is the state's rank.
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

mod blocks;
mod expert;
mod notation;
mod recursion;
mod rules;
mod scene;
mod symmetry;
mod tables;

use std::sync::Arc;

use alcuin_family::words::counted;
use alcuin_family::{Family, Instance, Keys, RecipeError};
use alcuin_puzzle::{Digits, Nibbles, Rulebook};

use self::rules::Hanoi;

/// The family `hanoi`.
pub const FAMILY: Family = Family {
    name: "hanoi",
    summary: "The Tower of Hanoi",
    notation: "`212` gives each disc's peg, smallest disc first. The goal has them all on the last peg.",
    keys: &[("discs", "how many discs (3)"), ("pegs", "how many pegs, up to 35; the tenth is `a` (3)")],
    examples: &["hanoi:discs=3", "hanoi:discs=5,pegs=4", "hanoi:discs=2,pegs=20"],
    files: None,
    make,
};

fn make(keys: &Keys) -> Result<Instance, RecipeError> {
    let discs = keys.number("discs", 3, 1..=10_000)? as usize;
    let pegs = keys.number("pegs", 3, 3..=35)? as u8;
    Ok(if discs <= 16 && pegs <= 16 {
        instance::<Nibbles>(discs, pegs)
    } else {
        instance::<Vec<u8>>(discs, pegs)
    })
}

fn instance<State: Digits>(discs: usize, pegs: u8) -> Instance {
    let title = format!("Tower of Hanoi, {} on {pegs} pegs", counted(discs, "disc"));
    let [puzzle, expert] = [(); 2].map(|()| Hanoi::<State>::new(discs, pegs));
    let rules = Rulebook::new(puzzle).ranked().symmetric();
    Instance::all(title, Arc::new(if expert.has_blocks() { rules.blockwise() } else { rules }))
        .with_expert(expert)
}
