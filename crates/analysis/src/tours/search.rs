//! Finds a tour, going from cheap methods to strong ones.
//!
//! The strong methods run side by side in rounds of a fixed number of steps, and the first in a fixed order to
//! finish a round with an answer gives it. So the result is the same on any number of threads.

use alcuin_graph::{Graph, Vertex};
use alcuin_witness::Tour;

use super::backtrack::Restarts;
use super::circuit::Circuit;
use super::frontier::{Example, Plan, Stop, Sweep};
use super::obstruction::{forced_edges, obstruction};
use super::parity::can_keep_a_tour;
use super::ring::Ring;
use super::rotations::Rotations;
use super::{Obstruction, Outcome, Question, scatter};
use crate::blocks::Blocks;
use crate::{Budget, Spent};

/// The steps of the first round and of the longest, for each thread.
const ROUNDS: [u64; 2] = [1 << 20, 1 << 25];

/// The steps to spend on finding a short proof for what a search may settle, or has.
const FOR_PROOF: u64 = 1 << 21;

const MOST_ROTATION_ATTEMPTS: u64 = 1000;

/// The stage that finds that a symmetry can neither turn a tour nor reverse it.
pub const BY_PARITY: &str = "the parity of the symmetry";

/// How to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Everything.
    Auto,
    /// The linear obstructions, and then rotations alone, which cannot show that there is no tour.
    Rotations,
    /// Those obstructions, and then backtracking alone.
    Backtrack,
    /// Those obstructions, and then the SAT solver alone.
    #[cfg(feature = "sat")]
    Sat,
}

impl Method {
    /// The SAT solver, if this build has one.
    pub fn sat() -> Option<Self> {
        #[cfg(feature = "sat")]
        return Some(Self::Sat);
        #[cfg(not(feature = "sat"))]
        None
    }
}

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

/// A method that can pause and go on. It gives `None` if it withdraws.
type Run<'a> = Box<dyn FnMut(&mut Budget) -> Result<Option<Outcome>, Spent> + Send + 'a>;

struct Runner<'a> {
    stage: Stage,
    run: Option<Run<'a>>,
    /// Its thread, and its weight among the methods there.
    lane: usize,
    share: u64,
    /// The steps that it has been given so far.
    granted: u64,
}

/// Looks for a tour or a reason why there is none, and adds what each method did to `log`. `blocks` are those of
/// the underlying graph.
pub fn find(
    graph: &Graph,
    blocks: &Blocks,
    question: &Question,
    method: Method,
    log: &mut Vec<Stage>,
    budget: &mut Budget,
) -> Result<Outcome, Spent> {
    let obstructed = obstruction(graph, blocks, question);
    let steps = graph.arcs().items().len() as u64;
    log.push(Stage { method: "linear obstructions", steps, is_decisive: obstructed.is_some() });
    if let Some(obstruction) = obstructed {
        return Ok(Outcome::Obstructed(obstruction));
    }
    if graph.vertex_count() == 1 {
        return Ok(Outcome::Found(Tour { vertices: vec![0], closed: false }));
    }
    if question.pattern.symmetry.as_ref().is_some_and(|image| !can_keep_a_tour(graph, image, question.closed))
    {
        log.push(Stage { method: BY_PARITY, steps, is_decisive: true });
        return Ok(Outcome::Exhausted);
    }
    budget.spend(4 * graph.arcs().items().len())?;
    let ring = Ring::new(graph, question);
    let mut search = Search { graph, question, ring: &ring, log, budget };
    if method == Method::Auto
        && let Some(outcome) = search.cheaply()?
    {
        return Ok(outcome);
    }
    search.budget.spend(8 * ring.arcs.items().len())?;
    let circuit = Circuit::new(&ring).with(&question.pattern);
    let runners = match method {
        Method::Auto => return search.strongly(&circuit),
        Method::Rotations => vec![rotations(&ring, 0)],
        Method::Backtrack => vec![backtracking(&circuit)],
        #[cfg(feature = "sat")]
        Method::Sat => vec![formula(&circuit, false), formula(&circuit, true)],
    };
    search.race(runners)
}

struct Search<'a> {
    graph: &'a Graph,
    question: &'a Question,
    ring: &'a Ring,
    log: &'a mut Vec<Stage>,
    budget: &'a mut Budget,
}

impl Search<'_> {
    fn stage(
        &mut self,
        method: &'static str,
        allowance: u64,
        work: impl FnOnce(&mut Budget) -> Result<Option<Outcome>, Spent>,
    ) -> Result<Option<Outcome>, Spent> {
        let before = self.budget.used();
        let outcome = self.budget.attempt(allowance, work).map(Option::flatten);
        let is_decisive = matches!(outcome, Ok(Some(_)));
        self.log.push(Stage { method, steps: self.budget.used() - before, is_decisive });
        outcome
    }

    fn cheaply(&mut self) -> Result<Option<Outcome>, Spent> {
        let Self { graph, question, ring, .. } = *self;
        let pattern = &question.pattern;
        let is_plain =
            pattern.symmetry.is_none() && pattern.crossings.is_empty() && pattern.required.is_empty();
        let allowance = 1000 * ring.arcs.items().len() as u64;
        let rotate = |budget: &mut Budget| {
            Ok(Rotations::new(ring, 0).run(budget)?.map(|cycle| Outcome::Found(ring.tour(cycle))))
        };
        let crowd = |budget: &mut Budget| {
            Ok(scatter::by_crowding(graph, question, ring, budget)?.map(Outcome::Obstructed))
        };
        match if is_plain {
            self.stage("rotations", allowance.min(self.budget.left() / 2), rotate)?
        } else {
            None
        } {
            None => self.stage("crowded sets", allowance, crowd),
            found => Ok(found),
        }
    }

    fn strongly(&mut self, circuit: &Circuit) -> Result<Outcome, Spent> {
        let Self { graph, question, ring, .. } = *self;
        let proved = |found: Option<Obstruction>| found.map(Outcome::Obstructed);
        let forced = |budget: &mut Budget| {
            budget.spend(4 * circuit.ends.len()).map(|()| proved(forced_edges(graph, question, circuit)))
        };
        if circuit.is_plain()
            && let Some(outcome) = self.stage("forced edges", u64::MAX, forced)?
        {
            return Ok(outcome);
        }
        let allowance = ROUNDS[0] + 64 * circuit.ends.len() as u64;
        let quick = self.stage("backtracking", allowance, |budget| {
            Ok(Some(outcome(circuit, Restarts::new(circuit).run(budget)?)))
        })?;
        if let Some(found @ Outcome::Found(_)) = quick {
            return Ok(found);
        }
        let small = self.stage("small sets", FOR_PROOF, |budget| {
            scatter::by_small_sets(graph, question, budget).map(proved)
        });
        match (small, quick) {
            (Ok(Some(outcome)), _) | (_, Some(outcome)) => return Ok(outcome),
            (small, _) => drop(small?),
        }
        let plan = self
            .budget
            .attempt_share(4, 1 << 26, |budget| Ok(Plan::new(graph, circuit, false, budget)))?
            .flatten();
        let mut runners = Vec::from_iter(plan.as_ref().map(|plan| sweeping(circuit, plan, question.memory)));
        runners.push(backtracking(circuit));
        runners.extend(circuit.is_plain().then(|| rotations(ring, 1)));
        #[cfg(feature = "sat")]
        runners.extend([formula(circuit, false), formula(circuit, true)]);
        self.race(runners)
    }

    fn race(&mut self, mut runners: Vec<Runner>) -> Result<Outcome, Spent> {
        let mut round = ROUNDS[0];
        let outcome = loop {
            let budget = &*self.budget;
            let steps = round.min(budget.left());
            let (first, second): (Vec<_>, Vec<_>) =
                runners.iter_mut().filter(|runner| runner.run.is_some()).partition(|runner| runner.lane == 0);
            let (first, second) = rayon::join(|| play(first, steps, budget), || play(second, steps, budget));
            if let Some((outcome, method)) = first.or(second) {
                runners
                    .iter_mut()
                    .for_each(|runner| runner.stage.is_decisive = runner.stage.method == method);
                break Ok(outcome);
            }
            if self.budget.spend(steps as usize + 1).is_err()
                || runners.iter().all(|runner| runner.run.is_none())
            {
                break Err(Spent);
            }
            round = ROUNDS[1].min(round + round / 2);
        };
        self.log.extend(runners.into_iter().map(|runner| runner.stage));
        outcome
    }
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

fn outcome(circuit: &Circuit, cycle: Option<Vec<Vertex>>) -> Outcome {
    cycle.map_or(Outcome::Exhausted, |cycle| Outcome::Found(circuit.tour(cycle)))
}

fn runner<'a>(method: &'static str, lane: usize, share: u64, run: Run<'a>) -> Runner<'a> {
    Runner { stage: Stage { method, steps: 0, is_decisive: false }, run: Some(run), lane, share, granted: 0 }
}

fn backtracking<'a>(circuit: &'a Circuit) -> Runner<'a> {
    let mut search = Restarts::new(circuit);
    runner(
        "backtracking with restarts",
        0,
        2,
        Box::new(move |budget| Ok(Some(outcome(circuit, search.run(budget)?)))),
    )
}

fn rotations(ring: &Ring, mut seed: u64) -> Runner<'_> {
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

fn sweeping<'a>(circuit: &'a Circuit, plan: &'a Plan, memory: u64) -> Runner<'a> {
    let mut sweep = Sweep::<Example>::new(plan, &[], memory.min(1 << 29));
    let run = move |budget: &mut Budget| match sweep.run(budget) {
        Ok(found) => Ok(Some(outcome(circuit, found.map(|edges| edges.cycle(circuit))))),
        Err(Stop::Spent) => Err(Spent),
        Err(Stop::TooWide) => Ok(None),
    };
    runner("frontier sweep", 0, 10, Box::new(run))
}

#[cfg(feature = "sat")]
fn formula<'a>(circuit: &'a Circuit, oriented: bool) -> Runner<'a> {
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
