//! Positions, numbered in the order in which they were met.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use super::floor::{Cell, Position};

#[derive(Default)]
pub(super) struct Table {
    /// The boxes and then the player of each position.
    cells: Vec<Cell>,
    /// Where each position ends among the cells.
    ends: Vec<usize>,
    /// Each number with its position's hash, so that growing reads no position.
    slots: HashTable<(u32, u32)>,
}

impl Table {
    /// The number of a position, and whether it is new.
    pub(super) fn add(&mut self, position: &Position) -> (usize, bool) {
        if let Some(number) = self.find(position) {
            return (number, false);
        }
        let (number, hash) = (self.ends.len(), hash(position));
        self.cells.extend_from_slice(&position.boxes);
        self.cells.push(position.player);
        self.ends.push(self.cells.len());
        self.slots.insert_unique(spread(hash), (number as u32, hash), |slot| spread(slot.1));
        (number, true)
    }

    pub(super) fn find(&self, position: &Position) -> Option<usize> {
        let hash = hash(position);
        let is_it = |&(number, other): &(u32, u32)| {
            other == hash && self.parts(number as usize) == (&position.boxes[..], position.player)
        };
        self.slots.find(spread(hash), is_it).map(|slot| slot.0 as usize)
    }

    pub(super) fn read(&self, number: usize, position: &mut Position) {
        let (boxes, player) = self.parts(number);
        position.boxes.clear();
        position.boxes.extend_from_slice(boxes);
        position.player = player;
    }

    fn parts(&self, number: usize) -> (&[Cell], Cell) {
        let last = self.ends[number] - 1;
        (&self.cells[if number == 0 { 0 } else { self.ends[number - 1] }..last], self.cells[last])
    }

    pub(super) fn len(&self) -> usize {
        self.ends.len()
    }

    pub(super) fn clear(&mut self) {
        self.cells.clear();
        self.ends.clear();
        self.slots.clear();
    }

    pub(super) fn bytes(&self) -> usize {
        2 * self.cells.capacity() + 8 * self.ends.capacity() + 16 * self.slots.capacity()
    }
}

fn hash(position: &Position) -> u32 {
    FixedState::default().hash_one((&position.boxes, position.player)) as u32
}

/// The table takes its place from the low bits of a hash, and its tag from the high.
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
