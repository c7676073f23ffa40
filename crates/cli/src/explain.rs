//! `alcuin explain`.

use std::io::Write;
use std::process::ExitCode;

use alcuin::{DrawOptions, ExplainOptions};
use clap::Args;

use crate::effort::Effort;
use crate::failure::Failure;
use crate::picture::PictureFlags;
use crate::shape::SourceFlags;
use crate::values;
use crate::warnings::warn;

pub const HELP: &str = "\
Examples:
  alcuin explain rush:board=ooBCCoooBooDAAEooDooEFFDGGoooooooHHo -o why.svg
  alcuin explain --rules 'python3 rules.py' level.txt --replace 'K=.'";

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
        let drawing = self.picture.options(DrawOptions::new(), &[self.source.as_deref()])?;
        let mut options = ExplainOptions::new().budget(self.effort.budget());
        for &(symbol, replacement) in &self.replace {
            options = options.replace(symbol, replacement);
        }
        let source = self.shape.source(self.source.as_deref(), self.effort.time_limit);
        let explanation = alcuin::explain(&source, &options)?;
        warn(explanation.warnings());
        self.picture.print_before(|| {
            if self.json { explanation.write_json(&mut *out) } else { write!(out, "{explanation}") }
        })?;
        self.picture.write(|| explanation.picture(&drawing), out)?;
        Ok(if explanation.is_decided() { ExitCode::SUCCESS } else { 3.into() })
    }
}
