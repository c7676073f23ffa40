//! Which sides of a box the player can walk between, without walking.
//!
//! Walls and boxes that touch, if only at a corner, form a barrier. In the plane, a box parts two of its sides
//! exactly when it closes a loop: when the same barrier touches it on both ways round from the one to the other.

use super::floor::{ByCell, Cell, Floor};

const FREE: Cell = Cell::MAX;

/// The pairs of corners. A pattern has a bit for each pair that one barrier touches, then one for each free side.
const PAIRS: [(usize, usize); 6] = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];

static PARTINGS: [Parting; 1 << 10] = {
    let mut partings = [Parting { groups: [0; 4], count: 0 }; 1 << 10];
    let mut pattern = 0;
    while pattern < partings.len() {
        partings[pattern] = Parting::of(pattern);
        pattern += 1;
    }
    partings
};

/// How a box would part the cells beside it.
#[derive(Clone, Copy)]
pub(super) struct Parting {
    /// For each side, a bit for each side that can be walked to from there. There is none if it is not free.
    pub(super) groups: [u8; 4],
    /// The number of different groups.
    pub(super) count: u8,
}

impl Parting {
    const fn of(pattern: usize) -> Self {
        let free = (pattern >> PAIRS.len()) as u8;
        let mut parting = Self { groups: [0; 4], count: 0 };
        let mut side = 0;
        while side < 4 {
            let mut group = if free >> side & 1 == 1 { free } else { 0 };
            let mut pair = 0;
            while pair < PAIRS.len() {
                let between: u8 = (2 << PAIRS[pair].1) - (2 << PAIRS[pair].0);
                if pattern >> pair & 1 == 1 {
                    group &= if between >> side & 1 == 1 { between } else { !between };
                }
                pair += 1;
            }
            parting.groups[side] = group;
            parting.count += (group.trailing_zeros() as usize == side) as u8;
            side += 1;
        }
        parting
    }
}

pub(super) struct Barriers<'a> {
    floor: &'a Floor,
    /// The last cell or wall of the barrier that each belongs to, which is a wall if the barrier has one.
    leaders: ByCell<Cell>,
    /// The walls, less the barriers that have a wall: how many ways round the floor the boxes shut.
    pub(super) bridges: u16,
}

impl<'a> Barriers<'a> {
    pub(super) fn new(floor: &'a Floor) -> Self {
        Self { floor, leaders: floor.filled(FREE), bridges: 0 }
    }

    /// Finds the barriers of these boxes but one, and returns the steps to charge.
    pub(super) fn load(&mut self, boxes: &[Cell], except: Option<Cell>) -> usize {
        let walls = self.floor.size..self.leaders.0.len() as Cell;
        self.leaders.0.fill(FREE);
        self.bridges = 0;
        for wall in walls.clone() {
            self.leaders[wall] = wall;
        }
        for &cell in boxes {
            if Some(cell) != except {
                self.add(cell);
            }
        }
        for cell in walls.clone().chain(boxes.iter().copied()) {
            if Some(cell) != except {
                self.leaders[cell] = self.leader(cell);
            }
        }
        walls.len() + 4 * boxes.len() + self.leaders.0.len() / 32
    }

    fn add(&mut self, cell: Cell) {
        self.leaders[cell] = cell;
        let mut own = cell;
        for touching in self.touching(cell) {
            if touching == FREE {
                continue;
            }
            let other = self.leader(touching);
            let lesser = own.min(other);
            self.bridges += u16::from(own != other && lesser >= self.floor.size);
            own = own.max(other);
            self.leaders[lesser] = own;
        }
    }

    #[inline(always)]
    fn leader(&mut self, mut cell: Cell) -> Cell {
        while self.leaders[cell] != cell {
            self.leaders[cell] = self.leaders[self.leaders[cell]];
            cell = self.leaders[cell];
        }
        cell
    }

    #[inline(always)]
    pub(super) fn is_free(&self, cell: Cell) -> bool {
        self.leaders[cell] == FREE
    }

    /// The barrier at each corner of a cell or on a side next to that corner. Those three touch, so there is one.
    #[inline(always)]
    fn touching(&self, cell: Cell) -> [Cell; 4] {
        let (sides, corners) = (&self.floor.beside[cell], &self.floor.corners[cell]);
        let at = |corner: usize| {
            self.leaders[corners[corner]]
                .min(self.leaders[sides[corner]])
                .min(self.leaders[sides[(corner + 1) % 4]])
        };
        [at(0), at(1), at(2), at(3)]
    }

    /// What a box on this free cell would do: how it would part its sides, and how many bridges it would add.
    #[inline(always)]
    pub(super) fn effect(&self, cell: Cell) -> (Parting, u8) {
        let touching = self.touching(cell);
        let mut pattern = 0;
        let mut repeated = 0;
        for (bit, (first, second)) in PAIRS.into_iter().enumerate() {
            let is_loop = usize::from((touching[first] == touching[second]) & (touching[first] != FREE));
            pattern |= is_loop << bit;
            repeated |= is_loop << second;
        }
        let mut walls = 0;
        for (side, barrier) in touching.into_iter().enumerate() {
            pattern |= usize::from(self.is_free(self.floor.beside[cell][side])) << (PAIRS.len() + side);
            walls += u8::from((barrier >= self.floor.size) & (barrier != FREE) & (repeated >> side & 1 == 0));
        }
        (PARTINGS[pattern], walls.saturating_sub(1))
    }
}
