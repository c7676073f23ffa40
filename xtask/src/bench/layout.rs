//! Laying out a large graph, and drawing small ones.

use std::collections::VecDeque;

use anyhow::{Context, Result, ensure};

use super::comparison::{Case, Comparison, Target};
use super::measure::Bench;
use super::peers::debian;
use super::report::numbered;

pub const CASES: &[Case] = &[
    ("layout: 2×4 sliding puzzle", large),
    ("figure: Hanoi, 81 vertices", |bench| {
        small(bench, "hanoi:discs=4", ["h81.col", "h81.edges", "h81.dot"], "auto")
    }),
    ("figure: knight's graph, 196 vertices", |bench| {
        small(bench, "chess:board=14x14", ["k196.col", "k196.edges", "k196.dot"], "auto")
    }),
    ("figure: plane grid, 196 vertices", |bench| {
        small(bench, "classic:name=grid,size=14x14", ["g196.col", "g196.edges", "g196.dot"], "planar")
    }),
];

/// A whole SVG, from a file that has only the edges. It may take a tenth of a second, or as long as the peer.
fn small(
    bench: &Bench,
    recipe: &str,
    [dimacs, edges, dot]: [&'static str; 3],
    layout: &str,
) -> Result<Comparison> {
    let list = std::fs::read_to_string(bench.folder.join(numbered(bench, recipe, [dimacs, edges])?))?;
    bench.file(dot, || Ok(format!("graph {{\n{}}}\n", list.replace(' ', " -- "))))?;
    let theirs = bench.time(debian("neato", "graphviz")?.args(["-Tsvg", dot]), "peer.out")?;
    let arguments = ["draw", dot, "--layout", layout, "--output", "-", "--as", "svg"];
    let ours = bench.time(bench.binary.command().args(arguments), "alcuin.out")?;
    let allowed = ((1.0 / theirs.seconds).floor() / 10.0).max(1.0);
    Ok(Comparison { ours, peer: "Graphviz's neato", theirs, targets: vec![Target::NoSlowerThan(allowed)] })
}

fn large(bench: &Bench) -> Result<Comparison> {
    let file = numbered(bench, "sliding:size=2x4", ["seven.col", "seven.edges"])?;
    let list = std::fs::read_to_string(bench.folder.join(file))?;
    let edges: Vec<(usize, usize)> = list
        .lines()
        .filter_map(|line| line.split_once(' '))
        .map(|(a, b)| Ok((a.parse()?, b.parse()?)))
        .collect::<Result<_>>()?;
    let dot = bench.file("seven.dot", || Ok(format!("graph {{\n{}}}\n", list.replace(' ', " -- "))))?;
    let theirs = bench.time(
        debian("sfdp", "graphviz")?.args(["-Goverlap=true", "-Nshape=point", "-Tplain", dot]),
        "peer.out",
    )?;
    let ours = bench
        .time(bench.binary.command().args(["draw", dot, "--output", "seven.drawn.dot"]), "alcuin.out")?;

    let by_sfdp = |line: &str| {
        let mut words = line.strip_prefix("node ")?.split(' ');
        Some((words.next()?.parse().ok()?, [words.next()?.parse().ok()?, words.next()?.parse().ok()?]))
    };
    let by_us = |line: &str| {
        let (name, rest) = line.trim().strip_prefix('"')?.split_once("\"[pos=\"")?;
        let (x, y) = rest.split_once('!')?.0.split_once(',')?;
        Some((name.parse().ok()?, [x.parse().ok()?, y.parse().ok()?]))
    };
    let read = |name: &str| std::fs::read_to_string(bench.folder.join(name));
    let own = stress(&edges, read("seven.drawn.dot")?.lines().filter_map(by_us).collect())?;
    let other = stress(&edges, read("peer.out")?.lines().filter_map(by_sfdp).collect())?;
    Ok(Comparison {
        ours,
        peer: "Graphviz's sfdp",
        theirs,
        targets: vec![Target::Faster(5.0), Target::Stress([own, other])],
    })
}

/// The mean square of the relative error in distance, from every 50th vertex to all others, at the best scale.
fn stress(edges: &[(usize, usize)], mut points: Vec<(usize, [f64; 2])>) -> Result<f64> {
    points.sort_by_key(|point| point.0);
    let order = 1 + edges.iter().map(|&(a, b)| a.max(b)).max().context("there is no edge")?;
    ensure!(points.len() == order, "a layout leaves vertices out");
    let mut neighbours = vec![Vec::new(); order];
    edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).for_each(|(a, b)| neighbours[a].push(b));
    let (mut sum, mut squares, mut pairs) = (0.0, 0.0, 0.0);
    for root in (0..order).step_by(50) {
        let (mut is_seen, mut pending) = (vec![false; order], VecDeque::from([(root, 0u32)]));
        is_seen[root] = true;
        while let Some((vertex, depth)) = pending.pop_front() {
            let new =
                neighbours[vertex].iter().filter(|&&other| !std::mem::replace(&mut is_seen[other], true));
            pending.extend(new.map(|&other| (other, depth + 1)));
            if depth > 0 {
                let ([x, y], [u, v]) = (points[root].1, points[vertex].1);
                let ratio = (x - u).hypot(y - v) / f64::from(depth);
                (sum, squares, pairs) = (sum + ratio, squares + ratio * ratio, pairs + 1.0);
            }
        }
    }
    Ok(1.0 - sum * sum / (squares * pairs))
}
