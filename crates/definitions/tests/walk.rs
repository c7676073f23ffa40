use alcuin_analysis::Budget;
use alcuin_analysis::play::Play;
use alcuin_analysis::walk::{Walk, approximately, exactly, guided_mean, simulate, without_return};
use alcuin_graph::{Graph, classic};
use alcuin_witness::Claim;
use proptest::prelude::*;

use crate::graphs::*;

fn play(graph: &Graph) -> Play<'_> {
    Play::new(graph, graph.start().unwrap(), graph.goals().unwrap())
}

fn with_ends(mut graph: Graph, start: u32, goal: u32) -> Graph {
    graph.set_start(start);
    graph.set_goals(vec![goal]);
    graph
}

/// The floats must lie within their own bound of the fractions.
#[track_caller]
fn check_floats(graph: &Graph) -> Walk {
    let exact = exactly(&play(graph), &mut Budget::unlimited()).unwrap();
    let rough = approximately(&play(graph), true, &mut Budget::unlimited()).unwrap();
    let square = |walk: &Walk| Some(walk.variance? + walk.mean?.powi(2));
    for (a, b) in [
        (Some(exact.win_probability), Some(rough.win_probability)),
        (exact.mean, rough.mean),
        (square(&exact), square(&rough)),
    ] {
        assert!(
            a == b || (a.unwrap() - b.unwrap()).abs() <= (rough.error + 1e-14) * a.unwrap(),
            "{a:?} {b:?} {}",
            rough.error
        );
    }
    assert!(rough.error < 1e-6, "{}", rough.error);
    rough
}

/// The guided walker's mean, from the chance of being in each state after each number of moves.
fn guided_mean_by_lengths(graph: &Graph) -> Option<f64> {
    let play = play(graph);
    let mut chances = vec![0.0; graph.vertex_count()];
    chances[play.start() as usize] = 1.0;
    let mut mean = play.can_win(play.start()).then_some(0.0)?;
    while chances.iter().sum::<f64>() > 1e-12 {
        let mut next = vec![0.0; chances.len()];
        for tail in play.winning().filter(|&tail| !play.is_goal(tail)) {
            let distance = play.to_goal[tail as usize];
            let weight = |head: u32| match play.to_goal[head as usize] {
                alcuin_graph::NONE => 0.0,
                onward if onward < distance => f64::from(distance + 25),
                _ => f64::from(distance),
            };
            let total: f64 = graph.arcs()[tail].iter().map(|&head| weight(head)).sum();
            for &head in &graph.arcs()[tail] {
                next[head as usize] += chances[tail as usize] * weight(head) / total;
            }
            mean += chances[tail as usize];
        }
        chances = next;
    }
    Some(mean)
}

#[track_caller]
fn check_guided(graph: &Graph) {
    let found = guided_mean(&play(graph), &mut Budget::unlimited()).unwrap();
    let expected = guided_mean_by_lengths(graph);
    let is_close = found == expected || (found.unwrap() / expected.unwrap() - 1.0).abs() < 1e-7;
    assert!(is_close, "{found:?} {expected:?}");
}

#[test]
fn the_guided_walk_is_right_where_it_is_solved_by_iteration() {
    let across = (0..625).filter(|cell| cell % 25 != 24).map(|cell| (cell, cell + 1));
    let down = (0..600).map(|cell| (cell, cell + 25));
    check_guided(&with_ends(Graph::undirected(625, across.chain(down)), 0, 312));
}

proptest! {
    #![proptest_config(cases(600))]

    #[test]
    fn the_walk_is_the_sum_over_its_lengths(graph in any_puzzle(6)) {
        let (mut chances, mut moments) = (vec![0.0; graph.vertex_count()], [0.0; 3]);
        chances[graph.start().unwrap() as usize] = 1.0;
        for moves in 0..6000 {
            let won: f64 = graph.goals().unwrap().iter().map(|&goal| std::mem::take(&mut chances[goal as usize])).sum();
            moments = [0, 1, 2].map(|power| moments[power as usize] + won * f64::from(moves).powi(power));
            let mut next = vec![0.0; chances.len()];
            graph.arcs().pairs().for_each(|(tail, head)| next[head as usize] += chances[tail as usize] / graph.arcs().degree(tail) as f64);
            chances = next.into_iter().map(|chance| if chance < 1e-100 { 0.0 } else { chance }).collect();
        }
        let walk = exactly(&play(&graph), &mut Budget::unlimited()).unwrap();
        let close = |a: f64, b: f64| (a - b).abs() <= 1e-6 * (1.0 + b);
        prop_assert!(close(walk.win_probability, moments[0]) && walk.mean.is_some() == (moments[0] > 0.0));
        if let Some((mean, variance)) = walk.mean.zip(walk.variance) {
            prop_assert!(close(mean, moments[1] / moments[0]) && close(variance + mean * mean, moments[2] / moments[0]));
        }
        let claim = proved(&graph, walk.exact.unwrap().1, "walk.variance");
        prop_assert_eq!(claim, Some(walk.variance.map_or(Claim::Undefined, Claim::Float)));
    }

    #[test]
    fn the_guided_walk_is_the_sum_over_its_lengths(graph in any_puzzle(12)) {
        check_guided(&graph);
    }

    #[test]
    fn floats_agree_with_fractions(graph in any_puzzle(25)) {
        check_floats(&graph);
    }
}

#[test]
fn the_sparse_solvers_agree_with_fractions() {
    assert!(check_floats(&with_ends(classic::grid(5, 120), 0, 599)).method.starts_with("conjugate"));
    assert!(check_floats(&with_ends(classic::grid(21, 21), 0, 440)).method.ends_with("independent set"));
    assert!(check_floats(&with_ends(classic::pascal(64), 0, 728)).method.starts_with("conjugate"));
    assert!(check_floats(&with_ends(classic::path(3000), 0, 2999)).method.starts_with("conjugate"));
    // A corridor of 600 rooms with a pit in every third: the chance of winning is below 10^-100.
    let corridor = (0..600)
        .flat_map(|room| [(room, room + 1), (room + 1, room)])
        .chain((0..600).step_by(3).map(|room| (room, 601)));
    let walk = check_floats(&with_ends(Graph::directed(602, corridor), 0, 600));
    assert!(walk.method.starts_with("BiCGSTAB") && walk.win_probability < 1e-80, "{walk:?}");
    let ring = (0..900)
        .flat_map(|room| [(room, (room + 1) % 900), (room, (room + 898) % 900), (room, (room + 1) % 900)]);
    check_floats(&with_ends(Graph::directed(900, ring), 0, 450));
}

#[test]
fn hanoi_graphs_meet_their_closed_form() {
    for discs in [3, 7, 10] {
        let gasket = classic::pascal(1 << discs);
        let graph = with_ends(gasket, 0, 3u32.pow(discs) - 1);
        let [three, five] = [3f64, 5f64].map(|base| base.powi(discs as i32));
        let expected = (three - 1.0) * (five - three) / (2.0 * three / 3.0);
        let walk = approximately(&play(&graph), false, &mut Budget::steps(200_000_000)).unwrap();
        assert!(
            (walk.mean.unwrap() - expected).abs() <= (walk.error + 1e-15) * expected && walk.error < 1e-7,
            "{walk:?}"
        );
    }
}

#[test]
fn the_simulation_repeats_and_its_interval_holds_the_mean() {
    let cycle = with_ends(classic::cycle(10), 0, 4);
    let run = |seed| simulate(&play(&cycle), 20_000, seed, &mut Budget::unlimited()).unwrap();
    assert!(run(1).mean() == run(1).mean() && run(1).mean() != run(2).mean());
    let holds = (0..40)
        .filter(|&seed| run(seed).interval().is_some_and(|[low, high]| (low..high).contains(&24.0)))
        .count();
    assert!((34..=40).contains(&holds), "{holds}");
    assert_eq!(run(1).histogram().iter().map(|bin| bin[2]).sum::<u64>(), 20_000);
}

#[test]
fn a_walker_who_never_steps_back_turns_only_in_a_corner() {
    let mean = |graph: Graph| {
        exactly(
            &play(&without_return(&play(&graph), 1 << 30, &mut Budget::unlimited()).unwrap()),
            &mut Budget::unlimited(),
        )
        .unwrap()
        .mean
    };
    assert_eq!(mean(with_ends(classic::cycle(10), 0, 4)), Some(5.0));
    assert_eq!(mean(with_ends(classic::path(6), 2, 5)), Some(5.0));
}
