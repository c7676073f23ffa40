//! Holds each quick way to the report.

use std::collections::BTreeSet;

use alcuin_graph::{Budget, Graph, Spent};
use alcuin_report::Options;
use itertools::Itertools;

use super::quick::{FEWEST_VERTICES, POLYNOMIAL, WAYS, Way, Workbench};
use super::{Column, Datum};

fn graph_of(rows: &[u64]) -> Graph {
    let pairs = (0..rows.len() as u32).tuple_combinations();
    Graph::undirected(rows.len(), pairs.filter(|&(a, b)| rows[a as usize] >> b & 1 == 1))
}

/// Returns how many values were compared. Only a search that has few steps may leave one out.
fn compare(rows: &[u64], ways: &[(&str, Way)], steps: u64) -> usize {
    let graph = graph_of(rows);
    let only = ways.iter().map(|(key, _)| key).join(",").parse().unwrap();
    let report = alcuin_report::analyze(&graph, &Options { only: Some(only), ..Options::default() }).unwrap();
    let mut workbench = Workbench::default();
    assert!(workbench.graph.copy(&graph));
    let mut compared = 0;
    for (key, way) in ways {
        let column = Column::parse(key).unwrap();
        let wanted = column.in_report().unwrap();
        match (way(&mut workbench, &mut Budget::steps(steps)), wanted.read(&report, column.kind)) {
            (Err(Spent), _) | (_, Datum::Undecided) => {}
            (Ok(quick), general) => {
                assert_eq!(quick, general, "{key} of {rows:?}");
                compared += 1;
            }
        }
    }
    compared
}

/// One of each kind with one more vertex.
fn extended(graphs: &BTreeSet<Vec<u64>>) -> BTreeSet<Vec<u64>> {
    let mut canoniser = alcuin_analysis::symmetry::SmallCanoniser::default();
    let mut larger = BTreeSet::new();
    for rows in graphs {
        for neighbours in 0..1u64 << rows.len() {
            let joined =
                rows.iter().enumerate().map(|(vertex, row)| row | (neighbours >> vertex & 1) << rows.len());
            let rows = joined.chain([neighbours]).collect_vec();
            larger.insert(canoniser.rows(&rows, &mut Budget::unlimited()).unwrap().to_vec());
        }
    }
    larger
}

fn compare_all(orders: std::ops::RangeInclusive<usize>) {
    let mut graphs = BTreeSet::from([Vec::new()]);
    for (order, count) in (1..=*orders.end()).zip([1, 2, 4, 11, 34, 156, 1044, 12_346]) {
        graphs = extended(&graphs);
        assert_eq!(graphs.len(), count);
        for rows in graphs.iter().filter(|_| orders.contains(&order)) {
            assert_eq!(compare(rows, WAYS, u64::MAX), WAYS.len());
        }
    }
}

#[test]
fn every_graph_of_up_to_seven_vertices() {
    compare_all(FEWEST_VERTICES..=7);
}

#[test]
#[ignore = "slow"]
fn slow_every_graph_of_eight_vertices() {
    compare_all(8..=8);
}

/// Most of a random triangulation and a few edges more, shuffled, which is planar about half the time.
fn nearly_planar(order: usize, random: &mut fastrand::Rng) -> Vec<u64> {
    let mut edges = vec![[0, 1], [1, 2], [0, 2]];
    let mut faces = vec![[0, 1, 2]; 2];
    for vertex in 3..order {
        let [a, b, c] = faces.swap_remove(random.usize(..faces.len()));
        faces.extend([[a, b, vertex], [b, c, vertex], [a, c, vertex]]);
        edges.extend([[a, vertex], [b, vertex], [c, vertex]]);
    }
    let share = random.usize(4..=10);
    edges.retain(|_| random.usize(..10) < share);
    edges.extend((0..random.usize(..3)).map(|_| [random.usize(..order), random.usize(..order)]));
    let mut names = (0..order).collect_vec();
    random.shuffle(&mut names);
    rows_of(order, edges.into_iter().map(|edge| edge.map(|end| names[end])))
}

fn rows_of(order: usize, edges: impl Iterator<Item = [usize; 2]>) -> Vec<u64> {
    let mut rows = vec![0; order];
    for [a, b] in edges.filter(|[a, b]| a != b) {
        rows[a] |= 1 << b;
        rows[b] |= 1 << a;
    }
    rows
}

/// Two dense halves and a few edges between them, so that the connectivity is often below the least degree.
fn lumpy(order: usize, random: &mut fastrand::Rng) -> Vec<u64> {
    let [within, between] = [random.f64(), random.f64().powi(4)];
    let chance = |a: usize, b: usize| if a % 2 == b % 2 { within } else { between };
    let pairs = (0..order).tuple_combinations().filter(|&(a, b)| random.f64() < chance(a, b));
    rows_of(order, pairs.map(<[usize; 2]>::from))
}

fn compare_random(rounds: usize) {
    let random = &mut fastrand::Rng::with_seed(1);
    let forms = WAYS.iter().filter(|(key, _)| *key == "canonical.form");
    let large = WAYS[..POLYNOMIAL].iter().chain(forms).copied().collect_vec();
    for round in 0..rounds {
        for make in [nearly_planar, lumpy] {
            assert_eq!(compare(&make(64 - round % 56, random), &large, 1 << 20), large.len());
            assert!(compare(&make(9 + round % 8, random), WAYS, 1 << 20) >= WAYS.len() - 3);
        }
    }
}

#[test]
fn random_graphs_of_up_to_a_word() {
    compare_random(56);
}

#[test]
#[ignore = "slow"]
fn slow_many_random_graphs() {
    compare_random(3000);
}
