//! The graph algorithms, a module for each question.
//!
//! Answers carry witnesses from [`alcuin_witness`]. Work that can grow faster than the graph takes a
//! [`Budget`] and says when it is spent. Nothing recurses to a depth that grows with the input.
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

pub mod bipartite;
pub mod blocks;
pub mod breadth_first;
mod budget;
pub mod components;
pub mod connectivity;
pub mod depth_first;
pub mod paths;
pub mod planarity;
pub mod tours;

pub use budget::{Budget, Spent};
pub use dashu_int::UBig;
