//! Turns a question about paths into one about cycles.
//!
//! A path becomes a cycle through an extra vertex, the *apex*, that is joined to every vertex at which the path
//! may end. If an end of an undirected path is fixed, the apex is a chain of three: one vertex is joined to the
//! possible first vertices, and another to the possible last.

use alcuin_graph::{Graph, Rows, Vertex};
use alcuin_witness::Tour;

use super::question::Question;

pub(super) struct Ring {
    /// The arcs, without loops or repeats, and sorted.
    pub(super) arcs: Rows,
    pub(super) directed: bool,
    /// The vertices of the graph itself. The apex comes after them.
    pub(super) order: Vertex,
    /// Where a cycle is cut open to give the tour, and where it goes next if its direction is fixed.
    pub(super) root: Vertex,
    pub(super) second: Option<Vertex>,
}

impl Ring {
    pub(super) fn new(graph: &Graph, question: &Question) -> Self {
        let (apex, ends) = (graph.vertex_count() as Vertex, &question.ends);
        let firsts = || graph.vertices().filter(|&vertex| ends.may_start(vertex));
        let lasts = || graph.vertices().filter(|&vertex| ends.may_end(vertex));
        if question.closed {
            return Self { root: ends.first.unwrap_or(0), ..Self::with(graph, 0, Vec::new()) };
        }
        if graph.is_directed() {
            let arcs = firsts().map(|first| (apex, first)).chain(lasts().map(|last| (last, apex)));
            return Self::with(graph, 1, arcs.collect());
        }
        if ends.are_free() {
            return Self::between(graph, graph.vertices());
        }
        let chain = [(apex, apex + 1), (apex + 1, apex + 2)];
        let joins = lasts().map(|last| (apex, last)).chain(firsts().map(|first| (apex + 2, first)));
        Self { second: Some(apex + 1), ..Self::with(graph, 3, joins.chain(chain).collect()) }
    }

    /// For the paths of an undirected graph that have both ends among these vertices.
    pub(super) fn between(graph: &Graph, ends: impl Iterator<Item = Vertex>) -> Self {
        Self::with(graph, 1, ends.map(|end| (graph.vertex_count() as Vertex, end)).collect())
    }

    fn with(graph: &Graph, added: usize, mut extra: Vec<(Vertex, Vertex)>) -> Self {
        if !graph.is_directed() {
            extra = extra.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]).collect();
        }
        let all = || graph.simple_arcs().pairs().chain(extra.iter().copied());
        let order = graph.vertex_count() as Vertex;
        let arcs = Rows::grouped(order as usize + added, all).sorted();
        Self { arcs, directed: graph.is_directed(), order, root: order, second: None }
    }

    pub(super) fn is_closed(&self) -> bool {
        self.arcs.len() == self.order as usize
    }

    pub(super) fn has_arc(&self, tail: Vertex, head: Vertex) -> bool {
        self.arcs[tail].binary_search(&head).is_ok()
    }

    /// The tour that a cycle stands for.
    pub(super) fn tour(&self, mut cycle: Vec<Vertex>) -> Tour {
        let place = cycle.iter().position(|&vertex| vertex == self.root).unwrap_or(0);
        cycle.rotate_left(place);
        let is_backwards = self.second.map_or(cycle[1] > cycle[cycle.len() - 1], |second| cycle[1] != second);
        if is_backwards && !self.directed {
            cycle[1..].reverse();
        }
        cycle.retain(|&vertex| vertex < self.order);
        Tour { vertices: cycle, closed: self.is_closed() }
    }
}
