//! The most edges that share no end.

use std::convert::Infallible;

use alcuin_analysis::matching as analysis;
use alcuin_report::meter;
use alcuin_witness::{self as witness, Barrier, Claim};

use crate::edges::{NamedEdges, Sense};
use crate::import::Import;
use crate::outcome::Basis;
use crate::proof::{Argument, Proof};
use crate::{AnyGraph, Budget, Fault, Optimum};

const SIZE: &str = "matching.size";

/// A largest matching of the underlying graph: as many edges as possible, no two with a common end and none a loop.
///
/// Gives the [`Matching`], with the set of the Tutte–Berge formula, which proves that none is larger.
///
/// Takes at worst about `O(n m)` time, and usually a few passes over the graph. Takes `O(n + m)` space.
///
/// ```
/// # use alcuin_algo::{Budget, largest_matching};
/// # use petgraph::graphmap::UnGraphMap;
/// let claw = UnGraphMap::<_, ()>::from_edges([('a', 'b'), ('a', 'c'), ('a', 'd')]);
/// let matching = largest_matching(&claw, Budget::Usual).found().unwrap();
/// assert_eq!(matching.edges().len(), 1);
/// assert_eq!(matching.barrier(), ['a']);
/// assert!(matching.check(&claw).is_ok());
/// ```
///
/// Edmonds, *Paths, Trees, and Flowers*.
pub fn largest_matching<G: AnyGraph>(
    graph: G,
    budget: Budget,
) -> Optimum<Matching<G::NodeId, G::EdgeId>, Infallible> {
    let import = Import::new(graph);
    let found = analysis::largest_matching(import.graph().underlying(), &mut meter(budget));
    let size = found.edges.len();
    let positions = import.edges().positions_of(&found.edges, Sense::Undirected);
    let edges = NamedEdges::new(&import, &positions, Sense::Undirected);
    let barrier = import.ids_of(&found.barrier);
    let argument = Argument::new(witness::Matching { edges: found.edges })
        .and(Barrier { removed: found.barrier })
        .proving(SIZE, Claim::AtLeast(size))
        .proving(SIZE, Claim::AtMost(found.at_most));
    let matching = Matching { edges, barrier, proof: Proof::new(import, argument) };
    Optimum::new(matching, size, found.at_most, Basis::Witness)
}

/// Edges no two of which have a common end.
#[derive(Clone, Debug)]
pub struct Matching<N, E> {
    edges: NamedEdges<E>,
    barrier: Vec<N>,
    proof: Proof<N>,
}

impl<N: Copy + Ord, E: Copy + Ord> Matching<N, E> {
    /// The edges, in the order in which the graph lists them. It is perfect if they are half as many as the nodes.
    pub fn edges(&self) -> &[E] {
        &self.edges.ids
    }

    /// Nodes that limit every matching. It misses a node for each component of odd size that is left without them,
    /// but for those that it joins to one of them.
    pub fn barrier(&self) -> &[N] {
        &self.barrier
    }

    /// Confirms the matching, and by the barrier that none is larger than the [`Optimum`] says.
    pub fn check(&self, graph: impl AnyGraph<NodeId = N, EdgeId = E>) -> Result<(), Fault> {
        self.proof.check_with_edges(graph, &self.edges)
    }
}
