//! Finding and counting tours.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::comparison::{Case, Comparison, Target};
use super::measure::{Bench, Measured};
use super::peers::debian;
use super::report::{numbered, random_regular};

/// The seconds that each side has for a hard graph.
const TIME_LIMIT: &str = "10";

pub const CASES: &[Case] = &[
    ("closed tour: 300×300 knight's graph, from a file", |bench| {
        beside_nauty(bench, bench.exported("chess:board=300x300", "knights.s6")?)
    }),
    ("closed tour: random cubic graph, 10^5 vertices", |bench| {
        let list = bench.file("cubic.edges", || Ok(random_regular(100_000, 3)))?;
        beside_nauty(bench, bench.exported(list, "cubic.s6")?)
    }),
    ("closed tour: 20×20 zebra's graph", |bench| {
        beside_or_tools(
            bench,
            numbered(bench, "chess:piece=zebra,board=20x20", ["zebra.col", "zebra.edges"])?,
        )
    }),
    ("no closed tour: generalised Petersen graph (101, 2)", |bench| {
        beside_or_tools(bench, numbered(bench, "classic:n=101,k=2", ["petersen.col", "petersen.edges"])?)
    }),
    ("no closed tour: flower snark, 84 vertices", |bench| {
        beside_or_tools(bench, bench.file("snark.edges", || Ok(flower_snark(21)))?)
    }),
    ("count closed tours: 6×6 knight's graph", |bench| {
        let file = numbered(bench, "chess:board=6x6", ["six.col", "six.edges"])?;
        let theirs = bench.python(&["graphillion"], "graphillion_tours.py", &[file])?;
        let ours = bench.alcuin(&["tour", file, "--closed", "--count"])?;
        ours.require_same_answers(&theirs)?;
        Ok(Comparison { ours, peer: "Graphillion", theirs, targets: vec![Target::Faster(5.0)] })
    }),
];

/// The peer's time counts even where it gives up, which can only favour it.
fn beside_nauty(bench: &Bench, file: &str) -> Result<Comparison> {
    let theirs = bench.time(debian("nauty-hamheuristic", "nauty")?.args(["-q", file]), "peer.out")?;
    let peer =
        if theirs.printed()?.is_empty() { "nauty-hamheuristic" } else { "nauty-hamheuristic, giving up" };
    let ours = bench.alcuin(&["tour", file, "--closed"])?;
    ensure!(ours.printed()?.contains("\"exists\":true"), "no tour was found");
    Ok(Comparison { ours, peer, theirs, targets: vec![Target::Faster(1.0)] })
}

fn or_tools(bench: &Bench, file: &str) -> Result<(Measured, bool)> {
    let theirs = bench.python(&["ortools"], "ortools_tour.py", &[file, TIME_LIMIT])?;
    let is_decided = !theirs.printed()?.contains("null");
    Ok((theirs, is_decided))
}

fn beside_or_tools(bench: &Bench, file: &str) -> Result<Comparison> {
    let ((theirs, is_decided), ours) = (or_tools(bench, file)?, bench.alcuin(&["tour", file, "--closed"])?);
    if is_decided {
        ours.require_same_answers(&theirs)?;
    }
    let peer = if is_decided { "OR-Tools" } else { "OR-Tools, giving up" };
    Ok(Comparison { ours, peer, theirs, targets: vec![Target::Faster(1.0)] })
}

/// Each `.hcp` file of a folder, beside OR-Tools.
pub fn folder(bench: &Bench, folder: &str) -> Result<()> {
    let entries = std::fs::read_dir(folder).with_context(|| format!("cannot read {folder}"))?;
    let mut paths: Vec<PathBuf> =
        entries.map(|entry| entry?.path().canonicalize()).collect::<Result<_, _>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "hcp"));
    paths.sort();
    ensure!(!paths.is_empty(), "{folder} has no .hcp file");
    println!("| Graph | Alcuin | Method | OR-Tools |\n|---|---|---|---|");
    let mut decided = [0, 0];
    for path in &paths {
        let started = std::time::Instant::now();
        let output = Command::new(&bench.binary.0)
            .arg("tour")
            .arg(path)
            .args(["--closed", "--json", "--time-limit", TIME_LIMIT])
            .output()?;
        let seconds = started.elapsed().as_secs_f64();
        let report: Value = serde_json::from_slice(&output.stdout)
            .with_context(|| String::from_utf8_lossy(&output.stderr).into_owned())?;
        let (theirs, is_decided) = or_tools(bench, &path.to_string_lossy())?;
        decided =
            [decided[0] + usize::from(!report["exists"].is_null()), decided[1] + usize::from(is_decided)];
        let (name, method) = (
            path.file_name().unwrap_or_default().display(),
            report["method"].as_str().unwrap_or("undecided"),
        );
        println!(
            "| {name} | {seconds:.2} s | {method} | {theirs}{} |",
            if is_decided { "" } else { ", undecided" }
        );
    }
    println!(
        "\nOf {} graphs, in {TIME_LIMIT} s each, Alcuin decided {} and OR-Tools {}",
        paths.len(),
        decided[0],
        decided[1]
    );
    Ok(())
}

/// Isaacs's snark: claws whose tips are joined in three rings, two of which cross over.
fn flower_snark(claws: u32) -> String {
    let edges = (0..claws).flat_map(|claw| {
        let (hub, next) = (4 * claw, 4 * ((claw + 1) % claws));
        let onwards = if next == 0 { [1, 3, 2] } else { [1, 2, 3] };
        (1..4).zip(onwards).flat_map(move |(tip, beyond)| [(hub, hub + tip), (hub + tip, next + beyond)])
    });
    edges.map(|(a, b)| format!("{a} {b}\n")).collect()
}
