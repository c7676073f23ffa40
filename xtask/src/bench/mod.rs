//! `cargo xtask bench`: whole processes, beside their peers, against the targets.

mod census;
mod cliques;
mod comparison;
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

use std::process::ExitCode;

use anyhow::{Result, bail};

use self::comparison::HEADINGS;
use self::measure::Bench;
use self::peers::Missing;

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
