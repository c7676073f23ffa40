//! Whether the nodes can be put in an order in which every arc leads forwards.

use alcuin_analysis::order as analysis;
use alcuin_witness::Claim;

use crate::import::Import;
use crate::proof::{Argument, Proof};
use crate::{AnyGraph, Cycle, Fault};

const ACYCLIC: &str = "order.acyclic";

/// A topological order: all the nodes of a directed graph, such that every arc leads to a later one.
///
/// Gives the [`TopologicalOrder`] that always takes the first node that it can, or a [`Cycle`] that forbids one.
///
/// Takes `O(n log n + m)` time and `O(n + m)` space.
///
/// ```
/// # use alcuin_algo::{Sorting, topological_order};
/// # use petgraph::graphmap::DiGraphMap;
/// let dressing = DiGraphMap::<_, ()>::from_edges([("shoes", "laces"), ("socks", "shoes")]);
/// let Sorting::Order(order) = topological_order(&dressing) else { unreachable!() };
/// assert_eq!(order.nodes(), ["socks", "shoes", "laces"]);
/// assert!(order.check(&dressing).is_ok());
/// ```
///
/// Kahn, *Topological Sorting of Large Networks*.
pub fn topological_order<G: AnyGraph>(graph: G) -> Sorting<G::NodeId> {
    let import = Import::new(graph);
    if !import.is_directed() {
        return Sorting::Undirected;
    }
    match analysis::order(&import.graph()) {
        analysis::Order::Acyclic(order) => {
            let nodes = import.ids_of(&order.vertices);
            let argument = Argument::new(order).proving(ACYCLIC, Claim::Is(true));
            Sorting::Order(TopologicalOrder { nodes, proof: Proof::new(import, argument) })
        }
        analysis::Order::Cyclic(circuit) => {
            let nodes = import.ids_of(&circuit.vertices);
            let argument = Argument::new(circuit).proving(ACYCLIC, Claim::Is(false));
            Sorting::Cycle(Cycle::new(nodes, Proof::new(import, argument)))
        }
    }
}

/// What [`topological_order`] finds.
#[derive(Clone, Debug)]
#[must_use]
pub enum Sorting<N> {
    /// The graph is acyclic.
    Order(TopologicalOrder<N>),
    /// It has no such order, because its arcs lead round this cycle.
    Cycle(Cycle<N>),
    /// Its edges have no direction, so the question cannot be put.
    Undirected,
}

/// All the nodes, in an order in which every arc leads forwards.
#[derive(Clone, Debug)]
pub struct TopologicalOrder<N> {
    nodes: Vec<N>,
    proof: Proof<N>,
}

impl<N: Copy + Ord> TopologicalOrder<N> {
    /// The nodes in order.
    pub fn nodes(&self) -> &[N] {
        &self.nodes
    }

    /// Confirms that these are the graph's nodes, and that every arc leads forwards.
    pub fn check(&self, graph: impl AnyGraph<NodeId = N>) -> Result<(), Fault> {
        self.proof.check(graph)
    }
}
