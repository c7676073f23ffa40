//! Building large graphs, and the linear-time analyses.

use std::fmt::Write;

use anyhow::{Result, ensure};

use super::comparison::{Case, Comparison, Target};
use super::measure::Bench;
use super::peers;

const HANOI: &str = "hanoi:discs=13";
const GRID: &str = "classic:name=grid,size=1000x1000";

pub const CASES: &[Case] = &[
    ("build: Hanoi, 13 discs", build),
    ("build, components, cut vertices, bipartite: Hanoi", |bench| structure(bench, HANOI, &["hanoi", "13"])),
    ("build, components, cut vertices, bipartite: grid", |bench| structure(bench, GRID, &["grid", "1000"])),
    ("planarity, from file to embedding: Hanoi", |bench| {
        planarity(bench, HANOI, ["hanoi.col", "hanoi.adjacency"])
    }),
    ("planarity, from file to embedding: grid", |bench| {
        planarity(bench, GRID, ["grid.col", "grid.adjacency"])
    }),
];

fn build(bench: &Bench) -> Result<Comparison> {
    let theirs = bench.python(&["networkx"], "networkx_hanoi.py", &["13"])?;
    let ours = bench.alcuin(&["analyze", HANOI, "--only", "size"])?;
    ours.require_same_answers(&theirs)?;
    Ok(Comparison {
        ours,
        peer: "NetworkX",
        theirs,
        targets: vec![Target::Faster(50.0), Target::MemoryShare(0.1)],
    })
}

fn structure(bench: &Bench, source: &str, arguments: &[&str]) -> Result<Comparison> {
    let theirs = bench.python(&["igraph", "numpy"], "igraph_structure.py", arguments)?;
    let ours = bench.alcuin(&[
        "analyze",
        source,
        "--only",
        "size.edges,connectivity.components,cuts.cut_vertices,colouring.bipartite",
    ])?;
    ours.require_same_answers(&theirs)?;
    Ok(Comparison { ours, peer: "igraph", theirs, targets: vec![Target::Faster(5.0)] })
}

/// Both read the graph from a file and write the whole embedding to another.
fn planarity(bench: &Bench, source: &str, [dimacs, adjacency]: [&'static str; 2]) -> Result<Comparison> {
    let mut peer = peers::debian("planarity", "planarity")?;
    let dimacs = bench.exported(source, dimacs)?;
    let adjacency =
        bench.file(adjacency, || adjacency_lists(&std::fs::read_to_string(bench.folder.join(dimacs))?))?;
    let theirs = bench.time(peer.args(["-s", "-q", "-p", adjacency, "peer.embedding"]), "peer.out")?;
    let ours = bench.alcuin(&["analyze", dimacs, "--only", "planarity", "--witnesses"])?;
    ensure!(ours.printed()?.contains(r#""kind":"embedding""#), "there is no embedding in the report");
    Ok(Comparison {
        ours,
        peer: "planarity",
        theirs,
        targets: vec![Target::Faster(2.0), Target::MemoryShare(0.5)],
    })
}

/// A DIMACS file in the format of the `planarity` program.
fn adjacency_lists(dimacs: &str) -> Result<String> {
    let mut rows: Vec<Vec<usize>> = Vec::new();
    for line in dimacs.lines() {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["p", _, order, _] => rows.resize(order.parse()?, Vec::new()),
            [_, a, b] => {
                let (a, b) = (a.parse::<usize>()?, b.parse::<usize>()?);
                rows[a - 1].push(b);
                rows[b - 1].push(a);
            }
            _ => {}
        }
    }
    let mut text = format!("N={}\n", rows.len());
    for (vertex, row) in (1..).zip(rows) {
        write!(text, "{vertex}:")?;
        row.iter().try_for_each(|other| write!(text, " {other}"))?;
        text.push_str(" 0\n");
    }
    Ok(text)
}
