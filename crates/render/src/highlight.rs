//! What a picture picks out, as plain data.

use std::collections::{HashMap, HashSet};

use alcuin_board::scene::Piece;
use alcuin_graph::{Cost, Edge, Graph, Vertex};
use itertools::Itertools;

use crate::Ink;

/// One edge: its tail and head as [`Graph::edges`] gives them, and its number in [`twin_numbers`].
pub type Twin = ([Vertex; 2], usize);

/// For each edge in order, how many that are parallel to it come before it.
pub fn twin_numbers(graph: &Graph) -> impl Iterator<Item = usize> {
    let mut met = HashMap::new();
    graph
        .edges()
        .map(move |edge| *met.entry([edge.tail, edge.head]).and_modify(|count| *count += 1).or_insert(0))
}

/// Inks for some vertices and edges, and what they mean.
#[derive(Clone, Debug, Default)]
pub struct Highlight {
    pub(crate) layers: Vec<Layer>,
    /// A word to write under the name of a vertex.
    pub(crate) notes: HashMap<Vertex, String>,
    /// What those words are.
    pub(crate) note_meanings: Vec<String>,
    /// A word to write on an edge, in place of its cost.
    pub(crate) edge_notes: HashMap<Twin, String>,
    /// What those words are.
    pub(crate) edge_note_meanings: Vec<String>,
    /// Pieces to stand on the board, if the vertices are its cells.
    pub pieces: Vec<Piece>,
    /// Whether, on a board, the edges that are not picked out would only be in the way.
    pub hides_edges: bool,
    /// Whether edges are to show their labels.
    pub shows_labels: bool,
    /// Whether the faces are to be tinted, which takes a layout without crossings.
    pub shows_faces: bool,
    /// What to say after the title.
    pub remark: String,
}

/// One entry of the legend, and what it covers.
#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub(crate) ink: Ink,
    pub(crate) meaning: String,
    pub(crate) members: Members,
}

#[derive(Clone, Debug)]
pub(crate) enum Members {
    Vertices(Vec<Vertex>),
    /// By tail and head.
    Edges(Vec<[Vertex; 2]>),
    /// By tail and head, each with its number among parallel edges.
    Twins(Vec<[Vertex; 2]>, Vec<usize>),
    /// Steps in order, which may turn back.
    Trail(Vec<[Vertex; 2]>),
}

impl Highlight {
    /// Nothing picked out, for this reason.
    pub fn saying(remark: impl Into<String>) -> Self {
        Self { remark: remark.into(), ..Self::default() }
    }

    /// Colours vertices. If there are none, the legend leaves it out.
    pub fn fill(
        self,
        ink: Ink,
        meaning: impl Into<String>,
        vertices: impl IntoIterator<Item = Vertex>,
    ) -> Self {
        self.with(Layer {
            ink,
            meaning: meaning.into(),
            members: Members::Vertices(Vec::from_iter(vertices)),
        })
    }

    /// Colours an edge from each tail to its head. Of parallel edges, each mention takes the cheapest that is left.
    pub fn line(
        self,
        ink: Ink,
        meaning: impl Into<String>,
        edges: impl IntoIterator<Item = [Vertex; 2]>,
    ) -> Self {
        self.with(Layer { ink, meaning: meaning.into(), members: Members::Edges(Vec::from_iter(edges)) })
    }

    /// The same, where it matters which of some parallel edges is meant.
    pub fn twins(self, ink: Ink, meaning: impl Into<String>, edges: impl IntoIterator<Item = Twin>) -> Self {
        let (ends, numbers) = edges.into_iter().unzip();
        self.with(Layer { ink, meaning: meaning.into(), members: Members::Twins(ends, numbers) })
    }

    /// Colours a walk. On a board it keeps to the left, so that it shows where it turns back.
    pub fn trail(self, ink: Ink, meaning: impl Into<String>, walk: &[Vertex]) -> Self {
        let steps = walk.windows(2).map(|step| [step[0], step[1]]).collect();
        self.with(Layer { ink, meaning: meaning.into(), members: Members::Trail(steps) })
    }

    /// Writes a word at some vertices.
    pub fn note(
        mut self,
        meaning: impl Into<String>,
        notes: impl IntoIterator<Item = (Vertex, String)>,
    ) -> Self {
        self.notes.extend(notes);
        if !self.notes.is_empty() {
            self.note_meanings.push(meaning.into());
        }
        self
    }

    /// Writes a word on some edges.
    pub fn edge_note(
        mut self,
        meaning: impl Into<String>,
        notes: impl IntoIterator<Item = (Twin, String)>,
    ) -> Self {
        self.edge_notes.extend(notes);
        if !self.edge_notes.is_empty() {
            self.edge_note_meanings.push(meaning.into());
        }
        self
    }

    fn with(mut self, layer: Layer) -> Self {
        if !layer.vertices().is_empty() || !layer.steps().is_empty() {
            self.layers.push(layer);
        }
        self
    }

    /// Both at once. A layer whose ink is taken gets another, so that an ink means one thing.
    pub fn and(mut self, other: Self) -> Self {
        let mut wanted = other.layers.iter().map(|layer| layer.ink).collect_vec();
        let taken = self.layers.iter().map(|layer| layer.ink).collect_vec();
        for mut layer in other.layers {
            let like_it = match layer.ink {
                Ink::Line(_) => (0..Ink::LINES).map(Ink::Line).collect(),
                Ink::Fill(_) | Ink::Shade(_) => (0..Ink::FILLS).map(Ink::Fill).collect(),
                Ink::Grey | Ink::Mark => Vec::new(),
            };
            let free = like_it.into_iter().find(|ink| !taken.contains(ink) && !wanted.contains(ink));
            if let Some(free) = free.filter(|_| taken.contains(&layer.ink)) {
                layer.ink = free;
                wanted.push(free);
            }
            self.layers.push(layer);
        }
        for (vertex, note) in other.notes {
            self.notes.entry(vertex).and_modify(|both| *both += &format!(", {note}")).or_insert(note);
        }
        self.note_meanings.extend(other.note_meanings);
        for (edge, note) in other.edge_notes {
            self.edge_notes.entry(edge).and_modify(|both| *both += &format!(", {note}")).or_insert(note);
        }
        self.edge_note_meanings.extend(other.edge_note_meanings);
        self.shows_faces |= other.shows_faces;
        self.pieces.extend(other.pieces);
        self.hides_edges |= other.hides_edges;
        self.shows_labels |= other.shows_labels;
        self.remark =
            [self.remark, other.remark].iter().filter(|remark| !remark.is_empty()).unique().join("; ");
        self
    }

    /// Whether two meanings have one ink, because the inks ran out.
    pub fn is_ambiguous(&self) -> bool {
        let clashes = |(first, second): (&Layer, &Layer)| {
            first.ink == second.ink && first.vertices().is_empty() == second.vertices().is_empty()
        };
        self.layers.iter().tuple_combinations().any(clashes)
    }

    /// The same for the part of the graph among these sorted vertices.
    pub fn among(mut self, kept: &[Vertex]) -> Self {
        let place = |vertex: Vertex| kept.binary_search(&vertex).ok().map(|place| place as Vertex);
        let places = |steps: Vec<[Vertex; 2]>| {
            steps.iter().filter_map(|&[a, b]| Some([place(a)?, place(b)?])).collect()
        };
        let twin = |([a, b], number): Twin| Some(([place(a)?, place(b)?], number));
        for layer in std::mem::take(&mut self.layers) {
            let members = match layer.members {
                Members::Vertices(vertices) => {
                    Members::Vertices(vertices.into_iter().filter_map(place).collect())
                }
                Members::Edges(edges) => Members::Edges(places(edges)),
                Members::Twins(ends, numbers) => {
                    let (ends, numbers) = ends.into_iter().zip(numbers).filter_map(twin).unzip();
                    Members::Twins(ends, numbers)
                }
                Members::Trail(steps) => Members::Trail(places(steps)),
            };
            self = self.with(Layer { members, ..layer });
        }
        self.notes =
            self.notes.into_iter().filter_map(|(vertex, note)| Some((place(vertex)?, note))).collect();
        self.edge_notes =
            self.edge_notes.into_iter().filter_map(|(edge, note)| Some((twin(edge)?, note))).collect();
        self
    }
}

impl Layer {
    pub(crate) fn vertices(&self) -> &[Vertex] {
        match &self.members {
            Members::Vertices(vertices) => vertices,
            Members::Edges(_) | Members::Twins(..) | Members::Trail(_) => &[],
        }
    }

    pub(crate) fn steps(&self) -> &[[Vertex; 2]] {
        match &self.members {
            Members::Vertices(_) => &[],
            Members::Edges(steps) | Members::Twins(steps, _) | Members::Trail(steps) => steps,
        }
    }

    /// The edges that it covers, as [`Graph::edges`] gives them.
    pub(crate) fn edges(&self, graph: &Graph) -> Vec<Edge> {
        if let Members::Twins(ends, numbers) = &self.members {
            let own: HashSet<Twin> = ends.iter().copied().zip(numbers.iter().copied()).collect();
            let is_own = |(edge, number): &(Edge, usize)| own.contains(&([edge.tail, edge.head], *number));
            return graph.edges().zip(twin_numbers(graph)).filter(is_own).map(|(edge, _)| edge).collect();
        }
        let as_listed =
            |&[a, b]: &[Vertex; 2]| if graph.is_directed() { [a, b] } else { [a.min(b), a.max(b)] };
        let mut mentions = self.steps().iter().map(as_listed).counts();
        let mut edges =
            graph.edges().filter(|edge| mentions.contains_key(&[edge.tail, edge.head])).collect_vec();
        edges.sort_by_key(|edge| if graph.has_costs() { graph.cost(edge.arc) } else { Cost::ONE });
        edges.retain(|edge| {
            let left = mentions.entry([edge.tail, edge.head]).or_default();
            let is_wanted = *left > 0;
            *left -= usize::from(is_wanted);
            is_wanted
        });
        edges
    }
}
