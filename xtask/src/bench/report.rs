//! The costly sections of the report.

use anyhow::Result;

use super::comparison::{Case, Comparison, Target};
use super::measure::Bench;

pub const CASES: &[Case] = &[
    ("diameter: 2×4 sliding puzzle", |bench| {
        diameter(bench, "sliding:size=2x4", ["seven.col", "seven.edges"])
    }),
    ("diameter: Barabási–Albert graph, 10^5 vertices", |bench| {
        diameter(bench, "classic:name=barabasi-albert,n=100000", ["hubs.col", "hubs.edges"])
    }),
    ("diameter: 8-puzzle", |bench| {
        let diameter = |source| bench.alcuin(&["analyze", source, "--only", "distances.diameter"])?.decided();
        let (ours, theirs) = (diameter("sliding:size=3x3")?, diameter("sliding:size=2x4")?);
        Ok(Comparison {
            ours,
            peer: "the 2×4 puzzle, a ninth of it",
            theirs,
            targets: vec![Target::NoSlowerThan(81.0)],
        })
    }),
    ("vertex connectivity: random 4-regular graph, 300 vertices", connectivity),
    ("vertex connectivity: Hanoi, 13 discs", |bench| {
        let connectivity =
            |source| bench.alcuin(&["analyze", source, "--only", "cuts.vertex_connectivity"])?.decided();
        let (ours, theirs) = (connectivity("hanoi:discs=13")?, connectivity("hanoi:discs=11")?);
        Ok(Comparison {
            ours,
            peer: "11 discs, a ninth of it",
            theirs,
            targets: vec![Target::NoSlowerThan(12.6)],
        })
    }),
    ("mean walk: 8-puzzle, from a farthest state", walk),
];

fn diameter(bench: &Bench, source: &str, files: [&'static str; 2]) -> Result<Comparison> {
    let file = numbered(bench, source, files)?;
    let theirs = bench.python(&["networkit==11.2.2"], "networkit_diameter.py", &[file])?;
    let ours = bench.alcuin(&["analyze", file, "--only", "size.edges,distances.diameter"])?;
    ours.require_same_answers(&theirs)?;
    Ok(Comparison { ours, peer: "NetworKit", theirs, targets: vec![Target::Faster(1.0)] })
}

fn connectivity(bench: &Bench) -> Result<Comparison> {
    let file = bench.file("regular.edges", || Ok(random_regular(300, 4)))?;
    let theirs = bench.python(&["igraph"], "igraph_connectivity.py", &[file])?;
    let ours = bench.alcuin(&["analyze", file, "--only", "cuts.vertex_connectivity"])?;
    ours.require_same_answers(&theirs)?;
    Ok(Comparison { ours, peer: "igraph", theirs, targets: vec![Target::Faster(50.0)] })
}

/// Both read the same edges, and stop when no residual is above 10^-10 of its right-hand side.
fn walk(bench: &Bench) -> Result<Comparison> {
    let file = numbered(bench, "sliding:size=3x3", ["eight.col", "eight.edges"])?;
    // States are numbered breadth-first from the solved one, so the last is a farthest.
    let theirs = bench.python(&["scipy", "numpy"], "scipy_walk.py", &[file, "181439", "0"])?;
    let ours = bench.alcuin(&["analyze", file, "--from", "181439", "--to", "0", "--only", "walk.mean"])?;
    ours.require_same_answers(&theirs)?;
    Ok(Comparison { ours, peer: "SciPy", theirs, targets: vec![Target::Faster(2.0)] })
}

/// A source's graph as a list of edges between numbers from zero.
pub fn numbered(bench: &Bench, source: &str, [dimacs, list]: [&'static str; 2]) -> Result<&'static str> {
    let dimacs = std::fs::read_to_string(bench.folder.join(bench.exported(source, dimacs)?))?;
    let ends = || dimacs.lines().filter_map(|line| line.strip_prefix("e ")?.split_once(' '));
    bench.file(list, || {
        ends().map(|(a, b)| Ok(format!("{} {}\n", a.parse::<u32>()? - 1, b.parse::<u32>()? - 1))).collect()
    })
}

/// Pairs the ends at random, again and again until there is no loop or repeat.
pub fn random_regular(order: u32, degree: u32) -> String {
    let (mut random, mut ends) =
        (fastrand::Rng::with_seed(0), Vec::from_iter((0..order * degree).map(|end| end / degree)));
    loop {
        random.shuffle(&mut ends);
        let pairs = ends
            .chunks(2)
            .filter(|pair| pair[0] != pair[1])
            .map(|pair| (pair[0].min(pair[1]), pair[0].max(pair[1])));
        let edges: std::collections::BTreeSet<_> = pairs.collect();
        if 2 * edges.len() == ends.len() {
            return edges.iter().map(|(a, b)| format!("{a} {b}\n")).collect();
        }
    }
}
