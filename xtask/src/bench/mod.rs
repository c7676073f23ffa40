//! `cargo xtask bench`: whole processes, beside their peers, against the targets.

mod census;
mod cliques;
mod evidence;
mod fifteen;
mod files;
mod graphs;
mod layout;
mod levels;
mod measure;
mod peers;
mod petgraph;
mod python;
mod report;
mod sokoban;
mod streams;
mod symmetry;
mod tours;
mod twisty;

use std::path::PathBuf;
use std::process::{Command, ExitCode};

use anyhow::{Result, bail};

use self::measure::Measured;
use self::peers::Missing;
use crate::project::Binary;

const HEADINGS: &str = "| Work | Alcuin | Beside | Target | Measured |\n|---|---|---|---|---|";

type Case = (&'static str, fn(&Bench) -> Result<Comparison>);

struct Bench {
    binary: Binary,
    folder: PathBuf,
}

/// Our run beside another.
struct Comparison {
    ours: Measured,
    peer: &'static str,
    theirs: Measured,
    targets: Vec<Target>,
}

#[derive(Clone, Copy)]
enum Target {
    /// At least so many times as fast.
    Faster(f64),
    /// At most this share of the peer's memory.
    MemoryShare(f64),
    /// At most so many megabytes.
    Megabytes(f64),
    /// At most so many times as long.
    NoSlowerThan(f64),
    /// At least so many times the states a second, given our states and the peer's.
    Rate(f64, [f64; 2]),
    /// No target, but the bytes that were stored and sent for each state.
    Traffic([f64; 2]),
    /// Our layout's stress is at most the peer's.
    Stress([f64; 2]),
}

pub fn run(filters: &[&str]) -> Result<ExitCode> {
    let all = [
        graphs::CASES,
        petgraph::CASES,
        files::CASES,
        report::CASES,
        cliques::CASES,
        symmetry::CASES,
        tours::CASES,
        evidence::CASES,
        fifteen::CASES,
        layout::CASES,
        levels::CASES,
        sokoban::CASES,
        streams::CASES,
        census::CASES,
        twisty::CASES,
        python::CASES,
    ]
    .concat();
    let cases: Vec<_> = all
        .iter()
        .filter(|(name, _)| filters.is_empty() || filters.iter().any(|word| name.contains(word)))
        .collect();
    if cases.is_empty() {
        bail!(
            "no benchmark has such a name. They are:\n{}",
            all.iter().map(|case| case.0).collect::<Vec<_>>().join("\n")
        );
    }
    let bench = Bench::new()?;
    println!("{HEADINGS}");
    let (mut missed, mut not_run) = (0, 0);
    for (name, case) in &cases {
        match case(&bench) {
            Ok(comparison) => missed += usize::from(!comparison.print(name)),
            Err(error) if error.is::<Missing>() => {
                println!("| {name} | | not run: {error} | | |");
                not_run += 1;
            }
            Err(error) => return Err(error.context(*name)),
        }
    }
    println!(
        "\n{} met their targets, {missed} missed, {not_run} could not be run",
        cases.len() - missed - not_run
    );
    Ok(if missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Looks for a closed tour of each graph in a folder of the user's.
pub fn run_on_folder(folder: &str) -> Result<ExitCode> {
    tours::folder(&Bench::new()?, folder).map(|()| ExitCode::SUCCESS)
}

/// Solves each 15-puzzle in a file of the user's.
pub fn run_on_positions(path: &str) -> Result<ExitCode> {
    fifteen::file(&Bench::new()?, path)
}

impl Comparison {
    /// Prints a row of the table, and says whether every target is met.
    fn print(&self, name: &str) -> bool {
        let Self { ours, peer, theirs, .. } = self;
        let (speed, share) = (theirs.seconds / ours.seconds, ours.megabytes / theirs.megabytes);
        let judge = |target: &Target| match *target {
            Target::Faster(1.0) => ("as fast".into(), format!("{speed:.2}×"), speed >= 1.0),
            Target::Faster(times) => (format!("{times}× faster"), format!("{speed:.1}×"), speed >= times),
            Target::MemoryShare(most) => (
                format!("{:.0}% of the memory", 100.0 * most),
                format!("{:.0}%", 100.0 * share),
                share <= most,
            ),
            Target::Stress([own, other]) => {
                ("no more stress".into(), format!("{own:.3} beside {other:.3}"), own <= other)
            }
            Target::Rate(times, [own, other]) => {
                let rate = speed * own / other;
                (format!("{times}× the rate"), format!("{rate:.1}×"), rate >= times)
            }
            Target::Traffic([stored, sent]) => {
                (String::new(), format!("{stored:.2} B stored and {sent:.2} B sent a state"), true)
            }
            Target::Megabytes(most) => {
                (format!("{most} MB"), format!("{:.0} MB", ours.megabytes), ours.megabytes <= most)
            }
            Target::NoSlowerThan(times) => {
                (format!("at most {times}× as long"), format!("{:.1}×", 1.0 / speed), 1.0 / speed <= times)
            }
        };
        let (wanted, found, met): (Vec<_>, Vec<_>, Vec<_>) = self.targets.iter().map(judge).collect();
        let met = met.iter().all(|&met| met);
        println!(
            "| {name} | {ours} | {peer}: {theirs} | {} | {}{} |",
            wanted.join(", ").trim_end_matches([',', ' ']),
            found.join(", "),
            if met { "" } else { ", **missed**" }
        );
        met
    }
}

impl Bench {
    fn new() -> Result<Self> {
        let binary = Binary::build_with("cluster")?;
        Ok(Self { folder: binary.folder("bench")?, binary })
    }

    /// Times the binary, with JSON as its output.
    fn alcuin(&self, arguments: &[&str]) -> Result<Measured> {
        self.time(Command::new(&self.binary.0).args(arguments).arg("--json"), "alcuin.out")
    }

    /// The name of a file in the benchmark's folder that holds this source's graph.
    fn exported(&self, source: &str, name: &'static str) -> Result<&'static str> {
        let path = self.folder.join(name);
        if !path.exists() {
            let mut export = self.binary.command();
            export.args(["export", source, "--output"]).arg(path).current_dir(&self.folder);
            anyhow::ensure!(export.output()?.status.success(), "cannot export {source}");
        }
        Ok(name)
    }

    /// The name of a file in the benchmark's folder, which `make` fills unless it is there.
    fn file(&self, name: &'static str, make: impl FnOnce() -> Result<String>) -> Result<&'static str> {
        let (path, draft) = (self.folder.join(name), self.folder.join("draft"));
        if !path.exists() {
            std::fs::write(&draft, make()?)?;
            std::fs::rename(draft, path)?;
        }
        Ok(name)
    }
}
