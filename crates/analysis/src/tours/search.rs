//! Finds a tour, going from cheap methods to strong ones.

use alcuin_graph::{Graph, Rows};
use alcuin_witness::Tour;

use super::backtrack::Restarts;
use super::circuit::Circuit;
use super::elimination::Elimination;
use super::frontier::Plan;
use super::obstruction::{forced_edges, obstruction};
use super::outcome::Outcome;
use super::parity::can_keep_a_tour;
use super::partial::Partial;
use super::question::Question;
use super::race::{
    ROUNDS, Stage, backtracking, eliminating, outcome, race, rotations, sweeping, unless_too_wide,
};
use super::ring::Ring;
use super::rotations::Rotations;
use super::split::Split;
use super::{Obstruction, scatter};
use crate::blocks::Blocks;
use crate::{Budget, Spent};

#[cfg(feature = "sat")]
use super::race::formula;

/// The steps to spend on finding a short proof for what a search may settle, or has.
const FOR_PROOF: u64 = 1 << 21;

/// The steps for each arc that a cheap method may take.
const CHEAP: u64 = 1000;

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
    /// Those obstructions, and then splitting and elimination alone, which give up on a wide graph or a pattern.
    Elimination,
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
    let mut search = Search { graph, question, ring: &ring, method, log, budget };
    if method == Method::Auto
        && let Some(outcome) = search.cheaply()?
    {
        return Ok(outcome);
    }
    search.budget.spend(8 * ring.arcs.items().len())?;
    let circuit = Circuit::new(&ring).with(&question.pattern);
    let runners = match method {
        Method::Auto => return search.strongly(&circuit),
        Method::Elimination => return search.by_structure(&circuit),
        Method::Rotations => vec![rotations(&ring, 0)],
        Method::Backtrack => vec![backtracking(&circuit)],
        #[cfg(feature = "sat")]
        Method::Sat => vec![formula(&circuit, false), formula(&circuit, true)],
    };
    race(runners, log, budget)
}

struct Search<'a> {
    graph: &'a Graph,
    question: &'a Question,
    ring: &'a Ring,
    method: Method,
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
        if is_plain && let Some(found) = self.by_rotations()? {
            return Ok(Some(found));
        }
        self.stage("crowded sets", CHEAP * ring.arcs.items().len() as u64, |budget| {
            Ok(scatter::by_crowding(graph, question, ring, budget)?.map(Outcome::Obstructed))
        })
    }

    fn by_rotations(&mut self) -> Result<Option<Outcome>, Spent> {
        let ring = self.ring;
        let allowance = CHEAP * ring.arcs.items().len() as u64;
        self.stage("rotations", allowance.min(self.budget.left() / 2), |budget| {
            Ok(Rotations::new(ring, 0).run(budget)?.map(|cycle| Outcome::Found(ring.tour(cycle))))
        })
    }

    fn strongly(&mut self, circuit: &Circuit) -> Result<Outcome, Spent> {
        let Self { graph, question, .. } = *self;
        let proved = |found: Option<Obstruction>| found.map(Outcome::Obstructed);
        let forced = |budget: &mut Budget| {
            budget.spend(4 * circuit.ends.len()).map(|()| proved(forced_edges(graph, question, circuit)))
        };
        if circuit.is_plain()
            && let Some(outcome) = self.stage("forced edges", u64::MAX, forced)?
        {
            return Ok(outcome);
        }
        let quick = self.quickly(circuit)?;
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
        self.by_structure(circuit)
    }

    fn by_structure(&mut self, circuit: &Circuit) -> Result<Outcome, Spent> {
        if !circuit.is_plain() {
            return self.side_by_side(circuit, None);
        }
        let mut partial = Partial::new(circuit);
        if partial.begin().is_err() {
            return Ok(Outcome::Exhausted);
        }
        let usable = partial.remaining();
        self.budget.spend(8 * usable.items().len())?;
        match Split::new(&usable) {
            Some(split) => self.piecewise(circuit, split),
            None => self.in_one_piece(circuit, &usable),
        }
    }

    fn quickly(&mut self, circuit: &Circuit) -> Result<Option<Outcome>, Spent> {
        let allowance = ROUNDS[0] + 64 * circuit.ends.len() as u64;
        self.stage("backtracking", allowance, |budget| {
            Ok(Some(outcome(circuit, Restarts::new(circuit).run(budget)?)))
        })
    }

    fn piecewise(&mut self, circuit: &Circuit, mut split: Split) -> Result<Outcome, Spent> {
        let question = Question { memory: self.question.memory, ..Question::new(true) };
        let mut log = Vec::new();
        let mut tour_pieces = || {
            for index in 0..split.piece_count() {
                let graph = split.piece(index);
                let ring = Ring::new(&graph, &question);
                let mut search = Search {
                    graph: &graph,
                    question: &question,
                    ring: &ring,
                    method: self.method,
                    log: &mut log,
                    budget: self.budget,
                };
                let Outcome::Found(tour) = search.as_piece()? else { return Ok(Outcome::Exhausted) };
                split.take(index, &tour.vertices);
            }
            Ok(Outcome::Found(circuit.tour(split.cycle())))
        };
        let outcome = tour_pieces();
        let steps = log.iter().map(|stage| stage.steps).sum();
        self.log.push(Stage {
            method: "splitting at cuts of two edges",
            steps,
            is_decisive: outcome.is_ok(),
        });
        outcome
    }

    /// The search for a tour alone, since a witness against a piece is none against the graph.
    fn as_piece(&mut self) -> Result<Outcome, Spent> {
        let circuit = Circuit::new(self.ring);
        if self.method == Method::Auto {
            if let Some(found) = self.by_rotations()? {
                return Ok(found);
            }
            if let Some(outcome) = self.quickly(&circuit)? {
                return Ok(outcome);
            }
        }
        self.in_one_piece(&circuit, &circuit.neighbours)
    }

    fn in_one_piece(&mut self, circuit: &Circuit, usable: &Rows) -> Result<Outcome, Spent> {
        // A sweep may hold its tables at the same time.
        let memory = self.question.memory / 2;
        let allowance = CHEAP * usable.items().len() as u64;
        let mut paused = None;
        let eliminated = self.stage("elimination", allowance.min(self.budget.left() / 2), |budget| {
            let Some(mut elimination) = Elimination::new(circuit, usable, memory, budget)? else {
                return Ok(None);
            };
            let outcome = unless_too_wide(circuit, elimination.run(budget));
            paused = outcome.is_err().then_some(elimination);
            outcome
        })?;
        eliminated.map_or_else(|| self.side_by_side(circuit, paused), Ok)
    }

    fn side_by_side<'a>(
        &mut self,
        circuit: &'a Circuit,
        paused: Option<Elimination<'a>>,
    ) -> Result<Outcome, Spent> {
        let Self { graph, question, ring, .. } = *self;
        let memory = if paused.is_some() { question.memory / 2 } else { question.memory };
        let elimination = paused.map(|elimination| eliminating(circuit, elimination));
        if self.method == Method::Elimination {
            return race(Vec::from_iter(elimination), self.log, self.budget);
        }
        let plan = self
            .budget
            .attempt_share(4, 1 << 26, |budget| Ok(Plan::new(graph, circuit, false, budget)))?
            .flatten();
        let mut runners = Vec::from_iter(plan.as_ref().map(|plan| sweeping(circuit, plan, memory)));
        runners.extend(elimination);
        runners.push(backtracking(circuit));
        runners.extend(circuit.is_plain().then(|| rotations(ring, 1)));
        #[cfg(feature = "sat")]
        runners.extend([formula(circuit, false), formula(circuit, true)]);
        race(runners, self.log, self.budget)
    }
}
