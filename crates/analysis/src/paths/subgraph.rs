//! The subgraph that the cheapest paths form.

use std::sync::Arc;

use alcuin_graph::{Edge, Graph, NONE, Numbered, Rows, Vertex};

use super::ShortestPaths;
use crate::breadth_first::BreadthFirst;

/// The arcs that lie on a cheapest way from the start to a goal. Its paths from the start to a goal are exactly
/// the cheapest paths. It has a cycle only where edges that cost nothing form one.
#[derive(Clone, Debug)]
pub struct Subgraph {
    /// A directed graph with vertex numbers of its own, and with its start and goals if a goal can be reached.
    pub graph: Graph,
    /// The original of each vertex.
    pub vertices: Vec<Vertex>,
    /// The original of each arc.
    pub edges: Vec<Edge>,
}

impl ShortestPaths<'_> {
    /// The subgraph of all cheapest paths. Linear time.
    pub fn subgraph(&self) -> Subgraph {
        let tight = |tail: Vertex| {
            let cost = self.cost(tail);
            self.graph.arcs_from(tail).filter(move |edge| {
                ![tail, self.settled[0]].contains(&edge.head)
                    && cost + self.graph.cost(edge.arc) == self.cost(edge.head)
            })
        };
        let order = self.graph.vertex_count();
        let turned: Vec<_> =
            self.settled.iter().flat_map(|&tail| tight(tail)).map(|edge| (edge.head, edge.tail)).collect();
        let useful =
            BreadthFirst::from(&Rows::grouped(order, || turned.iter().copied()), &self.nearest_goals);

        let vertices: Vec<_> =
            self.settled.iter().copied().filter(|&vertex| useful.reached(vertex)).collect();
        let mut place = vec![NONE; order];
        (0..).zip(&vertices).for_each(|(index, &vertex)| place[vertex as usize] = index);
        let (mut arcs, mut edges) = (Rows::default(), Vec::new());
        for &tail in &vertices {
            let first = edges.len();
            edges.extend(tight(tail).filter(|edge| useful.reached(edge.head)));
            arcs.push_row(edges[first..].iter().map(|edge| place[edge.head as usize]));
        }
        let naming = Arc::new(Numbered { count: vertices.len() as u32, ..Numbered::default() });
        let mut graph = Graph::new(true, arcs, None, naming);
        if !vertices.is_empty() {
            graph.set_start(0);
            graph.set_goals(self.nearest_goals.iter().map(|&goal| place[goal as usize]).collect());
        }
        Subgraph { graph, vertices, edges }
    }
}
