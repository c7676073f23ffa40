//! The graph algorithms, a module for each question.
//!
//! Answers carry witnesses from [`alcuin_witness`]. Work that can grow faster than the graph takes a
//! [`Budget`] and says when it is spent. Nothing recurses to a depth that grows with the input.
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

pub mod bipartite;
pub mod blocks;
pub mod breadth_first;
mod buckets;
pub mod cliques;
pub mod colouring;
pub mod components;
pub mod connectivity;
pub mod depth_first;
pub mod distances;
pub mod edge_colouring;
pub mod euler;
mod exact;
pub mod faces;
pub mod flow;
pub mod labels;
pub mod matching;
pub mod matrices;
pub mod merging;
pub mod multigraph;
pub mod order;
pub mod paths;
pub mod placement;
pub mod planarity;
pub mod play;
pub mod proofs;
#[cfg(feature = "sat")]
mod sat;
pub mod separators;
mod small_cliques;
pub mod spanning;
pub mod spectrum;
pub mod symmetry;
pub mod tours;
pub mod walk;

pub use alcuin_graph::{Budget, Spent};
pub use dashu_int::UBig;
