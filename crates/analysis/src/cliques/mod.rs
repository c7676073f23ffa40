//! Cliques: sets of vertices that all share edges.

mod largest;
mod matrix;
mod neighbourhood;

pub use self::largest::{Ceiling, LargestClique, largest_clique};
pub(crate) use self::matrix::{MOST_VERTICES, Matrix, grow};
