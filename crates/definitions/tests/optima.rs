use alcuin_analysis::Budget;
use alcuin_analysis::bipartite::{Bipartition, bipartition};
use alcuin_analysis::breadth_first::BreadthFirst;
use alcuin_analysis::colouring::chromatic;
use alcuin_analysis::placement::{Tally, count_dominating, count_independent, dominating, independent};
use alcuin_graph::{Graph, classic};
use alcuin_witness::{Claim, Clique, CliqueCover, Colouring, DominatingSet, IndependentSet, Packing};
use itertools::Itertools;
use proptest::prelude::*;

use crate::graphs::*;

fn sides(graph: &Graph) -> Bipartition {
    bipartition(graph, &BreadthFirst::spanning(graph.underlying(), None))
}

fn is_independent(graph: &Graph, set: u32) -> bool {
    members(set).all(|vertex| bits(&graph.arcs()[vertex]) & set == 0)
}

fn listed(tally: Tally) -> Vec<u32> {
    assert_eq!(tally.count, tally.examples.len().into());
    tally.examples.iter().map(|set| bits(set)).sorted().collect()
}

fn colours(graph: &Graph, steps: u64) -> [usize; 2] {
    let found = chromatic(graph.underlying(), &mut Budget::steps(steps));
    let bounds = [found.at_least, found.classes.len()];
    assert_eq!(
        proved(graph, Colouring { classes: found.classes }, "colouring.chromatic_number"),
        Some(Claim::AtMost(bounds[1]))
    );
    assert!(proved(graph, Clique { vertices: found.clique }, "colouring.chromatic_number").is_some());
    bounds
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn the_chromatic_number_is_the_fewest_independent_sets_that_cover(graph in any_graph(10)) {
        let graph = graph.simplified();
        if matches!(sides(&graph), Bipartition::Odd(_)) {
            let sets = (1..1u32 << graph.vertex_count()).filter(|&set| is_independent(&graph, set)).collect_vec();
            let mut fewest = vec![0];
            for all in 1..1u32 << graph.vertex_count() {
                fewest.push(1 + sets.iter().filter(|&&set| set & all != 0).map(|set| fewest[(all & !set) as usize]).min().unwrap());
            }
            let (expected, [lower, upper]) = (fewest[fewest.len() - 1], colours(&graph, 50));
            prop_assert_eq!(colours(&graph, u64::MAX), [expected; 2]);
            prop_assert!((lower..=upper).contains(&expected));
        }
    }

    #[test]
    fn the_largest_independent_sets_are_found_and_counted(graph in any_graph(12)) {
        let expected = (0..1 << graph.vertex_count()).filter(|&set| is_independent(&graph, set)).max_set_by_key(|set| set.count_ones());
        let size = expected[0].count_ones() as usize;
        let found = independent(&graph, &sides(&graph), &mut Budget::unlimited());
        prop_assert_eq!((found.at_most, proved(&graph, IndependentSet { vertices: found.set }, "placement.independent")), (size, Some(Claim::AtLeast(size))));
        let hurried = independent(&graph, &sides(&graph), &mut Budget::steps(10));
        prop_assert!((hurried.set.len()..=hurried.at_most).contains(&size));
        for cliques in [found.cover, hurried.cover] {
            let claim = proved(&graph, CliqueCover { cliques }, "placement.independent");
            prop_assert!(matches!(claim, Some(Claim::AtMost(bound)) if bound >= size));
        }
        prop_assert_eq!(listed(count_independent(&graph, 9999, &mut Budget::unlimited()).unwrap()), expected);
    }

    #[test]
    fn the_smallest_dominating_sets_are_found_and_counted(graph in any_graph(12)) {
        let all = (1u32 << graph.vertex_count()) - 1;
        let dominates = |&set: &u32| members(set).fold(set, |watched, vertex| watched | bits(&graph.arcs()[vertex])) == all;
        let expected = (0..=all).filter(dominates).min_set_by_key(|set| set.count_ones());
        let size = expected[0].count_ones() as usize;
        let found = dominating(&graph, &mut Budget::unlimited());
        prop_assert_eq!((found.at_least, proved(&graph, DominatingSet { vertices: found.set }, "placement.dominating")), (size, Some(Claim::AtMost(size))));
        let claim = proved(&graph, Packing { vertices: found.packing }, "placement.dominating");
        prop_assert!(matches!(claim, Some(Claim::AtLeast(bound)) if bound <= size));
        let hurried = dominating(&graph, &mut Budget::steps(30));
        prop_assert!((hurried.at_least..=hurried.set.len()).contains(&size));
        prop_assert_eq!(listed(count_dominating(&graph, 9999, &mut Budget::unlimited()).unwrap()), expected);
    }
}

/// Each of Mycielski's graphs needs one colour more than the last, and has no triangle.
#[test]
fn colours_can_be_needed_that_no_clique_explains() {
    let mut graph = classic::cycle(5);
    for expected in 3..=5 {
        assert_eq!(colours(&graph, 100_000_000), [expected; 2]);
        let order = graph.vertex_count() as u32;
        let copies = graph.edges().flat_map(|edge| {
            [(edge.tail, edge.head), (edge.tail + order, edge.head), (edge.tail, edge.head + order)]
        });
        graph = Graph::undirected(
            2 * order as usize + 1,
            copies.chain((order..2 * order).map(|copy| (copy, 2 * order))).collect_vec(),
        );
    }
}

#[test]
fn a_hidden_colouring_is_found() {
    let mut random = fastrand::Rng::with_seed(3);
    let edges = (0..3000).map(|_| (random.u32(..300), random.u32(..300))).filter(|(a, b)| a % 5 != b % 5);
    assert_eq!(
        colours(
            &Graph::undirected(300, edges.chain((0..5).tuple_combinations())).simplified(),
            1_000_000_000
        ),
        [5, 5]
    );
}

#[test]
fn large_trees_and_bipartite_graphs_need_no_search() {
    let (path, grid) = (classic::path(100_000), classic::grid(301, 301));
    let found = dominating(&path, &mut Budget::steps(20_000_000));
    assert_eq!((found.at_least, found.set.len()), (33_334, 33_334));
    let found = independent(&grid, &sides(&grid), &mut Budget::steps(20_000_000));
    assert_eq!((found.set.len(), found.cover.len()), (45_301, 45_301));
}
