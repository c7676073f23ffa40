//! What it costs to ask through `alcuin-algo`, which first has to read the caller's graph.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::comparison::{Case, Comparison, Target};
use super::measure::{Bench, Measured};
use crate::project::{output, root};

pub const CASES: &[Case] = &[
    ("from petgraph, components: grid", |bench| compare(bench, "components", "grid")),
    ("from petgraph, components: random", |bench| compare(bench, "components", "random")),
    ("from petgraph, cut vertices: grid", |bench| compare(bench, "cut_vertices", "grid")),
    ("from petgraph, cut vertices: random", |bench| compare(bench, "cut_vertices", "random")),
    ("from petgraph, bridges: grid", |bench| compare(bench, "bridges", "grid")),
    ("from petgraph, bridges: random", |bench| compare(bench, "bridges", "random")),
    ("from petgraph, bipartition: grid", |bench| compare(bench, "bipartition", "grid")),
    ("from petgraph, bipartition: random", |bench| compare(bench, "bipartition", "random")),
    ("from petgraph, planarity: grid", |bench| compare(bench, "planarity", "grid")),
    ("from petgraph, planarity: random", |bench| compare(bench, "planarity", "random")),
    ("from petgraph, shortest paths: grid", |bench| compare(bench, "shortest_paths", "grid")),
    ("from petgraph, shortest paths: random", |bench| compare(bench, "shortest_paths", "random")),
];

fn compare(bench: &Bench, question: &str, graph: &str) -> Result<Comparison> {
    let (ours, our_answer) = call(bench, [question, graph, "petgraph"])?;
    let (theirs, their_answer) = call(bench, [question, graph, "own"])?;
    ensure!(our_answer == their_answer, "the answer is {our_answer}, and {their_answer} on our own graph");
    Ok(Comparison { ours, peer: "our own graph", theirs, targets: vec![Target::NoSlowerThan(1.5)] })
}

/// The time and the answer of one call. The program times itself, so as to leave out making the graph.
fn call(bench: &Bench, arguments: [&str; 3]) -> Result<(Measured, String)> {
    let mut measured = bench.time_once(Command::new(program()?).args(arguments), "conversion.out")?;
    let printed = measured.printed()?;
    let (seconds, answer) = printed.trim().split_once(' ').context("it printed no time and answer")?;
    measured.seconds = seconds.parse()?;
    Ok((measured, answer.to_owned()))
}

/// Builds `crates/algo/benches/conversion.rs`, and asks Cargo where it went.
fn program() -> Result<PathBuf> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--quiet", "--release", "--package", "alcuin-algo", "--bench", "conversion"]);
    cargo.args(["--message-format", "json-render-diagnostics"]).current_dir(root());
    let executable = |line: &str| Some(PathBuf::from(line.parse::<Value>().ok()?["executable"].as_str()?));
    output(&mut cargo)?.lines().find_map(executable).context("Cargo built no benchmark")
}
