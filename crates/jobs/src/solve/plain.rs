//! Dijkstra's algorithm as a textbook has it, to check the solvers on small puzzles. It shares only the rules with them.

use std::collections::{BTreeSet, HashMap};

use alcuin_analysis::UBig;
use alcuin_family::solve::Task;
use alcuin_graph::{Budget, Cost};
use alcuin_source::Error;

/// What a state costs, in steps.
const STEPS: usize = 200;

/// The best solutions.
pub(super) struct Best {
    /// Nothing if there is no solution.
    pub(super) cost: Option<Cost>,
    pub(super) count: UBig,
}

/// Nothing if the budget or a program's limits do not suffice, or a move costs nothing or less.
pub(super) fn best(task: &Task, budget: &mut Budget) -> Result<Option<Best>, Error> {
    let mut walker = task.walker().map_err(Error::of_rules)?;
    let mut known = HashMap::from([(task.start.clone(), (Cost::ZERO, UBig::ONE))]);
    let mut pending = BTreeSet::from([(Cost::ZERO, task.start.clone())]);
    let mut best = Best { cost: None, count: UBig::ZERO };
    while let Some((cost, state)) =
        pending.pop_first().filter(|(cost, _)| best.cost.is_none_or(|best| best == *cost))
    {
        let ways = known[&state].1.clone();
        let is_goal = match walker.visit(&state) {
            Err(error) if error.is_limit => return Ok(None),
            visited => visited.map_err(Error::of_rules)?,
        };
        if is_goal {
            best = Best { cost: Some(cost), count: best.count + ways };
            continue;
        }
        if budget.spend(STEPS + 20 * state.len() * walker.moves().len()).is_err() {
            return Ok(None);
        }
        for (next, price) in walker.moves() {
            if price <= Cost::ZERO {
                return Ok(None);
            }
            let total = cost + price;
            let (least, count) = known.entry(next.to_vec()).or_insert((total, UBig::ZERO));
            if total < *least {
                pending.remove(&(*least, next.to_vec()));
                *least = total;
                *count = UBig::ZERO;
            }
            if total == *least {
                *count += &ways;
                pending.insert((total, next.to_vec()));
            }
        }
    }
    Ok(Some(best))
}
