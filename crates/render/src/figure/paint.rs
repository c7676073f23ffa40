//! Colours a figure, and enters each mark in its legend.

use std::collections::HashMap;

use alcuin_graph::Vertex;
use itertools::Itertools;
use kurbo::{BezPath, Circle, Point, Rect, Vec2};

use super::nodes::RING;
use super::{Figure, authored};
use crate::caption::Entry;
use crate::drawing::Node;
use crate::highlight::{Layer, Members};
use crate::item::{Colour, Item, Paint, Pen, Shape, add_line, add_polygon, tidy};
use crate::{Ink, Theme};

impl Figure<'_> {
    pub(super) fn paint(&mut self, line_width: f64) {
        let (graph, style) = (self.graph, self.style);
        let plain = self.plain_pen(line_width);
        let is_hidden = self.ground.is_some() && style.highlight.hides_edges;
        for (link, edge) in self.drawing.links.iter_mut().zip(graph.edges()) {
            link.pen = (!is_hidden).then_some(plain);
            authored::paint_edge(graph, edge, link, style.theme.palette().text);
        }
        let is_filled =
            style.highlight.layers.iter().any(|layer| layer.ink != Ink::Mark && !layer.vertices().is_empty());
        for (vertex, node) in (0..).zip(&mut self.drawing.nodes) {
            if is_dot(node) && (is_hidden || is_filled || self.ground.is_some()) {
                node.look.paint.fill = (!is_hidden).then_some(style.theme.palette().edge);
            }
            authored::paint_vertex(graph, vertex, node);
        }

        if style.highlight.shows_faces {
            self.tint_faces();
        }
        let bold = 1.2 * line_width + 1.2;
        let has_doors = self.paint_doors(bold);
        let mut fills = vec![0; graph.vertex_count()];
        for layer in &style.highlight.layers {
            match &layer.members {
                Members::Vertices(vertices) if layer.ink == Ink::Mark => self.outline(layer, vertices),
                Members::Vertices(vertices) => self.fill(layer, vertices, &mut fills),
                Members::Trail(steps) if self.ground.is_some() => self.lay_trail(layer, steps, bold),
                Members::Edges(_) | Members::Twins(..) | Members::Trail(_) => self.stroke(layer, bold),
            }
        }
        if let Some(brush) = self.ground {
            self.drawing.over.extend(style.highlight.pieces.iter().flat_map(|piece| brush.piece(piece)));
        }
        self.ring_ends(has_doors);
    }

    /// Edges fade where others are picked out, and where there are so many that they would make a blot.
    fn plain_pen(&self, width: f64) -> Pen {
        let palette = self.style.theme.palette();
        let is_picked = self
            .style
            .highlight
            .layers
            .iter()
            .any(|layer| layer.ink != Ink::Grey && !layer.steps().is_empty());
        let ink: f64 =
            self.drawing.links.iter().map(|link| width * link.curve.p0.distance(link.curve.p3)).sum();
        let coverage = ink / self.drawing.bounds().area().max(1.0);
        let opacity = if self.drawing.links.len() > 500 { (0.35 / coverage).clamp(0.03, 1.0) } else { 1.0 };
        let colour = if is_picked { palette.faint } else { palette.edge };
        Pen { opacity: (opacity * 100.0 + 0.013).round() / 100.0, ..Pen::solid(colour, width) }
    }

    /// If every label names a colour and nothing else is coloured, gives each edge its own. Says whether it did.
    fn paint_doors(&mut self, width: f64) -> bool {
        let palette = self.style.theme.palette();
        if !self.style.highlight.layers.is_empty() || self.style.theme == Theme::Print {
            return false;
        }
        let door =
            |(_, label): (_, Option<String>)| label.and_then(|label| Some((palette.named(&label)?, label)));
        let Some(doors) = self.graph.labelled_edges().map(door).collect::<Option<Vec<_>>>() else {
            return false;
        };
        for (link, (colour, _)) in self.drawing.links.iter_mut().zip(&doors) {
            link.pen = Some(Pen::solid(*colour, 0.8 * width));
        }
        let kinds = doors.iter().unique().sorted_by_key(|(_, label)| label);
        self.legend.extend(kinds.map(|(colour, label)| Entry::line(Pen::solid(*colour, 3.0), label)));
        !doors.is_empty()
    }

    /// An edge that has an ink already gets this one as a casing round it.
    fn stroke(&mut self, layer: &Layer, width: f64) {
        let palette = self.style.theme.palette();
        let pen = palette.pen(layer.ink, width);
        let places: HashMap<_, _> = self.graph.edges().map(|edge| edge.arc).zip(0..).collect();
        let casing = Pen { opacity: 0.55, ..Pen::solid(pen.colour, 2.8 * width) };
        let mut casings = Vec::new();
        let mut has_own = false;
        for edge in layer.edges(self.graph) {
            let link = &mut self.drawing.links[places[&edge.arc]];
            if link.is_picked {
                casings.push(Item::stroked(link.course(), casing));
            } else {
                (link.pen, link.is_picked, has_own) = (Some(pen), true, true);
                authored::forget_colours(&mut link.authored);
            }
        }
        if has_own {
            self.legend.push(Entry::line(palette.pen(layer.ink, 3.0), &layer.meaning));
        }
        if !casings.is_empty() {
            let also = if has_own { "also " } else { "" };
            self.legend.push(Entry::line(casing, format!("{also}{}", layer.meaning)));
        }
        self.drawing.under.extend(casings);
    }

    /// On a board the cell is filled. A vertex that has a fill already gets this one as a badge.
    fn fill(&mut self, layer: &Layer, vertices: &[Vertex], fills: &mut [u32]) {
        let palette = self.style.theme.palette();
        let colour = palette.colour(layer.ink);
        let outlined = |width: f64| Paint { fill: Some(colour), pen: Some(Pen::solid(palette.text, width)) };
        let mut cells = BezPath::new();
        for &vertex in vertices {
            let node = &mut self.drawing.nodes[vertex as usize];
            let earlier = f64::from(fills[vertex as usize]);
            fills[vertex as usize] += 1;
            if earlier > 0.0 {
                let radius = (0.4 * node.look.radii.y).clamp(1.5, 5.5);
                let corner = node.centre + (0.9 * node.look.radii.x, -0.9 * node.look.radii.y);
                let badge = Circle::new(corner + (0.0, 2.0 * radius * (earlier - 1.0)), radius);
                self.drawing.over.push(Item::Shape(Shape::Circle(badge), outlined(0.6)));
            } else if let Some(brush) = self.ground {
                // The margin keeps thin walls in view.
                let Rect { x0, y0, x1, y1 } =
                    Rect::from_center_size(node.centre, (0.9 * brush.unit, 0.9 * brush.unit));
                add_polygon(&mut cells, [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from));
            } else {
                if is_dot(node) {
                    node.look.paint.pen =
                        Some(Pen::solid(colour.darker(), (node.look.radii.y / 8.0).max(0.1)));
                }
                (node.look.paint.fill, node.look.text, node.is_picked) =
                    (Some(colour), colour.legible(), true);
                authored::forget_colours(&mut node.authored);
            }
        }
        self.drawing.under.extend((!cells.is_empty()).then(|| Item::filled(Shape::Path(cells), colour)));
        let entry = if self.ground.is_some() { Entry::square } else { Entry::disc };
        self.legend.push(entry(outlined(0.8), &layer.meaning));
    }

    /// The author's mark is an outline, so that it hides no fill.
    fn outline(&mut self, layer: &Layer, vertices: &[Vertex]) {
        let colour = self.style.theme.palette().colour(layer.ink);
        for &vertex in vertices {
            let node = &mut self.drawing.nodes[vertex as usize];
            if is_dot(node) {
                node.look.radii = Vec2::splat(node.look.radii.y.max(5.5));
            }
            (node.look.paint.pen, node.is_picked) = (Some(Pen::solid(colour, 3.5)), true);
            authored::forget_colours(&mut node.authored);
        }
        self.legend
            .push(Entry::disc(Paint { fill: None, pen: Some(Pen::solid(colour, 3.0)) }, &layer.meaning));
    }

    /// A line to the left of each step, which swings round where the walk turns back.
    fn lay_trail(&mut self, layer: &Layer, steps: &[[Vertex; 2]], width: f64) {
        let centre = |vertex: Vertex| self.drawing.nodes[vertex as usize].centre;
        let gap = 0.24 * self.ground.map_or(0.0, |brush| brush.unit);
        let ahead = |&[from, to]: &[Vertex; 2]| gap * (centre(to) - centre(from)).normalize();
        let mut path = BezPath::new();
        for run in steps.chunk_by(|first, second| first[1] == second[0]) {
            let mut points = vec![centre(run[0][0]) - ahead(&run[0]).turn_90()];
            for (step, next) in run.iter().zip(run.iter().skip(1).chain(run.last())) {
                let (corner, before, after) = (centre(step[1]), ahead(step), ahead(next));
                let alignment = before.dot(after) / (gap * gap);
                if alignment < -0.5 {
                    points.extend([before, after].map(|way| corner + before - way.turn_90()));
                } else {
                    points.push(corner - (before + after).turn_90() / (1.0 + alignment));
                }
            }
            add_line(&mut path, points);
        }
        let palette = self.style.theme.palette();
        self.drawing.under.push(Item::stroked(Shape::Path(path), palette.pen(layer.ink, width)));
        self.legend.push(Entry::line(palette.pen(layer.ink, 3.0), &layer.meaning));
    }

    /// One ring for the start and two for a goal, whatever else is shown. Among coloured doors they are plain.
    fn ring_ends(&mut self, has_doors: bool) {
        let palette = self.style.theme.palette();
        let colour = |own: Colour| if has_doors { palette.text } else { own };
        let goals = self.graph.goals().unwrap_or_default();
        let start = Vec::from_iter(self.graph.start());
        let ends = [
            ("start", &start[..], Pen::solid(colour(palette.start), 2.8), 1),
            ("goal", goals, Pen::solid(colour(palette.goal), 1.8), 2),
        ];
        let mut entries = Vec::new();
        let mut inner_rings = HashMap::new();
        for (meaning, vertices, pen, count) in ends.into_iter().filter(|end| !end.1.is_empty()) {
            for &vertex in vertices {
                let node = &self.drawing.nodes[vertex as usize];
                let inner = inner_rings.insert(vertex, count).unwrap_or(0);
                let margins = (1..=count).map(|ring| tidy(RING * (f64::from(inner + ring) - 0.1)));
                self.drawing.over.extend(margins.map(|margin| Item::stroked(node.outline(margin), pen)));
            }
            let ring = |ring: i32| {
                Item::stroked(Shape::Circle(Circle::new(Point::ZERO, 7.0 - 3.2 * f64::from(ring))), pen)
            };
            entries.push(Entry::new((0..count).map(ring).collect(), meaning));
        }
        self.legend.splice(..0, entries);
    }
}

fn is_dot(node: &Node) -> bool {
    node.lines.is_empty() && node.look.radii.y < 14.0
}
