//! A vertex as it is drawn.

use std::f64::consts::TAU;

use kurbo::{Circle, Ellipse, Point, Rect, Shape as _, Vec2};

use crate::item::{Colour, Item, Paint, Shape, union};

/// An attribute of a DOT file, with its name and value as they are to be written.
pub(crate) type Authored = (String, String);

pub(crate) const FONT_SIZE: f64 = 13.0;
pub(crate) const LINE_HEIGHT: f64 = 15.0;

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) name: String,
    pub(crate) centre: Point,
    /// Its label; nothing in a large picture.
    pub(crate) lines: Vec<String>,
    pub(crate) look: Look,
    /// The room that rings take round it.
    pub(crate) halo: f64,
    pub(crate) is_picked: bool,
    /// Whether it has a second outline within the first.
    pub(crate) is_doubled: bool,
    pub(crate) authored: Vec<Authored>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Look {
    pub(crate) form: Form,
    /// Half its width and half its height.
    pub(crate) radii: Vec2,
    pub(crate) paint: Paint,
    pub(crate) text: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Form {
    Oval,
    /// With the radius of its corners.
    Box(f64),
    /// With its number of corners, and how far the first is from the top, as a share of the way to the second.
    Polygon(u32, f64),
}

impl Node {
    pub(crate) fn bounds(&self) -> Rect {
        let reach = self.look.radii + Vec2::splat(self.halo);
        Rect::from_points(self.centre - reach, self.centre + reach)
    }

    /// Its outline, so much larger on every side.
    pub(crate) fn outline(&self, margin: f64) -> Shape {
        let radii = self.look.radii + Vec2::splat(margin);
        let rect = Rect::from_points(self.centre - radii, self.centre + radii);
        match self.look.form {
            Form::Oval if radii.x == radii.y => Shape::Circle(Circle::new(self.centre, radii.x)),
            Form::Oval => Shape::Path(Ellipse::from_rect(rect).to_path(0.1)),
            Form::Box(corner) => Shape::Box(rect, corner + margin),
            Form::Polygon(sides, turn) => Shape::polygon(corners(sides, turn, rect)),
        }
    }

    /// Whether a point is inside it or its rings, or within a margin of them.
    pub(crate) fn holds(&self, point: Point, margin: f64) -> bool {
        let margin = margin + self.halo;
        let radii = self.look.radii + Vec2::splat(margin);
        let offset = Vec2::new((point.x - self.centre.x).abs(), (point.y - self.centre.y).abs());
        if offset.x > radii.x || offset.y > radii.y {
            return false;
        }
        match self.look.form {
            Form::Oval => Vec2::new(offset.x / radii.x, offset.y / radii.y).hypot2() <= 1.0,
            Form::Box(corner) => {
                let beyond = offset - self.look.radii + Vec2::splat(corner);
                Vec2::new(beyond.x.max(0.0), beyond.y.max(0.0)).hypot2() <= (corner + margin).powi(2)
            }
            Form::Polygon(..) => self.outline(margin).to_path().contains(point),
        }
    }

    /// How far it and its rings reach in a direction of unit length.
    pub(crate) fn reach(&self, direction: Vec2) -> f64 {
        let Vec2 { x, y } = self.look.radii;
        let boxed =
            |corner: f64| (x - corner) * direction.x.abs() + (y - corner) * direction.y.abs() + corner;
        self.halo
            + match self.look.form {
                Form::Oval => Vec2::new(x * direction.x, y * direction.y).hypot(),
                Form::Box(corner) => boxed(corner),
                Form::Polygon(..) => boxed(0.0),
            }
    }

    pub(crate) fn body(&self) -> Option<Item> {
        (self.look.paint != Paint::default()).then(|| Item::Shape(self.outline(0.0), self.look.paint))
    }

    /// What is drawn on its body.
    pub(crate) fn lettering(&self) -> impl Iterator<Item = Item> {
        let inner =
            self.look.paint.pen.filter(|_| self.is_doubled).map(|pen| Item::stroked(self.outline(-3.0), pen));
        let top = self.centre.y - LINE_HEIGHT * (self.lines.len() as f64 - 1.0) / 2.0;
        let line = move |(row, line): (usize, &String)| {
            Item::text(
                line,
                Point::new(self.centre.x, top + LINE_HEIGHT * row as f64),
                FONT_SIZE,
                self.look.text,
            )
        };
        self.lines.iter().enumerate().map(line).chain(inner)
    }
}

/// A regular polygon, stretched to fill a rectangle.
fn corners(sides: u32, turn: f64, rect: Rect) -> Vec<Point> {
    let regular = (0..sides).map(|corner| {
        let (sine, cosine) = (TAU * (f64::from(corner) + turn) / f64::from(sides)).sin_cos();
        Point::new(sine, -cosine)
    });
    let extent = union(regular.clone().map(|corner| Rect::from_points(corner, corner)));
    let stretched = |corner: Point| {
        let share = corner - extent.origin();
        rect.origin() + (share.x / extent.width() * rect.width(), share.y / extent.height() * rect.height())
    };
    regular.map(stretched).collect()
}
