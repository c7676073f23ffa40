//! A line of text that is the same just for isomorphic graphs.

use alcuin_analysis::symmetry::canonical_order;
use alcuin_report::meter;
use alcuin_witness::Claim;

use crate::import::Import;
use crate::proof::{Argument, Proof};
use crate::{AnyGraph, Budget, Computed, Fault};

/// The canonical form: a line of text that two graphs share just if they have an [`isomorphism`](crate::isomorphism).
/// Directions, loops and parallel edges count, and weights play no part.
///
/// Gives the text, and the order of the nodes in which it writes the graph. That order shows that graphs with one form
/// are isomorphic; that graphs with different forms are not rests on a complete search. A graph's form is the same on
/// every machine and in every release, so it can be stored. It is not nauty's.
///
/// Takes close to linear time on most graphs, and at worst exponential time. Takes `O(n + m)` space.
///
/// ```
/// # use alcuin_algo::{Budget, Computed, canonical_form};
/// # use petgraph::graphmap::UnGraphMap;
/// let letters = UnGraphMap::<_, ()>::from_edges([('a', 'b'), ('b', 'c')]);
/// let numbers = UnGraphMap::<_, ()>::from_edges([(1, 2), (1, 3)]);
/// let Computed::Exhaustive(first) = canonical_form(&letters, Budget::Usual) else { unreachable!() };
/// let Computed::Exhaustive(second) = canonical_form(&numbers, Budget::Usual) else { unreachable!() };
/// assert_eq!((first.text(), second.text()), ("BW", "BW"));
/// assert_eq!((first.nodes()[2], second.nodes()[2]), ('b', 1));
/// assert!(first.check(&letters).is_ok());
/// ```
///
/// The method is the individualisation and refinement of McKay, *Practical Graph Isomorphism*.
pub fn canonical_form<G: AnyGraph>(graph: G, budget: Budget) -> Computed<CanonicalForm<G::NodeId>> {
    let import = Import::new(graph);
    let graph = import.graph();
    let Ok(order) = canonical_order(&graph, &mut meter(budget)) else { return Computed::Undecided };
    let text = order.form(&graph);
    let nodes = import.ids_of(&order.vertices);
    let argument =
        Argument::new(order).proving("canonical.form", Claim::Shown(Claim::Reads(text.clone()).into()));
    Computed::Exhaustive(CanonicalForm { text, nodes, proof: Proof::new(import, argument) })
}

/// A graph, written with its nodes in a canonical order.
#[derive(Clone, Debug)]
pub struct CanonicalForm<N> {
    text: String,
    nodes: Vec<N>,
    proof: Proof<N>,
}

impl<N: Copy + Ord> CanonicalForm<N> {
    /// The graph in graph6 or digraph6; or if it is large and sparse, or those cannot hold it, in sparse6. That has no
    /// arcs, so an arc from `i` to `j` of `n` nodes is then the edge from `i` to `n + j`, and a `&` comes first.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The node that each number of the text stands for. Those of two graphs with one form pair off as an isomorphism.
    pub fn nodes(&self) -> &[N] {
        &self.nodes
    }

    /// Confirms that the text is this graph with its nodes in that order. It cannot confirm that the order is canonical.
    pub fn check(&self, graph: impl AnyGraph<NodeId = N>) -> Result<(), Fault> {
        self.proof.check(graph)
    }
}
