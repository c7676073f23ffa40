//! Holds the family's own method to the rules.

use std::sync::Arc;

use alcuin_family::solve::{Extras, Outcome, Stop, Task, Trace, breadth_first};
use alcuin_family::{Budget, Expert};
use itertools::Itertools;

use crate::design::rules;
use crate::expert::Keeper;
use crate::*;

/// A task from a level's start, and the expert on it.
fn posed(rows: &str, metric: &str) -> (Task, Keeper) {
    let warehouse = Arc::new(Warehouse::new(&rows.split('/').map(String::from).collect_vec()).unwrap());
    let counts_pushes = metric == "pushes";
    let rules = rules(&warehouse, counts_pushes);
    let start = rules.parse_state(rows).unwrap();
    (Task::new(rules, start, None, 1 << 30), Keeper { warehouse, counts_pushes })
}

fn fess(task: &Task, keeper: &Keeper, steps: u64) -> Result<Outcome, Stop> {
    keeper.run("fess", task, Extras::default(), &mut Trace::default(), &mut Budget::steps(steps))
}

/// Whether it finds a solution, which the rules must then accept.
fn solves(task: &Task, keeper: &Keeper) -> bool {
    let Outcome::Solved(solved) = fess(task, keeper, u64::MAX).unwrap() else { return false };
    let end = task.replay(&solved.route).unwrap().map(|step| step.unwrap().state).last();
    assert!(task.walker().unwrap().visit(end.as_ref().unwrap_or(&task.start)).unwrap());
    true
}

/// A room with a box beside each of its goals, or so many cells from it.
fn hall(size: usize, boxes: usize, gap: usize) -> String {
    let mut rows = vec![vec!['-'; size]; size];
    let spots = (1..size - 1).step_by(2).cartesian_product((1..size - 1 - gap).step_by(gap + 2));
    for (row, column) in spots.take(boxes) {
        rows[row][column] = '$';
        rows[row][column + gap] = '.';
    }
    rows[0][0] = '@';
    let wall = "#".repeat(size + 2);
    format!("{wall}/{}/{wall}", rows.iter().map(|row| format!("#{}#", String::from_iter(row))).join("/"))
}

#[test]
fn it_agrees_with_breadth_first_search_from_every_state_in_either_metric() {
    for metric in ["moves", "pushes"] {
        let (mut task, keeper) = posed("######/#---.#/#-$$-#/#@--.#/######", metric);
        let mut states = vec![task.start.clone()];
        let mut verdicts = Vec::new();
        while let Some(state) = states.get(verdicts.len()) {
            task.start = state.clone();
            let plain = breadth_first(
                &task,
                None,
                Extras::default(),
                &mut Trace::default(),
                &mut Budget::unlimited(),
            );
            let is_solvable = matches!(plain, Ok(Outcome::Solved(_)));
            assert_eq!(solves(&task, &keeper), is_solvable, "{}", task.rules.name_state(state));
            verdicts.push(is_solvable);
            let mut walker = task.walker().unwrap();
            walker.visit(state).unwrap();
            states =
                states.into_iter().chain(walker.moves().map(|(next, _)| next.to_vec())).unique().collect();
        }
        assert!(verdicts.contains(&true) && verdicts.contains(&false));
    }
}

#[test]
fn every_push_leaves_the_player_on_the_first_cell_that_can_be_walked_to() {
    let (task, _) = posed("#######/#--#--#/#-$-$.#/##$#-.#/#-@--.#/#######", "pushes");
    let mut walker = task.walker().unwrap();
    let mut seen = std::collections::BTreeSet::from([task.start.clone()]);
    let mut pending = vec![task.start.clone()];
    while let Some(state) = pending.pop() {
        assert_eq!(task.rules.parse_state(&task.rules.name_state(&state)).as_ref(), Ok(&state));
        walker.visit(&state).unwrap();
        pending
            .extend(walker.moves().map(|(next, _)| next.to_vec()).filter(|next| seen.insert(next.clone())));
    }
    assert!(seen.len() > 50, "{}", seen.len());
}

#[test]
fn corral_pruning_proves_the_fewest_pushes_and_refuses_what_it_cannot_prove() {
    let rows = "######/#---.#/#-$$-#/#@--.#/######";
    let corral = |task: &Task, keeper: &Keeper| {
        keeper.run("corral", task, Extras::default(), &mut Trace::default(), &mut Budget::unlimited())
    };
    let (mut task, keeper) = posed(rows, "moves");
    assert!(matches!(corral(&task, &keeper), Err(Stop::Refused(_))));
    task.goals = Some(vec![task.start.clone()]);
    assert!(keeper.plan(&task, Extras { any: true, ..Extras::default() }).is_none());
    assert!(matches!(fess(&task, &keeper, u64::MAX), Err(Stop::Refused(_))));

    let (task, keeper) = posed(rows, "pushes");
    let plain =
        breadth_first(&task, None, Extras::default(), &mut Trace::default(), &mut Budget::unlimited());
    let (Ok(Outcome::Solved(plain)), Ok(Outcome::Solved(pruned))) = (plain, corral(&task, &keeper)) else {
        panic!("the level can be solved")
    };
    assert!(pruned.is_optimal && pruned.route.length == plain.route.length);
}

#[test]
fn what_is_walled_off_must_be_paired_already() {
    for (rows, is_solvable) in [
        ("*#####/-#@$.#*/-#####", true),
        ("$#####/-#@$.#./-#####", false),
        ("#######/#@$$.##./#######", false),
        ("###/#@#*/###", true),
    ] {
        for metric in ["moves", "pushes"] {
            let (task, keeper) = posed(rows, metric);
            assert_eq!(solves(&task, &keeper), is_solvable, "{rows}");
        }
    }
}

#[test]
fn wide_states_and_more_goals_than_a_word_has_bits_are_solved() {
    let nearly_done = format!("{0}/#@$.#{1}#/#----{2}#/{0}", "#".repeat(70), "*".repeat(64), "-".repeat(64));
    for (rows, metric) in [(hall(9, 4, 1), "pushes"), (hall(14, 3, 1), "moves"), (nearly_done, "moves")] {
        let (task, keeper) = posed(&rows, metric);
        assert!(solves(&task, &keeper));
    }
}

#[test]
fn a_spent_budget_or_memory_is_not_a_no() {
    let (mut task, keeper) = posed(&hall(30, 70, 2), "moves");
    assert!(matches!(fess(&task, &keeper, 100_000), Err(Stop::Budget)));
    task.memory = 10_000;
    assert!(matches!(fess(&task, &keeper, u64::MAX), Err(Stop::Memory)));
}
