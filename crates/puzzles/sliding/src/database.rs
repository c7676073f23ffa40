//! Additive pattern databases, after Korf and Felner.
//!
//! The tiles are parted into *patterns*. For every placing of one pattern's tiles, a table holds the fewest moves
//! of those tiles that bring them home, while the others move for nothing. No move is counted twice, so the entries
//! add up to a lower bound. A table has 2^20 bytes, so that it stays near the processor.

use itertools::Itertools;
use rayon::prelude::*;

use crate::cache;

/// The most cells for which there are databases.
pub(crate) const MOST_CELLS: usize = 32;
const INDEX_BITS: usize = 20;

pub(crate) type Table = Box<[u8; 1 << INDEX_BITS]>;

/// A tile is known by the cell on which it belongs.
pub(crate) struct Databases {
    /// The bits that a cell takes in a table's index.
    pub(crate) bits: usize,
    pub(crate) patterns: Vec<Vec<usize>>,
    pub(crate) tables: Vec<Table>,
}

#[derive(Clone, Copy)]
struct Grid {
    columns: usize,
    all: u32,
    first_column: u32,
    last_column: u32,
}

impl Grid {
    #[inline]
    fn around(self, cells: u32) -> u32 {
        let vertical = cells.unbounded_shl(self.columns as u32) | cells.unbounded_shr(self.columns as u32);
        ((cells & !self.last_column) << 1 | (cells & !self.first_column) >> 1 | vertical) & self.all
    }

    /// The free cells that can be reached from some.
    #[inline]
    fn flood(self, mut region: u32, free: u32) -> u32 {
        loop {
            let wider = region | self.around(region) & free;
            if std::mem::replace(&mut region, wider) == wider {
                return region;
            }
        }
    }
}

impl Databases {
    /// For a board whose hole belongs on this cell.
    pub(crate) fn new(rows: usize, columns: usize, hole: usize) -> Self {
        let (cells, bits) = (rows * columns, if rows * columns <= 16 { 4 } else { 5 });
        let patterns = match (rows, columns) {
            (4, 4) => {
                // Three compact patterns round a corner, turned to the corner nearest the hole.
                let corner = if hole / 4 > 1 { 12 } else { 0 } | if hole % 4 > 1 { 3 } else { 0 };
                let place = |cell: usize| if cell ^ corner == hole { corner } else { cell ^ corner };
                [[1, 2, 3, 6, 7], [4, 5, 8, 9, 12], [10, 11, 13, 14, 15]]
                    .map(|pattern| pattern.map(place).to_vec())
                    .to_vec()
            }
            _ => {
                // Bands two cells wide, so that a pattern is about square.
                let key = |&cell: &usize| {
                    if rows < columns {
                        (cell / columns / 2, cell % columns)
                    } else {
                        (cell % columns / 2, cell / columns)
                    }
                };
                let tiles = (0..cells).filter(|&cell| cell != hole).sorted_by_key(key).collect_vec();
                tiles.chunks(INDEX_BITS / bits).map(<[_]>::to_vec).collect()
            }
        };
        let first_column = (0..rows).map(|row| 1 << (row * columns)).sum();
        let grid = Grid {
            columns,
            all: u32::MAX >> (32 - cells),
            first_column,
            last_column: first_column << (columns - 1),
        };
        let table = |pattern: &Vec<usize>| {
            let name = format!("tiles-v1-{rows}x{columns}-hole-{hole}-of-{}", pattern.iter().join("-"));
            let table = cache::table(&name, 1 << INDEX_BITS, || build(grid, bits, pattern, hole));
            table.into_boxed_slice().try_into().expect("it has that length")
        };
        let tables = patterns.par_iter().map(table).collect();
        Self { bits, patterns, tables }
    }
}

/// A breadth-first search from home. A state is a placing and the region in which the hole is.
fn build(grid: Grid, bits: usize, pattern: &[usize], hole: usize) -> Vec<u8> {
    let (mut table, mut seen) = (vec![u8::MAX; 1 << INDEX_BITS], vec![0u32; 1 << INDEX_BITS]);
    let home = pattern.iter().rev().fold(0, |index, &cell| index << bits | cell as u32);
    let free = pattern.iter().fold(grid.all, |free, &cell| free ^ 1 << cell);
    seen[home as usize] = grid.flood(1 << hole, free);
    let (mut layer, mut next) = (vec![[home, seen[home as usize], free]], Vec::new());
    for moves in 0..u8::MAX {
        for [index, region, free] in layer.drain(..) {
            table[index as usize] = table[index as usize].min(moves);
            for shift in (0..pattern.len()).map(|place| place * bits) {
                let cell = index >> shift & ((1 << bits) - 1);
                let mut targets = grid.around(1 << cell) & region;
                while targets != 0 {
                    let target = targets.trailing_zeros();
                    targets &= targets - 1;
                    let (moved, free) = (index ^ (cell ^ target) << shift, free ^ 1 << cell ^ 1 << target);
                    if seen[moved as usize] >> cell & 1 == 0 {
                        let region = grid.flood(1 << cell, free);
                        seen[moved as usize] |= region;
                        next.push([moved, region, free]);
                    }
                }
            }
        }
        std::mem::swap(&mut layer, &mut next);
    }
    table
}
