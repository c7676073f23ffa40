//! The order in which to fill the targets, found by emptying them.
//!
//! From the end, boxes are moved backwards, and one that reaches a cell where a box began is taken away. All that
//! can be taken away at once form a layer, and may be packed in any order. When none can, some must first be moved
//! aside, which read forwards is parking. The order only guides a search, and so need not be right.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use alcuin_family::{Budget, Spent};

use super::Course;
use super::board::Board;
use super::floor::{ByCell, Cell, Position};
use super::hauls::Hauls;
use super::lanes::distances;
use super::table::Table;

/// A point on the way to the end.
#[derive(Clone, Debug, Default)]
pub(super) struct Stage {
    /// The boxes that are in place by then.
    pub(super) placed: Vec<Cell>,
    /// The cells to fill next, in any order. There are none if a box is to move on from where it was parked.
    pub(super) layer: Vec<Cell>,
}

/// The stages from an empty floor to the last layer. `back` is the course that leads the other way.
pub(super) fn stages(back: &Course, steps: u64, budget: &mut Budget) -> Result<Vec<Stage>, Spent> {
    let mut unpacking = Unpacking::new(back);
    budget.attempt(steps, |budget| unpacking.search(budget))?;
    Ok(unpacking.stages())
}

struct Node {
    before: Option<usize>,
    /// The cells where a box began and none has yet been taken away, as a place in [`Unpacking::exits`].
    exits: usize,
    /// The hauls since a box was taken away.
    depth: u32,
}

struct Unpacking<'a> {
    back: &'a Course<'a>,
    /// How far each cell is from where the unpacking begins.
    remoteness: ByCell<u16>,
    positions: Table,
    nodes: Vec<Node>,
    exits: Vec<ByCell<bool>>,
    /// For each number of boxes left, the nodes to expand with their costs.
    pending: Vec<BinaryHeap<Reverse<(u32, usize)>>>,
    /// The first node with the fewest boxes, and their number.
    best: (usize, usize),
    board: Board<'a>,
    hauls: Hauls<'a>,
}

impl<'a> Unpacking<'a> {
    fn new(back: &'a Course<'a>) -> Self {
        let boxes = &back.roots[0].boxes;
        let mut unpacking = Self {
            back,
            remoteness: distances(back.floor, back.motion.reversed(), boxes),
            positions: Table::default(),
            nodes: Vec::new(),
            exits: vec![back.is_target.clone()],
            pending: vec![BinaryHeap::new(); boxes.len() + 1],
            best: (0, boxes.len()),
            board: Board::new(back.floor),
            hauls: Hauls::new(back.floor),
        };
        for root in &back.roots {
            unpacking.add(&mut root.clone(), Node { before: None, exits: 0, depth: 0 }, 0);
        }
        unpacking
    }

    /// Takes turns among the numbers of boxes left, since taking a box away can strand the player.
    fn search(&mut self, budget: &mut Budget) -> Result<(), Spent> {
        while self.pending.iter().any(|nodes| !nodes.is_empty()) {
            for left in (1..self.pending.len()).rev() {
                if let Some(Reverse((_, number))) = self.pending[left].pop() {
                    self.expand(number, budget)?;
                }
                if self.best.1 == 0 {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn add(&mut self, position: &mut Position, node: Node, cost: u32) {
        position.player = self.board.load(position);
        if let (number, true) = self.positions.add(position) {
            let left = position.boxes.len();
            self.pending[left].push(Reverse((cost, number)));
            self.nodes.push(node);
            if left < self.best.1 {
                self.best = (number, left);
            }
        }
    }

    fn expand(&mut self, number: usize, budget: &mut Budget) -> Result<(), Spent> {
        let (back, mut position) = (self.back, Position::default());
        let Node { exits, depth, .. } = self.nodes[number];
        self.positions.read(number, &mut position);
        self.board.load(&position);
        self.board.number_corrals();
        let mut open = self.exits[exits].clone();
        let only_homes_are_left = back.targets.iter().all(|&cell| !open[cell] || self.remoteness[cell] == 0);
        let mut rest = position.clone();
        let mut asides = Vec::new();
        for &cell in &position.boxes {
            let sides = self.board.sides_reached(cell);
            if sides == 0 {
                continue;
            }
            budget.spend(self.hauls.explore(back.motion, &position.boxes, cell, sides, &back.live_sides))?;
            let arrivals = &self.hauls.arrivals;
            let exit = (arrivals.iter().filter(|arrival| open[arrival.cell]))
                .filter(|arrival| only_homes_are_left || self.remoteness[arrival.cell] > 0)
                .max_by_key(|arrival| self.remoteness[arrival.cell]);
            if let Some(exit) = exit {
                open[exit.cell] = false;
                rest.remove(cell);
                rest.player = exit.cell;
            } else if rest.boxes.len() == position.boxes.len() {
                let others = u32::from(self.board.region_count()) - u32::from(arrivals[0].regions);
                for arrival in &arrivals[1..] {
                    asides.push((self.hauls.haul(arrival), others + u32::from(arrival.regions)));
                }
            }
        }
        if rest.boxes.len() < position.boxes.len() {
            self.exits.push(open);
            self.add(&mut rest, Node { before: Some(number), exits: self.exits.len() - 1, depth: 0 }, 0);
            return Ok(());
        }
        for (haul, regions) in asides {
            rest.clone_from(&position);
            back.play(&mut rest, haul);
            let at_home = rest.boxes.iter().filter(|&&cell| self.remoteness[cell] == 0).count() as u32;
            let cost = depth + 2 * regions + at_home;
            self.add(&mut rest, Node { before: Some(number), exits, depth: depth + 1 }, cost);
            budget.spend(self.board.work() + 40)?;
        }
        Ok(())
    }

    fn stages(&self) -> Vec<Stage> {
        let mut stages = Vec::new();
        let mut placed = Vec::new();
        let mut position = Position::default();
        for number in std::iter::successors(Some(self.best.0), |&number| self.nodes[number].before) {
            self.positions.read(number, &mut position);
            let mut layer = Vec::new();
            if position.boxes.len() > placed.len() {
                layer.extend(position.boxes.iter().filter(|cell| placed.binary_search(*cell).is_err()));
            }
            stages.push(Stage { placed: std::mem::replace(&mut placed, position.boxes.clone()), layer });
        }
        stages.push(Stage { placed, layer: Vec::new() });
        stages
    }
}
