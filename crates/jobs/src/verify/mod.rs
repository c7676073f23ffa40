//! Checking stored reports. This opens their sources again, and each job holds its own answers to their witnesses or
//! computes them again.

mod request;
mod verdict;

use alcuin_report::{FORMAT, StoredReport};
use alcuin_source::{Catalog, Error, ErrorKind, Pending, Record, Source, Stream, decode};
use itertools::Itertools;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::findings::{no_answer, read_answers};
use crate::json::Job;
use crate::{analyze, census, compare, explain, hardest, replay, solve, tally, tour};

pub use self::request::VerifyOptions;
pub(crate) use self::verdict::Json;
pub use self::verdict::{Finding, Standing, Verdict};

/// Checks each report of a text against the source that it records, or against a stand-in. Only a comparison can use
/// two.
pub fn verify(
    catalog: Catalog,
    reports: Vec<u8>,
    stand_ins: &[&Source],
    options: &VerifyOptions,
) -> Result<Vec<Verdict>, Error> {
    let text = decode(reports)?;
    let mut verifier = Verifier { catalog, stand_ins, options, cursor: None, correction: None };
    let verdict = |line: serde_json::Result<StoredReport>| match line {
        Ok(line) => verifier.verdict(line),
        Err(error) => Err(Error::invalid(format!("this is not a report in JSON: {error}"))),
    };
    let verdicts: Vec<_> =
        serde_json::Deserializer::from_str(&text).into_iter().map(verdict).try_collect()?;
    if verdicts.is_empty() {
        return Err(Error::invalid("there is no report in it"));
    }
    Ok(verdicts)
}

struct Verifier<'a> {
    catalog: Catalog,
    stand_ins: &'a [&'a Source],
    options: &'a VerifyOptions,
    /// Reports on a stream of graphs share one pass through it.
    cursor: Option<Cursor>,
    /// What has changed, if the report in hand was made when its source was read as another graph.
    correction: Option<&'static str>,
}

/// An opened source, and how many of its items have been taken.
struct Cursor {
    record: Record,
    stream: Stream,
    taken: usize,
}

impl Verifier<'_> {
    fn verdict(&mut self, stored: StoredReport) -> Result<Verdict, Error> {
        require_known_format(&stored.answers)?;
        let verdict = self.verdict_as_read_now(stored);
        let Some(change) = self.correction.take() else { return verdict };
        let news = format!("the source is now read differently than when the report was made: {change}");
        match verdict {
            Ok(verdict) if verdict.holds() => Ok(verdict.with_doubt_about_source(news)),
            Err(error) if error.kind() != ErrorKind::Invalid => Err(error),
            _ => Err(Error::invalid(format!("{news}. Make the report again"))),
        }
    }

    fn verdict_as_read_now(&mut self, stored: StoredReport) -> Result<Verdict, Error> {
        let job = Job::of(&stored.answers);
        match job {
            Job::Compare => return self.comparison(stored.answers),
            Job::Tally => return self.tally(stored.answers),
            Job::Verify | Job::Check => return Err(no_answer()),
            _ => {}
        }
        let pending = self.reopen(source_of(&stored.answers)?)?;
        let label = pending.description().label;
        let budget = self.options.budget;
        if job == Job::Analyze {
            return Ok(Verdict::new(
                &label,
                analyze::verify(&stored, &source_of(&stored.answers)?, pending, budget)?,
            ));
        }
        let line = stored.answers;
        let findings = match job {
            Job::Solve => {
                let request = source_of(&line)?;
                let subject = pending.subject()?;
                hold(line, |said| solve::verify(said, &request, &subject, budget))?
            }
            Job::Replay => {
                let request = source_of(&line)?;
                let subject = pending.subject()?;
                hold(line, |said| replay::verify(said, &request, &subject, budget))?
            }
            Job::Explain => {
                let request = source_of(&line)?;
                let level = pending.subject_and_editor()?;
                hold(line, |said| explain::verify(said, &request, &level, budget))?
            }
            Job::Hardest => {
                let request = source_of(&line)?;
                let built = pending.build()?.into();
                hold(line, |said| hardest::verify(said, &request, built, budget))?
            }
            Job::Tour => {
                let request = source_of(&line)?;
                let built = pending.build()?;
                hold(line, |said| Ok(tour::verify(said, &request, &built, budget)))?
            }
            Job::Judge => {
                let built = pending.build()?;
                hold(line, |said| Ok(tour::verify_judgement(said, &built)))?
            }
            _ => {
                let request = source_of(&line)?;
                let subject = pending.subject()?;
                hold(line, |said| census::verify(said, &request, &subject, budget))?
            }
        };
        Ok(Verdict::new(&label, findings))
    }

    fn comparison(&mut self, line: Value) -> Result<Verdict, Error> {
        let compare::Records { first, second } = source_of(&line)?;
        // A lone stand-in is for whichever of the two cannot be opened again, or else for the first.
        let is_for_second = self.stand_ins.len() == 1 && first.can_be_reopened() && !second.can_be_reopened();
        let (for_first, for_second) =
            self.stand_ins.split_at(usize::from(!is_for_second).min(self.stand_ins.len()));
        let mut build = |record, stand_ins| {
            let mut side = Verifier { stand_ins, cursor: None, correction: None, ..*self };
            let pending = side.reopen(record)?;
            self.correction = self.correction.or(side.correction);
            pending.build()
        };
        let first = build(first, for_first)?;
        let second = build(second, for_second)?;
        let graphs = [&*first.graph, &*second.graph];
        let findings = hold(line, |said| Ok(compare::verify(said, graphs, self.options.budget)))?;
        Ok(Verdict::new(&format!("{} and {}", first.about.label, second.about.label), findings))
    }

    fn tally(&self, line: Value) -> Result<Verdict, Error> {
        let question: tally::Question = source_of(&line)?;
        let records = || [&question.first].into_iter().chain(&question.others);
        // A stand-in is for the first that cannot be opened again, or else for the first of all.
        let replaced = records().position(|record| !record.can_be_reopened()).unwrap_or(0);
        let source = |(place, record)| {
            self.source(record, self.stand_ins.first().copied().filter(|_| place == replaced))
        };
        let sources: Vec<_> = records().enumerate().map(source).try_collect()?;
        let findings = hold(line, |said| tally::verify(said, &question, &sources, self.options.budget))?;
        Ok(Verdict::new(
            &sources.iter().map(|source| source.record().label().to_owned()).join(", "),
            findings,
        ))
    }

    fn source(&self, record: &Record, stand_in: Option<&Source>) -> Result<Source, Error> {
        let mut source = Source::recorded(self.catalog, record, stand_in)?;
        source.memory = self.options.memory.unwrap_or(source.memory);
        Ok(source)
    }

    fn reopen(&mut self, mut record: Record) -> Result<Pending, Error> {
        let index = record.index.take().unwrap_or(1).max(1);
        let is_first_reading = record.reading.take().is_none();
        let cursor = match self.cursor.take().filter(|cursor| cursor.record == record && cursor.taken < index)
        {
            Some(cursor) => cursor,
            None => {
                let stream =
                    self.source(&record, self.stand_ins.first().copied())?.open().map_err(perhaps_reread)?;
                Cursor { record, stream, taken: 0 }
            }
        };
        let cursor = self.cursor.insert(cursor);
        let skipped = index - 1 - cursor.taken;
        cursor.taken = index;
        let fewer = || Error::invalid(format!("the report is about graph {index}, and the source has fewer"));
        let pending = cursor.stream.nth(skipped).ok_or_else(|| perhaps_reread(fewer()))??;
        self.correction = pending.correction().filter(|_| is_first_reading);
        Ok(pending)
    }
}

/// A source that a report was made from could be read then.
fn perhaps_reread(error: Error) -> Error {
    match error.kind() {
        ErrorKind::Invalid => Error::invalid(format!(
            "{error}. Either the source has changed since the report was made, or it is now read differently"
        )),
        _ => error,
    }
}

fn require_known_format(line: &Value) -> Result<(), Error> {
    match line["format"].as_u64() {
        Some(1..=FORMAT) => Ok(()),
        Some(newer) => {
            Err(Error::invalid(format!("the report is in format {newer}, which needs a newer Alcuin")))
        }
        None => Err(Error::invalid("this JSON has no `format`, so it is not a report")),
    }
}

/// The part of a line's `source` that a type stands for.
fn source_of<T: DeserializeOwned>(line: &Value) -> Result<T, Error> {
    T::deserialize(&line["source"])
        .map_err(|error| Error::invalid(format!("the report does not record its source: {error}")))
}

/// Has a job check the answers of a line, if they have the right form.
fn hold<T: DeserializeOwned>(
    line: Value,
    check: impl FnOnce(&T) -> Result<Vec<alcuin_report::Finding>, Error>,
) -> Result<Vec<alcuin_report::Finding>, Error> {
    match read_answers(line) {
        Ok(said) => check(&said),
        Err(misshapen) => Ok(vec![misshapen]),
    }
}
