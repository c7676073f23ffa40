//! The flags of every command that can draw.

use std::io::{self, Write};
use std::path::PathBuf;

use alcuin::{DrawOptions, Picture};
use clap::Args;

use crate::failure::{Failure, ignoring_closed_pipe};
use crate::files::{is_standard_stream, require_other_file};
use crate::warnings::warn;

#[derive(Args)]
#[command(next_help_heading = "Picture")]
pub struct PictureFlags {
    /// The picture to write: .svg, .png, .pdf, .tex or .dot; or - for standard output, in place of any text
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The format of the picture on standard output, named by its extension
    #[arg(long = "as", value_name = "FORMAT", requires = "output")]
    written_as: Option<String>,
    /// The title, in place of the usual one; '' for none
    #[arg(long, value_name = "TEXT", requires = "output", allow_hyphen_values = true)]
    title: Option<String>,
    /// Use the colours light, dark or print [default: light]
    #[arg(long, value_name = "NAME", requires = "output")]
    theme: Option<String>,
    /// Write TikZ without a document round it, to \input
    #[arg(long, requires = "output")]
    fragment: bool,
}

impl PictureFlags {
    /// `options` with these flags, once it is clear that the picture has somewhere to go, and would overwrite none of `inputs`.
    pub fn options(&self, options: DrawOptions, inputs: &[Option<&str>]) -> Result<DrawOptions, Failure> {
        let usage = |message: &str| Err(Failure::Usage(message.into()));
        match (&self.output, &self.written_as) {
            (_, None) if self.takes_output() => {
                return usage("standard output has no extension, so name the format with --as");
            }
            (Some(_), Some(_)) if !self.takes_output() => {
                return usage("--as is for -o -; a file's extension names its format");
            }
            (Some(output), _) => inputs.iter().try_for_each(|input| require_other_file(*input, output))?,
            (None, _) => {}
        }
        let mut options = options.fragment(self.fragment);
        if let Some(title) = &self.title {
            options = options.title(title);
        }
        if let Some(theme) = &self.theme {
            options = options.theme(theme);
        }
        if let Some(output) = &self.output {
            alcuin::__private::require_drawable(output, self.written_as.as_deref(), &options)?;
        }
        Ok(options)
    }

    /// Whether the picture goes to standard output, which then has nothing else.
    pub fn takes_output(&self) -> bool {
        self.output.as_deref().is_some_and(is_standard_stream)
    }

    /// Prints the answer that comes before the picture, unless the picture takes its place.
    pub fn print_before(&self, print: impl FnOnce() -> io::Result<()>) -> Result<(), Failure> {
        if self.takes_output() { Ok(()) } else { ignoring_closed_pipe(print()) }
    }

    /// Writes the picture, if one was asked for.
    pub fn write(&self, picture: impl FnOnce() -> Picture, out: &mut impl Write) -> Result<(), Failure> {
        match (&self.output, &self.written_as) {
            (Some(_), Some(format)) => out.write_all(&picture().to_bytes(format)?)?,
            (Some(path), None) => picture().save(path)?,
            (None, _) => {}
        }
        Ok(())
    }

    /// Warns that there is nothing to draw, if a picture was asked for.
    pub fn warn_of_no(&self, thing: &str) {
        if let Some(output) = &self.output {
            let output =
                if self.takes_output() { "the picture".into() } else { output.display().to_string() };
            warn(&[format!("there is no {thing} to draw, so {output} is not written")]);
        }
    }
}
