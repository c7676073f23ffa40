use alcuin_analysis::Budget;
use alcuin_analysis::blocks::Blocks;
use alcuin_analysis::tours::{Outcome, find};
use alcuin_graph::{Graph, classic};
use alcuin_witness::Claim;
use itertools::Itertools;
use proptest::prelude::*;

use crate::graphs::*;

fn has_tour(graph: &Graph, closed: bool) -> bool {
    let key = if closed { "hamilton.cycle" } else { "hamilton.path" };
    let outcome =
        find(graph, &Blocks::of(graph.underlying(), None), closed, &mut Budget::unlimited()).unwrap();
    let (exists, claim) = match outcome {
        Outcome::Found(tour) => (true, proved(graph, tour, key)),
        Outcome::Obstructed(obstruction) => (false, proved(graph, obstruction.witness(), key)),
        Outcome::Exhausted => return false,
    };
    assert_eq!(claim, Some(Claim::Is(exists)));
    exists
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn a_tour_is_an_order_of_the_vertices_that_follows_arcs(graph in any_graph(7)) {
        let order = graph.vertex_count();
        let leads = |tail: u32, head: u32| graph.arcs()[tail].contains(&head);
        let orders = graph.vertices().permutations(order).filter(|path| !path.is_empty());
        let paths = orders.filter(|path| path.windows(2).all(|step| leads(step[0], step[1]))).collect_vec();
        let closes = |path: &Vec<u32>| order >= 3 - usize::from(graph.is_directed()) && leads(path[order - 1], path[0]);
        prop_assert_eq!(has_tour(&graph, false), !paths.is_empty());
        prop_assert_eq!(has_tour(&graph, true), paths.iter().any(closes));
    }
}

#[test]
fn generalised_petersen_graphs_of_step_two_fail_only_at_five_modulo_six() {
    for points in 5..24 {
        let graph = classic::petersen(points, 2);
        assert_eq!(has_tour(&graph, true), points % 6 != 5, "{points}");
        assert!(has_tour(&graph, false));
    }
}

#[test]
fn a_spent_budget_is_not_a_no() {
    let graph = classic::petersen(23, 2);
    assert!(find(&graph, &Blocks::of(graph.underlying(), None), true, &mut Budget::steps(2000)).is_err());
}
