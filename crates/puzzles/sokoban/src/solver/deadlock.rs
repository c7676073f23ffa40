//! Positions that are dead because a box is frozen, or because the boxes cannot each have a target.

use alcuin_family::{Budget, Spent};

use super::Course;
use super::board::Board;
use super::floor::{Cell, Position};
use super::lanes::Lanes;
use super::table::Table;

pub(super) struct Deadlocks<'a> {
    course: &'a Course<'a>,
    /// The position without the boxes that might move.
    thawed: Board<'a>,
    frozen: Position,
    /// The sets of frozen boxes that have been met, and the lanes that each leaves.
    sets: Table,
    lanes: Vec<Lanes>,
    choices: Vec<u64>,
}

impl<'a> Deadlocks<'a> {
    pub(super) fn new(course: &'a Course<'a>) -> Self {
        Self {
            course,
            thawed: Board::new(course.floor),
            frozen: Position::default(),
            sets: Table::default(),
            lanes: Vec::new(),
            choices: Vec::new(),
        }
    }

    /// Whether a position is certainly dead. The board must just have loaded it.
    pub(super) fn is_dead(
        &mut self,
        boxes: &[Cell],
        board: &Board,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        if self.is_frozen(boxes, board, budget)? {
            return Ok(true);
        }
        let course = self.course;
        let (number, is_new) = self.sets.add(&self.frozen);
        if is_new {
            self.lanes.push(Lanes::new(course.floor, course.motion, &course.targets, &self.frozen.boxes));
            budget.spend(self.lanes[number].work)?;
        }
        self.choices.clear();
        for &cell in boxes {
            let sides = board.sides_reached(cell);
            self.choices.push(self.lanes[number].from(cell, if sides == 0 { 0b1111 } else { sides }));
        }
        budget.spend(4 * boxes.len())?;
        Ok(!can_be_matched(&self.choices))
    }

    /// Whether a box that is on no target can never move. A box that can be moved is taken away, which can only
    /// help the others, until none can. Of those that remain, none can be the first to move.
    pub(super) fn is_frozen(
        &mut self,
        boxes: &[Cell],
        board: &Board,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let Self { course, thawed, frozen, .. } = self;
        thawed.copy(board);
        frozen.boxes.clear();
        frozen.boxes.extend_from_slice(boxes);
        loop {
            let count = frozen.boxes.len();
            budget.spend(3 * count)?;
            frozen.boxes.retain(|&cell| {
                let can_move = course.movable_sides(thawed, cell) != 0;
                if can_move {
                    thawed.lift(cell);
                }
                !can_move
            });
            if frozen.boxes.len() == count {
                break;
            }
        }
        budget.spend(thawed.work())?;
        let is_shut_out = course.last_player.is_some_and(|cell| !thawed.is_reached(cell));
        Ok(is_shut_out || frozen.boxes.iter().any(|&cell| !course.is_target[cell]))
    }

    pub(super) fn bytes(&self) -> usize {
        self.sets.bytes() + self.lanes.len() * (64 + size_of_val(&self.course.lanes.targets.0[..]))
    }

    pub(super) fn forget(&mut self) {
        self.sets = Table::default();
        self.lanes = Vec::new();
    }
}

/// Whether each box can have one of its choices to itself. Where targets share bits, whether each has a choice and
/// each bit is one.
fn can_be_matched(choices: &[u64]) -> bool {
    if choices.len() > 64 {
        return !choices.contains(&0) && choices.iter().fold(0, |all, choice| all | choice) == u64::MAX;
    }
    let mut matching = Matching { choices, owners: [0; 64], taken: 0, tried: 0 };
    (0..choices.len()).all(|chooser| {
        matching.tried = 0;
        matching.augment(chooser)
    })
}

struct Matching<'a> {
    choices: &'a [u64],
    owners: [u8; 64],
    taken: u64,
    tried: u64,
}

impl Matching<'_> {
    /// Finds a box a target, if need be by finding its owner another. Each call tries a new one of 64 targets.
    fn augment(&mut self, chooser: usize) -> bool {
        let untaken = self.choices[chooser] & !self.taken;
        if untaken != 0 {
            self.taken |= 1 << untaken.trailing_zeros();
            self.owners[untaken.trailing_zeros() as usize] = chooser as u8;
            return true;
        }
        while self.choices[chooser] & !self.tried != 0 {
            let target = (self.choices[chooser] & !self.tried).trailing_zeros() as usize;
            self.tried |= 1 << target;
            if self.augment(self.owners[target].into()) {
                self.owners[target] = chooser as u8;
                return true;
            }
        }
        false
    }
}
