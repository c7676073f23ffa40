//! A row for each distance from the start.

use alcuin_graph::{Graph, NONE, Point, Vertex};

use super::explore;

/// Rows, if the start reaches everything and every arc leads to the next row. Each row is sorted again and again
/// by where its neighbours are, which undoes most crossings.
pub(super) fn graded(graph: &Graph) -> Option<Vec<Point>> {
    let mut depth = vec![NONE; graph.vertex_count()];
    let order = explore(graph.arcs(), graph.start().filter(|_| graph.is_directed())?, &mut depth);
    if order.len() < depth.len()
        || graph.arcs().pairs().any(|(tail, head)| depth[head as usize] != depth[tail as usize] + 1)
    {
        return None;
    }
    let mut rows: Vec<Vec<Vertex>> =
        order.chunk_by(|&a, &b| depth[a as usize] == depth[b as usize]).map(<[_]>::to_vec).collect();
    let widest = rows.iter().map(Vec::len).max().unwrap_or(1) as f64;
    let mut x = vec![0.0; depth.len()];
    for sweep in 0..9 {
        let (links, downwards) =
            if sweep % 2 == 0 { (graph.reversed(), true) } else { (graph.arcs(), false) };
        for step in 0..rows.len() {
            let index = if downwards { step } else { rows.len() - 1 - step };
            let row = &mut rows[index];
            for &vertex in row.iter().filter(|&&vertex| links.degree(vertex) > 0) {
                x[vertex as usize] = links[vertex].iter().map(|&other| x[other as usize]).sum::<f64>()
                    / links.degree(vertex) as f64;
            }
            row.sort_by(|&a, &b| x[a as usize].total_cmp(&x[b as usize]));
            // Short rows spread out, though not to the full width.
            let pitch = (widest / row.len() as f64).sqrt();
            (0..).zip(row.iter()).for_each(|(place, &vertex)| {
                x[vertex as usize] = pitch * (f64::from(place) - (row.len() - 1) as f64 / 2.0)
            });
        }
    }
    let gap = (0.7 * widest / rows.len() as f64).max(1.0);
    Some(x.into_iter().zip(depth).map(|(x, depth)| [x, gap * f64::from(depth)]).collect())
}
