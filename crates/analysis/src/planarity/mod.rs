//! Planarity in linear time, with a witness either way.
//!
//! The method is that of Boyer and Myrvold, *On the Cutting Edge: Simplified O(n) Planarity by Edge Addition*.
//! Vertices are taken in reverse depth-first order, and the back edges to each are added while every vertex
//! that still has an edge to come stays on the outer face.

mod embedder;
mod minimise;
mod obstruction;
mod rotations;

use alcuin_graph::Rows;
use alcuin_witness::{Embedding, Kuratowski};

use self::embedder::Embedder;
use crate::depth_first::DepthFirst;

/// Whether a graph can be drawn without crossings.
#[derive(Clone, Debug)]
pub enum Planarity {
    /// It can, like this.
    Planar(Embedding),
    /// It cannot, because it holds this.
    NonPlanar(Kuratowski),
}

/// Tests a simple undirected graph. Linear time and space, witness included.
pub fn planarity(edges: &Rows) -> Planarity {
    let forest = DepthFirst::spanning(edges, None);
    let mut embedder = Embedder::new(edges, &forest);
    match embedder.run() {
        Ok(()) => Planarity::Planar(embedder.into_embedding()),
        Err(stuck) => {
            Planarity::NonPlanar(minimise::subdivision(edges.len(), obstruction::edges(&embedder, stuck)))
        }
    }
}
