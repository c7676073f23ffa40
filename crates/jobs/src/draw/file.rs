//! The kinds of file that a picture can be.

use std::path::Path;

use alcuin_graph::Setting::{Animate, Fragment, Graphviz};
use alcuin_graph::words::unknown;
use alcuin_render::run_graphviz;
use alcuin_source::{Error, ErrorKind, extension};

use super::DrawOptions;
use super::motif::Motif;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Svg,
    Dot,
    Tikz,
    Png,
    Pdf,
    Gif,
    /// A page to explore the graph in.
    Page,
}

impl Format {
    pub(super) fn of_path(path: &Path) -> Result<Self, Error> {
        Self::by_extension(&extension(path)).ok_or_else(|| {
            let choices = ".svg, .png, .pdf, .tex, .dot, .gif or .html";
            Error::invalid(format!("{}: the name of a picture must end in {choices}", path.display()))
        })
    }

    pub(super) fn named(name: &str) -> Result<Self, Error> {
        let choices = ["svg", "png", "pdf", "tex", "dot", "gif", "html"];
        let format = Self::by_extension(&name.trim_start_matches('.').to_lowercase());
        format.ok_or_else(|| Error::invalid(unknown("picture format", name, &choices)))
    }

    fn by_extension(extension: &str) -> Option<Self> {
        Some(match extension {
            "svg" => Self::Svg,
            "dot" | "gv" => Self::Dot,
            "tex" | "tikz" => Self::Tikz,
            "png" => Self::Png,
            "pdf" => Self::Pdf,
            "gif" => Self::Gif,
            "html" | "htm" => Self::Page,
            _ => return None,
        })
    }

    pub(super) fn bytes(self, motif: &dyn Motif, options: &DrawOptions) -> Result<Vec<u8>, Error> {
        self.require_fit(options).map_err(Error::invalid)?;
        let too_large = |error| Error::new(ErrorKind::TooLarge, error);
        let text = match self {
            Self::Svg if options.animate => motif.film(options)?.svg(),
            Self::Svg if options.graphviz => {
                return run_graphviz(motif.still(options)?.dot())
                    .map_err(|error| Error::new(ErrorKind::Io, error));
            }
            Self::Svg => motif.still(options)?.svg(),
            Self::Dot => motif.still(options)?.dot(),
            Self::Tikz if options.fragment => motif.still(options)?.tikz().map_err(too_large)?,
            Self::Tikz => motif.still(options)?.latex().map_err(too_large)?,
            Self::Page => motif.page(options)?,
            Self::Png | Self::Pdf | Self::Gif => return self.pressed(motif, options),
        };
        Ok(text.into_bytes())
    }

    pub(super) fn require_fit(self, options: &DrawOptions) -> Result<(), String> {
        if options.graphviz && (self != Self::Svg || options.animate) {
            return Err(format!("{Graphviz} makes SVG, so it cannot apply to another kind of file"));
        }
        if options.fragment && self != Self::Tikz {
            return Err(format!("{Fragment} applies only to a .tex file"));
        }
        if options.animate && ![Self::Svg, Self::Gif].contains(&self) {
            return Err(format!("{Animate} applies only to a .svg or .gif file"));
        }
        Ok(())
    }

    #[cfg(feature = "png")]
    fn pressed(self, motif: &dyn Motif, options: &DrawOptions) -> Result<Vec<u8>, Error> {
        let bytes = if self == Self::Gif {
            let film = motif.film(options)?;
            let timetable = film.timetable();
            let frame = |index: usize| {
                alcuin_graph::interrupt::check();
                let (time, seconds) = timetable[index];
                alcuin_press::Frame { svg: film.frame_svg(time), seconds }
            };
            alcuin_press::gif(&film.backdrop_svg(), timetable.len(), &frame)
        } else {
            let drawing = motif.still(options)?;
            match self {
                Self::Pdf => alcuin_press::pdf(&drawing.svg(), &drawing.title),
                _ => alcuin_press::png(&drawing.svg()),
            }
        };
        bytes.map_err(|reason| Error::new(ErrorKind::Io, format!("cannot make the picture: {reason}")))
    }

    #[cfg(not(feature = "png"))]
    fn pressed(self, _: &dyn Motif, _: &DrawOptions) -> Result<Vec<u8>, Error> {
        Err(Error::invalid("this build cannot write PNG, PDF or GIF; enable the feature `png`"))
    }
}
