//! Solving a puzzle, without building its graph.

mod brief;
mod json;
mod picture;
mod plain;
mod request;
mod starts;
mod text;
mod verify;

use std::fmt;

use alcuin_analysis::paths::{NegativeCost, require_no_negative_cost};
use alcuin_family::Method;
use alcuin_family::solve::{self as search, Outcome, Route, Solved, Stop, Task, Trace};
use alcuin_family::solving::{Finding, Solver};
use alcuin_graph::Cost;
use alcuin_graph::Setting::{self, Boards, Goal, IgnoreCosts, Memory};
use alcuin_report::{Basis, Budget, meter, shortfall};
use alcuin_source::{Built, Error, Source, Subject};
use itertools::{Either, Itertools};

pub(crate) use self::brief::{Brief, Facts, Size};
pub(crate) use self::json::StoredJson;
use self::request::Request;
pub use self::request::SolveOptions;
pub use self::starts::{SolutionTable, solve_each_start};
pub(crate) use self::verify::{check_moves, verify};

/// The most moves in a witness, and in one that was asked for.
const USUAL_WITNESS: usize = 100_000;
const LONGEST_WITNESS: usize = 10_000_000;

/// How a puzzle is solved, or why it cannot be. It displays as the text that `alcuin solve` prints.
#[derive(Clone)]
pub struct Solution {
    subject: Subject,
    request: Request,
    task: Task,
    finding: Finding,
    trace: Trace,
    /// Those that the backtracking controller made.
    calls: Option<u64>,
    /// Why the search for the best solution stopped, if this one is only a stopgap.
    fell_short: Option<Stop>,
}

/// One move of a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The move, in the puzzle's words.
    pub name: String,
    /// The state to which it leads.
    pub state: String,
}

/// Solves a puzzle, or finds a path in a graph.
pub fn solve(source: &Source, options: &SolveOptions) -> Result<Solution, Error> {
    solve_subject(&source.open()?.single()?.subject()?, options)
}

pub(crate) fn solve_subject(subject: &Subject, options: &SolveOptions) -> Result<Solution, Error> {
    let solution = subject.task().and_then(|task| solve_task(subject, task, options));
    solution.map_err(|error| error.about(&subject.about().label))
}

/// Solves a task that has the subject's rules and goals, from any start.
pub(crate) fn solve_task(subject: &Subject, task: Task, options: &SolveOptions) -> Result<Solution, Error> {
    search(subject, task, &options.0)
}

/// Refuses a puzzle whose goals are not known before a search ends.
pub(crate) fn require_fixed_goals(subject: &Subject) -> Result<(), Error> {
    if subject.goes_farthest() {
        return Err(Error::invalid(format!(
            "its goal is to go as far as possible, and a fixed one is needed here; give {Goal}"
        )));
    }
    Ok(())
}

fn search(subject: &Subject, task: Task, request: &Request) -> Result<Solution, Error> {
    let method = request.named_method(subject.expert()).map_err(Error::invalid)?;
    if let Subject::Graph(built) = subject {
        require_searchable(built, method).map_err(Error::invalid)?;
    }
    if request.any && subject.goes_farthest() {
        return Err(Error::invalid(format!(
            "its goal is to go as far as possible, so {} cannot apply; give {Goal}",
            Setting::Any
        )));
    }
    let mut solver = Solver {
        task,
        expert: subject.expert(),
        has_own_goals: !subject.about().has_named_goals,
        goes_farthest: subject.goes_farthest(),
        extras: request.extras(),
        seed: request.seed,
        trace: Trace::with_room(if request.trace { request.shown() } else { 0 }),
        calls: None,
        fell_short: None,
    };
    if request.boards && solver.task.board(&solver.task.first_step()).is_none() {
        return Err(Error::invalid(format!(
            "{Boards} cannot apply, since its states have no board but their names"
        )));
    }
    let finding = match solver.solve(method, &mut meter(request.budget)) {
        Finding::Searched(_, Err(Stop::Refused(reason))) => return Err(Error::invalid(reason)),
        Finding::Searched(_, Err(Stop::Failed(error))) => return Err(Error::of_rules(error)),
        finding => finding,
    };
    let Solver { task, trace, calls, fell_short, .. } = solver;
    Ok(Solution {
        subject: subject.clone(),
        request: request.clone(),
        task,
        finding,
        trace,
        calls,
        fell_short,
    })
}

pub(crate) fn require_searchable(built: &Built, method: Option<Method>) -> Result<(), String> {
    let has_deepest_goals = built.instance.as_ref().is_some_and(|instance| instance.goals_are_deepest());
    if has_deepest_goals && !built.about.has_named_goals {
        return Err(format!(
            "its goal is to go as far as possible, so options that change its moves cannot apply; give {Goal}"
        ));
    }
    let graph = &built.graph;
    let heeds_costs =
        method.is_none_or(|method| ["dijkstra", "astar", "ida", "weighted-astar"].contains(&method.name));
    match require_no_negative_cost(graph) {
        Err(NegativeCost(edge)) if heeds_costs => Err(format!(
            "the edge from {} to {} costs {}, and a cheapest solution needs costs of 0 or more; see {IgnoreCosts}",
            graph.name(edge.tail),
            graph.name(edge.head),
            graph.cost(edge.arc)
        )),
        _ => Ok(()),
    }
}

impl Solution {
    /// Whether there is a solution, unless that is undecided.
    pub fn solvable(&self) -> Option<bool> {
        match &self.finding {
            Finding::Searched(_, Ok(Outcome::Solved(_))) => Some(true),
            Finding::Searched(_, Ok(Outcome::Exhausted)) | Finding::Obstructed(_) => Some(false),
            Finding::Searched(..) => None,
        }
    }

    /// The number of moves, in decimal.
    pub fn length(&self) -> Option<String> {
        self.solved().map(|solved| solved.route.length.to_string())
    }

    /// Whether there is a solution, and none is proved to be better.
    pub fn is_optimal(&self) -> bool {
        self.solved().is_some_and(|solved| solved.is_optimal)
    }

    /// No solution costs less than this, or without costs, has fewer moves. It is given if the best solution was not
    /// found, or with [`SolveOptions::any`] not looked for.
    pub fn at_least(&self) -> Option<f64> {
        self.bound().map(Cost::to_float)
    }

    fn bound(&self) -> Option<Cost> {
        let is_open = self.solvable() != Some(false) && !self.is_optimal() && !self.subject.goes_farthest();
        let has_negative_cost = || matches!(&self.subject, Subject::Graph(built) if require_no_negative_cost(&built.graph).is_err());
        (is_open && (self.request.any || !self.is_decided()) && !has_negative_cost())
            .then(|| self.trace.at_least())
    }

    /// The number of best solutions in decimal, if it is known.
    pub fn count(&self) -> Option<String> {
        if self.solvable() == Some(false) {
            return Some("0".into());
        }
        self.solved()?.count.as_ref().map(ToString::to_string)
    }

    /// The moves, made one at a time, so that there may be any number. An error means that the rules failed.
    pub fn steps(&self) -> impl Iterator<Item = Result<Step, Error>> {
        let steps = self.solved().into_iter().flat_map(|solved| self.replay(&solved.route));
        steps.map_ok(|step| Step { state: self.task.name(&step), name: step.name })
    }

    /// What the answer to whether it is solvable rests on.
    pub fn basis(&self) -> Basis {
        if self.solvable().is_none() {
            Basis::Undecided
        } else if matches!(self.finding, Finding::Obstructed(_)) || self.witnessed().is_some() {
            Basis::Witness
        } else {
            Basis::Exhaustive
        }
    }

    /// Whether all that was asked is answered.
    pub fn is_decided(&self) -> bool {
        let request = &self.request;
        let fills_the_limit = self.solved().is_some_and(|solved| solved.listed.len() >= request.shown());
        let is_counted =
            !request.extras().needs_all() || self.count().is_some() || (fills_the_limit && !request.count);
        let goes_far_enough = !self.subject.goes_farthest() || self.is_optimal() || request.method.is_some();
        let is_stopgap = self.fell_short.is_some() && self.solved().is_some_and(|solved| !solved.is_optimal);
        self.solvable().is_some() && is_counted && goes_far_enough && !is_stopgap
    }

    /// Whatever was skipped or had to be guessed when the source's file was read.
    pub fn warnings(&self) -> &[String] {
        &self.subject.about().warnings
    }

    fn solved(&self) -> Option<&Solved> {
        match &self.finding {
            Finding::Searched(_, Ok(Outcome::Solved(solved))) => Some(solved),
            _ => None,
        }
    }

    /// The route, if it is short enough to be a witness.
    fn witnessed(&self) -> Option<&Route> {
        let most = if self.request.witnesses { LONGEST_WITNESS } else { USUAL_WITNESS };
        self.solved().map(|solved| &solved.route).filter(|route| route.length <= most.into())
    }

    fn replay(&self, route: &Route) -> impl Iterator<Item = Result<search::Step, Error>> {
        let steps = match self.task.replay(route) {
            Ok(steps) => Either::Left(steps),
            Err(error) => Either::Right(std::iter::once(Err(error))),
        };
        steps.inspect(|_| alcuin_graph::interrupt::check()).map(|step| step.map_err(Error::of_rules))
    }

    /// The moves in one line, as players of this puzzle write them.
    fn notation(&self) -> Option<String> {
        let mut moves = self.replay(self.witnessed()?).flatten().map(|step| step.name);
        self.subject.expert().spell(&mut moves)
    }

    /// What the moves cost, if they have costs of their own.
    pub(crate) fn cost(&self) -> Option<Cost> {
        let solved = self.solved().filter(|_| self.task.has_costs())?;
        self.replay(&solved.route).map(|step| Some(step.ok()?.cost)).sum()
    }

    /// Why something is undecided, and what would settle it.
    pub(crate) fn remedy(&self) -> Option<String> {
        if self.is_decided() {
            return None;
        }
        if let Some(Stop::Failed(limit)) = &self.fell_short {
            return Some(limit.message.split_whitespace().join(" ").trim_end_matches('.').into());
        }
        Some(match (&self.finding, self.request.budget) {
            (Finding::Searched(_, Ok(Outcome::Failed(how))), _) => {
                format!("{how}, which proves nothing; try {}", Setting::Method.with("auto"))
            }
            (Finding::Searched(_, Err(Stop::Memory)), _) | (_, Budget::Unlimited) => {
                format!("memory ran out; try more {Memory}")
            }
            _ if self.fell_short == Some(Stop::Memory) => format!("memory ran out; try more {Memory}"),
            (_, budget) => shortfall(budget),
        })
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Solution")
            .field("subject", &self.subject)
            .field("request", &self.request)
            .field("solvable", &self.solvable())
            .field("length", &self.length())
            .finish()
    }
}
