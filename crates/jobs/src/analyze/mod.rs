//! The report on a graph. Its sections, their text and their verification are in `alcuin-report`.

mod csv;
mod request;
mod verify;

use std::{fmt, io};

use alcuin_graph::Setting;
use alcuin_report::{Answer, Basis, all_sections};
use alcuin_source::{Error, ErrorKind, Pending, Source};
use serde_json::Value;

pub use self::csv::{write_csv, write_csv_to};
use self::request::Checked;
pub use self::request::Options;
pub(crate) use self::request::Request;
pub(crate) use self::verify::verify;
use crate::Graph;
use crate::json::Provenance;
use crate::sections::{graph_for, run_sections};
use crate::select::{Candidate, Pace};

/// The answers about one graph. It displays as the text that `alcuin analyze` prints.
#[derive(Clone, Debug)]
pub struct Report {
    graph: Graph,
    request: Request,
    pub(crate) sections: alcuin_report::Report,
}

/// The name of each section of the report, with the names of its keys.
pub fn sections() -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
    all_sections().map(|section| (section.name, section.keys.iter().map(|key| key.name).collect()))
}

/// Answers what the options ask about a graph.
pub fn analyze(graph: &Graph, options: &Options) -> Result<Report, Error> {
    options.require_unset(&[Setting::Filter], "one graph")?;
    Report::new(graph.clone(), &options.checked()?)
}

/// Analyses every graph of a source side by side, and hands over the reports in order.
pub fn analyze_each<E: From<Error>>(
    source: &Source,
    options: &Options,
    mut receive: impl FnMut(Vec<Report>) -> Result<(), E>,
) -> Result<(), E> {
    let checked = options.checked()?;
    let mut sieve = options.sieve()?;
    let mut stream = if options.conditions.is_empty() { source.open()? } else { sieve.open(source)? };
    let report_on = |reports: &mut Vec<Report>, candidate: &mut Candidate| {
        reports.push(Report::new(candidate.graph(checked.for_sections.needs_graph())?, &checked)?);
        Ok(())
    };
    while let Some(batch) = sieve.next(&mut stream, Pace::Batch, &report_on)? {
        receive(batch.into_iter().flatten().collect())?;
    }
    Ok(sieve.doubts.require_none()?)
}

/// The report on the one graph of a source, which is built only if it is needed.
pub fn analyze_one(source: &Source, options: &Options) -> Result<Report, Error> {
    options.require_unset(&[Setting::Filter], "one graph")?;
    Report::on(source.open()?.single()?, &options.checked()?)
}

/// The text of a snapshot: a line for each property in these sections or keys.
pub fn properties(source: &Source, sections: &[&str]) -> Result<String, Error> {
    let options = Options::new().only(sections.join(",")).limit(1000).checked()?;
    let report = Report::on(source.open()?.single()?, &options)?;
    report.sections.properties().map_err(|reason| Error::new(ErrorKind::Undecided, reason))
}

impl Report {
    fn on(pending: Pending, options: &Checked) -> Result<Self, Error> {
        Self::new(graph_for(pending, options.for_sections.needs_graph())?, options)
    }

    fn new(graph: Graph, options: &Checked) -> Result<Self, Error> {
        let sections = run_sections(&graph, options.for_sections.clone())?;
        Ok(Self { graph, request: options.as_recorded.clone(), sections })
    }

    /// The value of a key, such as `paths.length` or `cuts.bridges.count`, as it is in JSON: null if it is
    /// undecided or does not exist, and `None` if it was not asked for.
    pub fn get(&self, key: &str) -> Option<&Value> {
        let (answer, parts) = self.find(key)?;
        let mut value = &answer.value;
        for part in parts.split('.').skip(1) {
            let item = part.parse::<usize>().ok().and_then(|index| value.get(index));
            value = item.or(value.get(part))?;
        }
        Some(value)
    }

    /// What the value of a key rests on.
    pub fn basis(&self, key: &str) -> Option<Basis> {
        self.answer(key).map(|answer| answer.basis)
    }

    /// The answer that holds a key, or of which it is a part.
    pub(crate) fn answer(&self, key: &str) -> Option<&Answer> {
        self.find(key).map(|(answer, _)| answer)
    }

    /// The same, with what follows the answer's own key.
    fn find<'k>(&self, key: &'k str) -> Option<(&Answer, &'k str)> {
        self.sections.answers().find_map(|(section, answer)| {
            let parts = key.strip_prefix(section)?.strip_prefix('.')?.strip_prefix(answer.key.name)?;
            (parts.is_empty() || parts.starts_with('.')).then_some((answer, parts))
        })
    }

    /// The graph that it is about.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// Writes the report, with its witnesses, as one line of JSON.
    pub fn write_json(&self, mut out: impl io::Write) -> io::Result<()> {
        self.sections.write_json(self.graph.inner(), &self.provenance()?, &mut out)
    }

    fn provenance(&self) -> serde_json::Result<String> {
        serde_json::to_string(&Provenance { record: &self.graph.about().record, request: &self.request })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sections.write_text(self.graph.inner(), &self.graph.about().heading(), out)
    }
}
