//! Finds the legal jumps of a position by one lookup for each byte.

use alcuin_puzzle::Cells;

/// For each byte of a position, which of up to 128 jumps every value of that byte allows.
pub(crate) struct Sieve(Vec<[u128; 256]>);

impl Sieve {
    /// Each jump is given with its bit.
    pub(crate) fn new(cells: u32, jumps: impl Iterator<Item = (u32, [u32; 3])> + Clone) -> Self {
        let mut tables =
            vec![[jumps.clone().map(|(bit, _)| 1 << bit).sum(); 256]; cells.div_ceil(8) as usize];
        for (bit, jump) in jumps {
            for (cell, needed) in jump.into_iter().zip([1, 1, 0]) {
                for (value, allowed) in (0u128..).zip(&mut tables[cell as usize / 8]) {
                    *allowed &= !((value >> (cell % 8) & 1 ^ needed) << bit);
                }
            }
        }
        Self(tables)
    }

    #[inline(always)]
    pub(crate) fn legal(&self, mut pegs: impl Cells) -> u128 {
        let mut legal = u128::MAX;
        for table in &self.0 {
            (legal, pegs) = (legal & table[pegs.into() as usize % 256], pegs >> 8);
        }
        legal
    }
}
