//! Gives each vertex a point, on any scale.
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

mod clearance;
mod contacts;
mod geometry;
mod levels;
mod packing;
mod planar;
mod stress;
mod symmetric;
mod symmetry;
#[cfg(test)]
mod tests;
mod tidy;
mod traversal;
mod trees;

use std::f64::consts::TAU;

use alcuin_graph::{Graph, NONE, Point, Rows, Vertex};
use itertools::Itertools;

use geometry::{extent, on_circle};
use traversal::{explore, is_forest};

/// The work allowed for refining a drawing, in forces found: for a small graph, for each pair of vertices of a
/// larger one, and at most. It is counted and not timed, so that pictures repeat.
const LEAST_WORK: u64 = 3_000_000;
const WORK_PER_PAIR: u64 = 75;
const MOST_WORK: u64 = 150_000_000;

/// Where the vertices go.
#[derive(Clone, Debug, Default)]
pub enum Layout {
    /// The graph's own coordinates; or levels, if every move goes one layer on; or else stress, with a
    /// symmetry if the graph is small and has one.
    #[default]
    Auto,
    /// A row for each distance from the start.
    Levels,
    /// A column for each class. It has the class of each vertex, numbered from zero without gaps.
    Columns(Vec<u32>),
    /// Straight lines that never cross. It has a row for each vertex: itself, and its neighbours clockwise.
    Planar(Rows),
    /// A circle for each component.
    Circle,
    /// Distances in the plane follow distances along the edges. A tree has no crossings.
    Stress,
    /// These points.
    Given(Vec<Point>),
}

/// The graph's own coordinates, if it has them for every vertex and they are not all the same.
pub fn own_points(graph: &Graph) -> Option<Vec<Point>> {
    let points = graph
        .vertices()
        .map(|vertex| graph.position(vertex).filter(|point| point.iter().all(|x| x.abs() < 1e100)));
    points
        .collect::<Option<Vec<_>>>()
        .filter(|points| extent(points)[0] != extent(points)[1] || points.len() == 1)
}

impl Layout {
    /// The planar layout, with an embedding that suits a drawing. `None` if the graph is not planar.
    pub fn planar(graph: &Graph) -> Option<Self> {
        planar::open_embedding(graph.underlying()).map(Self::Planar)
    }

    /// Whether a graph has coordinates of its own.
    pub fn is_given_by(graph: &Graph) -> bool {
        own_points(graph).is_some()
    }

    /// The points, leaving the graph's own aside. A label is about `aspect` times as wide as it is tall.
    pub fn points(&self, graph: &Graph, aspect: f64) -> Vec<Point> {
        match self {
            Self::Auto if levels::is_graded(graph) => levels::by_distance(graph, aspect),
            Self::Levels => levels::by_distance(graph, aspect),
            Self::Columns(classes) => levels::by_class(graph, classes),
            Self::Planar(rotations) => {
                let mut around = vec![&[][..]; graph.vertex_count()];
                for row in rotations.iter() {
                    around[row[0] as usize] = &row[1..];
                }
                let around = around.into_iter().map(|row| row.iter().copied()).collect();
                by_component(graph, &around, &|edges, work| tree_or(planar::layout, edges, work))
            }
            Self::Circle => by_component(graph, graph.underlying(), &|edges, _| circle(edges)),
            Self::Auto => by_component(graph, graph.underlying(), &|edges, work| {
                tree_or(symmetric::layout, edges, work)
            }),
            Self::Stress => by_component(graph, graph.underlying(), &|edges, work| {
                tree_or(|edges, _| stress::layout(edges), edges, work)
            }),
            Self::Given(points) => points.clone(),
        }
    }

    /// Whether straight edges between the [points](Self::points) are sure not to cross.
    pub fn is_plane(&self, graph: &Graph) -> bool {
        match self {
            Self::Planar(_) => true,
            Self::Auto | Self::Stress => is_forest(graph.underlying()),
            Self::Levels => levels::is_plane(graph),
            Self::Columns(_) | Self::Circle | Self::Given(_) => false,
        }
    }
}

/// Lays out a connected graph as a tree if it is one.
fn tree_or(otherwise: fn(&Rows, u64) -> Vec<Point>, edges: &Rows, work: u64) -> Vec<Point> {
    if is_forest(edges) { trees::layout(edges, work) } else { otherwise(edges, work) }
}

/// Lays out each component of `edges` alone, numbered breadth-first and with its share of the work, and sets them
/// side by side.
fn by_component(graph: &Graph, edges: &Rows, layout: &dyn Fn(&Rows, u64) -> Vec<Point>) -> Vec<Point> {
    let order = edges.len() as u64;
    let work = (order * order).saturating_mul(WORK_PER_PAIR).clamp(LEAST_WORK, MOST_WORK);
    let mut depth = vec![NONE; edges.len()];
    let mut place = vec![0; edges.len()];
    let mut pieces = Vec::new();
    for root in graph.start().into_iter().chain(edges.vertices()) {
        if depth[root as usize] == NONE {
            let members = explore(edges, root, &mut depth);
            for (index, &vertex) in (0..).zip(&members) {
                place[vertex as usize] = index;
            }
            let own: Rows = members
                .iter()
                .map(|&vertex| edges[vertex].iter().map(|&other| place[other as usize]))
                .collect();
            let in_line = || (0..own.len()).map(|vertex| [vertex as f64, 0.0]).collect();
            let points =
                if own.len() <= 2 { in_line() } else { layout(&own, work / order * own.len() as u64) };
            pieces.push((members, points));
        }
    }
    packing::pack(edges.len(), pieces)
}

/// In the order of a depth-first search that takes the tightest way first, so that most neighbours stay close.
fn circle(edges: &Rows) -> Vec<Point> {
    let (mut points, mut pending, mut placed) = (vec![None; edges.len()], vec![0], 0);
    while let Some(vertex) = pending.pop() {
        if points[vertex as usize].is_none() {
            points[vertex as usize] =
                Some(on_circle(placed, edges.len()).map(|x| x * edges.len() as f64 / TAU));
            placed += 1;
            let free = |vertex: Vertex| {
                edges[vertex].iter().copied().filter(|&other| points[other as usize].is_none())
            };
            pending
                .extend(free(vertex).sorted_by_cached_key(|&other| (!free(other).take(8).count(), !other)));
        }
    }
    points.into_iter().flatten().collect()
}
