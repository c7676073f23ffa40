//! Times a process, and reads what it answered.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use wait4::Wait4;

use crate::project::Binary;

/// A quick command runs up to five times, but none starts again after this many seconds.
const ENOUGH_SECONDS: f64 = 4.0;

pub(crate) struct Bench {
    pub(super) binary: Binary,
    pub(super) folder: PathBuf,
}

pub struct Measured {
    /// The best wall time.
    pub seconds: f64,
    /// The peak resident memory.
    pub megabytes: f64,
    output: PathBuf,
}

impl Bench {
    /// Runs a command in the benchmark's folder, with its output going to a file there.
    pub(super) fn time(&self, command: &mut Command, output: &str) -> Result<Measured> {
        let began = Instant::now();
        let mut best = self.time_once(command, output)?;
        for _ in (1..5).take_while(|_| began.elapsed().as_secs_f64() < ENOUGH_SECONDS) {
            best.seconds = best.seconds.min(self.time_once(command, output)?.seconds);
        }
        Ok(best)
    }

    pub(super) fn time_once(&self, command: &mut Command, output: &str) -> Result<Measured> {
        self.time_exiting(command, output, &[0])
    }

    /// Like [`Bench::time_once`], for a run of Alcuin that may leave its question undecided.
    pub(super) fn time_undecided(&self, command: &mut Command, output: &str) -> Result<Measured> {
        self.time_exiting(command, output, &[0, 3])
    }

    fn time_exiting(&self, command: &mut Command, output: &str, codes: &[i32]) -> Result<Measured> {
        let output = self.folder.join(output);
        command.current_dir(&self.folder).stdin(Stdio::null()).stdout(File::create(&output)?);
        forget_own_peak();
        let started = Instant::now();
        let usage = command.spawn().with_context(|| format!("cannot run {command:?}"))?.wait4()?;
        let seconds = started.elapsed().as_secs_f64();
        let is_expected = usage.status.code().is_some_and(|code| codes.contains(&code));
        ensure!(is_expected, "{command:?} failed, with {}", usage.status);
        Ok(Measured { seconds, megabytes: usage.rusage.maxrss as f64 / f64::from(1 << 20), output })
    }
}

/// Linux starts a child's peak memory at its parent's, which making an input file may have raised.
fn forget_own_peak() {
    // The peak falls only to what is resident now, and glibc keeps freed memory until it is asked.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        #[expect(unsafe_code, reason = "it calls C")]
        unsafe extern "C" {
            safe fn malloc_trim(keep: usize) -> std::ffi::c_int;
        }
        malloc_trim(0);
    }
    _ = std::fs::write("/proc/self/clear_refs", "5");
}

impl Measured {
    /// The first megabyte of what it printed.
    pub fn printed(&self) -> Result<String> {
        let mut bytes = Vec::new();
        File::open(&self.output)?.take(1 << 20).read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    /// All that it printed.
    pub fn text(&self) -> Result<String> {
        Ok(std::fs::read_to_string(&self.output)?)
    }

    /// The same, as JSON.
    pub fn report(&self) -> Result<Value> {
        Ok(self.text()?.parse()?)
    }

    /// The states that a census counted.
    pub fn states(&self) -> Result<f64> {
        Ok(self.printed()?.parse::<Value>()?["states"].as_str().context("it counted no states")?.parse()?)
    }

    /// The same, unless the report left something undecided.
    pub fn decided(self) -> Result<Self> {
        ensure!(!self.printed()?.contains("undecided"), "an answer is undecided");
        Ok(self)
    }

    /// Holds our report to the peer's answers, an object from keys such as `size.edges` to their values.
    pub fn require_same_answers(&self, peer: &Self) -> Result<()> {
        let (report, answers): (Value, Value) = (self.report()?, peer.printed()?.parse()?);
        for (key, theirs) in
            answers.as_object().filter(|answers| !answers.is_empty()).context("the peer gave no answer")?
        {
            let ours = key.split('.').fold(&report, |value, part| &value[part]);
            let close = theirs.is_f64()
                && ours.as_f64().zip(theirs.as_f64()).is_some_and(|(a, b)| (a - b).abs() <= 1e-6 * b.abs());
            ensure!(ours == theirs || close, "{key} is {ours} here, and {theirs} for the peer");
        }
        Ok(())
    }
}

impl fmt::Display for Measured {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = if self.seconds < 0.1 { 3 } else { 2 };
        write!(formatter, "{:.places$} s, {:.0} MB", self.seconds, self.megabytes)
    }
}

impl Bench {
    pub(super) fn new() -> Result<Self> {
        let binary = Binary::build_with("cluster")?;
        Ok(Self { folder: binary.folder("bench")?, binary })
    }

    /// Times the binary, with JSON as its output.
    pub(super) fn alcuin(&self, arguments: &[&str]) -> Result<Measured> {
        self.time(Command::new(&self.binary.0).args(arguments).arg("--json"), "alcuin.out")
    }

    /// The name of a file in the benchmark's folder that holds this source's graph.
    pub(super) fn exported(&self, source: &str, name: &'static str) -> Result<&'static str> {
        let path = self.folder.join(name);
        if !path.exists() {
            let mut export = self.binary.command();
            export.args(["export", source, "--output"]).arg(path).current_dir(&self.folder);
            anyhow::ensure!(export.output()?.status.success(), "cannot export {source}");
        }
        Ok(name)
    }

    /// The name of a file in the benchmark's folder, which `make` fills unless it is there.
    pub(super) fn file(
        &self,
        name: &'static str,
        make: impl FnOnce() -> Result<String>,
    ) -> Result<&'static str> {
        let (path, draft) = (self.folder.join(name), self.folder.join("draft"));
        if !path.exists() {
            std::fs::write(&draft, make()?)?;
            std::fs::rename(draft, path)?;
        }
        Ok(name)
    }
}
