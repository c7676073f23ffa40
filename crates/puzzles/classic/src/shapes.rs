//! Families that are built round a circle or along a line, each with the coordinates in which it is usually drawn.

use std::f64::consts::TAU;

use alcuin_graph::classic::{drawn, rim, ring};
use alcuin_graph::{Graph, Point, Vertex};
use itertools::{Itertools, iproduct};

const CENTRE: Point = [0.0, 0.0];

/// The point at a distance from the centre, and a share of a turn clockwise from the top.
pub(crate) fn polar(radius: f64, turns: f64) -> Point {
    let (sine, cosine) = (TAU * turns).sin_cos();
    [radius * sine, -radius * cosine]
}

/// Copies of a piece, turned about the centre. A vertex of the piece is a radius, and an angle as a share of that
/// between two copies. A link `(a, b, step)` joins `a` in each copy to `b` so many copies on. The vertices of one
/// kind are numbered together.
pub(crate) fn rosette(copies: u32, piece: &[(f64, f64)], links: &[(u32, u32, u32)]) -> Sketch {
    let place =
        |(&(radius, angle), copy): (_, u32)| polar(radius, (f64::from(copy) + angle) / f64::from(copies));
    let edge = |(&(a, b, step), copy): (_, u32)| (a * copies + copy, b * copies + (copy + step) % copies);
    Sketch {
        points: iproduct!(piece, 0..copies).map(place).collect(),
        edges: iproduct!(links, 0..copies).map(edge).collect(),
    }
}

/// A drawing that can still be added to.
pub(crate) struct Sketch {
    pub(crate) points: Vec<Point>,
    pub(crate) edges: Vec<(Vertex, Vertex)>,
}

impl Sketch {
    /// With one more vertex, in the centre, which is joined to these.
    pub(crate) fn with_hub(mut self, ends: std::ops::Range<Vertex>) -> Self {
        let hub = self.points.len() as Vertex;
        self.points.push(CENTRE);
        self.edges.extend(ends.map(|end| (end, hub)));
        self
    }

    /// An edge that is there twice, as a link of half a turn is, counts once.
    pub(crate) fn graph(self) -> Graph {
        drawn(
            self.points,
            self.edges.into_iter().map(|(a, b)| (a.min(b), a.max(b))).sorted_unstable().dedup(),
        )
    }
}

pub(crate) fn empty(order: u32) -> Graph {
    circulant(order, &[])
}

pub(crate) fn star(spokes: u32) -> Graph {
    rosette(spokes, &[(1.0, 0.0)], &[]).with_hub(0..spokes).graph()
}

/// Triangles that share one vertex.
pub(crate) fn friendship(triangles: u32) -> Graph {
    rosette(triangles, &[(1.0, 0.3), (1.0, 0.7)], &[(0, 1, 0)]).with_hub(0..2 * triangles).graph()
}

pub(crate) fn circulant(order: u32, steps: &[u32]) -> Graph {
    rosette(order, &[(1.0, 0.0)], &steps.iter().map(|&step| (0, 0, step)).collect_vec()).graph()
}

pub(crate) fn mobius_ladder(rungs: u32) -> Graph {
    circulant(2 * rungs, &[1, rungs])
}

/// A cycle with a chord from each vertex, whose lengths repeat: the notation of Lederberg, Coxeter and Frucht.
pub(crate) fn chorded_cycle(order: u32, chords: &[i64]) -> Graph {
    let chord = |(vertex, length): (Vertex, &i64)| {
        (vertex, (i64::from(vertex) + length).rem_euclid(order.into()) as u32)
    };
    let edges = rim(order).chain((0..order).zip(chords.iter().cycle()).map(chord));
    Sketch { points: ring(order, 1.0).collect(), edges: edges.collect() }.graph()
}

pub(crate) fn antiprism(sides: u32) -> Graph {
    // The inner ring keeps clear of the outer one's edges.
    let inner = 0.55 * (TAU / 2.0 / f64::from(sides)).cos();
    rosette(sides, &[(1.0, 0.0), (inner, 0.5)], &[(0, 0, 1), (1, 1, 1), (0, 1, 0), (1, 0, 1)]).graph()
}

fn two_rows(length: u32, gap: f64) -> Vec<Point> {
    iproduct!([0.0, gap], 0..length).map(|(y, x)| [f64::from(x), y]).collect()
}

pub(crate) fn ladder(rungs: u32) -> Graph {
    let rails = (1..rungs).flat_map(|at| [(at - 1, at), (rungs + at - 1, rungs + at)]);
    drawn(two_rows(rungs, 1.0), rails.chain((0..rungs).map(|at| (at, rungs + at))))
}

/// A complete bipartite graph without a perfect matching.
pub(crate) fn crown(pairs: u32) -> Graph {
    let edges = iproduct!(0..pairs, 0..pairs).filter(|(a, b)| a != b).map(|(a, b)| (a, pairs + b));
    drawn(two_rows(pairs, f64::from(pairs) / 2.0), edges)
}

/// The parts lie round a circle, with a gap after each.
pub(crate) fn multipartite(parts: &[u32]) -> Graph {
    let order: u32 = parts.iter().sum();
    let places = f64::from(order) + parts.len() as f64;
    let mut points = Vec::new();
    let mut edges = Vec::new();
    for (gaps, &size) in (0..).zip(parts) {
        let members = points.len() as u32..points.len() as u32 + size;
        edges.extend(iproduct!(members.clone(), members.end..order));
        points.extend(members.map(|vertex| polar(1.0, f64::from(vertex + gaps) / places)));
    }
    drawn(points, edges)
}

/// A complete graph, with a path from its last vertex.
pub(crate) fn lollipop(head: u32, tail: u32) -> Graph {
    let side = 2.0 * (TAU / 2.0 / f64::from(head)).sin();
    let round = (1..=head).map(|vertex| polar(1.0, 0.25 + f64::from(vertex) / f64::from(head)));
    let along = (1..=tail).map(|step| [1.0 + side * f64::from(step), 0.0]);
    let edges = (0..head).tuple_combinations().chain((head - 1..head + tail).tuple_windows());
    drawn(round.chain(along).collect(), edges)
}

/// Numbered level by level from the root.
pub(crate) fn tree(order: u32, children: u32) -> Graph {
    Graph::undirected(order as usize, (1..order).map(|child| ((child - 1) / children, child)))
}

/// The product of two cycles, numbered row by row.
pub(crate) fn torus(rows: u32, columns: u32) -> Graph {
    let at = |row: u32, column: u32| row % rows * columns + column % columns;
    let edges = iproduct!(0..rows, 0..columns).flat_map(|(row, column)| {
        [at(row, column + 1), at(row + 1, column)].map(|next| (at(row, column), next))
    });
    Graph::undirected((rows * columns) as usize, edges)
}

/// Claws in a ring. One end of each is on a cycle, and the other two are on a cycle that goes round twice.
pub(crate) fn flower_snark(petals: u32) -> Graph {
    // The inner cycle keeps clear of the chords, which span five thirds of a petal.
    let inner = (0.65 * (TAU * 5.0 / 6.0 / f64::from(petals)).cos()).max(0.3);
    let piece = [(inner, 0.0), (1.0, 0.0), (1.0, -1.0 / 3.0), (1.0, 1.0 / 3.0)];
    // With an odd number of petals, a twist at each is as good as one in all.
    rosette(petals, &piece, &[(0, 0, 1), (0, 1, 0), (1, 2, 0), (1, 3, 0), (2, 3, 1), (3, 2, 1)]).graph()
}

/// From one edge on, each step gives every vertex a shadow with the same neighbours, and joins the shadows to a new
/// vertex. That makes no triangle, and needs one more colour.
pub(crate) fn mycielski(colours: u32) -> Graph {
    if colours == 4 {
        return grotzsch();
    }
    let mut order = 2;
    let mut edges = vec![(0, 1)];
    for _ in 2..colours {
        let shadows = edges.iter().flat_map(|&(a, b)| [(a, order + b), (b, order + a)]).collect_vec();
        edges.extend(shadows.into_iter().chain((order..2 * order).map(|shadow| (shadow, 2 * order))));
        order = 2 * order + 1;
    }
    Graph::undirected(order as usize, edges)
}

/// That step from a pentagon.
pub(crate) fn grotzsch() -> Graph {
    rosette(5, &[(1.0, 0.0), (0.5, 0.0)], &[(0, 0, 1), (0, 1, 1), (1, 0, 1)]).with_hub(5..10).graph()
}
