//! Which targets a lone box can be brought to, from each cell and with the player on each side.

use std::collections::VecDeque;

use super::barriers::Barriers;
use super::floor::{ByCell, Cell, Floor, Motion, each_side};

pub(super) struct Lanes {
    /// A bit for each target. Beyond 64 they share bits, which can only make more seem possible.
    pub(super) targets: ByCell<[u64; 4]>,
    /// The steps to charge for finding them.
    pub(super) work: usize,
}

impl Lanes {
    /// The `fixed` boxes count as walls.
    pub(super) fn new(floor: &Floor, motion: Motion, targets: &[Cell], fixed: &[Cell]) -> Self {
        let mut barriers = Barriers::new(floor);
        let mut work = barriers.load(fixed, None) + usize::from(floor.size);
        let mut reached = floor.filled([0u64; 4]);
        for (number, &target) in targets.iter().enumerate() {
            reached[target] = [1 << (number % 64); 4];
        }
        let mut pending: VecDeque<Cell> =
            targets.iter().copied().filter(|&cell| barriers.is_free(cell)).collect();
        let mut is_pending = floor.marked(targets);
        while let Some(cell) = pending.pop_front() {
            is_pending[cell] = false;
            work += 8;
            for side in 0..4 {
                let (before, player) = floor.step(motion.reversed(), cell, side);
                let gained = reached[cell][side] & !reached[before][side];
                if gained == 0
                    || ![floor.beside[cell][side], before, player].iter().all(|&cell| barriers.is_free(cell))
                {
                    continue;
                }
                for other in each_side(barriers.effect(before).0.groups[side]) {
                    reached[before][other] |= gained;
                }
                if !std::mem::replace(&mut is_pending[before], true) {
                    pending.push_back(before);
                }
            }
        }
        Self { targets: reached, work }
    }

    /// The targets for a box on a cell, with the player on any of these sides.
    #[inline]
    pub(super) fn from(&self, cell: Cell, sides: u8) -> u64 {
        each_side(sides).fold(0, |targets, side| targets | self.targets[cell][side])
    }

    /// For each cell, the sides from which some target can be reached.
    pub(super) fn live_sides(&self) -> ByCell<u8> {
        let sides = |targets: &[u64; 4]| (0..4).map(|side| u8::from(targets[side] != 0) << side).sum();
        ByCell(self.targets.0.iter().map(sides).collect())
    }
}

/// The fewest moves that take a lone box from each cell to a target, if the player could stand anywhere.
pub(super) fn distances(floor: &Floor, motion: Motion, targets: &[Cell]) -> ByCell<u16> {
    let mut distances = floor.filled(u16::MAX);
    for &target in targets {
        distances[target] = 0;
    }
    let mut pending: VecDeque<Cell> = targets.iter().copied().collect();
    while let Some(cell) = pending.pop_front() {
        for side in 0..4 {
            let (before, player) = floor.step(motion.reversed(), cell, side);
            if before.max(player).max(floor.beside[cell][side]) < floor.size && distances[before] == u16::MAX
            {
                distances[before] = distances[cell] + 1;
                pending.push_back(before);
            }
        }
    }
    distances
}
