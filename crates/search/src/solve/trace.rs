//! What a method did, as a table, and how far it came.

use alcuin_graph::Cost;

/// The first rows of a table, how many there were, and the bound that the methods so far have proved.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// The name of each column.
    pub columns: &'static [&'static str],
    /// The rows that are kept. A cell may have several lines.
    pub rows: Vec<Vec<String>>,
    /// The number of all rows.
    pub length: u64,
    room: usize,
    at_least: Cost,
}

impl Trace {
    /// A table that keeps so many rows.
    pub fn with_room(room: usize) -> Self {
        Self { room, ..Self::default() }
    }

    /// Starts again with these columns.
    pub fn begin(&mut self, columns: &'static [&'static str]) {
        *self = Self { columns, at_least: self.at_least, ..Self::with_room(self.room) };
    }

    /// Notes that no solution costs less than this.
    pub fn rule_out_below(&mut self, cost: Cost) {
        self.at_least = self.at_least.max(cost);
    }

    /// No solution costs less than this.
    pub fn at_least(&self) -> Cost {
        self.at_least
    }

    /// Whether another row would be kept.
    pub fn has_room(&self) -> bool {
        self.rows.len() < self.room
    }

    /// Counts a row. Only if it is kept is it made, from its number.
    pub fn add<const N: usize>(&mut self, row: impl FnOnce(u64) -> [String; N]) {
        self.length += 1;
        if self.has_room() {
            self.rows.push(row(self.length).into());
        }
    }
}
