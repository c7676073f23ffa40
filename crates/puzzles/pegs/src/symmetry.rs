//! The turns and reflections of a board, and one form for all the images of a position.

use std::collections::HashSet;

use alcuin_board::flat;
use alcuin_puzzle::Symmetric;
use itertools::{Itertools, iproduct};

use crate::layout::Layout;
use crate::rules::{Cells, Pegs};

/// So many images are made at once, side by side in vector registers. No flat board has more.
const LANES: usize = 8;

/// Up to [`LANES`] symmetries, the identity first.
pub(crate) struct Symmetries<Set> {
    count: usize,
    /// For each byte of a position, the images of every value of that byte. Spare lanes repeat the identity.
    tables: Vec<[Lanes<Set>; 256]>,
}

/// Aligned so that a row is one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes<Set>([Set; LANES]);

/// The symmetries of a puzzle, and the images of the cells that each jump flips.
pub(crate) struct Images<Set> {
    symmetries: Symmetries<Set>,
    flipped: Vec<Lanes<Set>>,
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
    fn flipped(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane] ^ other.0[lane]))
    }

    #[inline(always)]
    fn least(&self) -> Set {
        self.0.into_iter().fold(self.0[0], Ord::min)
    }
}

impl<Set: Cells> Symmetries<Set> {
    /// Those that keep the jumps, and leave each of the `kept` sets of cells as it is.
    pub(crate) fn new(layout: &Layout, kept: &[u128]) -> Self {
        let maps = maps(layout, kept);
        let table = |first: usize| {
            let part =
                |lane: usize| maps.get(lane).unwrap_or(&maps[0]).chunks(8).nth(first / 8).unwrap_or(&[]);
            std::array::from_fn(|byte| {
                Lanes(std::array::from_fn(|lane| Set::narrow(moved(part(lane), byte as u128))))
            })
        };
        Self { count: maps.len(), tables: (0..maps[0].len()).step_by(8).map(table).collect() }
    }

    #[inline(always)]
    fn images(&self, pegs: Set) -> Lanes<Set> {
        let bytes = self.tables.iter().zip(pegs.into().to_le_bytes());
        bytes.fold(Lanes([Set::default(); LANES]), |images, (table, byte)| {
            images.flipped(&table[usize::from(byte)])
        })
    }

    /// The least image of a position.
    #[inline]
    pub(crate) fn canonical(&self, pegs: Set) -> Set {
        if self.count == 1 { pegs } else { self.images(pegs).least() }
    }
}

impl<Set: Cells> Pegs<Set> {
    #[inline]
    fn images(&self) -> &Images<Set> {
        self.images.get_or_init(|| {
            let symmetries = Symmetries::new(&self.layout, &[self.layout.start, self.layout.finish]);
            Images {
                flipped: self.jumps.iter().map(|jump| symmetries.images(jump.flipped)).collect(),
                symmetries,
            }
        })
    }
}

impl<Set: Cells> Symmetric for Pegs<Set> {
    fn symmetry_count(&self) -> usize {
        self.images().symmetries.count
    }

    fn image(&self, &pegs: &Set, symmetry: usize) -> Set {
        self.images().symmetries.images(pegs).0[symmetry]
    }

    /// The images of a jump's result are those of the position, each with three cells flipped.
    #[inline(always)]
    fn least_moves(&self, &pegs: &Set, mut visit: impl FnMut(Set)) {
        let Images { symmetries, flipped } = self.images();
        let images = symmetries.images(pegs);
        self.legal_jumps(
            pegs,
            #[inline(always)]
            |jump| visit(images.flipped(&flipped[jump]).least()),
        );
    }

    fn fixing(&self, &pegs: &Set) -> usize {
        let symmetries = &self.images().symmetries;
        symmetries.images(pegs).0.iter().filter(|&&image| image == pegs).count() - (LANES - symmetries.count)
    }
}
