//! Places a connected graph so that distances in the plane follow distances along its edges.
//!
//! Brandes and Pich's pivot scaling gives the broad shape. Then each vertex moves, again and again, to where its
//! distances to the others would be right, the nearer ones weighing more.

use std::ops::Range;

use alcuin_graph::{NONE, Point, Rows, Vertex, interrupt};
use itertools::Itertools;
use nalgebra::{DMatrix, SymmetricEigen};
use rayon::prelude::*;

use crate::geometry::{distance, minus, plus, square, times};
use crate::traversal::depths_from;

const PIVOTS: usize = 40;

/// Up to this many vertices, every pair is heeded. Beyond it, only near neighbours and samples of the rest are.
const ALL_PAIRS: usize = 500;

/// Going past the point of balance halves the rounds that a small graph needs.
const OVERSHOOT: f64 = 1.6;

/// The vertices that are moved together by one thread.
const BLOCK: usize = 256;

pub(super) fn layout(edges: &Rows) -> Vec<Point> {
    let order = edges.len();
    let pivots = pivots(edges);
    let mut points = scale_classically(&pivots);
    let length = edges.pairs().map(|(a, b)| distance(points[a as usize], points[b as usize])).sum::<f64>()
        / edges.items().len() as f64;
    for (vertex, point) in points.iter_mut().enumerate() {
        // Twins start on one point, and a small nudge lets them part.
        let nudge = [37, 61].map(|stride| (vertex * stride % 101) as f64 / 1010.0);
        *point = [0, 1].map(|axis| point[axis] / length.max(1e-9) + nudge[axis]);
    }
    if order <= ALL_PAIRS {
        relax_all_pairs(edges, &mut points);
    } else {
        relax_by_samples(edges, &mut points);
    }
    part_neighbours(&mut points, 0.6);
    let flip = if points[0][0] > points[order - 1][0] { -1.0 } else { 1.0 };
    points.into_iter().map(|[x, y]| [flip * x, y]).collect()
}

/// Vertices that are each as far as can be from those before, with their distances to all.
fn pivots(edges: &Rows) -> Vec<(Vertex, Vec<u32>)> {
    let (mut pivots, mut nearest) = (Vec::new(), vec![NONE; edges.len()]);
    while pivots.len() < PIVOTS.min(edges.len()) {
        interrupt::check();
        let pivot = nearest.iter().position_min_by_key(|&&gap| NONE - gap).unwrap_or(0) as Vertex;
        let depths = depths_from(edges, pivot);
        nearest.iter_mut().zip(&depths).for_each(|(gap, &depth)| *gap = depth.min(*gap));
        pivots.push((pivot, depths));
    }
    pivots
}

/// Projects the doubly centred squared distances onto their two main axes.
fn scale_classically(pivots: &[(Vertex, Vec<u32>)]) -> Vec<Point> {
    let mut centred = DMatrix::from_fn(pivots[0].1.len(), pivots.len(), |vertex, pivot| {
        f64::from(pivots[pivot].1[vertex]).powi(2)
    });
    let (by_vertex, by_pivot, overall) = (centred.column_mean(), centred.row_mean(), centred.mean());
    for (pivot, mut column) in centred.column_iter_mut().enumerate() {
        column -= &by_vertex;
        column.add_scalar_mut(overall - by_pivot[pivot]);
        // Unequal weights part the equal eigenvalues of a symmetric graph, whose axes rounding would else choose.
        column *= 1.0 + 0.1 / (pivot + 1) as f64;
    }
    // Dot products, since a matrix product would round differently on different processors.
    let eigen = SymmetricEigen::new(DMatrix::from_fn(pivots.len(), pivots.len(), |a, b| {
        centred.column(a).dot(&centred.column(b))
    }));
    let ranked = (0..pivots.len())
        .sorted_by(|&a, &b| eigen.eigenvalues[b].total_cmp(&eigen.eigenvalues[a]))
        .collect_vec();
    let [x, y] = [ranked[0], ranked[1]].map(|index| {
        let axis = eigen.eigenvectors.column(index);
        let sign = axis.iter().find(|weight| weight.abs() > 1e-6).map_or(1.0, |weight| weight.signum());
        &centred * axis * (sign / eigen.eigenvalues[index].max(1e-9).sqrt().sqrt())
    });
    x.iter().zip(&y).map(|(&x, &y)| [x, y]).collect()
}

/// Another vertex, the right distance to it, and how much that matters.
type Spring = (Vertex, f32, f32);

pub(super) fn spring(other: Vertex, gap: u32) -> Spring {
    (other, gap as f32, 1.0 / (gap as f32).powi(2))
}

fn relax_all_pairs(edges: &Rows, points: &mut [Point]) {
    let of = |vertex: Vertex| {
        let others = (0..).zip(depths_from(edges, vertex)).filter(|&(_, gap)| gap > 0);
        others.map(|(other, gap)| spring(other, gap)).collect_vec()
    };
    let springs = edges.vertices().map(of).collect_vec();
    for _ in 0..(40_000_000 / (edges.len() * (edges.len() - 1))).min(100) {
        let mut longest_move = 0.0f64;
        for (vertex, springs) in springs.iter().enumerate() {
            let motion = Pull::of(points, vertex, springs.iter().copied()).motion();
            points[vertex] = plus(points[vertex], times(motion, OVERSHOOT));
            longest_move = longest_move.max(square(motion));
        }
        if longest_move < 1e-8 {
            break;
        }
    }
}

/// Each round heeds other far vertices, so that none warps the picture, and the steps shrink so that they average
/// out.
fn relax_by_samples(edges: &Rows, points: &mut Vec<Point>) {
    let order = edges.len();
    let rounds = (100_000_000 / (PIVOTS * (order + edges.items().len() / 4))).clamp(8, 120);
    let mut random = fastrand::Rng::with_seed(0);
    for round in 0..rounds {
        interrupt::check();
        let roots = (0..PIVOTS).map(|_| random.u32(..order as Vertex)).collect_vec();
        let sample: Vec<_> = roots.into_par_iter().map(|root| (root, depths_from(edges, root))).collect();
        let step = (2.0 * (rounds - round) as f64 / rounds as f64).min(1.0);
        let mut moved = points.clone();
        moved.par_chunks_mut(BLOCK).enumerate().for_each(|(index, block)| {
            let first = index * BLOCK;
            let far = far_pulls(points, first..first + block.len(), &sample);
            for ((vertex, point), mut pull) in (first..).zip(block).zip(far) {
                pull.add(points, vertex, near_springs(edges, vertex as Vertex));
                *point = plus(*point, times(pull.motion(), step));
            }
        });
        *points = moved;
    }
}

fn near_springs(edges: &Rows, vertex: Vertex) -> impl Iterator<Item = Spring> {
    let second = edges[vertex].iter().flat_map(|&other| &edges[other]).filter(move |&&other| other != vertex);
    edges[vertex].iter().map(|&other| spring(other, 1)).chain(second.take(16).map(|&other| spring(other, 2)))
}

/// The pulls of the sampled vertices on a block. The inner loop runs over plain arrays, so that it is vectorised.
fn far_pulls(points: &[Point], block: Range<usize>, sample: &[(Vertex, Vec<u32>)]) -> Vec<Pull> {
    let count = block.len().min(BLOCK);
    let share = (points.len() / PIVOTS) as f32;
    // Coordinates are taken from the first of the block, since single precision is coarse far from the origin.
    let local = |point: Point| minus(point, points[block.start]).map(|x| x as f32);
    let [mut xs, mut ys, mut forces_x, mut forces_y, mut weights] = [[0.0f32; BLOCK]; 5];
    for (at, &point) in points[block.clone()].iter().enumerate() {
        [xs[at], ys[at]] = local(point);
    }
    for (root, depths) in sample {
        let [root_x, root_y] = local(points[*root as usize]);
        let depths = &depths[block.start..][..count];
        for at in 0..count {
            let gap = depths[at] as i32 as f32;
            // A sampled vertex stands for its share of the graph, but not for more than can be that near.
            let weight = if gap > 2.0 { (share / (gap * gap)).min(1.0) } else { 0.0 };
            let x = xs[at] - root_x;
            let y = ys[at] - root_y;
            let strain = weight * (gap / (x * x + y * y + 1e-12).sqrt() - 1.0);
            forces_x[at] += strain * x;
            forces_y[at] += strain * y;
            weights[at] += weight;
        }
    }
    (0..count)
        .map(|at| Pull { force: [forces_x[at].into(), forces_y[at].into()], weight: weights[at].into() })
        .collect()
}

/// What some springs do to a vertex.
#[derive(Default)]
pub(super) struct Pull {
    force: Point,
    weight: f64,
}

impl Pull {
    pub(super) fn of(points: &[Point], vertex: usize, springs: impl Iterator<Item = Spring>) -> Self {
        let mut pull = Self::default();
        pull.add(points, vertex, springs);
        pull
    }

    fn add(&mut self, points: &[Point], vertex: usize, springs: impl Iterator<Item = Spring>) {
        for (other, gap, weight) in springs {
            let span = minus(points[vertex], points[other as usize]);
            let strain = f64::from(gap) / (square(span) + 1e-18).sqrt() - 1.0;
            self.force = plus(self.force, times(span, f64::from(weight) * strain));
            self.weight += f64::from(weight);
        }
    }

    /// The way to where the springs would balance.
    pub(super) fn motion(&self) -> Point {
        times(self.force, 1.0 / self.weight)
    }
}

/// Pushes apart the points of a small graph that are nearer than `least`.
fn part_neighbours(points: &mut [Point], least: f64) {
    for _ in 0..if points.len() <= 150 { 60 } else { 0 } {
        for (a, b) in (0..points.len()).tuple_combinations() {
            let gap = distance(points[a], points[b]).max(1e-9);
            let push =
                [0, 1].map(|axis| (points[b][axis] - points[a][axis]) / gap * (least - gap).max(0.0) / 2.0);
            points[a] = [0, 1].map(|axis| points[a][axis] - push[axis]);
            points[b] = [0, 1].map(|axis| points[b][axis] + push[axis]);
        }
    }
}
