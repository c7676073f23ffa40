//! Moves from many ranks at once, for up to sixteen different tiles.
//!
//! The ranks become rows of nibbles, the rows are moved, and the results become ranks again. No step has a branch
//! that depends on a state, and the first and last work on several states in each vector register.

use alcuin_puzzle::processor::accelerated;
use alcuin_puzzle::{Digits, Nibbles};
use itertools::Itertools;

use crate::mechanism::{Mechanism, Move};

/// So many states are ranked or unranked side by side.
const LANES: usize = 16;

/// So many moves of a state are made side by side.
const MOVES: usize = 4;

/// The binary places of a rank as a fraction of all ranks. Sixteen times such a fraction fits in a word.
const PLACES: u32 = 59;

/// Each number below sixteen, in its own nibble.
const IN_ORDER: u64 = 0xFEDC_BA98_7654_3210;

pub(crate) struct Batcher {
    cells: u32,
    has_hole: bool,
    /// Half of one rank as a fraction, with 64 more places.
    half_rank: u128,
    /// For each cell of the hole, how many moves it has.
    counts: Vec<usize>,
    /// For each cell of the hole, its moves in `groups` of [`MOVES`], each with `most_shifts`. Idle ones pad them.
    shifts: Vec<Shifts>,
    groups: usize,
    most_shifts: usize,
}

/// For each move of a group, some tiles that it carries equally far, and by how many bits up or down the row.
#[derive(Clone, Copy, Default)]
struct Shifts {
    nibbles: [u64; MOVES],
    up: [u64; MOVES],
    down: [u64; MOVES],
}

/// The nibbles that a move carries each number of cells on, round the end of the row.
fn shifts_of(played: &Move) -> Vec<(u64, u64)> {
    let mut by_distance = [0; 16];
    by_distance[0] = u64::MAX;
    for &(from, to) in &played.carries {
        by_distance[0] &= !(15 << (4 * from));
        by_distance[(16 + to - from) % 16] |= 15 << (4 * from);
    }
    (0..).zip(by_distance).filter(|&(_, nibbles)| nibbles != 0).collect()
}

impl Batcher {
    pub(crate) fn new(mechanism: &Mechanism) -> Option<Self> {
        let cells = mechanism.solved.len();
        let most_moves = mechanism.moves.iter().map(Vec::len).max()?;
        if cells > 16 || most_moves == 0 || !mechanism.solved.iter().all_unique() {
            return None;
        }
        let most_shifts = mechanism.moves.iter().flatten().map(|played| shifts_of(played).len()).max()?;
        let groups = most_moves.div_ceil(MOVES);
        let mut shifts = vec![Shifts::default(); mechanism.moves.len() * groups * most_shifts];
        for (hole, list) in mechanism.moves.iter().enumerate() {
            for (index, played) in list.iter().enumerate() {
                let group = &mut shifts[(hole * groups + index / MOVES) * most_shifts..];
                for (shift, (distance, nibbles)) in group.iter_mut().zip(shifts_of(played)) {
                    shift.nibbles[index % MOVES] = nibbles;
                    shift.up[index % MOVES] = 4 * distance;
                    shift.down[index % MOVES] = 4 * (16 - distance) % 64;
                }
            }
        }
        Some(Self {
            cells: cells as u32,
            has_hole: mechanism.has_hole,
            half_rank: (1 << (PLACES + 63)) / (1..=cells as u128).product::<u128>(),
            counts: mechanism.moves.iter().map(Vec::len).collect(),
            shifts,
            groups,
            most_shifts,
        })
    }

    /// Appends the rank that each move from these ranks leads to.
    pub(crate) fn successors(&self, ranks: &[u64], out: &mut Vec<u64>) {
        accelerated(
            #[inline(always)]
            || {
                let first = out.len();
                let mut end = first;
                out.resize(first + ranks.len() * self.groups * MOVES + LANES, 0);
                for some in ranks.chunks(LANES) {
                    for &row in &self.rows(some)[..some.len()] {
                        end += self.moved(row, &mut out[end..][..self.groups * MOVES]);
                    }
                }
                for rows in out[first..end + LANES - 1].as_chunks_mut().0 {
                    *rows = self.ranks(rows);
                }
                out.truncate(end);
            },
        );
    }

    /// Multiplying a fraction by the number of unused tiles lifts the next digit of its Lehmer code above the point.
    /// The fraction is the middle of its rank's interval, so rounding cannot take it outside.
    #[inline(always)]
    fn rows(&self, ranks: &[u64]) -> [u64; LANES] {
        let mut fractions = [0; LANES];
        for (fraction, &rank) in fractions.iter_mut().zip(ranks) {
            *fraction = (u128::from(2 * rank + 1).wrapping_mul(self.half_rank) >> 64) as u64;
        }
        let mut rows = [0; LANES];
        let mut unused = [IN_ORDER; LANES];
        for cell in 0..self.cells {
            for lane in 0..LANES {
                let lifted = fractions[lane].wrapping_mul((self.cells - cell).into());
                fractions[lane] = lifted & ((1 << PLACES) - 1);
                let shift = lifted >> (PLACES - 2) & 60;
                rows[lane] |= (unused[lane] >> shift & 15) << (4 * cell);
                unused[lane] ^= (unused[lane] ^ unused[lane] >> 4) & u64::MAX << shift;
            }
        }
        rows
    }

    /// Writes the results of a row's moves, and says how many there are.
    #[inline(always)]
    fn moved(&self, row: u64, results: &mut [u64]) -> usize {
        let hole = if self.has_hole { Nibbles(row).first_zero() } else { 0 };
        let mut shifts = &self.shifts[hole * self.groups * self.most_shifts..];
        for results in results.as_chunks_mut::<MOVES>().0 {
            let (own, rest) = shifts.split_at(self.most_shifts);
            let mut next = [0; MOVES];
            for Shifts { nibbles, up, down } in own {
                for lane in 0..MOVES {
                    let tiles = row & nibbles[lane];
                    next[lane] |= tiles << (up[lane] % 64) | tiles >> (down[lane] % 64);
                }
            }
            *results = next;
            shifts = rest;
        }
        self.counts[hole]
    }

    /// A nibble for each tile says how many smaller ones are unused, which is its digit if it comes next.
    #[inline(always)]
    fn ranks(&self, rows: &[u64; LANES]) -> [u64; LANES] {
        let mut ranks = [0u64; LANES];
        let mut smaller = [IN_ORDER; LANES];
        for cell in 0..self.cells - 1 {
            for lane in 0..LANES {
                let shift = (rows[lane] >> (4 * cell) & 15) << 2;
                let digit = smaller[lane] >> shift & 15;
                ranks[lane] = ranks[lane].wrapping_mul((self.cells - cell).into()).wrapping_add(digit);
                smaller[lane] = smaller[lane].wrapping_sub(0x1111_1111_1111_1110 << shift);
            }
        }
        ranks
    }
}

#[cfg(test)]
mod tests {
    use alcuin_puzzle::Ranked;

    use super::*;
    use crate::rules::Tiles;

    #[test]
    fn a_batch_has_the_moves_of_each_of_its_ranks() {
        let rectangles = [(1, 2), (2, 3), (3, 4), (2, 7), (4, 4)];
        let rectangles = rectangles.map(|(rows, columns)| Mechanism::rectangle(rows, columns, true));
        for mechanism in rectangles.into_iter().chain([Mechanism::m13()]) {
            let batcher = Batcher::new(&mechanism).unwrap();
            let tiles = Tiles::<Nibbles>::new(mechanism);
            let last = tiles.rank_count() - 1;
            let ranks =
                (0..=1000).flat_map(|part| [last * part / 1000, (last + 1) / 720 * part % (last + 1)]);
            let (ranks, mut expected, mut found) = (ranks.collect_vec(), vec![7], vec![7]);
            for &rank in &ranks {
                tiles.ranked_moves(rank, |_, next| expected.push(next));
            }
            batcher.successors(&ranks, &mut found);
            assert_eq!(found, expected);
        }
    }
}
