//! What each vertex shows, and how much room that takes.

use alcuin_graph::{Graph, Vertex, escape};
use itertools::Itertools;
use kurbo::{Point, Vec2};

use super::authored;
use super::style::Style;
use crate::Board;
use crate::board::Brush;
use crate::drawing::{FONT_SIZE, Form, LINE_HEIGHT, Look, Node};
use crate::item::{Item, Paint, Pen, text_width, tidy, union};

/// The most vertices that show their names or boards.
pub const MOST_LABELS: usize = 150;

/// The room for the ring of a start, and for the two of a goal.
pub(super) const RING: f64 = 3.5;

/// A board and the words below it, round the origin.
pub(crate) struct Card {
    pub(super) items: Vec<Item>,
    /// Each with the height of its middle.
    pub(super) lines: Vec<(String, f64)>,
    pub(crate) radii: Vec2,
}

/// A card for each board, all of one size.
pub(crate) fn cards(boards: &[Board], style: &Style) -> (Vec<Card>, Brush) {
    // The steps of a solution are read closely, and so are larger and have coordinates.
    let is_strip = boards.iter().any(|board| board.before.is_some());
    let (side, units) = match (is_strip, boards.len()) {
        (true, ..=3) => (280.0, 6.0..=40.0),
        (true, _) => (130.0, 6.0..=26.0),
        (false, _) => (66.0, 5.0..=18.0),
    };
    let first = boards.first().map(|board| board.scene.clone()).unwrap_or_default();
    let brush = Brush::fitting(&first, style.theme, side, units);
    let drawn = |board: &Board| {
        let mut items = brush.board(board);
        items.extend(brush.captions(&board.scene).into_iter().filter(|_| is_strip));
        items
    };
    let drawn = boards.iter().map(drawn).collect_vec();
    let bounds = union(drawn.iter().flatten().map(Item::bounds));

    let notes = &style.highlight.notes;
    let lines = |vertex: usize| notes.get(&(vertex as Vertex)).into_iter().flat_map(|note| note.lines());
    let rows = (0..boards.len()).map(|vertex| lines(vertex).count()).max().unwrap_or(0) as f64;
    let width =
        (0..boards.len()).flat_map(lines).map(|line| text_width(line, 12.0)).fold(bounds.width(), f64::max);
    let height = bounds.height() + LINE_HEIGHT * rows + if rows > 0.0 { 4.0 } else { 0.0 };
    let radii = Vec2::new(tidy(width / 2.0).ceil() + 7.0, tidy(height / 2.0).ceil() + 7.0);
    let offset = Vec2::new(-bounds.center().x, -height / 2.0 - bounds.y0);
    let first_line = bounds.height() - height / 2.0 + 12.0;
    let card = |(vertex, items): (usize, Vec<Item>)| Card {
        items: items.into_iter().map(|item| item.shifted(offset)).collect(),
        lines: lines(vertex)
            .zip(0..)
            .map(|(line, row)| (line.into(), first_line + LINE_HEIGHT * f64::from(row)))
            .collect(),
        radii,
    };
    (drawn.into_iter().enumerate().map(card).collect(), brush)
}

/// Vertices that show their names, unless they are too many. A name in rows, such as `1 2/3 0`, is set in rows.
pub(super) fn named(graph: &Graph, style: &Style) -> Option<Vec<Node>> {
    if graph.vertex_count() > MOST_LABELS {
        return None;
    }
    let captions = graph.vertices().map(|vertex| authored::caption(graph, vertex)).collect_vec();
    let is_in_rows = captions.iter().map(|caption| caption.matches('/').count()).all_equal();
    let node = |(vertex, caption): (Vertex, &String)| {
        if authored::is_nameless(graph, vertex) {
            return dot(graph, style, vertex, 3.0);
        }
        let rows = caption.split(|symbol| symbol == '\n' || (is_in_rows && symbol == '/'));
        let rows = rows.chain(style.highlight.notes.get(&vertex).map(String::as_str));
        let mut node = lettered(
            graph,
            style,
            vertex,
            rows.map(|row| escape::terminal(row.trim()).into_owned()).collect(),
        );
        authored::reshape(graph, vertex, &mut node.look);
        node
    };
    Some((0..).zip(&captions).map(node).collect())
}

/// A circle, a pill or a box, just large enough for some lines.
pub(super) fn lettered(graph: &Graph, style: &Style, vertex: Vertex, lines: Vec<String>) -> Node {
    let width = lines.iter().map(|line| text_width(line, FONT_SIZE)).fold(0.0, f64::max);
    let half_height = (LINE_HEIGHT * lines.len() as f64 / 2.0 + 4.0).max(14.0);
    let (form, half_width) = match lines.len() {
        0 | 1 if width < 21.0 => (Form::Oval, 14.0),
        0 | 1 => (Form::Box(half_height), tidy(width / 2.0).ceil() + 7.0),
        _ => (Form::Box(8.0), (tidy(width / 2.0).ceil() + 6.0).max(14.0)),
    };
    Node { lines, ..blank(graph, style, vertex, form, Vec2::new(half_width, half_height)) }
}

pub(super) fn for_card(graph: &Graph, style: &Style, vertex: Vertex, card: &Card) -> Node {
    let mut node = blank(graph, style, vertex, Form::Box(8.0), card.radii);
    node.look.paint.pen = Some(Pen::solid(style.theme.palette().faint, 1.0));
    node
}

/// Among small dots, the start and the goals are larger.
pub(super) fn dot(graph: &Graph, style: &Style, vertex: Vertex, radius: f64) -> Node {
    let mut node = blank(graph, style, vertex, Form::Oval, Vec2::splat(tidy(radius)));
    if node.halo > 0.0 {
        node.look.radii = Vec2::splat(tidy(radius.max(2.5)));
    }
    node.look.paint = Paint { fill: Some(style.theme.palette().text), pen: None };
    node
}

fn blank(graph: &Graph, style: &Style, vertex: Vertex, form: Form, radii: Vec2) -> Node {
    let palette = style.theme.palette();
    let is_goal = graph.goals().is_some_and(|goals| goals.binary_search(&vertex).is_ok());
    let rings = u8::from(graph.start() == Some(vertex)) + 2 * u8::from(is_goal);
    let paint = Paint { fill: Some(palette.paper), pen: Some(Pen::solid(palette.text, 1.2)) };
    Node {
        name: graph.name(vertex),
        centre: Point::ZERO,
        lines: Vec::new(),
        look: Look { form, radii, paint, text: palette.text },
        halo: if rings == 0 { 0.0 } else { RING * f64::from(rings).max(1.3) },
        is_picked: rings > 0,
        is_doubled: false,
        authored: Vec::new(),
    }
}
