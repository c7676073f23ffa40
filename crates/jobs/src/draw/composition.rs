//! Turns the options for a graph into what the renderer takes.

use std::sync::Arc;

use alcuin_graph::Setting::{Over, Positions, Show};
use alcuin_graph::{Setting, Vertex};
use alcuin_render::{Figure, Highlight, Ink, Layout, Style, TooLarge};
use alcuin_source::{Error, ErrorKind};

use super::part::Part;
use super::{DrawOptions, highlights, layouts, marks, positions, scenes};
use crate::Graph;

/// A graph, or a part of it, and how it is to look.
pub(crate) struct Composition {
    pub(crate) drawn: Arc<alcuin_graph::Graph>,
    /// If it is a part, its vertices in the whole, sorted.
    pub(crate) kept: Option<Vec<Vertex>>,
    pub(crate) style: Style,
    /// The title without its remark on the highlight, for a page on which that can change.
    pub(crate) heading: String,
}

impl Composition {
    /// `own` is what the job itself picks out, before all that the options ask for.
    pub(crate) fn new(graph: &Graph, options: &DrawOptions, own: Highlight) -> Result<Self, Error> {
        let refusal = |reason: String| graph.refusal(reason);
        let in_source = |error: Error| error.about(&graph.about().label);
        let theme = options.chosen_theme()?;
        let larger = &options.over.as_ref().unwrap_or(graph).0;
        let whole = &larger.graph;
        let mut part = Part::of(graph.inner(), options).map_err(refusal)?;
        if let Some(part) = part.as_mut().filter(|_| options.over.is_some()) {
            part.renumber(graph.inner(), whole);
        }
        let drawn = part.as_ref().map_or(whole.clone(), |part| Arc::new(whole.among(part.vertices.clone())));
        TooLarge::check(&drawn).map_err(|error| in_source(Error::new(ErrorKind::TooLarge, error)))?;

        // A highlight is worked out on the whole graph, since a part may have no goal in it.
        let mut highlight = own.and(asked_for(graph, options).map_err(refusal)?);
        if let Some(part) = &part {
            // Other edges among the states of the best solutions must not pass for parts of them.
            let has_others = options.shortest && part.best_edges.len() < drawn.edge_count();
            if has_others && !options.show.iter().any(|name| name == "paths") {
                highlight =
                    highlight.line(Ink::Line(3), "on a best solution", part.best_edges.iter().copied());
            }
            highlight = highlight.among(&part.vertices);
        }
        let highlight = highlight.and(marks::highlight(whole, &drawn, &options.marks).map_err(refusal)?);
        if highlight.is_ambiguous() {
            return Err(refusal(format!(
                "there are not enough colours to tell all these apart; give {Show} fewer"
            )));
        }

        let layout = match (&options.positions, options.layout.as_deref()) {
            (Some(_), Some(_)) => {
                return Err(refusal(format!("{Positions} cannot apply with {}", Setting::Layout)));
            }
            (table, name) if highlight.shows_faces => {
                if table.is_some() || part.is_some() || name.is_some_and(|name| name != "planar") {
                    let needs = "needs the whole graph in the layout `planar`";
                    return Err(refusal(format!("{} {needs}", Show.with("faces"))));
                }
                layouts::named(&drawn, Some("planar")).map_err(in_source)?
            }
            (Some(table), None) => Layout::Given(positions::read(table, whole, &drawn)?),
            (None, name) => layouts::named(&drawn, name).map_err(in_source)?,
        };
        let boards =
            options.boards.then(|| scenes::boards(&graph.0, &drawn)).transpose().map_err(in_source)?;
        let mut ground = scenes::ground(larger).filter(|_| matches!(layout, Layout::Auto));
        if let Some(ground) = ground.as_mut().filter(|_| part.is_some()) {
            ground.crop_to(drawn.vertices().filter_map(|vertex| drawn.position(vertex)));
        }
        let extent = part.as_ref().map_or(String::new(), |part| format!(", {}", part.caption));
        let title = options.chosen_title(graph.about(), &extent, &highlight.remark);
        let heading = options.chosen_title(graph.about(), &extent, "");
        let style = Style { title, theme, layout, highlight, boards, ground, is_thumbnail: false };
        Ok(Self { drawn, kept: part.map(|part| part.vertices), style, heading })
    }

    pub(crate) fn figure(&self) -> Result<Figure<'_>, Error> {
        Figure::new(&self.drawn, &self.style).map_err(|error| Error::new(ErrorKind::TooLarge, error))
    }
}

fn asked_for(graph: &Graph, options: &DrawOptions) -> Result<Highlight, String> {
    match &options.over {
        Some(_) if !options.show.is_empty() => Err(format!("{Show} cannot apply with {Over}")),
        Some(larger) => highlights::forbidden(graph.inner(), larger.inner()),
        None => highlights::named(&graph.0, &options.show),
    }
}
