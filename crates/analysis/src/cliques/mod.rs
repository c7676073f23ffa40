//! Cliques: sets of vertices that all share edges.

mod largest;
mod neighbourhood;

pub use self::largest::{Ceiling, LargestClique, largest_clique};
