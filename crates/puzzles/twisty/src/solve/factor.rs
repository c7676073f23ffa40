//! Solutions from the stabiliser chain, which come quickly for any puzzle and are far from the shortest.

use alcuin_family::{Budget, Spent};
use alcuin_group::{Chain, Permutation, Words};
use itertools::Itertools;

use crate::mechanism::{Mechanism, Move};

/// A generator, so many times over.
#[derive(Clone, Copy)]
pub(super) struct Power {
    generator: usize,
    times: i64,
}

/// The group of the moves, and each goal that can be reached, with a member that takes the start to it.
pub(super) struct Reach {
    pub(super) chain: Chain,
    pub(super) goals: Vec<(Vec<u16>, Permutation)>,
}

impl Reach {
    /// There must be a goal.
    pub(super) fn new(
        mechanism: &Mechanism,
        start: &[u16],
        goals: &[Vec<u16>],
        budget: &mut Budget,
    ) -> Result<Self, Spent> {
        // To prove a chain whole takes far longer than to make it, and only a refusal needs that.
        let reach = Self::in_chain(mechanism.probable_chain(&goals[0], budget)?, start, goals, budget)?;
        if reach.goals.len() == goals.len() {
            return Ok(reach);
        }
        Self::in_chain(mechanism.chain(&goals[0], budget)?, start, goals, budget)
    }

    fn in_chain(chain: Chain, start: &[u16], goals: &[Vec<u16>], budget: &mut Budget) -> Result<Self, Spent> {
        let mut reached = Vec::new();
        for goal in goals {
            let carrier = chain.carrier(start, goal, &mut |steps| budget.spend(steps))?;
            reached.extend(carrier.map(|carrier| (goal.clone(), carrier)));
        }
        Ok(Self { chain, goals: reached })
    }

    /// The shortest of the ways that the chain gives to its goals.
    pub(super) fn factorise(
        &self,
        mechanism: &Mechanism,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Power>>, Spent> {
        let letters = mechanism.moves.iter().map(|played| (played.effect.clone(), 1)).collect_vec();
        let words = Words::new(&self.chain, &letters, &mut |steps| budget.spend(steps))?;
        let ways = self.goals.iter().filter_map(|(_, carrier)| words.undo(&carrier.inverse()));
        let ways =
            ways.map(|way| simplified(mechanism, way.into_iter().map(|played| &mechanism.moves[played])));
        Ok(ways.min_by_key(Vec::len))
    }
}

/// Some moves, with the powers of a generator joined wherever only moves that commute with it lie between them.
pub(super) fn simplified<'a>(mechanism: &Mechanism, moves: impl Iterator<Item = &'a Move>) -> Vec<Power> {
    let mut powers: Vec<Power> = Vec::new();
    for &Move { generator, power, .. } in moves {
        let stops = |earlier: &Power| {
            earlier.generator == generator || !mechanism.commute(earlier.generator, generator)
        };
        match powers.iter().rposition(stops).filter(|&place| powers[place].generator == generator) {
            Some(place) => {
                powers[place].times = (powers[place].times + power) % mechanism.generators[generator].order;
                if powers[place].times == 0 {
                    powers.remove(place);
                }
            }
            None => powers.push(Power { generator, times: power }),
        }
    }
    powers
}

/// The places of the moves that make some powers.
pub(super) fn spelt(mechanism: &Mechanism, powers: &[Power]) -> Vec<u32> {
    powers.iter().flat_map(|power| mechanism.spell_power(power.generator, power.times)).collect()
}
