use alcuin_analysis::paths::ShortestPaths;
use alcuin_analysis::paths::{count_loop_free, count_paths};
use alcuin_analysis::{Budget, UBig};
use alcuin_graph::{Cost, classic};
use alcuin_witness::Claim;
use itertools::Itertools;
use petgraph::visit::EdgeRef;
use proptest::prelude::*;

use crate::graphs::*;

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn the_cheapest_paths_are_the_cheapest_of_all_paths(graph in any_puzzle(5)) {
        let (start, goals) = (graph.start().unwrap(), graph.goals().unwrap());
        let cost = |arcs: &Vec<usize>| arcs.iter().map(|&arc| graph.cost(arc)).sum::<Cost>();
        let all = simple_paths(&graph, start).into_iter().filter(|(path, _)| goals.contains(path.last().unwrap()));
        let expected = all.map(|(_, arcs)| arcs).sorted().min_set_by_key(cost);

        let paths = ShortestPaths::new(&graph, start, goals).unwrap();
        let subgraph = paths.subgraph();
        let mut budget = Budget::unlimited();
        let listed = subgraph.paths(&mut budget).map(|path| path.unwrap().iter().map(|edge| edge.arc).collect_vec());
        prop_assert_eq!(&listed.sorted().collect_vec(), &expected);
        prop_assert_eq!(count_paths(&subgraph.graph, &mut budget), Ok(UBig::from(expected.len())));

        let length = expected.iter().map(Vec::len).min().map(Claim::Equals);
        let shown = length.clone().map(|length| Claim::Shown(length.into()));
        prop_assert_eq!(paths.route().and_then(|route| proved(&graph, route, "paths.length")), shown);
        prop_assert_eq!(proved(&graph, paths.labels(), "paths.length"), length.or(Some(Claim::Undefined)));
        let best = expected.first().map_or(Claim::Undefined, |arcs| Claim::Costs(cost(arcs)));
        prop_assert_eq!(proved(&graph, paths.labels(), "paths.cost"), Some(best));
        let count = proved(&graph, paths.labels(), "paths.count");
        if count.is_some() || graph.edges().all(|edge| graph.cost(edge.arc) > Cost::ZERO) {
            prop_assert_eq!(count, Some(Claim::Reads(expected.len().to_string())));
            let used = expected.iter().flatten().copied().unique().sorted().collect_vec();
            prop_assert_eq!(subgraph.edges.iter().map(|edge| edge.arc).sorted().collect_vec(), used);
        }
    }

    #[test]
    fn loop_free_paths_are_all_the_paths(graph in any_puzzle(5)) {
        let paths = simple_paths(&graph, graph.start().unwrap());
        let expected = paths.iter().filter(|(path, _)| graph.goals().unwrap().contains(path.last().unwrap())).count();
        prop_assert_eq!(count_loop_free(&graph, 1 << 30, &mut Budget::unlimited()), Ok(UBig::from(expected)));
    }

    #[test]
    fn labels_agree_with_petgraph(graph in any_puzzle(60)) {
        let start = graph.start().unwrap();
        let expected = petgraph::algo::dijkstra(&graph, start, None, |edge| graph.cost(edge.id()).whole().unwrap());
        let paths = ShortestPaths::new(&graph, start, &[]).unwrap();
        let found = paths.settled.iter().map(|&vertex| (vertex, paths.cost(vertex).whole().unwrap()));
        prop_assert_eq!(found.sorted().collect_vec(), expected.into_iter().sorted().collect_vec());
    }
}

#[test]
fn counts_pass_sixty_four_bits() {
    let grid = classic::grid(51, 51);
    let subgraph = ShortestPaths::new(&grid, 0, &[51 * 51 - 1]).unwrap().subgraph();
    let hundred_choose_fifty = "100891344545564193334812497256";
    assert_eq!(
        count_paths(&subgraph.graph, &mut Budget::unlimited()).unwrap().to_string(),
        hundred_choose_fifty
    );
    assert_eq!(subgraph.paths(&mut Budget::steps(10_000)).take(3).flatten().count(), 3);
}

#[test]
fn paths_too_many_to_follow_are_counted_all_the_same() {
    let mut grid = classic::grid(9, 9);
    grid.set_start(0);
    grid.set_goals(vec![80]);
    assert_eq!(
        count_loop_free(&grid, 1 << 30, &mut Budget::steps(100_000_000)),
        Ok(UBig::from(3_266_598_486_981_642u64))
    );
    for seed in 0..40 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut graph =
            alcuin_graph::Graph::undirected(14, (0..42).map(|_| (random.u32(..14), random.u32(..14))));
        graph.set_start(0);
        graph.set_goals(vec![random.u32(..14), random.u32(..14)]);
        assert_eq!(
            count_loop_free(&graph, 1 << 30, &mut Budget::unlimited()),
            count_paths(&graph, &mut Budget::unlimited())
        );
    }
}
