//! The shortest cycle.

use alcuin_report::meter;
use alcuin_witness::{self as witness, Claim};

use crate::colouring::sides;
use crate::import::Import;
use crate::outcome::Basis;
use crate::proof::{Argument, Proof};
use crate::{AnyGraph, Budget, Cycle, Optimum};

/// The girth: the fewest edges in a cycle, which follows arcs and uses no edge twice.
///
/// Gives a shortest [`Cycle`], whose number of nodes is the girth. A loop has length one, and two parallel
/// undirected edges have length two. That no cycle is shorter, or that there is none, rests on a complete search.
///
/// Takes at worst `O(n m)` time, and far less where cycles are short. Takes `O(n + m)` space.
///
/// ```
/// # use alcuin_algo::{Budget, girth};
/// # use petgraph::graph::UnGraph;
/// let house = UnGraph::<(), ()>::from_edges([(0, 1), (1, 2), (2, 3), (3, 0), (2, 4), (3, 4)]);
/// let roof = girth(&house, Budget::Usual).found().unwrap();
/// assert_eq!(roof.nodes().len(), 3);
/// assert!(roof.check(&house).is_ok());
/// ```
///
/// It searches breadth-first from each node, as in Itai and Rodeh, *Finding a Minimum Circuit in a Graph*.
pub fn girth<G: AnyGraph>(graph: G, budget: Budget) -> Optimum<Cycle<G::NodeId>, Acyclic> {
    let import = Import::new(graph);
    let graph = import.graph();
    let is_bipartite = !graph.is_directed() && sides(&import).is_some();
    let found = alcuin_analysis::distances::girth(&graph, is_bipartite, &mut meter(budget));
    let vertices = match found.cycle {
        Some(vertices) => vertices,
        None if found.at_least == usize::MAX => return Optimum::Absent(Acyclic),
        None => return Optimum::without_example(found.at_least, None),
    };
    let length = vertices.len();
    let nodes = import.ids_of(&vertices);
    let argument =
        Argument::new(witness::Cycle { vertices }).proving("distances.girth", Claim::AtMost(length));
    Optimum::new(Cycle::new(nodes, Proof::new(import, argument)), found.at_least, length, Basis::Exhaustive)
}

/// A complete search found no cycle, which leaves nothing to check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Acyclic;
