//! `alcuin replay`.

use std::io::Write;
use std::process::ExitCode;

use alcuin::ReplayOptions;
use clap::Args;

use crate::effort::Effort;
use crate::failure::{Failure, ignoring_closed_pipe};
use crate::shape::SourceFlags;
use crate::warnings::warn;

pub const HELP: &str = "\
Examples:
  alcuin replay hanoi:discs=2 --moves 'disc 1 to peg 2, disc 2 to peg 3, disc 1 to peg 3'
  alcuin replay level.xsb --moves \"$(cat solution.txt)\"

It exits with 1 unless the moves are legal and solve the puzzle.";

#[derive(Args)]
pub struct Replay {
    /// A recipe, a file, or - for standard input
    #[arg(required_unless_present = "rules")]
    source: Option<String>,
    /// The moves, parted by commas, or in the family's own notation
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    moves: String,
    #[command(flatten)]
    effort: Effort,
    /// Print one line of JSON, with the evidence
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    shape: SourceFlags,
}

impl Replay {
    pub fn run(self, out: &mut impl Write) -> Result<ExitCode, Failure> {
        let source = self.shape.source(self.source.as_deref(), self.effort.time_limit);
        let replay =
            alcuin::replay(&source, &self.moves, &ReplayOptions::new().budget(self.effort.budget()))?;
        warn(replay.warnings());
        let written = if self.json { replay.write_json(out) } else { write!(out, "{replay}") };
        ignoring_closed_pipe(written)?;
        Ok(if replay.is_solved() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}
