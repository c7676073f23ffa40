//! Turns the SVG of `alcuin-render` into the formats that need a font. It brings its own, so a picture is the same on
//! every machine.
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

mod animation;
mod error;
mod font;
mod parsing;
mod pdf;
mod raster;

pub use animation::{Frame, gif};
pub use error::PressError;
pub use pdf::pdf;
pub use raster::png;
