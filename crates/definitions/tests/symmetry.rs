use alcuin_analysis::symmetry::{automorphisms, isomorphism, twins};
use alcuin_analysis::{Budget, UBig};
use alcuin_graph::{Graph, classic};
use alcuin_witness::{Claim, check_isomorphism};
use canonaut::structs::{CanonautManager, DenseGraph};
use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use crate::graphs::*;

fn are_isomorphic(first: &Graph, second: &Graph) -> bool {
    let image = isomorphism(first, second, &mut Budget::steps(100_000_000)).unwrap();
    image.inspect(|image| check_isomorphism(first, second, image).unwrap()).is_some()
}

fn order(graph: &Graph) -> UBig {
    let group = automorphisms(graph, &mut Budget::steps(500_000_000)).unwrap();
    assert_eq!(
        proved(graph, group.witness(), "symmetry.automorphisms"),
        Some(Claim::Shown(Claim::Reads(group.order.to_string()).into()))
    );
    group.order
}

/// Several circulant graphs side by side: regular, so that refinement alone learns little.
fn circulants() -> impl Strategy<Value = Graph> {
    prop::collection::vec((5..9u32, 1..3u32, 3..5u32), 1..5).prop_map(|parts| {
        let (mut edges, mut first) = (Vec::new(), 0);
        for (size, a, b) in parts {
            edges.extend(
                iproduct!(0..size, [a, b])
                    .map(|(vertex, step)| (first + vertex, first + (vertex + step) % size)),
            );
            first += size;
        }
        shuffled(&Graph::undirected(first as usize, edges).simplified(), 0)
    })
}

proptest! {
    #![proptest_config(cases(1000))]

    #[test]
    fn automorphisms_are_the_permutations_that_keep_the_arcs(graph in any_graph(6)) {
        let all = graph.vertices().permutations(graph.vertex_count()).filter(|image| check_isomorphism(&graph, &graph, image).is_ok()).collect_vec();
        prop_assert_eq!(order(&graph), UBig::from(all.len()));
        let least = (0..graph.vertex_count()).map(|vertex| all.iter().map(|image| image[vertex]).min().unwrap()).collect_vec();
        prop_assert_eq!(automorphisms(&graph, &mut Budget::unlimited()).unwrap().orbit_of, least);
    }

    #[test]
    fn the_order_agrees_with_canonaut(graph in circulants()) {
        let mut dense = DenseGraph::new(graph.vertex_count());
        graph.edges().for_each(|edge| dense.add_edge(edge.tail as usize, edge.head as usize));
        let mut manager = CanonautManager::new(graph.vertex_count()).with_canonization();
        manager.canonize_graph(&dense);
        let expected = manager.statistics().group_size1 * 10f64.powi(manager.statistics().group_size2 as i32);
        prop_assert!((order(&graph).to_f64().value() / expected - 1.0).abs() < 1e-9, "canonaut finds {expected}");
    }

    #[test]
    fn a_graph_is_isomorphic_to_any_shuffle_of_it(graph in any_graph(30), regular in circulants(), seed: u64) {
        prop_assert!(are_isomorphic(&graph, &shuffled(&graph, seed)) && are_isomorphic(&regular, &shuffled(&regular, seed)));
    }

    #[test]
    fn isomorphism_agrees_with_petgraph(edges in prop::array::uniform2(prop::collection::vec((0..6u32, 0..6u32), 6))) {
        let [first, second] = edges.map(|edges| Graph::undirected(6, edges).simplified());
        prop_assert_eq!(are_isomorphic(&first, &second), petgraph::algo::is_isomorphic(&underlying_petgraph(&first), &underlying_petgraph(&second)));
    }

    #[test]
    fn twins_have_the_same_arcs_with_the_same_labels(graph in any_graph(7)) {
        let arcs = graph.vertices().flat_map(|tail| graph.arcs_from(tail).zip(graph.labels_from(tail))).collect_vec();
        let profile = |&vertex: &u32| {
            let out = arcs.iter().filter(|(edge, _)| edge.tail == vertex).map(|(edge, label)| (true, edge.head, label));
            out.chain(arcs.iter().filter(|(edge, _)| edge.head == vertex).map(|(edge, label)| (false, edge.tail, label))).sorted().collect_vec()
        };
        prop_assert_eq!(twins(&graph), graph.vertices().into_group_map_by(profile).into_values().filter(|class| class.len() > 1).sorted().collect_vec());
    }
}

#[test]
fn large_and_classic_groups_have_their_orders() {
    let factorial: UBig = (1..=300u32).map(UBig::from).product();
    assert_eq!(order(&classic::complete_bipartite(1, 300)), factorial);
    assert_eq!(order(&classic::hypercube(10)), UBig::from(1024 * 3_628_800u64));
    assert_eq!(
        [classic::petersen(5, 2), classic::heawood(), classic::pascal(1024)].map(|graph| order(&graph)),
        [120u32, 336, 6].map(UBig::from)
    );
}

/// The two strongly regular graphs on 16 vertices of degree 6, beside thirty lone vertices that could be
/// matched in 30! ways before the difference shows.
#[test]
fn symmetry_elsewhere_does_not_multiply_a_failure() {
    let torus = |steps: [(u32, u32); 3]| {
        let edges = iproduct!(0..4, 0..4, steps)
            .map(|(x, y, (dx, dy))| (4 * x + y, 4 * ((x + dx) % 4) + (y + dy) % 4));
        edges.collect_vec()
    };
    let shrikhande = Graph::undirected(46, torus([(1, 0), (0, 1), (1, 1)]));
    let rook =
        Graph::undirected(46, (0..16).tuple_combinations().filter(|(a, b)| a / 4 == b / 4 || a % 4 == b % 4));
    assert!(
        !are_isomorphic(&shuffled(&shrikhande, 1), &shuffled(&rook, 2))
            && !are_isomorphic(&rook, &shrikhande)
    );
}
