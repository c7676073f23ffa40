//! A cycle, which several questions give as their evidence.

use crate::proof::Proof;
use crate::{AnyGraph, Fault};

/// A cycle that repeats no node.
#[derive(Clone, Debug)]
pub struct Cycle<N> {
    nodes: Vec<N>,
    proof: Proof<N>,
}

impl<N: Copy + Ord> Cycle<N> {
    pub(crate) fn new(nodes: Vec<N>, proof: Proof<N>) -> Self {
        Self { nodes, proof }
    }

    /// Its nodes in order, each once. An edge leads from the last back to the first.
    pub fn nodes(&self) -> &[N] {
        &self.nodes
    }

    /// Confirms that the graph has this cycle: along its arcs if it came from [`girth`](crate::girth()) or as the
    /// reason why there is no order, and in its underlying graph, with an odd length, as the reason why there is no
    /// colouring.
    pub fn check(&self, graph: impl AnyGraph<NodeId = N>) -> Result<(), Fault> {
        self.proof.check(graph)
    }
}
