//! The floor on which the player can walk, and the walls round it.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

/// A cell of the floor, or after them a wall. Walls that touch, if only at a corner, are one.
pub(crate) type Cell = u16;

/// Rows down and columns right to each spot round a cell, clockwise from the left.
const RING: [(isize, isize); 8] = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)];

/// A value for each cell and wall.
#[derive(Clone)]
pub(crate) struct ByCell<T>(pub(super) Vec<T>);

impl<T> Index<Cell> for ByCell<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell as usize]
    }
}

impl<T> IndexMut<Cell> for ByCell<T> {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell as usize]
    }
}

/// Which way time runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Motion {
    Push,
    Pull,
}

impl Motion {
    pub(super) fn reversed(self) -> Self {
        match self {
            Self::Push => Self::Pull,
            Self::Pull => Self::Push,
        }
    }
}

/// Where the boxes are, in ascending order, and the player.
#[derive(Clone, Debug, Default)]
pub(crate) struct Position {
    pub(crate) boxes: Vec<Cell>,
    pub(crate) player: Cell,
}

impl Position {
    pub(super) fn remove(&mut self, cell: Cell) {
        self.boxes.retain(|&other| other != cell);
    }

    pub(super) fn shift(&mut self, from: Cell, to: Cell) {
        self.remove(from);
        self.boxes.insert(self.boxes.partition_point(|&other| other < to), to);
    }
}

pub(crate) struct Floor {
    /// The number of cells, which is also the first wall.
    pub(crate) size: Cell,
    /// What is on each side: left, up, right and down. Beside a wall is that wall.
    pub(crate) beside: ByCell<[Cell; 4]>,
    /// What is at the corner between each side and the next.
    pub(super) corners: ByCell<[Cell; 4]>,
}

impl Floor {
    /// The cells are at these rows and columns, and must be connected.
    pub(crate) fn new(spots: &[(usize, usize)]) -> Self {
        let around = |(row, column): (usize, usize)| {
            RING.map(|(down, right)| (row.wrapping_add_signed(down), column.wrapping_add_signed(right)))
        };
        let mut numbers: BTreeMap<_, _> = spots.iter().map(|&spot| (spot, None)).collect();
        numbers.extend(spots.iter().flat_map(|&spot| around(spot)).map(|spot| (spot, None)));
        for (cell, &spot) in (0..).zip(spots) {
            numbers.insert(spot, Some(cell));
        }
        let size = spots.len() as Cell;
        let mut end = size;
        for first in spots.iter().flat_map(|&spot| around(spot)) {
            if numbers[&first].is_some() {
                continue;
            }
            let mut pending = vec![first];
            while let Some(spot) = pending.pop() {
                if let Some(number @ None) = numbers.get_mut(&spot) {
                    *number = Some(end);
                    pending.extend(around(spot));
                }
            }
            end += 1;
        }
        let ring = |&spot| around(spot).map(|spot| numbers[&spot].expect("every wall has a number"));
        let rings: Vec<_> = spots.iter().map(ring).chain((size..end).map(|wall| [wall; 8])).collect();
        let every_other = |first: usize| {
            ByCell(rings.iter().map(|ring| [0, 2, 4, 6].map(|place| ring[first + place])).collect())
        };
        Self { size, beside: every_other(0), corners: every_other(1) }
    }

    /// The same value for every cell and wall.
    pub(crate) fn filled<T: Clone>(&self, value: T) -> ByCell<T> {
        ByCell(vec![value; self.beside.0.len()])
    }

    /// Whether each cell is one of these.
    pub(crate) fn marked(&self, cells: &[Cell]) -> ByCell<bool> {
        let mut marks = self.filled(false);
        for &cell in cells {
            marks[cell] = true;
        }
        marks
    }

    /// Where a box and the player end when the player moves it from this side. The player keeps to that side.
    #[inline(always)]
    pub(super) fn step(&self, motion: Motion, cell: Cell, side: usize) -> (Cell, Cell) {
        match motion {
            Motion::Push => (self.beside[cell][side ^ 2], cell),
            Motion::Pull => {
                let to = self.beside[cell][side];
                (to, self.beside[to][side])
            }
        }
    }

    /// Whether a cell has walls on both hands of one who enters from this side.
    pub(super) fn is_tunnel(&self, cell: Cell, side: usize) -> bool {
        self.beside[cell][side ^ 1] >= self.size && self.beside[cell][side ^ 3] >= self.size
    }
}

/// The sides in a set that has a bit for each.
#[inline(always)]
pub(super) fn each_side(mut sides: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let side = (sides != 0).then(|| sides.trailing_zeros() as usize % 4);
        sides &= sides.wrapping_sub(1);
        side
    })
}
