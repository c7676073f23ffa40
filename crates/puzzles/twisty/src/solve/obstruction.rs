//! Why one state cannot be brought to another: the simplest reason that holds for every goal.

use alcuin_family::words::grouped;
use alcuin_family::{Budget, Obstruction};
use alcuin_group::Permutation;
use itertools::Itertools;

use super::factor::Reach;
use crate::mechanism::{Mechanism, is_odd_on};
use crate::packing::Packing;

/// The steps that the search of the group may take for a goal, if the witness is to have the checker repeat it.
const A_SHORT_SEARCH: u64 = 20_000_000;

/// A start and goals, by the colours on their heads.
struct Question<'a> {
    packing: &'a Packing,
    mechanism: &'a Mechanism,
    start: Vec<u16>,
    goals: Vec<Vec<u16>>,
}

/// A reason that needs no group.
pub(super) fn invariant(packing: &Packing, start: &[u16], goals: &[Vec<u16>]) -> Option<Obstruction> {
    let mechanism = &*packing.mechanism;
    let definition = &mechanism.definition;
    let question = Question {
        packing,
        mechanism,
        start: definition.heads(start),
        goals: goals.iter().map(|goal| definition.heads(goal)).collect(),
    };
    let still = mechanism.still_points().into_iter().map(|point| vec![definition.slot_of[point]]).dedup();
    let tracks = still.chain(mechanism.tracks.iter().cloned()).collect_vec();
    let by_pieces = tracks.iter().find_map(|track| question.pieces(track));
    by_pieces.or_else(|| tracks.iter().find_map(|track| question.twist(track))).or_else(|| question.parity())
}

/// The group, if no member of it leads to a goal.
pub(super) fn group(
    mechanism: &Mechanism,
    start: &[u16],
    goals: &[Vec<u16>],
    budget: &mut Budget,
) -> Option<Obstruction> {
    let base = mechanism.base(goals.first()?);
    let Reach { chain, goals: reached } = Reach::new(mechanism, start, goals, budget).ok()?;
    let is_soon_ruled_out = |goal: &Vec<u16>| {
        let mut short = Budget::steps(A_SHORT_SEARCH);
        chain.carrier(start, goal, &mut |steps| short.spend(steps)) == Ok(None)
    };
    if !reached.is_empty() || !goals.iter().all(is_soon_ruled_out) {
        return None;
    }
    let rows = std::iter::once(&base[..]).chain(chain.strong_generators().map(Permutation::sources));
    Some(Obstruction {
        kind: "group",
        rows: rows.map(|row| row.iter().map(u16::to_string).collect()).collect(),
        explanation: format!(
            "the moves make a group of order {}, and none of its members takes the start to the goal",
            grouped(chain.order())
        ),
    })
}

fn row(numbers: &[usize]) -> Vec<String> {
    numbers.iter().map(usize::to_string).collect()
}

impl Question<'_> {
    /// Pieces never leave their track.
    fn pieces(&self, track: &[usize]) -> Option<Obstruction> {
        let definition = &self.mechanism.definition;
        let pieces =
            |heads: &[u16]| track.iter().map(|&slot| definition.class(heads[slot]).colours.start).counts();
        let own = pieces(&self.start);
        if self.goals.iter().any(|goal| pieces(goal) == own) {
            return None;
        }
        let wanted = pieces(self.goals.first()?);
        let missing = wanted.keys().filter(|piece| own.get(piece) < wanted.get(piece)).min()?;
        let (piece, place) = (self.packing.names.of(*missing), self.describe(track));
        let explanation = format!(
            "the goal needs the piece {piece} in {place}, and no move brings one there from elsewhere"
        );
        Some(Obstruction { kind: "pieces", rows: vec![row(track)], explanation })
    }

    /// The twists on a track may keep their sum.
    fn twist(&self, track: &[usize]) -> Option<Obstruction> {
        let definition = &self.mechanism.definition;
        let moduli = track.iter().map(|&slot| definition.class(self.start[slot]).colours.len());
        let added = |effect| track.iter().map(|&slot| definition.origin(effect, slot).1).sum::<usize>();
        let kept =
            moduli.chain(self.mechanism.moves.iter().map(|played| added(&played.effect))).collect_vec();
        let modulus =
            (2..=kept[0]).rev().find(|&modulus| kept.iter().all(|number| number.is_multiple_of(modulus)))?;
        let sum = |heads: &[u16]| {
            track.iter().map(|&slot| usize::from(definition.orientation(heads[slot]))).sum::<usize>()
                % modulus
        };
        if self.goals.iter().any(|goal| sum(goal) == sum(&self.start)) {
            return None;
        }
        let twists = if kept[0] == 2 { "flips" } else { "twists" };
        let place = self.describe(track);
        let explanation = match track {
            [_] if modulus == kept[0] => {
                format!("no move {twists} the piece in {place}, and the goal has it another way round")
            }
            _ => format!(
                "no move changes the sum of the {twists} in {place}, modulo {modulus}, and that is {} at the start and {} at the goal",
                sum(&self.start),
                sum(self.goals.first()?)
            ),
        };
        Some(Obstruction { kind: "twist", rows: vec![row(track), row(&[modulus])], explanation })
    }

    /// Every move may be an even number of swaps, on up to three tracks together whose pieces all differ.
    fn parity(&self) -> Option<Obstruction> {
        let Mechanism { definition, moves, tracks, .. } = self.mechanism;
        let mut parities = Vec::new();
        for track in tracks.iter().filter(|track| track.len() > 1).take(40) {
            let of_goals: Option<Vec<_>> = self.goals.iter().map(|goal| self.is_odd(track, goal)).collect();
            let of_moves =
                moves.iter().map(|played| is_odd_on(definition, &played.effect, track)).collect_vec();
            parities.extend(of_goals.map(|of_goals| (track, of_moves, of_goals)));
        }
        let set = (1..=3).flat_map(|size| parities.iter().combinations(size)).find(|set| {
            let odd_moves = |played: usize| set.iter().filter(|(_, of_moves, _)| of_moves[played]).count();
            let odd_goals = |goal: usize| set.iter().filter(|(_, _, of_goals)| of_goals[goal]).count();
            (0..self.goals.len()).all(|goal| odd_goals(goal) % 2 == 1)
                && (0..moves.len()).all(|played| odd_moves(played) % 2 == 0)
        })?;
        let places = set.iter().map(|(track, ..)| self.describe(track)).join(" and ");
        let together = if set.len() > 1 { " together" } else { "" };
        Some(Obstruction {
            kind: "parity",
            rows: set.iter().map(|(track, ..)| row(track)).collect(),
            explanation: format!(
                "by parity, each move is an even number of swaps in {places}{together}, but the goal is an odd number of swaps away"
            ),
        })
    }

    /// Whether a goal is an odd number of swaps away on a track, if the pieces there all differ and are the same.
    fn is_odd(&self, track: &[usize], goal: &[u16]) -> Option<bool> {
        let class = |heads: &[u16], slot: usize| self.mechanism.definition.class_of[usize::from(heads[slot])];
        let source = |&slot: &usize| {
            Some(track.iter().position(|&other| class(&self.start, other) == class(goal, slot))? as u16)
        };
        Some(Permutation::new(track.iter().map(source).collect::<Option<_>>()?)?.is_odd())
    }

    /// Some slots of one orbit. A built-in puzzle's are named by their own pieces, and others counted from 1.
    fn describe(&self, slots: &[usize]) -> String {
        let definition = &self.mechanism.definition;
        let orbit = &definition.orbits[definition.slots[slots[0]].orbit];
        if slots.len() == orbit.slots.len() {
            return orbit.name.clone();
        }
        let name = |&slot: &usize| match definition.net {
            Some(_) => self.packing.names.of(definition.solved[definition.head(slot)]).into(),
            None => (slot - orbit.slots.start + 1).to_string(),
        };
        let noun = if slots.len() == 1 { "slot" } else { "slots" };
        format!("the {noun} {} of {}", slots.iter().map(name).join(" "), orbit.name)
    }
}
