//! The graph, and what can be read off its words.

use alcuin_graph::Graph;

/// The bits of a word.
pub const MOST_VERTICES: usize = 64;

/// A set of vertices.
pub(crate) type Set = u64;

/// A simple undirected graph. Bit `j` of row `i` is the edge between `i` and `j`.
#[derive(Clone, Debug)]
pub struct SmallGraph {
    pub(crate) order: usize,
    /// Those past the order mean nothing.
    pub(crate) rows: [Set; MOST_VERTICES],
}

/// The members of a set, from the least.
pub(crate) struct Members(Set);

impl Iterator for Members {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let least = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(least)
    }
}

#[inline]
pub(crate) fn members(set: Set) -> Members {
    Members(set)
}

#[inline]
pub(crate) fn size(set: Set) -> usize {
    set.count_ones() as usize
}

#[inline]
pub(crate) fn only(vertex: usize) -> Set {
    1 << vertex
}

/// The vertices before this one, which may be the 65th.
#[inline]
pub(crate) fn before(vertex: usize) -> Set {
    !Set::MAX.unbounded_shl(vertex as u32)
}

impl Default for SmallGraph {
    fn default() -> Self {
        Self { order: 0, rows: [0; MOST_VERTICES] }
    }
}

impl SmallGraph {
    /// Becomes the graph whose rows `fill` writes, and whose order it returns. Says whether there was one.
    #[inline]
    pub fn load(&mut self, fill: impl FnOnce(&mut [u64; MOST_VERTICES]) -> Option<usize>) -> bool {
        let order = fill(&mut self.rows);
        self.order = order.unwrap_or(0);
        order.is_some()
    }

    /// Becomes a copy of a graph, if that is small, simple and undirected. Says whether it is.
    pub fn copy(&mut self, graph: &Graph) -> bool {
        self.load(|rows| {
            let order = graph.vertex_count();
            if graph.is_directed() || order > MOST_VERTICES {
                return None;
            }
            rows[..order].fill(0);
            for (tail, head) in graph.arcs().pairs() {
                let row = &mut rows[tail as usize];
                if tail == head || *row & only(head as usize) != 0 {
                    return None;
                }
                *row |= only(head as usize);
            }
            Some(order)
        })
    }

    /// Joins the vertices that were apart, and parts those that were joined.
    pub fn complement(&mut self) {
        let all = self.vertices();
        for (vertex, row) in self.rows[..self.order].iter_mut().enumerate() {
            *row ^= all ^ only(vertex);
        }
    }

    /// The neighbours of each vertex.
    #[inline]
    pub fn rows(&self) -> &[u64] {
        &self.rows[..self.order]
    }

    /// The number of vertices.
    #[inline]
    pub fn order(&self) -> usize {
        self.order
    }

    /// The degree of each vertex.
    pub fn degrees(&self) -> impl Iterator<Item = usize> {
        self.rows().iter().map(|&row| size(row))
    }

    /// The number of edges.
    pub fn edge_count(&self) -> usize {
        self.degrees().sum::<usize>() / 2
    }

    /// The number of triangles.
    pub fn triangles(&self) -> usize {
        let mut count = 0;
        for (last, &row) in self.rows().iter().enumerate() {
            for middle in members(row & before(last)) {
                count += size(row & self.rows[middle] & before(middle));
            }
        }
        count
    }

    #[inline]
    pub(crate) fn vertices(&self) -> Set {
        before(self.order)
    }

    /// The vertices that have a neighbour in a set.
    #[inline]
    pub(crate) fn around(&self, set: Set) -> Set {
        members(set).fold(0, |all, vertex| all | self.rows[vertex])
    }

    /// What a set reaches by paths that stay `within` another.
    #[inline]
    pub(crate) fn reach(&self, from: Set, within: Set) -> Set {
        let mut reached = from;
        let mut front = from;
        while front != 0 && within & !reached != 0 {
            front = self.around(front) & within & !reached;
            reached |= front;
        }
        reached
    }
}
