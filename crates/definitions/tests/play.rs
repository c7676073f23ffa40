use alcuin_analysis::Budget;
use alcuin_analysis::labels::minimal_sets;
use alcuin_analysis::play::Play;
use alcuin_witness::{Claim, Loss};
use itertools::Itertools;
use proptest::prelude::*;

use crate::graphs::*;

proptest! {
    #![proptest_config(cases(2500))]

    #[test]
    fn a_state_is_lost_if_play_meets_it_and_it_reaches_no_goal(graph in any_puzzle(12)) {
        let (start, goals) = (graph.start().unwrap(), graph.goals().unwrap());
        let played = graph.arcs().pairs().filter(|(tail, _)| !goals.contains(tail)).collect_vec();
        let (winning, lost): (Vec<_>, Vec<_>) = members(reach(&played, start, 0)).partition(|&vertex| reach(&played, vertex, 0) & bits(goals) != 0);
        let play = Play::new(&graph, start, goals);
        prop_assert_eq!((play.winning().sorted().collect_vec(), play.lost().sorted().collect_vec()), (winning, lost.clone()));
        prop_assert_eq!(proved(&graph, play.fates(), "play.dead_ends"), Some(Claim::Equals(play.dead_ends().count())));
        let loss = play.first_loss().and_then(|vertices| proved(&graph, Loss { vertices }, "play.first_loss.length"));
        prop_assert_eq!(loss.is_some(), !lost.is_empty());
    }

    #[test]
    fn a_set_of_labels_is_needed_if_no_part_of_it_reaches_a_goal(graph in any_puzzle(12)) {
        let (start, goals) = (graph.start().unwrap(), graph.goals().unwrap());
        let suffices = |set: &[&str]| {
            let arcs = graph.vertices().flat_map(|tail| graph.arcs_from(tail).zip(graph.labels_from(tail)));
            let allowed = arcs.filter(|(_, label)| set.contains(&label.as_deref().unwrap())).map(|(edge, _)| (edge.tail, edge.head));
            reach(&allowed.collect_vec(), start, 0) & bits(goals) != 0
        };
        let is_minimal = |set: &Vec<&str>| set.iter().copied().powerset().all(|part| suffices(&part) == (part == *set));
        let expected = ["blue", "green", "grey", "red"].into_iter().powerset().filter(is_minimal).sorted().collect_vec();
        let mut found = Vec::new();
        let keep = |set: Vec<String>| found.push(set.into_iter().sorted().collect_vec());
        minimal_sets(&Play::new(&graph, start, goals), 1 << 30, &mut Budget::unlimited(), keep).unwrap();
        prop_assert_eq!(found.into_iter().sorted().collect_vec(), expected);
    }
}
