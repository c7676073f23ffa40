//! The names of cells: `a1` on a flat board, and `1,1,1` beyond two dimensions.

use itertools::Itertools;

use crate::board::{Board, Coordinates, Origin, flat};

fn write_column(column: i32, out: &mut String) {
    let first = out.len();
    let mut rest = column + 1;
    while rest > 0 {
        out.insert(first, char::from(b'a' + ((rest - 1) % 26) as u8));
        rest = (rest - 1) / 26;
    }
}

/// The name of the cell in a column and a row, with `a1` at the top left.
pub fn cell_name([column, row]: [u32; 2]) -> String {
    format!("{}{}", column_letters(column), row + 1)
}

/// The letters of a column, from `a`.
pub fn column_letters(column: u32) -> String {
    let mut name = String::new();
    write_column(column as i32, &mut name);
    name
}

impl Board {
    /// Appends the name of a cell. Columns after `z` are `aa`, `ab` and so on.
    pub fn write_name(&self, cell: u32, out: &mut String) {
        self.write_coordinates(&self.coordinates(cell), out);
    }

    /// The name of a cell.
    pub fn name(&self, cell: u32) -> String {
        let mut name = String::new();
        self.write_name(cell, &mut name);
        name
    }

    fn write_coordinates(&self, at: &Coordinates, out: &mut String) {
        if self.lengths.len() > 2 {
            return out.push_str(&at[..self.lengths.len()].iter().map(|coordinate| coordinate + 1).join(","));
        }
        write_column(at[1], out);
        out.push_str(&self.row_name(at[0]));
    }

    /// The letters of a column.
    pub fn column_name(&self, column: i32) -> String {
        column_letters(column as u32)
    }

    /// The number of a row that is counted from the top.
    pub fn row_name(&self, row: i32) -> String {
        (self.turn(row) + 1).to_string()
    }

    /// Turns a row counted from the top into one counted from `a1`, and back.
    fn turn(&self, row: i32) -> i32 {
        if self.origin == Origin::TopLeft { row } else { self.lengths[0] as i32 - 1 - row }
    }

    /// The cell of this name, in either letter case.
    pub fn parse(&self, name: &str) -> Result<u32, String> {
        let inside = |at: &Coordinates| {
            self.lengths.iter().zip(at).all(|(&length, &x)| (0..length as i32).contains(&x))
        };
        match self.parse_coordinates(name.trim()).filter(inside) {
            Some(at) => self.cell_at(&at).ok_or_else(|| format!("the board has no cell at {}", name.trim())),
            None => {
                let mut last: Coordinates =
                    std::array::from_fn(|axis| self.lengths.get(axis).map_or(0, |&n| n as i32 - 1));
                let mut range = String::from(if self.lengths.len() > 2 { "" } else { "a1" });
                if self.lengths.len() > 2 {
                    self.write_coordinates(&Coordinates::default(), &mut range);
                } else {
                    last[0] = self.turn(last[0]);
                }
                range.push_str(" to ");
                self.write_coordinates(&last, &mut range);
                Err(format!("the cells run from {range}"))
            }
        }
    }

    fn parse_coordinates(&self, name: &str) -> Option<Coordinates> {
        let ordinal = |text: &str| {
            text.trim().parse::<i32>().ok().filter(|&number| number > 0).map(|number| number - 1)
        };
        if self.lengths.len() > 2 {
            let numbers: Vec<_> = name.split(',').map(ordinal).collect::<Option<_>>()?;
            let at = std::array::from_fn(|axis| numbers.get(axis).copied().unwrap_or(0));
            return (numbers.len() == self.lengths.len()).then_some(at);
        }
        let (letters, digits) = name.split_at(name.find(|letter: char| !letter.is_ascii_alphabetic())?);
        let value = |letter: u8| i32::from(letter.to_ascii_lowercase() - b'a') + 1;
        let column = letters
            .bytes()
            .try_fold(0i32, |column, letter| column.checked_mul(26)?.checked_add(value(letter)))?;
        Some(flat(self.turn(ordinal(digits)?), column - 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_parse_back_on_any_board() {
        for (lengths, origin, first, last) in [
            (&[3, 28][..], Origin::BottomLeft, "a3", "ab1"),
            (&[3, 28], Origin::TopLeft, "a1", "ab3"),
            (&[2, 3, 4], Origin::BottomLeft, "1,1,1", "2,3,4"),
        ] {
            let board = Board::full(lengths, origin).unwrap();
            assert_eq!([0, board.cell_count() - 1].map(|cell| board.name(cell)), [first, last]);
            assert!((0..board.cell_count()).all(|cell| board.parse(&board.name(cell)) == Ok(cell)));
        }
    }

    #[test]
    fn a_wrong_name_gets_the_range() {
        let board = Board::full(&[4, 5], Origin::BottomLeft).unwrap().wrapped(true);
        for name in ["f1", "a5", "a0", "7", "", "zzzzzzzzzzzz1", "é1"] {
            assert_eq!(board.parse(name).unwrap_err(), "the cells run from a1 to e4");
        }
    }
}
