//! The paths that cost least from one node to another.

use alcuin_graph::Cost as Decimal;

use crate::edges::NamedEdges;
use crate::import::{EdgeList, Import};
use crate::paths::{Best, proving_count};
use crate::proof::Proof;
use crate::{AnyGraph, Budget, Cost, CostError, Count, EdgeCost, Fault};

/// The cheapest paths from one node to another, where `cost` is asked once for each edge. A path repeats no node,
/// and parallel edges make different paths. Sums are exact, so paths of equal cost stay equal.
///
/// Gives their cost, their number, and one of them with the fewest edges. Gives `None` if there is no path, which
/// is also so if either node is not in the graph. Gives an error for the first edge whose cost is no
/// [`EdgeCost`] from 0 to 10^13, whether or not a path would use it.
///
/// Takes `O((n + m) log n)` time and `O(n + m)` space. Where edges that cost nothing form cycles, counting can take
/// exponential time. The budget limits only the counting.
///
/// ```
/// # use alcuin_algo::{Budget, Count, PathCount, cheapest_paths};
/// # use petgraph::graph::{EdgeReference, UnGraph};
/// let roads = UnGraph::<(), f64>::from_edges([(0, 1, 0.1), (1, 2, 0.2), (0, 2, 0.3)]);
/// let toll = |road: EdgeReference<f64>| *road.weight();
/// let paths = cheapest_paths(&roads, 0.into(), 2.into(), toll, Budget::Usual)?.unwrap();
/// assert_eq!(paths.cost().to_string(), "0.3");
/// assert_eq!(*paths.count(), PathCount::Proved(Count::from(2)));
/// paths.check(&roads, toll)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Dijkstra, *A Note on Two Problems in Connexion with Graphs*.
#[expect(clippy::type_complexity, reason = "an alias would hide the three outcomes")]
pub fn cheapest_paths<G: AnyGraph, C: EdgeCost>(
    graph: G,
    from: G::NodeId,
    to: G::NodeId,
    cost: impl FnMut(G::EdgeRef) -> C,
    budget: Budget,
) -> Result<Option<CheapestPaths<G::NodeId, G::EdgeId>>, CostError<G::EdgeId>> {
    let import = Import::new(graph);
    let costs = import.costs(cost)?;
    let Ok(start) = import.find(from) else { return Ok(None) };
    let Ok(goal) = import.find(to) else { return Ok(None) };
    let graph = import.edges().graph_with_costs(&costs, import.edges().numbers());
    let Some(best) = Best::find(&graph, start, goal, budget) else { return Ok(None) };

    let count = match best.count {
        None => PathCount::Undecided,
        Some(count) if has_free_edge(import.edges(), &costs) => PathCount::Exhaustive(count),
        Some(count) => PathCount::Proved(count),
    };
    let argument = match &count {
        PathCount::Proved(count) => proving_count(best.argument, count),
        PathCount::Exhaustive(_) | PathCount::Undecided => best.argument,
    };
    let positions = import.edges().positions_along(&best.vertices, |position| costs[position]);
    let edges = NamedEdges::new(&import, &positions, import.edges().sense());
    let nodes = import.ids_of(&best.vertices);
    Ok(Some(CheapestPaths {
        nodes,
        edges,
        cost: Cost(best.cost),
        count,
        proof: Proof::new(import, argument),
    }))
}

fn has_free_edge(edges: &EdgeList, costs: &[Decimal]) -> bool {
    edges.ends.iter().zip(costs).any(|([tail, head], &cost)| tail != head && cost == Decimal::ZERO)
}

/// What [`cheapest_paths`] finds.
#[derive(Clone, Debug)]
pub struct CheapestPaths<N, E> {
    nodes: Vec<N>,
    edges: NamedEdges<E>,
    cost: Cost,
    count: PathCount,
    proof: Proof<N>,
}

/// How many cheapest paths there are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PathCount {
    /// So many, which [`CheapestPaths::check`] confirms.
    Proved(Count),
    /// So many, by a complete search. Some edge costs nothing, and the check leaves the number aside.
    Exhaustive(Count),
    /// The budget was spent on counting.
    Undecided,
}

impl<N: Copy + Ord, E: Copy + Ord> CheapestPaths<N, E> {
    /// What each costs.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// The fewest edges on any of them.
    pub fn length(&self) -> usize {
        self.edges.ids.len()
    }

    /// How many there are, of any length.
    pub fn count(&self) -> &PathCount {
        &self.count
    }

    /// The nodes of one of that length in order, with both ends.
    pub fn nodes(&self) -> &[N] {
        &self.nodes
    }

    /// The edges of that one in order.
    pub fn edges(&self) -> &[E] {
        &self.edges.ids
    }

    /// Confirms, under these costs, the path and its cost, that none is cheaper, and a count that is
    /// [proved](PathCount::Proved).
    pub fn check<G, C>(&self, graph: G, cost: impl FnMut(G::EdgeRef) -> C) -> Result<(), Fault>
    where
        G: AnyGraph<NodeId = N, EdgeId = E>,
        C: EdgeCost,
    {
        self.proof.check_with_total(graph, cost, &self.edges, self.cost.0)
    }
}
