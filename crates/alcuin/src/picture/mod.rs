//! Pictures, and the page to explore a puzzle in.

mod guide;
mod highlights;
mod layouts;

use std::path::Path;

use alcuin_analysis::breadth_first::BreadthFirst;
use alcuin_graph::words::counted;
use alcuin_graph::{Backdrop, NONE, Vertex};
use alcuin_render::{Highlight, Picture, Style, TooLarge, palette, run_graphviz};
use itertools::Itertools;

use crate::output::{extension, write_whole};
use crate::{Error, ErrorKind, Graph};

type Inner = alcuin_graph::Graph;

/// How to draw.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct DrawOptions {
    layout: Option<String>,
    show: Option<String>,
    over: Option<Graph>,
    boards: bool,
    within: Option<u32>,
    shortest: bool,
    graphviz: bool,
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

    /// What to pick out: `solution`, `paths`, `distances`, `tree`, `cuts`, `separator`, `colouring`, `kuratowski`,
    /// `tour`, `twins`, `play` or `labels`.
    pub fn show(self, name: impl Into<String>) -> Self {
        Self { show: Some(name.into().to_lowercase().replace("color", "colour")), ..self }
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

    /// The sorted vertices to draw, unless that is all, and what the title says of them.
    fn part(&self, graph: &Inner) -> Result<Option<(Vec<Vertex>, String)>, String> {
        match (self.within, self.shortest) {
            (None, false) => Ok(None),
            (Some(_), true) => Err("--shortest cannot apply with --within".into()),
            (Some(moves), _) => {
                let depths = BreadthFirst::from(
                    graph.arcs(),
                    &[graph.start().ok_or("--within needs a start; give --from")?],
                )
                .depths();
                let near = graph.vertices().filter(|&vertex| depths[vertex as usize] <= moves.min(NONE - 1));
                Ok(Some((near.collect(), format!(", within {} of the start", counted(moves, "move")))))
            }
            (None, true) => {
                let on_paths =
                    highlights::shortest_paths(graph)?.subgraph().vertices.into_iter().sorted().collect_vec();
                if on_paths.is_empty() {
                    Err("there is no solution to draw".into())
                } else {
                    Ok(Some((on_paths, ", best solutions only".into())))
                }
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Svg,
    Dot,
    Png,
    Html,
    ByGraphviz,
}

fn kind(path: &Path, graphviz: bool, may_explore: bool) -> Result<Kind, Error> {
    match (extension(path).as_str(), graphviz) {
        ("svg", true) => Ok(Kind::ByGraphviz),
        (_, true) => Err(Error::invalid("--graphviz makes SVG, so it cannot apply to another kind of file")),
        ("svg", _) => Ok(Kind::Svg),
        ("dot" | "gv", _) => Ok(Kind::Dot),
        ("png", _) => Ok(Kind::Png),
        ("html" | "htm", _) if may_explore => Ok(Kind::Html),
        _ => Err(Error::invalid(format!(
            "{}: the name of this picture must end in .svg, .png{} or .dot",
            path.display(),
            if may_explore { ", .html" } else { "" }
        ))),
    }
}

/// Draws a graph as SVG, PNG or DOT, or as a page to explore it in, by the extension of the path.
/// PNG needs the feature `png`.
pub fn draw(graph: &Graph, path: impl AsRef<Path>, options: &DrawOptions) -> Result<(), Error> {
    let (path, refuse) = (path.as_ref(), |reason: String| Error::invalid(reason).about(&graph.label()));
    let kind = kind(path, options.graphviz, true)?;
    let (whole, highlight) = match (&options.over, &options.show) {
        (Some(_), Some(_)) => return Err(refuse("--show cannot apply with --over".into())),
        (Some(_), _) if kind == Kind::Html => {
            return Err(refuse("--over cannot apply to a page, on which every move can be played".into()));
        }
        (Some(larger), None) => {
            (&larger.0.graph, highlights::forbidden(&graph.0.graph, &larger.0.graph).map_err(refuse)?)
        }
        (None, _) => (&graph.0.graph, Highlight::default()),
    };
    let part = options.part(whole).map_err(refuse)?;
    let among = part.as_ref().map(|(kept, _)| whole.among(kept.clone()));
    let drawn = among.as_ref().unwrap_or(whole);
    TooLarge::check(drawn).map_err(|error| Error::new(ErrorKind::TooLarge, error).about(&graph.label()))?;

    // A highlight is worked out on the whole graph, since a part may have no goal in it.
    let kept = part.as_ref().map(|part| &part.0[..]);
    let highlight = options
        .show
        .as_deref()
        .map_or(Ok(highlight), |name| highlights::named(whole, name))
        .map_err(refuse)?;
    let has_boards = || {
        boards(graph, drawn).ok_or_else(|| {
            refuse("--boards cannot apply, since its states have no board but their names".into())
        })
    };
    let style = Style {
        title: title(graph) + part.as_ref().map_or("", |part| &part.1),
        layout: layouts::named(drawn, options.layout.as_deref())
            .map_err(|error| error.about(&graph.label()))?,
        highlight: kept.into_iter().fold(highlight, Highlight::among),
        boards: options.boards.then(has_boards).transpose()?,
    };
    let shown = options.show.as_deref().map(|name| (name, &style.highlight));
    let guide = (kind == Kind::Html).then(|| guide::guide(graph, drawn, kept, shown)).transpose()?;
    write(drawn, &style, kind, guide, path)
}

fn title(graph: &Graph) -> String {
    if graph.0.title.is_empty() { graph.label() } else { graph.0.title.clone() }
}

/// The board of each vertex of a graph whose names are the puzzle's.
fn boards(graph: &Graph, drawn: &Inner) -> Option<Vec<String>> {
    let rules = graph.0.instance.as_ref()?.rules()?;
    drawn.vertices().map(|vertex| rules.board(&rules.parse_state(&drawn.name(vertex)).ok()?)).collect()
}

/// Draws the steps of a tour that begins at `first`.
pub(crate) fn draw_tour(
    graph: &Graph,
    path: &Path,
    steps: &[[Vertex; 2]],
    first: Vertex,
) -> Result<(), Error> {
    let (whole, mut next) = (&graph.0.graph, vec![NONE; graph.vertex_count()]);
    steps.iter().for_each(|&[tail, head]| next[tail as usize] = head);
    // On a board, or among many edges, the tour is clearer alone.
    let is_alone = whole.backdrop() != Backdrop::Plain || whole.edge_count() > 4 * whole.vertex_count();
    let mut marked = if is_alone { whole.along(&next) } else { whole.clone() };
    marked.set_start(first);
    marked.set_goals(steps.last().map(|step| step[1]).into_iter().filter(|&last| last != first).collect());
    let highlight = Highlight::default().line(palette::VERMILION, "tour", steps.iter().copied());
    write(
        &marked,
        &Style { title: title(graph), highlight, ..Style::default() },
        kind(path, false, false)?,
        None,
        path,
    )
}

/// Draws a solution as a chain of boards that winds down the page. There is a board before and after each move.
pub(crate) fn draw_chain(
    graph: &Graph,
    path: &Path,
    moves: &[String],
    boards: Vec<String>,
) -> Result<(), Error> {
    let mut builder = alcuin_graph::GraphBuilder::default();
    for (tail, name) in (0..).zip(moves) {
        let edge = builder.add_edge(tail, tail + 1);
        builder.set_label(edge, name);
    }
    let count = boards.len() as u32;
    let mut chain = builder.build(
        true,
        boards.len(),
        std::sync::Arc::new(alcuin_graph::Numbered { count, ..Default::default() }),
    );
    chain.set_start(0);
    chain.set_goals(vec![count - 1]);
    let longest = |texts: &[String]| {
        texts.iter().flat_map(|text| text.lines()).map(|line| line.chars().count()).max().unwrap_or(0) as f64
    };
    let [across, down] =
        [longest(&boards) + longest(moves) + 6.0, 1.8 * boards[0].lines().count() as f64 + 8.0];
    let columns = (1.7 * f64::from(count) * down / across).sqrt().ceil() as u32;
    let place = |step: u32| {
        let (row, column) = (step / columns, step % columns);
        [across * f64::from(if row % 2 == 0 { column } else { columns - 1 - column }), down * f64::from(row)]
    };
    let mut highlight = Highlight::saying(format!("a solution in {}", counted(moves.len(), "move")));
    highlight.shows_labels = true;
    let style = Style {
        title: title(graph),
        layout: alcuin_render::Layout::Given((0..count).map(place).collect()),
        highlight,
        boards: Some(boards),
    };
    write(&chain, &style, kind(path, false, false)?, None, path)
}

fn write(
    graph: &Inner,
    style: &Style,
    kind: Kind,
    guide: Option<alcuin_render::Guide>,
    path: &Path,
) -> Result<(), Error> {
    let picture = Picture::new(graph, style).map_err(|error| Error::new(ErrorKind::TooLarge, error))?;
    let bytes = match kind {
        Kind::Svg => picture.svg().into_bytes(),
        Kind::Dot => picture.dot().into_bytes(),
        Kind::Html => picture.html(&guide.unwrap_or_default()).into_bytes(),
        Kind::ByGraphviz => run_graphviz(picture.dot()).map_err(|error| Error::new(ErrorKind::Io, error))?,
        #[cfg(feature = "png")]
        Kind::Png => picture
            .png()
            .map_err(|reason| Error::new(ErrorKind::Io, format!("cannot make the PNG: {reason}")))?,
        #[cfg(not(feature = "png"))]
        Kind::Png => return Err(Error::invalid("this build cannot write PNG; enable the feature `png`")),
    };
    write_whole(path, |out| out.write_all(&bytes))
}
