//! The parts of a drawing that might soon touch.

use alcuin_graph::{Budget, Point, Rows, Spent, Vertex};
use itertools::Itertools;

use crate::geometry::{distance, dot, from_segment, minus, square};
use crate::traversal::edge_list;

/// The room that a vertex needs from an edge, if it needs one unit from another vertex.
pub(super) const EDGE_ROOM: f64 = 0.55;

/// In a region of up to this many vertices everything is in contact. In a larger one, only what is near.
const SMALL_REGION: usize = 10;

/// What counts as near is narrowed until a region has at most so many contacts for each of its edges.
const MOST_CONTACTS: usize = 60;

/// Vertices and edges that can run into each other: those of a face, if the drawing is plane.
pub(super) struct Region {
    vertices: Vec<usize>,
    edges: Vec<[usize; 2]>,
}

impl Region {
    /// The whole of a graph.
    pub(super) fn whole(edges: &Rows) -> Self {
        Self { vertices: (0..edges.len()).collect(), edges: edge_list(edges) }
    }

    /// The face inside a closed walk.
    pub(super) fn face(walk: &[Vertex]) -> Self {
        let mut vertices = walk.iter().map(|&vertex| vertex as usize).collect_vec();
        let onwards = vertices.iter().cycle().skip(1);
        let mut edges = vertices.iter().zip(onwards).map(|(&a, &b)| [a.min(b), a.max(b)]).collect_vec();
        vertices.sort_unstable();
        vertices.dedup();
        edges.sort_unstable();
        edges.dedup();
        Self { vertices, edges }
    }

    /// What counts as near at first: a little over two edges.
    fn reach(&self, points: &[Point]) -> f64 {
        if self.vertices.len() <= SMALL_REGION {
            return f64::INFINITY;
        }
        let length: f64 = self.edges.iter().map(|&[a, b]| distance(points[a], points[b])).sum();
        2.1 * length / self.edges.len() as f64
    }
}

#[derive(Default)]
pub(super) struct Contacts {
    pub(super) vertex_pairs: Vec<[usize; 2]>,
    /// A vertex, and the ends of an edge that it is not on.
    pub(super) vertex_and_edge: Vec<[usize; 3]>,
    /// How far each vertex may go before it could touch something that is not listed.
    leashes: Vec<f64>,
}

impl Contacts {
    pub(super) fn new(regions: &[Region], points: &[Point], budget: &mut Budget) -> Result<Self, Spent> {
        let mut contacts = Self { leashes: vec![f64::INFINITY; points.len()], ..Self::default() };
        for region in regions {
            let mut reach = region.reach(points);
            while !contacts.try_add(region, reach, points, budget)? {
                reach /= 2.0;
            }
            for &vertex in &region.vertices {
                contacts.leashes[vertex] = contacts.leashes[vertex].min(0.49 * reach);
            }
        }
        Ok(contacts)
    }

    /// Lists the pairs of a region that are within reach, by a sweep from the left, unless they are too many.
    fn try_add(
        &mut self,
        region: &Region,
        reach: f64,
        points: &[Point],
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let mut from_left = region.vertices.clone();
        from_left.sort_unstable_by(|&a, &b| points[a][0].total_cmp(&points[b][0]).then(a.cmp(&b)));
        let first_beyond = |x: f64| from_left.partition_point(|&vertex| points[vertex][0] < x);
        let listed = self.vertex_and_edge.len();
        for &[a, b] in &region.edges {
            let left = first_beyond(points[a][0].min(points[b][0]) - reach);
            let right = first_beyond(points[a][0].max(points[b][0]) + reach);
            budget.spend(4 + right - left)?;
            for &vertex in &from_left[left..right] {
                let (_, gap) = from_segment(points[vertex], points[a], points[b]);
                if vertex != a && vertex != b && square(gap) < reach * reach {
                    self.vertex_and_edge.push([vertex, a, b]);
                }
            }
            if self.vertex_and_edge.len() > listed + MOST_CONTACTS * region.edges.len() {
                self.vertex_and_edge.truncate(listed);
                return Ok(false);
            }
        }
        for (place, &vertex) in from_left.iter().enumerate() {
            let later = from_left[place + 1..].iter();
            for &other in later.take_while(|&&other| points[other][0] < points[vertex][0] + reach) {
                if square(minus(points[vertex], points[other])) < reach * reach {
                    self.vertex_pairs.push([vertex, other]);
                }
            }
        }
        Ok(true)
    }

    /// Follows a scaling of the whole drawing.
    pub(super) fn scale(&mut self, factor: f64) {
        for leash in &mut self.leashes {
            *leash *= factor;
        }
    }

    pub(super) fn len(&self) -> usize {
        self.vertex_pairs.len() + self.vertex_and_edge.len()
    }

    /// The least gap, as a multiple of the room that is needed there.
    pub(super) fn clearance(&self, points: &[Point]) -> f64 {
        let between_vertices = self.vertex_pairs.iter().map(|&[a, b]| distance(points[a], points[b]));
        let from_edges = self.vertex_and_edge.iter().map(|&[vertex, a, b]| {
            square(from_segment(points[vertex], points[a], points[b]).1).sqrt() / EDGE_ROOM
        });
        let unlisted = self.leashes.iter().map(|leash| 2.0 * leash);
        between_vertices.chain(from_edges).chain(unlisted).fold(f64::INFINITY, f64::min)
    }

    /// A multiple of `motion` that keeps each vertex within its leash of where it was when the contacts were
    /// listed.
    pub(super) fn step_on_leash(&self, anchors: &[Point], points: &[Point], motion: &[Point]) -> f64 {
        let mut step = f64::INFINITY;
        for (vertex, leash) in self.leashes.iter().enumerate().filter(|(_, leash)| leash.is_finite()) {
            let slack = leash - distance(anchors[vertex], points[vertex]);
            step = step.min(slack / square(motion[vertex]).sqrt());
        }
        step
    }

    /// A multiple of `motion`, at most one, during which no vertex can reach an edge.
    pub(super) fn safe_step(&self, points: &[Point], motion: &[Point]) -> f64 {
        let mut step = 1.0f64;
        for &[vertex, a, b] in &self.vertex_and_edge {
            let (_, gap) = from_segment(points[vertex], points[a], points[b]);
            // The line through the nearest point, across the gap, parts the two until the vertex overtakes an end.
            for end in [a, b] {
                let lead = dot(minus(points[vertex], points[end]), gap);
                let closing = dot(minus(motion[end], motion[vertex]), gap);
                if closing * step > 0.7 * lead {
                    step = 0.7 * lead / closing;
                }
            }
        }
        step
    }
}
