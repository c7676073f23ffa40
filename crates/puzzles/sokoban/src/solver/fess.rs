//! Feature space search, after Shoham and Schaeffer, "The FESS Algorithm: A Feature Based Approach to Single-Agent
//! Search".
//!
//! Positions fall into classes by their features, and the classes take turns. In its turn a class tries the lightest
//! move from any of its positions. A move weighs what the way to it does, and one more unless an advisor recommends it.
//! So progress in any feature gets a class to itself, and in the end every move is tried.

use alcuin_family::{Budget, Spent};

use super::Course;
use super::agenda::{Advice, Agenda};
use super::board::Board;
use super::corral::Corrals;
use super::deadlock::Deadlocks;
use super::features::{Class, Features, Gauge};
use super::floor::{Cell, Motion, Position};
use super::hauls::{Haul, Hauls};
use super::table::Table;

/// The hauls of several steps that a position keeps. Those of one step are all kept, so the search stays complete.
const MOST_LONG_MOVES: usize = 24;

/// The arrivals after which the other boxes of a position only move by one step.
const MOST_ARRIVALS: usize = 8000;

/// Stands for the node before a root.
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Node {
    before: u32,
    haul: Haul,
    is_dead: bool,
}

#[derive(Clone, Copy)]
struct Move {
    rank: u64,
    haul: Haul,
    /// A bit for each advisor that is in favour, and [`ANYONE`].
    advisors: u8,
    is_last: bool,
}

impl Move {
    /// No two moves of a position tie, so the order does not depend on how they are sorted.
    fn order(&self) -> (u64, Haul) {
        (self.rank, self.haul)
    }
}

/// The bit of an advisor that is in favour of every move, and whose advice has a weight.
const ANYONE: u8 = 1 << 7;

/// What a turn came to.
pub(super) enum Turn {
    /// A new position, which is [`Fess::position`], has this number.
    Reached(usize),
    Nothing,
    Exhausted,
}

pub(super) struct Fess<'a> {
    course: &'a Course<'a>,
    pub(super) positions: Table,
    nodes: Vec<Node>,
    /// The moves of each node together, the best first.
    moves: Vec<Move>,
    long_moves: Vec<Move>,
    pub(super) agenda: Agenda,
    /// The position in hand.
    pub(super) position: Position,
    board: Board<'a>,
    hauls: Hauls<'a>,
    gauge: Gauge,
    deadlocks: Deadlocks<'a>,
    corrals: Corrals<'a>,
}

impl<'a> Fess<'a> {
    pub(super) fn new(course: &'a Course<'a>, gauge: Gauge, budget: &mut Budget) -> Result<Self, Spent> {
        let mut search = Self {
            course,
            positions: Table::default(),
            nodes: Vec::new(),
            moves: Vec::new(),
            long_moves: Vec::new(),
            agenda: Agenda::default(),
            position: Position::default(),
            board: Board::new(course.floor),
            hauls: Hauls::new(course.floor),
            gauge,
            deadlocks: Deadlocks::new(course),
            corrals: Corrals::new(course),
        };
        for root in &course.roots {
            search.position.clone_from(root);
            search.visit(NONE, Haul { from: root.player, to: root.player, side: 0 }, 0, budget)?;
        }
        Ok(search)
    }

    /// Lets the next class try a move.
    pub(super) fn take_turn(&mut self, budget: &mut Budget) -> Result<Turn, Spent> {
        let Some(class) = self.agenda.next_class() else { return Ok(Turn::Exhausted) };
        while let Some(advice) = self.agenda.take(class) {
            let played = self.moves[advice.place];
            self.positions.read(advice.node as usize, &mut self.position);
            self.course.play(&mut self.position, played.haul);
            let (number, is_new) = self.visit(advice.node, played.haul, advice.weight, budget)?;
            let is_dead = self.nodes[number].is_dead;
            if !played.is_last && (is_dead || advice.advisor == ANYONE) {
                self.advise(class, Advice { place: advice.place + 1, ..advice });
            }
            if is_new && !is_dead {
                return Ok(Turn::Reached(number));
            }
        }
        Ok(Turn::Nothing)
    }

    /// Files the first move from this place on that the advisor is in favour of.
    fn advise(&mut self, class: Class, mut advice: Advice) {
        while self.moves[advice.place].advisors & advice.advisor == 0 {
            if self.moves[advice.place].is_last {
                return;
            }
            advice.place += 1;
        }
        advice.rank = self.moves[advice.place].rank;
        self.agenda.file(class, advice);
    }

    /// The number of the position in hand, and whether it is new. If so, and unless it is dead, its moves are filed.
    fn visit(
        &mut self,
        before: u32,
        haul: Haul,
        weight: u32,
        budget: &mut Budget,
    ) -> Result<(usize, bool), Spent> {
        self.position.player = self.board.load(&self.position);
        budget.spend(self.board.work() + 60 + self.position.boxes.len())?;
        let (number, is_new) = self.positions.add(&self.position);
        if !is_new {
            return Ok((number, false));
        }
        let is_pushing = self.course.motion == Motion::Push;
        let mut is_dead = self.deadlocks.is_dead(&self.position.boxes, &self.board, budget)?;
        if !is_dead {
            self.board.number_corrals();
            is_dead = is_pushing && self.corrals.is_dead(&self.board, haul.to, budget)?;
        }
        self.nodes.push(Node { before, haul, is_dead });
        if is_dead {
            return Ok((number, true));
        }
        let urgent = if is_pushing { self.corrals.urgent_boxes(&self.board, budget)? } else { None };
        let place = self.moves.len();
        let mut boxes = urgent.unwrap_or_else(|| self.position.boxes.clone());
        // On a large floor only the first boxes get long hauls.
        boxes.sort_by_key(|&cell| self.course.is_target[cell]);
        if let Some(features) = self.list_moves(&boxes, haul.to, budget)? {
            let advisors = self.moves[place..].iter().fold(0, |all, next| all | next.advisors);
            for advisor in (0..8).map(|bit| 1 << bit).filter(|advisor| advisors & advisor != 0) {
                let weight = weight + u32::from(advisor == ANYONE);
                self.advise(
                    features.class(),
                    Advice { weight, rank: 0, place, node: number as u32, advisor },
                );
            }
        }
        Ok((number, true))
    }

    /// Adds the moves of these boxes in the position in hand, and if there are any returns its features.
    fn list_moves(
        &mut self,
        boxes: &[Cell],
        moved: Cell,
        budget: &mut Budget,
    ) -> Result<Option<Features>, Spent> {
        let Self { course, position, board, hauls, gauge, moves, long_moves, .. } = self;
        let first = moves.len();
        let mut own = Features::default();
        gauge.load(&position.boxes);
        budget.spend(position.boxes.len() * gauge.work())?;
        for &cell in boxes.iter().filter(|&&cell| course.movable_sides(board, cell) != 0) {
            hauls.longest = if long_moves.len() < MOST_ARRIVALS { u16::MAX } else { 1 };
            let sides = board.sides_reached(cell);
            let work = hauls.explore(course.motion, &position.boxes, cell, sides, &course.live_sides);
            budget.spend(work + 2 * gauge.work() + 6 * hauls.arrivals.len())?;
            let regions = board.region_count() + 1 - u16::from(hauls.arrivals[0].regions);
            gauge.lift(cell);
            own = gauge.with(&hauls.arrivals[0], regions, hauls.barriers.bridges);
            for arrival in &hauls.arrivals[1..] {
                let features = gauge.with(arrival, regions, hauls.barriers.bridges);
                let advisors = features.advisors(&own) | ANYONE;
                let next =
                    Move { rank: features.rank(), haul: hauls.haul(arrival), advisors, is_last: false };
                // To move the same box on was a move of the position before.
                let is_repeated = cell == moved && advisors == ANYONE;
                if arrival.length == 1 {
                    moves.push(next);
                } else if !is_repeated && !course.is_within_tunnel(next.haul) {
                    long_moves.push(next);
                }
            }
            gauge.put(cell);
        }
        if long_moves.len() > MOST_LONG_MOVES {
            long_moves
                .select_nth_unstable_by_key(MOST_LONG_MOVES, |next| (next.advisors == ANYONE, next.order()));
            long_moves.truncate(MOST_LONG_MOVES);
        }
        moves.append(long_moves);
        moves[first..].sort_unstable_by_key(Move::order);
        let Some(last) = moves[first..].last_mut() else { return Ok(None) };
        last.is_last = true;
        Ok(Some(own))
    }

    /// The hauls from a root to a node, the last first, each with the number of the node before it.
    pub(super) fn trail(&self, number: usize) -> impl Iterator<Item = (usize, Haul)> {
        std::iter::successors(Some(&self.nodes[number]), |node| self.nodes.get(node.before as usize))
            .filter(|node| node.before != NONE)
            .map(|node| (node.before as usize, node.haul))
    }

    /// Frees what can be worked out again.
    pub(super) fn forget(&mut self) {
        self.deadlocks.forget();
    }

    pub(super) fn bytes(&self) -> usize {
        self.positions.bytes()
            + self.nodes.capacity() * size_of::<Node>()
            + self.moves.capacity() * size_of::<Move>()
            + self.agenda.bytes()
            + self.deadlocks.bytes()
            + self.corrals.bytes()
    }
}
