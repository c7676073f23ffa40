//! A position laid out on the floor, with the regions into which its boxes part it.

use super::floor::{ByCell, Cell, Floor, Position};

/// The region in which the player is.
pub(super) const REACHED: u16 = 0;
/// A free cell whose region has no number yet.
const UNSEEN: u16 = u16::MAX - 2;
pub(super) const BOX: u16 = u16::MAX - 1;
pub(super) const WALL: u16 = u16::MAX;

pub(super) struct Board<'a> {
    floor: &'a Floor,
    /// The region of each cell, or what stands on it.
    pub(super) regions: ByCell<u16>,
    /// The cells that have been given a region, in that order, and room for the rest.
    order: Vec<Cell>,
    seen: usize,
    /// Where in `order` each region ends.
    ends: Vec<usize>,
}

impl<'a> Board<'a> {
    pub(super) fn new(floor: &'a Floor) -> Self {
        let order = vec![0; usize::from(floor.size) + 1];
        Self { floor, regions: floor.filled(WALL), order, seen: 0, ends: Vec::new() }
    }

    /// The steps to charge for a pass over the floor.
    pub(super) fn work(&self) -> usize {
        10 + self.order.len() / 8 + self.seen
    }

    /// Lays out a position, and returns the first cell that the player can walk to.
    pub(super) fn load(&mut self, position: &Position) -> Cell {
        self.regions.0[..usize::from(self.floor.size)].fill(UNSEEN);
        for &cell in &position.boxes {
            self.regions[cell] = BOX;
        }
        self.seen = 0;
        self.flood(position.player, REACHED);
        self.ends.clear();
        self.ends.push(self.seen);
        self.order[..self.seen].iter().fold(Cell::MAX, |first, &cell| first.min(cell))
    }

    /// Becomes a board that has just been loaded, in order to lift its boxes.
    pub(super) fn copy(&mut self, other: &Board) {
        self.regions.0.copy_from_slice(&other.regions.0);
        self.seen = 0;
    }

    /// Takes away a box that the player stands beside.
    pub(super) fn lift(&mut self, cell: Cell) {
        self.flood(cell, REACHED);
    }

    /// Numbers the regions that the player cannot enter, from 1.
    pub(super) fn number_corrals(&mut self) {
        for cell in 0..self.floor.size {
            if self.regions[cell] == UNSEEN {
                self.flood(cell, self.ends.len() as u16);
                self.ends.push(self.seen);
            }
        }
    }

    pub(super) fn region_count(&self) -> u16 {
        self.ends.len() as u16
    }

    pub(super) fn cells_of(&self, region: u16) -> &[Cell] {
        let region = usize::from(region);
        &self.order[if region == 0 { 0 } else { self.ends[region - 1] }..self.ends[region]]
    }

    #[inline(always)]
    pub(super) fn is_free(&self, cell: Cell) -> bool {
        self.regions[cell] < BOX
    }

    #[inline(always)]
    pub(super) fn is_reached(&self, cell: Cell) -> bool {
        self.regions[cell] == REACHED
    }

    /// A bit for each side of a cell that the player can walk to.
    #[inline(always)]
    pub(super) fn sides_reached(&self, cell: Cell) -> u8 {
        let [left, up, right, down] = self.floor.beside[cell];
        let bit = |cell| u8::from(self.is_reached(cell));
        bit(left) | bit(up) << 1 | bit(right) << 2 | bit(down) << 3
    }

    /// Every neighbour is written to the queue, and only a new one is kept, since a branch would be mispredicted.
    fn flood(&mut self, first: Cell, region: u16) {
        let (regions, order) = (&mut self.regions.0[..], &mut self.order[..]);
        let mut next = self.seen;
        let mut end = next + 1;
        order[next] = first;
        regions[first as usize] = region;
        while next < end {
            for cell in self.floor.beside[order[next]] {
                let old = regions[cell as usize];
                regions[cell as usize] = std::hint::select_unpredictable(old == UNSEEN, region, old);
                order[end] = cell;
                end += (old == UNSEEN) as usize;
            }
            next += 1;
        }
        self.seen = end;
    }
}
