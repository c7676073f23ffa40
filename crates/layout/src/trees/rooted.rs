//! A tree that hangs from one of its vertices.

use std::cmp::Reverse;

use alcuin_graph::{NONE, Rows, Vertex};
use itertools::Itertools;

use crate::traversal::explore;

/// A picture with names has room for about so many vertices in a line.
pub(crate) const ROOMY_SIDE: f64 = 40.0;

/// A tree that hangs from a root.
pub(crate) struct Rooted {
    /// Parents come before their children.
    pub(super) order: Vec<Vertex>,
    /// Each row begins with the largest branch.
    pub(super) children: Rows,
    /// The number of leaves of each vertex's branch.
    pub(super) leaves: Vec<usize>,
}

impl Rooted {
    pub(super) fn new(edges: &Rows, root: Vertex) -> Self {
        let mut depth = vec![NONE; edges.len()];
        let order = explore(edges, root, &mut depth);
        let below = |vertex: Vertex| {
            let depth = &depth;
            edges[vertex].iter().copied().filter(move |&other| depth[other as usize] > depth[vertex as usize])
        };
        let mut sizes = vec![1; edges.len()];
        let mut leaves = vec![1; edges.len()];
        for &vertex in order.iter().rev() {
            sizes[vertex as usize] += below(vertex).map(|child| sizes[child as usize]).sum::<usize>();
            leaves[vertex as usize] = below(vertex).map(|child| leaves[child as usize]).sum::<usize>().max(1);
        }
        let by_size =
            |vertex| below(vertex).sorted_unstable_by_key(|&child| (Reverse(sizes[child as usize]), child));
        Self { order, children: edges.vertices().map(by_size).collect(), leaves }
    }

    /// The path from a vertex that always takes the largest branch.
    pub(super) fn stem(&self, first: Vertex) -> impl Iterator<Item = Vertex> {
        std::iter::successors(Some(first), |&vertex| self.children[vertex].first().copied())
    }
}

/// A vertex from which no branch has more than half of the leaves.
pub(crate) fn middle(edges: &Rows) -> Vertex {
    let inner = edges.vertices().find(|&vertex| edges.degree(vertex) > 1).unwrap_or(0);
    let tree = Rooted::new(edges, inner);
    let has_most = |&&vertex: &&Vertex| 2 * tree.leaves[vertex as usize] > tree.leaves[inner as usize];
    tree.order.iter().rfind(has_most).copied().unwrap_or(inner)
}
