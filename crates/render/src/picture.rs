//! A graph with everything measured in pixels.

use std::collections::HashSet;

use alcuin_graph::words::counted;
use alcuin_graph::{Backdrop, Graph, Point, Vertex, escape};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::curves::{Curve, curves};
use crate::layout::{self, distance, extent};
use crate::palette;

const MOST_VERTICES: usize = 100_000;
const MOST_EDGES: usize = 500_000;
const MOST_LABELS: usize = 150;
/// Labels are dropped if they would need a picture larger than this.
const LARGEST_SIDE: f64 = 2200.0;

pub(crate) const FONT_SIZE: f64 = 13.0;
/// The width of a character of a monospaced font, and the height of a line.
pub(crate) const CHARACTER: Point = [7.9, 14.0];

/// A graph that is too large to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a picture can show {} and {}, and this graph has {} and {}; try --within 3, for the states near the start",
    counted(MOST_VERTICES, "vertex"),
    counted(MOST_EDGES, "edge"),
    counted(vertices, "vertex"),
    counted(edges, "edge")
)]
pub struct TooLarge {
    vertices: usize,
    edges: usize,
}

/// A drawing of a graph.
pub struct Picture<'a> {
    pub(crate) graph: &'a Graph,
    pub(crate) title: String,
    pub(crate) nodes: Vec<Node>,
    pub(crate) curves: Vec<Curve>,
    pub(crate) size: Point,
    pub(crate) backdrop: Backdrop,
    /// The pixels to one unit of the layout: the side of a board's square.
    pub(crate) scale: f64,
}

pub(crate) struct Node {
    pub(crate) centre: Point,
    /// Half its width and half its height.
    pub(crate) radii: Point,
    /// Its label; nothing in a large picture.
    pub(crate) lines: Vec<String>,
}

impl<'a> Picture<'a> {
    /// Lays a graph out: by its own coordinates if it has them.
    pub fn new(graph: &'a Graph, title: &str) -> Result<Self, TooLarge> {
        let (vertices, edges) = (graph.vertex_count(), graph.edge_count());
        if vertices > MOST_VERTICES || edges > MOST_EDGES {
            return Err(TooLarge { vertices, edges });
        }
        let own =
            layout::own(graph).filter(|points| extent(points)[0] != extent(points)[1] || points.len() == 1);
        let backdrop = if own.is_some() { graph.backdrop() } else { Backdrop::Plain };
        let points = own.unwrap_or_else(|| layout::computed(graph));
        let [low, high] = extent(&points);
        let side = (high[0] - low[0]).max(high[1] - low[1]).max(1e-9);

        let mut nodes =
            labelled_nodes(graph, &points).filter(|_| backdrop != Backdrop::Walls).unwrap_or_default();
        let least_side = if backdrop == Backdrop::Plain { 360f64.min(90.0 * vertices as f64) } else { 0.0 };
        let mut scale =
            roomy_scale(&nodes, backdrop).max(least_side / side).max(if vertices == 1 { 68.0 } else { 0.0 });
        if nodes.is_empty() || scale * side > LARGEST_SIDE {
            let side_in_pixels = (50.0 * (vertices as f64).sqrt()).clamp(400.0, 1600.0);
            scale = if backdrop == Backdrop::Plain {
                side_in_pixels / side
            } else {
                (1600.0 / side).clamp(2.0, 36.0)
            };
            let radius = dot_radius(graph, &points, scale);
            nodes =
                points.iter().map(|&centre| Node { centre, radii: [radius; 2], lines: Vec::new() }).collect();
        }
        scale = if backdrop == Backdrop::Plain { scale } else { 2.0 * (scale / 2.0).round() };
        let widest =
            nodes.iter().fold([0.0f64; 2], |most, node| [0, 1].map(|axis| most[axis].max(node.radii[axis])));
        let border = match backdrop {
            Backdrop::Plain => 0.0,
            Backdrop::Chessboard => scale / 2.0,
            Backdrop::Walls => 1.5 * scale,
        };
        let margin = widest
            .map(|radius| (radius.max(border) + if graph.loop_count() > 0 { 44.0 } else { 20.0 }).round());
        for node in &mut nodes {
            node.centre = [0, 1].map(|axis| tidy(margin[axis] + scale * (node.centre[axis] - low[axis])));
        }
        let size = [0, 1].map(|axis| (2.0 * margin[axis] + scale * (high[axis] - low[axis])).round());
        let mut picture =
            Self { graph, title: title.into(), curves: curves(graph, &nodes), nodes, size, backdrop, scale };
        picture.make_room_for_curves();
        Ok(picture)
    }

    /// Picks out the edges of these steps.
    pub fn along(mut self, steps: &[[Vertex; 2]]) -> Self {
        let mut steps: HashSet<_> = steps.iter().copied().collect();
        for curve in &mut self.curves {
            let (tail, head) = (curve.edge.tail, curve.edge.head);
            let is_step =
                steps.remove(&[tail, head]) || (!self.graph.is_directed() && steps.remove(&[head, tail]));
            curve.colour = is_step.then_some(palette::TOUR);
        }
        self
    }

    /// Widens the margins where a bent edge would leave the picture.
    fn make_room_for_curves(&mut self) {
        let reach = self
            .curves
            .iter()
            .map(Curve::middle)
            .flat_map(|[x, y]| [[x - 10.0, y - 10.0], [x + 10.0, y + 10.0]]);
        let [low, high] = extent(&reach.chain([[0.0; 2], self.size]).collect_vec());
        let shift = low.map(|coordinate| -coordinate.floor());
        let points = self
            .nodes
            .iter_mut()
            .map(|node| &mut node.centre)
            .chain(self.curves.iter_mut().flat_map(|curve| &mut curve.points));
        points.for_each(|point| *point = [0, 1].map(|axis| tidy(point[axis] + shift[axis])));
        self.size = [0, 1].map(|axis| high[axis].ceil() + shift[axis]);
    }

    /// The colour of a vertex that is the start or a goal.
    pub(crate) fn mark(&self, vertex: Vertex) -> Option<&'static str> {
        let is_goal = self.graph.goals().is_some_and(|goals| goals.binary_search(&vertex).is_ok());
        (self.graph.start() == Some(vertex)).then_some(palette::START).or(is_goal.then_some(palette::GOAL))
    }

    /// The radii with which a vertex is drawn: among dots, a marked one is larger.
    pub(crate) fn radii(&self, vertex: Vertex) -> Point {
        let node = &self.nodes[vertex as usize];
        if node.lines.is_empty() && self.mark(vertex).is_some() {
            [tidy(node.radii[0] * 1.5 + 2.5); 2]
        } else {
            node.radii
        }
    }

    pub(crate) fn line_width(&self) -> f64 {
        self.nodes.first().map_or(1.0, |node| tidy((node.radii[1] / 3.0).clamp(0.4, 1.5)))
    }
}

/// Rounds to a tenth of a pixel, away from the ties that symmetric layouts land on.
pub(crate) fn tidy(pixels: f64) -> f64 {
    (pixels * 10.0 + 0.013).round() / 10.0 + 0.0
}

/// A name in rows, such as `1 2/3 0`, is set in rows.
fn labelled_nodes(graph: &Graph, points: &[Point]) -> Option<Vec<Node>> {
    let names = (graph.vertex_count() <= MOST_LABELS)
        .then(|| graph.vertices().map(|vertex| graph.name(vertex)).collect_vec())?;
    let in_rows = names.iter().map(|name| name.matches('/').count()).all_equal();
    let node = |(name, &centre): (&String, &Point)| {
        let lines = name
            .split(|symbol| symbol == '\n' || (in_rows && symbol == '/'))
            .map(|line| escape::terminal(line).into_owned())
            .collect_vec();
        let width = lines.iter().map(|line| line.width()).max().unwrap_or(0);
        let half_height = (CHARACTER[1] * lines.len() as f64 / 2.0 + 5.0).max(14.0);
        Node {
            centre,
            radii: [tidy((CHARACTER[0] * width as f64 / 2.0 + 6.0).max(14.0)), half_height],
            lines,
        }
    };
    Some(names.iter().zip(points).map(node).collect())
}

/// The least scale at which every two labels have a gap between them.
fn roomy_scale(nodes: &[Node], backdrop: Backdrop) -> f64 {
    let gap = if backdrop == Backdrop::Plain { 24.0 } else { 40.0 };
    let needed = |(a, b): (&Node, &Node)| {
        let along =
            |axis: usize| (a.radii[axis] + b.radii[axis] + gap) / (a.centre[axis] - b.centre[axis]).abs();
        along(0).min(along(1))
    };
    nodes.iter().tuple_combinations().map(needed).fold(0.0, f64::max)
}

/// A radius that leaves most of a short edge in view.
fn dot_radius(graph: &Graph, points: &[Point], scale: f64) -> f64 {
    let lengths =
        graph.underlying().pairs().map(|(a, b)| scale * distance(points[a as usize], points[b as usize]));
    let lengths = lengths.sorted_by(f64::total_cmp).collect_vec();
    let crowding = 120.0 / (points.len() as f64).sqrt();
    tidy((lengths.get(lengths.len() / 4).unwrap_or(&24.0) / 5.0).min(crowding).clamp(0.8, 5.0))
}
