//! One way to go through a level: pushing from the start to the goals, or pulling from the goals to the start.

use super::board::Board;
use super::floor::{ByCell, Cell, Floor, Motion, Position, each_side};
use super::hauls::Haul;
use super::lanes::Lanes;

/// A floor with as many goals as boxes, in ascending order.
pub(crate) struct Level {
    pub(crate) floor: Floor,
    pub(crate) start: Position,
    pub(crate) goals: Vec<Cell>,
}

/// The box on a cell goes one step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Push {
    pub(crate) from: Cell,
    pub(crate) direction: usize,
}

pub(super) struct Course<'a> {
    pub(super) floor: &'a Floor,
    pub(super) motion: Motion,
    /// Where it may begin. They differ only in the player's region.
    pub(super) roots: Vec<Position>,
    /// Where the boxes must end.
    pub(super) targets: Vec<Cell>,
    pub(super) is_target: ByCell<bool>,
    /// Where the player must end, if that matters.
    pub(super) last_player: Option<Cell>,
    pub(super) lanes: Lanes,
    /// For each cell, the sides from which a box there can be brought to a target.
    pub(super) live_sides: ByCell<u8>,
}

impl<'a> Course<'a> {
    pub(super) fn forward(Level { floor, start, goals }: &'a Level) -> Self {
        Self::new(floor, Motion::Push, vec![start.clone()], goals)
    }

    pub(super) fn backward(Level { floor, start, goals }: &'a Level) -> Self {
        let is_goal = floor.marked(goals);
        let player =
            (0..floor.size).find(|&cell| !is_goal[cell]).expect("the player has a cell beside the boxes");
        let mut board = Board::new(floor);
        board.load(&Position { boxes: goals.to_vec(), player });
        board.number_corrals();
        let root = |region| Position { boxes: goals.to_vec(), player: board.cells_of(region)[0] };
        let roots = (0..board.region_count()).map(root).collect();
        Self { last_player: Some(start.player), ..Self::new(floor, Motion::Pull, roots, &start.boxes) }
    }

    fn new(floor: &'a Floor, motion: Motion, roots: Vec<Position>, targets: &[Cell]) -> Self {
        let lanes = Lanes::new(floor, motion, targets, &[]);
        Self {
            floor,
            motion,
            roots,
            targets: targets.to_vec(),
            is_target: floor.marked(targets),
            last_player: None,
            live_sides: lanes.live_sides(),
            lanes,
        }
    }

    /// The sides from which the player can move a box now, to where it might still reach a target.
    #[inline]
    pub(super) fn movable_sides(&self, board: &Board, cell: Cell) -> u8 {
        let mut sides = 0;
        for side in each_side(board.sides_reached(cell)) {
            let (to, player) = self.floor.step(self.motion, cell, side);
            let has_room = board.is_free(to) & (board.is_free(player) | (player == cell));
            sides |= u8::from(has_room) << side & self.live_sides[to];
        }
        sides
    }

    /// Whether a haul leaves its box past the first cell of a tunnel, where it is no better off than on that cell.
    #[inline]
    pub(super) fn is_within_tunnel(&self, haul: Haul) -> bool {
        let side = usize::from(haul.side);
        let is_plain_tunnel = |cell| self.floor.is_tunnel(cell, side) && !self.is_target[cell];
        is_plain_tunnel(haul.to) && is_plain_tunnel(self.floor.step(self.motion.reversed(), haul.to, side).0)
    }

    pub(super) fn play(&self, position: &mut Position, haul: Haul) {
        position.shift(haul.from, haul.to);
        position.player = self.floor.beside[haul.to][usize::from(haul.side)];
    }
}
