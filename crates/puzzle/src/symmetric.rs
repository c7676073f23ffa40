//! Counting one state for each class of states that look alike.

use std::ops::Range;

use crate::processor::accelerated;
use crate::rules::{Symmetry, Weight};
use crate::traits::Puzzle;
use crate::typed::{Typed, packed, unpacked};
use crate::{RulesError, States, Successors, Worker};

/// A puzzle with symmetries: maps of its states that keep its moves.
///
/// They must form a group, of which number 0 is the identity. A census uses those that keep the start and the goals.
/// Where the goals are known only by [`Puzzle::is_goal`], every symmetry must keep its answer.
pub trait Symmetric: Puzzle<State: Ord> {
    /// How many there are, the identity included.
    fn symmetry_count(&self) -> usize;

    /// What one of them makes of a state.
    fn image(&self, state: &Self::State, symmetry: usize) -> Self::State;

    /// The least image of each move's result, in any order, for a puzzle that can find them faster than one image at
    /// a time.
    fn least_moves(&self, state: &Self::State, mut visit: impl FnMut(Self::State)) {
        self.moves(state, |_, next| visit(least(self, next, 1..self.symmetry_count())));
    }

    /// How many of them leave a state as it is, for a puzzle that can tell faster than one image at a time.
    fn fixing(&self, state: &Self::State) -> usize {
        (0..self.symmetry_count()).filter(|&symmetry| self.image(state, symmetry) == *state).count()
    }
}

fn least<P: Symmetric + ?Sized>(puzzle: &P, state: P::State, among: impl Iterator<Item = usize>) -> P::State {
    among.map(|symmetry| puzzle.image(&state, symmetry)).min().filter(|image| *image < state).unwrap_or(state)
}

impl<P: Symmetric> Symmetry for Typed<P> {
    fn count(&self) -> usize {
        self.0.symmetry_count()
    }

    fn image(&self, state: &[u64], symmetry: usize) -> Vec<u64> {
        packed(&self.0.image(&unpacked(state), symmetry))
    }

    fn weigh(&self, states: &States, kept: &[usize]) -> Weight {
        let (puzzle, keeps_all) = (&*self.0, kept.len() == self.count());
        accelerated(
            #[inline(always)]
            || {
                let mut sum = Weight::default();
                for index in 0..states.len() {
                    let state = unpacked(states.get(index));
                    let fixing = match keeps_all {
                        true => puzzle.fixing(&state),
                        false => {
                            kept.iter().filter(|&&symmetry| puzzle.image(&state, symmetry) == state).count()
                        }
                    };
                    sum.images += if fixing <= 1 { kept.len() } else { kept.len() / fixing } as u64;
                    sum.fixings += fixing as u64;
                }
                sum
            },
        )
    }

    fn worker<'a>(&'a self, kept: &'a [usize]) -> Box<dyn Worker + 'a> {
        Box::new(Folder { puzzle: &*self.0, kept })
    }
}

struct Folder<'a, P> {
    puzzle: &'a P,
    kept: &'a [usize],
}

impl<P: Symmetric> Worker for Folder<'_, P> {
    fn expand(
        &mut self,
        states: &States,
        range: Range<usize>,
        out: &mut Successors,
    ) -> Result<(), RulesError> {
        let Self { puzzle, kept } = *self;
        let keeps_all = kept.len() == puzzle.symmetry_count();
        out.clear();
        accelerated(
            #[inline(always)]
            || {
                for (place, index) in (0..).zip(range) {
                    let (state, before) = (unpacked(states.get(index)), out.states.len());
                    let mut push = |next: P::State| out.states.push_packed(&next);
                    if keeps_all {
                        puzzle.least_moves(&state, &mut push);
                    } else {
                        puzzle.moves(&state, |_, next| push(least(puzzle, next, kept.iter().copied())));
                    }
                    out.counts.push((out.states.len() - before) as u32);
                    out.goals.extend(puzzle.is_goal(&state).then_some(place));
                }
            },
        );
        Ok(())
    }
}
