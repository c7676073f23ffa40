//! Edge lists and adjacency matrices, as programs, spreadsheets and people write them.
//!
//! The first rows decide the separator, the header and whether it is a matrix. Nothing is dropped in silence: a
//! row that might have been an edge is either read as one, or named in a warning or an error.

pub(crate) mod adjacency;
mod columns;
mod costs;
mod doubts;
mod edges;
mod matrix;
mod misfits;
mod positions;
mod records;
mod separator;
mod writer;

use itertools::Itertools;

use self::records::Table;
use crate::Format;
use crate::draft::Draft;
use crate::error::Result;
use crate::loading::{Loaded, ReadOptions};

pub use self::positions::read_positions;
pub use self::writer::field;
pub(crate) use self::writer::{settings_for_bare_edges, write_bare_edges, write_edges, write_matrix};

pub(crate) fn read(text: &str, format: Format, options: &ReadOptions) -> Result<Loaded> {
    let mut draft = Draft::new(options);
    let table = separator::choose(text, format, &mut draft);
    match matrix::shape(&table, format, options)? {
        Some(shape) => matrix::read(&table, &shape, draft),
        None => edges::read(&table, format, draft),
    }
}

/// Whether the first rows all have two fields, or all three, as those of a plain edge list do.
pub(crate) fn has_even_rows(text: &str) -> bool {
    let sample = Table { text, body: text, separator: b' ' }.sample();
    let rows = sample.iter().filter(|record| !record.is_marked() && !record.fields.is_empty());
    matches!(rows.map(|record| record.fields.len()).all_equal_value(), Ok(2 | 3))
}
