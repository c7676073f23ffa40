//! Largest cliques, beside Cliquer.

use std::fmt::Write;

use anyhow::{Context, Result, ensure};

use super::comparison::{Case, Comparison, Target};
use super::measure::Bench;
use super::peers;

pub const CASES: &[Case] = &[
    ("largest clique: random graph, 120 vertices, density 0.9", |bench| clique(bench, "dense.col", 120, 0.9)),
    ("largest clique: random graph, 500 vertices, density 0.5", |bench| clique(bench, "half.col", 500, 0.5)),
    ("largest clique: random graph, 5,000 vertices, density 0.1", |bench| {
        clique(bench, "sparse.col", 5000, 0.1)
    }),
];

fn clique(bench: &Bench, name: &'static str, order: u32, density: f64) -> Result<Comparison> {
    let mut peer = peers::debian("cliquer", "cliquer")?;
    let file = bench.file(name, || random_dimacs(order, density))?;
    let theirs = bench.time(peer.args(["--unweighted", "--quiet", "--quiet", file]), "peer.out")?;
    let ours = bench.alcuin(&["analyze", file, "--only", "cliques.largest", "--budget", "none"])?;
    require_same_size(&ours.report()?, &theirs.printed()?)?;
    Ok(Comparison { ours, peer: "Cliquer", theirs, targets: vec![Target::Faster(1.0)] })
}

/// Cliquer prints a line such as `size=3, weight=3:   1 4 7`.
fn require_same_size(report: &serde_json::Value, printed: &str) -> Result<()> {
    let size = printed.split_once("size=").and_then(|(_, rest)| rest.split(',').next()?.parse::<u64>().ok());
    let theirs = size.context("Cliquer gave no clique")?;
    let ours = &report["cliques"]["largest"];
    ensure!(*ours == theirs, "the largest clique has {ours} vertices here, and {theirs} for Cliquer");
    Ok(())
}

fn random_dimacs(order: u32, density: f64) -> Result<String> {
    let mut random = fastrand::Rng::with_seed(order.into());
    let pairs = (1..=order).flat_map(|a| (1..a).map(move |b| (a, b)));
    let edges: Vec<_> = pairs.filter(|_| random.f64() < density).collect();
    let mut text = format!("p edge {order} {}\n", edges.len());
    for (a, b) in edges {
        writeln!(text, "e {a} {b}")?;
    }
    Ok(text)
}
