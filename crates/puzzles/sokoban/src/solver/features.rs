//! What a position is judged by.

use alcuin_family::{Budget, Spent};

use super::Course;
use super::floor::{ByCell, Cell};
use super::hauls::Arrival;
use super::lanes::{Lanes, distances};
use super::packing::Stage;

/// On a larger floor it takes too long to learn which boxes would be in each other's way.
const MOST_CELLS_FOR_CLASHES: Cell = 500;

/// A cell in the space of features: the steps of packing that remain, the regions, and the strays.
pub(super) type Class = [u16; 3];

/// Less is better in each.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Features {
    /// Boxes that are not packed, and stand where packing will cut them off.
    pub(super) strays: u16,
    /// The steps of the packing order that remain.
    pub(super) unpacked: u16,
    /// The regions of the floor.
    pub(super) regions: u16,
    /// The ways round the floor that boxes shut.
    pub(super) bridges: u16,
    /// The pairs of boxes of which one keeps the other from a target.
    pub(super) clashes: u16,
    /// The sum of the boxes' distances from their nearest targets.
    pub(super) distance: u32,
}

impl Features {
    pub(super) fn class(&self) -> Class {
        [self.unpacked, self.regions, self.strays]
    }

    /// Orders positions, with the most promising first.
    pub(super) fn rank(&self) -> u64 {
        let field = |value: u16, bits: u32| u64::from(value).min((1 << bits) - 1);
        field(self.strays, 10) << 54
            | field(self.unpacked, 12) << 42
            | field(self.regions, 8) << 34
            | field(self.bridges, 6) << 28
            | field(self.clashes, 10) << 18
            | u64::from(self.distance).min((1 << 18) - 1)
    }

    /// A bit for each advisor that would recommend going from `before` to this.
    pub(super) fn advisors(&self, before: &Self) -> u8 {
        let keeps_packing = self.unpacked <= before.unpacked;
        let keeps_open = keeps_packing && self.regions <= before.regions;
        u8::from(self.unpacked < before.unpacked)
            | u8::from(keeps_packing && self.regions < before.regions) << 1
            | u8::from(keeps_open && self.bridges < before.bridges) << 2
            | u8::from(keeps_open && self.clashes < before.clashes) << 3
            | u8::from(keeps_open && self.strays < before.strays) << 4
            | u8::from(self.unpacked < before.unpacked && keeps_open) << 5
    }
}

/// Measures a set of boxes, and keeps up as one is lifted and put down.
pub(super) struct Gauge {
    stages: Vec<Stage>,
    /// The steps of the packing order that remain at each stage.
    remaining: Vec<u16>,
    /// The stages at which each cell is to have a box, and those in whose layer it is.
    placed_at: ByCell<Vec<u16>>,
    layered_at: ByCell<Vec<u16>>,
    /// Whether a box can wait on a cell until the end.
    can_wait: ByCell<bool>,
    /// For each cell, 1 for each cell where a second box would clash with one there.
    clashing: ByCell<Vec<u8>>,
    distances: ByCell<u16>,
    tally: Tally,
}

/// Sums over the boxes in hand.
struct Tally {
    /// For each stage, the boxes that it lacks, and those in its layer.
    lacking: Vec<u16>,
    layered: Vec<u16>,
    exposed: u16,
    /// For each cell, the boxes that one there would clash with.
    heat: ByCell<u16>,
    clashes: u32,
    distance: u32,
    /// The steps of the packing order that remain, and the boxes that are packed.
    progress: (u16, u16),
}

impl Gauge {
    pub(super) fn new(course: &Course, stages: Vec<Stage>, budget: &mut Budget) -> Result<Self, Spent> {
        let floor = course.floor;
        let mut placed_at = floor.filled(Vec::new());
        let mut layered_at = floor.filled(Vec::new());
        let mut remaining = vec![0; stages.len()];
        for (number, stage) in stages.iter().enumerate().rev() {
            if let Some(&later) = remaining.get(number + 1) {
                remaining[number] = later + stage.layer.len().max(1) as u16;
            }
            for &cell in &stage.placed {
                placed_at[cell].push(number as u16);
            }
            for &cell in &stage.layer {
                layered_at[cell].push(number as u16);
            }
        }
        let mut can_wait = floor.filled(false);
        if let Some(last) = stages.iter().rfind(|stage| !stage.layer.is_empty()) {
            let lanes = Lanes::new(floor, course.motion, &last.layer, &last.placed);
            for cell in 0..floor.size {
                can_wait[cell] = lanes.from(cell, 0b1111) != 0;
            }
        }
        for cell in 0..floor.size {
            can_wait[cell] &= placed_at[cell].is_empty();
        }
        let tally = Tally {
            lacking: vec![0; stages.len()],
            layered: vec![0; stages.len()],
            exposed: 0,
            heat: floor.filled(0),
            clashes: 0,
            distance: 0,
            progress: (0, 0),
        };
        let clashing = clashing(course, budget)?;
        let distances = distances(floor, course.motion, &course.targets);
        Ok(Self { stages, remaining, placed_at, layered_at, can_wait, clashing, distances, tally })
    }

    /// The steps to charge for putting down a box or lifting one.
    pub(super) fn work(&self) -> usize {
        4 + self.stages.len() / 4 + self.tally.heat.0.len() / 64
    }

    pub(super) fn load(&mut self, boxes: &[Cell]) {
        let tally = &mut self.tally;
        for (lacking, stage) in tally.lacking.iter_mut().zip(&self.stages) {
            *lacking = stage.placed.len() as u16;
        }
        tally.layered.fill(0);
        tally.heat.0.fill(0);
        tally.exposed = 0;
        tally.clashes = 0;
        tally.distance = 0;
        for &cell in boxes {
            self.put(cell);
        }
        self.tally.progress = self.progress();
    }

    pub(super) fn put(&mut self, cell: Cell) {
        self.count_in(cell);
        let tally = &mut self.tally;
        tally.exposed += u16::from(!self.can_wait[cell]);
        tally.distance += u32::from(self.distances[cell]);
        tally.clashes += u32::from(tally.heat[cell]);
        for (heat, &clash) in tally.heat.0.iter_mut().zip(&self.clashing[cell]) {
            *heat += u16::from(clash);
        }
    }

    pub(super) fn lift(&mut self, cell: Cell) {
        self.count_out(cell);
        self.tally.progress = self.progress();
        let tally = &mut self.tally;
        tally.exposed -= u16::from(!self.can_wait[cell]);
        tally.distance -= u32::from(self.distances[cell]);
        tally.clashes -= u32::from(tally.heat[cell]);
        for (heat, &clash) in tally.heat.0.iter_mut().zip(&self.clashing[cell]) {
            *heat -= u16::from(clash);
        }
    }

    /// The features if the lifted box arrived so, given the regions and bridges that there are without it.
    #[inline]
    pub(super) fn with(&mut self, arrival: &Arrival, regions: u16, bridges: u16) -> Features {
        let cell = arrival.cell;
        let mut progress = self.tally.progress;
        if !self.placed_at[cell].is_empty() {
            self.count_in(cell);
            progress = self.progress();
            self.count_out(cell);
        }
        let ((unpacked, packed), tally) = (progress, &self.tally);
        Features {
            strays: tally.exposed + u16::from(!self.can_wait[cell]) - packed,
            unpacked,
            regions: regions + u16::from(arrival.regions) - 1,
            bridges: bridges + u16::from(arrival.bridges),
            clashes: (tally.clashes + u32::from(tally.heat[cell])).min(u16::MAX.into()) as u16,
            distance: tally.distance + u32::from(self.distances[cell]),
        }
    }

    fn count_in(&mut self, cell: Cell) {
        for &stage in &self.placed_at[cell] {
            self.tally.lacking[usize::from(stage)] -= 1;
        }
        for &stage in &self.layered_at[cell] {
            self.tally.layered[usize::from(stage)] += 1;
        }
    }

    fn count_out(&mut self, cell: Cell) {
        for &stage in &self.placed_at[cell] {
            self.tally.lacking[usize::from(stage)] += 1;
        }
        for &stage in &self.layered_at[cell] {
            self.tally.layered[usize::from(stage)] -= 1;
        }
    }

    fn progress(&self) -> (u16, u16) {
        let stage = self.tally.lacking.iter().rposition(|&lacking| lacking == 0).unwrap_or(0);
        let layered = self.tally.layered[stage];
        (self.remaining[stage] - layered, self.stages[stage].placed.len() as u16 + layered)
    }
}

/// Two boxes that are on no target clash if one, were it a wall, would keep the other from some target.
fn clashing(course: &Course, budget: &mut Budget) -> Result<ByCell<Vec<u8>>, Spent> {
    let floor = course.floor;
    let mut clashing = floor.filled(Vec::new());
    if floor.size > MOST_CELLS_FOR_CLASHES || course.targets.len() < 2 {
        return Ok(clashing);
    }
    let cells: Vec<Cell> =
        (0..floor.size).filter(|&cell| course.live_sides[cell] != 0 && !course.is_target[cell]).collect();
    for &cell in &cells {
        clashing[cell] = vec![0; floor.size.into()];
    }
    for &blocker in &cells {
        let lanes = Lanes::new(floor, course.motion, &course.targets, &[blocker]);
        budget.spend(lanes.work + 2 * cells.len())?;
        for &cell in &cells {
            if cell != blocker && lanes.from(cell, 0b1111) != course.lanes.from(cell, 0b1111) {
                clashing[cell][usize::from(blocker)] = 1;
                clashing[blocker][usize::from(cell)] = 1;
            }
        }
    }
    Ok(clashing)
}
