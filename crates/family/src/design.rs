//! A level as its designer sees it: a drawing, whose elements can be taken away.

use alcuin_puzzle::scene::Outline;
use itertools::Itertools;

/// A column and a row of a drawing, from 0 at the top left.
pub type Spot = [u32; 2];

/// Symbols to draw in place of others.
pub type Edits = Vec<(Spot, char)>;

/// A part of a level that is not its target.
#[derive(Clone, Debug)]
pub struct Element {
    /// What it is called. No other has the same name.
    pub name: String,
    /// Where it lies in the scene of the start.
    pub outline: Outline,
    /// What takes it away.
    pub removal: Edits,
    /// Whether it can move.
    pub motion: Motion,
}

/// Whether an element can move, and how to find out whether it must.
#[derive(Clone, Debug)]
pub enum Motion {
    /// It cannot, or nothing is known.
    Fixed,
    /// No goal has it where it starts.
    Needed,
    /// These edits hold it still.
    Possible(Edits),
}

/// Lines of text, symbol by symbol.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing(Vec<Vec<char>>);

impl Drawing {
    /// The rows of a text in which this symbol parts them.
    pub fn new(text: &str, gap: char) -> Self {
        Self(text.split(gap).map(|row| row.chars().collect()).collect())
    }

    /// The rows.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(String::from_iter)
    }

    /// The rows, on lines of their own.
    pub fn text(&self) -> String {
        self.rows().join("\n")
    }

    /// Each symbol with its place, in reading order.
    pub fn symbols(&self) -> impl Iterator<Item = (Spot, char)> {
        let of_row = |(row, line)| (0..).zip(line).map(move |(column, &symbol)| ([column, row], symbol));
        (0..).zip(&self.0).flat_map(of_row)
    }

    /// The symbol at a place.
    pub fn at(&self, [column, row]: Spot) -> Option<char> {
        self.0.get(row as usize)?.get(column as usize).copied()
    }

    /// The drawing with some of its symbols replaced.
    pub fn edited(&self, edits: &Edits) -> Self {
        let mut rows = self.0.clone();
        for &([column, row], symbol) in edits {
            rows[row as usize][column as usize] = symbol;
        }
        Self(rows)
    }
}

impl Element {
    /// A wall of one cell. A picture leaves a rim of it to be seen.
    pub fn wall(name: String, cell: Spot, removal: Edits) -> Self {
        Self { name, outline: Outline::Slab(cell.map(f64::from), [0.66; 2]), removal, motion: Motion::Fixed }
    }

    /// A symbol of whose meaning nothing is known.
    pub fn symbol(name: String, spot: Spot, replacement: char) -> Self {
        Self {
            name,
            outline: Outline::Cells(vec![spot]),
            removal: vec![(spot, replacement)],
            motion: Motion::Fixed,
        }
    }
}
