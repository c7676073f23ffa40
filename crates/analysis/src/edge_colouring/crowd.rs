//! Edges that need many colours.

use alcuin_graph::Vertex;
use alcuin_witness::{Overfull, Star, Witness};

/// Edges that need many colours.
#[derive(Clone, Debug)]
pub struct Crowd {
    /// One vertex at which they all end, or an odd number of vertices among which they lie, sorted.
    pub vertices: Vec<Vertex>,
    /// How many edges there are.
    pub edges: usize,
}

impl Crowd {
    /// The most of its edges that one colour can take.
    pub fn most_alike(&self) -> usize {
        (self.vertices.len() / 2).max(1)
    }

    /// The colours that it needs.
    pub fn colours(&self) -> usize {
        self.edges.div_ceil(self.most_alike())
    }

    /// For a checker.
    pub fn witness(&self) -> Witness {
        match self.vertices[..] {
            [vertex] => Star { vertex }.into(),
            _ => Overfull { vertices: self.vertices.clone() }.into(),
        }
    }
}
