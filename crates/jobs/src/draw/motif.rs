//! What a picture can be of.

use alcuin_render::{Drawing, Film};
use alcuin_source::Error;

use super::request::DrawOptions;

/// What a picture can be of.
pub(crate) trait Motif: Send + Sync {
    fn still(&self, options: &DrawOptions) -> Result<Drawing, Error>;

    fn film(&self, _: &DrawOptions) -> Result<Film, Error> {
        Err(Error::invalid("only a solution or a tour can be animated"))
    }

    fn page(&self, _: &DrawOptions) -> Result<String, Error> {
        Err(Error::invalid(
            "only a whole graph can be a page; this picture can be .svg, .png, .pdf, .tex or .dot",
        ))
    }
}
