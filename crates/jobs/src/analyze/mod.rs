//! The report on a graph. Its sections, their text and their verification are in `alcuin-report`.

mod request;
mod verify;

use std::sync::Arc;
use std::{fmt, io};

use alcuin_report::{Answer, Basis, GroupSizes, SECTIONS};
use alcuin_source::{Built, Error, ErrorKind, Pending, Source, Subject};
use rayon::prelude::*;
use serde_json::Value;

pub use self::request::Options;
use self::request::{Checked, Request};
pub(crate) use self::verify::verify;
use crate::json::Provenance;
use crate::{Graph, tour};

/// The answers about one graph. It displays as the text that `alcuin analyze` prints.
#[derive(Clone, Debug)]
pub struct Report {
    graph: Graph,
    request: Request,
    pub(crate) sections: alcuin_report::Report,
}

/// The name of each section of the report, with the names of its keys.
pub fn sections() -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
    SECTIONS.iter().map(|section| (section.name, section.keys.iter().map(|key| key.name).collect()))
}

/// Answers what the options ask about a graph.
pub fn analyze(graph: &Graph, options: &Options) -> Result<Report, Error> {
    Report::new(graph.clone(), &options.checked()?)
}

/// Analyses every graph of a source side by side, and hands over the reports in order.
pub fn analyze_each<E: From<Error>>(
    source: &Source,
    options: &Options,
    mut receive: impl FnMut(Vec<Report>) -> Result<(), E>,
) -> Result<(), E> {
    let options = options.checked()?;
    let mut stream = source.open()?;
    loop {
        let batch = stream.next_batch()?;
        if batch.is_empty() {
            return Ok(());
        }
        // The reports before a fault are still handed over.
        let (reports, fault) = analyze_batch(batch, &options);
        receive(reports)?;
        if let Some(fault) = fault {
            return Err(fault.into());
        }
    }
}

/// The reports up to the first fault, and that.
fn analyze_batch(batch: Vec<Pending>, options: &Checked) -> (Vec<Report>, Option<Error>) {
    let outcomes: Vec<_> = batch.into_par_iter().map(|pending| Report::on(pending, options)).collect();
    let mut reports = Vec::with_capacity(outcomes.len());
    for outcome in outcomes {
        match outcome {
            Ok(report) => reports.push(report),
            Err(fault) => return (reports, Some(fault)),
        }
    }
    (reports, None)
}

/// The text of a snapshot: a line for each property in these sections or keys.
pub fn properties(source: &Source, sections: &[&str]) -> Result<String, Error> {
    let options = Options::new().only(sections.join(",")).limit(1000).checked()?;
    let report = Report::on(source.open()?.single()?, &options)?;
    report.sections.properties().map_err(|reason| Error::new(ErrorKind::Undecided, reason))
}

/// The group comes from the rules, and for that alone `Report::graph` promises an empty graph in place of the puzzle's.
fn graph_for(pending: Pending, is_needed: bool) -> Result<Graph, Error> {
    if is_needed {
        return Graph::build(pending);
    }
    Ok(Graph(match pending.subject()? {
        Subject::Graph(built) => built,
        Subject::Puzzle(puzzle) => Arc::new(Built {
            about: puzzle.about.clone(),
            graph: Arc::new(alcuin_graph::Graph::undirected(0, [])),
            instance: Some(puzzle.instance.clone()),
            is_whole: true,
        }),
    }))
}

fn with_what_the_family_knows(mut options: alcuin_report::Options, graph: &Graph) -> alcuin_report::Options {
    options.memory = graph.about().memory;
    options.wording = graph.about().wording;
    if let Some(mut budget) = options.group_budget() {
        let sizes = |group: alcuin_family::Group| GroupSizes {
            order: group.order,
            states: group.states,
            arrangements: group.arrangements,
        };
        options.group = graph.0.expert().group(&mut budget).map(|group| group.map(sizes));
    }
    if options.wants_tours() {
        options.known_tour = tour::known_to_family(&graph.0);
    }
    options
}

impl Report {
    fn on(pending: Pending, options: &Checked) -> Result<Self, Error> {
        Self::new(graph_for(pending, options.for_sections.needs_graph())?, options)
    }

    fn new(graph: Graph, options: &Checked) -> Result<Self, Error> {
        let for_sections = with_what_the_family_knows(options.for_sections.clone(), &graph);
        let sections =
            alcuin_report::analyze(graph.inner(), &for_sections).map_err(|reason| graph.refusal(reason))?;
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
