//! `alcuin replay`, `explain` and `hardest`: a designer's questions.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use alcuin::{ExplainOptions, HardestOptions, ReplayOptions};
use clap::Args;

use crate::arguments::Effort;
use crate::commands::{require_other_file, warn};
use crate::failure::Failure;
use crate::picture::PictureFlags;
use crate::shape::SourceFlags;
use crate::values;

pub const REPLAY_HELP: &str = "\
Examples:
  alcuin replay hanoi:discs=2 --moves 'disc 1 to peg 2, disc 2 to peg 3, disc 1 to peg 3'
  alcuin replay level.xsb --moves \"$(cat solution.txt)\"

It exits with 1 unless the moves are legal and solve the puzzle.";

pub const EXPLAIN_HELP: &str = "\
Examples:
  alcuin explain rush:board=ooBCCoooBooDAAEooDooEFFDGGoooooooHHo -o why.svg
  alcuin explain --rules 'python3 rules.py' level.txt --replace 'K=.'";

pub const HARDEST_HELP: &str = "\
Examples:
  alcuin hardest sliding:size=3x3
  alcuin hardest level.toml -o harder.toml";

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
        if self.json { replay.write_json(out) } else { write!(out, "{replay}") }?;
        Ok(if replay.is_solved() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

#[derive(Args)]
pub struct Explain {
    /// A recipe, a file, or - for standard input
    #[arg(required_unless_present = "rules")]
    source: Option<String>,
    /// Make each K of the level's text an element, and take it away by writing . there; can be repeated
    #[arg(long, value_name = "K=.", value_parser = values::replacement, allow_hyphen_values = true)]
    replace: Vec<(char, char)>,
    #[command(flatten)]
    effort: Effort,
    /// Print one line of JSON, with the evidence
    #[arg(long, conflicts_with = "written_as")]
    json: bool,
    #[command(flatten)]
    picture: PictureFlags,
    #[command(flatten)]
    shape: SourceFlags,
}

impl Explain {
    pub fn run(self, out: &mut impl Write) -> Result<ExitCode, Failure> {
        let drawing = self.picture.options(&[self.source.as_deref()])?;
        let mut options = ExplainOptions::new().budget(self.effort.budget());
        for &(symbol, replacement) in &self.replace {
            options = options.replace(symbol, replacement);
        }
        let source = self.shape.source(self.source.as_deref(), self.effort.time_limit);
        let explanation = alcuin::explain(&source, &options)?;
        warn(explanation.warnings());
        if !self.picture.takes_output() {
            if self.json { explanation.write_json(&mut *out) } else { write!(out, "{explanation}") }?;
        }
        self.picture.write(|| explanation.picture(&drawing), out)?;
        Ok(if explanation.is_decided() { ExitCode::SUCCESS } else { 3.into() })
    }
}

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
}

impl Hardest {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        if let Some(output) = &self.output {
            require_other_file(self.source.as_deref(), output)?;
        }
        let options = self.limit.map_or_else(HardestOptions::new, |limit| HardestOptions::new().limit(limit));
        let hardest = alcuin::hardest(&self.shape.source(self.source.as_deref(), None), &options)?;
        warn(hardest.warnings());
        if self.json { hardest.write_json(out) } else { write!(out, "{hardest}") }?;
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
