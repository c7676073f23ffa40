//! `alcuin analyze`.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use alcuin::{ErrorKind, Options, Source};
use clap::Args;

use crate::effort::Effort;
use crate::failure::Failure;
use crate::files::{is_standard_stream, require_other_file};
use crate::paragraph::paragraph;
use crate::selection::CONDITION;
use crate::shape::SourceFlags;
use crate::warnings::warn;

pub fn help() -> String {
    let lines = alcuin::sections().map(|(name, keys)| paragraph(&format!("  {name}: "), &keys.join(", ")));
    let sections: String = lines.collect();
    format!(
        "Sections and keys for --only, --where and --count-by:\n{sections}\nExamples:\n  \
         alcuin analyze rooms.csv --from Hall --to Cellar\n  \
         alcuin analyze graphs.g6 --only planarity,cuts.bridges --json\n  \
         geng -c 8 | alcuin analyze - --where 'planarity.planar = true' --count-by hamilton.cycle"
    )
}

#[derive(Args)]
pub struct Analyze {
    /// Recipes, files, or - for standard input
    #[arg(required_unless_present = "rules", value_name = "SOURCE")]
    sources: Vec<String>,
    /// Answer only these sections or keys, with a generous budget
    #[arg(long, value_name = "a,b.c")]
    only: Vec<String>,
    /// Add the costly counts
    #[arg(long)]
    count: bool,
    /// Keep even very large witnesses in the JSON
    #[arg(long, requires = "json")]
    witnesses: bool,
    /// Show at most so many items of a listing in the JSON
    #[arg(long, value_name = "N", default_value_t = 100)]
    limit: usize,
    /// Also simulate so many random walks
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..1 << 53))]
    trials: Option<u64>,
    /// The seed of the simulation
    #[arg(long, value_name = "S", default_value_t = 0, requires = "trials")]
    seed: u64,
    /// Have the SAT solver prove what only a complete search rules out, and keep the proofs in this folder
    #[arg(long, value_name = "DIR")]
    proof: Option<PathBuf>,
    #[command(flatten)]
    effort: Effort,
    /// Print one line of JSON for each graph, with the witnesses
    #[arg(long)]
    json: bool,
    /// Also write the JSON to this file. It is for `cargo xtask analyze`, and no part of the stable interface.
    #[arg(long, hide = true, value_name = "FILE")]
    private_json_copy: Option<PathBuf>,
    #[arg(long = "where", value_name = "CONDITION", help = CONDITION, help_heading = "Many graphs")]
    conditions: Vec<String>,
    /// In place of the reports, count the graphs with each value of these keys
    #[arg(long, value_name = "KEY,KEY", help_heading = "Many graphs")]
    count_by: Vec<String>,
    /// In place of the reports, write a row for each graph with the keys of --only, or the tally; - is standard output
    #[arg(long, value_name = "FILE", conflicts_with = "json", help_heading = "Many graphs")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    shape: SourceFlags,
}

impl Analyze {
    pub fn run(self, out: &mut impl Write) -> Result<ExitCode, Failure> {
        let names = self.sources.iter().map(|name| Some(name.as_str()));
        let names = names.chain(self.sources.is_empty().then_some(None));
        let sources: Vec<_> = names.map(|name| self.shape.source(name, self.effort.time_limit)).collect();
        if let Some(output) = &self.csv {
            self.sources.iter().try_for_each(|name| require_other_file(Some(name), output))?;
        }
        match &self.csv {
            _ if !self.count_by.is_empty() => return self.tally(&sources, out),
            Some(path) if is_standard_stream(path) => {
                warn(&alcuin::write_csv_to(&sources, &self.options(), out)??)
            }
            Some(path) => warn(&alcuin::write_csv(&sources, &self.options(), path)?),
            None => self.report(&sources, out)?,
        }
        Ok(ExitCode::SUCCESS)
    }

    fn options(&self) -> Options {
        let mut options = Options::new()
            .count(self.count)
            .witnesses(self.witnesses)
            .limit(self.limit)
            .budget(self.effort.budget());
        if let Some(trials) = self.trials {
            options = options.simulate(trials, self.seed);
        }
        if let Some(folder) = &self.proof {
            options = options.proof(folder);
        }
        if !self.only.is_empty() {
            options = options.only(self.only.join(","));
        }
        for condition in &self.conditions {
            options = options.filter(condition);
        }
        options
    }

    fn tally(&self, sources: &[Source], out: &mut impl Write) -> Result<ExitCode, Failure> {
        let tally = alcuin::count_by(sources, &self.count_by.join(","), &self.options())?;
        warn(tally.warnings());
        match &self.csv {
            Some(path) if is_standard_stream(path) => tally.write_csv_to(out)?,
            Some(path) => tally.write_csv(path)?,
            None if self.json => tally.write_json(out)?,
            None => write!(out, "{tally}")?,
        }
        Ok(if tally.is_decided() { ExitCode::SUCCESS } else { 3.into() })
    }

    fn report(&self, sources: &[Source], out: &mut impl Write) -> Result<(), Failure> {
        let options = self.options();
        let mut json_copy =
            self.private_json_copy.as_ref().map(File::create).transpose()?.map(BufWriter::new);
        let mut gap = "";
        let mut print = |reports: Vec<alcuin::Report>| -> Result<(), Failure> {
            for report in reports {
                warn(report.graph().warnings());
                match self.json {
                    true => report.write_json(&mut *out)?,
                    false => write!(out, "{}{report}", std::mem::replace(&mut gap, "\n\n"))?,
                }
                if let Some(copy) = &mut json_copy {
                    report.write_json(&mut *copy)?;
                    copy.flush()?;
                }
            }
            Ok(out.flush()?)
        };
        // A condition that one source leaves undecided does not keep the others from being read.
        let mut doubt = None;
        for source in sources {
            match alcuin::analyze_each(source, &options, &mut print) {
                Err(Failure::Library(error))
                    if error.kind() == ErrorKind::Undecided && !self.conditions.is_empty() =>
                {
                    if let Some(earlier) = doubt.replace(error) {
                        warn(&[earlier.to_string()]);
                    }
                }
                outcome => outcome?,
            }
        }
        doubt.map_or(Ok(()), |error| Err(error.into()))
    }
}
