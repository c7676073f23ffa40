//! The moves.

use std::ops::Range;

use alcuin_puzzle::{Cells, Dynamics, Goals, Puzzle};

use crate::tray::{Kind, NOWHERE, Tray};

/// What counts as one move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Metric {
    Piece,
    Slide,
    Step,
}

pub(crate) struct Blocks<Set, const WORDS: usize> {
    pub(crate) tray: Tray,
    pub(crate) metric: Metric,
    pieces: Vec<Piece<Set>>,
}

/// What the moves of one slot need, in one place.
struct Piece<Set> {
    /// The cells and neighbours of each place. Any byte is an index, which saves the bounds checks.
    places: [(Set, [u8; 4]); 256],
    /// The directions in which it can ever go.
    directions: Range<usize>,
    /// Whether no other block is of its kind, so that it never changes slot.
    is_alone: bool,
}

impl<Set: Cells, const WORDS: usize> Blocks<Set, WORDS> {
    pub(crate) fn new(tray: Tray, metric: Metric) -> Self {
        let piece = |kind: &Kind| {
            let goes = |direction: usize| kind.neighbours.iter().any(|next| next[direction] != NOWHERE);
            Piece {
                places: std::array::from_fn(|place| match kind.places.get(place) {
                    Some(&cells) => (Set::narrow(cells), kind.neighbours[place]),
                    None => (Set::default(), [NOWHERE; 4]),
                }),
                directions: (if goes(0) { 0 } else { 2 })..(if goes(2) { 4 } else { 2 }),
                is_alone: kind.slots.len() == 1,
            }
        };
        let pieces = tray.slots.iter().map(|slot| piece(&tray.kinds[slot.kind])).collect();
        Self { tray, metric, pieces }
    }

    #[inline]
    pub(crate) fn place(&self, state: &[u64; WORDS], slot: usize) -> u8 {
        let slot = &self.tray.slots[slot];
        (state[slot.word % WORDS] >> slot.shift & slot.mask) as u8
    }

    #[inline]
    pub(crate) fn put(&self, state: &mut [u64; WORDS], slot: usize, place: u8) {
        let (slot, state) = (&self.tray.slots[slot], &mut state[self.tray.slots[slot].word % WORDS]);
        *state = *state & !(slot.mask << slot.shift) | u64::from(place) << slot.shift;
    }

    /// The state with one block moved, and the blocks of its kind in order again.
    fn moved(&self, state: &[u64; WORDS], mut slot: usize, place: u8) -> [u64; WORDS] {
        let (mut next, like) = (*state, &self.tray.kinds[self.tray.slots[slot].kind].slots);
        while slot > like.start && self.place(state, slot - 1) > place {
            self.put(&mut next, slot, self.place(state, slot - 1));
            slot -= 1;
        }
        while slot + 1 < like.end && self.place(&next, slot + 1) < place {
            self.put(&mut next, slot, self.place(state, slot + 1));
            slot += 1;
        }
        self.put(&mut next, slot, place);
        next
    }

    /// Hands over each place that one move can bring a block to.
    #[inline(always)]
    fn reach(&self, piece: &Piece<Set>, from: u8, others: Set, mut visit: impl FnMut(u8)) {
        let table = &piece.places;
        let is_free = |place: u8| place != NOWHERE && table[usize::from(place)].0 & others == Set::default();
        if self.metric != Metric::Piece {
            for direction in piece.directions.clone().map(|direction| direction % 4) {
                let mut place = table[usize::from(from)].1[direction];
                while is_free(place) {
                    visit(place);
                    place = if self.metric == Metric::Slide {
                        table[usize::from(place)].1[direction]
                    } else {
                        NOWHERE
                    };
                }
            }
            return;
        }
        let (mut seen, mut pending) = (1u128 << from, 1u128 << from);
        while pending != 0 {
            let place = pending.trailing_zeros() as usize;
            pending &= pending - 1;
            for next in table[place].1 {
                if is_free(next) && seen >> next & 1 == 0 {
                    (seen, pending) = (seen | 1 << next, pending | 1 << next);
                    visit(next);
                }
            }
        }
    }
}

impl<Set: Cells, const WORDS: usize> Puzzle for Blocks<Set, WORDS> {
    type State = [u64; WORDS];
    /// The slot of a block, and the place to which it goes.
    type Move = (usize, u8);

    fn start(&self) -> [u64; WORDS] {
        self.state_of(&self.tray.sketch).expect("the tray is made from this drawing")
    }

    fn is_goal(&self, state: &[u64; WORDS]) -> bool {
        !self.tray.goals.is_empty()
            && self.tray.goals.iter().all(|&(slot, place)| self.place(state, slot) == place)
    }

    fn moves(&self, state: &[u64; WORDS], mut visit: impl FnMut((usize, u8), [u64; WORDS])) {
        let pieces = || {
            self.pieces.iter().zip(&self.tray.slots).map(|(piece, slot)| {
                let place = (state[slot.word % WORDS] >> slot.shift & slot.mask) as u8;
                (piece, slot, place, piece.places[usize::from(place)].0)
            })
        };
        let taken = pieces().fold(Set::default(), |taken, (.., cells)| taken ^ cells);
        for (index, (piece, slot, from, cells)) in pieces().enumerate() {
            self.reach(
                piece,
                from,
                taken ^ cells,
                #[inline(always)]
                |place| {
                    let mut next = *state;
                    next[slot.word % WORDS] ^= u64::from(from ^ place) << slot.shift;
                    visit(
                        (index, place),
                        if piece.is_alone { next } else { self.moved(state, index, place) },
                    );
                },
            );
        }
    }

    fn dynamics(&self) -> Dynamics {
        Dynamics::Reversible
    }

    fn goals(&self) -> Goals<[u64; WORDS]> {
        if self.tray.goals.is_empty() { Goals::None } else { Goals::ByTest }
    }
}
