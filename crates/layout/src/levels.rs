//! Vertices in lines: one for each distance from the start, or for each class.

use alcuin_graph::{Graph, NONE, Point, Rows, Vertex};
use itertools::Itertools;

use crate::tidy;
use crate::traversal::{explore, is_forest};

/// Whether the start reaches everything, and every arc leads one level on.
pub(super) fn is_graded(graph: &Graph) -> bool {
    let mut depth = vec![NONE; graph.vertex_count()];
    graph.start().filter(|_| graph.is_directed()).is_some_and(|start| {
        explore(graph.arcs(), start, &mut depth).len() == depth.len()
            && graph.arcs().pairs().all(|(tail, head)| depth[head as usize] == depth[tail as usize] + 1)
    })
}

/// Whether the graph is a forest whose every edge joins one level to the next. Against an arc, one could skip some.
pub(super) fn is_plane(graph: &Graph) -> bool {
    is_forest(graph.underlying()) && (!graph.is_directed() || is_graded(graph))
}

/// Levels go down the page, or across it if they are many and short. What the start cannot reach has its own.
pub(super) fn by_distance(graph: &Graph, aspect: f64) -> Vec<Point> {
    let mut depth = vec![NONE; graph.vertex_count()];
    let mut order = graph.start().map(|start| explore(graph.arcs(), start, &mut depth)).unwrap_or_default();
    for root in graph.vertices() {
        if depth[root as usize] == NONE {
            order.extend(explore(graph.underlying(), root, &mut depth));
        }
    }
    let count = depth.iter().max().map_or(0, |&deepest| deepest as usize + 1);
    let lines = Rows::grouped(count, || order.iter().map(|&vertex| (depth[vertex as usize], vertex)));
    let mut widest = lines.iter().map(<[_]>::len).max().unwrap_or(1) as f64;
    let mut along = untangled(graph.underlying(), &lines, &depth);
    if is_plane(graph) {
        tidy::align(graph.underlying(), &lines, &depth, &mut along);
        let (left, right) = along.iter().minmax().into_option().unwrap_or((&0.0, &0.0));
        widest = (right - left + 1.01).floor();
    }
    let along = along.into_iter().zip(depth);
    match count as f64 > 1.2 * widest {
        true => along.map(|(y, depth)| [aspect.max(1.2) * f64::from(depth), y]).collect(),
        false => along
            .map(|(x, depth)| [x, (0.7 * widest / count as f64).max(1.0 / aspect) * f64::from(depth)])
            .collect(),
    }
}

pub(super) fn by_class(graph: &Graph, classes: &[u32]) -> Vec<Point> {
    let count = classes.iter().max().map_or(0, |&last| last as usize + 1);
    let lines = Rows::grouped(count, || classes.iter().copied().zip(0..));
    let gap = (1.2 * lines.iter().map(<[_]>::len).max().unwrap_or(1) as f64 / count as f64).max(2.0);
    untangled(graph.underlying(), &lines, classes)
        .into_iter()
        .zip(classes)
        .map(|(y, &class)| [gap * f64::from(class), y])
        .collect()
}

/// Each vertex's place along its line. Lines are sorted by where their neighbours are, in sweeps forth and back,
/// and the sweep with the fewest crossings is kept.
fn untangled(edges: &Rows, lines: &Rows, line_of: &[u32]) -> Vec<f64> {
    let mut lines = lines.iter().map(<[_]>::to_vec).collect_vec();
    let widest = lines.iter().map(Vec::len).max().unwrap_or(1) as f64;
    let (mut along, mut best) = (vec![0f64; edges.len()], (u64::MAX, Vec::new()));
    for sweep in 0..13 {
        for step in 0..lines.len() {
            let index = if sweep % 2 == 0 { step } else { lines.len() - 1 - step };
            let is_settled = |&&other: &&Vertex| {
                line_of[other as usize].cmp(&(index as u32))
                    == if sweep % 2 == 0 { std::cmp::Ordering::Less } else { std::cmp::Ordering::Greater }
            };
            let pull = |&vertex: &Vertex| {
                let (sum, count) = edges[vertex]
                    .iter()
                    .filter(is_settled)
                    .fold((0f64, 0f64), |(sum, count), &other| (sum + along[other as usize], count + 1.0));
                // Whole numbers, so that the last bit of a float cannot decide a tie.
                (1024.0 * if count > 0.0 { sum / count } else { along[vertex as usize] }).round() as i64
            };
            let line = &mut lines[index];
            line.sort_by_cached_key(pull);
            // Short lines spread out, though not to the full width.
            let (pitch, middle) = ((widest / line.len() as f64).sqrt(), (line.len() - 1) as f64 / 2.0);
            (0..)
                .zip(line.iter())
                .for_each(|(place, &vertex)| along[vertex as usize] = pitch * (f64::from(place) - middle));
        }
        let crossings = lines
            .iter()
            .tuple_windows()
            .map(|(line, next)| crossings(edges, line, next, &along, line_of))
            .sum();
        if crossings < best.0 {
            best = (crossings, along.clone());
        }
    }
    best.1
}

/// The crossings between two neighbouring lines, counted in a Fenwick tree.
fn crossings(edges: &Rows, line: &[Vertex], next: &[Vertex], along: &[f64], line_of: &[u32]) -> u64 {
    let (mut tree, mut count) = (vec![0; next.len() + 1], 0);
    for &vertex in line {
        let onwards =
            edges[vertex].iter().filter(|&&other| line_of[other as usize] == line_of[next[0] as usize]);
        let from_end = onwards
            .map(|&other| {
                next.len() - next.partition_point(|&earlier| along[earlier as usize] < along[other as usize])
            })
            .collect_vec();
        for &place in &from_end {
            count += std::iter::successors(Some(place - 1), |&at| (at > 0).then(|| at & (at - 1)))
                .map(|at| tree[at])
                .sum::<u64>();
        }
        for place in from_end {
            std::iter::successors(Some(place), |&at| {
                Some(at + (1 << at.trailing_zeros())).filter(|&at| at <= next.len())
            })
            .for_each(|at| tree[at] += 1);
        }
    }
    count
}
