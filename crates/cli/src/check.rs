//! `alcuin check`.

use std::io::{Write, stderr};
use std::path::PathBuf;
use std::process::ExitCode;

use alcuin::CheckOptions;
use clap::Args;

use crate::effort::Effort;
use crate::failure::Failure;
use crate::files::{is_standard_stream, require_other_file};
use crate::rules::Rules;
use crate::values;
use crate::warnings::warn;

pub const HELP: &str = "\
A puzzle file states what must hold, by the keys of `alcuin analyze`.
A file with `levels` does so for a pack:

  levels = [\"*.txt\"]
  [expect]
  play.lost = 0
  paths.length = { min = 10, max = 40 }
  [expect.level.\"tutorial.txt\"]
  solution = \"right, take key, up\"
  without_move.\"take key\".paths.reachable = false

Examples:
  alcuin check levels --junit levels.xml
  alcuin check pack.xsb --expect 'paths.reachable = true' --csv pack.csv
  alcuin check pack.xsb --rank
  alcuin check --rules 'python3 rules.py' pack.toml --snapshots snapshots --update";

#[derive(Args)]
pub struct Check {
    /// Puzzle files, packs, level files, folders of them, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Expect this of every level that does not say otherwise; can be repeated
    #[arg(long, value_name = "KEY = VALUE")]
    expect: Vec<String>,
    /// Forbid the moves of this name in every level, where * stands for any text; can be repeated
    #[arg(long, value_name = "PATTERN", allow_hyphen_values = true)]
    without_move: Vec<String>,
    /// Compare each level with its snapshot in this folder
    #[arg(long, value_name = "DIR")]
    snapshots: Option<PathBuf>,
    /// Write the snapshots, in place of comparing with them
    #[arg(long, requires = "snapshots")]
    update: bool,
    /// Put these sections or keys into the snapshots [default: what each has, or size, solutions and traps]
    #[arg(long, value_name = "a,b.c", requires = "update")]
    only: Vec<String>,
    /// Also write the outcome as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Also write a table of states, best length, solutions, lost states and chance of winning at random; - is standard output, in place of any text
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Also rank the levels by difficulty: the mean number of moves that a model of a player takes
    #[arg(long)]
    rank: bool,
    #[command(flatten)]
    effort: Effort,
    /// Allow each level this much memory [default: half the machine's, up to 8G]
    #[arg(long, value_name = "SIZE", value_parser = values::bytes)]
    memory: Option<u64>,
    /// Print one line of JSON for each level
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    program: Rules,
}

impl Check {
    fn options(&self) -> CheckOptions {
        let mut options = CheckOptions::new()
            .update(self.update)
            .table(self.csv.is_some())
            .rank(self.rank)
            .budget(self.effort.budget());
        for line in &self.expect {
            options = options.expect(line);
        }
        for pattern in &self.without_move {
            options = options.without_move(pattern);
        }
        if let Some(snapshots) = &self.snapshots {
            options = options.snapshots(snapshots);
        }
        if !self.only.is_empty() {
            options = options.only(self.only.join(","));
        }
        if let Some(memory) = self.memory {
            options = options.memory(memory);
        }
        if let Some(program) = self.program.program(self.effort.time_limit) {
            options = options.rules(program);
        }
        options
    }

    pub fn run(self, out: &mut impl Write) -> Result<ExitCode, Failure> {
        let prints_table = self.csv.as_deref().is_some_and(is_standard_stream);
        if prints_table && self.json {
            return Err(Failure::Usage("--csv - and --json would both go to standard output".into()));
        }
        if self.junit.as_deref().is_some_and(is_standard_stream) {
            return Err(Failure::Usage("--junit needs the name of a file".into()));
        }
        let checks = alcuin::check(&self.paths, &self.options())?;
        // A fault must show in the exit code and the files even if nobody reads the output.
        let written = if prints_table {
            checks.write_csv_to(&mut *out)
        } else if self.json {
            checks.write_json(&mut *out)
        } else {
            write!(out, "{checks}")
        };
        let written = written.and_then(|()| out.flush());
        for level in checks.levels() {
            warn(&level.warnings);
        }
        let errors: Vec<_> = checks.levels().iter().filter_map(|level| level.error.as_ref()).collect();
        for error in &errors {
            _ = writeln!(stderr(), "error: {error}");
        }
        for output in self.junit.iter().chain(&self.csv) {
            for level in checks.levels() {
                require_other_file(level.file.to_str(), output)?;
            }
        }
        if let Some(path) = &self.junit {
            checks.write_junit(path)?;
        }
        if let Some(path) = self.csv.as_ref().filter(|_| !prints_table) {
            checks.write_csv(path)?;
        }
        match (errors.is_empty(), checks.holds()) {
            (false, _) => Ok(2.into()),
            (_, false) => Ok(ExitCode::FAILURE),
            _ => Ok(written.map(|()| ExitCode::SUCCESS)?),
        }
    }
}
