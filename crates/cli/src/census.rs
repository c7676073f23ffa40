//! `alcuin census`.

use std::io::{IsTerminal, Write, stderr};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use alcuin::{CensusOptions, Progress};
use clap::Args;

use crate::failure::Failure;
use crate::shape::SourceFlags;
use crate::values;
use crate::warnings::warn;

pub const HELP: &str = "\
Ctrl-C prints the layers that are finished.

Examples:
  alcuin census level.toml --symmetry --solutions
  alcuin census level.toml --memory 2G --store run
  alcuin census level.toml --store run --hosts hosts.txt --process 0";

/// How often the progress is shown anew.
const REFRESH: Duration = Duration::from_millis(500);

#[derive(Args)]
pub struct Census {
    /// A recipe, a file, or - for standard input
    #[arg(required_unless_present = "rules")]
    source: Option<String>,
    /// Count the classes of symmetric states too
    #[arg(long)]
    symmetry: bool,
    /// Count the solutions with the fewest moves
    #[arg(long)]
    solutions: bool,
    /// Count only the states within so many moves
    #[arg(long, value_name = "N")]
    max_depth: Option<usize>,
    /// List at most so many of the farthest states [default: 10, or 100 in the JSON]
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// Stop after this long, with the layers that are finished
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    time_limit: Option<Duration>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    /// Keep checkpoints, and what exceeds --memory, in this folder; the same command resumes from it
    #[arg(long, value_name = "DIR", help_heading = "Large searches")]
    store: Option<PathBuf>,
    /// Share the work among the host:port lines of this file. The link is unauthenticated: use a trusted network
    #[arg(long, value_name = "FILE", requires = "process", help_heading = "Large searches")]
    hosts: Option<PathBuf>,
    /// Be this one of those processes, from 0
    #[arg(long, value_name = "N", requires = "hosts", help_heading = "Large searches")]
    process: Option<usize>,
    /// At the end, print the bytes that this process stored and sent, to standard error
    #[arg(long, help_heading = "Large searches")]
    traffic: bool,
    #[command(flatten)]
    shape: SourceFlags,
}

impl Census {
    fn options(&self) -> CensusOptions {
        let mut options = CensusOptions::new().symmetry(self.symmetry).solutions(self.solutions);
        if let Some(max_depth) = self.max_depth {
            options = options.max_depth(max_depth);
        }
        if let Some(limit) = self.limit {
            options = options.limit(limit);
        }
        if let Some(time_limit) = self.time_limit {
            options = options.time_limit(time_limit);
        }
        if let Some(store) = &self.store {
            options = options.store(store);
        }
        if let (Some(hosts), Some(process)) = (&self.hosts, self.process) {
            options = options.hosts(hosts, process);
        }
        options
    }

    pub fn run(self, out: &mut impl Write) -> Result<ExitCode, Failure> {
        let progress = Progress::new();
        let options = self.options().progress(&progress);
        let source = self.shape.source(self.source.as_deref(), self.time_limit);

        stop_on_signal(progress.clone());
        let census = std::thread::scope(|scope| {
            let (_running, ended) = channel();
            if stderr().is_terminal() {
                scope.spawn(|| show(&progress, ended));
            }
            alcuin::census(&source, &options)
        })?;
        warn(census.warnings());
        if self.traffic {
            _ = writeln!(
                stderr(),
                "{} bytes stored, {} bytes sent",
                progress.bytes_stored(),
                progress.bytes_sent()
            );
        }
        if self.json { census.write_json(out) } else { write!(out, "{census}") }?;
        Ok(if census.is_decided() { ExitCode::SUCCESS } else { 3.into() })
    }
}

/// A second signal ends the process at once, as does one that comes while the source is still being read.
fn stop_on_signal(progress: Progress) {
    _ = ctrlc::set_handler(move || {
        if progress.is_stopped() || progress.states() == 0 {
            std::process::exit(130);
        }
        progress.stop();
    });
}

/// Keeps one line up to date until the channel closes, and then wipes it.
fn show(progress: &Progress, ended: Receiver<()>) {
    let began = Instant::now();
    let mut width = 0;
    while ended.recv_timeout(REFRESH) == Err(RecvTimeoutError::Timeout) {
        let seconds = began.elapsed().as_secs_f64();
        let line = format!(
            "depth {}, {} states, {} a second, {} MB, {seconds:.0} s",
            progress.depth(),
            rough(progress.states() as f64),
            rough(progress.states().saturating_sub(progress.resumed_states()) as f64 / seconds),
            progress.memory() >> 20,
        );
        width = line.len().max(width);
        _ = write!(stderr(), "\r{line:width$}");
    }
    if width > 0 {
        _ = write!(stderr(), "\r{:width$}\r", "");
    }
}

fn rough(count: f64) -> String {
    match [(1e12, "trillion"), (1e9, "billion"), (1e6, "million")].into_iter().find(|unit| count >= unit.0) {
        Some((size, word)) => format!("{:.1} {word}", count / size),
        None => format!("{count:.0}"),
    }
}
