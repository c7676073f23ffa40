//! `alcuin compare`.

use std::io::Write;
use std::process::ExitCode;

use alcuin::DrawOptions;
use clap::Args;

use crate::effort::Effort;
use crate::failure::Failure;
use crate::picture::PictureFlags;
use crate::shape::{SourceFlags, load};

pub const HELP: &str = "\
Examples:
  alcuin compare old.graphml new.csv --simple
  alcuin compare hanoi:discs=2 classic:name=pascal,rows=4 -o both.svg";

#[derive(Args)]
pub struct Compare {
    /// A recipe, a file, or - for standard input
    first: String,
    /// Another
    second: String,
    #[command(flatten)]
    effort: Effort,
    /// Print one line of JSON, with the whole mapping
    #[arg(long, conflicts_with = "written_as")]
    json: bool,
    #[command(flatten)]
    picture: PictureFlags,
    #[command(flatten)]
    shape: SourceFlags,
}

impl Compare {
    pub fn run(self, out: &mut impl Write) -> Result<ExitCode, Failure> {
        if self.first == "-" && self.second == "-" {
            return Err(Failure::Usage("standard input can be only one of the two graphs".into()));
        }
        let drawing = self.picture.options(DrawOptions::new(), &[Some(&self.first), Some(&self.second)])?;
        let graph = |name: &str| load(&self.shape.source(Some(name), self.effort.time_limit));
        let comparison = alcuin::compare(&graph(&self.first)?, &graph(&self.second)?, self.effort.budget());
        self.picture.print_before(|| {
            if self.json { comparison.write_json(&mut *out) } else { write!(out, "{comparison}") }
        })?;
        self.picture.write(|| comparison.picture(&drawing), out)?;
        Ok(if comparison.isomorphic().is_some() { ExitCode::SUCCESS } else { 3.into() })
    }
}
