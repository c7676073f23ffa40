//! Holds what a search found with hints to the real rules.

use alcuin_graph::{Budget, Cost};
use alcuin_puzzle::RulesError;
use alcuin_search::solve::{Extras, Outcome, Route, Step, Task, Trace, best_first};

use super::trust::{Trust, Upset, shown};

/// The steps of a search without hints, which settles a level of some hundreds of states. Rules are first tried on
/// such levels, so a wrong hint is caught early.
const STEPS: u64 = 200_000;

/// The evidence that a hint is wrong, if some is at hand.
pub(super) fn audit(
    task: &Task,
    outcome: &Outcome,
    trust: Trust,
    budget: &Budget,
) -> Result<Option<Upset>, RulesError> {
    if !trust.key && !trust.estimate {
        return Ok(None);
    }
    let places = task.rules.outline().cost_places;
    let claimed = match outcome {
        Outcome::Failed(_) => return Ok(None),
        Outcome::Exhausted => Cost::INFINITE,
        Outcome::Solved(solved) => {
            let steps = played(task, &solved.route)?;
            if let Some(upset) = high_estimate(task, &steps, trust) {
                return Ok(Some(upset));
            }
            if !solved.is_optimal {
                return Ok(None);
            }
            total(&steps)
        }
    };
    let plainly = best_first(task, None, Extras::default(), &mut Trace::default(), &mut budget.part(STEPS));
    if task.rules.outline().cost_places != places {
        return Ok(Some(Upset::Costs));
    }
    let Ok(Outcome::Solved(best)) = plainly else { return Ok(None) };
    let steps = played(task, &best.route)?;
    let least = total(&steps);
    let hidden =
        || Upset::WrongKey(format!("it joins states that are not alike, and hid a solution of cost {least}"));
    Ok(high_estimate(task, &steps, trust).or_else(|| (trust.key && least < claimed).then(hidden)))
}

/// The start, and each step after it.
fn played(task: &Task, route: &Route) -> Result<Vec<Step>, RulesError> {
    std::iter::once(Ok(task.first_step())).chain(task.replay(route)?).collect()
}

fn total(steps: &[Step]) -> Cost {
    steps.iter().map(|step| step.cost).sum()
}

/// The last state of a solution whose estimate is more than the rest of the solution costs.
fn high_estimate(task: &Task, steps: &[Step], trust: Trust) -> Option<Upset> {
    if !trust.estimate {
        return None;
    }
    let places = task.rules.outline().cost_places;
    // Each cost was rounded, so that three thirds fall short of one.
    let rounding = places.map_or(Cost::ZERO, |places| Cost::from_fixed(steps.len() as u64, places));
    let mut left = Cost::ZERO;
    for step in steps.iter().rev() {
        let estimate = Cost::from_fixed(task.rules.lower_bound(&step.state), places.unwrap_or(0));
        if estimate > left + rounding {
            let state = shown(&*task.rules, &step.state);
            let reason =
                format!("it is {estimate} for {state}, from which a goal is reached at a cost of {left}");
            return Some(Upset::HighEstimate(reason));
        }
        left = left + step.cost;
    }
    None
}
