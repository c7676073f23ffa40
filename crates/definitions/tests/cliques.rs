use alcuin_analysis::bipartite::bipartition;
use alcuin_analysis::breadth_first::BreadthFirst;
use alcuin_analysis::cliques::largest_clique;
use alcuin_analysis::{Budget, placement};
use alcuin_graph::Graph;
use alcuin_witness::{Claim, CliqueMembers};
use itertools::Itertools;
use proptest::prelude::*;

use crate::graphs::{any_graph, bits, cases, members, proved};

/// The bounds, once the checkers have confirmed what there are witnesses for.
fn bounds(graph: &Graph, mut budget: Budget) -> [usize; 2] {
    let found = largest_clique(graph.underlying(), &mut budget);
    for ceiling in
        found.ready_ceiling().into_iter().chain(found.find_ceiling(graph, &mut Budget::steps(100_000)))
    {
        assert_eq!(proved(graph, ceiling, "cliques.largest"), Some(Claim::AtMost(found.at_most)));
    }
    let size = found.members.len();
    let floor = proved(graph, CliqueMembers { vertices: found.members }, "cliques.largest");
    assert_eq!(floor, Some(Claim::AtLeast(size)));
    [size, found.at_most]
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn no_clique_is_larger(graph in any_graph(12), steps in 0..200u64) {
        let around = graph.underlying().iter().map(bits).collect_vec();
        let is_clique = |&set: &u32| members(set).all(|vertex| set & !around[vertex as usize] == 1 << vertex);
        let most = (0..1u32 << around.len()).filter(is_clique).map(u32::count_ones).max().unwrap() as usize;
        prop_assert_eq!(bounds(&graph, Budget::unlimited()), [most; 2]);
        let [at_least, at_most] = bounds(&graph, Budget::steps(steps));
        prop_assert!(at_least <= most && most <= at_most);
    }
}

/// The neighbourhoods take from one to five words. Independent sets have a search of their own.
#[test]
fn a_clique_is_an_independent_set_of_the_complement() {
    let dense = (0..40).map(|index| (30 + index, 60 + index % 4 * 10, 0));
    let large = [(110, 80, 0), (200, 50, 0), (300, 50, 30), (420, 55, 60), (520, 60, 90)];
    for (seed, (order, percent, planted)) in (0..).zip(dense.chain(large)) {
        let mut random = fastrand::Rng::with_seed(seed);
        let pairs = (0..order).tuple_combinations::<(u32, u32)>();
        let (edges, others): (Vec<_>, Vec<_>) =
            pairs.partition(|&(_, b)| b < planted || random.u32(..100) < percent);
        let complement = Graph::undirected(order as usize, others);
        let sides = bipartition(&complement, &BreadthFirst::spanning(complement.underlying(), None));
        let most = placement::independent(&complement, &sides, &mut Budget::unlimited()).set.len();
        assert_eq!(bounds(&Graph::undirected(order as usize, edges), Budget::unlimited()), [most; 2]);
    }
}
