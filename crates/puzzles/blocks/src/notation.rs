//! Boards and moves in letters.

use std::collections::{HashSet, VecDeque};

use alcuin_puzzle::scene::Scene;
use alcuin_puzzle::{Cells, Notation};
use itertools::Itertools;

use crate::reading::name_way;
use crate::rules::Blocks;
use crate::tray::{Kind, Sketch};

impl<Set: Cells, const WORDS: usize> Blocks<Set, WORDS> {
    pub(crate) fn state_of(&self, sketch: &Sketch) -> Result<[u64; WORDS], String> {
        let (own, mut state) = (&self.tray.sketch, [0; WORDS]);
        if (sketch.rows, sketch.columns, sketch.walls) != (own.rows, own.columns, own.walls) {
            return Err(format!(
                "the tray is {}×{}, and its walls stay where they are",
                own.rows, own.columns
            ));
        }
        sketch.blocks.iter().try_for_each(|block| own.cells_of(block.0).map(drop))?;
        for kind in &self.tray.kinds {
            let place = |slot: usize| {
                let letter = self.tray.slots[slot].letter;
                let cells = sketch.cells_of(letter).map_err(|_| format!("{letter} is missing"))?;
                let place = kind.places.iter().position(|&place| place == cells);
                place.ok_or_else(|| format!("{letter} has changed its shape or left its lane"))
            };
            let places: Vec<_> = kind.slots.clone().map(place).try_collect()?;
            kind.slots
                .clone()
                .zip(places.into_iter().sorted())
                .for_each(|(slot, place)| self.put(&mut state, slot, place as u8));
        }
        Ok(state)
    }

    fn read(&self, text: &str) -> Result<Sketch, String> {
        Sketch::read(text, self.tray.sketch.has_cars)
    }

    fn kind_of(&self, letter: char) -> Option<&Kind> {
        self.tray.slots.iter().find(|slot| slot.letter == letter).map(|slot| &self.tray.kinds[slot.kind])
    }

    /// Like blocks take their letters in reading order.
    fn sketch_of(&self, state: &[u64; WORDS]) -> Sketch {
        let slots = self.tray.slots.iter().enumerate();
        let blocks = slots.map(|(index, slot)| {
            (slot.letter, self.tray.kinds[slot.kind].places[usize::from(self.place(state, index))])
        });
        Sketch { blocks: blocks.collect(), ..self.tray.sketch }
    }

    /// A shortest way for a block to some cells, as in `G down 2 left`.
    fn describe(&self, sketch: &Sketch, (letter, from): (char, u128), to: u128) -> Option<String> {
        let kind = self.kind_of(letter)?;
        let others = sketch.blocks.iter().fold(from, |taken, block| taken ^ block.1);
        let first = kind.places.iter().position(|&place| place == from)?;
        let (mut pending, mut seen) =
            (VecDeque::from([(first, Vec::<usize>::new())]), HashSet::from([first]));
        while let Some((place, way)) = pending.pop_front() {
            if kind.places[place] == to {
                return Some(name_way(letter, way.into_iter()));
            }
            for (direction, next) in kind.neighbours[place].map(usize::from).into_iter().enumerate() {
                if kind.places.get(next).is_some_and(|cells| cells & others == 0) && seen.insert(next) {
                    pending.push_back((next, [&way[..], &[direction]].concat()));
                }
            }
        }
        None
    }
}

impl<Set: Cells, const WORDS: usize> Notation for Blocks<Set, WORDS> {
    fn write_state(&self, state: &[u64; WORDS], out: &mut String) {
        self.sketch_of(state).write(out);
    }

    fn parse_state(&self, text: &str) -> Result<[u64; WORDS], String> {
        self.state_of(&self.read(text)?)
    }

    fn name_move(&self, state: &[u64; WORDS], &(slot, place): &(usize, u8)) -> String {
        let (sketch, kind) = (self.sketch_of(state), &self.tray.kinds[self.tray.slots[slot].kind]);
        self.describe(&sketch, sketch.blocks[slot], kind.places[usize::from(place)])
            .expect("the move is legal")
    }

    fn board(&self, state: &[u64; WORDS]) -> Option<String> {
        Some(self.sketch_of(state).written().replace('/', "\n"))
    }

    fn scene(&self, state: &[u64; WORDS], written: Option<&str>) -> Option<Scene> {
        let sketch = written.and_then(|text| self.read(text).ok());
        self.tray.scene(&sketch.unwrap_or_else(|| self.sketch_of(state)))
    }

    fn opening(&self, given: Option<&str>) -> Option<String> {
        Some(given.map_or(Ok(self.tray.sketch.clone()), |text| self.read(text)).ok()?.written())
    }

    fn write_step(&self, before: &str, next: &[u64; WORDS]) -> Option<(String, String)> {
        let (mut sketch, after) = (self.read(before).ok()?, self.sketch_of(next));
        let is_in = |sketch: &Sketch, cells: u128| sketch.blocks.iter().any(|block| block.1 == cells);
        let moved = sketch.blocks.iter().position(|block| !is_in(&after, block.1))?;
        let to = after.blocks.iter().find(|block| !is_in(&sketch, block.1))?.1;
        let name = self.describe(&sketch, sketch.blocks[moved], to)?;
        sketch.blocks[moved].1 = to;
        Some((name, sketch.written()))
    }
}
