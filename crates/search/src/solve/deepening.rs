//! IDA*: depth-first searches under a rising bound, which keep only the path in memory.

use alcuin_graph::words::grouped;
use alcuin_graph::{Budget, Cost};
use foldhash::HashSet;

use super::outcome::{Extras, Outcome, Route, Solved, Stop};
use super::{Estimate, Task, Trace};

/// A cheapest solution. No move may cost less than nothing.
pub fn deepening(
    task: &Task,
    estimate: Option<&Estimate>,
    extras: Extras,
    trace: &mut Trace,
    budget: &mut Budget,
) -> Result<Outcome, Stop> {
    trace.begin(&["bound", "states visited"]);
    let (mut walker, mut bound) = (task.walker()?, Some(Cost::ZERO));
    while let Some(most) = bound.take() {
        trace.rule_out_below(most);
        let (mut visits, mut count, mut found) = (0u64, 0u64, Vec::<Route>::new());
        // For each state of the path, and one before it: itself, its cost, the moves left, and the one being followed.
        let mut levels = vec![(Vec::new(), Cost::ZERO, vec![(0, task.start.clone(), Cost::ZERO)], 0)];
        let mut on_path = HashSet::default();
        while let Some((own, spent, moves, taken)) = levels.last_mut() {
            let Some((index, state, cost)) = moves.pop() else {
                on_path.remove(own);
                levels.pop();
                continue;
            };
            let spent = *spent + cost;
            let Some(hope) = task.cost_to_come(estimate, &state).map(|cost| spent + cost) else { continue };
            if on_path.contains(&state) {
                continue;
            } else if hope > most {
                bound = Some(bound.map_or(hope, |bound| hope.min(bound)));
                continue;
            }
            (visits, *taken) = (visits + 1, index);
            let is_goal = walker.visit(&state)?;
            if let Err(spent) = budget.spend(2 * walker.work()) {
                return if found.is_empty() { Err(spent.into()) } else { Ok(solved(found, None, extras)) };
            }
            if !is_goal {
                on_path.insert(state.clone());
                levels.push((state, spent, walker.stacked(), 0));
                continue;
            }
            count += 1;
            if found.len() < extras.list.unwrap_or(0).max(1) {
                found.push(levels[1..].iter().map(|level| level.3).collect::<Vec<_>>().into());
            }
            if !extras.needs_all() {
                break;
            }
        }
        trace.add(|_| [most.to_string(), grouped(visits)]);
        if count > 0 {
            return Ok(solved(found, extras.needs_all().then_some(count), extras));
        }
    }
    Ok(Outcome::Exhausted)
}

fn solved(mut found: Vec<Route>, count: Option<u64>, extras: Extras) -> Outcome {
    let route = found[0].clone();
    found.truncate(extras.list.unwrap_or(0));
    Outcome::Solved(Solved { route, is_optimal: true, count: count.map(Into::into), listed: found })
}
