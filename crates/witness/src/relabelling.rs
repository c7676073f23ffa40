//! An order of the vertices, and the line of text that the graph makes when it is numbered so.

use alcuin_graph::six_bits::{digraph6, graph6, sparse6, width};
use alcuin_graph::{Graph, Vertex};

use crate::{Checked, Claim, Judge};

/// Up to so many vertices, a graph is written as a matrix however few its edges are.
const MOST_ALWAYS_DENSE: usize = 64;

/// Shows that a form is this graph renumbered, and so that graphs with one form are isomorphic. It does not show that
/// the order is canonical, on which it rests that graphs with different forms are not.
#[derive(Clone, Debug)]
pub struct Relabelling {
    /// The vertex that each number of the form stands for.
    pub vertices: Vec<Vertex>,
}

impl Relabelling {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        judge.places(&self.vertices)?;
        require!(self.vertices.len() == judge.order(), "a vertex has no number");
        Ok(vec![("canonical.form", Claim::Shown(Claim::Reads(self.form(judge.graph)).into()))])
    }

    /// The renumbered graph in graph6 or digraph6; or if it is large and sparse, or those cannot hold it, in sparse6.
    /// That has no arcs, so an arc from `i` to `j` of `n` vertices is then the edge from `i` to `n + j`, after a `&`.
    ///
    /// Users store forms, so none of this may change.
    pub fn form(&self, graph: &Graph) -> String {
        let order = self.vertices.len();
        let mut edges = self.edges(graph);
        let is_parallel = edges.windows(2).any(|pair| pair[0] == pair[1]);
        let list_bits = 2 * edges.len() as u64 * u64::from(width(order as u64) + 1);
        let is_sparse = order > MOST_ALWAYS_DENSE && list_bits < (order as u64).pow(2);
        if !graph.is_directed() {
            let needs_list = is_sparse || is_parallel || edges.iter().any(|[a, b]| a == b);
            return if needs_list {
                sparse6(order, edges.into_iter())
            } else {
                graph6(order, edges.into_iter())
            };
        }
        if !is_sparse && !is_parallel {
            return digraph6(order, edges.into_iter());
        }
        for edge in &mut edges {
            *edge = [order as Vertex + edge[1], edge[0]];
        }
        edges.sort_unstable();
        format!("&{}", sparse6(2 * order, edges.into_iter()))
    }

    /// The renumbered edges, sorted. An undirected one has its greater end first.
    pub fn edges(&self, graph: &Graph) -> Vec<[Vertex; 2]> {
        let mut number = vec![0; self.vertices.len()];
        for (place, &vertex) in (0..).zip(&self.vertices) {
            number[vertex as usize] = place;
        }
        let renumbered =
            graph.edges().map(|edge| match [edge.tail, edge.head].map(|end| number[end as usize]) {
                [tail, head] if !graph.is_directed() && tail < head => [head, tail],
                ends => ends,
            });
        let mut edges: Vec<_> = renumbered.collect();
        edges.sort_unstable();
        edges
    }
}
