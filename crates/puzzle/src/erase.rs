//! Turns a typed puzzle into [`Rules`].

use std::ops::Range;
use std::sync::Arc;

use crate::processor::accelerated;
use crate::scene::Scene;
use crate::{
    BlockLayout, Blockwise, Goals, Notation, Outline, Packed, Ranked, Ranking, Rules, RulesError, States,
    Successors, Symmetric, Symmetry, Worker,
};

/// The rules of a puzzle, for any engine.
pub fn erase<P: Notation>(puzzle: P) -> Arc<dyn Rules> {
    Arc::new(Rulebook::new(puzzle))
}

/// The rules of a puzzle together with its ranking.
pub fn erase_ranked<P: Notation + Ranked>(puzzle: P) -> Arc<dyn Rules> {
    Arc::new(Rulebook::new(puzzle).ranked())
}

/// A puzzle, with those of its optional traits that the engines are to use.
#[must_use]
pub struct Rulebook<P> {
    puzzle: Arc<P>,
    outline: Outline,
    ranking: Option<Box<dyn Ranking>>,
    symmetry: Option<Box<dyn Symmetry>>,
    blocks: Option<Box<dyn BlockLayout>>,
}

pub(crate) struct Typed<P>(pub(crate) Arc<P>);

pub(crate) fn packed(state: &impl Packed) -> Vec<u64> {
    let mut words = Vec::new();
    state.pack(&mut words);
    words
}

#[inline]
pub(crate) fn unpacked<State: Packed>(mut words: &[u64]) -> State {
    State::unpack(&mut words)
}

impl<P: Notation> Rulebook<P> {
    /// The puzzle, with none of them.
    pub fn new(puzzle: P) -> Self {
        let outline = Outline {
            start: packed(&puzzle.start()),
            goals: match puzzle.goals() {
                Goals::None => Goals::None,
                Goals::Only(goal) => Goals::Only(packed(&goal)),
                Goals::ByTest => Goals::ByTest,
            },
            dynamics: puzzle.dynamics(),
            cost_places: puzzle.cost_places(),
            width: P::State::WORDS,
            size: puzzle.size(),
        };
        Self { puzzle: puzzle.into(), outline, ranking: None, symmetry: None, blocks: None }
    }

    /// Lets a census keep two bits for each rank.
    pub fn ranked(self) -> Self
    where
        P: Ranked,
    {
        Self { ranking: Some(Box::new(Typed(self.puzzle.clone()))), ..self }
    }

    /// Lets a census keep one state of each class.
    pub fn symmetric(self) -> Self
    where
        P: Symmetric,
    {
        Self { symmetry: Some(Box::new(Typed(self.puzzle.clone()))), ..self }
    }

    /// Lets a census move whole words of states.
    pub fn blockwise(self) -> Self
    where
        P: Blockwise,
    {
        Self { blocks: Some(Box::new(Typed(self.puzzle.clone()))), ..self }
    }
}

impl<P: Notation> Rules for Rulebook<P> {
    fn outline(&self) -> &Outline {
        &self.outline
    }

    fn worker(&self) -> Result<Box<dyn Worker + '_>, RulesError> {
        Ok(Box::new(Typed(self.puzzle.clone())))
    }

    fn write_state(&self, state: &[u64], out: &mut String) {
        self.puzzle.write_state(&unpacked(state), out);
    }

    fn parse_state(&self, text: &str) -> Result<Vec<u64>, String> {
        self.puzzle.parse_state(text).map(|state| packed(&state))
    }

    fn name_moves(&self, state: &[u64]) -> Vec<String> {
        let (state, mut names) = (unpacked(state), Vec::new());
        self.puzzle.moves(&state, |played, _| names.push(self.puzzle.name_move(&state, &played)));
        names
    }

    fn position(&self, state: &[u64]) -> Option<[f64; 2]> {
        self.puzzle.position(&unpacked(state))
    }

    fn board(&self, state: &[u64]) -> Option<String> {
        self.puzzle.board(&unpacked(state))
    }

    fn scene(&self, state: &[u64], written: Option<&str>) -> Option<Scene> {
        self.puzzle.scene(&unpacked(state), written)
    }

    fn ground(&self) -> Option<Scene> {
        self.puzzle.ground()
    }

    fn opening(&self, given: Option<&str>) -> Option<String> {
        self.puzzle.opening(given)
    }

    fn write_step(&self, written: &str, next: &[u64]) -> Option<(String, String)> {
        self.puzzle.write_step(written, &unpacked(next))
    }

    fn lower_bound(&self, state: &[u64]) -> u64 {
        self.puzzle.lower_bound(&unpacked(state))
    }

    fn ranking(&self) -> Option<&dyn Ranking> {
        self.ranking.as_deref()
    }

    fn symmetry(&self) -> Option<&dyn Symmetry> {
        self.symmetry.as_deref()
    }

    fn blocks(&self) -> Option<&dyn BlockLayout> {
        self.blocks.as_deref()
    }
}

impl<P: Notation> Worker for Typed<P> {
    fn expand(
        &mut self,
        states: &States,
        range: Range<usize>,
        out: &mut Successors,
    ) -> Result<(), RulesError> {
        let puzzle = &*self.0;
        let has_costs = puzzle.cost_places().is_some();
        out.clear();
        for (place, index) in (0..).zip(range) {
            let (state, before) = (unpacked(states.get(index)), out.states.len());
            puzzle.moves(&state, |played, next| {
                out.states.push_packed(&next);
                out.costs.extend(has_costs.then(|| puzzle.cost(&played)));
            });
            out.counts.push((out.states.len() - before) as u32);
            out.goals.extend(puzzle.is_goal(&state).then_some(place));
        }
        Ok(())
    }
}

impl<P: Notation + Ranked> Ranking for Typed<P> {
    fn count(&self) -> u64 {
        self.0.rank_count()
    }

    fn rank(&self, state: &[u64]) -> u64 {
        self.0.rank(&unpacked(state))
    }

    fn unrank(&self, rank: u64) -> Vec<u64> {
        packed(&self.0.unrank(rank))
    }

    fn write_state(&self, rank: u64, out: &mut String) {
        self.0.write_state(&self.0.unrank(rank), out);
    }

    fn successors(&self, ranks: &[u64], out: &mut Vec<u64>) {
        if let Some(moves) = self.0.batched_moves() {
            return moves(ranks, out);
        }
        accelerated(
            #[inline(always)]
            || {
                for &rank in ranks {
                    self.0.ranked_moves(rank, |_, next| out.push(next));
                }
            },
        );
    }

    fn unrank_all(&self, ranks: &[u64], out: &mut States) {
        for &rank in ranks {
            out.push_packed(&self.0.unrank(rank));
        }
    }

    fn retain_goals(&self, ranks: &mut Vec<u64>) {
        ranks.retain(|&rank| self.0.is_goal(&self.0.unrank(rank)));
    }

    fn expand(&self, ranks: Range<u64>, out: &mut Successors) {
        let puzzle = &*self.0;
        let (has_costs, by_test) = (puzzle.cost_places().is_some(), puzzle.goals() == Goals::ByTest);
        out.clear();
        for (place, rank) in (0..).zip(ranks) {
            let before = out.states.len();
            puzzle.ranked_moves(rank, |played, next| {
                out.states.push(&[next]);
                out.costs.extend(has_costs.then(|| puzzle.cost(&played)));
            });
            out.counts.push((out.states.len() - before) as u32);
            out.goals.extend((by_test && puzzle.is_goal(&puzzle.unrank(rank))).then_some(place));
        }
    }
}
