use alcuin_analysis::planarity::{Planarity, planarity};
use alcuin_graph::{Graph, classic};
use alcuin_witness::Claim;
use itertools::Itertools;
use proptest::prelude::*;

use crate::graphs::*;

fn is_planar(graph: &Graph) -> bool {
    let (planar, claim) = match planarity(graph.underlying()) {
        Planarity::Planar(embedding) => (true, proved(graph, embedding, "planarity.planar")),
        Planarity::NonPlanar(subdivision) => (false, proved(graph, subdivision, "planarity.planar")),
    };
    assert_eq!(claim, Some(Claim::Is(planar)));
    planar
}

/// A random triangulation, shuffled, with some edges gone and a few added. Such graphs get stuck late and deep.
fn nearly_planar(order: u32, seed: u64) -> Graph {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut faces = vec![[0, 1, 2], [0, 1, 2]];
    let mut edges = vec![(0, 1), (1, 2), (0, 2)];
    for vertex in 3..order {
        let [a, b, c] = faces.swap_remove(random.usize(..faces.len()));
        faces.extend([[a, b, vertex], [b, c, vertex], [a, c, vertex]]);
        edges.extend([(a, vertex), (b, vertex), (c, vertex)]);
    }
    random.shuffle(&mut edges);
    edges.truncate(random.usize(edges.len() / 2..=edges.len()));
    edges.extend((0..random.u32(..3)).map(|_| (random.u32(..order), random.u32(..order))).collect_vec());
    random.shuffle(&mut edges);
    let mut names = (0..order).collect_vec();
    random.shuffle(&mut names);
    Graph::undirected(order as usize, edges.into_iter().map(|(a, b)| (names[a as usize], names[b as usize])))
}

proptest! {
    #![proptest_config(cases(20_000))]

    #[test]
    fn either_answer_is_proved_on_random_graphs(graph in any_graph(16)) {
        // The witness is checked either way. Beyond that, Euler's formula bounds the edges.
        prop_assert!(!is_planar(&graph) || graph.underlying().items().len() <= 6 * graph.vertex_count());
    }

    #[test]
    fn either_answer_is_proved_on_nearly_planar_graphs(order in 5..40u32, seed: u64) {
        let graph = nearly_planar(order, seed);
        // The witness is checked either way. Beyond that, Euler's formula bounds the edges.
        prop_assert!(!is_planar(&graph) || graph.underlying().items().len() <= 6 * graph.vertex_count());
    }
}

#[test]
fn counts_the_labelled_planar_graphs_on_six_vertices() {
    let pairs = (0..6).tuple_combinations().collect_vec();
    let planar = pairs.into_iter().powerset().filter(|edges| is_planar(&Graph::undirected(6, edges.clone())));
    assert_eq!(planar.count(), 32_071);
}

#[test]
fn large_graphs_need_no_deep_stack_and_no_test_per_edge() {
    assert!(is_planar(&classic::grid(400, 400)));
    assert!(is_planar(&classic::wheel(200_000)));
    // Every edge of this Möbius ladder's rim is in every Kuratowski subdivision.
    let order = 200_000;
    let ladder = (0..order).map(|v| (v, (v + 1) % order)).chain((0..order / 2).map(|v| (v, v + order / 2)));
    assert!(!is_planar(&Graph::undirected(order as usize, ladder)));
}
