//! A depth-first forest, and the blocks that it shows.

use crate::graph::{Set, members, only, size};
use crate::{MOST_VERTICES, SmallGraph};

/// Every edge that is not in it joins a vertex to one of its ancestors.
pub(crate) struct Forest {
    order: usize,
    visits: [u8; MOST_VERTICES],
    /// A root is its own parent.
    parents: [u8; MOST_VERTICES],
    depths: [u8; MOST_VERTICES],
}

/// Where a graph hangs together by one vertex or edge.
#[derive(Clone, Copy, Debug, Default)]
pub struct Blocks {
    /// The blocks that have an edge.
    pub count: usize,
    /// The vertices whose removal leaves more components.
    pub cut_vertices: usize,
    /// The edges whose removal does.
    pub bridges: usize,
}

impl Forest {
    #[inline]
    pub(crate) fn of(graph: &SmallGraph) -> Self {
        let none = [0; MOST_VERTICES];
        let mut forest = Self { order: 0, visits: none, parents: none, depths: none };
        let mut left = graph.vertices();
        while let Some(root) = members(left).next() {
            left ^= only(root);
            forest.visit(root, root, 0);
            let mut vertex = root;
            while left != 0 {
                match members(graph.rows[vertex] & left).next() {
                    Some(child) => {
                        left ^= only(child);
                        forest.visit(child, vertex, forest.depths[vertex] + 1);
                        vertex = child;
                    }
                    None if vertex == root => break,
                    None => vertex = forest.parent(vertex),
                }
            }
        }
        forest
    }

    #[inline]
    fn visit(&mut self, vertex: usize, parent: usize, depth: u8) {
        self.visits[self.order] = vertex as u8;
        self.parents[vertex] = parent as u8;
        self.depths[vertex] = depth;
        self.order += 1;
    }

    /// The vertices in the order of their first visits.
    #[inline]
    pub(crate) fn visits(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.visits[..self.order].iter().map(|&vertex| usize::from(vertex) % MOST_VERTICES)
    }

    #[inline]
    pub(crate) fn parent(&self, vertex: usize) -> usize {
        usize::from(self.parents[vertex]) % MOST_VERTICES
    }

    #[inline]
    pub(crate) fn depth(&self, vertex: usize) -> usize {
        usize::from(self.depths[vertex]) % MOST_VERTICES
    }
}

impl SmallGraph {
    /// A block begins at each child whose subtree touches nothing above its parent.
    pub fn blocks(&self) -> Blocks {
        let forest = Forest::of(self);
        let mut subtrees: [Set; MOST_VERTICES] = [0; MOST_VERTICES];
        let mut touched = self.rows;
        let mut blocks = Blocks::default();
        let mut cut: Set = 0;
        for child in forest.visits().rev().filter(|&vertex| forest.depth(vertex) > 0) {
            let parent = forest.parent(child);
            let subtree = subtrees[child] | only(child);
            if touched[child] & !subtree == only(parent) {
                blocks.count += 1;
                blocks.bridges += usize::from(self.rows[parent] & subtree == only(child));
                if self.rows[parent] & !subtree != 0 {
                    cut |= only(parent);
                }
            }
            subtrees[parent] |= subtree;
            touched[parent] |= touched[child];
        }
        Blocks { cut_vertices: size(cut), ..blocks }
    }
}
