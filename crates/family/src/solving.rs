//! Chooses among the general methods and a family's own, and runs them.

use std::time::Instant;

use alcuin_graph::{Budget, Cost};
use alcuin_puzzle::Dynamics;
use alcuin_search::solve::{self, Estimate, Extras, Outcome, Stop, Task, Trace};

use crate::{Expert, Method, Obstruction};

/// The methods for any puzzle or graph.
pub const METHODS: &[Method] = &[
    Method { name: "bfs", title: "breadth-first search", counts: true },
    Method { name: "dijkstra", title: "Dijkstra's method", counts: true },
    Method { name: "astar", title: "A*", counts: true },
    Method { name: "ida", title: "IDA*", counts: true },
    Method { name: "weighted-astar", title: "weighted A*", counts: false },
    Method { name: "dfs", title: "Trémaux's depth-first search", counts: false },
    Method { name: "backtrack", title: "backtracking", counts: false },
    Method { name: "fill", title: "filling dead ends", counts: false },
];

const ANY: Extras = Extras { any: true, count: false, list: None };

/// A task, with all that is known of it and asked of it.
pub struct Solver<'a> {
    /// What is to be solved.
    pub task: Task,
    /// The family's knowledge.
    pub expert: &'a dyn Expert,
    /// Whether the goals are the puzzle's own, so that its own lower bound holds.
    pub has_own_goals: bool,
    /// Whether the goal is to go as far as possible.
    pub goes_farthest: bool,
    /// What is wanted beside one solution.
    pub extras: Extras,
    /// The seed of a depth-first search that chooses at random.
    pub seed: Option<u64>,
    /// Where the method says what it did.
    pub trace: Trace,
    /// The calls that the backtracking controller made.
    pub calls: Option<u64>,
    /// Why the search for the best solution stopped, if the one that was found is only a stopgap.
    pub fell_short: Option<Stop>,
}

/// The methods to try in order, each with the most steps that it may take before the next.
type Plan = Vec<(&'static str, u64)>;

/// What was found.
#[derive(Clone)]
pub enum Finding {
    /// There is no solution, for this reason.
    Obstructed(Obstruction),
    /// A method ended so.
    Searched(Method, Result<Outcome, Stop>),
}

/// Every method that can be named.
pub fn methods(expert: &dyn Expert) -> impl Iterator<Item = Method> {
    expert.methods().iter().chain(METHODS).copied()
}

impl Solver<'_> {
    /// Runs the method of this name, or else the best there are.
    pub fn solve(&mut self, method: Option<Method>, budget: &mut Budget) -> Finding {
        if self.task.rules.is_external() {
            return self.solve_with_hints(method, budget);
        }
        if std::mem::take(&mut self.goes_farthest) {
            let extras = std::mem::take(&mut self.extras);
            let farthest = self.solve(None, budget);
            let Finding::Searched(_, Ok(Outcome::Solved(solved))) = &farthest else { return farthest };
            let length = usize::try_from(&solved.route.length).unwrap_or(usize::MAX);
            match self.expert.aiming_at(&self.task, length) {
                Some(rules) if solved.is_optimal && (method.is_some() || extras.needs_all()) => {
                    (self.task.rules, self.extras) = (rules, extras)
                }
                _ => return farthest,
            }
        }
        if let Some(bound) = self.task.cost_to_come(self.estimate().as_ref(), &self.task.start) {
            self.trace.rule_out_below(bound);
        }
        if let Some(method) = method {
            return Finding::Searched(method, self.run(method.name, budget));
        }
        if let Some(obstruction) = self.expert.obstruction(&self.task, budget) {
            return Finding::Obstructed(obstruction);
        }
        let plan = self.plan(self.extras);
        let quick_plan = self.plan(ANY);
        let is_new = |(name, _): &(&str, u64)| plan.iter().all(|(tried, _)| tried != name);
        if self.extras.any || !quick_plan.iter().any(is_new) {
            return self.follow(plan, budget);
        }
        self.follow_or_settle(plan, quick_plan, budget)
    }

    fn plan(&self, extras: Extras) -> Plan {
        let general = || match self.estimate() {
            Some(_) if extras.any => "weighted-astar",
            Some(_) => "astar",
            None if self.task.has_costs() => "dijkstra",
            None => "bfs",
        };
        self.expert.plan(&self.task, extras).unwrap_or_else(|| vec![(general(), u64::MAX)])
    }

    /// If the best solution is out of reach, looks for any: for the last fifth of the time, or a quarter more steps.
    fn follow_or_settle(&mut self, plan: Plan, quick_plan: Plan, budget: &mut Budget) -> Finding {
        let mut reserve = budget.part(budget.left() / 4);
        if let Some(deadline) = budget.deadline() {
            *budget = Budget::until(deadline - deadline.saturating_duration_since(Instant::now()) / 5);
        }
        let finding = self.follow(plan, budget);
        let Finding::Searched(_, Err(stop @ (Stop::Budget | Stop::Memory))) = &finding else {
            return finding;
        };

        let extras = std::mem::replace(&mut self.extras, ANY);
        let mut trace = self.trace.clone();
        let stopgap = self.follow(quick_plan, &mut reserve);
        self.extras = extras;
        if let Finding::Searched(_, Ok(Outcome::Solved(_) | Outcome::Exhausted)) = stopgap {
            self.fell_short = Some(stop.clone());
            return stopgap;
        }
        trace.rule_out_below(self.trace.at_least());
        self.trace = trace;
        finding
    }

    fn follow(&mut self, plan: Plan, budget: &mut Budget) -> Finding {
        let mut last = None;
        for (name, steps) in plan {
            let mut part = if steps == u64::MAX { budget.part(steps) } else { budget.share(2).part(steps) };
            let outcome = self.run(name, &mut part);
            _ = budget.spend(part.used() as usize);
            let is_final = !matches!(outcome, Err(Stop::Budget | Stop::Memory));
            last = methods(self.expert)
                .find(|method| method.name == name)
                .map(|method| Finding::Searched(method, outcome));
            if is_final {
                break;
            }
        }
        last.expect("a plan names a method")
    }

    fn estimate(&self) -> Option<Estimate> {
        let rules = self.task.rules.clone();
        let has_own = self.has_own_goals && rules.lower_bound(&self.task.start) > 0;
        self.expert
            .estimate(&self.task)
            .or(has_own
                .then(|| std::sync::Arc::new(move |state: &[u64]| rules.lower_bound(state)) as Estimate))
    }

    /// A solution that meets the bound is the best, whatever found it.
    fn run(&mut self, name: &str, budget: &mut Budget) -> Result<Outcome, Stop> {
        let mut outcome = self.search(name, budget)?;
        if let Outcome::Solved(solved) = &mut outcome
            && self.extras.any
            && !solved.is_optimal
        {
            let cost = match u32::try_from(&solved.route.length) {
                Ok(length) if !self.task.has_costs() => Cost::from(length),
                Ok(_) => {
                    self.task.replay(&solved.route)?.map(|step| Ok(step?.cost)).sum::<Result<_, Stop>>()?
                }
                Err(_) => Cost::INFINITE,
            };
            solved.is_optimal = cost == self.trace.at_least();
        }
        Ok(outcome)
    }

    fn search(&mut self, name: &str, budget: &mut Budget) -> Result<Outcome, Stop> {
        let estimate = self.estimate();
        let Self { task, expert, extras, trace, .. } = self;
        match name {
            _ if expert.methods().iter().any(|method| method.name == name) => {
                expert.run(name, task, *extras, trace, budget)
            }
            "bfs" if task.has_costs() && extras.needs_all() => Err(Stop::Refused(
                "breadth-first search ignores costs, so it cannot count the cheapest solutions".into(),
            )),
            "bfs" => {
                let backward =
                    (task.rules.outline().dynamics == Dynamics::Reversible).then(|| task.rules.clone());
                solve::breadth_first(
                    task,
                    backward.or_else(|| expert.backward()).as_deref(),
                    *extras,
                    trace,
                    budget,
                )
            }
            "dijkstra" => solve::best_first(task, None, *extras, trace, budget),
            "astar" => solve::best_first(task, estimate.as_ref(), *extras, trace, budget),
            "weighted-astar" => solve::weighted_astar(task, estimate.as_ref(), trace, budget),
            "ida" => solve::deepening(task, estimate.as_ref(), *extras, trace, budget),
            "dfs" => solve::tremaux(task, self.seed, trace, budget),
            "fill" => solve::fill_dead_ends(task, trace, budget),
            _ => solve::backtracking(task, trace, budget).map(|(outcome, calls)| {
                self.calls = Some(calls);
                outcome
            }),
        }
    }
}
