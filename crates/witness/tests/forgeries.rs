//! Witnesses that are right in all but one respect. Random damage is tested with the report.

use alcuin_graph::{Cost, Graph, Rows, classic};
use alcuin_witness::*;

fn rows(rows: &[&[u32]]) -> Rows {
    rows.iter().map(|row| row.iter().copied()).collect()
}

#[track_caller]
fn refused(graph: &Graph, witness: impl Into<Witness>, reason: &str) {
    let fault = witness.into().check(&Judge::new(graph)).unwrap_err();
    assert!(fault.0.contains(reason), "{fault}");
}

#[test]
fn an_embedding_on_a_torus_is_no_proof_of_planarity() {
    let rotations = rows(&[&[0, 1, 2, 3], &[1, 0, 2, 3], &[2, 0, 1, 3], &[3, 0, 1, 2]]);
    refused(&classic::complete(4), Embedding { rotations }, "make 2 faces, and the plane needs 4");
}

#[test]
fn the_paths_of_a_subdivision_must_be_in_the_graph_and_must_not_cross() {
    let edges = || (0..3).flat_map(|a| (3..6).map(move |b| (a, b)));
    let direct: Rows = edges().map(|(a, b)| [a, b]).collect();
    refused(&Graph::undirected(6, edges().skip(1)), Kuratowski { paths: direct }, "no edge joins 0 and 3");
    let star = Graph::undirected(7, (0..6).map(|leaf| (leaf, 6)));
    refused(&star, Kuratowski { paths: edges().map(|(a, b)| [a, 6, b]).collect() }, "6 appears twice");
    let prism = classic::petersen(3, 1);
    refused(
        &prism,
        Kuratowski { paths: prism.edges().map(|edge| [edge.tail, edge.head]).collect() },
        "neither K5 nor K3,3",
    );
}

#[test]
fn ears_cannot_hide_a_cut_vertex_or_invent_one() {
    let bow_tie = Graph::undirected(5, [(0, 1), (1, 2), (2, 0), (2, 3), (3, 4), (4, 2)]);
    refused(&bow_tie, Ears { ears: rows(&[&[0, 1, 2, 3, 4, 2, 0]]) }, "2, which is not new");
    refused(
        &classic::cycle(3),
        Ears { ears: rows(&[&[0, 1, 0], &[1, 2, 1]]) },
        "no block holds both 0 and 2",
    );
}

#[test]
fn a_forest_must_be_of_its_own_kind() {
    let square = classic::cycle(4);
    refused(&square, BreadthFirstForest { edges: vec![[0, 1], [1, 2], [2, 3]] }, "shorter way");
    refused(&square, DepthFirstForest { edges: vec![[0, 1], [0, 3], [1, 2]] }, "different branches");
    refused(&square, BreadthFirstForest { edges: vec![[0, 1], [2, 3]] }, "not a tree");
}

#[test]
fn strong_components_can_be_neither_merged_nor_split() {
    let whole = rows(&[&[0, 1]]);
    refused(
        &Graph::directed(2, [(0, 1)]),
        StrongComponents { outward: whole.clone(), inward: whole },
        "nothing ties 1",
    );
    let split = rows(&[&[0], &[1]]);
    refused(
        &Graph::directed(2, [(0, 1), (1, 0)]),
        StrongComponents { outward: split.clone(), inward: split },
        "backwards",
    );
}

#[test]
fn a_cut_must_take_every_parallel_edge() {
    let double = Graph::undirected(2, [(0, 1), (0, 1)]);
    refused(&double, EdgeCut { cut: vec![[0, 1]], from: 0, to: 1, paths: rows(&[&[0, 1]]) }, "still reaches");
}

#[test]
fn labels_can_be_neither_too_low_nor_too_high() {
    let mut square = classic::cycle(4);
    square.set_start(0);
    square.set_goals(vec![2]);
    let labels = |vertices: &[u32], costs: &[u32]| DistanceLabels {
        vertices: vertices.into(),
        costs: costs.iter().map(|&cost| Cost::from(cost)).collect(),
    };
    refused(&square, labels(&[0, 1, 3, 2], &[0, 1, 1, 1]), "no path costs as little");
    refused(&square, labels(&[0, 1, 3, 2], &[0, 1, 1, 3]), "cheaper way");
    refused(&square, labels(&[0, 1, 2], &[0, 1, 2]), "cheaper way to 3");
}

#[test]
fn a_tour_follows_arcs_and_an_obstruction_must_obstruct() {
    refused(
        &Graph::directed(3, [(0, 1), (2, 1)]),
        Tour { vertices: vec![0, 1, 2], closed: false },
        "from 1 to 2",
    );
    refused(&classic::path(2), Tour { vertices: vec![0, 1], closed: true }, "too few");
    refused(&classic::cycle(6), Shatter { removed: vec![0, 2, 4] }, "only 3 pieces");
    refused(&classic::cycle(6), DeadEnds { vertices: vec![0] }, "could pass");
    refused(&classic::cycle(6), OddCycle { cycle: vec![0, 1, 2] }, "no edge joins 2 and 0");
}

#[test]
fn a_spanning_tree_must_be_the_cheapest_and_must_span() {
    let costs = [1, 3, 1, 2, 3, 2].map(Cost::from).to_vec();
    let arcs = rows(&[&[1, 2], &[0, 2], &[0, 1]]);
    let naming = std::sync::Arc::new(alcuin_graph::Numbered { count: 3, ..Default::default() });
    let triangle = Graph::new(false, arcs, Some(costs), naming);
    refused(&triangle, CheapestForest { edges: vec![[0, 1], [0, 2]] }, "from 1 to 2 costs 2");
    refused(&triangle, CheapestForest { edges: vec![[0, 1]] }, "no path of edges as cheap");
    refused(&triangle, CheapestForest { edges: vec![[0, 1], [1, 2], [2, 0]] }, "close a cycle");
}

#[test]
fn a_flow_must_fit_and_balance_and_fill_its_cut() {
    let mut square = classic::cycle(4);
    square.set_start(0);
    square.set_goals(vec![2]);
    let flow = |edges: &[[u32; 2]], amount: u32, side: &[u32]| Flow {
        edges: edges.to_vec(),
        amounts: vec![amount.into(); edges.len()],
        side: side.to_vec(),
    };
    refused(&square, flow(&[[0, 1], [1, 2]], 1, &[0]), "1 flows, but the cut takes 2");
    refused(&square, flow(&[[0, 1], [1, 2]], 2, &[0]), "2 cannot flow from 0 to 1");
    refused(&square, flow(&[[0, 1], [0, 3], [1, 2]], 1, &[0]), "does not balance at 3");
    refused(&square, flow(&[[0, 1], [1, 2], [0, 1], [1, 2]], 1, &[0]), "appears twice");
    refused(&square, flow(&[], 1, &[0, 1, 2, 3]), "a goal is on the start's side");
}

#[test]
fn faces_must_close_up_into_a_sphere() {
    let on_a_torus = rows(&[&[0, 1, 2, 3], &[0, 2, 1, 3, 2, 0, 3, 1]]);
    refused(&classic::complete(4), FaceWalks { walks: on_a_torus }, "make 2 faces, and the plane needs 4");
    let each_edge_alone = rows(&[&[0, 1], &[1, 2], &[2, 0]]);
    refused(&classic::cycle(3), FaceWalks { walks: each_edge_alone }, "does not list its neighbours");
}

#[test]
fn eigenvalues_must_be_close_and_come_as_often_as_they_should() {
    let claimed =
        |values: [&str; 4]| Eigenvalues { laplacian: false, values: values.map(String::from).to_vec() };
    refused(&classic::cycle(4), claimed(["-2", "0", "2", "2"]), "number 3 is not 2");
    refused(&classic::cycle(4), claimed(["-2", "0", "0", "2.000000001"]), "number 4");
    refused(&classic::cycle(4), claimed(["-2", "0", "0", "NaN"]), "not a number");
}

#[test]
fn parallel_edges_need_a_colour_each() {
    let double = Graph::undirected(2, [(0, 1); 2]);
    refused(&double, EdgeColouring { classes: rows(&[&[0, 1]]) }, "not those of the graph");
    refused(&double, EdgeColouring { classes: rows(&[&[0, 1, 1, 0]]) }, "meet at 1");
}
