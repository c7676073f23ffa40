//! The turns and reflections of a board.

use std::collections::HashSet;

use alcuin_board::flat;
use alcuin_puzzle::Cells;
use itertools::{Itertools, iproduct};
use wide::f64x2;

use crate::layout::Layout;
use crate::sieve::Sieve;

/// So many images are made at once, side by side in vector registers. No flat board has more.
pub(crate) const LANES: usize = 8;

/// Up to [`LANES`] symmetries, the identity first.
pub(crate) struct Symmetries<Set> {
    pub(crate) count: usize,
    /// For each byte of a position, the images of every value of its two halves, which fit the nearest cache as
    /// whole bytes would not. Spare lanes repeat the identity.
    tables: Vec<[[Lanes<Set>; 16]; 2]>,
    /// Whether a position fits in the fraction of a float.
    pub(crate) is_short: bool,
}

/// Aligned so that a row is one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Lanes<Set>(pub(crate) [Set; LANES]);

/// The symmetries of a puzzle, and what they make of its jumps.
pub(crate) struct Images<Set> {
    pub(crate) symmetries: Symmetries<Set>,
    /// Each 64 lines of three cells: a sieve of the jumps one way and then the other, of which at most one is legal,
    /// and the images of the cells that either flips.
    pub(crate) lines: Vec<(Sieve, [Lanes<Set>; 64])>,
}

/// Where each symmetry takes each cell.
fn maps(layout: &Layout, kept: &[u128]) -> Vec<Vec<u32>> {
    let (board, jumps) = (&layout.board, layout.jumps().into_iter().collect::<HashSet<_>>());
    let cells = || (0..board.cell_count()).map(|cell| board.coordinates(cell));
    let mut maps = Vec::new();
    // Every linear map that could keep a square or triangular grid, shifted back onto the board.
    for (a, b, c, d) in iproduct!(-1..=1, -1..=1, -1..=1, -1..=1) {
        let images: Vec<_> = cells().map(|at| [a * at[0] + b * at[1], c * at[0] + d * at[1]]).collect();
        let least =
            |axis: usize| images.iter().map(|at| at[axis]).min().zip(cells().map(|at| at[axis]).min());
        let shift =
            [0, 1].map(|axis| least(axis).filter(|_| !board.wraps()).map_or(0, |(image, own)| own - image));
        let map: Option<Vec<u32>> =
            images.iter().map(|at| board.cell_at(&flat(at[0] + shift[0], at[1] + shift[1]))).collect();
        maps.extend(map.filter(|map| {
            map.iter().all_unique()
                && jumps.iter().all(|jump| jumps.contains(&jump.map(|cell| map[cell as usize])))
                && kept.iter().all(|&set| moved(map, set) == set)
        }));
    }
    // A torus can have more, and those found need not be closed, so take as many as make a group that fits.
    let grown = |group: Vec<Vec<u32>>, map: Vec<u32>| closure(&group, map).unwrap_or(group);
    maps.into_iter().fold(vec![(0..board.cell_count()).collect()], grown)
}

fn closure(group: &[Vec<u32>], map: Vec<u32>) -> Option<Vec<Vec<u32>>> {
    let mut members = group.iter().cloned().chain([map]).unique().collect_vec();
    while members.len() <= LANES {
        let after = |(first, second): (&Vec<u32>, &Vec<u32>)| {
            first.iter().map(|&cell| second[cell as usize]).collect()
        };
        match iproduct!(&members, &members).map(after).find(|product| !members.contains(product)) {
            Some(product) => members.push(product),
            None => return Some(members),
        }
    }
    None
}

fn moved(map: &[u32], set: u128) -> u128 {
    map.iter().enumerate().fold(0, |image, (cell, &other)| image | (set >> cell & 1) << other)
}

impl<Set: Cells> Lanes<Set> {
    #[inline(always)]
    pub(crate) fn flipped(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane] ^ other.0[lane]))
    }

    #[inline(always)]
    pub(crate) fn least(&self) -> Set {
        self.0.into_iter().fold(self.0[0], Ord::min)
    }

    /// The bits of each lane as a float. With the bits of 1 set in them, floats are ordered as positions of up to 52
    /// cells are, and most processors have a vector minimum of floats but not of integers.
    #[inline(always)]
    pub(crate) fn floats(&self) -> [f64x2; LANES / 2] {
        let float = |lane: usize| f64::from_bits(self.0[lane].into() as u64);
        std::array::from_fn(|pair| f64x2::new([float(2 * pair), float(2 * pair + 1)]))
    }
}

impl<Set: Cells> Symmetries<Set> {
    /// Those that keep the jumps, and leave each of the `kept` sets of cells as it is.
    pub(crate) fn new(layout: &Layout, kept: &[u128]) -> Self {
        let maps = maps(layout, kept);
        let table = |first: usize| {
            let part =
                |lane: usize| maps.get(lane).unwrap_or(&maps[0]).chunks(4).nth(first / 4).unwrap_or(&[]);
            std::array::from_fn(|half| {
                Lanes(std::array::from_fn(|lane| Set::narrow(moved(part(lane), half as u128))))
            })
        };
        let cells = maps[0].len();
        let tables = (0..cells).step_by(8).map(|first| [table(first), table(first + 4)]).collect();
        Self { count: maps.len(), tables, is_short: cells < f64::MANTISSA_DIGITS as usize }
    }

    #[inline(always)]
    pub(crate) fn images(&self, pegs: Set) -> Lanes<Set> {
        let (mut images, mut rest) = (Lanes([Set::default(); LANES]), pegs);
        for [low, high] in &self.tables {
            let byte = rest.into() as usize;
            (images, rest) = (images.flipped(&low[byte % 16]).flipped(&high[byte / 16 % 16]), rest >> 8);
        }
        images
    }

    /// The least image of a position.
    #[inline]
    pub(crate) fn canonical(&self, pegs: Set) -> Set {
        if self.count == 1 { pegs } else { self.images(pegs).least() }
    }
}
