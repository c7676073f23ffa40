//! The paths with the fewest edges from one node to another.

use alcuin_analysis::paths::{self as analysis, count_paths};
use alcuin_graph::{Cost, Graph, Vertex};
use alcuin_report::meter;
use alcuin_witness::Claim;

use crate::edges::NamedEdges;
use crate::import::{Ends, Import};
use crate::proof::{Argument, Proof};
use crate::{AnyGraph, Budget, Count, Fault};

/// The shortest paths from one node to another: those with the fewest edges. Parallel edges make different paths.
///
/// Gives their length, their number and one of them. Gives `None` if there is no path, which is also so if either
/// node is not in the graph. From a node to itself there is one path, of length zero.
///
/// Takes `O(n + m)` time and space, and one addition of counts for each edge on a shortest path.
///
/// ```
/// # use petgraph::graphmap::UnGraphMap;
/// let square = UnGraphMap::<_, ()>::from_edges([('a', 'b'), ('b', 'c'), ('c', 'd'), ('d', 'a')]);
/// let paths = alcuin_algo::shortest_paths(&square, 'a', 'c').unwrap();
/// assert_eq!(paths.length(), 2);
/// assert_eq!(paths.count().to_u128(), Some(2));
/// assert_eq!(paths.nodes(), ['a', 'b', 'c']);
/// assert!(paths.check(&square).is_ok());
/// ```
///
/// Moore, *The Shortest Path Through a Maze*.
pub fn shortest_paths<G: AnyGraph>(
    graph: G,
    from: G::NodeId,
    to: G::NodeId,
) -> Option<ShortestPaths<G::NodeId, G::EdgeId>> {
    let import = Import::new(graph);
    let start = import.find(from).ok()?;
    let goal = import.find(to).ok()?;
    let best = Best::find(&import.graph(), start, goal, Budget::Unlimited)?;
    let count = best.count.expect("an unlimited budget is never spent");
    let positions = import.edges().positions_along(&best.vertices, |_| Cost::ONE);
    let edges = NamedEdges::new(&import, &positions, import.edges().sense());
    let nodes = import.ids_of(&best.vertices);
    let argument = proving_count(best.argument, &count);
    Some(ShortestPaths { nodes, edges, count, proof: Proof::new(import, argument) })
}

/// The best paths, with costs or without.
pub(crate) struct Best {
    /// One of them, with the fewest edges.
    pub(crate) vertices: Vec<Vertex>,
    pub(crate) cost: Cost,
    /// Their number, unless the budget was spent.
    pub(crate) count: Option<Count>,
    /// That the path is one of the best. It does not yet claim their number.
    pub(crate) argument: Argument,
}

impl Best {
    pub(crate) fn find(graph: &Graph, start: Vertex, goal: Vertex, budget: Budget) -> Option<Self> {
        let paths = analysis::ShortestPaths::new(graph, start, &[goal]).expect("negative costs were refused");
        let route = paths.route()?;
        let subgraph = paths.subgraph();
        // Counting is about linear unless free edges form cycles, and so much work is never cut off.
        let mut meter = meter(budget).allowing(64 * (subgraph.edges.len() as u64 + 1));
        let count = count_paths(&subgraph.graph, &mut meter).ok().map(Count);

        let vertices = route.vertices.clone();
        let cost = paths.cost(goal);
        let argument = Argument::new(route)
            .and(paths.labels())
            .between(Ends { start, goals: vec![goal] })
            .proving("paths.length", Claim::Equals(vertices.len() - 1))
            .proving("paths.cost", Claim::Costs(cost));
        Some(Self { vertices, cost, count, argument })
    }
}

pub(crate) fn proving_count(argument: Argument, count: &Count) -> Argument {
    argument.proving("paths.count", Claim::Reads(count.to_string()))
}

/// What [`shortest_paths`] finds.
#[derive(Clone, Debug)]
pub struct ShortestPaths<N, E> {
    nodes: Vec<N>,
    edges: NamedEdges<E>,
    count: Count,
    proof: Proof<N>,
}

impl<N: Copy + Ord, E: Copy + Ord> ShortestPaths<N, E> {
    /// The number of edges on each.
    pub fn length(&self) -> usize {
        self.edges.ids.len()
    }

    /// How many there are.
    pub fn count(&self) -> &Count {
        &self.count
    }

    /// The nodes of one of them in order, with both ends.
    pub fn nodes(&self) -> &[N] {
        &self.nodes
    }

    /// The edges of that one in order.
    pub fn edges(&self) -> &[E] {
        &self.edges.ids
    }

    /// Confirms the path, that none is shorter, and their number, from a distance for each node that is no farther.
    pub fn check(&self, graph: impl AnyGraph<NodeId = N, EdgeId = E>) -> Result<(), Fault> {
        self.proof.check_with_edges(graph, &self.edges)
    }
}
