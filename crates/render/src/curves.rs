//! The shape of each edge. It is straight unless it has a twin, is a loop, or would run through another vertex.

use std::collections::HashMap;

use alcuin_graph::{Edge, Graph, Point};
use itertools::Itertools;

use crate::layout::distance;
use crate::palette;
use crate::picture::{Node, tidy};

/// Beyond this many pairs of an edge and a vertex, edges do not look out for vertices.
const MOST_COMPARISONS: usize = 2_000_000;

pub(crate) struct Curve {
    pub(crate) edge: Edge,
    /// A cubic Bézier curve from the rim of the tail to the rim of the head.
    pub(crate) points: [Point; 4],
    pub(crate) is_straight: bool,
    /// Its colour in a highlight, or else the one that its label names, if every label names one.
    pub(crate) colour: Option<&'static str>,
    pub(crate) is_dashed: bool,
    /// A text to write on it, and where.
    pub(crate) label: Option<(String, Point)>,
}

impl Curve {
    /// The point so far along it, from 0 to 1.
    pub(crate) fn at(&self, t: f64) -> Point {
        let ([a, b, c, d], s) = (self.points, 1.0 - t);
        [0, 1]
            .map(|axis| s * s * s * a[axis] + 3.0 * s * t * (s * b[axis] + t * c[axis]) + t * t * t * d[axis])
    }
}

pub(crate) fn curves(graph: &Graph, nodes: &[Node], may_bend: bool) -> Vec<Curve> {
    let colours: Option<Vec<_>> = graph.labelled_edges().map(|(_, label)| palette::named(&label?)).collect();
    let pair = |edge: &Edge| (edge.tail.min(edge.head), edge.tail.max(edge.head));
    let bundles = graph.edges().counts_by(|edge| pair(&edge));
    let looks_out = may_bend
        && graph.edge_count() * nodes.len() <= MOST_COMPARISONS
        && nodes.iter().all(|node| !node.lines.is_empty());
    let mut drawn = HashMap::new();
    let curve = |(index, edge): (usize, Edge)| {
        let place = *drawn.entry(pair(&edge)).and_modify(|place| *place += 1.0).or_insert(0.0);
        let (tail, head) = (&nodes[edge.tail as usize], &nodes[edge.head as usize]);
        let (points, is_straight) = if edge.tail == edge.head {
            (lasso(tail, place), false)
        } else {
            // Between labelled vertices, twin edges leave room for a text on each.
            let gap = if tail.lines.is_empty() { tail.radii[1] } else { 18.0 };
            let spacing = gap * if edge.tail < edge.head { 1.0 } else { -1.0 };
            let fan = spacing * (place - (bundles[&pair(&edge)] - 1) as f64 / 2.0);
            let bow = fan + if looks_out { detour(tail, head, nodes) } else { 0.0 };
            (arc(tail, head, bow), bow == 0.0)
        };
        Curve {
            edge,
            points: points.map(|point| point.map(tidy)),
            is_straight,
            colour: colours.as_ref().map(|colours| colours[index]),
            is_dashed: false,
            label: None,
        }
    };
    graph.edges().enumerate().map(curve).collect()
}

/// How far along the line from `a` to `b` a point lies, from 0 to 1, and how far to its side.
fn relative(a: Point, b: Point, point: Point) -> [f64; 2] {
    let (length, [dx, dy], [px, py]) =
        (distance(a, b).max(1e-9), [b[0] - a[0], b[1] - a[1]], [point[0] - a[0], point[1] - a[1]]);
    [(px * dx + py * dy) / (length * length), (py * dx - px * dy) / length]
}

/// The least sideways bow, at the middle, that clears the vertices in between.
fn detour(tail: &Node, head: &Node, nodes: &[Node]) -> f64 {
    let [a, b] = [tail.centre, head.centre];
    let normal = [a[1] - b[1], b[0] - a[0]].map(|part| part.abs() / distance(a, b).max(1e-9));
    let between = nodes
        .iter()
        .map(|node| (relative(a, b, node.centre), node))
        .filter(|([along, _], _)| (0.02..0.98).contains(along))
        .collect_vec();
    let clears = |bow: &f64| {
        between.iter().all(|&([along, aside], node)| {
            let room = ((normal[0] * node.radii[0]).powi(2) + (normal[1] * node.radii[1]).powi(2)).sqrt();
            (4.0 * along * (1.0 - along) * bow - aside).abs() > room + 2.05
        })
    };
    (0..12).flat_map(|step| [-4.0, 4.0].map(|unit| unit * f64::from(step))).find(clears).unwrap_or(0.0)
}

/// Where the line from a node's centre towards a point leaves it.
fn rim(node: &Node, towards: Point) -> Point {
    let offset = [0, 1].map(|axis| towards[axis] - node.centre[axis]);
    let corner = node.corner();
    let is_inside = |share: f64| {
        let [x, y] = [0, 1].map(|axis| (share * offset[axis].abs() - node.radii[axis] + corner).max(0.0));
        x * x + y * y <= corner * corner
    };
    // Halving serves circles, pills and rounded boxes alike.
    let share = (1..=20).fold(0.0, |share, halvings| {
        let further = share + 1.0 / f64::from(1 << halvings);
        if is_inside(further) { further } else { share }
    });
    [0, 1].map(|axis| node.centre[axis] + share * offset[axis])
}

fn arc(tail: &Node, head: &Node, bow: f64) -> [Point; 4] {
    let [a, b] = [tail.centre, head.centre];
    let sideways = 2.0 * bow / distance(a, b).max(1e-9);
    let apex =
        [(a[0] + b[0]) / 2.0 + sideways * (a[1] - b[1]), (a[1] + b[1]) / 2.0 + sideways * (b[0] - a[0])];
    let [from, to] = [rim(tail, apex), rim(head, apex)];
    let pull = |end: Point| [0, 1].map(|axis| (end[axis] + 2.0 * apex[axis]) / 3.0);
    [from, pull(from), pull(to), to]
}

fn lasso(node: &Node, place: f64) -> [Point; 4] {
    let ([x, y], reach) = (node.centre, node.radii[1].min(14.0) * (2.0 + 0.6 * place));
    let [left, right] = [-0.8, 0.8].map(|side| [x + side * reach, y - node.radii[1] - reach]);
    [rim(node, left), left, right, rim(node, right)]
}
