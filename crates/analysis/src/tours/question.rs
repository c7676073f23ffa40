//! What is asked about tours.

use alcuin_graph::{Graph, Vertex};
use alcuin_witness::TourEnds;

/// Which tours are wanted.
#[derive(Clone, Debug)]
pub struct Question {
    /// Cycles rather than paths.
    pub closed: bool,
    /// The ends of a path. A cycle is written from the first.
    pub ends: TourEnds,
    /// What else is asked of the edges.
    pub pattern: Pattern,
    /// The bytes that tables may take.
    pub memory: u64,
}

/// Conditions on the edges of a tour.
#[derive(Clone, Debug, Default)]
pub struct Pattern {
    /// The image of each vertex under a symmetry that must keep the edges of an undirected tour.
    pub symmetry: Option<Vec<Vertex>>,
    /// Pairs of edges, in either direction, of which a tour may have only one.
    pub crossings: Vec<[[Vertex; 2]; 2]>,
    /// Arcs that it must have.
    pub required: Vec<[Vertex; 2]>,
}

impl Question {
    /// Any cycle, or any path.
    pub fn new(closed: bool) -> Self {
        Self { closed, ends: TourEnds::default(), pattern: Pattern::default(), memory: 1 << 30 }
    }

    /// Whether a path can be an answer in both its directions, in a [`ring::Ring`] that tells the two apart.
    pub(super) fn counts_twice(&self, graph: &Graph) -> bool {
        !graph.is_directed()
            && self.ends.first.is_none()
            && self.ends.last.as_ref().is_some_and(|last| last.len() > 1)
    }

    /// Whether this is the direction in which a path is listed.
    pub(super) fn is_forwards(&self, graph: &Graph, path: &[Vertex]) -> bool {
        let (first, last) = (path[0], path[path.len() - 1]);
        graph.is_directed() || first <= last || !self.ends.may_start(last) || !self.ends.may_end(first)
    }
}
