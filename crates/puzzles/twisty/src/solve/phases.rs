//! A short solution in two phases, after Kociemba: first into a subgroup, and then within it.
//!
//! The subgroup is that of the moves which twist no piece. On a cube those are U, D and the half turns. The first
//! phase brings each piece to the track on which those moves will take it home, and untwists it. Each of its ways,
//! from the shortest on, is offered to the second phase, which looks only for what would be the best solution yet.

use std::ops::ControlFlow;

use alcuin_family::{Budget, Spent};
use itertools::Itertools;

use super::deepening::{Orders, Searcher};
use super::factor::{Power, simplified};
use crate::mechanism::{Mechanism, Metric, Move, tracks};

/// The steps to go on for, once there is a solution. No one search of the second phase takes more, either.
const POLISH: u64 = 40_000_000;

/// The second phase is at first given no more moves than this, since another way through the first is cheaper.
const SHORT_SECOND: usize = 10;

/// The mechanism with every power of a generator as a move, and those of its moves that twist no piece.
pub(super) struct Phases {
    whole: Mechanism,
    untwisting: Vec<Move>,
}

impl Phases {
    /// `None` unless some moves twist pieces and some do not.
    pub(super) fn new(mechanism: &Mechanism) -> Option<Self> {
        let whole = mechanism.in_metric(Metric::Half)?;
        let twists_none = |played: &&Move| !whole.definition.twists_any(&played.effect);
        let untwisting = whole.moves.iter().filter(twists_none).cloned().collect_vec();
        (!untwisting.is_empty() && untwisting.len() < whole.moves.len()).then_some(Self { whole, untwisting })
    }

    /// The best solution that is found before the budget or the polishing ends.
    pub(super) fn solve(
        &self,
        start: &[u16],
        goal: &[u16],
        memory: u64,
        budget: &mut Budget,
    ) -> Result<Vec<Power>, Spent> {
        let Self { whole, untwisting } = self;
        let repainted = self.repainting(goal);
        let coarse =
            |colours: &[u16]| colours.iter().map(|&colour| repainted[usize::from(colour)]).collect_vec();
        let mut first =
            Searcher::new(whole, &whole.moves, vec![coarse(goal)], Orders::One, memory / 2, budget)?;
        let second = Searcher::new(whole, untwisting, vec![goal.into()], Orders::One, memory / 2, budget)?;
        let mut ending = Ending { phases: self, second, start, best: None, tries: 0, found_at: 0 };
        let coarse_start = coarse(start);
        let mut last_steps = 0;
        for length in 0.. {
            if ending.best.as_ref().is_some_and(|best| best.len() <= length) {
                break;
            }
            let before = first.steps;
            let searched = first.prepare_for(10 * last_steps, budget).and_then(|()| {
                first.each_way(&coarse_start, length, budget, &mut |way, budget| ending.follow(way, budget))
            });
            if searched != Ok(ControlFlow::Continue(())) {
                break;
            }
            last_steps = first.steps - before;
        }
        ending.best.ok_or(Spent)
    }

    /// For each colour, one that it shares with all the pieces that belong on the same track of the subgroup.
    fn repainting(&self, goal: &[u16]) -> Vec<u16> {
        let definition = &self.whole.definition;
        let mut repainted = (0..definition.class_of.len() as u16).collect_vec();
        let heads = definition.heads(goal);
        let modulus = |colour: u16| definition.class(colour).colours.len();
        for track in tracks(definition, &self.untwisting) {
            for &slot in &track {
                let like = track
                    .iter()
                    .map(|&other| heads[other])
                    .find(|&other| modulus(other) == modulus(heads[slot]));
                for twist in 0..modulus(heads[slot]) {
                    let own = definition.twisted(heads[slot], twist);
                    repainted[usize::from(own)] = like.map_or(own, |like| definition.twisted(like, twist));
                }
            }
        }
        repainted
    }
}

/// The second phase, and the best solution so far.
struct Ending<'a> {
    phases: &'a Phases,
    second: Searcher<'a>,
    start: &'a [u16],
    best: Option<Vec<Power>>,
    tries: u64,
    /// The steps that had been taken when the first solution was found.
    found_at: u64,
}

impl Ending<'_> {
    fn follow(&mut self, way: &[u16], budget: &mut Budget) -> Result<ControlFlow<()>, Spent> {
        let Phases { whole, untwisting } = self.phases;
        if self.best.is_some() && budget.used() > self.found_at + POLISH {
            return Ok(ControlFlow::Break(()));
        }
        let opening = way.iter().map(|&played| &whole.moves[usize::from(played)]).collect_vec();
        // A way that ends within the subgroup has been offered without its last move.
        if opening.last().is_some_and(|last| untwisting.iter().any(|other| other.effect == last.effect)) {
            return Ok(ControlFlow::Continue(()));
        }
        let colours =
            opening.iter().fold(self.start.to_vec(), |colours, played| played.effect.apply(&colours));
        budget.spend(20 * colours.len())?;
        self.tries += 1;
        let allowed =
            if way.is_empty() { 2 * SHORT_SECOND } else { SHORT_SECOND + self.tries.ilog2() as usize / 2 };
        let longest =
            self.best.as_ref().map_or(allowed, |best| allowed.min(best.len().saturating_sub(way.len() + 1)));
        if let Some(ending) = self.finish(&colours, longest, budget)? {
            let moves =
                opening.into_iter().chain(ending.iter().map(|&played| &untwisting[usize::from(played)]));
            if self.best.replace(simplified(whole, moves)).is_none() {
                self.found_at = budget.used();
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// A shortest way within the subgroup, if one is soon found that is no longer than this.
    fn finish(
        &mut self,
        colours: &[u16],
        longest: usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<u16>>, Spent> {
        let mut ending = None;
        for length in self.second.bound(colours).unwrap_or(usize::MAX)..=longest {
            self.second.prepare_for(0, budget)?;
            let mut keep = |found: &[u16], _: &mut Budget| {
                ending = Some(found.to_vec());
                Ok(ControlFlow::Break(()))
            };
            let searched =
                budget.attempt(POLISH, |budget| self.second.each_way(colours, length, budget, &mut keep))?;
            if searched != Some(ControlFlow::Continue(())) {
                break;
            }
        }
        Ok(ending)
    }
}
