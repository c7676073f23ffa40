//! Reading graph files.

use anyhow::{Result, ensure};

use super::comparison::{Case, Comparison, Target};
use super::measure::{Bench, Measured};
use super::peers;

pub const CASES: &[Case] = &[
    ("read DOT: 10^6 edges", dot),
    ("read an edge list of numbers: 10^6 edges", |bench| edge_list(bench, "numbers.edges", "", "numbers")),
    ("read an edge list of names: 10^6 edges", |bench| edge_list(bench, "names.edges", "room", "names")),
    ("read DOT: 10^7 edges", |bench| {
        scaling(
            bench,
            [random_dot(bench, "random.dot", MILLION)?, random_dot(bench, "tenfold.dot", 10 * MILLION)?],
        )
    }),
    ("read an edge list of numbers: 10^7 edges", |bench| {
        scaling(
            bench,
            [
                random_list(bench, "numbers.edges", "", MILLION)?,
                random_list(bench, "tenfold.edges", "", 10 * MILLION)?,
            ],
        )
    }),
];

const MILLION: u32 = 1_000_000;

/// Random edges, four to a vertex. Having no locality, they are the hardest to read.
fn random_edges(count: u32) -> impl Iterator<Item = [u32; 2]> {
    let mut random = fastrand::Rng::with_seed(count.into());
    (0..count).map(move |_| [(); 2].map(|()| random.u32(..count / 4)))
}

fn random_dot(bench: &Bench, name: &'static str, edges: u32) -> Result<&'static str> {
    bench.file(name, || {
        Ok(format!(
            "digraph {{\n{}}}\n",
            random_edges(edges).map(|[a, b]| format!("  n{a} -> n{b};\n")).collect::<String>()
        ))
    })
}

fn random_list(bench: &Bench, name: &'static str, prefix: &str, edges: u32) -> Result<&'static str> {
    bench.file(name, || Ok(random_edges(edges).map(|[a, b]| format!("{prefix}{a} {prefix}{b}\n")).collect()))
}

fn read(bench: &Bench, file: &str) -> Result<Measured> {
    bench.alcuin(&["analyze", file, "--only", "size.vertices,size.edges"])
}

fn dot(bench: &Bench) -> Result<Comparison> {
    let mut peer = peers::debian("gc", "graphviz")?;
    let file = random_dot(bench, "random.dot", MILLION)?;
    let (theirs, ours) = (bench.time(peer.args(["-ne", file]), "peer.out")?, read(bench, file)?);
    let counts = theirs.printed()?;
    let expected = counts
        .split_whitespace()
        .zip(["vertices", "edges"])
        .map(|(count, key)| format!("\"{key}\":{count},"))
        .collect::<String>();
    ensure!(!expected.is_empty() && ours.printed()?.contains(&expected), "gc counts {counts}");
    Ok(Comparison {
        ours,
        peer: "Graphviz's gc",
        theirs,
        targets: vec![Target::Faster(2.0), Target::Megabytes(200.0)],
    })
}

fn edge_list(bench: &Bench, name: &'static str, prefix: &str, kind: &str) -> Result<Comparison> {
    let file = random_list(bench, name, prefix, MILLION)?;
    let (theirs, ours) = (bench.python(&["igraph"], "igraph_read.py", &[kind, file])?, read(bench, file)?);
    ours.require_same_answers(&theirs)?;
    Ok(Comparison { ours, peer: "igraph", theirs, targets: vec![Target::Faster(1.0)] })
}

/// Ten times the input should take about ten times as long. The allowance is for tables that outgrow the cache.
fn scaling(bench: &Bench, [small, large]: [&str; 2]) -> Result<Comparison> {
    Ok(Comparison {
        theirs: read(bench, small)?,
        ours: read(bench, large)?,
        peer: "a tenth of it",
        targets: vec![Target::NoSlowerThan(14.0)],
    })
}
