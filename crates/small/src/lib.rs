//! Values of simple undirected graphs of up to 64 vertices, for streams of millions.
//!
//! A set of vertices is one word, and a graph is the word of each vertex's neighbours. Nothing here allocates, and
//! nothing makes a witness. A search takes a [`Budget`](alcuin_graph::Budget), and is meant to be given a small one:
//! the general algorithms are better at a hard graph. They are also what the tests of `alcuin` hold these to. A search
//! recurses once for each vertex or edge, so its depth is bounded.
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

mod colouring;
mod connectivity;
mod distances;
mod forest;
mod graph;
mod planarity;
mod sets;
mod tours;

pub use forest::Blocks;
pub use graph::{MOST_VERTICES, SmallGraph};
