//! Tables in plain text.

use std::fmt::{self, Write};

use alcuin_graph::escape;
use itertools::Itertools;

/// Writes rows under headings, in columns as wide as they need. A cell may have several lines.
pub(crate) fn write_table(out: &mut impl Write, headings: &[&str], rows: &[Vec<String>]) -> fmt::Result {
    let heading = headings.iter().map(|heading| heading.to_string()).collect_vec();
    let lines = |cell: &String| cell.lines().map(|line| escape::terminal(line).into_owned()).collect_vec();
    let rows =
        std::iter::once(&heading).chain(rows).map(|row| row.iter().map(lines).collect_vec()).collect_vec();
    let width = |column: usize| {
        rows.iter().flat_map(|row| &row[column]).map(|line| line.chars().count()).max().unwrap_or(0)
    };
    let widths = (0..headings.len()).map(width).collect_vec();
    for row in &rows {
        for index in 0..row.iter().map(Vec::len).max().unwrap_or(0) {
            let mut cells = row
                .iter()
                .zip(&widths)
                .map(|(cell, &width)| (cell.get(index).map_or("", String::as_str), width));
            let line = cells
                .by_ref()
                .map(|(text, width)| format!("{text}{}", " ".repeat(width - text.chars().count())))
                .join("   ");
            writeln!(out, "  {}", line.trim_end())?;
        }
    }
    Ok(())
}
