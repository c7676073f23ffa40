//! The traits by which a puzzle states its rules, and the laws that they must obey.
//!
//! A puzzle is a start, a goal test, and the moves from each state in a fixed order: that is [`Puzzle`].
//! [`Notation`] adds names; [`Ranked`], [`Symmetric`] and [`Blockwise`] add speed, and a [`Rulebook`] says which a
//! puzzle has. Engines see none of these, only the object-safe [`Rules`], which work on batches of packed states,
//! so that dispatch happens once a batch and never per move.
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

mod blockwise;
mod cells;
mod digits;
mod erase;
pub mod laws;
mod packed;
pub mod processor;
mod rules;
mod symmetric;
mod traits;
mod typed;

pub use alcuin_board::scene;
pub use blockwise::{BLOCK_WORDS, BlockLayout, Blockwise, Canvas, Patch, Place, WordMap, ones};
pub use cells::Cells;
pub use digits::{Digits, Nibbles};
pub use erase::{Rulebook, erase, erase_ranked};
pub use packed::{Packed, States};
pub use rules::{Hint, Outline, Ranking, Rules, RulesError, Successors, Symmetry, Weight, Worker};
pub use symmetric::Symmetric;
pub use traits::{Dynamics, Goals, Notation, Puzzle, Ranked, Size};
