//! Any solution of Sokoban levels, beside the quickest strategy of the soukoban crate.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::comparison::{Case, Comparison, Target};
use super::measure::{Bench, Measured};

/// The seconds that each side has for a level.
const CAP: &str = "10";

/// Names a folder whose `.xsb` files, of one level each, are taken in place of the random levels.
const FOLDER: &str = "ALCUIN_BENCH_SOKOBAN";

/// The rows and the columns of a random level, with its walls.
const SIZE: usize = 11;

const BOXES: usize = 6;

/// From a cell to those beside it.
const STEPS: [isize; 4] = [-1, 1, -(SIZE as isize), SIZE as isize];

pub const CASES: &[Case] = &[("solve: any solution of 30 random Sokoban levels", |bench| {
    let files = match std::env::var_os(FOLDER) {
        Some(folder) => files_in(folder.as_ref())?,
        None => (0..30).map(|seed| written(bench, seed)).collect::<Result<_>>()?,
    };
    beside_soukoban(bench, &files)
})];

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in folder.read_dir().with_context(|| format!("cannot read {}", folder.display()))? {
        files.push(std::path::absolute(entry?.path())?);
    }
    files.retain(|file| file.extension().is_some_and(|extension| extension == "xsb"));
    files.sort();
    Ok(files)
}

fn written(bench: &Bench, seed: u64) -> Result<PathBuf> {
    let file = bench.folder.join(format!("level-{seed}.xsb"));
    std::fs::write(&file, level(seed))?;
    Ok(file)
}

/// A process for each level and side. Only the levels that both solve are timed.
fn beside_soukoban(bench: &Bench, files: &[PathBuf]) -> Result<Comparison> {
    let peer = bench.rust_peer("soukoban", "soukoban-peer")?;
    let mut totals: Option<[Measured; 2]> = None;
    let mut solved = [0, 0];
    for file in files {
        let theirs = bench.time_once(Command::new(peer.get_program()).arg(CAP).arg(file), "peer.out")?;
        let mut command = Command::new(&bench.binary.0);
        command.arg("solve").arg(file).args(["--any", "--json", "--time-limit", CAP]);
        let ours = bench.time_undecided(&mut command, "alcuin.out")?;
        let verdict = ours.report()?["solvable"].as_bool();
        let they_solve = !theirs.printed()?.is_empty();
        ensure!(verdict != Some(false) || !they_solve, "only the peer finds {} solvable", file.display());
        solved[0] += usize::from(verdict == Some(true));
        solved[1] += usize::from(they_solve);
        if verdict == Some(true) && they_solve {
            let mut runs = [ours, theirs];
            for (run, before) in runs.iter_mut().zip(totals.iter().flatten()) {
                run.seconds += before.seconds;
                run.megabytes = run.megabytes.max(before.megabytes);
            }
            totals = Some(runs);
        }
    }
    eprintln!("Of {} levels, Alcuin solved {} and soukoban {}.", files.len(), solved[0], solved[1]);
    let [ours, theirs] = totals.context("there is no level that both solve")?;
    Ok(Comparison { ours, peer: "soukoban, where both solve", theirs, targets: vec![Target::Faster(5.0)] })
}

/// A room with scattered walls, played backwards at random from its goals, so that it can be solved. Of many such
/// games, it is the one that leaves the boxes farthest from where they were.
fn level(seed: u64) -> String {
    let mut random = fastrand::Rng::with_seed(seed);
    let is_inside =
        |cell: &usize| [cell / SIZE, cell % SIZE].iter().all(|place| (1..SIZE - 1).contains(place));
    let floor: BTreeSet<usize> = (0..SIZE * SIZE).filter(is_inside).filter(|_| random.u8(..4) > 0).collect();
    let mut goals = Vec::from_iter(floor.iter().copied());
    random.shuffle(&mut goals);
    let player = goals[BOXES];
    goals.truncate(BOXES);
    let apart = |(one, other): (&usize, &usize)| {
        (one / SIZE).abs_diff(other / SIZE) + (one % SIZE).abs_diff(other % SIZE)
    };
    let (boxes, player) = (0..200)
        .map(|_| pulled(&floor, goals.clone(), player, &mut random))
        .max_by_key(|(boxes, _)| boxes.iter().zip(&goals).map(apart).sum::<usize>())
        .expect("there are games");
    let symbol = |cell: usize| match goals.contains(&cell) {
        _ if !floor.contains(&cell) => '#',
        true if boxes.contains(&cell) => '*',
        false if boxes.contains(&cell) => '$',
        true if cell == player => '+',
        false if cell == player => '@',
        true => '.',
        false => ' ',
    };
    (0..SIZE).flat_map(|row| (0..SIZE).map(move |column| symbol(row * SIZE + column)).chain(['\n'])).collect()
}

/// The boxes and the player after a random walk, on which the player mostly pulls what is behind.
fn pulled(
    floor: &BTreeSet<usize>,
    mut boxes: Vec<usize>,
    mut player: usize,
    random: &mut fastrand::Rng,
) -> (Vec<usize>, usize) {
    for _ in 0..3000 {
        let step = STEPS[random.usize(..4)];
        let ahead = player.wrapping_add_signed(step);
        if !floor.contains(&ahead) || boxes.contains(&ahead) {
            continue;
        }
        let behind = boxes.iter_mut().find(|cell| **cell == player.wrapping_add_signed(-step));
        if let Some(cell) = behind.filter(|_| random.u8(..4) > 0) {
            *cell = player;
        }
        player = ahead;
    }
    (boxes, player)
}
