use alcuin_analysis::Budget;
use alcuin_analysis::blocks::Blocks;
use alcuin_analysis::connectivity::minimum_cuts;
use alcuin_analysis::play::Play;
use alcuin_analysis::separators::{level_cuts, minimal_separators, unavoidable};
use itertools::Itertools;
use proptest::prelude::*;

use crate::graphs::*;

proptest! {
    #![proptest_config(cases(2500))]

    #[test]
    fn every_smallest_cut_is_listed_once(graph in any_graph(9)) {
        let (arcs, all) = (graph.arcs().pairs().collect_vec(), (1u32 << graph.vertex_count()) - 1);
        let parts = |&cut: &u32| members(all & !cut).any(|vertex| reach(&arcs, vertex, cut) != all & !cut);
        let expected = (0..=all).filter(parts).min_set_by_key(|cut| cut.count_ones());
        let size = expected.first().map_or(graph.vertex_count().saturating_sub(1), |cut| cut.count_ones() as usize);
        let (blocks, mut found) = (Blocks::of(graph.underlying(), None), Vec::new());
        minimum_cuts(&graph, &blocks, size, 1 << 30, &mut Budget::unlimited(), |cut| found.push(bits(cut))).unwrap();
        prop_assert_eq!(found.into_iter().sorted().collect_vec(), expected);
    }

    #[test]
    fn every_minimal_separator_is_listed_once(graph in any_puzzle(11)) {
        let (start, goals, arcs) = (graph.start().unwrap(), graph.goals().unwrap(), graph.arcs().pairs().collect_vec());
        let separates = |set: u32| set & (bits(goals) | 1 << start) == 0 && reach(&arcs, start, set) & bits(goals) == 0;
        let is_minimal = |&set: &u32| separates(set) && members(set).all(|vertex| !separates(set ^ 1 << vertex));
        let expected = (0..1 << graph.vertex_count()).filter(is_minimal).collect_vec();
        let mut found = Vec::new();
        minimal_separators(&graph, start, goals, &mut Budget::unlimited(), |set| found.push(bits(set))).unwrap();
        prop_assert_eq!(&found.into_iter().sorted().collect_vec(), &expected);

        let play = Play::new(&graph, start, goals);
        let single = expected.iter().filter(|set| set.count_ones() == 1).fold(0, |all, set| all | set);
        prop_assert_eq!(bits(&unavoidable(&play)), single);
        let cuts = level_cuts(&play);
        let distance = if play.can_win(start) { play.to_goal[start as usize] } else { 0 };
        prop_assert_eq!(cuts.len() as u32, distance.saturating_sub(1));
        for (cut, level) in cuts.iter().zip((1..distance).rev()) {
            prop_assert!(expected.contains(&bits(cut)) && cut.iter().all(|&vertex| play.to_goal[vertex as usize] == level));
        }
    }
}

#[test]
fn a_cycle_parts_at_any_two_vertices_that_are_not_neighbours() {
    let (cycle, mut count) = (alcuin_graph::classic::cycle(200), 0);
    minimum_cuts(&cycle, &Blocks::of(cycle.underlying(), None), 2, 1 << 30, &mut Budget::unlimited(), |_| {
        count += 1
    })
    .unwrap();
    assert_eq!(count, 200 * 197 / 2);
}
