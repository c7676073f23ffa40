//! From a state to the solver's level, and from the solver's pushes to the moves of the rules.

use std::collections::VecDeque;

use itertools::Itertools;

use crate::cells::{WALL, unpack};
use crate::solver::{ByCell, Cell, Floor, Level, Position, Push};
use crate::warehouse::Warehouse;

pub(crate) struct Problem {
    /// It has only the cells that the player could walk to, still in reading order.
    pub(crate) level: Level,
}

impl Problem {
    /// There is none if the boxes and goals that are walled off from the player are not paired already.
    pub(crate) fn new(warehouse: &Warehouse, state: &[u64]) -> Option<Self> {
        let (boxes, player) = unpack(state);
        let mut is_inside = vec![false; warehouse.cells.len()];
        let mut pending = vec![player];
        while let Some(cell) = pending.pop() {
            if cell != WALL && !std::mem::replace(&mut is_inside[usize::from(cell)], true) {
                pending.extend(warehouse.neighbours[usize::from(cell)]);
            }
        }
        let is_ornament = |cell: &&u16| !is_inside[usize::from(**cell)];
        if !boxes.iter().filter(is_ornament).eq(warehouse.goals.iter().filter(is_ornament)) {
            return None;
        }
        let inside = is_inside.iter().positions(|&is_inside| is_inside).collect_vec();
        let number = |&cell: &u16| inside.binary_search(&cell.into()).ok().map(|number| number as Cell);
        let level = Level {
            floor: Floor::new(&inside.iter().map(|&cell| warehouse.cells[cell]).collect_vec()),
            start: Position { boxes: boxes.iter().filter_map(number).collect(), player: number(&player)? },
            goals: warehouse.goals.iter().filter_map(number).collect(),
        };
        Some(Self { level })
    }

    /// The place of each push among those that are possible, which are in order of box and then of direction.
    pub(crate) fn as_pushes(&self, pushes: &[Push]) -> Vec<u32> {
        let mut game = Game::new(&self.level);
        let mut places = Vec::new();
        for &push in pushes {
            let onward = game.ways_to(game.player, None);
            let is_possible = |&(cell, direction): &(Cell, usize)| {
                let beside = game.floor.beside[cell];
                onward[beside[direction ^ 2]].is_some() && game.is_free(beside[direction])
            };
            let all = (0..=push.from).filter(|&cell| game.has_box[cell]).cartesian_product(0..4);
            let earlier = all.take_while(|&other| other != (push.from, push.direction));
            places.push(earlier.filter(is_possible).count() as u32);
            game.push(push);
        }
        places
    }

    /// The place of each step among those that are possible, with a shortest walk before each push.
    pub(crate) fn as_steps(&self, pushes: &[Push]) -> Vec<u32> {
        let mut game = Game::new(&self.level);
        let mut places = Vec::new();
        for &push in pushes {
            let behind = game.floor.beside[push.from][push.direction ^ 2];
            let onward = game.ways_to(behind, Some(game.player));
            while game.player != behind {
                let direction = usize::from(onward[game.player].expect("the solver walked this way"));
                places.push(game.place_of_step(direction));
                game.player = game.floor.beside[game.player][direction];
            }
            places.push(game.place_of_step(push.direction));
            game.push(push);
        }
        places
    }
}

struct Game<'a> {
    floor: &'a Floor,
    has_box: ByCell<bool>,
    player: Cell,
}

impl<'a> Game<'a> {
    fn new(Level { floor, start, .. }: &'a Level) -> Self {
        Self { floor, has_box: floor.marked(&start.boxes), player: start.player }
    }

    fn is_free(&self, cell: Cell) -> bool {
        cell < self.floor.size && !self.has_box[cell]
    }

    /// The first direction of a shortest walk to `end` from each cell that has one, at least as far out as `start`.
    fn ways_to(&self, end: Cell, start: Option<Cell>) -> ByCell<Option<u8>> {
        let mut onward = self.floor.filled(None);
        onward[end] = Some(0);
        let mut pending = VecDeque::from([end]);
        while let Some(cell) = pending.pop_front().filter(|&cell| Some(cell) != start) {
            for (side, before) in (0..).zip(self.floor.beside[cell]) {
                if self.is_free(before) && onward[before].is_none() {
                    onward[before] = Some(side ^ 2);
                    pending.push_back(before);
                }
            }
        }
        onward
    }

    fn place_of_step(&self, direction: usize) -> u32 {
        let is_possible = |&other: &usize| {
            let next = self.floor.beside[self.player][other];
            self.is_free(next) || self.has_box[next] && self.is_free(self.floor.beside[next][other])
        };
        (0..direction).filter(is_possible).count() as u32
    }

    fn push(&mut self, Push { from, direction }: Push) {
        self.has_box[from] = false;
        self.has_box[self.floor.beside[from][direction]] = true;
        self.player = from;
    }
}
