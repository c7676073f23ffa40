//! A puzzle some of whose moves are forbidden.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use alcuin_graph::Budget;
use alcuin_puzzle::scene::Scene;
use alcuin_puzzle::{Dynamics, Outline, Ranking, Rules, RulesError, States, Successors, Worker};
use alcuin_search::solve::{Estimate, Task};

use crate::{Expert, Obstruction, Starts, Typed, patterns};

/// A puzzle's rules, less the moves whose names match a pattern.
pub(crate) struct Restricted {
    expert: Arc<dyn Expert>,
    rules: Arc<dyn Rules>,
    patterns: Vec<String>,
    outline: Outline,
    /// External rules gain costs when a move first has one.
    priced: OnceLock<Outline>,
}

impl Restricted {
    pub(crate) fn new(expert: Arc<dyn Expert>, rules: Arc<dyn Rules>, patterns: &[String]) -> Self {
        let mut outline = rules.outline().clone();
        outline.size = None;
        if outline.dynamics == Dynamics::Reversible {
            outline.dynamics = Dynamics::Directed;
        }
        Self { expert, rules, patterns: patterns.into(), outline, priced: OnceLock::new() }
    }

    fn allows(&self, name: &str) -> bool {
        let gist = self.expert.gist(name);
        !self.patterns.iter().any(|pattern| patterns::matches(pattern, gist))
    }

    /// Replaces `out` with the allowed moves of `all`, whose states have the moves that `names` gives.
    fn sift(&self, all: &Successors, names: impl Iterator<Item = Vec<String>>, out: &mut Successors) {
        out.clear();
        out.goals.extend(&all.goals);
        let mut first = 0;
        for (&count, names) in all.counts.iter().zip(names) {
            let before = out.states.len();
            for (index, name) in (first..first + count as usize).zip(&names) {
                if self.allows(name) {
                    out.states.push(all.states.get(index));
                    out.costs.extend(all.costs.get(index));
                }
            }
            out.counts.push((out.states.len() - before) as u32);
            first += count as usize;
        }
    }

    fn ranks(&self) -> &dyn Ranking {
        self.rules.ranking().expect("it has a ranking only if the whole has")
    }
}

impl Rules for Restricted {
    fn outline(&self) -> &Outline {
        match self.rules.outline().cost_places {
            None => &self.outline,
            cost_places => self.priced.get_or_init(|| Outline { cost_places, ..self.outline.clone() }),
        }
    }

    fn worker(&self) -> Result<Box<dyn Worker + '_>, RulesError> {
        let all = Successors::new(self.outline.width);
        Ok(Box::new(Sifter { restricted: self, worker: self.rules.worker()?, all }))
    }

    fn write_state(&self, state: &[u64], out: &mut String) {
        self.rules.write_state(state, out);
    }

    fn parse_state(&self, text: &str) -> Result<Vec<u64>, String> {
        self.rules.parse_state(text)
    }

    fn name_moves(&self, state: &[u64]) -> Vec<String> {
        self.rules.name_moves(state).into_iter().filter(|name| self.allows(name)).collect()
    }

    fn position(&self, state: &[u64]) -> Option<[f64; 2]> {
        self.rules.position(state)
    }

    fn board(&self, state: &[u64]) -> Option<String> {
        self.rules.board(state)
    }

    fn scene(&self, state: &[u64], written: Option<&str>) -> Option<Scene> {
        self.rules.scene(state, written)
    }

    fn ground(&self) -> Option<Scene> {
        self.rules.ground()
    }

    fn opening(&self, given: Option<&str>) -> Option<String> {
        self.rules.opening(given)
    }

    fn write_step(&self, written: &str, next: &[u64]) -> Option<(String, String)> {
        self.rules.write_step(written, next)
    }

    fn lower_bound(&self, state: &[u64]) -> u64 {
        self.rules.lower_bound(state)
    }

    fn ranking(&self) -> Option<&dyn Ranking> {
        self.rules.ranking().map(|_| self as _)
    }

    fn is_external(&self) -> bool {
        self.rules.is_external()
    }

    fn warn(&self, warning: &str) {
        self.rules.warn(warning);
    }
}

struct Sifter<'a> {
    restricted: &'a Restricted,
    worker: Box<dyn Worker + 'a>,
    all: Successors,
}

impl Worker for Sifter<'_> {
    fn expand(
        &mut self,
        states: &States,
        range: Range<usize>,
        out: &mut Successors,
    ) -> Result<(), RulesError> {
        self.worker.expand(states, range.clone(), &mut self.all)?;
        let names = range.map(|index| self.restricted.rules.name_moves(states.get(index)));
        self.restricted.sift(&self.all, names, out);
        Ok(())
    }
}

impl Ranking for Restricted {
    fn count(&self) -> u64 {
        self.ranks().count()
    }

    fn rank(&self, state: &[u64]) -> u64 {
        self.ranks().rank(state)
    }

    fn unrank(&self, rank: u64) -> Vec<u64> {
        self.ranks().unrank(rank)
    }

    fn write_state(&self, rank: u64, out: &mut String) {
        self.ranks().write_state(rank, out);
    }

    fn expand(&self, ranks: Range<u64>, out: &mut Successors) {
        let mut all = Successors::new(Some(1));
        self.ranks().expand(ranks.clone(), &mut all);
        self.sift(&all, ranks.map(|rank| self.rules.name_moves(&self.unrank(rank))), out);
    }

    fn successors(&self, ranks: &[u64], out: &mut Vec<u64>) {
        let mut allowed = Successors::new(Some(1));
        for &rank in ranks {
            self.expand(rank..rank + 1, &mut allowed);
            out.extend(allowed.states.words());
        }
    }
}

/// Fewer moves leave a family's notation, bounds and proofs of impossibility as they are, but not its methods.
pub(crate) struct RestrictedExpert(pub(crate) Arc<dyn Expert>);

impl Expert for RestrictedExpert {
    fn obstruction(&self, task: &Task, budget: &mut Budget) -> Option<Obstruction> {
        self.0.obstruction(task, budget)
    }

    fn check(&self, task: &Task, kind: &str, rows: &[Vec<String>]) -> Result<(), String> {
        self.0.check(task, kind, rows)
    }

    fn estimate(&self, task: &Task) -> Option<Estimate> {
        self.0.estimate(task)
    }

    fn spell(&self, moves: &mut dyn Iterator<Item = String>) -> Option<String> {
        self.0.spell(moves)
    }

    fn read_moves(&self, start: &str, line: &str) -> Option<Result<Vec<Typed>, String>> {
        self.0.read_moves(start, line)
    }

    fn scrambled(&self, state: &[u64], text: &str) -> Option<Result<Vec<u64>, String>> {
        self.0.scrambled(state, text)
    }

    fn overview(&self, states: &[Vec<u64>]) -> Option<String> {
        self.0.overview(states)
    }

    fn remark(&self, state: &[u64]) -> Option<String> {
        self.0.remark(state)
    }

    fn starts(&self) -> Option<Starts> {
        self.0.starts()
    }
}
