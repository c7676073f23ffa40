//! How few colours keep apart the edges that share an end.

use alcuin_analysis::edge_colouring::{self as analysis, Crowd};
use alcuin_analysis::multigraph;
use alcuin_graph::Vertex;
use alcuin_report::meter;
use alcuin_witness::{Claim, Star};

use crate::edges::NamedEdges;
use crate::import::{EdgeList, Import};
use crate::outcome::Basis;
use crate::proof::{Argument, Proof};
use crate::{AnyGraph, Budget, Cycle, Fault, Optimum};

const INDEX: &str = "edge_colouring.chromatic_index";

/// The chromatic index: the fewest colours for the edges such that no two with a common end have the same.
///
/// Gives an [`EdgeColouring`] with that many. Parallel edges need a colour each, and two opposite arcs share one. That
/// fewer will not do is proved where a node has so many edges, or where a set of nodes has too many among it. A graph
/// with a loop has no colouring, and gives the loop as a [`Cycle`].
///
/// Takes close to linear time for most sparse graphs, and at worst exponential time. A spent budget leaves a simple
/// graph with bounds that differ by one. Takes `O(n + m)` space, and a part of the line graph for a complete search.
///
/// ```
/// # use alcuin_algo::{Budget, Optimum, chromatic_index};
/// # use petgraph::graph::UnGraph;
/// let pentagon = UnGraph::<(), ()>::from_edges((0..5).map(|i| (i, (i + 1) % 5)));
/// let Optimum::Proved(colouring) = chromatic_index(&pentagon, Budget::Usual) else { unreachable!() };
/// assert_eq!(colouring.colours(), 3);
/// assert!(colouring.check(&pentagon).is_ok());
/// ```
///
/// Misra and Gries, *A Constructive Proof of Vizing's Theorem*.
#[expect(clippy::type_complexity, reason = "an alias would hide the outcomes")]
pub fn chromatic_index<G: AnyGraph>(
    graph: G,
    budget: Budget,
) -> Optimum<EdgeColouring<G::NodeId, G::EdgeId>, Cycle<G::NodeId>> {
    let import = Import::new(graph);
    let edges = multigraph::edges(&import.graph());
    if let Some(&[vertex, _]) = edges.iter().find(|[low, high]| low == high) {
        let nodes = vec![import.id(vertex)];
        let argument = Argument::new(Star { vertex }).proving(INDEX, Claim::Undefined);
        return Optimum::Absent(Cycle::new(nodes, Proof::new(import, argument)));
    }
    let found = analysis::chromatic_index(import.ids.len(), &edges, &mut meter(budget));
    let Some(colours) = found.colours else {
        return Optimum::without_example(found.at_least, Some(found.at_most));
    };
    let claim = if edges.is_empty() { Claim::Equals(0) } else { Claim::AtMost(found.at_most) };
    let mut argument = Argument::new(analysis::witness(&edges, &colours)).proving(INDEX, claim);
    let is_proved = found.crowd.as_ref().map_or(0, Crowd::colours) == found.at_most;
    if let Some(crowd) = found.crowd.filter(|_| is_proved) {
        argument = argument.and(crowd.witness()).proving(INDEX, Claim::AtLeast(found.at_most));
    }

    let positions: Vec<_> = (0..import.edges().ends.len()).collect();
    let all = NamedEdges::new(&import, &positions, import.edges().sense());
    let mut classes = vec![Vec::new(); found.at_most];
    for (&id, edge) in all.ids.iter().zip(places_among(import.edges(), &edges)) {
        classes[colours[edge] as usize].push(id);
    }
    let colouring = EdgeColouring { classes, all, proof: Proof::new(import, argument) };
    Optimum::new(
        colouring,
        found.at_least,
        found.at_most,
        if is_proved { Basis::Witness } else { Basis::Exhaustive },
    )
}

/// For each of the caller's edges, its place among the sorted edges of the underlying graph.
fn places_among(list: &EdgeList, edges: &[[Vertex; 2]]) -> Vec<usize> {
    // For the first of some parallel edges, how many have been met in each direction.
    let mut met = vec![[0; 2]; edges.len()];
    let place = |&[tail, head]: &[Vertex; 2]| {
        let first = edges.partition_point(|&edge| edge < [tail.min(head), tail.max(head)]);
        let met = &mut met[first][usize::from(list.is_directed && tail > head)];
        *met += 1;
        first + *met - 1
    };
    list.ends.iter().map(place).collect()
}

/// A colour for every edge, such that no two with a common end have the same unless they are opposite arcs.
#[derive(Clone, Debug)]
pub struct EdgeColouring<N, E> {
    classes: Vec<Vec<E>>,
    all: NamedEdges<E>,
    proof: Proof<N>,
}

impl<N: Copy + Ord, E: Copy + Ord> EdgeColouring<N, E> {
    /// The number of colours.
    pub fn colours(&self) -> usize {
        self.classes.len()
    }

    /// The edges of each colour.
    pub fn classes(&self) -> &[Vec<E>] {
        &self.classes
    }

    /// Confirms that these are the graph's edges, and that each colour is a matching. For a colouring that came as
    /// [`Optimum::Proved`], it confirms that fewer colours will not do.
    pub fn check(&self, graph: impl AnyGraph<NodeId = N, EdgeId = E>) -> Result<(), Fault> {
        let target = Import::new(graph);
        let renumbering = self.proof.check_import(&target)?;
        if self.all.check(&target, &renumbering)?.len() != target.edges().ends.len() {
            return Err(Fault::new("an edge has no colour"));
        }
        Ok(())
    }
}
