//! A mechanism applied to tiles.

use std::fmt::Write;
use std::sync::OnceLock;

use alcuin_puzzle::scene::Scene;
use alcuin_puzzle::{Digits, Dynamics, Goals, Notation, Puzzle, Ranked, Size};
use itertools::Itertools;

use crate::batch::Batcher;
use crate::mechanism::{Mechanism, Move};
use crate::tables::Tables;

pub(crate) struct Tiles<State> {
    pub(crate) mechanism: Mechanism,
    pub(crate) tables: OnceLock<Tables>,
    batcher: OnceLock<Option<Batcher>>,
    solved: State,
}

impl<State: Digits> Tiles<State> {
    pub(crate) fn new(mechanism: Mechanism) -> Self {
        Self {
            solved: State::from_digits(mechanism.solved.iter().copied()),
            tables: OnceLock::new(),
            batcher: OnceLock::new(),
            mechanism,
        }
    }

    fn cells(&self) -> usize {
        self.mechanism.solved.len()
    }

    #[inline]
    fn list(&self, state: &State) -> &[Move] {
        &self.mechanism.moves[if self.mechanism.has_hole { state.first_zero() } else { 0 }]
    }

    /// The number that tile zero is written with.
    fn first(&self) -> usize {
        usize::from(!self.mechanism.has_hole)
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

    #[inline(always)]
    fn moves(&self, state: &State, mut visit: impl FnMut(usize, State)) {
        for (index, played) in self.list(state).iter().enumerate() {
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
        let mut cells = 0..self.cells();
        for (row, &length) in self.mechanism.rows.iter().enumerate() {
            for (column, cell) in cells.by_ref().take(length).enumerate() {
                let gap = if column > 0 {
                    " "
                } else if row > 0 {
                    "/"
                } else {
                    ""
                };
                let tile = usize::from(state.get(cell));
                _ = match &self.mechanism.colours {
                    Some(colours) => write!(out, "{gap}{}", colours.names[tile]),
                    None => write!(out, "{gap}{}", tile + self.first()),
                };
            }
        }
    }

    fn parse_state(&self, text: &str) -> Result<State, String> {
        let (cells, hole) =
            (self.cells(), if self.mechanism.has_hole { ", with 0 for the hole" } else { "" });
        let tile = |word: &str| {
            if let Some(colours) = &self.mechanism.colours {
                return colours.tile(word);
            }
            let tile = word
                .parse::<usize>()
                .ok()
                .and_then(|tile| tile.checked_sub(self.first()))
                .filter(|&tile| tile < cells);
            let last = cells + self.first() - 1;
            tile.map(|tile| tile as u8)
                .ok_or_else(|| format!("the tiles are 1 to {last}{hole}, and `{word}` is none of them"))
        };
        let row =
            |text: &str| text.split([' ', ',', '\t']).filter(|word| !word.is_empty()).map(tile).collect();
        let rows: Vec<Vec<u8>> =
            text.trim().split(['/', '\n']).map(str::trim).map(row).collect::<Result<_, String>>()?;
        let tiles = rows.concat();
        if tiles.len() != cells {
            return Err(format!("it fills {} cells, and there are {cells}", tiles.len()));
        }
        if rows.len() > 1 && rows.iter().map(Vec::len).ne(self.mechanism.rows.iter().copied()) {
            return Err(format!("the rows must have {} cells", self.mechanism.rows.iter().join(", ")));
        }
        if let Some(colours) = &self.mechanism.colours {
            return colours.require_all(&tiles).map(|()| State::from_digits(tiles));
        }
        let is_custom = !self.mechanism.is_rectangle && !self.mechanism.is_plane;
        let hint = if is_custom { ", and tiles are alike only if the key `colours` says so" } else { "" };
        match tiles.iter().duplicates().next() {
            Some(&tile) => Err(format!("it has {} twice{hint}", usize::from(tile) + self.first())),
            None => Ok(State::from_digits(tiles)),
        }
    }

    fn board(&self, state: &State) -> Option<String> {
        let mut tiles = (0..self.cells()).map(|cell| state.get(cell));
        let width = match &self.mechanism.colours {
            Some(colours) => colours.names.iter().map(|name| name.chars().count().min(40)).max().unwrap_or(0),
            None => self.cells().to_string().len(),
        };
        let word = |tile: u8| {
            if self.mechanism.has_hole && tile == 0 { ".".into() } else { self.mechanism.label(tile) }
        };
        Some(
            self.mechanism
                .rows
                .iter()
                .map(|&length| {
                    tiles.by_ref().take(length).map(|tile| format!("{:>width$}", word(tile))).join(" ")
                })
                .join("\n"),
        )
    }

    fn scene(&self, state: &State, _: Option<&str>) -> Option<Scene> {
        Some(self.mechanism.scene(&(0..self.cells()).map(|cell| state.get(cell)).collect_vec()))
    }

    fn name_move(&self, state: &State, &index: &usize) -> String {
        self.list(state)[index].name.clone()
    }
}

/// Division by a small number, mostly as a multiplication, which is several times faster.
#[inline(always)]
fn quotient(number: u64, divisor: u32) -> u64 {
    static RECIPROCALS: [u64; 32] = {
        let (mut table, mut divisor) = ([0; 32], 2);
        while divisor < 32 {
            table[divisor] = u64::MAX / divisor as u64 + 1;
            divisor += 1;
        }
        table
    };
    match divisor {
        1 => number,
        // The reciprocal is too large by less than one, which cannot show while the product is below 2^64.
        2..32 if number < 1 << 59 => {
            ((u128::from(number) * u128::from(RECIPROCALS[divisor as usize])) >> 64) as u64
        }
        _ => number / u64::from(divisor),
    }
}

/// Arrangements in lexicographic order, by their Lehmer codes.
impl<State: Digits> Ranked for Tiles<State> {
    fn rank_count(&self) -> u64 {
        let all_different = || (1..=self.cells() as u64).fold(1, u64::saturating_mul);
        self.mechanism.colours.as_ref().map_or_else(all_different, |colours| colours.ranks)
    }

    #[inline(always)]
    fn rank(&self, state: &State) -> u64 {
        if let Some(colours) = &self.mechanism.colours {
            return colours.rank(&(0..self.cells()).map(|cell| state.get(cell)).collect_vec());
        }
        let mut unused = u32::MAX;
        (0..self.cells()).fold(0, |rank, cell| {
            let bit = 1 << state.get(cell);
            unused ^= bit;
            rank * (self.cells() - cell) as u64 + u64::from((unused & (bit - 1)).count_ones())
        })
    }

    #[inline(always)]
    fn unrank(&self, mut rank: u64) -> State {
        if let Some(colours) = &self.mechanism.colours {
            return State::from_digits(colours.unrank(rank));
        }
        let mut state = self.solved.clone();
        for (cell, choices) in (0..self.cells()).rev().zip(1..) {
            let rest = quotient(rank, choices);
            state.set(cell, (rank - rest * u64::from(choices)) as u8);
            rank = rest;
        }
        if self.cells() <= 16 {
            // Each digit picks a nibble out of the row of unused tiles.
            let mut unused: u64 = 0xFEDC_BA98_7654_3210;
            for cell in 0..self.cells() {
                let shift = 4 * state.get(cell);
                state.set(cell, (unused >> shift) as u8 & 15);
                unused = unused & ((1 << shift) - 1) | unused >> shift >> 4 << shift;
            }
        } else {
            let mut unused = (0..=u8::MAX).take(self.cells()).collect_vec();
            (0..self.cells()).for_each(|cell| state.set(cell, unused.remove(state.get(cell).into())));
        }
        state
    }

    fn batched_moves(&self) -> Option<impl Fn(&[u64], &mut Vec<u64>)> {
        let batcher = self.batcher.get_or_init(|| Batcher::new(&self.mechanism)).as_ref()?;
        Some(|ranks: &[u64], out: &mut Vec<u64>| batcher.successors(ranks, out))
    }
}

#[cfg(test)]
mod tests {
    use alcuin_puzzle::Nibbles;

    use super::*;

    #[test]
    fn quotients_are_exact_on_both_sides_of_the_shortcut() {
        for (base, offset, divisor) in
            itertools::iproduct!([0, (1 << 59) - 64, u64::MAX - 128], 0..128, 1..40)
        {
            assert_eq!(quotient(base + offset, divisor), (base + offset) / u64::from(divisor));
        }
    }

    #[test]
    fn a_neighbour_swap_follows_the_definition() {
        let tiles = Tiles::<Nibbles>::new(Mechanism::rectangle(3, 3, true));
        let mut found = Vec::new();
        tiles.moves(&tiles.parse_state("1 2 3/4 5 6/7 0 8").unwrap(), |_, next| found.push(next));
        let expected = ["1 2 3/6 0 4/7 5 8", "1 2 3/4 5 6/0 7 8", "1 2 3/4 5 6/7 8 0"];
        assert_eq!(found, expected.map(|text| tiles.parse_state(text).unwrap()));
    }
}
