//! A tally as a table, for a person or a spreadsheet.

use std::fmt;
use std::io::{self, Write};
use std::path::Path;

use alcuin_graph::escape::terminal;
use alcuin_graph::words::{counted, grouped};
use alcuin_source::Error;
use itertools::Itertools;

use super::Tally;
use crate::output::write_whole;
use crate::select::{Column, Datum};
use crate::text::write_table;

impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.phrases.is_empty() {
            writeln!(out, "{}", counted(self.read, "graph"))?;
        } else {
            let conditions = self.phrases.join(" and ");
            writeln!(
                out,
                "{} of {} with {}",
                grouped(self.graphs()),
                counted(self.read, "graph"),
                terminal(&conditions)
            )?;
        }
        if self.left_out > 0 {
            writeln!(out, "That is undecided for {} more, which are not counted.", grouped(self.left_out))?;
        }
        if self.counts.is_empty() {
            return Ok(());
        }
        let width = self.counts.values().max().map_or(0, |most| grouped(most).len()).max("graphs".len());
        let row = |(values, count): (&Vec<Datum>, &u64)| {
            let values = values.iter().zip(&self.columns).map(|(value, column)| shown(value, column));
            values.chain([format!("{:>width$}", grouped(count))]).collect()
        };
        let last = format!("{:>width$}", "graphs");
        let headings =
            self.columns.iter().map(|column| column.name.as_str()).chain([last.as_str()]).collect_vec();
        writeln!(out)?;
        write_table(out, &headings, &self.counts.iter().map(row).collect_vec())
    }
}

fn shown(value: &Datum, column: &Column) -> String {
    if *value == Datum::Absent && column.is_length() { "infinite".into() } else { value.to_string() }
}

impl Tally {
    /// Writes it as a CSV file, with a column for each key and one for `graphs`.
    pub fn write_csv(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        write_whole(path.as_ref(), |out| self.write_csv_to(out))
    }

    /// The same, to any writer.
    pub fn write_csv_to(&self, mut out: impl Write) -> io::Result<()> {
        writeln!(out, "{},graphs", self.columns.iter().map(|column| &column.name).join(","))?;
        for (values, count) in &self.counts {
            let mut row = String::new();
            for value in values {
                value.write_field(&mut row);
                row.push(',');
            }
            writeln!(out, "{row}{count}")?;
        }
        Ok(())
    }
}
