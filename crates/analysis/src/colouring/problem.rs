//! The core of a graph: what is left to colour when the easy vertices are set aside.

use alcuin_graph::{NONE, Rows, Vertex};

use super::greedy;

/// The core for some number of colours.
pub(crate) struct Problem {
    pub(super) colours: usize,
    pub(super) edges: Rows,
    /// A clique, whose vertices can take the first colours without loss.
    pub(super) clique: Vec<Vertex>,
    /// The vertex of the whole graph for each of the core.
    pub(super) vertices: Vec<Vertex>,
    /// The others, in the order in which they were set aside.
    aside: Vec<Vertex>,
}

impl Problem {
    pub(super) fn new(edges: &Rows, colours: usize, clique: &[Vertex]) -> Self {
        let mut degree: Vec<_> = edges.iter().map(<[_]>::len).collect();
        let mut aside: Vec<_> =
            edges.vertices().filter(|&vertex| degree[vertex as usize] < colours).collect();
        let mut next = 0;
        while let Some(&vertex) = aside.get(next) {
            next += 1;
            for &other in &edges[vertex] {
                aside.extend((degree[other as usize] == colours).then_some(other));
                degree[other as usize] -= 1;
            }
        }
        let vertices: Vec<_> =
            edges.vertices().filter(|&vertex| degree[vertex as usize] >= colours).collect();
        let core = edges.induced(&vertices);
        let kept = clique
            .iter()
            .filter_map(|vertex| vertices.binary_search(vertex).ok())
            .map(|place| place as Vertex)
            .collect();
        let clique = std::cmp::max_by_key(greedy::clique(&core, colours), kept, Vec::len);
        Self { colours, edges: core, clique, vertices, aside }
    }

    /// Colours the vertices that were set aside, last first, and closes any gaps among the colours.
    pub(super) fn extend(&self, edges: &Rows, of_core: &[u32]) -> Vec<u32> {
        let mut colour = vec![NONE; edges.len()];
        self.vertices.iter().zip(of_core).for_each(|(&vertex, &own)| colour[vertex as usize] = own);
        let mut seen_by = vec![NONE; self.colours];
        for &vertex in self.aside.iter().rev() {
            colour[vertex as usize] = greedy::least_free(edges, &colour, vertex, &mut seen_by);
        }
        let (mut renamed, mut used) = (vec![NONE; self.colours], 0..);
        for own in &mut colour {
            if renamed[*own as usize] == NONE {
                renamed[*own as usize] = used.next().unwrap_or(NONE);
            }
            *own = renamed[*own as usize];
        }
        colour
    }
}
