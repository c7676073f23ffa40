//! Designers' puzzles: sliding blocks, and rules in another language.

use std::process::Command;

use anyhow::Result;

use super::comparison::{Case, Comparison, Target};
use super::measure::{Bench, Measured};
use crate::project::root;

/// The largest cluster among some random boards of twelve cars: 308,818 states.
const RUSH_HOUR: &str = "oEoKKJoEHDDJAAHGoooooGIIFCCoooFLLoBB";

pub const CASES: &[Case] = &[
    ("levels: Klotski's graph", |bench| {
        let theirs = bench.time(Command::new("python3").arg(script("python_klotski.py")), "peer.out")?;
        beside(bench, &["blocks"], "plain Python", theirs, Target::Faster(50.0))
    }),
    ("levels: a Rush Hour cluster's graph", |bench| {
        let theirs = bench.time(bench.pathfinding("rush")?.arg(RUSH_HOUR), "peer.out")?;
        beside(
            bench,
            &[&format!("rush:board={RUSH_HOUR}")],
            "pathfinding, only counting",
            theirs,
            Target::Faster(1.0),
        )
    }),
    ("levels: the 8-puzzle, ruled by a Python program", |bench| {
        let script = script("python_rules.py");
        let theirs = bench.time(Command::new("python3").args([&script, "search"]), "peer.out")?;
        let rules = format!("python3 \"{script}\" serve");
        beside(bench, &["--rules", &rules], "the search in plain Python", theirs, Target::NoSlowerThan(2.0))
    }),
];

fn script(name: &str) -> String {
    root().join("xtask/peers").join(name).display().to_string()
}

fn beside(
    bench: &Bench,
    source: &[&str],
    peer: &'static str,
    theirs: Measured,
    target: Target,
) -> Result<Comparison> {
    let ours = bench.alcuin(&[&["analyze", "--only", "size.vertices,size.edges"], source].concat())?;
    ours.require_same_answers(&theirs)?;
    Ok(Comparison { ours, peer, theirs, targets: vec![target] })
}
