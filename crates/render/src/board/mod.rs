//! Draws the scene of any family.

mod cells;
mod change;
mod tinted;

use alcuin_board::scene::{Kind, Outline, Piece, Role, Scene};
use kurbo::{BezPath, Circle, Point, Rect};

pub(crate) use self::change::Change;
pub use self::tinted::{Tint, tinted};
use crate::caption::Entry;
use crate::item::{Colour, Item, Paint, Pen, Shape, add_line, text_width, tidy, union};
use crate::theme::Palette;
use crate::{Drawing, Ink, Theme};

/// Smaller text is left out.
const LEAST_TEXT: f64 = 5.5;

/// A state to draw.
#[derive(Clone, Debug)]
pub struct Board {
    /// The state.
    pub scene: Scene,
    /// The pieces before the last move, if that is to be marked.
    pub before: Option<Vec<Piece>>,
}

impl Board {
    /// A picture of the board alone.
    pub fn drawing(&self, title: &str, theme: Theme) -> Drawing {
        let brush = Brush::fitting(&self.scene, theme, 440.0, 2.0..=64.0);
        let mut drawing = Drawing::on(brush.palette.paper);
        drawing.under = brush.board(self);
        drawing.under.extend(brush.captions(&self.scene));
        drawing.caption(drawing.bounds(), title, &brush.legend(std::slice::from_ref(self)), brush.palette);
        drawing
    }
}

/// Turns a scene into items, at some size.
#[derive(Clone, Copy)]
pub(crate) struct Brush {
    pub(crate) palette: &'static Palette,
    /// The side of a cell.
    pub(crate) unit: f64,
}

impl Brush {
    /// One with which the scene is about `side` pixels across, with a cell of a whole number of them.
    pub(crate) fn fitting(
        scene: &Scene,
        theme: Theme,
        side: f64,
        units: std::ops::RangeInclusive<f64>,
    ) -> Self {
        let palette = theme.palette();
        let size = Self { palette, unit: 1.0 }.bounds(scene).size();
        let cells = (size.width * size.height).sqrt().max(size.max_side() / 2.0).max(1.0);
        Self { palette, unit: (side / cells + 0.013).floor().clamp(*units.start(), *units.end()) }
    }

    pub(crate) fn point(&self, [x, y]: [f64; 2]) -> Point {
        Point::new(self.unit * x, self.unit * y)
    }

    /// The room that a scene takes, without its captions.
    pub(crate) fn bounds(&self, scene: &Scene) -> Rect {
        let fixed = scene.fixtures.iter().map(|(_, outline)| outline);
        let outlines = fixed.chain(scene.pieces.iter().map(|piece| &piece.outline));
        union(outlines.filter_map(|outline| self.area(outline)).map(|shape| shape.bounds()))
    }

    /// All but the captions.
    pub(crate) fn board(&self, board: &Board) -> Vec<Item> {
        let pieces = &board.scene.pieces;
        let mut items = self.fixtures(&board.scene);
        items.extend(pieces.iter().flat_map(|piece| self.piece(piece)));
        if let Some(before) = &board.before {
            let change = Change::between(before, pieces);
            items.extend(change.left().filter_map(|piece| self.outlined(&before[piece], self.former_pen())));
            items
                .extend(change.arrived().filter_map(|piece| self.outlined(&pieces[piece], self.moved_pen())));
        }
        items
    }

    pub(crate) fn fixtures(&self, scene: &Scene) -> Vec<Item> {
        let mut links = 0;
        let mut items = Vec::new();
        for (role, outline) in &scene.fixtures {
            let Some(shape) = self.area(outline) else { continue };
            let palette = self.palette;
            let colour = match role {
                Role::Floor => palette.floor,
                Role::DarkSquare => palette.dark_square,
                Role::Wall => palette.wall,
                Role::Water => palette.water,
                Role::Bank => palette.bank,
                Role::Frame | Role::Hole => palette.frame,
                Role::Goal => {
                    items.push(Item::stroked(self.figure(outline, 0.03).unwrap_or(shape), self.goal_pen()));
                    continue;
                }
                Role::Link(_) => {
                    links += 1;
                    items.push(Item::stroked(shape, palette.pen(Ink::Line(links), self.width(0.05))));
                    continue;
                }
            };
            items.push(match outline {
                Outline::Lines(_) => Item::stroked(shape, Pen::solid(colour, self.width(0.09))),
                _ => Item::filled(shape, colour),
            });
        }
        items
    }

    pub(crate) fn piece(&self, piece: &Piece) -> Vec<Item> {
        self.labelled(&piece.outline, self.colour(piece.kind), &piece.label)
    }

    fn labelled(&self, outline: &Outline, fill: Colour, label: &str) -> Vec<Item> {
        let Some(shape) = self.figure(outline, 0.07) else { return Vec::new() };
        let room = shape.bounds();
        let mut items = vec![Item::Shape(
            shape,
            Paint { fill: Some(fill), pen: Some(Pen::solid(fill.darker(), self.width(0.03))) },
        )];
        let height = if matches!(outline, Outline::Polygon(_)) { 0.4 } else { 0.55 };
        let size = (height * self.unit).min(0.85 * room.width() / text_width(label, 1.0).max(0.1));
        if !label.is_empty() && size >= LEAST_TEXT {
            let middle = match outline {
                Outline::Cells(cells) => self.point(cells::heart(cells)),
                Outline::Polygon(corners) => {
                    let sum = |axis: usize| corners.iter().map(|corner| corner[axis]).sum::<f64>();
                    self.point([0, 1].map(|axis| sum(axis) / corners.len() as f64))
                }
                _ => room.center(),
            };
            items.push(Item::text(label, middle, tidy(size), fill.legible()));
        }
        items
    }

    pub(crate) fn captions(&self, scene: &Scene) -> Vec<Item> {
        let size = tidy((0.45 * self.unit).min(13.0));
        let legible = scene.captions.iter().filter(|_| size >= LEAST_TEXT);
        legible.map(|(at, text)| Item::text(text, self.point(*at), size, self.palette.edge)).collect()
    }

    /// What the marks on these boards mean.
    pub(crate) fn legend(&self, boards: &[Board]) -> Vec<Entry> {
        let brush = Self { unit: 22.0, ..*self };
        let outline = |pen: Pen| Paint { fill: None, pen: Some(pen) };
        let has_goal = |board: &Board| board.scene.fixtures.iter().any(|(role, _)| *role == Role::Goal);
        let has_link =
            |board: &Board| board.scene.fixtures.iter().any(|(role, _)| matches!(role, Role::Link(_)));
        let is_home = |board: &Board| board.scene.pieces.iter().any(|piece| piece.kind == Kind::Home);
        let mut legend = Vec::new();
        if boards.iter().any(has_goal) {
            legend.push(Entry::square(outline(brush.goal_pen()), "place to reach"));
        }
        if boards.iter().any(is_home) {
            legend.push(Entry::square(Paint { fill: Some(self.palette.home), pen: None }, "in its place"));
        }
        if boards.iter().any(has_link) {
            legend.push(Entry::new(Vec::new(), "each quadrilateral: a line through the hole"));
        }
        let has_changed = |board: &Board| {
            let change = board.before.as_ref().map(|before| Change::between(before, &board.scene.pieces));
            change.is_some_and(|change| change.left().chain(change.arrived()).next().is_some())
        };
        if boards.iter().any(has_changed) {
            legend.push(Entry::square(outline(brush.moved_pen()), "moved"));
            legend.push(Entry::square(outline(brush.former_pen()), "where a piece was"));
        }
        legend
    }

    fn colour(&self, kind: Kind) -> Colour {
        match kind {
            Kind::Hero => self.palette.hero,
            Kind::Counter => self.palette.counter,
            Kind::Wooden => self.palette.wood,
            Kind::Home => self.palette.home,
            Kind::Numbered(number) => self.palette.piece(number),
            Kind::Sticker(paint) => Colour::of(self.palette.stickers[paint as usize]),
        }
    }

    fn width(&self, share: f64) -> f64 {
        (share * self.unit).max(0.5)
    }

    fn goal_pen(&self) -> Pen {
        Pen::solid(self.palette.goal, self.width(0.08))
    }

    pub(crate) fn moved_pen(&self) -> Pen {
        Pen::solid(self.palette.colour(Ink::Mark), self.width(0.1))
    }

    pub(crate) fn former_pen(&self) -> Pen {
        Pen::dashed(self.palette.colour(Ink::Mark), self.width(0.04))
    }

    pub(crate) fn outlined(&self, piece: &Piece, pen: Pen) -> Option<Item> {
        Some(Item::stroked(self.figure(&piece.outline, 0.07)?, pen))
    }

    /// The same as [`Self::area`], except that cells are one figure, with a margin round it.
    fn figure(&self, outline: &Outline, margin: f64) -> Option<Shape> {
        match outline {
            Outline::Cells(cells) => cells::figure(cells, self.unit, margin),
            _ => self.area(outline),
        }
    }

    fn area(&self, outline: &Outline) -> Option<Shape> {
        Some(match outline {
            Outline::Cells(cells) if cells.is_empty() => return None,
            Outline::Lines(lines) if lines.is_empty() => return None,
            Outline::Cells(cells) => cells::area(cells, self.unit),
            Outline::Slab(centre, size) => {
                let rect = Rect::from_center_size(self.point(*centre), self.point(*size).to_vec2().to_size());
                Shape::Box(rect, (0.14 * self.unit).min(rect.size().min_side() / 2.0))
            }
            Outline::Disc(centre, radius) => {
                Shape::Circle(Circle::new(self.point(*centre), self.unit * radius))
            }
            Outline::Polygon(corners) => Shape::polygon(corners.iter().map(|&corner| self.point(corner))),
            Outline::Lines(lines) => {
                let mut path = BezPath::new();
                for ends in lines {
                    add_line(&mut path, ends.map(|end| self.point(end)));
                }
                Shape::Path(path)
            }
        })
    }
}
