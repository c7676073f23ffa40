//! The jumps, on one word or two.

use std::sync::OnceLock;

use alcuin_puzzle::scene::Scene;
use alcuin_puzzle::{Cells, Dynamics, Goals, Notation, Puzzle, Ranked};
use itertools::Itertools;

use crate::layout::{Layout, is_peg, set_of};
use crate::sieve::Sieve;
use crate::symmetry::Images;
use crate::tables::Tables;

pub(crate) struct Pegs<Set> {
    pub(crate) layout: Layout,
    /// The cells of each jump, in order and as a set. It flips all three.
    jumps: Vec<([u32; 3], Set)>,
    /// One for each 128 jumps.
    sieves: Vec<Sieve>,
    pub(crate) images: OnceLock<Images<Set>>,
    pub(crate) tables: OnceLock<Tables>,
}

impl<Set: Cells> Pegs<Set> {
    pub(crate) fn new(layout: Layout) -> Self {
        let jumps = layout.jumps();
        let sieve =
            |jumps: &[[u32; 3]]| Sieve::new(layout.board.cell_count(), (0..).zip(jumps.iter().copied()));
        let sieves = jumps.chunks(128).map(sieve).collect();
        let jumps = jumps.into_iter().map(|cells| (cells, set_of(cells))).collect();
        Self { layout, jumps, sieves, images: OnceLock::new(), tables: OnceLock::new() }
    }
}

impl<Set: Cells> Puzzle for Pegs<Set> {
    type State = Set;
    type Move = [u32; 3];

    fn start(&self) -> Set {
        Set::narrow(self.layout.start)
    }

    #[inline]
    fn is_goal(&self, &pegs: &Set) -> bool {
        let (pegs, Layout { finish, leave, .. }) = (pegs.into(), &self.layout);
        leave.is_some_and(|leave| pegs.count_ones() <= leave) && pegs & finish == *finish && pegs != 0
    }

    fn moves(&self, &pegs: &Set, mut visit: impl FnMut([u32; 3], Set)) {
        for (jumps, sieve) in self.jumps.chunks(128).zip(&self.sieves) {
            let mut legal = sieve.legal(pegs);
            while legal != 0 {
                let (cells, flipped) = jumps[legal.trailing_zeros() as usize];
                visit(cells, pegs ^ flipped);
                legal &= legal - 1;
            }
        }
    }

    fn dynamics(&self) -> Dynamics {
        Dynamics::Graded
    }

    fn goals(&self) -> Goals<Set> {
        let Layout { finish, leave, .. } = self.layout;
        if leave == Some(finish.count_ones()) { Goals::Only(Set::narrow(finish)) } else { Goals::ByTest }
    }
}

impl<Set: Cells> Notation for Pegs<Set> {
    fn write_state(&self, &pegs: &Set, out: &mut String) {
        let board = &self.layout.board;
        for cell in 0..board.cell_count() {
            if cell > 0 && board.coordinates(cell)[0] != board.coordinates(cell - 1)[0] {
                out.push('/');
            }
            out.push(if pegs.into() >> cell & 1 == 1 { 'o' } else { '.' });
        }
    }

    fn parse_state(&self, text: &str) -> Result<Set, String> {
        let read = |symbol| {
            is_peg(symbol).ok_or_else(|| format!("`{symbol}` is neither `o`, a peg, nor `.`, a hole"))
        };
        let symbols = text.chars().filter(|&symbol| symbol != '/' && !symbol.is_whitespace());
        let pegs: Vec<bool> = symbols.map(read).collect::<Result<_, _>>()?;
        match self.layout.board.cell_count() as usize {
            cells if cells != pegs.len() => {
                Err(format!("it has {} cells, and the board has {cells}", pegs.len()))
            }
            _ => Ok(Set::narrow(pegs.iter().rev().fold(0, |set, &peg| set << 1 | u128::from(peg)))),
        }
    }

    fn board(&self, &state: &Set) -> Option<String> {
        let (board, pegs) = (&self.layout.board, state.into());
        let [rows, columns] = [0, 1].map(|axis| board.lengths()[axis] as i32);
        let symbol = |row, column| {
            board
                .cell_at(&alcuin_board::flat(row, column))
                .map_or(' ', |cell| if pegs >> cell & 1 == 1 { 'o' } else { '.' })
        };
        let indent =
            |row: i32| " ".repeat(if self.layout.triangular { (rows - 1 - row) as usize } else { 0 });
        Some(
            (0..rows)
                .map(|row| indent(row) + &(0..columns).map(|column| symbol(row, column)).join(" "))
                .join("\n"),
        )
    }

    fn scene(&self, &pegs: &Set, _: Option<&str>) -> Option<Scene> {
        Some(self.layout.scene(pegs.into()))
    }

    /// On a narrow torus two jumps can have the same ends, so there the name gives the peg that is taken.
    fn name_move(&self, _: &Set, cells: &[u32; 3]) -> String {
        let [from, over, to] = cells.map(|cell| self.layout.board.name(cell));
        if self.layout.board.wraps() { format!("{from}-{over}-{to}") } else { format!("{from}-{to}") }
    }
}

impl<Set: Cells> Ranked for Pegs<Set> {
    fn rank_count(&self) -> u64 {
        2u64.saturating_pow(self.layout.board.cell_count())
    }

    fn rank(&self, &pegs: &Set) -> u64 {
        pegs.into() as u64
    }

    fn unrank(&self, rank: u64) -> Set {
        Set::narrow(rank.into())
    }
}
