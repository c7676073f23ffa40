//! Solving by a program's rules, with its `key` and `estimate`.
//!
//! Both only speed a search, and neither is tested beforehand. So what is found with them is played on the real
//! rules and held to what else is known. If either proves wrong, the program's author is warned, and the search
//! begins again without it.

mod audit;
mod classes;
mod trust;

use std::sync::Arc;

use alcuin_graph::Budget;
use alcuin_graph::escape::terminal;
use alcuin_puzzle::{RulesError, States};
use alcuin_search::solve::{Outcome, Route, Solved, Stop, Task};

use self::classes::Classes;
use self::trust::{Trust, Upset, shown};
use crate::Method;
use crate::solving::{Finding, METHODS, Solver};

impl Solver<'_> {
    pub(crate) fn solve_with_hints(&mut self, method: Option<Method>, budget: &mut Budget) -> Finding {
        let rules = self.task.rules.clone();
        let blank_trace = self.trace.clone();
        let heeds_estimate = method.is_none_or(|method| !["bfs", "dijkstra"].contains(&method.name));
        let mut trust = Trust {
            // States that are alike need not have as many ways to a goal.
            key: self.has_own_goals && !self.extras.needs_all(),
            estimate: self.has_own_goals && heeds_estimate && rules.lower_bound(&self.task.start) > 0,
        };
        // A solution that was found by a wrong estimate. It is real, but may not be the best.
        let mut stopgap = None;
        loop {
            let (finding, upset) = match self.attempt(method, trust, budget) {
                Ok(attempt) => attempt,
                Err(error) => (Finding::Searched(method.unwrap_or(METHODS[0]), Err(error.into())), None),
            };
            match upset {
                None => return self.or_stopgap(finding, stopgap),
                Some(Upset::Costs) => {}
                Some(Upset::WrongKey(reason)) => {
                    rules.warn(&format!("the program's `key` is wrong, so it is not relied on: {reason}"));
                    trust.key = false;
                }
                Some(Upset::HighEstimate(reason)) => {
                    rules.warn(&format!(
                        "the program's `estimate` is too high, so it is not relied on: {reason}"
                    ));
                    trust.estimate = false;
                    stopgap = unproved(finding);
                }
            }
            self.trace = blank_trace.clone();
            self.fell_short = None;
            if let Some(finding) = stopgap.take_if(|_| self.extras.any) {
                return finding;
            }
        }
    }

    /// The finding, unless its search ran into a limit and an earlier one has a solution.
    fn or_stopgap(&mut self, finding: Finding, stopgap: Option<Finding>) -> Finding {
        let (Finding::Searched(_, Err(stop)), Some(stopgap)) = (&finding, stopgap) else { return finding };
        if let Stop::Refused(_) | Stop::Failed(RulesError { is_limit: false, .. }) = stop {
            return finding;
        }
        self.fell_short = Some(stop.clone());
        stopgap
    }

    fn attempt(
        &mut self,
        method: Option<Method>,
        mut trust: Trust,
        budget: &mut Budget,
    ) -> Result<(Finding, Option<Upset>), RulesError> {
        let real = self.task.clone();
        let mut start = States::new(None);
        start.push(&real.start);
        let hint = real.rules.hints(&start)?.pop();
        trust.key &= hint.is_some_and(|hint| hint.class.is_some());

        let classes = Arc::new(Classes::new(real.rules.clone(), &real.start, hint, trust));
        self.task.rules = classes.clone();
        let mut finding = self.solve(method, budget);
        let by_class = std::mem::replace(&mut self.task, real);

        let upset = judge(&self.task, &by_class, &mut finding, trust, budget);
        match classes.upset.get() {
            // The search was cut short, or its moves could not be made real.
            Some(upset) => Ok((Finding::Searched(METHODS[0], Err(Stop::Budget)), Some(upset.clone()))),
            None => Ok((finding, upset?)),
        }
    }
}

/// The solution of a finding, without the claim that it is the best.
fn unproved(finding: Finding) -> Option<Finding> {
    let Finding::Searched(method, Ok(Outcome::Solved(solved))) = finding else { return None };
    Some(Finding::Searched(method, Ok(Outcome::Solved(Solved::one(solved.route, false)))))
}

/// Puts real moves in place of those among classes, and looks for a reason not to believe the finding.
fn judge(
    real: &Task,
    by_class: &Task,
    finding: &mut Finding,
    trust: Trust,
    budget: &Budget,
) -> Result<Option<Upset>, RulesError> {
    let Finding::Searched(_, Ok(outcome)) = finding else { return Ok(None) };
    if let (Outcome::Solved(solved), true) = (&mut *outcome, trust.key) {
        match real_route(real, by_class, &solved.route)? {
            Ok(route) => solved.route = route,
            Err(upset) => return Ok(Some(upset)),
        }
    }
    audit::audit(real, outcome, trust, budget)
}

/// The moves that pass through the same classes, at the same costs.
fn real_route(real: &Task, by_class: &Task, route: &Route) -> Result<Result<Route, Upset>, RulesError> {
    let mut real_walker = real.walker()?;
    let mut class_walker = by_class.walker()?;
    let mut state = real.start.clone();
    let mut first_of_class = real.start.clone();
    let mut moves = Vec::new();
    for step in by_class.replay(route)? {
        let step = step?;
        class_walker.visit(&state)?;
        real_walker.visit(&state)?;
        let mut both = (0..).zip(class_walker.moves().zip(real_walker.moves()));
        let Some((index, (_, (next, _)))) = both.find(|(_, (to, _))| *to == (&step.state[..], step.cost))
        else {
            let [with, without] = [&first_of_class, &state].map(|state| shown(&*real.rules, state));
            let name = terminal(&step.name);
            let reason =
                format!("{with} and {without} have the same, and only the first has a move like `{name}`");
            return Ok(Err(Upset::WrongKey(reason)));
        };
        moves.push(index);
        state = next.to_vec();
        first_of_class = step.state;
    }
    Ok(Ok(moves.into()))
}
