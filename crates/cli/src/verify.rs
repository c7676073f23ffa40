//! `alcuin verify`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use alcuin::__private::read_bytes;
use alcuin::{ErrorKind, Finding, Standing, Verdict, VerifyOptions};
use clap::Args;

use crate::effort::Effort;
use crate::failure::Failure;
use crate::rules::Rules;
use crate::values;

pub const HELP: &str = "\
Each answer is confirmed by a witness, recomputed, a fault, or unchecked. The budget is for recomputing.

Example:
  alcuin analyze rooms.csv --json > report.json
  alcuin verify report.json --strict";

#[derive(Args)]
pub struct Verify {
    /// A file that another command wrote with --json, or - for standard input
    report: PathBuf,
    /// Check against this recipe or file, in place of the one that the report records
    #[arg(long)]
    source: Option<String>,
    /// Exit with 3 if any answer is left unchecked
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    effort: Effort,
    /// Allow each report this much memory [default: half the machine's, up to 8G]
    #[arg(long, value_name = "SIZE", value_parser = values::bytes)]
    memory: Option<u64>,
    /// Print one line of JSON for each report
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    program: Rules,
}

impl Verify {
    pub fn run(self, out: &mut impl Write) -> Result<ExitCode, Failure> {
        let verdicts = self.verdicts()?;
        // A fault must show in the exit code even if nobody reads the output.
        let written = verdicts.iter().try_for_each(|verdict| {
            if self.json { verdict.write_json(&mut *out) } else { write!(out, "{verdict}") }
        });
        let is_unchecked = |finding: &Finding| finding.standing == Standing::Unchecked;
        if !verdicts.iter().all(Verdict::holds) {
            Ok(ExitCode::FAILURE)
        } else if self.strict && verdicts.iter().flat_map(Verdict::findings).any(is_unchecked) {
            Ok(3.into())
        } else {
            Ok(written.map(|()| ExitCode::SUCCESS)?)
        }
    }

    fn verdicts(&self) -> Result<Vec<Verdict>, Failure> {
        let has_stand_in = self.source.is_some() || self.program.program(self.effort.time_limit).is_some();
        let stand_in =
            has_stand_in.then(|| self.program.source(self.source.as_deref(), self.effort.time_limit));
        let mut options = VerifyOptions::new().budget(self.effort.budget());
        if let Some(memory) = self.memory {
            options = options.memory(memory);
        }
        let path = self.report.display();
        alcuin::verify_with(read_bytes(&self.report, self.memory)?, stand_in.as_ref(), &options).map_err(
            |error| match error.kind() {
                ErrorKind::TooLarge => error.into(),
                ErrorKind::Io => {
                    Failure::Usage(format!("{path}: {error}; --source says where the source is now"))
                }
                _ => Failure::Usage(format!("{path}: {error}")),
            },
        )
    }
}
