//! What it costs to check an answer, and to prove one.

use anyhow::Result;

use super::comparison::{Case, Comparison, Target};
use super::measure::Bench;

const HANOI: &str = "hanoi:discs=13";
const GRID: &str = "classic:name=grid,size=1000x1000";

pub const CASES: &[Case] = &[
    ("verify, embedding: Hanoi, 13 discs", |bench| check(bench, HANOI, "planarity")),
    ("verify, paths and fates: Hanoi, 13 discs", |bench| check(bench, HANOI, "paths,play.lost")),
    ("verify, forest, ears and sides: 1000×1000 grid", |bench| {
        check(bench, GRID, "connectivity.components,cuts.blocks,colouring")
    }),
    ("proof, no 8 colours: 8×8 queens", |bench| {
        prove(bench, &["analyze", "chess:piece=queen,board=8x8", "--only", "colouring.chromatic_number"])
    }),
    ("proof, no cycle: generalised Petersen graph (47, 2)", |bench| {
        prove(bench, &["tour", "classic:name=petersen,n=47,k=2", "--closed", "--method", "sat"])
    }),
];

fn check(bench: &Bench, source: &str, keys: &str) -> Result<Comparison> {
    let theirs = bench.alcuin(&["analyze", source, "--only", keys, "--witnesses"])?;
    std::fs::rename(bench.folder.join("alcuin.out"), bench.folder.join("witnessed.json"))?;
    let ours = bench.alcuin(&["verify", "witnessed.json", "--budget", "1", "--strict"])?;
    Ok(Comparison { ours, peer: "finding them", theirs, targets: vec![Target::NoSlowerThan(1.0)] })
}

fn prove(bench: &Bench, search: &[&str]) -> Result<Comparison> {
    let theirs = bench.alcuin(search)?.decided()?;
    let ours = bench.alcuin(&[search, &["--proof", "proofs"]].concat())?;
    anyhow::ensure!(ours.printed()?.contains("proof_of_"), "there is no proof");
    Ok(Comparison { ours, peer: "the search alone", theirs, targets: vec![Target::NoSlowerThan(2.0)] })
}
