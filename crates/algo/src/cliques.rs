//! The most nodes that all share edges.

use std::convert::Infallible;

use alcuin_analysis::cliques as analysis;
use alcuin_report::meter;
use alcuin_witness::{Claim, CliqueMembers};

use crate::import::Import;
use crate::outcome::Basis;
use crate::proof::{Argument, Proof};
use crate::{AnyGraph, Budget, Fault, Optimum};

const LARGEST: &str = "cliques.largest";

/// A largest clique of the underlying graph: as many nodes as possible, every two of which share an edge.
///
/// Gives the [`Clique`]. That none is larger is proved where a greedy colouring shows it, either of the whole graph
/// or of the neighbours of each node, as it usually does in a sparse graph.
///
/// If no subgraph has a least degree above `d`, it takes at worst `O(m d + n 2^d)` time. Takes `O(n + m)` space.
///
/// ```
/// # use alcuin_algo::{Budget, largest_clique};
/// # use petgraph::graphmap::UnGraphMap;
/// let paw = UnGraphMap::<_, ()>::from_edges([('a', 'b'), ('b', 'c'), ('c', 'a'), ('c', 'd')]);
/// let clique = largest_clique(&paw, Budget::Usual).found().unwrap();
/// assert_eq!(clique.nodes(), ['a', 'b', 'c']);
/// assert!(clique.check(&paw).is_ok());
/// ```
///
/// San Segundo, Nikolaev and Batsyn, *Infra-Chromatic Bound for Exact Maximum Clique Search*.
pub fn largest_clique<G: AnyGraph>(graph: G, budget: Budget) -> Optimum<Clique<G::NodeId>, Infallible> {
    let import = Import::new(graph);
    let graph = import.graph();
    let mut meter = meter(budget);
    let found = analysis::largest_clique(graph.underlying(), &mut meter);
    let size = found.members.len();
    let nodes = import.ids_of(&found.members);
    let mut argument = Argument::new(CliqueMembers { vertices: found.members.clone() })
        .proving(LARGEST, Claim::AtLeast(size));
    let mut basis = Basis::Exhaustive;
    if size == found.at_most
        && let Some(ceiling) = found.ready_ceiling().or_else(|| found.find_ceiling(&graph, &mut meter))
    {
        argument = argument.and(ceiling).proving(LARGEST, Claim::AtMost(size));
        basis = Basis::Witness;
    }
    Optimum::new(Clique { nodes, proof: Proof::new(import, argument) }, size, found.at_most, basis)
}

/// Nodes every two of which share an edge.
#[derive(Clone, Debug)]
pub struct Clique<N> {
    nodes: Vec<N>,
    proof: Proof<N>,
}

impl<N: Copy + Ord> Clique<N> {
    /// The nodes, in the order in which the graph lists them.
    pub fn nodes(&self) -> &[N] {
        &self.nodes
    }

    /// Confirms the clique. For one that came as [`Optimum::Proved`], it confirms that none is larger.
    pub fn check(&self, graph: impl AnyGraph<NodeId = N>) -> Result<(), Fault> {
        self.proof.check(graph)
    }
}
