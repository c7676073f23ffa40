//! The fewest nodes or edges without which some node cannot reach another.

use alcuin_analysis::blocks::Blocks;
use alcuin_analysis::components::{strong_components, strong_witness};
use alcuin_analysis::connectivity::{edge_connectivity, vertex_connectivity};
use alcuin_graph::Graph;
use alcuin_report::meter;
use alcuin_witness::{self as witness, Claim, Witness};

use crate::edges::NamedEdges;
use crate::import::Import;
use crate::outcome::Basis;
use crate::proof::{Argument, Proof};
use crate::{AnyGraph, Budget, Fault, Optimum};

const BY_VERTICES: &str = "cuts.vertex_connectivity";
const BY_EDGES: &str = "cuts.edge_connectivity";

/// A smallest set of nodes without which some node cannot reach another. Its size is the *vertex connectivity*.
///
/// Gives the cut, which is empty if some node cannot reach another as it is. That none is smaller is proved up to
/// a size of two, or one in a directed graph. A [complete](Complete) graph has no such set.
///
/// For a least degree `d`, takes `O(n + m)` time if the cut is proved smallest and `d` is small, and at worst
/// `O(d (n + d²) m)`, though most searches stay local. Takes `O(n + m)` space.
///
/// ```
/// # use alcuin_algo::{Budget, Optimum, smallest_vertex_cut};
/// # use petgraph::graph::UnGraph;
/// let square = UnGraph::<(), ()>::from_edges([(0, 1), (1, 2), (2, 3), (3, 0)]);
/// let Optimum::Proved(cut) = smallest_vertex_cut(&square, Budget::Usual) else { unreachable!() };
/// assert_eq!(cut.nodes().len(), 2);
/// assert!(cut.check(&square).is_ok());
/// ```
///
/// Even, *An Algorithm for Determining Whether the Connectivity of a Graph is at Least k*.
pub fn smallest_vertex_cut<G: AnyGraph>(
    graph: G,
    budget: Budget,
) -> Optimum<VertexCut<G::NodeId>, Complete<G::NodeId>> {
    let import = Import::new(graph);
    let graph = import.graph();
    let blocks = Blocks::of(graph.underlying(), None);
    let found = vertex_connectivity(&graph, &blocks, &mut meter(budget));
    if found.at_least + 1 >= graph.vertex_count() {
        return Optimum::Absent(Complete::new(import));
    }
    let Some(cut) = found.cut else { return Optimum::without_example(found.at_least, Some(found.at_most)) };
    let nodes = import.ids_of(&cut.cut);
    let parted = (import.id(cut.from), import.id(cut.to));
    let (argument, basis) = argue(&graph, &blocks, cut.into(), BY_VERTICES, nodes.len());
    let cut = VertexCut { nodes, parted, proof: Proof::new(import, argument) };
    Optimum::new(cut, found.at_least, found.at_most, basis)
}

/// A smallest set of edges without which some node cannot reach another. Its size is the *edge connectivity*.
///
/// Gives the cut, which is empty if some node cannot reach another as it is. Parallel edges each count. That none
/// is smaller is proved up to a size of two, or one in a directed graph. A graph of fewer than two nodes has no
/// such set, and is [complete](Complete).
///
/// For a least degree `d`, takes `O(n + m)` time if the cut is proved smallest and `d` is small, and at worst
/// `O(d n m)`, though most searches stay local. Takes `O(n + m)` space.
///
/// ```
/// # use alcuin_algo::{Budget, smallest_edge_cut};
/// # use petgraph::graph::{EdgeIndex, UnGraph};
/// let graph = UnGraph::<(), ()>::from_edges([(0, 1), (0, 1), (0, 1), (1, 2), (1, 2)]);
/// let cut = smallest_edge_cut(&graph, Budget::Usual).found().unwrap();
/// assert_eq!(cut.edges(), [3, 4].map(EdgeIndex::new));
/// assert!(cut.check(&graph).is_ok());
/// ```
///
/// Each node in turn sends a flow to those before it, by the augmenting paths of Ford and Fulkerson, *A Simple
/// Algorithm for Finding Maximal Network Flows and an Application to the Hitchcock Problem*.
#[expect(clippy::type_complexity, reason = "an alias would hide what the arms hold")]
pub fn smallest_edge_cut<G: AnyGraph>(
    graph: G,
    budget: Budget,
) -> Optimum<EdgeCut<G::NodeId, G::EdgeId>, Complete<G::NodeId>> {
    let import = Import::new(graph);
    if import.ids.len() < 2 {
        return Optimum::Absent(Complete::new(import));
    }
    let graph = import.graph();
    let blocks = Blocks::of(graph.underlying(), None);
    let found = edge_connectivity(&graph, &blocks, &mut meter(budget));
    let Some(cut) = found.cut else { return Optimum::without_example(found.at_least, Some(found.at_most)) };
    let sense = import.edges().sense();
    let edges = NamedEdges::new(&import, &import.edges().positions_of(&cut.cut, sense), sense);
    let parted = (import.id(cut.from), import.id(cut.to));
    let (argument, basis) = argue(&graph, &blocks, cut.into(), BY_EDGES, edges.ids.len());
    let cut = EdgeCut { edges, parted, proof: Proof::new(import, argument) };
    Optimum::new(cut, found.at_least, found.at_most, basis)
}

/// That a cut parts the graph, and where there is a short proof, that no smaller one does.
fn argue(graph: &Graph, blocks: &Blocks, cut: Witness, key: &'static str, size: usize) -> (Argument, Basis) {
    let argument = Argument::new(cut).proving(key, Claim::AtMost(size));
    let floor: Witness = match size {
        0 => return (argument, Basis::Witness),
        1 if graph.is_directed() => strong_witness(graph, &strong_components(graph)).into(),
        1 | 2 if !graph.is_directed() => blocks.ears(graph.underlying()).into(),
        _ => return (argument, Basis::Exhaustive),
    };
    (argument.and(floor).proving(key, Claim::AtLeast(size)), Basis::Witness)
}

/// Nodes without which no path leads from one node to another.
#[derive(Clone, Debug)]
pub struct VertexCut<N> {
    nodes: Vec<N>,
    parted: (N, N),
    proof: Proof<N>,
}

impl<N: Copy + Ord> VertexCut<N> {
    /// The nodes to remove.
    pub fn nodes(&self) -> &[N] {
        &self.nodes
    }

    /// Two nodes of which the first then cannot reach the second.
    pub fn parted(&self) -> (N, N) {
        self.parted
    }

    /// Confirms that the cut parts those two and that no smaller one does, by as many disjoint paths between them.
    /// For a cut that came as [`Optimum::Proved`], it confirms that no smaller one parts any two.
    pub fn check(&self, graph: impl AnyGraph<NodeId = N>) -> Result<(), Fault> {
        self.proof.check(graph)
    }
}

/// Edges without which no path leads from one node to another.
#[derive(Clone, Debug)]
pub struct EdgeCut<N, E> {
    edges: NamedEdges<E>,
    parted: (N, N),
    proof: Proof<N>,
}

impl<N: Copy + Ord, E: Copy + Ord> EdgeCut<N, E> {
    /// The edges to remove, in the order in which the graph lists them.
    pub fn edges(&self) -> &[E] {
        &self.edges.ids
    }

    /// Two nodes of which the first then cannot reach the second.
    pub fn parted(&self) -> (N, N) {
        self.parted
    }

    /// Confirms that the cut parts those two and that no smaller one does, by as many disjoint paths between them.
    /// For a cut that came as [`Optimum::Proved`], it confirms that no smaller one parts any two.
    pub fn check(&self, graph: impl AnyGraph<NodeId = N, EdgeId = E>) -> Result<(), Fault> {
        self.proof.check_with_edges(graph, &self.edges)
    }
}

/// Every node has an arc to every other, so that no removal of nodes parts two that remain.
#[derive(Clone, Debug)]
pub struct Complete<N> {
    connectivity: usize,
    proof: Proof<N>,
}

impl<N: Copy + Ord> Complete<N> {
    fn new<G: AnyGraph<NodeId = N>>(import: Import<G>) -> Self {
        let connectivity = import.ids.len().saturating_sub(1);
        let argument = Argument::new(witness::Complete {}).about_every_node();
        Self { connectivity, proof: Proof::new(import, argument) }
    }

    /// The connectivity that such a graph has by convention: one less than its nodes, and zero if it has none.
    pub fn connectivity(&self) -> usize {
        self.connectivity
    }

    /// Confirms that the graph has the same nodes, and is complete.
    pub fn check(&self, graph: impl AnyGraph<NodeId = N>) -> Result<(), Fault> {
        self.proof.check(graph)
    }
}
