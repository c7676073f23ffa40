//! Edge lists and adjacency matrices, as programs, spreadsheets and people write them.
//!
//! The first rows decide the separator, the header and whether it is a matrix. Nothing is dropped in silence: a
//! row that might have been an edge is either read as one, or named in a warning or an error.

mod columns;
mod costs;
mod doubts;
mod edges;
mod matrix;
mod records;
mod separator;
mod writer;

pub use self::writer::field;
pub(crate) use self::writer::{write_edges, write_matrix};
use crate::draft::Draft;
use crate::error::Result;
use crate::{Format, Loaded, ReadOptions};

pub(crate) fn read(text: &str, format: Format, options: &ReadOptions) -> Result<Loaded> {
    let mut draft = Draft::new(options);
    let table = separator::choose(text, format, &mut draft);
    match matrix::shape(&table, format, options)? {
        Some(shape) => matrix::read(&table, &shape, draft),
        None => edges::read(&table, draft),
    }
}

/// A text with its separator.
#[derive(Clone, Copy)]
struct Table<'t> {
    /// The whole file, for numbering lines.
    text: &'t str,
    /// The file after any line that names the separator.
    body: &'t str,
    separator: u8,
}
