//! Asking about a graph.

use std::{fmt, io};

use rayon::prelude::*;
use serde_json::Value;

use crate::{Error, Graph, Options, Source, options};

/// The answers about one graph. It displays as the text that `alcuin analyze` prints.
#[derive(Clone, Debug)]
pub struct Report {
    graph: Graph,
    source: Value,
    pub(crate) inner: alcuin_report::Report,
}

/// What an answer rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Basis {
    /// A witness, which [`verify`](crate::verify) can check.
    Witness,
    /// A complete search or computation, with no short proof.
    Exhaustive,
    /// Nothing: the budget ran out, or the question could not be put.
    Undecided,
}

impl Basis {
    pub(crate) fn of(basis: alcuin_report::Basis) -> Self {
        match basis {
            alcuin_report::Basis::Witness => Self::Witness,
            alcuin_report::Basis::Exhaustive => Self::Exhaustive,
            alcuin_report::Basis::Undecided => Self::Undecided,
        }
    }
}

/// The name of each section of the report, with the names of its keys.
pub fn sections() -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
    alcuin_report::SECTIONS
        .iter()
        .map(|section| (section.name, section.keys.iter().map(|key| key.name).collect()))
}

/// Answers what the options ask about a graph.
pub fn analyze(graph: &Graph, options: &Options) -> Result<Report, Error> {
    report(graph.clone(), &options.checked()?)
}

/// Analyses every graph of a source, in parallel, and hands over the reports in order, as many at a time as are
/// ready. A file or pipe in one of nauty's formats is read as it comes, so it can be of any length.
///
/// If only the section `group` is asked for, a puzzle's graph is not built, and [`Report::graph`] is empty.
pub fn analyze_each<E: From<Error>>(
    source: &Source,
    options: &Options,
    mut receive: impl FnMut(Vec<Report>) -> Result<(), E>,
) -> Result<(), E> {
    let options = options.checked()?;
    let mut graphs = source.unbuilt_if(!options.needs_graph()).graphs()?;
    while let Some((batch, shape)) = graphs.next_batch()? {
        let reports: Vec<_> =
            batch.into_par_iter().map(|pending| report(shape.finish(pending)?, &options)).collect();
        // The reports before a fault are still handed over.
        let mut fault = None;
        receive(
            reports
                .into_iter()
                .map_while(|report| report.map_err(|error| fault = Some(error)).ok())
                .collect(),
        )?;
        fault.map_or(Ok(()), Err)?;
    }
    Ok(())
}

fn report(graph: Graph, options: &alcuin_report::Options) -> Result<Report, Error> {
    let group = options.group_budget().and_then(|mut budget| graph.expert().group(&mut budget));
    let group = group.map(|group| group.map(|group| [group.order, group.states, group.arrangements]));
    let options = alcuin_report::Options { memory: graph.0.memory, group, ..options.clone() };
    let inner = alcuin_report::analyze(&graph.0.graph, &options)
        .map_err(|refusal| Error::invalid(refusal).about(&graph.label()))?;
    let source = graph.0.record.clone().into_iter().chain(options::record(&options)).collect();
    Ok(Report { graph, source, inner })
}

impl Report {
    /// The value of a key, such as `paths.length` or `cuts.bridges.count`, as it is in JSON: null if it is
    /// undecided or does not exist, and `None` if it was not asked for.
    pub fn get(&self, key: &str) -> Option<&Value> {
        let (answer, rest) = self.find(key)?;
        rest.split('.').skip(1).try_fold(&answer.value, |value, part| {
            part.parse::<usize>().ok().and_then(|index| value.get(index)).or(value.get(part))
        })
    }

    /// What the value of a key rests on.
    pub fn basis(&self, key: &str) -> Option<Basis> {
        Some(Basis::of(self.find(key)?.0.basis))
    }

    pub(crate) fn find<'k>(&self, key: &'k str) -> Option<(&alcuin_report::Answer, &'k str)> {
        self.inner.answers().find_map(|(section, answer)| {
            let rest = key.strip_prefix(section)?.strip_prefix('.')?.strip_prefix(answer.key.name)?;
            (rest.is_empty() || rest.starts_with('.')).then_some((answer, rest))
        })
    }

    /// The graph that it is about.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// Writes the report, with its witnesses, as one line of JSON.
    pub fn write_json(&self, mut out: impl io::Write) -> io::Result<()> {
        self.inner.write_json(&self.graph.0.graph, &self.source, &mut out)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner.write_text(&self.graph.0.graph, &self.graph.heading(), formatter)
    }
}
