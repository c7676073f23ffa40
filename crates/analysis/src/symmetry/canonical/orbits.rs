//! What the automorphisms found so far say of which vertices are alike. Its memory serves one graph after another.

use alcuin_graph::Vertex;

/// Disjoint sets, each named by its least vertex.
#[derive(Default)]
pub(super) struct Orbits {
    parent: Vec<Vertex>,
    size: Vec<u32>,
}

impl Orbits {
    /// Gives each of so many vertices an orbit of its own.
    pub(super) fn reset(&mut self, order: usize) {
        self.parent.clear();
        self.parent.extend(0..order as Vertex);
        self.size.clear();
        self.size.resize(order, 1);
    }

    pub(super) fn least(&mut self, mut vertex: Vertex) -> Vertex {
        while self.parent[vertex as usize] != vertex {
            let grandparent = self.parent[self.parent[vertex as usize] as usize];
            self.parent[vertex as usize] = grandparent;
            vertex = grandparent;
        }
        vertex
    }

    pub(super) fn size(&mut self, vertex: Vertex) -> u32 {
        let least = self.least(vertex);
        self.size[least as usize]
    }

    /// Whether a vertex is the least of its orbit, and that is not the orbit of `other`.
    pub(super) fn leads_apart_from(&mut self, vertex: Vertex, other: Vertex) -> bool {
        self.least(vertex) == vertex && self.least(other) != vertex
    }

    pub(super) fn join(&mut self, moves: &[[Vertex; 2]]) {
        for &[vertex, image] in moves {
            let [a, b] = [self.least(vertex), self.least(image)];
            if a != b {
                self.parent[a.max(b) as usize] = a.min(b);
                self.size[a.min(b) as usize] += self.size[a.max(b) as usize];
            }
        }
    }
}

/// The latest automorphisms, each as the vertices that it moves with their images.
#[derive(Default)]
pub(super) struct Generators {
    moves: Vec<[Vertex; 2]>,
    starts: Vec<usize>,
    /// How many there have been, forgotten ones included.
    pub(super) count: usize,
}

impl Generators {
    /// Beyond so many moves all are forgotten, which costs only time.
    const MOST_MOVES: usize = 1 << 22;

    pub(super) fn clear(&mut self) {
        self.moves.clear();
        self.starts.clear();
    }

    /// Adds the one that takes one order of the vertices to another, and returns it.
    pub(super) fn add(&mut self, from: &[Vertex], to: &[Vertex]) -> &[[Vertex; 2]] {
        if self.moves.len() > Self::MOST_MOVES {
            self.clear();
        }
        let start = self.moves.len();
        self.starts.push(start);
        self.count += 1;
        self.moves.extend(from.iter().zip(to).filter(|(a, b)| a != b).map(|(&a, &b)| [a, b]));
        &self.moves[start..]
    }

    /// How many moves they have together.
    pub(super) fn size(&self) -> usize {
        self.moves.len()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &[[Vertex; 2]]> {
        let ends = self.starts.iter().copied().skip(1).chain([self.moves.len()]);
        self.starts.iter().zip(ends).map(|(&start, end)| &self.moves[start..end])
    }
}
