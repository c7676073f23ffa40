//! Works through a stream on all threads, and keeps the graphs that meet some conditions, in order.
//!
//! A [`Candidate`] gives the value of a [`Column`] by a quick way on words if it has one, and else by the report.

#[cfg(test)]
mod agreement;
mod candidate;
mod column;
mod condition;
mod datum;
mod quick;

use std::collections::VecDeque;

use alcuin_graph::Setting::Filter;
use alcuin_graph::words::{counted, grouped};
use alcuin_report::Options;
use alcuin_source::{Error, ErrorKind, Parcel, Source, Stream};
use itertools::Itertools;
use rayon::prelude::*;

pub(crate) use self::candidate::Candidate;
use self::candidate::Desk;
pub(crate) use self::column::Column;
use self::column::selection_for;
use self::condition::{Condition, Truth};
pub(crate) use self::datum::Datum;

/// The most graphs that a message names, and the most warnings that are kept.
const MOST_NAMED: usize = 5;
const MOST_WARNINGS: usize = 100;

/// What is done with a graph that is kept. Each thread has its own `T` to put the results in.
pub(crate) type Keep<'a, T> = &'a (dyn Fn(&mut T, &mut Candidate) -> Result<(), Error> + Sync);

/// How much of what has arrived is worked on before the results are handed over.
#[derive(Clone, Copy)]
pub(crate) enum Pace {
    /// All of it, which suits results of a few bytes.
    Bulk,
    /// A few thousand graphs at most, since each result is large.
    Batch,
}

/// Conditions, and what has come of them so far.
#[derive(Default)]
pub(crate) struct Sieve {
    /// From the cheapest.
    conditions: Vec<Condition>,
    /// The conditions as they were given.
    phrases: Vec<String>,
    pub(crate) options: Options,
    waiting: VecDeque<Parcel>,
    /// What ends the stream, once the results before it have been handed over.
    fault: Option<Error>,
    pub(crate) read: u64,
    pub(crate) doubts: Doubts,
    /// Those of the graphs that were built, each once.
    pub(crate) warnings: Vec<String>,
}

/// The graphs that fail no condition, but leave one undecided.
#[derive(Default)]
pub(crate) struct Doubts {
    pub(crate) count: u64,
    /// The first few.
    examples: Vec<Doubt>,
}

struct Doubt {
    label: String,
    key: String,
    reason: String,
}

/// What came of one parcel, but for the results.
#[derive(Default)]
struct Receipt {
    read: u64,
    doubts: Doubts,
    warnings: Vec<String>,
    fault: Option<Error>,
}

impl Sieve {
    /// The options say how hard to try, and name no key.
    pub(crate) fn new(conditions: &[impl AsRef<str>], options: Options) -> Result<Self, Error> {
        let mut conditions: Vec<_> =
            conditions.iter().map(|text| Condition::parse(text.as_ref())).try_collect()?;
        let phrases = conditions.iter().map(Condition::to_string).collect();
        conditions.sort_by_key(Condition::expense);
        Ok(Self { conditions, phrases, options, ..Self::default() })
    }

    /// Refuses an option that neither the conditions nor these columns would heed.
    pub(crate) fn require_heeded(&self, columns: &[Column]) -> Result<(), Error> {
        let all = self.conditions.iter().flat_map(Condition::columns).chain(columns);
        let only = selection_for(all.filter_map(Column::in_report));
        match (Options { only, ..self.options.clone() }).idle_setting() {
            Some(setting) => {
                Err(Error::invalid(format!("{setting} cannot apply to the keys that are named")))
            }
            None => Ok(()),
        }
    }

    /// An empty stream may be what a failed program left, so it gets a warning.
    pub(crate) fn open(&mut self, source: &Source) -> Result<Stream, Error> {
        let stream = source.open_even_if_empty()?;
        if stream.is_empty() {
            self.warn(format!("{}: it holds no graph", source.record().label()));
        }
        Ok(stream)
    }

    /// The conditions, as a person would read them.
    pub(crate) fn phrases(&self) -> &[String] {
        &self.phrases
    }

    /// The results of the next parcels, in order; none at the end of the stream.
    pub(crate) fn next<T: Default + Send>(
        &mut self,
        stream: &mut Stream,
        pace: Pace,
        keep: Keep<T>,
    ) -> Result<Option<Vec<T>>, Error> {
        let parcels = self.next_parcels(stream, pace)?;
        if parcels.is_empty() {
            return Ok(None);
        }
        let work = |parcel| {
            let mut results = T::default();
            let receipt = self.sift(parcel, &mut |candidate| keep(&mut results, candidate));
            (results, receipt)
        };
        let done: Vec<_> = parcels.into_par_iter().with_max_len(1).map(work).collect();
        let mut all = Vec::with_capacity(done.len());
        for (results, receipt) in done {
            all.push(results);
            self.note(receipt);
            if self.fault.is_some() {
                break;
            }
        }
        Ok(Some(all))
    }

    fn next_parcels(&mut self, stream: &mut Stream, pace: Pace) -> Result<Vec<Parcel>, Error> {
        if let Some(fault) = self.fault.take() {
            return Err(fault);
        }
        if self.waiting.is_empty() {
            self.waiting = stream.next_parcels()?.into();
        }
        let most = match pace {
            Pace::Bulk => usize::MAX,
            Pace::Batch => 4 * rayon::current_num_threads(),
        };
        Ok(self.waiting.drain(..most.min(self.waiting.len())).collect())
    }

    fn sift(&self, parcel: Parcel, keep: &mut dyn FnMut(&mut Candidate) -> Result<(), Error>) -> Receipt {
        alcuin_graph::interrupt::check();
        let mut desk = Desk { options: &self.options, workbench: Default::default(), warnings: Vec::new() };
        let mut receipt = Receipt::default();
        let outcome = parcel.try_for_each(|entry| {
            receipt.read += 1;
            let mut candidate = Candidate::new(&mut desk, entry);
            match self.test(&mut candidate)? {
                Truth::Known(true) => keep(&mut candidate)?,
                Truth::Known(false) => {}
                Truth::Undecided { key, reason } => {
                    receipt.doubts.count += 1;
                    if receipt.doubts.examples.len() < MOST_NAMED {
                        receipt.doubts.examples.push(Doubt { label: candidate.label()?, key, reason });
                    }
                }
            }
            Ok(())
        });
        Receipt { warnings: desk.warnings, fault: outcome.err(), ..receipt }
    }

    /// One condition that fails settles it, even after another was undecided.
    fn test(&self, candidate: &mut Candidate) -> Result<Truth, Error> {
        let mut truth = Truth::Known(true);
        for condition in &self.conditions {
            match condition.test(candidate)? {
                Truth::Known(true) => {}
                Truth::Known(false) => return Ok(Truth::Known(false)),
                undecided => truth = undecided,
            }
        }
        Ok(truth)
    }

    fn note(&mut self, receipt: Receipt) {
        self.read += receipt.read;
        self.fault = receipt.fault;
        self.doubts.count += receipt.doubts.count;
        self.doubts.examples.extend(receipt.doubts.examples);
        self.doubts.examples.truncate(MOST_NAMED);
        for warning in receipt.warnings {
            self.warn(warning);
        }
    }

    pub(crate) fn warn(&mut self, warning: String) {
        if self.warnings.len() < MOST_WARNINGS && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}

impl Doubts {
    /// An error that names the graphs, if there are any.
    pub(crate) fn require_none(&self) -> Result<(), Error> {
        let Some(Doubt { key, reason, .. }) = self.examples.first() else { return Ok(()) };
        let unnamed = self.count - self.examples.len() as u64;
        let more = if unnamed > 0 { format!("; and {} more", grouped(unnamed)) } else { String::new() };
        let message = format!(
            "a condition is undecided for {}, left out here: {}{more}. For `{key}`, {reason}. {} picks such graphs out",
            counted(self.count, "graph"),
            self.examples.iter().map(|doubt| &doubt.label).join("; "),
            Filter.with(format!("{key}=undecided")),
        );
        Err(Error::new(ErrorKind::Undecided, message))
    }
}
