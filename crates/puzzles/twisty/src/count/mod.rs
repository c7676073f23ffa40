//! Numbers the states that a start can reach by their coordinates, so that a census moves them by tables.
//!
//! The coordinates together tell the whole state. A constraint between two of them, as between the parities of a
//! cube's corners and edges, leaves some numbers unused. Stored censuses depend on every choice that is made here.

mod digits;
mod layout;
mod split;

use std::ops::Range;
use std::sync::Arc;

use alcuin_puzzle::{Ranking, Successors};

use self::digits::Digits;
use self::layout::Layout;
use crate::coordinate::{Coordinate, Detail, Feature, Space};
use crate::packing::Packing;

/// No census of more states than this would end.
const MOST_STATES: f64 = 1e14;

/// The most entries in all the tables of moves, or pairs of numbers in all the sights.
const MOST_ENTRIES: usize = 1 << 23;

/// Small coordinates are joined into one while it has at most so many values.
const FEW_VALUES: usize = 4096;

pub(crate) struct Numbering {
    pub(crate) layout: Option<Layout>,
    digits: Arc<Digits>,
    count: u64,
}

impl Numbering {
    /// For a start that reaches so many states, unless its tables would be too large.
    pub(crate) fn new(packing: Arc<Packing>, start: &[u16], states: f64) -> Option<Self> {
        let mechanism = packing.mechanism.clone();
        if states > MOST_STATES || mechanism.moves.is_empty() {
            return None;
        }
        let space = Space::new(&mechanism.definition, &mechanism.moves, start);
        let coordinates = coordinates(&space)?;
        let count = coordinates.iter().try_fold(1u64, |count, own| count.checked_mul(own.count as u64))?;
        let mut still = mechanism.definition.heads(start);
        for &slot in space.tracks.iter().flatten() {
            still[slot] = 0;
        }
        let digits = Arc::new(Digits { packing, coordinates, still });
        Some(Self { layout: Layout::new(&space, digits.clone(), states), digits, count })
    }

    /// The value of each coordinate. The first is the lowest digit of a rank.
    #[inline(always)]
    fn values(&self, mut rank: u64) -> impl Iterator<Item = usize> {
        self.digits.coordinates.iter().map(move |coordinate| {
            let value = rank % coordinate.count as u64;
            rank /= coordinate.count as u64;
            value as usize
        })
    }
}

fn coordinates(space: &Space) -> Option<Vec<Coordinate>> {
    let mut parts: Vec<(Vec<Feature>, Coordinate)> = Vec::new();
    let mut room = MOST_ENTRIES;
    for (track, slots) in space.tracks.iter().enumerate() {
        let sets = match space.twists(track) {
            Some(twists) => vec![vec![twists], space.places(track, Detail::Places)],
            None => vec![space.places(track, Detail::Orientations)],
        };
        let entries = space.moves.len().max(slots.len() * space.definition.slots[slots[0]].points.len() / 2);
        for features in sets {
            let coordinate = Coordinate::new(space, &features, room / entries)?;
            room -= coordinate.count * entries;
            parts.push((features, coordinate));
        }
    }
    loop {
        parts.sort_by_key(|(_, coordinate)| coordinate.count);
        let [(one, least), (other, next), ..] = &parts[..] else { break };
        if least.count * next.count > FEW_VALUES {
            break;
        }
        let features = [&one[..], other].concat();
        let joined = Coordinate::new(space, &features, FEW_VALUES)?;
        parts.splice(..2, [(features, joined)]);
    }
    Some(parts.into_iter().map(|(_, coordinate)| coordinate).collect())
}

impl Ranking for Numbering {
    fn count(&self) -> u64 {
        self.count
    }

    fn rank(&self, state: &[u64]) -> u64 {
        let digits = self.digits.coordinates.iter().zip(self.digits.values(state));
        digits.rfold(0, |rank, (coordinate, value)| rank * coordinate.count as u64 + u64::from(value))
    }

    fn covers(&self, state: &[u64]) -> bool {
        self.digits.covers(state)
    }

    fn unrank(&self, rank: u64) -> Vec<u64> {
        self.digits.state(self.values(rank))
    }

    fn write_state(&self, rank: u64, out: &mut String) {
        self.digits.packing.write_state(&self.unrank(rank), out);
    }

    fn expand(&self, ranks: Range<u64>, out: &mut Successors) {
        let mut successors = Vec::new();
        out.clear();
        for rank in ranks {
            self.successors(&[rank], &mut successors);
            out.counts.push(successors.len() as u32);
            for next in successors.drain(..) {
                out.states.push(&[next]);
            }
        }
    }

    fn successors(&self, ranks: &[u64], out: &mut Vec<u64>) {
        let moves = self.digits.packing.mechanism.moves.len();
        let first = out.len();
        out.resize(first + moves * ranks.len(), 0);
        for (&rank, successors) in ranks.iter().zip(out[first..].chunks_exact_mut(moves)) {
            let mut weight = 1;
            for (coordinate, value) in self.digits.coordinates.iter().zip(self.values(rank)) {
                for (sum, &next) in successors.iter_mut().zip(&coordinate.next[value * moves..]) {
                    *sum += weight * u64::from(next);
                }
                weight *= coordinate.count as u64;
            }
        }
    }
}
