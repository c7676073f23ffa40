use alcuin_analysis::faces::faces;
use alcuin_analysis::planarity::{Planarity, planarity};
use alcuin_graph::{Graph, classic};
use alcuin_witness::Claim;
use itertools::Itertools;
use proptest::prelude::*;

use crate::graphs::{any_graph, cases, proved, shuffled, underlying_petgraph};

/// The sizes, once the checker has confirmed them.
fn sizes(graph: &Graph) -> Option<Vec<usize>> {
    let Planarity::Planar(embedding) = planarity(graph.underlying()) else { return None };
    let found = faces(graph, &embedding);
    assert_eq!(proved(graph, found.witness, "faces.sizes"), Some(Claim::Numbers(found.sizes.clone())));
    Some(found.sizes)
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn faces_meet_eulers_formula_and_take_both_sides_of_each_edge(graph in any_graph(14)) {
        let counts = graph.edges().map(|edge| (edge.tail, edge.head)).counts();
        let between = |a, b| *counts.get(&(a, b)).max(counts.get(&(b, a))).unwrap_or(&0);
        let edges: usize = graph.vertices().flat_map(|a| (0..=a).map(move |b| between(a, b))).sum();
        if let Some(sizes) = sizes(&graph) {
            let components = petgraph::algo::connected_components(&underlying_petgraph(&graph));
            prop_assert_eq!(graph.vertex_count() + sizes.len(), edges + components + 1);
            prop_assert_eq!(sizes.iter().sum::<usize>(), 2 * edges);
        }
    }
}

#[test]
fn the_known_drawings_have_their_faces() {
    let of = |graph: Graph| sizes(&shuffled(&graph, 4)).unwrap();
    assert_eq!(of(classic::petersen(10, 2)), [5; 12]);
    assert_eq!(of(classic::petersen(7, 1)), [4, 4, 4, 4, 4, 4, 4, 7, 7]);
    assert_eq!(of(Graph::undirected(0, [])), [0]);
    assert_eq!(of(Graph::undirected(4, [(0, 1), (0, 2), (0, 3)])), [6]);
    assert_eq!(of(Graph::undirected(2, [(0, 1); 3])), [2, 2, 2]);
    assert_eq!(of(Graph::undirected(1, [(0, 0); 2])), [1, 1, 2]);
    assert_eq!(of(Graph::undirected(7, [(0, 1), (1, 2), (2, 0), (3, 4), (4, 5), (5, 3)])), [3, 3, 6]);
}
