//! Runs the strong methods side by side.
//!
//! They run in rounds of a fixed number of steps, and the first in a fixed order to finish a round with an answer
//! gives it. So the result is the same on any number of threads.

use alcuin_graph::Vertex;

use super::backtrack::Restarts;
use super::circuit::Circuit;
use super::elimination::Elimination;
use super::frontier::{Example, Plan, Stop, Sweep};
use super::outcome::Outcome;
use super::ring::Ring;
use super::rotations::Rotations;
use crate::{Budget, Spent};

/// The steps of the first round and of the longest, for each thread.
pub(super) const ROUNDS: [u64; 2] = [1 << 20, 1 << 25];

const MOST_ROTATION_ATTEMPTS: u64 = 1000;

/// A method that can pause and go on. It gives `None` if it withdraws.
type Run<'a> = Box<dyn FnMut(&mut Budget) -> Result<Option<Outcome>, Spent> + Send + 'a>;

/// One method's part in a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    /// Its name.
    pub method: &'static str,
    /// The steps that it took.
    pub steps: u64,
    /// Whether it gave the answer.
    pub is_decisive: bool,
}

pub(super) struct Runner<'a> {
    stage: Stage,
    run: Option<Run<'a>>,
    /// Its thread, and its weight among the methods there.
    lane: usize,
    share: u64,
    /// The steps that it has been given so far.
    granted: u64,
}

/// Runs methods until one has the answer, and adds what each did to `log`.
pub(super) fn race(
    mut runners: Vec<Runner>,
    log: &mut Vec<Stage>,
    budget: &mut Budget,
) -> Result<Outcome, Spent> {
    let mut round = ROUNDS[0];
    let outcome = loop {
        let steps = round.min(budget.left());
        let (first, second): (Vec<_>, Vec<_>) =
            runners.iter_mut().filter(|runner| runner.run.is_some()).partition(|runner| runner.lane == 0);
        let (first, second) = rayon::join(|| play(first, steps, budget), || play(second, steps, budget));
        if let Some((outcome, method)) = first.or(second) {
            for runner in &mut runners {
                runner.stage.is_decisive = runner.stage.method == method;
            }
            break Ok(outcome);
        }
        if budget.spend(steps as usize + 1).is_err() || runners.iter().all(|runner| runner.run.is_none()) {
            break Err(Spent);
        }
        round = ROUNDS[1].min(round + round / 2);
    };
    log.extend(runners.into_iter().map(|runner| runner.stage));
    outcome
}

/// One round on one thread. A method that overruns its steps has fewer in the next.
fn play(runners: Vec<&mut Runner>, steps: u64, budget: &Budget) -> Option<(Outcome, &'static str)> {
    let shares: u64 = runners.iter().map(|runner| runner.share).sum();
    runners.into_iter().find_map(|runner| {
        runner.granted += steps * runner.share / shares;
        let mut part = budget.part(runner.granted.checked_sub(runner.stage.steps)?);
        let outcome = runner.run.as_mut()?(&mut part);
        runner.stage.steps += part.used();
        let outcome = outcome.ok()?;
        runner.run = None;
        Some((outcome?, runner.stage.method))
    })
}

pub(super) fn outcome(circuit: &Circuit, cycle: Option<Vec<Vertex>>) -> Outcome {
    cycle.map_or(Outcome::Exhausted, |cycle| Outcome::Found(circuit.tour(cycle)))
}

fn runner<'a>(method: &'static str, lane: usize, share: u64, run: Run<'a>) -> Runner<'a> {
    Runner { stage: Stage { method, steps: 0, is_decisive: false }, run: Some(run), lane, share, granted: 0 }
}

pub(super) fn backtracking<'a>(circuit: &'a Circuit) -> Runner<'a> {
    let mut search = Restarts::new(circuit);
    runner(
        "backtracking with restarts",
        0,
        2,
        Box::new(move |budget| Ok(Some(outcome(circuit, search.run(budget)?)))),
    )
}

pub(super) fn rotations(ring: &Ring, mut seed: u64) -> Runner<'_> {
    let mut attempt = None;
    let run = move |budget: &mut Budget| loop {
        if let Some(cycle) = attempt.get_or_insert_with(|| Rotations::new(ring, seed)).run(budget)? {
            return Ok(Some(Outcome::Found(ring.tour(cycle))));
        }
        (attempt, seed) = (None, seed + 1);
        if seed > MOST_ROTATION_ATTEMPTS {
            return Ok(None);
        }
    };
    runner("rotations with restarts", usize::from(!cfg!(feature = "sat")), 2, Box::new(run))
}

pub(super) fn sweeping<'a>(circuit: &'a Circuit, plan: &'a Plan, memory: u64) -> Runner<'a> {
    let mut sweep = Sweep::<Example>::new(plan, &[], memory.min(1 << 29));
    let run = move |budget: &mut Budget| {
        unless_too_wide(circuit, sweep.run(budget).map(|found| found.map(|edges| edges.cycle(circuit))))
    };
    runner("frontier sweep", 0, 10, Box::new(run))
}

pub(super) fn eliminating<'a>(circuit: &'a Circuit, mut elimination: Elimination<'a>) -> Runner<'a> {
    runner("elimination", 0, 10, Box::new(move |budget| unless_too_wide(circuit, elimination.run(budget))))
}

pub(super) fn unless_too_wide(
    circuit: &Circuit,
    result: Result<Option<Vec<Vertex>>, Stop>,
) -> Result<Option<Outcome>, Spent> {
    match result {
        Ok(cycle) => Ok(Some(outcome(circuit, cycle))),
        Err(Stop::Spent) => Err(Spent),
        Err(Stop::TooWide) => Ok(None),
    }
}

#[cfg(feature = "sat")]
pub(super) fn formula<'a>(circuit: &'a Circuit, oriented: bool) -> Runner<'a> {
    let (mut formula, mut unpaid) = (None, 1000 * circuit.ends.len() as u64);
    let run = move |budget: &mut Budget| {
        // Making the formula is paid for first, so that a small budget never starts on a large graph.
        let payment = unpaid.min(budget.left() + 1);
        unpaid -= payment;
        budget.spend(payment as usize)?;
        let formula = formula.get_or_insert_with(|| super::formula::Formula::new(circuit, oriented));
        Ok(Some(outcome(circuit, formula.run(budget)?)))
    };
    runner(if oriented { "SAT on arcs" } else { "SAT on edges" }, usize::from(!oriented), 2, Box::new(run))
}
