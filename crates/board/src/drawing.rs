//! Boards drawn in text.

use crate::Origin;
use crate::board::{Board, Coordinates};

/// A rectangle of characters, without the blank lines and the indentation round it.
#[derive(Clone, Debug)]
pub struct Drawing {
    rows: Vec<Vec<char>>,
}

impl Drawing {
    /// Reads a drawing in which every character is a space or among `allowed`.
    pub fn read(text: &str, allowed: &str, legend: &str) -> Result<Self, String> {
        for (line, row) in (1..).zip(text.lines()) {
            if let Some((column, symbol)) =
                (1..).zip(row.trim_end().chars()).find(|&(_, c)| c != ' ' && !allowed.contains(c))
            {
                return Err(format!("row {line}, column {column}: unknown symbol {symbol:?}; {legend}"));
            }
        }
        let mut lines: Vec<_> =
            text.trim_end().lines().map(str::trim_end).skip_while(|line| line.is_empty()).collect();
        let indents =
            lines.iter().filter(|line| !line.is_empty()).map(|line| line.len() - line.trim_start().len());
        let indent = indents.min().ok_or("the board is empty")?;
        lines.iter_mut().for_each(|line| *line = line.get(indent..).unwrap_or(""));
        Ok(Self { rows: lines.iter().map(|line| line.chars().collect()).collect() })
    }

    /// The same without any spaces, so that each row starts at the left: how a triangle is numbered.
    pub fn squeezed(mut self) -> Self {
        self.rows.iter_mut().for_each(|row| row.retain(|&symbol| symbol != ' '));
        self
    }

    /// The character at a place, or a space.
    pub fn at(&self, at: &Coordinates) -> char {
        self.rows.get(at[0] as usize).and_then(|row| row.get(at[1] as usize)).copied().unwrap_or(' ')
    }

    /// The board whose cells are the places with one of these characters.
    pub fn board(&self, cells: &str, origin: Origin) -> Result<Board, String> {
        let columns = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let board = Board::full(&[self.rows.len() as u32, columns as u32], origin)?
            .keeping(|at| cells.contains(self.at(at)));
        if board.cell_count() == 0 { Err("the board has no cell".into()) } else { Ok(board) }
    }
}
