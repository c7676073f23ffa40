//! A set of cells as bits, and how a state packs its boxes and its player.

/// Stands for a wall where a cell's number is expected.
pub(crate) const WALL: u16 = u16::MAX;

/// The words of the widest state.
pub(crate) const MOST_WORDS: usize = 40;
pub(crate) const MOST_CELLS: usize = room(MOST_WORDS);

/// A bit for each cell.
#[derive(Clone, Copy)]
pub(crate) struct Cells<const WORDS: usize>(pub(crate) [u64; WORDS]);

impl<const WORDS: usize> Cells<WORDS> {
    #[inline]
    pub(crate) fn has(&self, cell: u16) -> bool {
        cell != WALL && self.0[usize::from(cell) / 64 % WORDS] >> (cell % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn flip(&mut self, cell: u16) {
        self.0[usize::from(cell) / 64 % WORDS] ^= 1 << (cell % 64);
    }

    pub(crate) fn of(cells: impl IntoIterator<Item = u16>) -> Self {
        let mut set = Self([0; WORDS]);
        cells.into_iter().for_each(|cell| set.flip(cell));
        set
    }

    #[inline]
    pub(crate) fn first(&self) -> Option<u16> {
        let index = self.0.iter().position(|&word| word != 0)?;
        Some(64 * index as u16 + self.0[index].trailing_zeros() as u16)
    }

    pub(crate) fn iter(mut self) -> impl Iterator<Item = u16> {
        std::iter::from_fn(move || self.first().inspect(|&cell| self.flip(cell)))
    }
}

/// The first bit of the player's cell in the last of so many words.
pub(crate) const fn player_shift(words: usize) -> u32 {
    64 - (64 * words).next_power_of_two().ilog2()
}

/// The most cells that a state of so many words has room for.
pub(crate) const fn room(words: usize) -> usize {
    64 * (words - 1) + player_shift(words) as usize
}

/// The boxes and the player of a state of any width.
pub(crate) fn unpack(state: &[u64]) -> (Vec<u16>, u16) {
    let (last, shift) = (state.len() - 1, player_shift(state.len()));
    let has_box = |&cell: &u16| state[usize::from(cell) / 64] >> (cell % 64) & 1 == 1;
    ((0..64 * last as u16 + shift as u16).filter(has_box).collect(), (state[last] >> shift) as u16)
}
