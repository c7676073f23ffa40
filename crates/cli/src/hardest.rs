//! `alcuin hardest`.

use std::io::Write;
use std::path::PathBuf;

use alcuin::HardestOptions;
use clap::Args;

use crate::failure::{Failure, ignoring_closed_pipe};
use crate::files::require_other_file;
use crate::rules::Patience;
use crate::shape::SourceFlags;
use crate::warnings::warn;

pub const HELP: &str = "\
Examples:
  alcuin hardest sliding:size=3x3
  alcuin hardest level.toml -o harder.toml";

#[derive(Args)]
pub struct Hardest {
    /// A recipe, a file, or - for standard input
    #[arg(required_unless_present = "rules")]
    source: Option<String>,
    /// Write the first as a puzzle file
    #[arg(short, long, value_name = "FILE.toml")]
    output: Option<PathBuf>,
    /// Show at most so many starts [default: 100]
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// Print one line of JSON, with the evidence
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    shape: SourceFlags,
    #[command(flatten)]
    patience: Patience,
}

impl Hardest {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        if let Some(output) = &self.output {
            require_other_file(self.source.as_deref(), output)?;
        }
        let options = self.limit.map_or_else(HardestOptions::new, |limit| HardestOptions::new().limit(limit));
        let hardest =
            alcuin::hardest(&self.shape.source(self.source.as_deref(), self.patience.time_limit), &options)?;
        warn(hardest.warnings());
        let written = if self.json { hardest.write_json(out) } else { write!(out, "{hardest}") };
        ignoring_closed_pipe(written)?;
        match &self.output {
            Some(output) if hardest.solution().is_some() => hardest.save(output)?,
            Some(output) => {
                warn(&[format!("there is no such start, so {} is not written", output.display())])
            }
            None => {}
        }
        Ok(())
    }
}
