//! Reports as a table, with a row for each graph.

use std::io::{self, Write};
use std::path::Path;

use alcuin_graph::Setting;
use alcuin_report::Selection;
use alcuin_source::{Error, Source};
use itertools::Itertools;

use super::Options;
use crate::output::{unwrapped, write_whole};
use crate::select::{Candidate, Column, Datum, Pace, Sieve};

/// The rows of one thread, and its room for the values of one.
#[derive(Default)]
struct Rows {
    text: String,
    values: Vec<Datum>,
}

/// Writes a CSV file with a row for each graph of the sources, and returns the warnings from reading them.
pub fn write_csv(sources: &[Source], options: &Options, path: &Path) -> Result<Vec<String>, Error> {
    let (columns, mut sieve) = prepare(options)?;
    write_whole(path, |out| write_rows(sources, &columns, &mut sieve, out))?;
    sieve.doubts.require_none().map(|()| sieve.warnings)
}

/// The same, to any writer. The outer error is about the graphs, the inner about writing.
pub fn write_csv_to(
    sources: &[Source],
    options: &Options,
    out: &mut dyn Write,
) -> Result<io::Result<Vec<String>>, Error> {
    let (columns, mut sieve) = prepare(options)?;
    let written = unwrapped(write_rows(sources, &columns, &mut sieve, out))?;
    sieve.doubts.require_none().map(|()| written.map(|()| sieve.warnings))
}

fn prepare(options: &Options) -> Result<(Vec<Column>, Sieve), Error> {
    options.require_unset(&[Setting::Witnesses, Setting::Proof], "a table")?;
    let sieve = options.sieve()?;
    let columns: Vec<_> = match options.named() {
        Some(names) => {
            let columns = names.split(',').map(|name| columns_named(name, &sieve.options));
            columns.flatten_ok().try_collect().map_err(Error::invalid)?
        }
        None => {
            let of_source = ["source.name", "source.index"].into_iter().flat_map(Column::parse);
            of_source.chain(properties(None, &sieve.options)).collect()
        }
    };
    sieve.require_heeded(&columns)?;
    Ok((columns, sieve))
}

/// One key, or all that a section or a group of keys holds.
fn columns_named(name: &str, options: &alcuin_report::Options) -> Result<Vec<Column>, String> {
    match (Column::parse(name), name.parse()) {
        (Ok(column), _) => Ok(vec![column]),
        (Err(reason), Err(_)) => Err(reason),
        (Err(reason), Ok(_)) if name.trim().ends_with(".count") || name.trim().ends_with(".items") => {
            Err(reason)
        }
        (Err(_), Ok(selection)) => Ok(properties(Some(selection), options)),
    }
}

/// The keys that are asked for, but for those that are one example among equals.
fn properties(only: Option<Selection>, options: &alcuin_report::Options) -> Vec<Column> {
    let options = alcuin_report::Options { only, ..options.clone() };
    let keys = options.keys().filter(|(_, key)| key.is_property() || key.is_simulated());
    keys.map(|(section, key)| {
        Column::of_key(format!("{}.{}", section.name, key.name), key.value, options.only.clone())
    })
    .collect()
}

/// An [`Error`] about a graph comes wrapped in the result's.
fn write_rows(
    sources: &[Source],
    columns: &[Column],
    sieve: &mut Sieve,
    out: &mut dyn Write,
) -> io::Result<()> {
    let add_row = |rows: &mut Rows, candidate: &mut Candidate| {
        candidate.fill(columns, &mut rows.values)?;
        for (place, value) in rows.values.iter().enumerate() {
            rows.text.extend((place > 0).then_some(','));
            value.write_field(&mut rows.text);
        }
        // Readers take an empty line for no row at all.
        rows.text.push_str(if rows.values == [Datum::Absent] { "\"\"\n" } else { "\n" });
        Ok(())
    };
    let mut header = Some(columns.iter().map(|column| &column.name).join(","));
    for source in sources {
        let mut stream = sieve.open(source).map_err(io::Error::other)?;
        if let Some(header) = header.take() {
            writeln!(out, "{header}")?;
        }
        while let Some(batch) = sieve.next(&mut stream, Pace::Bulk, &add_row).map_err(io::Error::other)? {
            for rows in batch {
                out.write_all(rows.text.as_bytes())?;
            }
            out.flush()?;
        }
    }
    Ok(())
}
