//! A mechanism applied to tiles.

use std::fmt::Write;

use alcuin_puzzle::{Digits, Dynamics, Goals, Notation, Puzzle, Ranked, Size};
use itertools::Itertools;

use crate::Mechanism;

pub(crate) struct Tiles<State> {
    mechanism: Mechanism,
    solved: State,
}

impl<State: Digits> Tiles<State> {
    pub(crate) fn new(mechanism: Mechanism) -> Self {
        Self { solved: State::from_digits(mechanism.solved.iter().copied()), mechanism }
    }

    fn cells(&self) -> usize {
        self.mechanism.solved.len()
    }
}

impl<State: Digits> Puzzle for Tiles<State> {
    type State = State;
    /// The place of the move among those of the hole's cell.
    type Move = usize;

    fn start(&self) -> State {
        self.solved.clone()
    }

    fn is_goal(&self, state: &State) -> bool {
        *state == self.solved
    }

    fn moves(&self, state: &State, mut visit: impl FnMut(usize, State)) {
        for (index, played) in self.mechanism.moves[state.first_zero()].iter().enumerate() {
            let mut next = state.clone();
            played.carries.iter().for_each(|&(from, to)| next.set(to, state.get(from)));
            visit(index, next);
        }
    }

    fn dynamics(&self) -> Dynamics {
        if self.mechanism.is_reversible() { Dynamics::Reversible } else { Dynamics::Directed }
    }

    fn goals(&self) -> Goals<State> {
        Goals::Only(self.solved.clone())
    }

    fn size(&self) -> Option<Size> {
        let moves = self.mechanism.moves.iter().map(Vec::len).sum::<usize>() as f64 / self.cells() as f64;
        self.mechanism.reachable.map(|states| Size::new(states, moves))
    }
}

impl<State: Digits> Notation for Tiles<State> {
    fn write_state(&self, state: &State, out: &mut String) {
        for cell in 0..self.cells() {
            let gap =
                if cell == 0 { "" } else { [" ", "/"][usize::from(cell % self.mechanism.columns == 0)] };
            _ = write!(out, "{gap}{}", state.get(cell));
        }
    }

    fn parse_state(&self, text: &str) -> Result<State, String> {
        let (cells, columns) = (self.cells(), self.mechanism.columns);
        let tile = |word: &str| {
            let tile = word.parse::<u8>().ok().filter(|&tile| usize::from(tile) < cells);
            tile.ok_or_else(|| {
                format!("the tiles are 1 to {}, with 0 for the hole, and `{word}` is none of them", cells - 1)
            })
        };
        let row =
            |text: &str| text.split([' ', ',', '\t']).filter(|word| !word.is_empty()).map(tile).collect();
        let rows: Vec<Vec<u8>> =
            text.trim().split(['/', '\n']).map(str::trim).map(row).collect::<Result<_, String>>()?;
        let tiles = rows.concat();
        if tiles.len() != cells {
            return Err(format!("it fills {} cells, and there are {cells}", tiles.len()));
        }
        if rows.len() > 1 && rows.iter().any(|row| row.len() != columns) {
            return Err(format!("each row must have {columns} cells"));
        }
        match tiles.iter().duplicates().next() {
            Some(tile) => Err(format!("it has {tile} twice")),
            None => Ok(State::from_digits(tiles)),
        }
    }

    fn name_move(&self, state: &State, &index: &usize) -> String {
        self.mechanism.moves[state.first_zero()][index].name.clone()
    }
}

/// Arrangements in lexicographic order, by their Lehmer codes.
impl<State: Digits> Ranked for Tiles<State> {
    fn rank_count(&self) -> u64 {
        (1..=self.cells() as u64).fold(1, u64::saturating_mul)
    }

    fn rank(&self, state: &State) -> u64 {
        let mut unused = u32::MAX;
        (0..self.cells()).fold(0, |rank, cell| {
            let bit = 1 << state.get(cell);
            unused ^= bit;
            rank * (self.cells() - cell) as u64 + u64::from((unused & (bit - 1)).count_ones())
        })
    }

    fn unrank(&self, mut rank: u64) -> State {
        let mut state = self.solved.clone();
        for (cell, choices) in (0..self.cells()).rev().zip(1..) {
            let tile = (rank % choices) as u8;
            rank /= choices;
            state.set(cell, tile);
            for later in cell + 1..self.cells() {
                state.set(later, state.get(later) + u8::from(state.get(later) >= tile));
            }
        }
        state
    }
}

#[cfg(test)]
mod tests {
    use alcuin_puzzle::Nibbles;

    use super::*;

    #[test]
    fn a_neighbour_swap_follows_the_definition() {
        let tiles = Tiles::<Nibbles>::new(Mechanism::rectangle(3, 3, true));
        let mut found = Vec::new();
        tiles.moves(&tiles.parse_state("1 2 3/4 5 6/7 0 8").unwrap(), |_, next| found.push(next));
        let expected = ["1 2 3/6 0 4/7 5 8", "1 2 3/4 5 6/0 7 8", "1 2 3/4 5 6/7 8 0"];
        assert_eq!(found, expected.map(|text| tiles.parse_state(text).unwrap()));
    }
}
