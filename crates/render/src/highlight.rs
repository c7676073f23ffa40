//! What a picture picks out, as plain data.

use std::collections::HashMap;

use alcuin_graph::{Graph, Vertex};

use crate::palette::Colour;

/// Colours for some vertices and edges, and what they mean.
#[derive(Clone, Debug, Default)]
pub struct Highlight {
    pub(crate) legend: Vec<Swatch>,
    /// Places in the legend. An edge is there by its tail and head.
    pub(crate) vertices: HashMap<Vertex, usize>,
    pub(crate) edges: HashMap<[Vertex; 2], usize>,
    /// A word to write under the name of a vertex.
    pub notes: HashMap<Vertex, String>,
    /// Whether edges are to show their labels, or else their costs.
    pub shows_labels: bool,
    /// What to say after the title.
    pub remark: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Swatch {
    pub(crate) colour: Colour,
    pub(crate) meaning: String,
    pub(crate) mark: Mark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Fill,
    Ring,
    Line,
    Dashes,
}

impl Highlight {
    /// Nothing picked out, for this reason.
    pub fn saying(remark: impl Into<String>) -> Self {
        Self { remark: remark.into(), ..Self::default() }
    }

    /// Colours vertices. If there are none, the legend leaves it out.
    pub fn fill(
        mut self,
        colour: Colour,
        meaning: impl Into<String>,
        vertices: impl IntoIterator<Item = Vertex>,
    ) -> Self {
        let (place, mut vertices) = (self.legend.len(), vertices.into_iter().peekable());
        self.legend.extend(vertices.peek().map(|_| Swatch {
            colour,
            meaning: meaning.into(),
            mark: Mark::Fill,
        }));
        self.vertices.extend(vertices.map(|vertex| (vertex, place)));
        self
    }

    /// Colours the arcs from each tail to its head, or in an undirected graph the edges.
    pub fn line(
        self,
        colour: Colour,
        meaning: impl Into<String>,
        edges: impl IntoIterator<Item = [Vertex; 2]>,
    ) -> Self {
        self.stroke(Swatch { colour, meaning: meaning.into(), mark: Mark::Line }, edges)
    }

    /// The same, in dashes.
    pub fn dashes(
        self,
        colour: Colour,
        meaning: impl Into<String>,
        edges: impl IntoIterator<Item = [Vertex; 2]>,
    ) -> Self {
        self.stroke(Swatch { colour, meaning: meaning.into(), mark: Mark::Dashes }, edges)
    }

    fn stroke(mut self, swatch: Swatch, edges: impl IntoIterator<Item = [Vertex; 2]>) -> Self {
        let (place, mut edges) = (self.legend.len(), edges.into_iter().peekable());
        self.legend.extend(edges.peek().map(|_| swatch));
        self.edges.extend(edges.map(|edge| (edge, place)));
        self
    }

    /// The same for the part of the graph among these sorted vertices.
    pub fn among(self, kept: &[Vertex]) -> Self {
        let place = |vertex: Vertex| kept.binary_search(&vertex).ok().map(|place| place as Vertex);
        Self {
            vertices: self
                .vertices
                .into_iter()
                .filter_map(|(vertex, swatch)| Some((place(vertex)?, swatch)))
                .collect(),
            edges: self
                .edges
                .into_iter()
                .filter_map(|([a, b], swatch)| Some(([place(a)?, place(b)?], swatch)))
                .collect(),
            notes: self.notes.into_iter().filter_map(|(vertex, note)| Some((place(vertex)?, note))).collect(),
            ..self
        }
    }

    /// The place in the legend of an edge of a graph.
    pub(crate) fn of_edge(&self, graph: &Graph, tail: Vertex, head: Vertex) -> Option<usize> {
        self.edges
            .get(&[tail, head])
            .or_else(|| self.edges.get(&[head, tail]).filter(|_| !graph.is_directed()))
            .copied()
    }
}
