//! Gives each vertex a point, on any scale.

mod levels;
mod packing;
mod stress;

use alcuin_graph::{Graph, NONE, Point, Rows, Vertex};

/// The graph's own coordinates, if it has them for every vertex.
pub(crate) fn own(graph: &Graph) -> Option<Vec<Point>> {
    graph
        .vertices()
        .map(|vertex| graph.position(vertex).filter(|point| point.iter().all(|x| x.abs() < 1e100)))
        .collect()
}

/// Levels if every move goes one layer on from the start, and else each component by stress.
pub(crate) fn computed(graph: &Graph) -> Vec<Point> {
    levels::graded(graph).unwrap_or_else(|| {
        let edges = graph.underlying();
        let mut depth = vec![NONE; edges.len()];
        let mut place = vec![0; edges.len()];
        let mut pieces = Vec::new();
        for root in graph.start().into_iter().chain(edges.vertices()) {
            if depth[root as usize] == NONE {
                let members = explore(edges, root, &mut depth);
                (0..).zip(&members).for_each(|(index, &vertex)| place[vertex as usize] = index);
                let own: Rows = members
                    .iter()
                    .map(|&vertex| edges[vertex].iter().map(|&other| place[other as usize]))
                    .collect();
                pieces.push((members, stress::layout(&own)));
            }
        }
        packing::pack(edges.len(), pieces)
    })
}

/// Sets the depth of all that a root reaches, where it is unset, and returns those vertices in order.
fn explore(arcs: &Rows, root: Vertex, depth: &mut [u32]) -> Vec<Vertex> {
    let mut order = vec![root];
    depth[root as usize] = 0;
    let mut next = 0;
    while let Some(&tail) = order.get(next) {
        next += 1;
        for &head in &arcs[tail] {
            if depth[head as usize] == NONE {
                depth[head as usize] = depth[tail as usize] + 1;
                order.push(head);
            }
        }
    }
    order
}

/// The least and the greatest coordinates.
pub(crate) fn extent(points: &[Point]) -> [Point; 2] {
    let first = points.first().copied().unwrap_or_default();
    points.iter().fold([first; 2], |[low, high], point| {
        [[0, 1].map(|i| low[i].min(point[i])), [0, 1].map(|i| high[i].max(point[i]))]
    })
}

pub(crate) fn distance(a: Point, b: Point) -> f64 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}
