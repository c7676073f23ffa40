//! One compact graph type, shared by every generator, analysis, file format and drawing.
//!
//! A *vertex* is a number below [`Graph::vertex_count`]. An *arc* leads from one vertex to another. An *edge*
//! of a directed graph is one arc; an edge of an undirected graph is two opposite arcs, or one if it is a loop.
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

pub mod attributes;
mod budget;
mod builder;
pub mod classic;
mod complement;
mod cost;
pub mod escape;
mod graph;
mod graph_attributes;
mod interchange;
pub mod interrupt;
mod name_table;
mod naming;
mod rows;
pub mod settings;
pub mod six_bits;
mod transform;
#[cfg(feature = "unfinished")]
pub mod unfinished;
mod wording;
pub mod words;

pub use budget::{Budget, Spent};
pub use builder::GraphBuilder;
pub use cost::{Cost, CostError};
pub use graph::{Edge, Graph};
pub use interchange::from_petgraph;
pub use name_table::NameTable;
pub use naming::{Backdrop, Naming, Numbered, Point, UnknownVertex};
pub use rows::Rows;
pub use settings::Setting;
pub use wording::Wording;

/// A vertex, numbered from zero.
pub type Vertex = u32;

/// Stands for "no vertex" in dense arrays, where an `Option` would double the size.
pub const NONE: Vertex = Vertex::MAX;

/// The most vertices that a graph can have. The planarity test numbers four ports a vertex in 32 bits.
pub const MAX_VERTICES: u64 = 1_000_000_000;

/// The most arcs that a graph can have, so that its symmetric closure is still numbered in 32 bits.
pub const MAX_ARCS: u64 = 2_000_000_000;

/// The bytes to allow for a graph of this size, together with the working memory of its analyses.
pub fn memory_needed(vertices: u64, arcs: u64) -> u64 {
    vertices.saturating_mul(96).saturating_add(arcs.saturating_mul(20))
}
