//! The line graph, whose vertices are the edges of another.

use std::sync::Arc;

use alcuin_graph::{Edge, Graph, Rows};

use super::names::{distinct, part};

/// How many arcs the line graph has; or with parallel edges, at most.
pub(super) fn arc_count(graph: &Graph) -> u64 {
    let passing = |vertex| {
        let [arriving, leaving] = [graph.reversed(), graph.arcs()].map(|arcs| arcs.degree(vertex) as u64);
        arriving * leaving - if graph.is_directed() { 0 } else { leaving }
    };
    graph.vertices().map(passing).sum()
}

/// That of an undirected graph is simple. In that of a directed one, a loop goes on from itself.
pub(super) fn line_graph(graph: &Graph) -> Graph {
    let edges: Vec<Edge> = graph.edges().collect();
    let is_directed = graph.is_directed();
    let leaving = Rows::grouped(graph.vertex_count(), || {
        (0..).zip(&edges).flat_map(|(number, edge)| {
            std::iter::once((edge.tail, number)).chain((!is_directed).then_some((edge.head, number)))
        })
    });
    let arcs = if is_directed {
        edges.iter().map(|edge| leaving[edge.head].iter().copied()).collect()
    } else {
        let at_either_end = |number: u32| {
            let Edge { tail, head, .. } = edges[number as usize];
            leaving[tail].iter().chain(&leaving[head]).copied()
        };
        Rows::simple(edges.len(), at_either_end)
    };
    let link = if is_directed { '>' } else { '-' };
    let names =
        edges.iter().map(|edge| format!("{}{link}{}", part(graph, edge.tail), part(graph, edge.head)));
    Graph::new(is_directed, arcs, None, Arc::new(distinct(names)))
}
