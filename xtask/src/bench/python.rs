//! The Python package, beside what its user would otherwise write.

use anyhow::{Context, Result, ensure};

use super::comparison::{Case, Comparison, Target};
use super::measure::{Bench, Measured};

/// The two sides take turns, so many times each.
const RUNS: usize = 5;

pub const CASES: &[Case] = &[
    ("from Python, planarity: a NetworkX grid of 10^5 vertices", |bench| {
        compare(bench, "planarity", "networkx.check_planarity", Target::Faster(20.0))
    }),
    ("from Python, the 8-puzzle's graph from Python rules", |bench| {
        compare(bench, "rules", "plain Python, only counting", Target::Faster(1.0))
    }),
];

fn compare(bench: &Bench, case: &str, peer: &'static str, target: Target) -> Result<Comparison> {
    bench.install_package()?;
    let (mut ours, our_answer) = call(bench, case, "alcuin")?;
    let (mut theirs, their_answer) = call(bench, case, "peer")?;
    ensure!(our_answer == their_answer, "the answer is {our_answer}, and {their_answer} for the peer");
    for _ in 1..RUNS {
        ours.seconds = ours.seconds.min(call(bench, case, "alcuin")?.0.seconds);
        theirs.seconds = theirs.seconds.min(call(bench, case, "peer")?.0.seconds);
    }
    Ok(Comparison { ours, peer, theirs, targets: vec![target] })
}

/// The time and the answer of one call. The script times itself, so as to leave out making the graph.
fn call(bench: &Bench, case: &str, side: &str) -> Result<(Measured, String)> {
    let mut script = bench.python_script(&["networkx"], "python_package.py")?;
    let mut measured = bench.time_once(script.args([case, side]), "python.out")?;
    let printed = measured.printed()?;
    let (seconds, answer) = printed.trim().split_once(' ').context("it printed no time and answer")?;
    measured.seconds = seconds.parse()?;
    Ok((measured, answer.to_owned()))
}
