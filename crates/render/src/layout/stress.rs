//! Places a connected graph so that distances in the plane follow distances along its edges.
//!
//! Brandes and Pich's pivot scaling gives the broad shape. Then each vertex moves, again and again, to where its
//! distances to the others would be right, the nearer ones weighing more.

use alcuin_graph::{NONE, Point, Rows, Vertex};
use itertools::Itertools;
use nalgebra::{DMatrix, SymmetricEigen};
use rayon::prelude::*;

use super::{distance, explore, part_neighbours};

const PIVOTS: usize = 40;

/// Up to this many vertices, every pair is heeded. Beyond it, only near neighbours and samples of the rest are.
const ALL_PAIRS: usize = 500;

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

fn depths_from(edges: &Rows, root: Vertex) -> Vec<u32> {
    let mut depth = vec![NONE; edges.len()];
    explore(edges, root, &mut depth);
    depth
}

/// Vertices that are each as far as can be from those before, with their distances to all.
fn pivots(edges: &Rows) -> Vec<(Vertex, Vec<u32>)> {
    let (mut pivots, mut nearest) = (Vec::new(), vec![NONE; edges.len()]);
    while pivots.len() < PIVOTS.min(edges.len()) {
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

fn spring(other: Vertex, gap: u32, weight: f32) -> Spring {
    (other, gap as f32, weight / (gap as f32).powi(2))
}

fn relax_all_pairs(edges: &Rows, points: &mut [Point]) {
    let of = |vertex: Vertex| {
        let others = (0..).zip(depths_from(edges, vertex)).filter(|&(_, gap)| gap > 0);
        others.map(|(other, gap)| spring(other, gap, 1.0)).collect_vec()
    };
    let springs = edges.vertices().map(of).collect_vec();
    for _ in 0..(40_000_000 / (edges.len() * (edges.len() - 1))).min(200) {
        (0..edges.len())
            .for_each(|vertex| points[vertex] = relax(points, vertex, springs[vertex].iter().copied()));
    }
}

/// Each round heeds other far vertices, so that none warps the picture, and the steps shrink so that they average out.
fn relax_by_samples(edges: &Rows, points: &mut Vec<Point>) {
    let order = edges.len();
    let rounds = (100_000_000 / (PIVOTS * (order + edges.items().len() / 4))).clamp(8, 120);
    let mut random = fastrand::Rng::with_seed(0);
    for round in 0..rounds {
        let roots = (0..PIVOTS).map(|_| random.u32(..order as Vertex)).collect_vec();
        let sample: Vec<_> = roots.into_par_iter().map(|root| (root, depths_from(edges, root))).collect();
        let step = (2.0 * (rounds - round) as f64 / rounds as f64).min(1.0);
        let moved = |vertex: Vertex| {
            let near = edges[vertex].iter().map(|&other| spring(other, 1, 1.0));
            let second = edges[vertex].iter().flat_map(|&other| &edges[other]);
            let second =
                second.filter(|&&other| other != vertex).take(16).map(|&other| spring(other, 2, 1.0));
            // A sampled vertex stands for its share of the graph, but not for more than can be that near.
            let far = sample.iter().map(|(root, depths)| (*root, depths[vertex as usize]));
            let far = far
                .filter(|&(_, gap)| gap > 2)
                .map(|(root, gap)| spring(root, gap, ((order / PIVOTS) as f32).min((gap as f32).powi(2))));
            let (here, best) =
                (points[vertex as usize], relax(points, vertex as usize, near.chain(second).chain(far)));
            [0, 1].map(|axis| here[axis] + step * (best[axis] - here[axis]))
        };
        *points = edges.vertices().into_par_iter().with_min_len(256).map(moved).collect();
    }
}

fn relax(points: &[Point], vertex: usize, springs: impl Iterator<Item = Spring>) -> Point {
    let (mut sum, mut total) = ([0.0; 2], 0.0);
    for (other, gap, weight) in springs {
        let (here, there, weight) = (points[vertex], points[other as usize], f64::from(weight));
        let stretch = f64::from(gap) / distance(here, there).max(1e-9);
        sum = [0, 1].map(|axis| sum[axis] + weight * (there[axis] + stretch * (here[axis] - there[axis])));
        total += weight;
    }
    sum.map(|coordinate| coordinate / total)
}
