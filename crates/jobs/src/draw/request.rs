//! What to draw, and how.

use alcuin_graph::Setting;
use alcuin_graph::words::unknown;
use alcuin_render::Theme;
use alcuin_source::{Description, Error};
use itertools::Itertools;

use crate::Graph;

/// How to draw.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct DrawOptions {
    pub(super) layout: Option<String>,
    pub(super) positions: Option<Vec<u8>>,
    pub(super) show: Vec<String>,
    pub(super) marks: Vec<String>,
    title: Option<String>,
    theme: Option<String>,
    pub(super) fragment: bool,
    pub(super) animate: bool,
    pub(super) over: Option<Graph>,
    pub(super) boards: bool,
    pub(super) within: Option<u32>,
    pub(super) shortest: bool,
    pub(super) graphviz: bool,
}

impl DrawOptions {
    /// The whole graph, in the layout that suits it.
    pub fn new() -> Self {
        Self::default()
    }

    /// The layout: `own`, `levels`, `columns`, `planar`, `circle` or `stress`; or the name of a Graphviz engine.
    pub fn layout(self, name: impl Into<String>) -> Self {
        Self { layout: Some(name.into().to_lowercase()), ..self }
    }

    /// Places the vertices by a table, such as a CSV file, with a name, x and y on each row. `y` grows upwards.
    pub fn positions(self, table: impl Into<Vec<u8>>) -> Self {
        Self { positions: Some(table.into()), ..self }
    }

    /// What to pick out, with commas between several: `solution`, `paths`, `distances`, `dijkstra`, `play`, `tree`,
    /// `depth-first`, `wall`, `filling`, `cuts`, `separator`, `colouring`, `kuratowski`, `tour`, `visits`, `twins`,
    /// `independent`, `dominating`, `labels`, `matching`, `clique`, `edge-colouring`, `spanning`, `flow`, `order`,
    /// `faces` or `canonical`.
    pub fn show(self, name: impl Into<String>) -> Self {
        let names = name.into().to_lowercase().replace("color", "colour");
        let names = names.split(',').map(str::trim).filter(|name| !name.is_empty());
        Self { show: names.unique().map(String::from).collect(), ..self }
    }

    /// Marks a vertex `A`, an edge `A--B` or a path `A--B--C`, beside those already marked.
    pub fn mark(mut self, names: impl Into<String>) -> Self {
        self.marks.push(names.into());
        self
    }

    /// The title, in place of the usual one. It may be empty.
    pub fn title(self, text: impl Into<String>) -> Self {
        Self { title: Some(text.into()), ..self }
    }

    /// The colours: `light`, `dark`, or `print` for greys and dashes.
    pub fn theme(self, name: impl Into<String>) -> Self {
        Self { theme: Some(name.into().to_lowercase()), ..self }
    }

    /// Whether TikZ is to be only the picture, with no document round it.
    pub fn fragment(self, fragment: bool) -> Self {
        Self { fragment, ..self }
    }

    /// Whether the SVG of a solution or a tour is to move. A GIF always does.
    pub fn animate(self, animate: bool) -> Self {
        Self { animate, ..self }
    }

    /// Draws the graph within a larger one with the same names, whose other moves are shown as forbidden.
    pub fn over(self, larger: Graph) -> Self {
        Self { over: Some(larger), ..self }
    }

    /// Whether a small graph's vertices are drawn as their boards.
    pub fn boards(self, boards: bool) -> Self {
        Self { boards, ..self }
    }

    /// Only the states that are at most so many moves from the start.
    pub fn within(self, moves: u32) -> Self {
        Self { within: Some(moves), ..self }
    }

    /// Whether to draw only the states on the best solutions.
    pub fn shortest(self, shortest: bool) -> Self {
        Self { shortest, ..self }
    }

    /// Whether an installed Graphviz is to make the SVG from the DOT.
    pub fn graphviz(self, graphviz: bool) -> Self {
        Self { graphviz, ..self }
    }

    pub(crate) fn chosen_theme(&self) -> Result<Theme, Error> {
        let Some(name) = &self.theme else { return Ok(Theme::default()) };
        let found = Theme::ALL.iter().find(|(known, _)| known == name).map(|&(_, theme)| theme);
        found.ok_or_else(|| Error::invalid(unknown("theme", name, &Theme::ALL.map(|(known, _)| known))))
    }

    /// The author's title, or else what it is, how much of it is drawn, and what is remarked on.
    pub(crate) fn chosen_title(&self, about: &Description, extent: &str, remark: &str) -> String {
        let subject = if about.title.is_empty() { &about.label } else { &about.title };
        let colon = if remark.is_empty() { "" } else { ": " };
        self.title.clone().unwrap_or_else(|| format!("{subject}{extent}{colon}{remark}"))
    }

    /// Takes the title out, for a job that sets it itself.
    pub(crate) fn take_title(&mut self) -> Option<String> {
        self.title.take()
    }

    /// Takes a highlight out, for a job that makes it itself. Says whether it was asked for.
    pub(crate) fn take_shown(&mut self, name: &str) -> bool {
        self.show.extract_if(.., |shown| shown == name).count() > 0
    }

    /// Refuses the options that choose another graph or a part of this one.
    pub(crate) fn require_whole_graph(&self, motif: &str) -> Result<(), Error> {
        let given = [
            (Setting::Over, self.over.is_some()),
            (Setting::Within, self.within.is_some()),
            (Setting::Shortest, self.shortest),
        ];
        require_none(&given, motif)
    }

    /// Refuses all the options that are about vertices and edges.
    pub(crate) fn require_no_graph(&self, motif: &str) -> Result<(), Error> {
        self.require_whole_graph(motif)?;
        let given = [
            (Setting::Layout, self.layout.is_some()),
            (Setting::Positions, self.positions.is_some()),
            (Setting::Show, !self.show.is_empty()),
            (Setting::Mark, !self.marks.is_empty()),
        ];
        require_none(&given, motif)
    }
}

fn require_none(settings: &[(Setting, bool)], motif: &str) -> Result<(), Error> {
    match settings.iter().find(|(_, is_given)| *is_given) {
        Some((setting, _)) => Err(Error::invalid(format!("{setting} cannot apply to a picture of {motif}"))),
        None => Ok(()),
    }
}
