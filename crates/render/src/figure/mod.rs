//! A graph with everything measured in pixels.

mod authored;
mod curves;
mod faces;
mod lettering;
mod nodes;
mod notation;
mod paint;
mod scale;
mod style;

use alcuin_graph::words::counted;
use alcuin_graph::{Graph, Setting};
use alcuin_layout::{Layout, own_points};
use kurbo::Point;

use self::scale::Placement;
use crate::Drawing;
use crate::board::Brush;
use crate::caption::Entry;
use crate::item::Item;

pub use self::lettering::{MOST_TEXTS, short_cost};
pub use self::nodes::MOST_LABELS;
pub(crate) use self::nodes::{Card, cards};
pub use self::style::Style;

const MOST_VERTICES: usize = 100_000;
const MOST_EDGES: usize = 500_000;

/// A figure with at most so many edges is enlarged until each clears the vertices and has room for its text.
const MOST_EDGES_GIVEN_ROOM: usize = 300;

/// A graph that is too large to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a picture can show {} and {}, and this graph has {} and {}; try {}, for the states near the start or {}, or {}, for those on the best solutions",
    counted(MOST_VERTICES, "vertex"),
    counted(MOST_EDGES, "edge"),
    counted(vertices, "vertex"),
    counted(edges, "edge"),
    Setting::Within.with(3),
    Setting::Start,
    Setting::Shortest
)]
pub struct TooLarge {
    vertices: usize,
    edges: usize,
}

impl TooLarge {
    /// An error if a graph is too large to draw.
    pub fn check(graph: &Graph) -> Result<(), Self> {
        let (vertices, edges) = (graph.vertex_count(), graph.edge_count());
        if vertices > MOST_VERTICES || edges > MOST_EDGES { Err(Self { vertices, edges }) } else { Ok(()) }
    }
}

/// A graph, laid out and painted, that has no title or legend yet.
pub struct Figure<'a> {
    pub(crate) graph: &'a Graph,
    pub(crate) style: &'a Style,
    /// It has a node for each vertex and a link for each edge, in the graph's order.
    pub(crate) drawing: Drawing,
    pub(crate) legend: Vec<Entry>,
    /// What drew the ground, if there is one.
    pub(crate) ground: Option<Brush>,
}

impl<'a> Figure<'a> {
    /// Lays a graph out, at a scale at which nothing overlaps.
    pub fn new(graph: &'a Graph, style: &'a Style) -> Result<Self, TooLarge> {
        TooLarge::check(graph)?;
        let palette = style.theme.palette();
        let own = match &style.layout {
            Layout::Auto => own_points(graph),
            Layout::Given(points) => Some(points.clone()),
            _ => None,
        };
        let ground = style.ground.as_ref().filter(|_| own.is_some() && style.boards.is_none());
        let brush = ground.map(|scene| Brush::fitting(scene, style.theme, 1400.0, 2.0..=48.0));
        let cards = style.boards.as_ref().map(|boards| cards(boards, style));
        let mut placement = match (own, brush) {
            (Some(cells), Some(brush)) => Placement::on_ground(graph, style, &cells, brush.unit),
            (own, _) => Placement::in_open(graph, style, own, cards.as_ref().map(|(cards, _)| &cards[..])),
        };

        let drawing = Drawing { is_directed: graph.is_directed(), ..Drawing::on(palette.paper) };
        let mut figure = Self { graph, style, drawing, legend: Vec::new(), ground: brush };
        let texts = lettering::texts(graph, style, placement.is_labelled && brush.is_none());
        let (is_lettered, has_texts) = loop {
            figure.drawing.nodes = placement.nodes();
            let is_clear;
            (figure.drawing.links, is_clear) =
                curves::links(graph, &figure.drawing.nodes, placement.is_plane);
            let is_lettered = lettering::letter_edges(&mut figure.drawing, style, &texts);
            if (is_clear && is_lettered) || graph.edge_count() > MOST_EDGES_GIVEN_ROOM || !placement.enlarge()
            {
                break (is_lettered, figure.drawing.links.iter().any(|link| link.text.is_some()));
            }
        };

        if let Some((scene, brush)) = ground.zip(brush) {
            figure.drawing.under = brush.fixtures(scene);
            figure.drawing.under.extend(brush.captions(scene));
        }
        figure.paint(placement.line_width);
        figure.explain_texts(
            has_texts,
            is_lettered,
            placement.is_labelled || style.is_thumbnail && style.highlight.notes.is_empty(),
        );
        if let Some((cards, brush)) = cards {
            figure.lay_cards(cards);
            figure.legend.extend(brush.legend(style.boards.as_deref().unwrap_or_default()));
        }
        Ok(figure)
    }

    /// Adds the title and the legend.
    pub fn finish(mut self) -> Drawing {
        self.drawing.caption(
            self.drawing.bounds(),
            &self.style.title,
            &self.legend,
            self.style.theme.palette(),
        );
        self.drawing
    }

    /// Both figures, each above its own title, and under a common one.
    pub fn beside(mut self, mut other: Self, title: &str) -> Drawing {
        let palette = self.style.theme.palette();
        for figure in [&mut self, &mut other] {
            let bounds = figure.drawing.bounds();
            let below = Point::new(bounds.center().x.round(), bounds.y1.round() + 22.0);
            figure.drawing.over.push(Item::text(&figure.style.title, below, 13.0, palette.text));
        }
        self.drawing.append(other.drawing, 60.0);
        for entry in other.legend {
            if !self.legend.contains(&entry) {
                self.legend.push(entry);
            }
        }
        self.drawing.caption(self.drawing.bounds(), title, &self.legend, palette);
        self.drawing
    }

    /// Says what the words at vertices and on edges are, and whether any are missing.
    fn explain_texts(&mut self, has_texts: bool, is_lettered: bool, is_labelled: bool) {
        let is_labelled = is_labelled || self.graph.vertex_count() == 0;
        let mut say = |text: String| self.legend.push(Entry::new(Vec::new(), text));
        let meanings = &self.style.highlight.note_meanings;
        if is_labelled && !meanings.is_empty() {
            say(format!("at vertices: {}", meanings.join(", ")));
        }
        let highlight = &self.style.highlight;
        let is_filled = highlight.layers.iter().any(|layer| !layer.vertices().is_empty());
        if !is_labelled && !meanings.is_empty() && !is_filled {
            say(format!("there is no room for the {}", meanings.join(" or ")));
        } else if !is_labelled && self.ground.is_none() && self.graph.vertex_count() <= MOST_LABELS {
            say("there is no room for the names".into());
        }
        if has_texts && !highlight.edge_notes.is_empty() {
            say(format!("on edges: {}", highlight.edge_note_meanings.join(", ")));
        } else if has_texts && self.graph.has_costs() {
            let is_both = self.style.highlight.shows_labels && self.graph.has_labels();
            say(if is_both { "on edges: label (cost)" } else { "on edges: cost" }.into());
        }
        if !is_lettered {
            say("some edges have no room for their text".into());
        }
    }

    /// Puts each board on its vertex. The vertex gives up its fill to the card, which DOT draws below it.
    fn lay_cards(&mut self, cards: Vec<Card>) {
        for (node, card) in self.drawing.nodes.iter_mut().zip(cards) {
            let fill = node.look.paint.fill.take();
            self.drawing.under.extend(fill.map(|fill| Item::filled(node.outline(0.0), fill)));
            for mut item in card.items {
                item.shift(node.centre.to_vec2());
                self.drawing.under.push(item);
            }
            for (line, height) in card.lines {
                self.drawing.under.push(Item::text(&line, node.centre + (0.0, height), 12.0, node.look.text));
            }
        }
    }
}
