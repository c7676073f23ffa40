//! Breadth-first search.

use alcuin_graph::{NONE, Rows, Vertex};

/// A breadth-first forest, which can be grown from one set of roots after another.
#[derive(Clone, Debug)]
pub struct BreadthFirst {
    /// The vertices reached, in order.
    pub order: Vec<Vertex>,
    /// The vertex from which each was reached; a root is its own parent, and [`NONE`] is unreached.
    pub parent: Vec<Vertex>,
}

impl BreadthFirst {
    /// Nothing reached yet.
    pub fn new(vertices: usize) -> Self {
        Self { order: Vec::with_capacity(vertices), parent: vec![NONE; vertices] }
    }

    /// All that `roots` reach. Linear time.
    pub fn from(arcs: &Rows, roots: &[Vertex]) -> Self {
        let mut search = Self::new(arcs.len());
        search.grow(arcs, roots, |_, _| true);
        search
    }

    /// A tree for every component, the first from `root`. Linear time.
    pub fn spanning(edges: &Rows, root: Option<Vertex>) -> Self {
        let mut search = Self::new(edges.len());
        for root in root.into_iter().chain(edges.vertices()) {
            if !search.reached(root) {
                search.grow(edges, &[root], |_, _| true);
            }
        }
        search
    }

    /// Adds what `roots` reach along `open` arcs, and returns the vertices that are new.
    pub fn grow(
        &mut self,
        arcs: &Rows,
        roots: &[Vertex],
        mut open: impl FnMut(Vertex, Vertex) -> bool,
    ) -> &[Vertex] {
        let first = self.order.len();
        for &root in roots {
            if !self.reached(root) {
                self.parent[root as usize] = root;
                self.order.push(root);
            }
        }
        let mut next = first;
        while let Some(&tail) = self.order.get(next) {
            next += 1;
            for &head in &arcs[tail] {
                if !self.reached(head) && open(tail, head) {
                    self.parent[head as usize] = tail;
                    self.order.push(head);
                }
            }
        }
        &self.order[first..]
    }

    /// Forgets everything, in time proportional to what was reached.
    pub fn clear(&mut self) {
        self.order.drain(..).for_each(|vertex| self.parent[vertex as usize] = NONE);
    }

    /// Whether a vertex has been reached.
    #[inline]
    pub fn reached(&self, vertex: Vertex) -> bool {
        self.parent[vertex as usize] != NONE
    }

    /// Whether a vertex is a root.
    #[inline]
    pub fn is_root(&self, vertex: Vertex) -> bool {
        self.parent[vertex as usize] == vertex
    }

    /// The vertices of each tree, for a forest that was grown from one root at a time.
    pub fn trees(&self) -> impl Iterator<Item = &[Vertex]> {
        self.order.chunk_by(|_, &next| !self.is_root(next))
    }

    /// Each `[parent, child]`, in order.
    pub fn edges(&self) -> impl Iterator<Item = [Vertex; 2]> {
        self.order
            .iter()
            .filter(|&&vertex| !self.is_root(vertex))
            .map(|&child| [self.parent[child as usize], child])
    }

    /// The distance of each vertex from its root, or [`NONE`].
    pub fn depths(&self) -> Vec<u32> {
        let mut depth = vec![NONE; self.parent.len()];
        for &vertex in &self.order {
            let parent = self.parent[vertex as usize];
            depth[vertex as usize] = if parent == vertex { 0 } else { depth[parent as usize] + 1 };
        }
        depth
    }

    /// A reached vertex and its ancestors, up to the root.
    pub fn ancestry(&self, vertex: Vertex) -> impl Iterator<Item = Vertex> {
        std::iter::successors(Some(vertex), |&vertex| {
            (!self.is_root(vertex)).then(|| self.parent[vertex as usize])
        })
    }

    /// A shortest path from a root to a reached vertex.
    pub fn path_to(&self, vertex: Vertex) -> Vec<Vertex> {
        let mut path: Vec<_> = self.ancestry(vertex).collect();
        path.reverse();
        path
    }

    /// The path through the tree between two of its vertices.
    pub fn path_between(&self, a: Vertex, b: Vertex) -> Vec<Vertex> {
        let (to_a, to_b) = (self.path_to(a), self.path_to(b));
        let shared = to_a.iter().zip(&to_b).take_while(|(x, y)| x == y).count();
        to_a[shared - 1..].iter().rev().chain(&to_b[shared..]).copied().collect()
    }
}
