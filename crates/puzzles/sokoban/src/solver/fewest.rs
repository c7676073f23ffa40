//! The fewest pushes, by A* without the positions that are dead and the pushes that a corral makes needless.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use alcuin_family::solve::{Stop, Trace};
use alcuin_family::{Budget, Spent};

use super::Course;
use super::board::Board;
use super::corral::Corrals;
use super::course::{Level, Push};
use super::deadlock::Deadlocks;
use super::floor::{ByCell, Motion, Position, each_side};
use super::lanes::distances;
use super::table::Table;
use crate::bound::{FAR, cheapest_assignment};

/// The best way to a position that is known so far.
#[derive(Clone, Copy)]
struct Label {
    pushes: u32,
    /// The position before, and the push from there.
    last: Option<(u32, Push)>,
}

/// The pushes of a solution that has the fewest, if there is one.
pub(crate) fn fewest_pushes(
    level: &Level,
    memory: u64,
    trace: &mut Trace,
    budget: &mut Budget,
) -> Result<Option<Vec<Push>>, Stop> {
    trace.begin(&["at least", "positions met"]);
    let course = Course::forward(level);
    let mut search = Search::new(&course, budget)?;
    let mut position = level.start.clone();
    let mut proved = None;
    search.reach(&mut position, Label { pushes: 0, last: None }, budget)?;
    while let Some((Reverse(hope), pushes, number)) = search.pending.pop() {
        if pushes > search.labels[number as usize].pushes {
            continue;
        }
        if Some(hope) > proved {
            proved = Some(hope);
            trace.rule_out_below(hope.into());
            trace.add(|_| [hope.to_string(), search.labels.len().to_string()]);
        }
        search.positions.read(number as usize, &mut position);
        if position.boxes == level.goals {
            return Ok(Some(search.trail(number)));
        }
        search.expand(number, &mut position, budget)?;
        if search.bytes() as u64 > memory || search.labels.len() > 1 << 31 {
            return Err(Stop::Memory);
        }
    }
    Ok(None)
}

struct Search<'a> {
    course: &'a Course<'a>,
    /// For each cell and goal, the pushes that would take a lone box there.
    distances: ByCell<Vec<i64>>,
    positions: Table,
    labels: Vec<Label>,
    /// Of equal hopes, the one that has come farthest is likely to be nearest the end.
    pending: BinaryHeap<(Reverse<u32>, u32, u32)>,
    board: Board<'a>,
    deadlocks: Deadlocks<'a>,
    corrals: Corrals<'a>,
}

impl<'a> Search<'a> {
    fn new(course: &'a Course<'a>, budget: &mut Budget) -> Result<Self, Spent> {
        let mut rows = course.floor.filled(Vec::new());
        for &goal in &course.targets {
            budget.spend(3 * rows.0.len())?;
            for (row, distance) in rows.0.iter_mut().zip(distances(course.floor, Motion::Push, &[goal]).0) {
                row.push(if distance == u16::MAX { FAR } else { distance.into() });
            }
        }
        Ok(Self {
            course,
            distances: rows,
            positions: Table::default(),
            labels: Vec::new(),
            pending: BinaryHeap::new(),
            board: Board::new(course.floor),
            deadlocks: Deadlocks::new(course),
            corrals: Corrals::new(course),
        })
    }

    fn expand(&mut self, number: u32, position: &mut Position, budget: &mut Budget) -> Result<(), Spent> {
        let (course, label) = (self.course, self.labels[number as usize]);
        self.board.load(position);
        self.board.number_corrals();
        budget.spend(self.board.work() + 60)?;
        if let Some((_, push)) = label.last
            && self.corrals.is_dead(&self.board, course.floor.beside[push.from][push.direction], budget)?
        {
            return Ok(());
        }
        let mut pushes = Vec::new();
        for &from in self.corrals.urgent_boxes(&self.board, budget)?.as_ref().unwrap_or(&position.boxes) {
            let sides = each_side(course.movable_sides(&self.board, from));
            pushes.extend(sides.map(|side| Push { from, direction: side ^ 2 }));
        }
        for push in pushes {
            self.positions.read(number as usize, position);
            position.shift(push.from, course.floor.beside[push.from][push.direction]);
            position.player = push.from;
            self.reach(position, Label { pushes: label.pushes + 1, last: Some((number, push)) }, budget)?;
        }
        Ok(())
    }

    fn reach(&mut self, position: &mut Position, label: Label, budget: &mut Budget) -> Result<(), Spent> {
        position.player = self.board.load(position);
        budget.spend(self.board.work() + 40)?;
        let (number, is_new) = self.positions.add(position);
        if is_new {
            self.labels.push(label);
        } else if label.pushes < self.labels[number].pushes {
            self.labels[number] = label;
        } else {
            return Ok(());
        }
        if self.deadlocks.is_dead(&position.boxes, &self.board, budget)? {
            return Ok(());
        }
        let rows: Vec<&[i64]> = position.boxes.iter().map(|&cell| &self.distances[cell][..]).collect();
        budget.spend(20 + 2 * rows.len() * rows.len())?;
        if let Ok(to_come) = u32::try_from(cheapest_assignment(&rows)) {
            self.pending.push((Reverse(label.pushes + to_come), label.pushes, number as u32));
        }
        Ok(())
    }

    fn trail(&self, end: u32) -> Vec<Push> {
        let last = |number: u32| self.labels[number as usize].last;
        let mut pushes: Vec<_> =
            std::iter::successors(last(end), |&(before, _)| last(before)).map(|(_, push)| push).collect();
        pushes.reverse();
        pushes
    }

    fn bytes(&self) -> usize {
        self.positions.bytes()
            + self.labels.capacity() * size_of::<Label>()
            + self.pending.capacity() * 12
            + self.distances.0.len() * self.course.targets.len() * 8
            + self.deadlocks.bytes()
            + self.corrals.bytes()
    }
}
