//! How many graphs have each value of some keys.

mod json;
mod request;
mod text;
mod verify;

use std::collections::BTreeMap;

use alcuin_graph::Setting::{self, Memory};
use alcuin_graph::words::{bytes, counted};
use alcuin_report::value_type::Type;
use alcuin_source::{Error, ErrorKind, Record, Source};
use itertools::Itertools;
use serde_json::Value;

use crate::Options;
use crate::select::{Candidate, Column, Datum, Pace, Sieve};

pub(crate) use self::json::Json;
pub(crate) use self::request::Question;
pub(crate) use self::verify::verify;

/// What the map, the text and the JSON take for a row, as a multiple of its values' own bytes.
const OVERHEAD: usize = 8;

/// How many graphs have each value of some keys. It displays as the table that `alcuin analyze --count-by` prints.
#[derive(Clone)]
pub struct Tally {
    question: Question,
    columns: Vec<Column>,
    /// The conditions, as a person would read them.
    phrases: Vec<String>,
    counts: Counts,
    read: u64,
    /// The graphs for which a condition is undecided.
    left_out: u64,
    warnings: Vec<String>,
}

type Counts = BTreeMap<Vec<Datum>, u64>;

/// The counts of one thread, and its room for the values of one graph.
#[derive(Default)]
struct Share {
    counts: Counts,
    values: Vec<Datum>,
}

/// Counts the graphs of all the sources by some keys, which are parted by commas.
pub fn count_by(sources: &[Source], keys: &str, options: &Options) -> Result<Tally, Error> {
    options.require_unset(&[Setting::Only, Setting::Count, Setting::Witnesses, Setting::Proof], "a tally")?;
    let columns: Vec<_> = keys.split(',').map(Column::parse).try_collect().map_err(Error::invalid)?;
    let mut records = sources.iter().map(Source::record);
    let first: Record = records.next().ok_or_else(|| Error::invalid("there is no source to count"))?;
    let mut sieve = options.sieve()?;
    sieve.require_heeded(&columns)?;
    let counts = count(sources, &columns, &mut sieve)?;

    let keys = columns.iter().map(|column| column.name.clone()).collect();
    let question = Question::new(first, records.collect(), keys, options);
    let phrases = sieve.phrases().into();
    let mut warnings = sieve.warnings;
    warnings.extend(sieve.doubts.require_none().err().map(|doubt| doubt.to_string()));
    let mut tally = Tally {
        question,
        columns,
        phrases,
        counts,
        read: sieve.read,
        left_out: sieve.doubts.count,
        warnings,
    };
    let shortfall = alcuin_report::shortfall(sieve.options.budget);
    let open = tally
        .undecided()
        .map(|(key, count)| format!("`{key}` is undecided for {}: {shortfall}", counted(count, "graph")));
    tally.warnings.extend(open.collect_vec());
    Ok(tally)
}

fn count(sources: &[Source], columns: &[Column], sieve: &mut Sieve) -> Result<Counts, Error> {
    let add = |share: &mut Share, candidate: &mut Candidate| {
        candidate.fill(columns, &mut share.values)?;
        for (value, column) in share.values.iter_mut().zip(columns) {
            if let Datum::Skipped(reason) = value {
                return Err(candidate.refusal(column, reason));
            }
            value.round();
        }
        match share.counts.get_mut(&share.values) {
            Some(count) => *count += 1,
            None => drop(share.counts.insert(share.values.clone(), 1)),
        }
        Ok(())
    };
    let mut counts = Counts::new();
    let mut used = 0;
    for source in sources {
        let mut stream = sieve.open(source)?;
        while let Some(shares) = sieve.next(&mut stream, Pace::Bulk, &add)? {
            for (values, count) in shares.into_iter().flat_map(|share| share.counts) {
                let size = OVERHEAD * values.iter().map(Datum::bytes).sum::<usize>();
                let total = counts.entry(values).or_insert_with(|| {
                    used += size as u64;
                    0
                });
                *total += count;
            }
            if used > source.memory {
                return Err(too_many_rows(counts.len(), source.memory));
            }
        }
    }
    Ok(counts)
}

/// The JSON Schema of each value in a row of `counts`, which depends on the keys.
pub fn row_schema(tally: &Tally) -> Value {
    tally.columns.iter().map(|column| column.kind).chain([Type::Count]).map(Type::schema).collect()
}

fn too_many_rows(rows: usize, memory: u64) -> Error {
    let message = format!(
        "the tally has {} already, too many for {}; raise {Memory}, or write a row for each graph with {}",
        counted(rows, "row"),
        bytes(memory as f64),
        Setting::Csv
    );
    Error::new(ErrorKind::TooLarge, message)
}

impl Tally {
    /// How many graphs were counted, which are those that meet the conditions.
    pub fn graphs(&self) -> u64 {
        self.counts.values().sum()
    }

    /// The values of the keys as they are in JSON, in order, each with its number of graphs. A value is null if it does
    /// not exist or is undecided.
    pub fn counts(&self) -> Vec<(Vec<Value>, u64)> {
        let mut merged: BTreeMap<Vec<&Datum>, u64> = BTreeMap::new();
        for (values, count) in &self.counts {
            let values =
                values.iter().map(|value| if *value == Datum::Undecided { &Datum::Absent } else { value });
            *merged.entry(values.collect()).or_default() += count;
        }
        let to_json = |values: Vec<&Datum>| {
            values.iter().zip(&self.columns).map(|(value, column)| value.to_json(column.kind)).collect()
        };
        merged.into_iter().map(|(values, count)| (to_json(values), count)).collect()
    }

    /// Whether every condition and every value is decided. If not, the [warnings](Tally::warnings) say which.
    pub fn is_decided(&self) -> bool {
        self.left_out == 0 && self.undecided().next().is_none()
    }

    /// Whatever was skipped or had to be guessed in reading, and whatever is undecided.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Each key that is undecided for some graphs, with their number.
    fn undecided(&self) -> impl Iterator<Item = (&str, u64)> {
        let count = |place: usize| {
            self.counts
                .iter()
                .filter(|(values, _)| values[place] == Datum::Undecided)
                .map(|(_, count)| count)
                .sum()
        };
        let counts =
            self.columns.iter().enumerate().map(move |(place, column)| (column.name.as_str(), count(place)));
        counts.filter(|&(_, count)| count > 0)
    }
}

impl std::fmt::Debug for Tally {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Tally").field("counts", &self.counts).finish_non_exhaustive()
    }
}
