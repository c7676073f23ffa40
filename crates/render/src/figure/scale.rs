//! How large a layout is drawn, and so whether its vertices have room for their names.

use alcuin_graph::Graph;
use itertools::Itertools;
use kurbo::{Line, ParamCurve, ParamCurveNearest, Point, Rect, Vec2};

use super::style::Style;
use super::{Card, nodes};
use crate::drawing::Node;
use crate::item::{tidy, tidy_point, union};

/// Names are dropped if they would need a picture larger than this.
const LARGEST_SIDE: f64 = 2200.0;
/// The least room between two labels.
const GAP: f64 = 26.0;
/// Beyond so many pairs of an edge and a vertex, the distance between them is not measured.
const MOST_COMPARISONS: usize = 2_000_000;

pub(super) struct Placement {
    nodes: Vec<Node>,
    points: Vec<Point>,
    /// The pixels to one unit of the layout.
    scale: f64,
    greatest_scale: f64,
    pub(super) line_width: f64,
    /// Whether the vertices show names, notes or boards.
    pub(super) is_labelled: bool,
    /// Whether the edges must stay straight, so that none cross.
    pub(super) is_plane: bool,
}

impl Placement {
    /// Each vertex in its cell. The board names the cells, so a vertex shows only its note.
    pub(super) fn on_ground(graph: &Graph, style: &Style, cells: &[[f64; 2]], unit: f64) -> Self {
        let notes = &style.highlight.notes;
        let noted = |vertex| Some(nodes::lettered(graph, style, vertex, vec![notes.get(&vertex)?.clone()]));
        let fits = |&vertex: &u32| noted(vertex).is_some_and(|node| 2.0 * node.look.radii.x <= unit);
        let is_labelled = notes.keys().all(fits);
        let node = |vertex| {
            let noted = noted(vertex).filter(|_| is_labelled);
            noted.unwrap_or_else(|| nodes::dot(graph, style, vertex, (unit / 12.0).max(0.4)))
        };
        Self {
            nodes: graph.vertices().map(node).collect(),
            points: cells.iter().map(|&[x, y]| Point::new(x, y)).collect(),
            scale: unit,
            greatest_scale: unit,
            line_width: tidy((unit / 24.0).clamp(0.3, 1.5)),
            is_labelled,
            is_plane: false,
        }
    }

    /// With names or cards if they fit, and else as dots.
    pub(super) fn in_open(
        graph: &Graph,
        style: &Style,
        own: Option<Vec<[f64; 2]>>,
        cards: Option<&[Card]>,
    ) -> Self {
        let labelled = match cards {
            Some(cards) => Some(
                (0..).zip(cards).map(|(vertex, card)| nodes::for_card(graph, style, vertex, card)).collect(),
            ),
            None => nodes::named(graph, style),
        };
        let widest = labelled.iter().flatten().fold(Vec2::splat(1.0), |most, node: &Node| {
            Vec2::new(most.x.max(node.look.radii.x), most.y.max(node.look.radii.y))
        });
        let aspect = ((widest.x + 12.0) / (widest.y + 12.0)).max(1.0);
        let is_plane = own.is_none() && style.layout.is_plane(graph);
        let points = own.unwrap_or_else(|| style.layout.points(graph, aspect));
        let extent = union(points.iter().map(|&[x, y]| Rect::new(x, y, x, y)));
        let side = if extent.size().max_side() > 0.0 { extent.size().max_side() } else { 1.0 };
        let points =
            points.iter().map(|&[x, y]| Point::new((x - extent.x0) / side, (y - extent.y0) / side)).collect();
        // A thin picture may be longer, and so may one of tall labels.
        let thinness = (side / extent.size().min_side()).sqrt().min(2.5);

        let mut placement = Self {
            nodes: labelled.unwrap_or_default(),
            points,
            scale: 0.0,
            greatest_scale: LARGEST_SIDE * ((widest.y + 12.0) / 26.0).clamp(thinness.max(1.0), 2.5),
            line_width: 1.5,
            is_labelled: true,
            is_plane,
        };
        if style.is_thumbnail {
            placement.shrink(graph, style);
            return placement;
        }
        let least = if cards.is_some() { 0.0 } else { 360f64.min(90.0 * graph.vertex_count() as f64) };
        placement.scale = placement.parting_labels().max(placement.clearing_edges(graph, 3.0)).max(least);
        if cards.is_some() {
            // Boards were asked for, so they stay however large the picture gets, within what a viewer can open.
            placement.scale = placement.scale.min(10.0 * LARGEST_SIDE);
        } else if placement.nodes.is_empty() || placement.scale > placement.greatest_scale {
            placement.turn_to_dots(graph, style);
        }
        placement
    }

    /// The size depends on the number of vertices alone, so that the figures of a sheet are alike.
    fn shrink(&mut self, graph: &Graph, style: &Style) {
        let count = graph.vertex_count() as f64;
        self.scale = (40.0 * count.sqrt()).clamp(80.0, 400.0);
        self.greatest_scale = self.scale;
        let radius = (40.0 / count.sqrt()).clamp(0.8, 4.5);
        self.nodes = graph.vertices().map(|vertex| nodes::dot(graph, style, vertex, radius)).collect();
        self.line_width = tidy((radius / 3.5).max(0.4));
        self.is_labelled = false;
    }

    fn turn_to_dots(&mut self, graph: &Graph, style: &Style) {
        let count = graph.vertex_count() as f64;
        self.scale = (50.0 * count.sqrt()).clamp(400.0, 1600.0);
        let length =
            |(a, b): (u32, u32)| self.scale * self.points[a as usize].distance(self.points[b as usize]);
        let mut lengths = graph.underlying().pairs().map(length).filter(|&length| length > 0.0).collect_vec();
        lengths.sort_by(f64::total_cmp);
        // A dot leaves most of a short edge in view.
        let short = lengths.get(lengths.len() / 4).copied().unwrap_or(24.0);
        let radius = (short / 5.0).min(120.0 / count.sqrt()).clamp(0.8, 5.0);
        let is_filled = style.highlight.layers.iter().any(|layer| !layer.vertices().is_empty());
        let dots =
            |radius: f64| graph.vertices().map(|vertex| nodes::dot(graph, style, vertex, radius)).collect();
        let mut radius = if is_filled { (1.5 * radius).max(300.0 / count.sqrt().max(120.0)) } else { radius };
        self.nodes = dots(radius);
        self.greatest_scale = LARGEST_SIDE;
        let needed = self.clearing_edges(graph, 1.0);
        if needed > LARGEST_SIDE {
            radius = (radius * LARGEST_SIDE / needed).max(0.8);
            self.nodes = dots(radius);
        }
        self.scale = needed.clamp(self.scale, LARGEST_SIDE);
        self.line_width = tidy((radius / 3.0).clamp(0.4, 1.5));
        self.is_labelled = false;
    }

    /// The vertices at the present scale.
    pub(super) fn nodes(&self) -> Vec<Node> {
        let placed = |(node, point): (&Node, &Point)| Node {
            centre: tidy_point((self.scale * point.to_vec2()).to_point()),
            ..node.clone()
        };
        self.nodes.iter().zip(&self.points).map(placed).collect()
    }

    /// Says whether there was room to grow.
    pub(super) fn enlarge(&mut self) -> bool {
        self.scale *= 1.2;
        self.scale > 0.0 && self.scale <= self.greatest_scale
    }

    /// The least scale at which every two labels have a gap between them.
    fn parting_labels(&self) -> f64 {
        let needed = |(a, b): (usize, usize)| {
            let room = (self.nodes[a].bounds().size() + self.nodes[b].bounds().size()).to_vec2() / 2.0;
            let apart = self.points[a] - self.points[b];
            ((room.x + GAP) / apart.x.abs()).min((room.y + GAP) / apart.y.abs())
        };
        (0..self.nodes.len()).tuple_combinations().map(needed).fold(0.0, f64::max)
    }

    /// If edges stay straight, the least scale at which each passes every other vertex by a gap.
    fn clearing_edges(&self, graph: &Graph, gap: f64) -> f64 {
        if !self.is_plane || self.nodes.len() * graph.edge_count() > MOST_COMPARISONS {
            return 0.0;
        }
        let mut scale: f64 = 0.0;
        for (tail, head) in graph.underlying().pairs().filter(|(tail, head)| tail < head) {
            let line = Line::new(self.points[tail as usize], self.points[head as usize]);
            for (vertex, (node, &point)) in (0..).zip(self.nodes.iter().zip(&self.points)) {
                if vertex != tail && vertex != head {
                    let away = line.eval(line.nearest(point, 0.0).t) - point;
                    let distance = away.hypot().max(1e-9);
                    scale = scale.max((node.reach(away / distance) + gap) / distance);
                }
            }
        }
        scale
    }
}
