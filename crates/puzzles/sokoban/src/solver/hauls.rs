//! Everywhere that one box can be taken while the others stand still.

use super::barriers::Barriers;
use super::floor::{ByCell, Cell, Floor, Motion, each_side};

/// Any number of pushes of one box, or of pulls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Haul {
    pub(super) from: Cell,
    pub(super) to: Cell,
    /// A side of the box that the player can walk to afterwards.
    pub(super) side: u8,
}

/// The box on a cell, with the player in one of the regions beside it.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub(super) cell: Cell,
    /// The side from which it was last moved.
    pub(super) side: u8,
    /// The sides that the player can walk to.
    pub(super) sides: u8,
    /// The number of regions beside it.
    pub(super) regions: u8,
    /// How many walls it joins to others.
    pub(super) bridges: u8,
    /// The fewest pushes or pulls that bring it here.
    pub(super) length: u16,
    /// The place of the arrival before.
    pub(super) before: u16,
}

pub(super) struct Hauls<'a> {
    floor: &'a Floor,
    /// The other boxes.
    pub(super) barriers: Barriers<'a>,
    /// The nearest first, beginning with where the box is.
    pub(super) arrivals: Vec<Arrival>,
    /// The sides of each cell that are among the arrivals.
    seen: ByCell<u8>,
    /// Longer hauls are not looked for.
    pub(super) longest: u16,
}

impl<'a> Hauls<'a> {
    pub(super) fn new(floor: &'a Floor) -> Self {
        let barriers = Barriers::new(floor);
        Self { floor, barriers, arrivals: Vec::new(), seen: floor.filled(0), longest: u16::MAX }
    }

    /// Finds the arrivals of the box on a cell, of which the player can walk to these sides. It keeps to the
    /// sides of cells that are `allowed`. Returns the steps to charge.
    pub(super) fn explore(
        &mut self,
        motion: Motion,
        boxes: &[Cell],
        cell: Cell,
        sides: u8,
        allowed: &ByCell<u8>,
    ) -> usize {
        let work = self.barriers.load(boxes, Some(cell));
        let (parting, bridges) = self.barriers.effect(cell);
        self.arrivals.clear();
        self.arrivals.push(Arrival {
            cell,
            side: 0,
            sides,
            regions: parting.count,
            bridges,
            length: 0,
            before: 0,
        });
        self.seen[cell] = sides;
        let mut before = 0;
        while let Some(&last) =
            self.arrivals.get(usize::from(before)).filter(|last| last.length < self.longest)
        {
            for side in each_side(last.sides) {
                let (cell, player) = self.floor.step(motion, last.cell, side);
                let is_new = (allowed[cell] & !self.seen[cell]) >> side & 1 == 1;
                if is_new & self.barriers.is_free(cell) & self.barriers.is_free(player) {
                    let (parting, bridges) = self.barriers.effect(cell);
                    let sides = parting.groups[side];
                    self.seen[cell] |= sides;
                    self.arrivals.push(Arrival {
                        cell,
                        side: side as u8,
                        sides,
                        regions: parting.count,
                        bridges,
                        length: last.length + 1,
                        before,
                    });
                }
            }
            before += 1;
        }
        for arrival in &self.arrivals {
            self.seen[arrival.cell] = 0;
        }
        work + 5 * self.arrivals.len()
    }

    /// The haul that ends in one of the arrivals.
    pub(super) fn haul(&self, arrival: &Arrival) -> Haul {
        Haul { from: self.arrivals[0].cell, to: arrival.cell, side: arrival.side }
    }
}
