//! Tints the faces of a drawing that has no crossings, by their number of sides.

use std::collections::BTreeMap;

use alcuin_graph::Vertex;
use itertools::Itertools;
use kurbo::{BezPath, Point, Shape as _};

use super::Figure;
use crate::Ink;
use crate::caption::Entry;
use crate::item::{Item, Paint, Pen, Shape, add_polygon};

/// The palest fills first, since edges and names lie on them.
const FILLS: [usize; Ink::FILLS] = [0, 2, 6, 5, 1, 3, 7, 4];

/// The largest faces share the last of so many tints.
const MOST_TINTS: usize = 5;

impl Figure<'_> {
    /// The faces are read off the points, since a layout chooses its own embedding and outer face. Loops and repeated
    /// edges are passed over.
    pub(super) fn tint_faces(&mut self) {
        let centre = |vertex: Vertex| self.drawing.nodes[vertex as usize].centre;
        let polygons = self.face_walks().into_iter().map(|walk| walk.into_iter().map(centre).collect_vec());
        let inner = polygons.filter(|corners| area(corners) > 1e-6).into_group_map_by(Vec::len);
        let sizes = inner.keys().copied().sorted().collect_vec();
        let palette = self.style.theme.palette();
        let is_free = |&ink: &Ink| self.style.highlight.layers.iter().all(|layer| layer.ink != ink);
        let inks = FILLS.into_iter().map(Ink::Fill).filter(is_free).take(MOST_TINTS).collect_vec();
        for (place, &ink) in inks.iter().enumerate().take(sizes.len()) {
            let own = if place + 1 == inks.len() { &sizes[place..] } else { &sizes[place..=place] };
            let mut path = BezPath::new();
            for corners in own.iter().flat_map(|size| &inner[size]) {
                add_polygon(&mut path, corners.iter().copied());
            }
            let colour = palette.colour(ink);
            let more = if own.len() > 1 { " or more" } else { "" };
            let paint = Paint { fill: Some(colour), pen: Some(Pen::solid(palette.text, 0.8)) };
            self.drawing.under.push(Item::filled(Shape::Path(path), colour));
            self.legend.push(Entry::square(paint, format!("a face with {}{more} sides", own[0])));
        }
    }

    /// Each walk takes the sharpest turn to one side, so that an inner face has a positive area and an outer one not.
    fn face_walks(&self) -> Vec<Vec<Vertex>> {
        let edges = self.graph.underlying();
        let centre = |vertex: Vertex| self.drawing.nodes[vertex as usize].centre;
        let mut onward = BTreeMap::new();
        for vertex in edges.vertices() {
            let angle = |other: Vertex| (centre(other) - centre(vertex)).atan2();
            let around = edges[vertex].iter().copied().sorted_by(|&a, &b| angle(b).total_cmp(&angle(a)));
            for (from, to) in around.circular_tuple_windows() {
                onward.insert([from, vertex], [vertex, to]);
            }
        }
        let mut walks = Vec::new();
        while let Some((first, mut step)) = onward.pop_first() {
            let mut walk = vec![first[0]];
            while let Some(next) = onward.remove(&step) {
                walk.push(step[0]);
                step = next;
            }
            walks.push(walk);
        }
        walks
    }
}

fn area(corners: &[Point]) -> f64 {
    let mut path = BezPath::new();
    add_polygon(&mut path, corners.iter().copied());
    path.area()
}
