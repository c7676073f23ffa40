//! Positions in XSB, and moves in LURD.

use std::collections::VecDeque;

use alcuin_puzzle::scene::Scene;
use alcuin_puzzle::{Notation, Puzzle};
use itertools::Itertools;

use crate::cells::{Cells, WALL};
use crate::rules::Sokoban;
use crate::warehouse::{DIRECTIONS, Sketch};
use crate::xsb;

impl<const WORDS: usize> Sokoban<WORDS> {
    fn read(&self, text: &str) -> Result<(Cells<WORDS>, u16), String> {
        self.find(&Sketch::read(
            &xsb::expand(text.trim_matches('\n'))?.split(['/', '|', '\n']).collect_vec(),
        )?)
    }

    fn written(&self, (boxes, player): (Cells<WORDS>, u16)) -> String {
        let mut rows = self.warehouse.sketch.ground.clone();
        for (cell, symbols) in boxes.iter().map(|cell| (cell, b"$*")).chain([(player, b"@+")]) {
            let (row, column) = self.warehouse.cells[usize::from(cell)];
            if rows[row].len() <= column {
                rows[row].resize(column + 1, b'-');
            }
            rows[row][column] = symbols[usize::from(rows[row][column] == b'.')];
        }
        rows.iter().map(|row| String::from_utf8_lossy(row)).join("/")
    }

    /// A shortest walk to where a step begins, and that step.
    fn lurd(&self, (boxes, player): (Cells<WORDS>, u16), (end, direction): (u16, usize)) -> String {
        let (warehouse, last) = (&self.warehouse, DIRECTIONS[direction].0);
        let behind = warehouse.beside(end, direction + 2);
        let (mut onward, mut pending) = (vec![None; warehouse.cells.len()], VecDeque::from([behind]));
        while let Some(cell) = pending.pop_front().filter(|&cell| cell != player) {
            for direction in 0..4 {
                let before = warehouse.beside(cell, direction + 2);
                if ![WALL, behind].contains(&before)
                    && !boxes.has(before)
                    && onward[usize::from(before)].is_none()
                {
                    onward[usize::from(before)] = Some(direction);
                    pending.push_back(before);
                }
            }
        }
        let (mut cell, mut letters) = (player, String::new());
        while let Some(direction) = onward[usize::from(cell)] {
            letters.push(DIRECTIONS[direction].0);
            cell = warehouse.beside(cell, direction);
        }
        letters.push(if boxes.has(end) { last.to_ascii_uppercase() } else { last });
        letters
    }
}

impl<const WORDS: usize> Notation for Sokoban<WORDS> {
    fn write_state(&self, state: &[u64; WORDS], out: &mut String) {
        *out += &self.written(Self::parts(state));
    }

    fn parse_state(&self, text: &str) -> Result<[u64; WORDS], String> {
        self.read(text).map(|(boxes, player)| self.state(boxes, player))
    }

    fn name_move(&self, state: &[u64; WORDS], &played: &(u16, usize)) -> String {
        self.lurd(Self::parts(state), played)
    }

    fn board(&self, state: &[u64; WORDS]) -> Option<String> {
        Some(self.written(Self::parts(state)).replace('/', "\n"))
    }

    fn scene(&self, state: &[u64; WORDS], written: Option<&str>) -> Option<Scene> {
        let (boxes, player) = written.and_then(|text| self.read(text).ok()).unwrap_or(Self::parts(state));
        Some(self.warehouse.scene(boxes.iter(), player))
    }

    fn opening(&self, given: Option<&str>) -> Option<String> {
        let parts = given.map_or_else(|| self.find(&self.warehouse.sketch), |text| self.read(text));
        Some(self.written(parts.ok().filter(|_| self.counts_pushes)?))
    }

    fn write_step(&self, before: &str, next: &[u64; WORDS]) -> Option<(String, String)> {
        let ((boxes, player), mut found) = (self.read(before).ok()?, None);
        self.moves(&self.state(boxes, player), |played, state| {
            found = found.or((state == *next).then_some(played))
        });
        Some((self.lurd((boxes, player), found?), self.written((Self::parts(next).0, found?.0))))
    }
}
