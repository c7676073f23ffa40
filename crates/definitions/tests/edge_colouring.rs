use alcuin_analysis::edge_colouring::{chromatic_index, witness};
use alcuin_analysis::{Budget, multigraph};
use alcuin_graph::{Graph, Vertex, classic};
use alcuin_witness::Claim;
use itertools::Itertools;
use proptest::prelude::*;

use crate::graphs::{any_graph, cases, proved, shuffled};

const INDEX: &str = "edge_colouring.chromatic_index";

/// The bounds, and the colours that a witness shows to be needed.
fn bounds(graph: &Graph, mut budget: Budget) -> [usize; 3] {
    let edges = multigraph::edges(graph);
    let found = chromatic_index(graph.vertex_count(), &edges, &mut budget);
    let colouring = witness(&edges, &found.colours.unwrap());
    let Some(crowd) = found.crowd else {
        assert_eq!(proved(graph, colouring, INDEX), Some(Claim::Equals(0)));
        return [found.at_least, found.at_most, 0];
    };
    assert_eq!(proved(graph, colouring, INDEX), Some(Claim::AtMost(found.at_most)));
    assert_eq!(proved(graph, crowd.witness(), INDEX), Some(Claim::AtLeast(crowd.colours())));
    [found.at_least, found.at_most, crowd.colours()]
}

/// Each class is the set of vertices that have its colour.
fn can_colour(edges: &[[Vertex; 2]], classes: &mut [u32]) -> bool {
    let Some((&[a, b], rest)) = edges.split_first() else { return true };
    let ends = 1 << a | 1 << b;
    (0..classes.len()).any(|colour| {
        if classes[colour] & ends != 0 || classes[..colour].contains(&classes[colour]) {
            return false;
        }
        classes[colour] ^= ends;
        let can = can_colour(rest, classes);
        classes[colour] ^= ends;
        can
    })
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn no_fewer_colours_suit_the_edges(graph in any_graph(7)) {
        let kept = graph.edges().filter(|edge| edge.tail != edge.head).map(|edge| (edge.tail, edge.head)).take(13);
        let build = if graph.is_directed() { Graph::directed } else { Graph::undirected };
        let graph = build(graph.vertex_count(), kept);
        let edges = multigraph::edges(&graph);
        let fewest = (0..).find(|&colours| can_colour(&edges, &mut vec![0; colours])).unwrap();
        prop_assert_eq!(&bounds(&graph, Budget::unlimited())[..2], [fewest; 2]);
    }

    #[test]
    fn with_no_budget_a_simple_graph_is_within_one_colour(graph in any_graph(60)) {
        let graph = graph.simplified();
        let degree = graph.underlying().iter().map(<[_]>::len).max().unwrap_or(0);
        let [at_least, at_most, _] = bounds(&graph, Budget::steps(0));
        prop_assert!(degree <= at_least && at_least <= at_most && at_most <= degree + 1);
    }
}

#[test]
fn the_known_families_have_their_indices() {
    let index = |graph: &Graph| bounds(&shuffled(graph, 1), Budget::steps(1_000_000_000));
    for order in 2..30 {
        assert_eq!(index(&classic::complete(order)), [(order - 1 + order % 2) as usize; 3]);
    }
    assert_eq!(index(&classic::petersen(5, 2)), [4, 4, 3]);
    assert_eq!(index(&classic::petersen(1000, 7)), [3; 3]);
    assert_eq!(index(&Graph::undirected(3, [(0, 1), (1, 2), (2, 0)].repeat(20))), [60; 3]);
    assert_eq!(index(&Graph::undirected(5001, (1..=5000).map(|leaf| (0, leaf)))), [5000; 3]);

    // Isaacs's flower snark, on seven claws.
    let claws = (0..7).flat_map(|claw| [(claw, 7 + claw), (claw, 14 + claw), (claw, 21 + claw)]);
    let rings =
        (0..7).map(|at| (7 + at, 7 + (at + 1) % 7)).chain((0..14).map(|at| (14 + at, 14 + (at + 1) % 14)));
    assert_eq!(index(&Graph::undirected(28, claws.chain(rings))), [4, 4, 3]);
}

#[test]
fn a_small_obstacle_is_found_in_a_large_graph() {
    let with_tail = |part: Vec<(u32, u32)>| {
        let graph =
            Graph::undirected(3000, part.into_iter().chain((10..3000).map(|vertex| (vertex - 1, vertex))));
        bounds(&shuffled(&graph, 2), Budget::steps(1_000_000_000))
    };
    let k5_but_one = (5..10).tuple_combinations().filter(|&edge| edge != (8, 9));
    assert_eq!(with_tail(k5_but_one.collect()), [5; 3]);
    let petersen = classic::petersen(5, 2);
    let but_one = petersen.edges().map(|edge| (edge.tail, edge.head)).filter(|&edge| edge != (4, 9));
    assert_eq!(with_tail(but_one.collect()), [4, 4, 3]);
}
