//! Shortest solutions of the 15-puzzle, whose goal here has the hole first.

use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::comparison::{Case, Comparison, Target};
use super::measure::{Bench, Measured};

/// The seconds that the peer has for ten positions.
const CAP: &str = "100";

pub const CASES: &[Case] = &[("solve: ten random 15-puzzles", |bench| {
    let mut random = fastrand::Rng::with_seed(0);
    let shuffled = std::iter::repeat_with(|| {
        let mut tiles: Vec<usize> = (0..16).collect();
        random.shuffle(&mut tiles);
        tiles
    });
    let is_solvable = |tiles: &Vec<usize>| {
        let inversions: usize =
            (0..16).map(|cell| tiles[cell..].iter().filter(|&&later| later < tiles[cell]).count()).sum();
        tiles
            .iter()
            .position(|&tile| tile == 0)
            .is_some_and(|hole| (inversions + hole / 4 + hole % 4).is_multiple_of(2))
    };
    beside_pathfinding(
        bench,
        &shuffled.filter(is_solvable).take(10).map(|tiles| written(&tiles)).collect::<Vec<_>>(),
    )
})];

fn written(tiles: &[usize]) -> String {
    tiles.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
}

/// A process for each position, of which the first builds the tables. Returns their times together, and each length.
fn solve(bench: &Bench, positions: &[String]) -> Result<(Measured, Vec<String>)> {
    let (goal, mut total, mut lengths) = (written(&Vec::from_iter(0..16)), None::<Measured>, Vec::new());
    let cache = bench.folder.join("tables");
    if cache.exists() {
        std::fs::remove_dir_all(&cache)?;
    }
    for position in positions {
        let mut command = Command::new(&bench.binary.0);
        command.env("ALCUIN_CACHE", &cache);
        let mut run = bench.time_once(
            command.args(["solve", "sliding:size=4x4", "--json", "--from", position, "--to", &goal]),
            "alcuin.out",
        )?;
        let report: Value = run.printed()?.parse()?;
        lengths.push(
            report["length"]
                .as_str()
                .filter(|_| report["optimal"] == true)
                .context("no shortest solution was found")?
                .into(),
        );
        if let Some(before) = total {
            (run.seconds, run.megabytes) =
                (run.seconds + before.seconds, run.megabytes.max(before.megabytes));
        }
        total = Some(run);
    }
    Ok((total.context("there is no position")?, lengths))
}

/// The peer takes the shortest first, so that it has answers to compare even if it gives up.
fn beside_pathfinding(bench: &Bench, positions: &[String]) -> Result<Comparison> {
    let (ours, lengths) = solve(bench, positions)?;
    let lengths = lengths.iter().map(|length| length.parse()).collect::<Result<Vec<u32>, _>>()?;
    let mut by_length: Vec<_> = lengths.into_iter().zip(positions).collect();
    by_length.sort();
    let (lengths, positions): (Vec<_>, Vec<_>) = by_length.into_iter().unzip();
    let theirs = bench.time(bench.pathfinding("fifteen")?.arg(CAP).args(&positions), "peer.out")?;
    let found = theirs.printed()?.lines().map(str::parse).collect::<Result<Vec<u32>, _>>()?;
    ensure!(!found.is_empty(), "the peer solved nothing in {CAP} s, so no answer could be checked");
    ensure!(lengths.starts_with(&found), "the lengths are {lengths:?} here, and {found:?} for the peer");
    let peer = if found.len() < positions.len() { "pathfinding, giving up" } else { "pathfinding" };
    Ok(Comparison { ours, peer, theirs, targets: vec![Target::Faster(30.0)] })
}

/// Each position in a file, as sixteen numbers on a line or between tabs, and the first ten beside the peer.
pub fn file(bench: &Bench, path: &str) -> Result<ExitCode> {
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {path}"))?;
    let position = |field: &str| {
        field
            .split_whitespace()
            .map(|tile| tile.parse().ok())
            .collect::<Option<Vec<usize>>>()
            .filter(|tiles| tiles.len() == 16)
    };
    let positions: Vec<_> =
        text.split(['\n', '\t']).filter_map(position).map(|tiles| written(&tiles)).collect();
    let (all, lengths) = solve(bench, &positions)?;
    println!(
        "{} positions took {all}. Their shortest solutions have {}.\n\n{}",
        positions.len(),
        lengths.join(", "),
        super::HEADINGS
    );
    let met = beside_pathfinding(bench, &positions[..positions.len().min(10)])?.print("solve: the first ten");
    Ok(if met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
