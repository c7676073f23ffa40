//! An edge as it is drawn.

use kurbo::{Affine, BezPath, CubicBez, ParamCurve, ParamCurveExtrema, Point, Rect, Vec2};

use super::node::Authored;
use crate::item::{Colour, Item, Pen, Shape, text_width};

/// The size of a text on an edge.
pub(crate) const TEXT_SIZE: f64 = 11.0;

#[derive(Clone, Debug)]
pub(crate) struct Link {
    /// The places of its tail and head among the nodes.
    pub(crate) ends: [usize; 2],
    /// From the rim of the tail to the rim of the head.
    pub(crate) curve: CubicBez,
    pub(crate) is_straight: bool,
    /// None if it is hidden.
    pub(crate) pen: Option<Pen>,
    /// Whether there is an arrowhead at the tail, and at the head.
    pub(crate) arrows: [bool; 2],
    /// What is written on it, where, and in what colour.
    pub(crate) text: Option<(String, Point, Colour)>,
    pub(crate) is_picked: bool,
    pub(crate) authored: Vec<Authored>,
}

impl Link {
    /// The room that a text takes.
    pub(crate) fn plate(text: &str, middle: Point) -> Rect {
        Rect::from_center_size(middle, (text_width(text, TEXT_SIZE) + 5.0, TEXT_SIZE + 3.0))
    }

    pub(crate) fn arrow_length(&self) -> f64 {
        let width = self.pen.map_or(0.0, |pen| pen.width);
        (6.0 * width).min(5.0 + 2.0 * width).min(0.45 * self.span())
    }

    /// About its length.
    fn span(&self) -> f64 {
        let middle = self.curve.eval(0.5);
        (self.curve.p0.distance(middle) + middle.distance(self.curve.p3)).max(1e-9)
    }

    /// The curve without its arrowheads.
    pub(crate) fn shaft(&self) -> CubicBez {
        let [at_tail, at_head] = self.arrows;
        if !at_tail && !at_head {
            return self.curve;
        }
        let share = |is_arrow: bool, tip: Point, next: Point| match is_arrow {
            true => (self.arrow_length() / (3.0 * tip.distance(next)).max(1e-9)).min(0.45),
            false => 0.0,
        };
        let CubicBez { p0, p1, p2, p3 } = self.curve;
        self.curve.subsegment(share(at_tail, p0, p1)..1.0 - share(at_head, p3, p2))
    }

    pub(crate) fn course(&self) -> Shape {
        let CubicBez { p0, p1, p2, p3 } = self.shaft();
        let mut path = BezPath::new();
        path.move_to(p0);
        if self.is_straight {
            path.line_to(p3)
        } else {
            path.curve_to(p1, p2, p3)
        }
        Shape::Path(path)
    }

    pub(crate) fn line(&self) -> Option<Item> {
        Some(Item::stroked(self.course(), self.pen?))
    }

    pub(crate) fn heads(&self) -> impl Iterator<Item = Item> {
        (0..2).filter(|&end| self.arrows[end]).filter_map(|end| {
            let shaft = self.shaft();
            let (base, tip) = [(shaft.p0, self.curve.p0), (shaft.p3, self.curve.p3)][end];
            let wing = 0.4 * (tip - base).turn_90();
            Some(Item::filled(Shape::polygon([tip, base + wing, base - wing]), self.pen?.colour))
        })
    }

    pub(crate) fn lettering(&self, paper: Colour) -> impl Iterator<Item = Item> {
        self.text.iter().flat_map(move |(text, middle, colour)| {
            let plate = Item::filled(Shape::Box(Self::plate(text, *middle), 3.0), paper);
            [plate, Item::text(text, *middle, TEXT_SIZE, *colour)]
        })
    }

    pub(crate) fn bounds(&self) -> Rect {
        let line = match self.is_straight || self.pen.is_none() {
            true => Rect::from_points(self.curve.p0, self.curve.p3),
            false => self.curve.bounding_box(),
        };
        self.text.as_ref().map_or(line, |(text, middle, _)| line.union(Self::plate(text, *middle)))
    }

    pub(crate) fn shift(&mut self, by: Vec2) {
        self.curve = Affine::translate(by) * self.curve;
        if let Some((_, middle, _)) = &mut self.text {
            *middle += by;
        }
    }
}
