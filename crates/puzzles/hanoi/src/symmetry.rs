//! The spare pegs are all alike.

use alcuin_puzzle::{Digits, Symmetric};

use crate::rules::Hanoi;

/// Each image is tried, so beyond 720 of them the saving is lost.
const MOST_EXCHANGED: u8 = 6;

impl<State: Digits> Hanoi<State> {
    /// The pegs from 1 to this are exchanged.
    fn spares(&self) -> u8 {
        (self.pegs - 2).min(MOST_EXCHANGED)
    }

    /// The same pegs, as a set.
    pub(crate) fn spare_set(&self) -> u64 {
        (2 << self.spares()) - 2
    }
}

impl<State: Digits> Symmetric for Hanoi<State> {
    fn symmetry_count(&self) -> usize {
        (1..=usize::from(self.spares())).product()
    }

    /// Only the empty spare pegs can be exchanged.
    fn fixing(&self, state: &State) -> usize {
        let taken = (0..self.discs).fold(0, |set: u64, disc| set | 1 << state.get(disc));
        (1..=(self.spare_set() & !taken).count_ones() as usize).product()
    }

    /// The digits of the symmetry's number, in the factorial base, are the choices of a shuffle.
    fn image(&self, state: &State, mut symmetry: usize) -> State {
        let mut pegs: [u8; MOST_EXCHANGED as usize + 1] = std::array::from_fn(|peg| peg as u8);
        for last in 2..=usize::from(self.spares()) {
            pegs.swap(last, last - symmetry % last);
            symmetry /= last;
        }
        let renamed = |peg: u8| pegs.get(usize::from(peg)).copied().unwrap_or(peg);
        State::from_digits((0..self.discs).map(|disc| renamed(state.get(disc))))
    }
}
