//! Pictures, and the page to explore a puzzle in.

mod composition;
mod file;
mod guide;
pub(crate) mod highlights;
mod layouts;
mod marks;
mod motif;
mod part;
mod positions;
mod request;
pub(crate) mod scenes;
mod sheet;
mod state;

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use alcuin_graph::Setting::Over;
use alcuin_render::{Drawing, Highlight};
use alcuin_source::Error;

use self::file::Format;
use crate::Graph;
use crate::output::write_whole;

pub(crate) use self::composition::Composition;
pub(crate) use self::motif::Motif;
pub use self::request::DrawOptions;
pub use self::state::state_picture;

/// Draws a graph in the format that the path ends in. It is short for [`Graph::picture`] and [`Picture::save`].
pub fn draw(graph: &Graph, path: impl AsRef<Path>, options: &DrawOptions) -> Result<(), Error> {
    graph.picture(options).save(path)
}

/// Refuses, before any work is done, a file or `format` or options that no picture could be written with.
pub fn require_drawable(path: &Path, format: Option<&str>, options: &DrawOptions) -> Result<(), Error> {
    let format = format.map_or_else(|| Format::of_path(path), Format::named)?;
    options.chosen_theme()?;
    format.require_fit(options).map_err(Error::invalid)
}

/// A picture of a graph, a state, a solution, a tour or a comparison. It is drawn when it is saved.
///
/// The formats are `svg`, `dot` and `tex`; with the feature `png`, also `png` and `pdf`. A solution or a tour can be
/// a `gif`, with that feature, and a graph can be `html`, a page to explore it in.
///
/// ```
/// use alcuin::{DrawOptions, Source};
///
/// let options = DrawOptions::new().show("solution,labels").mark("B1").title("The way out");
/// let svg = Source::new("ko").graph()?.picture(&options).to_bytes("svg")?;
/// assert!(String::from_utf8_lossy(&svg).contains("The way out"));
/// # Ok::<(), alcuin::Error>(())
/// ```
#[derive(Clone)]
pub struct Picture {
    motif: Arc<dyn Motif>,
    options: DrawOptions,
    warnings: Vec<String>,
}

impl Picture {
    pub(crate) fn of(motif: impl Motif + 'static, options: &DrawOptions) -> Self {
        Self { motif: Arc::new(motif), options: options.clone(), warnings: Vec::new() }
    }

    /// For a picture of graphs, whatever was skipped or had to be guessed when their file was read.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Writes it in the format that the path ends in. If that fails, a file that was there is left as it was.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        let bytes = Format::of_path(path)?.bytes(&*self.motif, &self.options)?;
        write_whole(path, |out| out.write_all(&bytes))
    }

    /// What a file with this extension would hold.
    pub fn to_bytes(&self, format: &str) -> Result<Vec<u8>, Error> {
        Format::named(format)?.bytes(&*self.motif, &self.options)
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Picture").field("options", &self.options).finish_non_exhaustive()
    }
}

impl Graph {
    /// A picture of it.
    pub fn picture(&self, options: &DrawOptions) -> Picture {
        Picture { warnings: self.warnings().into(), ..Picture::of(self.clone(), options) }
    }
}

impl Motif for Graph {
    fn still(&self, options: &DrawOptions) -> Result<Drawing, Error> {
        Ok(Composition::new(self, options, Highlight::default())?.figure()?.finish())
    }

    fn page(&self, options: &DrawOptions) -> Result<String, Error> {
        if options.over.is_some() {
            return Err(
                self.refusal(format!("{Over} cannot apply to a page, on which every move can be played"))
            );
        }
        let composition = Composition::new(self, options, Highlight::default())?;
        let guide = guide::guide(self, &composition, options)?;
        Ok(composition.figure()?.html(&guide))
    }
}
