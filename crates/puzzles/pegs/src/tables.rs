//! What is worked out once for moving many positions at a time.

use alcuin_puzzle::{BLOCK_WORDS, Place};
use itertools::Itertools;

use crate::layout::{Layout, set_of};
use crate::lines::Line;

/// For each symmetry but the identity, a digest of how a position differs from its image, away from the cells that
/// vary within a word.
pub(crate) type Asymmetry = [u16; 8];

pub(crate) struct Tables {
    pub(crate) basis: Basis,
    /// The lines that change the block, and those that do not.
    pub(crate) across: Vec<Line>,
    pub(crate) within: Vec<Line>,
    /// For each symmetry but the identity, the cells that neither vary within a word nor are images of such.
    pub(crate) steady: Vec<u64>,
    pub(crate) asymmetries: Vec<Asymmetry>,
}

pub(crate) struct Basis {
    /// The free cells that choose the bit, and those that choose the word.
    free: [Vec<u32>; 2],
    /// The sum of vectors that each bit stands for, and likewise each word.
    pub(crate) sums: [Vec<u64>; 2],
}

impl Basis {
    pub(crate) fn new(layout: &Layout, lines: &[[u32; 3]]) -> Self {
        // Near the middle nearly any arrangement occurs, so those cells fill a word best. The last are not free.
        let middle = [0, 1].map(|axis| layout.board.lengths()[axis] as i32 - 1);
        let remoteness = |&cell: &u32| {
            let at = layout.board.coordinates(cell);
            (0..2).map(|axis| (2 * at[axis] - middle[axis]).pow(2)).sum::<i32>()
        };
        let mut rest: Vec<u64> = lines.iter().map(|&line| set_of(line)).collect();
        let mut vectors: Vec<(u32, u64)> = Vec::new();
        for cell in (0..layout.board.cell_count()).sorted_by_key(remoteness).rev() {
            let Some(&vector) = rest.iter().find(|&&vector| vector >> cell & 1 == 1) else { continue };
            for other in rest.iter_mut().chain(vectors.iter_mut().map(|(_, other)| other)) {
                *other ^= vector * (*other >> cell & 1);
            }
            vectors.push((cell, vector));
        }
        let parts = [64, BLOCK_WORDS]
            .map(|room| vectors.split_off(vectors.len().saturating_sub(room.ilog2() as usize)));
        let sums = |part: &Vec<(u32, u64)>| {
            let mut sums = vec![0];
            for (_, vector) in part {
                sums.extend(sums.clone().iter().map(|sum| sum ^ vector));
            }
            sums
        };
        Self {
            sums: parts.each_ref().map(sums),
            free: parts.map(|part| part.iter().map(|&(cell, _)| cell).collect()),
        }
    }

    pub(crate) fn place(&self, pegs: u64) -> Place {
        let number =
            |cells: &Vec<u32>| cells.iter().rev().fold(0, |number, cell| number << 1 | pegs >> cell & 1);
        let [bit, word] = self.free.each_ref().map(|cells| number(cells) as usize);
        Place { block: pegs ^ self.sums[0][bit] ^ self.sums[1][word], word, bit: bit as u32 }
    }
}
