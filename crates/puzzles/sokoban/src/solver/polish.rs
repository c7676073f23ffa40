//! From hauls to pushes, with fewer of them if that is easy.

use alcuin_family::{Budget, Spent};

use super::Course;
use super::board::Board;
use super::course::Push;
use super::floor::{Motion, Position};
use super::hauls::{Haul, Hauls};

pub(super) struct Polisher<'a> {
    course: &'a Course<'a>,
    board: Board<'a>,
    hauls: Hauls<'a>,
}

impl<'a> Polisher<'a> {
    pub(super) fn new(course: &'a Course<'a>) -> Self {
        Self { course, board: Board::new(course.floor), hauls: Hauls::new(course.floor) }
    }

    /// The pushes of a solution.
    pub(super) fn pushes(&mut self, hauls: &[Haul]) -> Vec<Push> {
        let mut position = self.course.roots[0].clone();
        let mut pushes = Vec::new();
        for &haul in hauls {
            let mut place = self.play(&mut position, haul).0.expect("the search made this haul");
            let first = pushes.len();
            while place != 0 {
                let arrival = self.hauls.arrivals[place];
                place = arrival.before.into();
                pushes.push(Push {
                    from: self.hauls.arrivals[place].cell,
                    direction: usize::from(arrival.side ^ 2),
                });
            }
            pushes[first..].reverse();
        }
        pushes
    }

    /// Makes one haul of two that move the same box, at the time of either, wherever that takes no more pushes.
    pub(super) fn shorten(&mut self, hauls: &mut Vec<Haul>, budget: &mut Budget) -> Result<(), Spent> {
        loop {
            let count = hauls.len();
            let mut position = self.course.roots[0].clone();
            let mut first = 0;
            while first < hauls.len() {
                if !self.merge(&position, hauls, first, budget)? {
                    self.course.play(&mut position, hauls[first]);
                    first += 1;
                }
            }
            if hauls.len() == count {
                return Ok(());
            }
        }
    }

    fn merge(
        &mut self,
        position: &Position,
        hauls: &mut Vec<Haul>,
        first: usize,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let rest = &hauls[first..];
        let Some(second) = (1..rest.len()).find(|&later| rest[later].from == rest[0].to) else {
            return Ok(false);
        };
        // One more haul shows that the player ends where the rest of the solution needs.
        let old = &rest[..rest.len().min(second + 2)];
        let whole = [Haul { from: old[0].from, ..old[second] }];
        let (between, after) = (&old[1..second], &old[second + 1..]);
        let mut tries = vec![[&whole, between, after].concat(), [between, &whole, after].concat()];
        if whole[0].from == whole[0].to {
            tries.insert(0, [between, after].concat());
        }
        for new in tries {
            let length = self.length(position, &new, budget)?;
            if length.is_some() && length <= self.length(position, old, budget)? {
                hauls.splice(first..first + old.len(), new);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The pushes that these hauls take, if they are possible.
    fn length(
        &mut self,
        position: &Position,
        hauls: &[Haul],
        budget: &mut Budget,
    ) -> Result<Option<usize>, Spent> {
        let mut position = position.clone();
        let mut length = 0;
        for &haul in hauls {
            let (place, work) = self.play(&mut position, haul);
            budget.spend(work)?;
            let Some(place) = place else { return Ok(None) };
            length += usize::from(self.hauls.arrivals[place].length);
        }
        Ok(Some(length))
    }

    /// Makes a haul if it is possible. Returns its place among the arrivals, and the steps to charge.
    fn play(&mut self, position: &mut Position, haul: Haul) -> (Option<usize>, usize) {
        if position.boxes.binary_search(&haul.from).is_err() {
            return (None, 1);
        }
        self.board.load(position);
        let sides = self.board.sides_reached(haul.from);
        let work =
            self.hauls.explore(Motion::Push, &position.boxes, haul.from, sides, &self.course.live_sides);
        let place = self
            .hauls
            .arrivals
            .iter()
            .position(|arrival| arrival.cell == haul.to && arrival.sides >> haul.side & 1 == 1);
        if place.is_some() {
            self.course.play(position, haul);
        }
        (place, work + self.board.work())
    }

    /// The haul that undoes one of pulls, which was made from this position.
    pub(super) fn undoing(&mut self, before: &Position, pulls: Haul) -> Haul {
        self.board.load(before);
        let side = self.board.sides_reached(pulls.from).trailing_zeros() as u8;
        Haul { from: pulls.to, to: pulls.from, side }
    }
}
