//! Many positions at once.
//!
//! A jump flips a line of three cells, so the positions that a start can reach differ from it by sums of lines, modulo
//! two. In a reduced basis of those sums, each vector has one *free* cell of its own. Six free cells choose the bit
//! and twelve the word, and the block is the position less their vectors. So no bit is wasted on a position of
//! another class, and flipping a line changes block, word and bit each by a constant.

use alcuin_puzzle::{Blockwise, Canvas, Patch, Place, Symmetric};
use itertools::Itertools;

use crate::layout::set_of;
use crate::lines::{self, Line};
use crate::rules::Pegs;
use crate::tables::{Asymmetry, Basis, Tables};

/// A larger board can be counted only to a depth, where its positions are too far apart to share words.
pub(crate) const MOST_CELLS: u32 = 37;

/// The link of a block to itself, by all the lines that leave it as it is. Any other link is the number of a line.
const WITHIN: u32 = u32::MAX;

impl Pegs<u64> {
    #[inline]
    fn tables(&self) -> &Tables {
        self.tables.get_or_init(|| {
            let lines = self.layout.jumps().into_iter().filter(|[from, _, to]| from < to).collect_vec();
            let basis = Basis::new(&self.layout, &lines);
            let varying = basis.sums[0].iter().fold(0, |cells, sum| cells | sum);
            let steady =
                (1..self.symmetry_count()).map(|symmetry| !(varying | self.image(&varying, symmetry)));
            let steady = steady.collect_vec();
            let lines =
                lines.into_iter().map(|cells| Line::new(cells, basis.place(set_of(cells)), &basis.sums));
            let (within, across) = lines.partition(|line| line.flip.block == 0);
            Tables {
                across,
                within,
                asymmetries: basis.sums[1].iter().map(|&sum| self.asymmetry(sum, &steady, 0)).collect(),
                steady,
                basis,
            }
        })
    }

    fn asymmetry(&self, pegs: u64, steady: &[u64], padding: u16) -> Asymmetry {
        let mut digests = [padding; 8];
        for ((digest, cells), image) in digests.iter_mut().zip(steady).zip(&self.all_images(pegs)[1..]) {
            *digest = (((pegs ^ image) & cells).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 48) as u16;
        }
        digests
    }
}

impl Blockwise for Pegs<u64> {
    fn place(&self, &pegs: &u64) -> Place {
        self.tables().basis.place(pegs)
    }

    fn state_at(&self, Place { block, word, bit }: Place) -> u64 {
        let [bits, words] = &self.tables().basis.sums;
        block ^ words[word] ^ bits[bit as usize]
    }

    fn links(&self, block: u64, mut visit: impl FnMut(u64, u32)) {
        visit(block, WITHIN);
        for (number, line) in (0..).zip(&self.tables().across) {
            if line.has_jumps_in(block) {
                visit(block ^ line.flip.block, number);
            }
        }
    }

    #[inline(always)]
    fn carry(&self, block: u64, link: u32, from: Patch, into: &mut Canvas) {
        let Tables { across, within, .. } = self.tables();
        let lines = if link == WITHIN { &within[..] } else { std::slice::from_ref(&across[link as usize]) };
        lines::jump(lines, block, from, into);
    }

    /// A position can be its own image only if the asymmetries of its block and its word cancel.
    fn maybe_fixed(&self, block: u64) -> Option<impl Fn(usize) -> u64> {
        let Tables { steady, asymmetries, .. } = self.tables();
        let own = self.asymmetry(block, steady, 1);
        Some(move |word: usize| {
            let cancels = own.iter().zip(&asymmetries[word]).fold(false, |any, (a, b)| any | (a == b));
            if cancels { u64::MAX } else { 0 }
        })
    }
}
