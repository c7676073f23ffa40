//! Twisty puzzles, beside twips and a plain search.

use std::process::Command;

use anyhow::{Result, ensure};
use serde_json::{Map, Value, json};

use super::comparison::{Case, Comparison, Target};
use super::measure::Measured;

/// Random scrambles, none of which has a shorter solution.
const SCRAMBLES: [&str; 3] =
    ["L' B R' D' L U2 R2 L B2 L B D'", "D2 F B' R2 B' L' U B' D L' U B'", "U L' F2 L2 B2 L' F2 L' F2 U B2 U"];

/// For each face, the corners and the edges that it takes each to the next, clockwise. The corners are URF, UFL, ULB,
/// UBR, DFR, DLF, DBL and DRB, and the edges UR, UF, UL, UB, DR, DF, DL, DB, FR, FL, BL and BR.
const FACES: [(&str, [usize; 4], [usize; 4]); 6] = [
    ("U", [0, 1, 2, 3], [0, 1, 2, 3]),
    ("R", [0, 3, 7, 4], [0, 11, 4, 8]),
    ("F", [1, 0, 4, 5], [1, 8, 5, 9]),
    ("D", [5, 4, 7, 6], [5, 4, 7, 6]),
    ("L", [2, 1, 5, 6], [2, 9, 6, 10]),
    ("B", [3, 2, 6, 7], [3, 10, 7, 11]),
];

pub const CASES: &[Case] = &[
    ("twisty census: 2×2×2 from a KPuzzle file", |bench| {
        let file = bench.file("pocket.kpuzzle.json", || Ok(definition(&["CORNERS"], 3)))?;
        let theirs = bench.time(bench.twips()?.args(["gods-algorithm", file]), "peer.out")?;
        let ours = bench.alcuin(&["census", file])?;
        let found = format!("Found {} ", ours.states()?);
        ensure!(theirs.printed()?.replace('_', "").contains(&found), "twips counted other states");
        let targets = vec![Target::Faster(10.0), Target::Megabytes(30.0)];
        Ok(Comparison { ours, peer: "twips gods-algorithm", theirs, targets })
    }),
    ("twisty census: 3×3×3 with U and R", |bench| {
        let theirs = bench.time(bench.pathfinding("reach")?.arg("cube"), "peer.out")?;
        let ours = bench.alcuin(&["census", "twisty:name=3x3x3,moves=U+R"])?;
        ours.require_same_answers(&theirs)?;
        let targets = vec![Target::Faster(40.0), Target::Megabytes(100.0)];
        Ok(Comparison { ours, peer: "pathfinding", theirs, targets })
    }),
    ("twisty solve: three 3×3×3 states of 12 moves, tables included", |bench| {
        let file = bench.file("cube.kpuzzle.json", || Ok(definition(&["CORNERS", "EDGES"], 6)))?;
        let theirs = each_scramble(|scramble| {
            let mut twips = bench.twips()?;
            twips.args(["search", file, "--min-num-solutions", "1", "--scramble-alg", scramble]);
            let run = bench.time_once(&mut twips, "peer.out")?;
            let moves = run.printed()?.split("//").next().unwrap_or("").split_whitespace().count();
            ensure!(moves == 12, "twips took {moves} moves for {scramble}");
            Ok(run)
        })?;
        let ours = each_scramble(|scramble| {
            let mut alcuin = Command::new(&bench.binary.0);
            let run = bench
                .time_once(alcuin.args(["solve", file, "--json", "--scramble", scramble]), "alcuin.out")?;
            let answer: Value = run.printed()?.parse()?;
            ensure!(answer["length"] == "12" && answer["optimal"] == true, "12 is not proved for {scramble}");
            Ok(run)
        })?;
        Ok(Comparison { ours, peer: "twips search", theirs, targets: vec![Target::Faster(1.0)] })
    }),
];

/// The time of all the runs, and the most memory of any.
fn each_scramble(run: impl Fn(&str) -> Result<Measured>) -> Result<Measured> {
    let mut all = run(SCRAMBLES[0])?;
    for scramble in &SCRAMBLES[1..] {
        let one = run(scramble)?;
        all.seconds += one.seconds;
        all.megabytes = all.megabytes.max(one.megabytes);
    }
    Ok(all)
}

/// A KPuzzle of some of the cube's orbits, and the first so many of its faces.
fn definition(orbits: &[&str], faces: usize) -> String {
    let mut shapes = Vec::new();
    let mut pattern = Map::new();
    let mut moves = json!({});
    for &orbit in orbits {
        let (pieces, orientations) = if orbit == "CORNERS" { (8, 3) } else { (12, 2) };
        shapes.push(json!({"orbitName": orbit, "numPieces": pieces, "numOrientations": orientations}));
        pattern.insert(
            orbit.into(),
            json!({"pieces": Vec::from_iter(0..pieces), "orientation": vec![0; pieces]}),
        );
        for (face, corners, edges) in &FACES[..faces] {
            let (cycle, twists) = match (orbit, *face) {
                ("CORNERS", "U" | "D") => (corners, [0; 4]),
                ("CORNERS", _) => (corners, [2, 1, 2, 1]),
                (_, "F" | "B") => (edges, [1; 4]),
                _ => (edges, [0; 4]),
            };
            let mut sources = Vec::from_iter(0..pieces);
            let mut deltas = vec![0; pieces];
            for place in 0..4 {
                sources[cycle[place]] = cycle[(place + 3) % 4];
                deltas[cycle[place]] = twists[place];
            }
            moves[face][orbit] = json!({"permutation": sources, "orientationDelta": deltas});
        }
    }
    json!({"name": "cube", "orbits": shapes, "defaultPattern": pattern, "moves": moves}).to_string()
}
