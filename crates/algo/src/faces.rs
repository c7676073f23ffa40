//! The regions into which a drawing without crossings cuts the plane.

use alcuin_analysis::faces as analysis;
use alcuin_analysis::planarity::{Planarity, planarity};
use alcuin_witness::Claim;

use crate::import::Import;
use crate::proof::{Argument, Proof};
use crate::{AnyGraph, Fault, Kuratowski};

/// The faces of a drawing of the underlying graph in which no two edges cross, the outer face included.
///
/// Gives the [`Faces`], or a [`Kuratowski`] subgraph that forbids such a drawing. Their number is the same in every
/// drawing, but their sizes may differ unless the graph is simple and 3-connected. Here components lie side by side,
/// parallel edges lie next to each other, and a loop holds nothing.
///
/// Takes `O(n + m log m)` time and `O(n + m)` space.
///
/// ```
/// # use alcuin_algo::{Plane, faces};
/// # use petgraph::graph::UnGraph;
/// let house = UnGraph::<(), ()>::from_edges([(0, 1), (1, 2), (2, 3), (3, 0), (2, 4), (3, 4)]);
/// let Plane::Faces(faces) = faces(&house) else { unreachable!() };
/// assert_eq!(faces.sizes(), [3, 4, 5]);
/// assert!(faces.check(&house).is_ok());
/// ```
///
/// The drawing is that of [`planarity`](crate::planarity()).
pub fn faces<G: AnyGraph>(graph: G) -> Plane<G::NodeId, G::EdgeId> {
    let import = Import::new(graph);
    let graph = import.graph();
    let found = match planarity(graph.underlying()) {
        Planarity::Planar(embedding) => analysis::faces(&graph, &embedding),
        Planarity::NonPlanar(subdivision) => return Plane::NonPlanar(Kuratowski::new(import, subdivision)),
    };
    let walks = import.ids_of_rows(&found.witness.walks);
    let argument = Argument::new(found.witness).proving("faces.sizes", Claim::Numbers(found.sizes.clone()));
    Plane::Faces(Faces { sizes: found.sizes, walks, proof: Proof::new(import, argument) })
}

/// What [`faces`] finds.
#[derive(Clone, Debug)]
#[must_use]
pub enum Plane<N, E> {
    /// The graph can be drawn with these faces.
    Faces(Faces<N>),
    /// It cannot be drawn, because it holds this.
    NonPlanar(Kuratowski<N, E>),
}

/// The faces of one drawing of a graph.
#[derive(Clone, Debug)]
pub struct Faces<N> {
    sizes: Vec<usize>,
    walks: Vec<Vec<N>>,
    proof: Proof<N>,
}

impl<N: Copy + Ord> Faces<N> {
    /// For each face the number of edges round it, in rising order. An edge with one face on both sides counts twice.
    pub fn sizes(&self) -> &[usize] {
        &self.sizes
    }

    /// The closed walks round the faces, from the longest, with loops and repeated edges left out. The first walk of
    /// each component goes round its outside, so the outer face has one for each.
    pub fn walks(&self) -> &[Vec<N>] {
        &self.walks
    }

    /// Confirms the sizes, and that the walks pass each edge once each way and meet Euler's formula.
    pub fn check(&self, graph: impl AnyGraph<NodeId = N>) -> Result<(), Fault> {
        self.proof.check(graph)
    }
}
