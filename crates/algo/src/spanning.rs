//! The cheapest edges that keep every component together.

use alcuin_analysis::spanning::cheapest_forest;
use alcuin_witness::{CheapestForest, Claim};

use crate::edges::{NamedEdges, Sense};
use crate::import::Import;
use crate::proof::{Argument, Proof};
use crate::{AnyGraph, Cost, CostError, EdgeCost, Fault};

/// A cheapest spanning forest of the underlying graph: a tree in each component, where `cost` is asked once for each
/// edge.
///
/// Gives the [`SpanningForest`], or an error for the first edge whose cost is no [`EdgeCost`] from 0 to 10^13.
///
/// Takes `O(n + m log m)` time and `O(n + m)` space.
///
/// ```
/// # use petgraph::graph::{EdgeReference, UnGraph};
/// let roads = UnGraph::<(), f64>::from_edges([(0, 1, 0.1), (1, 2, 0.2), (0, 2, 0.7)]);
/// let length = |road: EdgeReference<f64>| *road.weight();
/// let tree = alcuin_algo::cheapest_spanning_forest(&roads, length)?;
/// assert_eq!(tree.cost().to_string(), "0.3");
/// assert_eq!(tree.edges(), [0.into(), 1.into()]);
/// tree.check(&roads, length)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Kruskal, *On the Shortest Spanning Subtree of a Graph and the Traveling Salesman Problem*.
#[expect(clippy::type_complexity, reason = "an alias would hide the outcomes")]
pub fn cheapest_spanning_forest<G: AnyGraph, C: EdgeCost>(
    graph: G,
    cost: impl FnMut(G::EdgeRef) -> C,
) -> Result<SpanningForest<G::NodeId, G::EdgeId>, CostError<G::EdgeId>> {
    let import = Import::new(graph);
    let costs = import.costs(cost)?;
    let found = cheapest_forest(&import.edges().graph_with_costs(&costs, import.edges().numbers()));
    let bundles = import.edges().bundles(&found.edges, Sense::Undirected);
    let cheapest =
        |bundle: &[u32]| bundle.iter().map(|&position| position as usize).min_by_key(|&at| costs[at]);
    let positions: Vec<_> = bundles.iter().filter_map(cheapest).collect();
    let edges = NamedEdges::new(&import, &positions, Sense::Undirected);
    let argument = Argument::new(CheapestForest { edges: found.edges })
        .proving("spanning.cost", Claim::Costs(found.cost));
    Ok(SpanningForest { edges, cost: Cost(found.cost), proof: Proof::new(import, argument) })
}

/// What [`cheapest_spanning_forest`] finds.
#[derive(Clone, Debug)]
pub struct SpanningForest<N, E> {
    edges: NamedEdges<E>,
    cost: Cost,
    proof: Proof<N>,
}

impl<N: Copy + Ord, E: Copy + Ord> SpanningForest<N, E> {
    /// What its edges cost together.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// Its edges, from the cheapest.
    pub fn edges(&self) -> &[E] {
        &self.edges.ids
    }

    /// Confirms, under these costs, the forest and its cost, and that every other edge closes a cycle on which none is
    /// dearer.
    pub fn check<G, C>(&self, graph: G, cost: impl FnMut(G::EdgeRef) -> C) -> Result<(), Fault>
    where
        G: AnyGraph<NodeId = N, EdgeId = E>,
        C: EdgeCost,
    {
        self.proof.check_with_total(graph, cost, &self.edges, self.cost.0)
    }
}
