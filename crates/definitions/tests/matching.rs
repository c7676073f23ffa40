use alcuin_analysis::Budget;
use alcuin_analysis::matching::largest_matching;
use alcuin_graph::{Graph, Rows};
use alcuin_witness::{Barrier, Claim, Matching};
use proptest::prelude::*;

use crate::graphs::{any_graph, cases, proved, shuffled, underlying_petgraph};

/// The first of the free vertices is matched in every way, or not at all.
fn most_edges(edges: &Rows, free: u32) -> usize {
    if free == 0 {
        return 0;
    }
    let (first, rest) = (free.trailing_zeros(), free & (free - 1));
    let partners = edges[first].iter().filter(|&&other| rest >> other & 1 == 1);
    partners.map(|other| 1 + most_edges(edges, rest ^ 1 << other)).fold(most_edges(edges, rest), usize::max)
}

/// The bounds, once the checkers have confirmed them.
fn bounds(graph: &Graph, mut budget: Budget) -> [usize; 2] {
    let found = largest_matching(graph.underlying(), &mut budget);
    let size = found.edges.len();
    assert_eq!(proved(graph, Matching { edges: found.edges }, "matching.size"), Some(Claim::AtLeast(size)));
    let ceiling = proved(graph, Barrier { removed: found.barrier }, "matching.size");
    assert_eq!(ceiling, Some(Claim::AtMost(found.at_most)));
    [size, found.at_most]
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn no_matching_is_larger(graph in any_graph(9)) {
        let most = most_edges(graph.underlying(), (1 << graph.vertex_count()) - 1);
        prop_assert_eq!(bounds(&graph, Budget::unlimited()), [most; 2]);
    }

    #[test]
    fn matchings_agree_with_petgraph_and_a_spent_budget_gives_bounds(graph in any_graph(150), steps in 0..2000u64) {
        let most = petgraph::algo::maximum_matching(&underlying_petgraph(&graph)).len();
        prop_assert_eq!(bounds(&graph, Budget::unlimited()), [most; 2]);
        let [at_least, at_most] = bounds(&graph, Budget::steps(steps));
        prop_assert!(at_least <= most && most <= at_most);
    }
}

/// Triangles that are joined at random make blossoms within blossoms, and long paths through them.
#[test]
fn paths_are_found_through_many_blossoms() {
    for (seed, triangles) in (0..200).map(|seed| (seed, 40)).chain([(200, 20_000)]) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut corners: Vec<u32> = (0..3 * triangles).collect();
        random.shuffle(&mut corners);
        let sides = (0..3 * triangles).map(|corner| (corner, corner / 3 * 3 + (corner + 1) % 3));
        let links = corners.chunks(2).map(|pair| (pair[0], pair[1])).filter(|_| random.u8(..10) > 1);
        let graph = shuffled(&Graph::undirected(corners.len(), sides.chain(links)), seed);
        let [at_least, at_most] = bounds(&graph, Budget::unlimited());
        assert_eq!(at_least, at_most);
    }
}
