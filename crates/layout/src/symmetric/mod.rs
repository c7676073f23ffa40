//! Drawings of small graphs that show a symmetry.
//!
//! For each rotation of the graph, with a mirror or without, stress is minimised among the drawings that have it.
//! These compete with the free drawing, which always has less stress, so symmetry is allowed to outweigh some.

mod candidates;

use alcuin_graph::{Point, Rows, Vertex};
use itertools::Itertools;

use self::candidates::candidates;
use crate::clearance::follow_distances;
use crate::contacts::EDGE_ROOM;
use crate::geometry::{distance, from_segment, minus, plus, scale, signed_area, square, times};
use crate::stress::{self, Pull};
use crate::symmetry::Symmetry;
use crate::traversal::{depths_from, edge_list};

const MOST_VERTICES: usize = 120;
/// Beyond this many edges a picture is a blur, and is slow to judge.
const MOST_EDGES: usize = 500;

/// With less work than this to spare, the graph is one of many in the picture.
const LEAST_WORK: u64 = 50_000;

const MOST_STARTS: u64 = 6;
const MOST_SWEEPS: usize = 50;

/// A symmetry of more motions than this makes a picture no clearer.
const MOST_ADMIRED: usize = 20;

/// A vertex that is nearer than this to an edge is taken to lie on it.
const LEAST_CLEARANCE: f64 = 0.02;

/// The length of an edge, in units of clearance, as the last relaxation would like it. It moves only crowded parts.
const EDGE_LENGTH: f64 = 2.2;

/// The drawing by stress of a connected graph, with a symmetry if one suits it.
pub(super) fn layout(edges: &Rows, work: u64) -> Vec<Point> {
    let free = stress::layout(edges);
    if edges.len() > MOST_VERTICES || edges.items().len() > 2 * MOST_EDGES || work < LEAST_WORK {
        return free;
    }
    let graph = Measured::new(edges);
    let candidates = candidates(edges, &graph.distances);
    let Some((mut points, symmetry)) = graph.best_drawing(&candidates, &free, work / 3) else { return free };
    follow_distances(edges, EDGE_LENGTH, symmetry, &mut points, work / 5);
    symmetry.stand_upright(&mut points);
    // Components are packed a unit apart, which should be about an edge.
    let length: f64 = graph.edges.iter().map(|&[a, b]| distance(points[a], points[b])).sum();
    scale(&mut points, graph.edges.len() as f64 / length);
    points
}

/// A graph with the distances between its vertices.
struct Measured {
    edges: Vec<[usize; 2]>,
    distances: Vec<Vec<u32>>,
}

impl Measured {
    fn new(edges: &Rows) -> Self {
        Self {
            edges: edge_list(edges),
            distances: edges.vertices().map(|root| depths_from(edges, root)).collect(),
        }
    }

    /// The best drawing with one of these symmetries, if it is better than the free one.
    fn best_drawing<'a>(
        &self,
        candidates: &'a [Symmetry],
        free: &[Point],
        work: u64,
    ) -> Option<(Vec<Point>, &'a Symmetry)> {
        if candidates.is_empty() {
            return None;
        }
        let order = free.len();
        let most_stress = 2.0 * self.stress(free) + 0.01;
        let mut least_cost = self.cost(free, &Symmetry::trivial(order));
        let mut best = None;
        let mut random = fastrand::Rng::with_seed(0);
        for symmetry in candidates {
            let start_cost = candidates.len() * MOST_SWEEPS * order * symmetry.cycles.len();
            for start in 0..(work / start_cost as u64).clamp(1, MOST_STARTS) {
                let mut points = (0..order).map(|_| [random.f64() - 0.5, random.f64() - 0.5]).collect_vec();
                symmetry.impose(&mut points);
                if start == 0 {
                    self.unfold(symmetry, &mut points);
                }
                self.relax(symmetry, &mut points);
                if self.clearance(&points, symmetry) < LEAST_CLEARANCE || self.stress(&points) > most_stress {
                    continue;
                }
                let cost = self.cost(&points, symmetry);
                if cost < 0.995 * least_cost {
                    least_cost = cost;
                    best = Some((points, symmetry));
                }
            }
        }
        best
    }

    /// Finds the broad shape, by classical scaling among the drawings with this symmetry: a power iteration.
    fn unfold(&self, symmetry: &Symmetry, points: &mut [Point]) {
        for _ in 0..12 {
            let before = points.to_vec();
            for cycle in symmetry.cycles.iter() {
                let mut sum = [0.0; 2];
                for (&point, &gap) in before.iter().zip(&self.distances[cycle[0] as usize]) {
                    sum = minus(sum, times(point, f64::from(gap * gap)));
                }
                symmetry.place(cycle, sum, points);
            }
            symmetry.impose(points);
            let size = points.iter().map(|&point| square(point)).sum::<f64>().sqrt();
            scale(points, 1.0 / size.max(1e-9));
            // A trace of the random start lets twins part.
            for (point, &earlier) in points.iter_mut().zip(&before) {
                *point = plus(*point, times(earlier, 0.6));
            }
        }
    }

    /// Moves one vertex of each cycle to where its distances would be right, and the others with it.
    fn relax(&self, symmetry: &Symmetry, points: &mut [Point]) {
        for _ in 0..MOST_SWEEPS {
            let before = points.to_vec();
            for cycle in symmetry.cycles.iter() {
                let others = (0..).zip(&self.distances[cycle[0] as usize]).filter(|&(_, &gap)| gap > 0);
                let springs = others.map(|(other, &gap): (Vertex, _)| stress::spring(other, gap));
                let motion = Pull::of(points, cycle[0] as usize, springs).motion();
                symmetry.place(cycle, plus(points[cycle[0] as usize], motion), points);
            }
            symmetry.impose(points);
            if before.iter().zip(&*points).all(|(&old, &new)| square(minus(old, new)) < 1e-7) {
                break;
            }
        }
    }

    /// How poor a drawing is, for its stress, crowding and crossings, less an allowance for its symmetry.
    fn cost(&self, points: &[Point], symmetry: &Symmetry) -> f64 {
        let clearance = self.clearance(points, symmetry);
        let crowding = 1.0 + 0.2 / (clearance + 0.1);
        let crossings = self.crossings(points, symmetry) / self.edges.len() as f64;
        let allowance = 0.25 + 1.0 / (symmetry.size().min(MOST_ADMIRED) as f64).sqrt();
        (self.stress(points) + 0.01) * crowding * (1.0 + crossings).sqrt() * allowance
    }

    /// The mean square of the relative error in distance.
    fn stress(&self, points: &[Point]) -> f64 {
        let mut sum = 0.0;
        for (a, gaps) in self.distances.iter().enumerate() {
            for (b, &gap) in gaps[..a].iter().enumerate() {
                let error = distance(points[a], points[b]) / f64::from(gap) - 1.0;
                sum += error * error;
            }
        }
        2.0 * sum / (points.len() * (points.len() - 1)) as f64
    }

    /// The least gap, as a multiple of the room that is needed there.
    fn clearance(&self, points: &[Point], symmetry: &Symmetry) -> f64 {
        let mut least = f64::INFINITY;
        for cycle in symmetry.cycles.iter() {
            let vertex = cycle[0] as usize;
            for other in (0..points.len()).filter(|&other| other != vertex) {
                least = least.min(square(minus(points[vertex], points[other])));
            }
            for &[a, b] in self.edges.iter().filter(|ends| !ends.contains(&vertex)) {
                let (_, gap) = from_segment(points[vertex], points[a], points[b]);
                least = least.min(square(gap) / (EDGE_ROOM * EDGE_ROOM));
            }
        }
        least.sqrt()
    }

    /// The number of crossings, from those of the edges at one vertex of each cycle.
    fn crossings(&self, points: &[Point], symmetry: &Symmetry) -> f64 {
        let mut stands_for = vec![0; points.len()];
        for cycle in symmetry.cycles.iter() {
            stands_for[cycle[0] as usize] = cycle.len();
        }
        let parts = |[a, b]: [usize; 2], [c, d]: [usize; 2]| {
            signed_area(points[a], points[b], points[c]) * signed_area(points[a], points[b], points[d])
                < -1e-9
        };
        let mut count = 0;
        for &edge in &self.edges {
            let weight = stands_for[edge[0]] + stands_for[edge[1]];
            if weight > 0 {
                count += weight
                    * self.edges.iter().filter(|&&other| parts(edge, other) && parts(other, edge)).count();
            }
        }
        // Each is met from the four ends of its edges.
        count as f64 / 4.0
    }
}
