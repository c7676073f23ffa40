//! Dijkstra's method; with an estimate of the cost to come, A*; and with more weight on that, weighted A*.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use alcuin_graph::{Budget, Cost, NONE, Vertex};

use super::outcome::{Extras, Outcome, Solved, Stop};
use super::tally::tally;
use super::{Estimate, Task, Trace};
use crate::table::StateTable;

/// The cheapest way to a state that is known so far: its cost, the state before, and the move from there.
#[derive(Clone, Copy)]
struct Label {
    cost: Cost,
    before: Vertex,
    index: u32,
}

/// How many times the cost to come counts in weighted A*.
const HASTE: usize = 5;

/// A cheapest solution. No move may cost less than nothing.
pub fn best_first(
    task: &Task,
    estimate: Option<&Estimate>,
    extras: Extras,
    trace: &mut Trace,
    budget: &mut Budget,
) -> Result<Outcome, Stop> {
    search(task, estimate, 1, extras, trace, budget)
}

/// Some solution, by heading for whatever seems nearest a goal. It settles each state once, and misses none.
pub fn weighted_astar(
    task: &Task,
    estimate: Option<&Estimate>,
    trace: &mut Trace,
    budget: &mut Budget,
) -> Result<Outcome, Stop> {
    search(task, estimate, HASTE, Extras::default(), trace, budget)
}

fn search(
    task: &Task,
    estimate: Option<&Estimate>,
    weight: usize,
    extras: Extras,
    trace: &mut Trace,
    budget: &mut Budget,
) -> Result<Outcome, Stop> {
    let is_exact = weight == 1;
    trace.begin(&["step", "settled", "label", "new labels"]);
    let (mut walker, mut table) = (task.walker()?, StateTable::new(task.rules.outline().width));
    table.add(&task.start);
    let mut labels = vec![Label { cost: Cost::ZERO, before: NONE, index: 0 }];
    // Of equal hopes, the one that has come farthest is likely to be nearest a goal.
    let mut pending = BinaryHeap::from([(Reverse(Cost::ZERO), Cost::ZERO, Reverse(0))]);
    let (mut goal, mut changed) = (None::<(Vertex, Cost)>, Vec::new());
    while let Some((Reverse(hope), cost, Reverse(number))) = pending.pop() {
        if goal.is_some_and(|(_, least)| !extras.needs_all() || hope > least) {
            break;
        }
        if cost > labels[number as usize].cost {
            continue;
        }
        if is_exact {
            trace.rule_out_below(hope);
        }
        let is_goal = walker.visit(table.states.get(number as usize))?;
        budget.spend(2 * walker.work())?;
        task.require_memory(table.bytes() + 64 * labels.len() + 96 * pending.len(), labels.len())?;
        goal = goal.or(is_goal.then_some((number, cost)));
        changed.clear();
        for (index, (state, price)) in (0..).zip(walker.moves()).filter(|_| !is_goal) {
            let ((head, is_new), label) =
                (table.add(state), Label { cost: cost + price, before: number, index });
            labels.extend(is_new.then_some(label));
            if is_new || (is_exact && label.cost < labels[head as usize].cost) {
                labels[head as usize] = label;
                let Some(to_come) = task.cost_to_come(estimate, state) else { continue };
                let hope = label.cost + std::iter::repeat_n(to_come, weight).sum();
                pending.push((Reverse(hope), label.cost, Reverse(head)));
                changed.push(head);
            }
        }
        let name = |number: Vertex| task.rules.name_state(table.states.get(number as usize));
        let labelled = |number: Vertex| match labels[number as usize] {
            Label { cost, before: NONE, .. } => format!("(–, {cost})"),
            Label { cost, before, .. } => format!("({}, {cost})", name(before)),
        };
        let new = || {
            changed
                .iter()
                .map(|&head| format!("{} {}", name(head), labelled(head)))
                .collect::<Vec<_>>()
                .join("\n")
        };
        trace.add(|step| {
            [step.to_string(), name(number), labelled(number), if is_goal { "a goal".into() } else { new() }]
        });
    }
    let Some((goal, total)) = goal else { return Ok(Outcome::Exhausted) };
    let trail = std::iter::successors(Some(labels[goal as usize]), |label| {
        labels.get(label.before as usize).copied()
    });
    let mut moves: Vec<_> = trail.filter(|label| label.before != NONE).map(|label| label.index).collect();
    moves.reverse();
    let mut solved = Solved::one(moves, is_exact);
    if extras.needs_all() {
        let label = |state: &[u64], spent| {
            table.find(state).filter(|&number| labels[number as usize].cost == spent).map(u64::from)
        };
        tally(task, &mut solved, total, label, extras, budget)?;
    }
    Ok(Outcome::Solved(solved))
}
