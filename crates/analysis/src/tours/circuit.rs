//! Turns every question about tours into one: has this simple undirected graph a Hamiltonian cycle?
//!
//! A path becomes a cycle through an extra vertex, the *apex*, that is joined to all the others. A vertex of a
//! directed graph becomes a chain of three, entered at one end and left at the other.

use alcuin_graph::{Graph, Rows, Vertex};
use alcuin_witness::Tour;

pub(super) struct Circuit {
    pub(super) edges: Rows,
    order: Vertex,
    directed: bool,
    closed: bool,
}

impl Circuit {
    pub(super) fn new(graph: &Graph, closed: bool) -> Self {
        let order = graph.vertex_count() as Vertex;
        let arcs = graph.simple_arcs();
        let through_apex =
            || (0..if closed { 0 } else { order }).flat_map(|vertex| [(vertex, order), (order, vertex)]);
        let all = || arcs.pairs().chain(through_apex());
        let size = order + u32::from(!closed);
        let edges = if graph.is_directed() {
            let chains = || {
                (0..size).flat_map(|vertex| [(3 * vertex, 3 * vertex + 1), (3 * vertex + 1, 3 * vertex + 2)])
            };
            let links = || all().map(|(tail, head)| (3 * tail + 2, 3 * head));
            Rows::grouped(3 * size as usize, || chains().chain(links()).flat_map(|(a, b)| [(a, b), (b, a)]))
        } else {
            Rows::grouped(size as usize, all)
        };
        Self { edges, order, directed: graph.is_directed(), closed }
    }

    /// The tour that a Hamiltonian cycle of [`Circuit::edges`] stands for.
    pub(super) fn tour(&self, mut cycle: Vec<Vertex>) -> Tour {
        let first = if self.closed { 0 } else { self.order } * if self.directed { 3 } else { 1 };
        let place = cycle.iter().position(|&vertex| vertex == first).unwrap_or(0);
        cycle.rotate_left(place);
        let backwards = if self.directed { cycle[1] != first + 1 } else { cycle[1] > cycle[cycle.len() - 1] };
        if backwards {
            cycle[1..].reverse();
        }
        if self.directed {
            cycle = cycle.into_iter().step_by(3).map(|entrance| entrance / 3).collect();
        }
        cycle.retain(|&vertex| vertex != self.order);
        Tour { vertices: cycle, closed: self.closed }
    }
}
