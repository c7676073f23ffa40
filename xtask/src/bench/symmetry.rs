//! Automorphism groups, beside the two programs in nauty's `dreadnaut`.

use std::fmt::Write;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::comparison::{Case, Comparison, Target};
use super::measure::{Bench, Measured};
use super::peers;
use super::report::numbered;

pub const CASES: &[Case] = &[
    ("automorphisms: Hanoi, 10 discs", |bench| {
        automorphisms(bench, "hanoi:discs=10", ["ten.col", "ten.edges"])
    }),
    ("automorphisms: 8-puzzle", |bench| {
        automorphisms(bench, "sliding:size=3x3", ["eight.col", "eight.edges"])
    }),
    ("automorphisms: hypercube, 15 dimensions", |bench| {
        automorphisms(bench, "classic:name=hypercube,n=15", ["hypercube.col", "hypercube.edges"])
    }),
    ("automorphisms: random cubic graph, 10^4 vertices", |bench| {
        automorphisms(bench, "classic:name=random-regular,n=10000,k=3", ["rigid.col", "rigid.edges"])
    }),
];

/// Each program, with the command that chooses it.
const PROGRAMS: [(&str, &str); 2] = [("sparse nauty", "As"), ("Traces", "At")];

/// Neither program is always the faster, so both are run, and the row has the one that was.
fn automorphisms(bench: &Bench, source: &str, files: [&'static str; 2]) -> Result<Comparison> {
    peers::debian("dreadnaut", "nauty")?;
    let file = numbered(bench, source, files)?;
    let graph = for_dreadnaut(&std::fs::read_to_string(bench.folder.join(file))?)?;
    let ours = bench.alcuin(&["analyze", file, "--only", "symmetry.automorphisms,symmetry.orbits"])?;
    let mut runs = Vec::new();
    for (peer, choice) in PROGRAMS {
        // `-a -m` keeps it from printing generators and levels.
        std::fs::write(bench.folder.join("peer.dre"), format!("{choice} -a -m {graph} x q\n"))?;
        let theirs = bench.time(Command::new("sh").args(["-c", "exec dreadnaut < peer.dre"]), "peer.out")?;
        require_same_group(&ours, &theirs).context(peer)?;
        runs.push((peer, theirs));
    }
    let (peer, theirs) =
        runs.into_iter().min_by(|a, b| a.1.seconds.total_cmp(&b.1.seconds)).context("there is no peer")?;
    Ok(Comparison { ours, peer, theirs, targets: vec![Target::NoSlowerThan(2.0)] })
}

fn for_dreadnaut(edges: &str) -> Result<String> {
    let mut lists = String::new();
    let mut order = 0;
    for (a, b) in edges.lines().filter_map(|line| line.split_once(' ')) {
        order = order.max(a.parse::<u32>()?.max(b.parse()?) + 1);
        writeln!(lists, "{a}:{b}")?;
    }
    Ok(format!("n={order} g\n{lists}."))
}

/// The peer prints a line such as `2 orbits; grpsize=1.307674368000e12; 14 gens`.
fn require_same_group(ours: &Measured, theirs: &Measured) -> Result<()> {
    let (report, printed) = (ours.report()?, theirs.printed()?);
    let (before, after) = printed.split_once("; grpsize=").context("the peer found no group")?;
    let orbits: u64 = before.split_whitespace().nth_back(1).context("the peer counted no orbits")?.parse()?;
    let order: f64 = after.split(';').next().unwrap_or("").parse()?;
    let symmetry = &report["symmetry"];
    let own_order: f64 = symmetry["automorphisms"].as_str().context("the group is undecided")?.parse()?;
    let own_orbits = &symmetry["orbits"]["count"];
    ensure!(
        (own_order / order - 1.0).abs() < 1e-9 && *own_orbits == orbits,
        "the order is {own_order} with {own_orbits} orbits here, and {order} with {orbits} for the peer"
    );
    Ok(())
}
