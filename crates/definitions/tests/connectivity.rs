use alcuin_analysis::Budget;
use alcuin_analysis::blocks::Blocks;
use alcuin_analysis::connectivity::{edge_connectivity, vertex_connectivity};
use alcuin_graph::{Graph, classic};
use alcuin_witness::{Claim, Complete};
use itertools::Itertools;
use proptest::prelude::*;

use crate::graphs::*;

fn check(graph: &Graph) -> Result<(), TestCaseError> {
    let (order, arcs) = (graph.vertex_count(), graph.arcs().pairs().collect_vec());
    let all = (1u32 << order) - 1;
    let blocks = Blocks::of(graph.underlying(), None);

    let parts = |&cut: &u32| members(all & !cut).any(|vertex| reach(&arcs, vertex, cut) != all & !cut);
    let smallest = (0..=all).filter(parts).map(|cut| cut.count_ones() as usize).min();
    let expected = smallest.unwrap_or(order.saturating_sub(1));
    let found = vertex_connectivity(graph, &blocks, &mut Budget::unlimited());
    prop_assert_eq!((found.at_least, found.at_most), (expected, expected));
    match found.cut {
        Some(cut) => {
            prop_assert_eq!(proved(graph, cut, "cuts.vertex_connectivity"), smallest.map(Claim::AtMost))
        }
        None => prop_assert_eq!(
            proved(graph, Complete {}, "cuts.vertex_connectivity"),
            Some(Claim::Equals(expected))
        ),
    }
    let hurried = vertex_connectivity(graph, &blocks, &mut Budget::steps(20));
    prop_assert!((hurried.at_least..=hurried.at_most).contains(&expected));

    let leaving = |side: u32| arcs.iter().filter(|(tail, head)| side >> tail & 1 > side >> head & 1).count();
    let smallest = (1..all).map(leaving).min();
    let found = edge_connectivity(graph, &blocks, &mut Budget::unlimited());
    prop_assert_eq!([found.at_least, found.at_most], [smallest.unwrap_or(0); 2]);
    prop_assert_eq!(
        found.cut.and_then(|cut| proved(graph, cut, "cuts.edge_connectivity")),
        smallest.map(Claim::AtMost)
    );
    Ok(())
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn connectivity_is_the_size_of_a_smallest_cut(graph in any_graph(9)) {
        check(&graph)?;
    }
}

proptest! {
    #![proptest_config(cases(400))]

    /// Here the least degree is far above the answer, so the flows must find it.
    #[test]
    fn two_dense_halves_part_at_their_few_links(
        links in prop::collection::vec((0..10u32, 0..10u32), 0..14),
        directed: bool,
    ) {
        let half = |first: u32| (first..first + 5).tuple_combinations().flat_map(|(a, b)| [(a, b), (b, a)]);
        let edges = half(0).chain(half(5)).chain(links);
        check(&if directed { Graph::directed(10, edges) } else { Graph::undirected(10, edges) })?;
    }
}

#[test]
fn a_large_three_connected_graph_takes_little_more_than_linear_work() {
    let prism = classic::petersen(20_000, 1);
    let found =
        vertex_connectivity(&prism, &Blocks::of(prism.underlying(), None), &mut Budget::steps(40_000_000));
    assert_eq!((found.at_least, found.at_most), (3, 3));
}
