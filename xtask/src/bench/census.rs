//! The census: in memory, on disk, and over two processes.

use std::net::TcpListener;
use std::process::Command;

use anyhow::{Context, Result};

use super::comparison::{Case, Comparison, Target};
use super::measure::{Bench, Measured};
use super::peers::debian;
use crate::project::root;

const HANOI: &str = "hanoi:discs=12,pegs=4";
const LARGE_HANOI: &str = "hanoi:discs=15,pegs=4";
const PEGS: [&str; 2] = ["pegs:board=english", "--symmetry"];
const SLIDING: &str = "sliding:size=3x4";

pub const CASES: &[Case] = &[
    ("census: Hanoi, 4 pegs, 12 discs", |bench| {
        let targets = [Target::Faster(40.0), Target::Megabytes(32.0)];
        agreeing(census(bench, &[HANOI])?, "pathfinding", peer(bench, "hanoi")?, &targets)
    }),
    ("census: English pegs, up to symmetry", |bench| {
        let targets = [Target::Faster(20.0), Target::Megabytes(300.0)];
        agreeing(census(bench, &PEGS)?, "pathfinding", peer(bench, "pegs")?, &targets)
    }),
    ("census: 3×4 sliding puzzle", |bench| {
        let (theirs, ours) = (peer(bench, "sliding")?, census(bench, &[SLIDING])?);
        let targets = vec![Target::Rate(25.0, [ours.states()?, theirs.states()?]), Target::Megabytes(150.0)];
        Ok(Comparison { ours, peer: "pathfinding, stopped at 20 million", theirs, targets })
    }),
    ("census by ranks: 2×5 with neighbour swaps, on one thread", |bench| {
        let ours = census(bench, &["sliding:size=2x5,rule=neighbour-swap", "--threads", "1"])?;
        agreeing(ours, "pathfinding", peer(bench, "swaps")?, &[Target::Faster(12.0)])
    }),
    ("census: Hanoi, 4 pegs, 12 discs, up to symmetry", |bench| {
        let ours = census(bench, &[HANOI, "--symmetry"])?;
        agreeing(ours, "pathfinding", peer(bench, "hanoi")?, &[Target::Faster(40.0), Target::Megabytes(32.0)])
    }),
    ("census: Hanoi, 4 pegs, 12 discs, with solutions", |bench| {
        let ours = census(bench, &[HANOI, "--solutions"])?;
        agreeing(ours, "pathfinding, without", peer(bench, "hanoi")?, &[Target::Faster(5.0)])
    }),
    ("census: Hanoi, 4 pegs, 10 discs, from rules to count", |bench| {
        agreeing(census(bench, &["hanoi:discs=10,pegs=4"])?, "SPIN", spin(bench)?, &[Target::Faster(20.0)])
    }),
    ("census: Hanoi, 4 pegs, 15 discs", |bench| {
        let (theirs, ours) = (reference(bench, &[HANOI])?, census(bench, &[LARGE_HANOI])?);
        let targets = vec![Target::Rate(0.5, [ours.states()?, theirs.states()?]), Target::Megabytes(400.0)];
        Ok(Comparison { ours, peer: "12 discs", theirs, targets })
    }),
    ("census on two threads: Hanoi, 15 discs", |bench| on_two_threads(bench, &[LARGE_HANOI])),
    ("census on two threads: English pegs", |bench| on_two_threads(bench, &PEGS)),
    ("census on two threads: 3×4 sliding puzzle", |bench| on_two_threads(bench, &[SLIDING])),
    ("census on disk: 3×4 sliding puzzle in 32 MB", |bench| {
        let ours = stored(bench, "alcuin.out", &[&[SLIDING, "--memory", "32M"]])?;
        let targets = [Target::NoSlowerThan(4.0), Target::Megabytes(48.0), traffic(bench, &ours)?];
        agreeing(ours, "in memory", reference(bench, &[SLIDING])?, &targets)
    }),
    ("census on disk: English pegs in 32 MB", |bench| {
        let ours = stored(bench, "alcuin.out", &[&[&PEGS[..], &["--memory", "32M"]].concat()])?;
        let targets = [Target::Megabytes(48.0), traffic(bench, &ours)?];
        agreeing(ours, "in memory", reference(bench, &PEGS)?, &targets)
    }),
    ("census by two processes: 3×4 sliding puzzle", |bench| by_two_processes(bench, &[SLIDING])),
    ("census by two processes: English pegs", |bench| by_two_processes(bench, &PEGS)),
];

fn peer(bench: &Bench, puzzle: &str) -> Result<Measured> {
    bench.time(bench.pathfinding("reach")?.arg(puzzle), "peer.out")
}

/// SPIN makes a verifier of the model, which is compiled and run. Its table has room for every state.
fn spin(bench: &Bench) -> Result<Measured> {
    debian("spin", "spin")?;
    debian("gcc", "gcc")?;
    let script = r#"spin -a "$0" && gcc -O2 -w -DSAFETY -DBFS -DNOREDUCE -DNOFAIR -o pan pan.c && ./pan -w21 >pan.out &&
        sed -n 's/^ *\([0-9]*\) states, stored.*/{"states": "\1"}/p' pan.out"#;
    bench.time(Command::new("sh").args(["-c", script]).arg(root().join("xtask/peers/hanoi.pml")), "peer.out")
}

fn census(bench: &Bench, arguments: &[&str]) -> Result<Measured> {
    bench.alcuin(&[&["census"], arguments].concat())
}

/// A run of our own to compare with.
fn reference(bench: &Bench, arguments: &[&str]) -> Result<Measured> {
    bench.time(Command::new(&bench.binary.0).args(["census", "--json"]).args(arguments), "peer.out")
}

fn agreeing(ours: Measured, peer: &'static str, theirs: Measured, targets: &[Target]) -> Result<Comparison> {
    ours.require_same_answers(&theirs)?;
    Ok(Comparison { ours, peer, theirs, targets: targets.into() })
}

fn on_two_threads(bench: &Bench, source: &[&str]) -> Result<Comparison> {
    let [one, two] = ["1", "2"].map(|threads| [source, &["--threads", threads]].concat());
    agreeing(census(bench, &two)?, "one thread", reference(bench, &one)?, &[Target::Faster(1.6)])
}

/// Times some processes that run at once with an empty store. Each writes its traffic to `traffic.txt`.
fn stored(bench: &Bench, output: &str, processes: &[&[&str]]) -> Result<Measured> {
    let line = |(index, arguments): (usize, &&[&str])| {
        let rest = if index + 1 < processes.len() { ">/dev/null &" } else { "&& wait" };
        format!("\"$0\" census {} --json --store store --traffic 2>>traffic.txt {rest}", arguments.join(" "))
    };
    let script = format!(
        "rm -rf store traffic.txt; {}",
        processes.iter().enumerate().map(line).collect::<Vec<_>>().join(" ")
    );
    bench.time(Command::new("sh").args(["-c", &script]).arg(&bench.binary.0), output)
}

fn traffic(bench: &Bench, ours: &Measured) -> Result<Target> {
    let text = std::fs::read_to_string(bench.folder.join("traffic.txt"))?;
    let counts = || text.split_whitespace().filter_map(|word| word.parse::<f64>().ok());
    let states = ours.states()?;
    Ok(Target::Traffic([0, 1].map(|which| counts().skip(which).step_by(2).sum::<f64>() / states)))
}

fn by_two_processes(bench: &Bench, source: &[&str]) -> Result<Comparison> {
    let listeners = [TcpListener::bind("127.0.0.1:0")?, TcpListener::bind("127.0.0.1:0")?];
    let hosts = listeners.map(|listener| Ok(format!("{}\n", listener.local_addr()?)));
    std::fs::write(bench.folder.join("hosts"), hosts.into_iter().collect::<Result<String>>()?)?;
    let theirs = stored(bench, "peer.out", &[&[source, &["--threads", "2"]].concat()])?;
    let [first, second] =
        ["0", "1"].map(|own| [source, &["--threads", "1", "--hosts", "hosts", "--process", own]].concat());
    let ours = stored(bench, "alcuin.out", &[&first, &second]).context("the two processes failed")?;
    let targets = [Target::NoSlowerThan(2.0), traffic(bench, &ours)?];
    agreeing(ours, "one process of two threads", theirs, &targets)
}
