//! Pictures and exports. A file is written whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use alcuin_analysis::breadth_first::BreadthFirst;
use alcuin_formats::Format;
use alcuin_graph::{Backdrop, NONE};
use alcuin_render::{Picture, run_graphviz};
use itertools::Itertools;

use crate::{Error, ErrorKind, Graph};

/// How to draw.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct DrawOptions {
    within: Option<u32>,
    graphviz: bool,
}

impl DrawOptions {
    /// The whole graph, without Graphviz.
    pub fn new() -> Self {
        Self::default()
    }

    /// Only the states that are at most so many moves from the start.
    pub fn within(self, moves: u32) -> Self {
        Self { within: Some(moves), ..self }
    }

    /// Whether an installed Graphviz is to make the SVG from the DOT.
    pub fn graphviz(self, graphviz: bool) -> Self {
        Self { graphviz, ..self }
    }
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Draws a graph as SVG or DOT, by the extension of the path.
pub fn draw(graph: &Graph, path: impl AsRef<Path>, options: &DrawOptions) -> Result<(), Error> {
    let near = options.within.map(|moves| neighbourhood(&graph.0.graph, moves)).transpose()?;
    let part = options
        .within
        .map(|moves| format!(", within {} of the start", alcuin_graph::words::counted(moves, "move")));
    write_picture(graph, path.as_ref(), options.graphviz, |title| {
        Picture::new(near.as_ref().unwrap_or(&graph.0.graph), &(title + &part.unwrap_or_default()))
    })
}

/// Draws the steps of a tour that begins at `first`.
pub(crate) fn draw_steps(graph: &Graph, path: &Path, steps: &[[u32; 2]], first: u32) -> Result<(), Error> {
    let (whole, mut next) = (&graph.0.graph, vec![NONE; graph.vertex_count()]);
    steps.iter().for_each(|&[tail, head]| next[tail as usize] = head);
    // On a board, or among many edges, the tour is clearer alone.
    let is_alone = whole.backdrop() != Backdrop::Plain || whole.edge_count() > 4 * whole.vertex_count();
    let mut marked = if is_alone { whole.along(&next) } else { whole.clone() };
    marked.set_start(first);
    marked.set_goals(steps.last().map(|step| step[1]).into_iter().filter(|&last| last != first).collect());
    write_picture(graph, path, false, |title| Ok(Picture::new(&marked, &title)?.along(steps)))
}

fn write_picture<'a>(
    graph: &Graph,
    path: &Path,
    graphviz: bool,
    make: impl FnOnce(String) -> Result<Picture<'a>, alcuin_render::TooLarge>,
) -> Result<(), Error> {
    let is_svg = match extension(path).as_str() {
        "svg" => true,
        "dot" | "gv" if graphviz => {
            return Err(Error::invalid("--graphviz makes SVG, so it cannot apply to a DOT file"));
        }
        "dot" | "gv" => false,
        _ => {
            return Err(Error::invalid(format!(
                "{}: the name of a picture must end in .svg or .dot",
                path.display()
            )));
        }
    };
    let picture = make(if graph.0.title.is_empty() { graph.label() } else { graph.0.title.clone() });
    let picture = picture.map_err(|error| Error::new(ErrorKind::TooLarge, error).about(&graph.label()))?;
    let bytes = match (is_svg, graphviz) {
        (true, true) => run_graphviz(picture.dot()).map_err(|error| Error::new(ErrorKind::Io, error))?,
        (true, false) => picture.svg().into_bytes(),
        (false, _) => picture.dot().into_bytes(),
    };
    write_whole(path, |out| out.write_all(&bytes))
}

fn neighbourhood(graph: &alcuin_graph::Graph, moves: u32) -> Result<alcuin_graph::Graph, Error> {
    let start = graph.start().ok_or_else(|| Error::invalid("--within needs a start; give --from"))?;
    let depths = BreadthFirst::from(graph.arcs(), &[start]).depths();
    Ok(graph.among(
        graph.vertices().filter(|&vertex| depths[vertex as usize] <= moves.min(u32::MAX - 1)).collect(),
    ))
}

/// Writes a graph to a file, in the format of this name or else by the extension of the path.
/// Returns a warning for what the format cannot hold.
pub fn export(graph: &Graph, path: impl AsRef<Path>, format: Option<&str>) -> Result<Vec<String>, Error> {
    let path = path.as_ref();
    let by_extension =
        || Format::named(&extension(path)).map_err(|message| format!("{}: {message}", path.display()));
    let format = format.map_or_else(by_extension, Format::named).map_err(Error::invalid)?;
    let warnings = losses(graph, format)?;
    write_whole(path, |out| alcuin_formats::write(&graph.0.graph, format, out)).map(|()| warnings)
}

/// Like [`export`], to any writer. The outer error is about the graph or the format, the inner about writing.
pub fn export_to(graph: &Graph, mut out: impl Write, format: &str) -> Result<io::Result<Vec<String>>, Error> {
    let format = Format::named(format).map_err(Error::invalid)?;
    let warnings = losses(graph, format)?;
    Ok(alcuin_formats::write(&graph.0.graph, format, &mut out).map(|()| warnings))
}

fn losses(graph: &Graph, format: Format) -> Result<Vec<String>, Error> {
    let lost = alcuin_formats::losses(&graph.0.graph, format)
        .map_err(|reason| Error::invalid(reason).about(&graph.label()))?;
    Ok((!lost.is_empty())
        .then(|| format!("{format} cannot hold: {}", lost.iter().join("; ")))
        .into_iter()
        .collect())
}

/// Writes beside the file and then takes its place, so that a failure leaves what was there.
fn write_whole(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
    let fill = |file: &File| {
        let mut out = BufWriter::with_capacity(1 << 16, file);
        write(&mut out).and_then(|()| out.flush())
    };
    let attempt = || -> io::Result<()> {
        // A link is followed rather than replaced, and a device or pipe cannot be replaced at all.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let existing = fs::metadata(&target).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return fill(&File::options().write(true).open(&target)?);
        }
        if existing.is_some() {
            File::options().write(true).open(&target)?;
        }
        let folder =
            target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let draft =
            tempfile::Builder::new().prefix(".alcuin-").make_in(folder, |path| File::create_new(path))?;
        existing
            .into_iter()
            .try_for_each(|existing| draft.as_file().set_permissions(existing.permissions()))?;
        fill(draft.as_file())?;
        draft.as_file().sync_all()?;
        draft.persist(&target).map(drop).map_err(|failure| failure.error)
    };
    attempt().map_err(|error| Error::io("write", path.display(), &error))
}
