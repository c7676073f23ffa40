//! A typed puzzle behind the traits that engines see.

use std::ops::Range;
use std::sync::Arc;

use crate::blockwise::{BlockLayout, Blockwise, Canvas, Patch, Place, ones};
use crate::processor::accelerated;
use crate::traits::{Goals, Notation, Ranked};
use crate::{Packed, Ranking, RulesError, States, Successors, Worker};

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

impl<P: Blockwise> BlockLayout for Typed<P> {
    fn place(&self, mut state: &[u64]) -> Place {
        self.0.place(&Packed::unpack(&mut state))
    }

    fn state_at(&self, place: Place) -> Vec<u64> {
        packed(&self.0.state_at(place))
    }

    fn links(&self, block: u64, visit: &mut dyn FnMut(u64, u32)) {
        self.0.links(block, visit);
    }

    fn carry(&self, block: u64, link: u32, from: Patch<'_>, into: &mut Canvas) {
        accelerated(
            #[inline(always)]
            || self.0.carry(block, link, from, into),
        );
    }

    fn group(&self, block: u64) -> u64 {
        self.0.group(block)
    }

    fn maybe_fixed(&self, block: u64, patch: Patch<'_>, out: &mut States) {
        let mask = self.0.maybe_fixed(block);
        for (word, bits) in patch.words() {
            for bit in ones(bits & mask.as_ref().map_or(u64::MAX, |mask| mask(word))) {
                out.push_packed(&self.0.state_at(Place { block, word, bit }));
            }
        }
    }

    fn knows_symmetry(&self, block: u64) -> bool {
        self.0.maybe_fixed(block).is_some()
    }
}
