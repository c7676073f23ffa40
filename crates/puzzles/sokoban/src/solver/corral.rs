//! Corrals: regions that boxes fence off from the player.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use alcuin_family::{Budget, Spent};

use super::Course;
use super::board::{BOX, Board, REACHED, WALL};
use super::deadlock::Deadlocks;
use super::floor::{ByCell, Cell, Position, each_side};
use super::table::Table;

/// The positions after which the search of a fence gives up, beside two for each time that the fence has been met.
const PATIENCE: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Dead,
    Harmless,
    Unknown { meetings: u16 },
}

pub(super) struct Corrals<'a> {
    course: &'a Course<'a>,
    /// The cells and the boxes of the corral in hand.
    is_inside: ByCell<bool>,
    cells: Vec<Cell>,
    fence: Position,
    /// The fences that have been searched, and what is known of each.
    known: Table,
    verdicts: Vec<Verdict>,
    /// What the search of a fence works with.
    met: Table,
    board: Board<'a>,
    deadlocks: Deadlocks<'a>,
}

impl<'a> Corrals<'a> {
    pub(super) fn new(course: &'a Course<'a>) -> Self {
        Self {
            course,
            is_inside: course.floor.filled(false),
            cells: Vec::new(),
            fence: Position::default(),
            known: Table::default(),
            verdicts: Vec::new(),
            met: Table::default(),
            board: Board::new(course.floor),
            deadlocks: Deadlocks::new(course),
        }
    }

    /// The fence of a PI-corral: some boxes of which one must move, and of which the first to move can only go
    /// inwards, by a push that is possible now. That push hinders no other, so it may as well come first, and the
    /// other boxes need not be tried. Of several, the one with the fewest pushes.
    pub(super) fn urgent_boxes(
        &mut self,
        board: &Board,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Cell>>, Spent> {
        let mut best = None;
        let mut fewest = u32::MAX;
        for region in 1..board.region_count() {
            self.begin(board, region);
            if self.close(board) && self.is_unfinished() {
                let pushes = |&cell: &Cell| self.course.movable_sides(board, cell).count_ones();
                let pushes = self.fence.boxes.iter().map(pushes).sum();
                if pushes < fewest {
                    fewest = pushes;
                    best = Some(self.fence.boxes.clone());
                }
            }
            budget.spend(2 * self.cells.len() + 6 * self.fence.boxes.len())?;
        }
        Ok(best)
    }

    /// Takes in whatever keeps the fence from being that of a PI-corral. Fails if a box can be pushed outside.
    fn close(&mut self, board: &Board) -> bool {
        let course = self.course;
        let mut next = 0;
        while let Some(&cell) = self.fence.boxes.get(next) {
            next += 1;
            for side in 0..4 {
                let (behind, ahead) = (course.floor.beside[cell][side], course.floor.beside[cell][side ^ 2]);
                let is_barred = board.regions[behind] == WALL
                    || self.is_inside[behind]
                    || course.live_sides[ahead] >> side & 1 == 0
                    || (self.is_inside[ahead] && board.regions[ahead] == BOX);
                if is_barred {
                    continue;
                }
                if !board.is_reached(behind) {
                    self.take_in(board, behind);
                } else if board.is_reached(ahead) {
                    return false;
                } else {
                    self.take_in(board, ahead);
                }
            }
        }
        true
    }

    fn is_unfinished(&self) -> bool {
        let is_target = |&cell: &Cell| self.course.is_target[cell];
        !self.fence.boxes.iter().all(is_target) || self.cells.iter().any(is_target)
    }

    fn begin(&mut self, board: &Board, region: u16) {
        for cell in self.cells.drain(..).chain(self.fence.boxes.drain(..)) {
            self.is_inside[cell] = false;
        }
        self.take_in(board, board.cells_of(region)[0]);
    }

    /// Adds a box, or a cell's whole region with the boxes beside it.
    fn take_in(&mut self, board: &Board, cell: Cell) {
        if self.is_inside[cell] || !board.is_free(cell) {
            return self.take_box(board, cell);
        }
        for &cell in board.cells_of(board.regions[cell]) {
            self.is_inside[cell] = true;
            self.cells.push(cell);
            for next in self.course.floor.beside[cell] {
                self.take_box(board, next);
            }
        }
    }

    #[inline]
    fn take_box(&mut self, board: &Board, cell: Cell) {
        if board.regions[cell] == BOX && !self.is_inside[cell] {
            self.is_inside[cell] = true;
            self.fence.boxes.push(cell);
        }
    }

    /// Whether a corral next to the box that has just moved could not be dealt with even on an empty floor.
    pub(super) fn is_dead(&mut self, board: &Board, moved: Cell, budget: &mut Budget) -> Result<bool, Spent> {
        let floor = self.course.floor;
        let around = [floor.beside[moved], floor.corners[moved]];
        for region in 1..board.region_count() {
            if !around.as_flattened().iter().any(|&cell| board.regions[cell] == region) {
                continue;
            }
            self.begin(board, region);
            for place in 0..self.fence.boxes.len() {
                for next in floor.beside[self.fence.boxes[place]] {
                    self.take_box(board, next);
                }
            }
            self.fence.boxes.sort_unstable();
            self.fence.player = board.cells_of(REACHED)[0];
            self.fence.player = self.board.load(&self.fence);
            budget.spend(self.board.work() + 2 * self.cells.len() + 20)?;
            if self.verdict(budget)? == Verdict::Dead {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A fence that is often met is worth a longer search, so it gets one whenever its meetings have quadrupled.
    fn verdict(&mut self, budget: &mut Budget) -> Result<Verdict, Spent> {
        // The verdict also rests on which region behind the fence is empty, so its first cell is part of the key.
        self.fence.boxes.push(self.cells[0]);
        let (number, is_new) = self.known.add(&self.fence);
        self.fence.boxes.pop();
        if is_new {
            self.verdicts.push(Verdict::Unknown { meetings: 0 });
        }
        if let Verdict::Unknown { meetings } = self.verdicts[number] {
            let meetings = meetings.saturating_add(1);
            let is_due = meetings.is_power_of_two() && meetings.ilog2() % 2 == 0;
            let verdict =
                if is_due { self.search(PATIENCE + 2 * usize::from(meetings), budget)? } else { None };
            self.verdicts[number] = verdict.unwrap_or(Verdict::Unknown { meetings });
        }
        Ok(self.verdicts[number])
    }

    /// Tries every push of the fence alone. A box that is pushed outside is taken away.
    fn search(&mut self, patience: usize, budget: &mut Budget) -> Result<Option<Verdict>, Spent> {
        let course = self.course;
        let mut position = Position::default();
        let mut pushes = Vec::new();
        let mut pending = BinaryHeap::from([Reverse((self.fence.boxes.len(), 0))]);
        self.met.clear();
        self.met.add(&self.fence);
        while let Some(Reverse((_, number))) = pending.pop() {
            self.met.read(number, &mut position);
            self.board.load(&position);
            budget.spend(self.board.work() + self.cells.len())?;
            if self.is_dealt_with(&position) {
                return Ok(Some(Verdict::Harmless));
            }
            if self.met.len() > patience {
                return Ok(None);
            }
            for &cell in &position.boxes {
                pushes.extend(each_side(course.movable_sides(&self.board, cell)).map(|side| (cell, side)));
            }
            for (cell, side) in pushes.drain(..) {
                let to = course.floor.beside[cell][side ^ 2];
                self.met.read(number, &mut position);
                position.shift(cell, to);
                position.player = cell;
                position.player = self.board.load(&position);
                budget.spend(2 * self.board.work())?;
                if self.deadlocks.is_frozen(&position.boxes, &self.board, budget)? {
                    continue;
                }
                if !self.is_inside[to] {
                    position.remove(to);
                    position.player = self.board.load(&position);
                }
                if let (number, true) = self.met.add(&position) {
                    pending.push(Reverse((position.boxes.len(), number)));
                }
            }
        }
        Ok(Some(Verdict::Dead))
    }

    /// Whether the corral is open, or as it might be at the end, or has a goal that a box from outside might reach.
    fn is_dealt_with(&self, position: &Position) -> bool {
        let (board, is_target) = (&self.board, &self.course.is_target);
        let mut goals = self.cells.iter().filter(|&&cell| is_target[cell]);
        let mut free = self.cells.iter().filter(|&&cell| board.is_free(cell)).peekable();
        let is_open = free.peek().is_some() && free.all(|&cell| board.is_reached(cell));
        let is_finished = position.boxes.iter().all(|&cell| is_target[cell])
            && goals.clone().all(|&cell| !board.is_free(cell));
        is_open || is_finished || goals.any(|&cell| board.is_reached(cell))
    }

    pub(super) fn bytes(&self) -> usize {
        self.known.bytes() + self.met.bytes() + self.verdicts.capacity() * size_of::<Verdict>()
    }
}
