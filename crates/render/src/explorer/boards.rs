//! The boards of a page. Each backdrop and each piece is drawn once, and a state has only their numbers.

use alcuin_board::scene::{Kind, Outline, Piece, Role, Scene};
use itertools::Itertools;
use kurbo::Rect;
use serde_json::{Value, json};

use super::numbers::{corner_and_size, number};
use super::table::Table;
use super::{Guide, Scenes, legend};
use crate::board::Brush;
use crate::item::{Item, tidy, union};
use crate::write::svg::fragment;
use crate::{Board, Figure};

/// When so much is spent, the remaining states go without boards. The unit is a cell looked at or a byte written.
const MOST_WORK: usize = 60_000_000;

/// Each mention of a piece is a look-up and a number on the page.
const WORK_OF_PIECE: usize = 10;

pub(super) fn describe(figure: &Figure, guide: &Guide) -> Value {
    let boards = match &guide.scenes {
        Some(Scenes::Walker(scene)) => of_walker(figure, scene),
        Some(Scenes::Separate { scene_of, opening }) => {
            let count = guide.poses.len().max(figure.graph.vertex_count());
            of_each(figure, (0..count).map_while(scene_of), opening.as_ref())
        }
        None => None,
    };
    boards.unwrap_or_default()
}

/// One board, and for each vertex how far its piece is shifted.
fn of_walker(figure: &Figure, scene: &Scene) -> Option<Value> {
    let graph = figure.graph;
    let ground = figure.style.ground.as_ref().zip(figure.ground);
    let mut album = Album::new(figure, ground.map_or(scene, |(ground, _)| ground));
    let board = match ground {
        Some((ground, _)) => album.add_without(ground, scene),
        None => album.add(scene.clone()),
    };
    let origin = album.brush.point(graph.position(0)?);
    let mut shifts = Vec::new();
    for vertex in graph.vertices() {
        let shift = album.brush.point(graph.position(vertex)?) - origin;
        shifts.extend([shift.x, shift.y].map(tidy).map(number));
    }
    let ground_scale = ground.map(|(_, brush)| album.brush.unit / brush.unit);
    let mut boards = album.describe(vec![board]);
    boards["shifts"] = shifts.into();
    boards["groundScale"] = ground_scale.into();
    Some(boards)
}

fn of_each(figure: &Figure, scenes: impl Iterator<Item = Scene>, opening: Option<&Scene>) -> Option<Value> {
    let mut scenes = scenes.peekable();
    let mut album = Album::new(figure, scenes.peek()?);
    let opening = opening.map(|scene| album.add(scene.clone()));
    let mut states = Vec::new();
    for scene in scenes {
        states.push(album.add(scene));
        if album.work > MOST_WORK {
            break;
        }
    }
    let mut boards = album.describe(states);
    boards["opening"] = opening.into();
    Some(boards)
}

/// All that the boards so far are made of.
struct Album {
    brush: Brush,
    is_relettered: bool,
    backdrops: Table<String>,
    /// The last scene without its pieces, and its backdrop. Most often the next has the same.
    latest: Option<(Scene, usize)>,
    piece_numbers: Table<(Vec<u64>, u32, String)>,
    pieces: Vec<Piece>,
    bounds: Option<Rect>,
    work: usize,
}

impl Album {
    fn new(figure: &Figure, first: &Scene) -> Self {
        Self {
            brush: Brush::fitting(first, figure.style.theme, 280.0, 16.0..=56.0),
            is_relettered: first.is_relettered,
            backdrops: Table::new(),
            latest: None,
            piece_numbers: Table::new(),
            pieces: Vec::new(),
            bounds: None,
            work: 0,
        }
    }

    /// The number of the scene's backdrop, and then those of its pieces.
    fn add(&mut self, mut scene: Scene) -> Vec<usize> {
        self.work += scene.cell_count() + WORK_OF_PIECE * scene.pieces.len();
        let pieces = std::mem::take(&mut scene.pieces);
        let mut numbers = vec![self.add_backdrop(scene)];
        for piece in pieces {
            numbers.push(self.add_piece(piece));
        }
        numbers
    }

    /// The same, but for the ground's fixtures, which the page has under the graph already.
    fn add_without(&mut self, ground: &Scene, scene: &Scene) -> Vec<usize> {
        let numbers = self.add(Scene {
            fixtures: scene.fixtures.iter().filter(|(role, _)| *role == Role::Goal).cloned().collect(),
            pieces: scene.pieces.clone(),
            captions: ground.captions.clone(),
            ..Scene::default()
        });
        // The ground of a part is cropped, and a goal may lie far outside it.
        self.bounds = Some(self.brush.bounds(ground));
        self.make_room_for(&self.brush.captions(ground));
        numbers
    }

    fn add_backdrop(&mut self, scene: Scene) -> usize {
        if let Some((latest, number)) = &self.latest
            && *latest == scene
        {
            return *number;
        }
        let mut items = self.brush.fixtures(&scene);
        items.extend(self.brush.captions(&scene));
        self.make_room_for(&items);
        let svg = fragment(&items);
        let bytes = svg.len();
        let known = self.backdrops.len();
        let number = self.backdrops.number(svg);
        if number == known {
            self.work += bytes;
        }
        self.latest = Some((scene, number));
        number
    }

    fn add_piece(&mut self, piece: Piece) -> usize {
        let number = self.piece_numbers.number((body(&piece), piece.identity, piece.label.clone()));
        if number == self.pieces.len() {
            let items = self.brush.piece(&piece);
            self.make_room_for(&items);
            // It is written once as it is, and once with each of the two outlines.
            self.work += 3 * fragment(&items).len();
            self.pieces.push(piece);
        }
        number
    }

    fn make_room_for(&mut self, items: &[Item]) {
        if !items.is_empty() {
            self.bounds = Some(union(items.iter().map(Item::bounds).chain(self.bounds)));
        }
    }

    fn describe(self, states: Vec<Vec<usize>>) -> Value {
        let brush = self.brush;
        let mut bodies = Table::new();
        let describe_piece = |piece: &Piece| {
            let outline = |pen| fragment(brush.outlined(piece, pen).as_slice());
            json!({
                "svg": fragment(&brush.piece(piece)),
                "moved": outline(brush.moved_pen()),
                "former": outline(brush.former_pen()),
                "label": piece.label,
                "body": bodies.number(body(piece)),
            })
        };
        let pieces = self.pieces.iter().map(describe_piece).collect_vec();

        // A board on which every piece has just come has every mark, so the legend need never change its height.
        let backdrop = self.latest.map(|(scene, _)| scene).unwrap_or_default();
        let full = Board { scene: Scene { pieces: self.pieces, ..backdrop }, before: Some(Vec::new()) };

        let margin = 0.1 * brush.unit + 1.0;
        let mut boards = json!({
            "bounds": corner_and_size(self.bounds.unwrap_or_default().inflate(margin, margin)),
            "cellSize": brush.unit,
            "backdrops": self.backdrops.into_entries(),
            "pieces": pieces,
            "isRelettered": self.is_relettered,
            "legend": legend::describe(&brush.legend(&[full])),
        });
        boards["states"] = states.into();
        boards
    }
}

/// A piece's colour, shape and place, in a form that can be hashed.
fn body(piece: &Piece) -> Vec<u64> {
    let kind = match piece.kind {
        Kind::Hero => 0,
        Kind::Counter => 1,
        Kind::Wooden => 2,
        Kind::Home => 3,
        Kind::Sticker(paint) => 4 + paint as u64,
        Kind::Numbered(number) => 10 + u64::from(number),
    };
    let (form, measures) = match &piece.outline {
        Outline::Slab(centre, size) => (0, [*centre, *size].concat()),
        Outline::Disc([x, y], radius) => (1, vec![*x, *y, *radius]),
        Outline::Cells(cells) => (2, cells.as_flattened().iter().map(|&line| f64::from(line)).collect()),
        Outline::Lines(lines) => (3, lines.as_flattened().concat()),
        Outline::Polygon(corners) => (4, corners.concat()),
    };
    [kind, form].into_iter().chain(measures.into_iter().map(f64::to_bits)).collect()
}
