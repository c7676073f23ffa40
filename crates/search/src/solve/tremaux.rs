//! Trémaux's depth-first search, with the table that Stewart keeps of it.

use alcuin_graph::{Budget, Vertex};
use itertools::Itertools;

use super::outcome::{Outcome, Solved, Stop};
use super::{Task, Trace};
use crate::table::StateTable;

/// Any solution. Of the moves to new positions it takes the first, or with a seed any.
pub fn tremaux(
    task: &Task,
    seed: Option<u64>,
    trace: &mut Trace,
    budget: &mut Budget,
) -> Result<Outcome, Stop> {
    trace.begin(&["step", "position", "possible moves", "move made", "comment"]);
    let (mut walker, mut table) = (task.walker()?, StateTable::new(task.rules.outline().width));
    let mut random = seed.map(fastrand::Rng::with_seed);
    // Each position of the path, with the step at which it was new and the move that led to it.
    let mut path: Vec<(Vertex, u64, u32)> = vec![(table.add(&task.start).0, 1, 0)];
    while let Some(&(number, first_step, _)) = path.last() {
        let state = table.states.get(number as usize).to_vec();
        let name = |state: &[u64]| task.rules.name_state(state);
        if walker.visit(&state)? {
            trace.add(|step| [step.to_string(), name(&state), String::new(), String::new(), "solved".into()]);
            return Ok(Outcome::Solved(Solved::one(
                path[1..].iter().map(|entry| entry.2).collect_vec(),
                false,
            )));
        }
        budget.spend(walker.work())?;
        task.require_memory(table.bytes() + 32 * path.len(), table.states.len())?;
        let is_old = |state: &[u64]| table.find(state).is_some();
        let new = (0..).zip(walker.moves()).filter(|(_, (next, _))| !is_old(next)).collect_vec();
        let chosen = random
            .as_mut()
            .map_or(new.first(), |random| random.choice(&new))
            .map(|&(index, (next, _))| (index, next));
        trace.add(|step| {
            let listed =
                walker.moves().map(|(next, _)| name(next) + if is_old(next) { " (old)" } else { "" });
            let comment = match (new.len(), seed) {
                (0, _) if path.len() == 1 => {
                    "back at the start with no new position: there is no solution".into()
                }
                (0, _) => format!("no new position: backtrack to step {}", path[path.len() - 2].1),
                (1, _) => "forced".into(),
                (choices, None) => format!("the first of {choices} new positions"),
                (choices, Some(_)) => format!("a random one of {choices} new positions"),
            };
            let possible = if step == first_step {
                listed.collect_vec().join("\n")
            } else {
                format!("see step {first_step}")
            };
            [
                step.to_string(),
                name(&state),
                possible,
                chosen.map(|(_, next)| name(next)).unwrap_or_default(),
                comment,
            ]
        });
        match chosen {
            Some((index, next)) => path.push((table.add(next).0, trace.length + 1, index)),
            None => path.truncate(path.len() - 1),
        }
    }
    Ok(Outcome::Exhausted)
}
