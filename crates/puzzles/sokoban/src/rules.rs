//! Steps and pushes. No move is left out for being hopeless, so that the graph shows every trap.

use std::sync::{Arc, OnceLock};

use alcuin_puzzle::Puzzle;

use crate::bound::Bound;
use crate::cells::{Cells, WALL, player_shift};
use crate::warehouse::{Sketch, Warehouse};

pub(crate) struct Sokoban<const WORDS: usize> {
    pub(crate) warehouse: Arc<Warehouse>,
    pub(crate) counts_pushes: bool,
    goals: Cells<WORDS>,
    bound: OnceLock<Bound>,
}

impl<const WORDS: usize> Sokoban<WORDS> {
    const PLAYER_SHIFT: u32 = player_shift(WORDS);

    pub(crate) fn new(warehouse: Arc<Warehouse>, counts_pushes: bool) -> Self {
        Self {
            goals: Cells::of(warehouse.goals.iter().copied()),
            warehouse,
            counts_pushes,
            bound: OnceLock::new(),
        }
    }

    /// The boxes and the player.
    #[inline]
    pub(crate) fn parts(state: &[u64; WORDS]) -> (Cells<WORDS>, u16) {
        let mut boxes = *state;
        boxes[WORDS - 1] &= (1 << Self::PLAYER_SHIFT) - 1;
        (Cells(boxes), (state[WORDS - 1] >> Self::PLAYER_SHIFT) as u16)
    }

    #[inline]
    pub(crate) fn state(&self, boxes: Cells<WORDS>, player: u16) -> [u64; WORDS] {
        Self::packed(boxes, if self.counts_pushes { self.first_reached(&boxes, player, 0) } else { player })
    }

    #[inline]
    fn packed(mut boxes: Cells<WORDS>, player: u16) -> [u64; WORDS] {
        boxes.0[WORDS - 1] |= u64::from(player) << Self::PLAYER_SHIFT;
        boxes.0
    }

    /// The first cell that the player can walk to, given that none is before `least`.
    fn first_reached(&self, boxes: &Cells<WORDS>, player: u16, least: u16) -> u16 {
        self.region(boxes, player, Some(least)).first().unwrap_or(player)
    }

    /// The boxes and the player of a drawing of this level.
    pub(crate) fn find(&self, sketch: &Sketch) -> Result<(Cells<WORDS>, u16), String> {
        let warehouse = &self.warehouse;
        if sketch.ground != warehouse.sketch.ground || sketch.boxes.len() != warehouse.goals.len() {
            return Err("it must have the level's walls and goals, and a box for each goal".into());
        }
        let cell = |spot| {
            warehouse
                .cells
                .binary_search(spot)
                .map(|cell| cell as u16)
                .map_err(|_| "something stands outside the walls")
        };
        Ok((Cells::of(sketch.boxes.iter().map(cell).collect::<Result<Vec<_>, _>>()?), cell(&sketch.player)?))
    }

    /// The cells that the player can walk to, or some of them once `sought` is one. Earlier cells are tried first.
    fn region(&self, boxes: &Cells<WORDS>, player: u16, sought: Option<u16>) -> Cells<WORDS> {
        let (mut region, mut pending) = (Cells::of([player]), Cells::<WORDS>::of([player]));
        while let Some(cell) = pending.first().filter(|&cell| Some(cell) != sought) {
            pending.flip(cell);
            for next in self.warehouse.neighbours[usize::from(cell)] {
                if next != WALL && !boxes.has(next) && !region.has(next) {
                    region.flip(next);
                    pending.flip(next);
                }
            }
        }
        region
    }

    /// The boxes after the player steps onto a cell, unless that is impossible.
    #[inline]
    fn after_step(&self, mut boxes: Cells<WORDS>, cell: u16, direction: usize) -> Option<Cells<WORDS>> {
        if boxes.has(cell) {
            let beyond = Some(self.warehouse.beside(cell, direction))
                .filter(|&beyond| beyond != WALL && !boxes.has(beyond))?;
            boxes.flip(cell);
            boxes.flip(beyond);
        }
        (cell != WALL).then_some(boxes)
    }
}

impl<const WORDS: usize> Puzzle for Sokoban<WORDS> {
    type State = [u64; WORDS];
    /// The cell on which the player ends, and the direction of the step onto it.
    type Move = (u16, usize);

    fn start(&self) -> [u64; WORDS] {
        let (boxes, player) =
            self.find(&self.warehouse.sketch).expect("the warehouse is made from this drawing");
        self.state(boxes, player)
    }

    fn is_goal(&self, state: &[u64; WORDS]) -> bool {
        Self::parts(state).0.0 == self.goals.0
    }

    fn moves(&self, state: &[u64; WORDS], mut visit: impl FnMut((u16, usize), [u64; WORDS])) {
        let (boxes, player) = Self::parts(state);
        if !self.counts_pushes {
            for direction in 0..4 {
                let cell = self.warehouse.beside(player, direction);
                if let Some(after) = self.after_step(boxes, cell, direction) {
                    visit((cell, direction), Self::packed(after, cell));
                }
            }
            return;
        }
        let region = self.region(&boxes, player, None);
        let first = region.first().unwrap_or(player);
        let is_fenced_off = |cell: u16| cell != WALL && !boxes.has(cell) && !region.has(cell);
        for cell in boxes.iter() {
            let beside = |direction| self.warehouse.beside(cell, direction);
            for direction in (0..4).filter(|direction| region.has(beside(direction + 2))) {
                let Some(after) = self.after_step(boxes, cell, direction) else { continue };
                // Unless the push opens a way to either hand, the player gains no cell but the box's.
                let opens = is_fenced_off(beside(direction + 1)) || is_fenced_off(beside(direction + 3));
                let least = if opens { 0 } else { first.min(cell) };
                visit((cell, direction), Self::packed(after, self.first_reached(&after, cell, least)));
            }
        }
    }

    fn lower_bound(&self, state: &[u64; WORDS]) -> u64 {
        let bound = self.bound.get_or_init(|| Bound::new(&self.warehouse));
        bound.pushes(&self.warehouse, Self::parts(state).0, self.goals).unwrap_or(u64::MAX)
    }
}
