//! The turns and reflections of a board, and one form for all the images of a position.

use std::collections::HashSet;

use alcuin_board::flat;
use itertools::iproduct;

use crate::layout::Layout;

/// For each symmetry but the identity, and each byte of a position, the image of every value of that byte.
pub(crate) struct Symmetries(Vec<Vec<[u128; 256]>>);

impl Symmetries {
    /// Those that keep the jumps, and leave each of the `kept` sets of cells as it is.
    pub(crate) fn new(layout: &Layout, kept: &[u128]) -> Self {
        let (board, jumps) = (&layout.board, layout.jumps().into_iter().collect::<HashSet<_>>());
        let cells = || (0..board.cell_count()).map(|cell| board.coordinates(cell));
        let mut maps = Vec::new();
        // Every linear map that could keep a square or triangular grid, shifted back onto the board.
        for (a, b, c, d) in iproduct!(-1..=1, -1..=1, -1..=1, -1..=1)
            .filter(|(a, b, c, d): &(i32, i32, i32, i32)| (a * d - b * c).abs() == 1)
        {
            let images: Vec<_> = cells().map(|at| [a * at[0] + b * at[1], c * at[0] + d * at[1]]).collect();
            let least =
                |axis: usize| images.iter().map(|at| at[axis]).min().zip(cells().map(|at| at[axis]).min());
            let shift = [0, 1]
                .map(|axis| least(axis).filter(|_| !board.wraps()).map_or(0, |(image, own)| own - image));
            let map: Option<Vec<u32>> =
                images.iter().map(|at| board.cell_at(&flat(at[0] + shift[0], at[1] + shift[1]))).collect();
            maps.extend(map.filter(|map| {
                map.iter().collect::<HashSet<_>>().len() == map.len()
                    && !map.is_sorted()
                    && jumps.iter().all(|jump| jumps.contains(&jump.map(|cell| map[cell as usize])))
                    && kept.iter().all(|&set| moved(map, set) == set)
            }));
        }
        let table = |map: &[u32]| std::array::from_fn(|byte| moved(map, byte as u128));
        Self(maps.iter().map(|map| map.chunks(8).map(table).collect()).collect())
    }

    /// The least image of a position.
    #[inline]
    pub(crate) fn canonical(&self, pegs: u128) -> u128 {
        let bytes = pegs.to_le_bytes();
        let image = |tables: &Vec<[u128; 256]>| {
            tables.iter().zip(bytes).fold(0, |image, (table, byte)| image | table[usize::from(byte)])
        };
        self.0.iter().map(image).fold(pegs, u128::min)
    }
}

fn moved(map: &[u32], set: u128) -> u128 {
    map.iter().enumerate().fold(0, |image, (cell, &other)| image | (set >> cell & 1) << other)
}
