//! The moves, on states and on ranks.

use std::marker::PhantomData;
use std::sync::OnceLock;

use alcuin_puzzle::{Digits, Dynamics, Goals, Puzzle, Ranked, Size};

use crate::tables::Tables;

pub(crate) struct Hanoi<State> {
    pub(crate) discs: usize,
    pub(crate) pegs: u8,
    pub(crate) tables: OnceLock<Tables>,
    state: PhantomData<State>,
}

pub(crate) struct Move {
    pub(crate) disc: usize,
    pub(crate) from: u8,
    pub(crate) to: u8,
}

impl<State: Digits> Hanoi<State> {
    pub(crate) fn new(discs: usize, pegs: u8) -> Self {
        Self { discs, pegs, tables: OnceLock::new(), state: PhantomData }
    }

    fn tower(&self, peg: u8) -> State {
        State::from_digits(std::iter::repeat_n(peg, self.discs))
    }

    /// The first disc on each peg is its top, and can go to any peg that no smaller disc has claimed.
    #[inline]
    pub(crate) fn legal_moves(
        &self,
        peg_of_each_disc: impl Iterator<Item = u8>,
        mut visit: impl FnMut(Move),
    ) {
        let mut unclaimed = (1u64 << self.pegs) - 1;
        for (disc, from) in peg_of_each_disc.enumerate() {
            if unclaimed >> from & 1 == 0 {
                continue;
            }
            unclaimed ^= 1 << from;
            let mut targets = unclaimed;
            while targets != 0 {
                visit(Move { disc, from, to: targets.trailing_zeros() as u8 });
                targets &= targets - 1;
            }
            if unclaimed.count_ones() == 0 {
                return;
            }
        }
    }

    #[inline]
    pub(crate) fn digits_of(&self, mut rank: u64) -> impl Iterator<Item = u8> {
        let base = u64::from(self.pegs);
        (0..self.discs).map(move |_| {
            // Dividing by a constant is a multiplication, and several times faster.
            let rest = if base == 3 { rank / 3 } else { rank / base };
            (std::mem::replace(&mut rank, rest) - rest * base) as u8
        })
    }
}

impl<State: Digits> Puzzle for Hanoi<State> {
    type State = State;
    type Move = Move;

    fn start(&self) -> State {
        self.tower(0)
    }

    fn is_goal(&self, state: &State) -> bool {
        (0..self.discs).all(|disc| state.get(disc) == self.pegs - 1)
    }

    fn moves(&self, state: &State, mut visit: impl FnMut(Move, State)) {
        self.legal_moves((0..self.discs).map(|disc| state.get(disc)), |played| {
            let mut next = state.clone();
            next.set(played.disc, played.to);
            visit(played, next);
        });
    }

    fn dynamics(&self) -> Dynamics {
        Dynamics::Reversible
    }

    fn goals(&self) -> Goals<State> {
        Goals::Only(self.tower(self.pegs - 1))
    }

    /// Each pair of pegs allows one move, unless both are empty.
    fn size(&self) -> Option<Size> {
        let (pegs, discs) = (f64::from(self.pegs), self.discs as i32);
        Some(Size::new(pegs.powi(discs), pegs * (pegs - 1.0) / 2.0 * (1.0 - (1.0 - 2.0 / pegs).powi(discs))))
    }
}

impl<State: Digits> Ranked for Hanoi<State> {
    fn rank_count(&self) -> u64 {
        u64::from(self.pegs).saturating_pow(self.discs as u32)
    }

    fn rank(&self, state: &State) -> u64 {
        (0..self.discs).rev().fold(0, |rank, disc| rank * u64::from(self.pegs) + u64::from(state.get(disc)))
    }

    fn unrank(&self, rank: u64) -> State {
        State::from_digits(self.digits_of(rank))
    }

    fn ranked_moves(&self, rank: u64, mut visit: impl FnMut(Move, u64)) {
        self.legal_moves(self.digits_of(rank), |played| {
            let weight = u64::from(self.pegs).pow(played.disc as u32);
            let next = rank - weight * u64::from(played.from) + weight * u64::from(played.to);
            visit(played, next);
        });
    }
}
