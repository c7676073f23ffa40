//! Depth-first search of a simple undirected graph.

use alcuin_graph::{NONE, Rows, Vertex};

/// A depth-first forest. A vertex's *index* is its place in the order of discovery; what is stored by index
/// is read in sequence by the algorithms that follow, which is what makes them fast.
#[derive(Clone, Debug)]
pub struct DepthFirst {
    /// The vertex with each index.
    pub vertex_at: Vec<Vertex>,
    /// The index of each vertex.
    pub index_of: Vec<u32>,
    /// By index: the parent's index, or [`NONE`] at a root.
    pub parent: Vec<u32>,
    /// By index: the least index among the vertex and those that its back edges reach.
    pub least_ancestor: Vec<u32>,
}

impl DepthFirst {
    /// A tree for every component, the first from `root`. Linear time.
    pub fn spanning(edges: &Rows, root: Option<Vertex>) -> Self {
        let order = edges.len();
        let mut forest = Self {
            vertex_at: Vec::with_capacity(order),
            index_of: vec![NONE; order],
            parent: Vec::with_capacity(order),
            least_ancestor: Vec::with_capacity(order),
        };
        let mut unexplored = Vec::with_capacity(order);
        for root in root.into_iter().chain(edges.vertices()) {
            if forest.index_of[root as usize] == NONE {
                forest.grow(edges, root, &mut unexplored);
            }
        }
        forest
    }

    /// The parents serve as the stack; `unexplored` holds, by index, the arcs that are still to be tried.
    fn grow(&mut self, edges: &Rows, root: Vertex, unexplored: &mut Vec<[u32; 2]>) {
        let mut current = self.discover(edges, root, NONE, unexplored);
        'vertices: while current != NONE {
            let here = current as usize;
            let [first, end] = unexplored[here];
            for arc in first..end {
                let neighbour = edges.items()[arc as usize];
                let index = self.index_of[neighbour as usize];
                if index == NONE {
                    unexplored[here][0] = arc + 1;
                    current = self.discover(edges, neighbour, current, unexplored);
                    continue 'vertices;
                }
                if index != self.parent[here] {
                    self.least_ancestor[here] = self.least_ancestor[here].min(index);
                }
            }
            current = self.parent[here];
        }
    }

    #[inline]
    fn discover(&mut self, edges: &Rows, vertex: Vertex, parent: u32, unexplored: &mut Vec<[u32; 2]>) -> u32 {
        let index = self.vertex_at.len() as u32;
        let span = edges.span(vertex);
        self.index_of[vertex as usize] = index;
        self.vertex_at.push(vertex);
        self.parent.push(parent);
        self.least_ancestor.push(index);
        unexplored.push([span.start as u32, span.end as u32]);
        index
    }

    /// By index: the least index that a back edge from the vertex's subtree reaches, or its own.
    pub fn lowpoints(&self) -> Vec<u32> {
        let mut lowpoint = self.least_ancestor.clone();
        for (index, &parent) in self.parent.iter().enumerate().rev().filter(|(_, parent)| **parent != NONE) {
            lowpoint[parent as usize] = lowpoint[parent as usize].min(lowpoint[index]);
        }
        lowpoint
    }

    /// The indices of the descendants that have a back edge to the vertex with this index.
    #[inline]
    pub fn back_edges_to(&self, edges: &Rows, index: u32) -> impl Iterator<Item = u32> {
        edges[self.vertex_at[index as usize]]
            .iter()
            .map(|&neighbour| self.index_of[neighbour as usize])
            .filter(move |&other| other > index && self.parent[other as usize] != index)
    }

    /// Each `[parent, child]`, in order.
    pub fn edges(&self) -> impl Iterator<Item = [Vertex; 2]> {
        let children = self.parent.iter().zip(&self.vertex_at).filter(|(parent, _)| **parent != NONE);
        children.map(|(&parent, &child)| [self.vertex_at[parent as usize], child])
    }

    /// The number of trees.
    pub fn tree_count(&self) -> usize {
        self.parent.iter().filter(|&&parent| parent == NONE).count()
    }
}
