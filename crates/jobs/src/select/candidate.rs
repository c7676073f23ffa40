//! One graph of a stream, of which only what is asked is worked out.

use alcuin_report::{Budget, Options, Report};
use alcuin_source::{Entry, Error};

use super::column::{InReport, Origin, selection_for};
use super::quick::{FEWEST_VERTICES, MOST_STEPS, Workbench};
use super::{Column, Datum};
use crate::Graph;
use crate::sections::{graph_for, run_sections};

/// What one thread keeps from graph to graph.
pub(super) struct Desk<'a> {
    pub(super) options: &'a Options,
    pub(super) workbench: Workbench,
    pub(super) warnings: Vec<String>,
}

pub(crate) struct Candidate<'a, 'b> {
    desk: &'a mut Desk<'b>,
    /// Until the graph is built.
    entry: Option<Entry<'a>>,
    graph: Option<Graph>,
    /// Whether the workbench has this graph. That is not known until a graph that is not on a line is built.
    is_small: Option<bool>,
}

/// What is known of a value that may be undecided.
pub(super) struct Reading {
    pub(super) datum: Datum,
    pub(super) bounds: Option<[usize; 2]>,
    pub(super) reason: Option<String>,
}

impl<'a, 'b> Candidate<'a, 'b> {
    #[inline]
    pub(super) fn new(desk: &'a mut Desk<'b>, entry: Entry<'a>) -> Self {
        let is_read = desk.workbench.graph.load(|rows| entry.read_rows(rows));
        if is_read && entry.is_complement() {
            desk.workbench.graph.complement();
        }
        Self { desk, entry: Some(entry), graph: None, is_small: is_read.then_some(true) }
    }

    /// Its words, if it was read as those and no graph has been built.
    pub(crate) fn rows(&self) -> Option<&[u64]> {
        (self.is_small == Some(true) && self.graph.is_none()).then(|| self.desk.workbench.graph.rows())
    }

    /// The graph, or if none `is_needed`, a puzzle's stand-in for it.
    pub(crate) fn graph(&mut self, is_needed: bool) -> Result<Graph, Error> {
        if let Some(entry) = self.entry.as_ref().filter(|_| !is_needed) {
            return graph_for(entry.clone().into_pending(), false);
        }
        if let Some(entry) = self.entry.take() {
            let graph = Graph::build(entry.into_pending())?;
            self.desk.warnings.extend_from_slice(graph.warnings());
            self.graph = Some(graph);
        }
        Ok(self.graph.clone().expect("a fault in building ends the stream"))
    }

    pub(crate) fn warn(&mut self, warning: Option<String>) {
        self.desk.warnings.extend(warning);
    }

    /// What a message calls it.
    pub(crate) fn label(&mut self) -> Result<String, Error> {
        Ok(self.graph(false)?.about().label.clone())
    }

    /// Replaces `values` by those of some columns. One report gives all that have no quick way.
    pub(crate) fn fill(&mut self, columns: &[Column], values: &mut Vec<Datum>) -> Result<(), Error> {
        values.clear();
        let mut left = Vec::new();
        for (place, column) in columns.iter().enumerate() {
            let quick = self.quickly(column)?;
            if let (None, Origin::Report(wanted)) = (&quick, &column.origin) {
                left.push((place, wanted));
            }
            values.push(quick.unwrap_or(Datum::Undecided));
        }
        if !left.is_empty() {
            let report = self.report(left.iter().map(|(_, wanted)| *wanted))?;
            for (place, wanted) in left {
                values[place] = wanted.read(&report, columns[place].kind);
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn read(&mut self, column: &Column) -> Result<Reading, Error> {
        let quick = self.quickly(column)?;
        let (None, Origin::Report(wanted)) = (&quick, &column.origin) else {
            return Ok(Reading { datum: quick.unwrap_or(Datum::Absent), bounds: None, reason: None });
        };
        let report = self.report([wanted].into_iter())?;
        let answer = wanted.answer(&report);
        Ok(Reading {
            datum: wanted.read(&report, column.kind),
            bounds: answer.and_then(|answer| answer.bounds).map(|bounds| bounds.map(|bound| bound.value)),
            reason: answer.and_then(|answer| answer.reason.clone()),
        })
    }

    /// The error for a value that had to be known, and was skipped.
    pub(crate) fn refusal(&mut self, column: &Column, reason: &str) -> Error {
        let refusal = Error::invalid(format!("`{}` cannot apply: {reason}", column.name));
        self.label().map_or_else(|fault| fault, |label| refusal.about(&label))
    }

    #[inline]
    fn quickly(&mut self, column: &Column) -> Result<Option<Datum>, Error> {
        let Origin::Report(wanted) = &column.origin else { return self.of_source(&column.origin).map(Some) };
        let Some(way) = wanted.way() else { return Ok(None) };
        if !self.is_small()? || self.desk.workbench.graph.order() < FEWEST_VERTICES {
            return Ok(None);
        }
        let steps = match self.desk.options.budget {
            Budget::Steps(steps) => steps.min(MOST_STEPS),
            _ => MOST_STEPS,
        };
        let datum = way(&mut self.desk.workbench, &mut alcuin_graph::Budget::steps(steps));
        Ok(datum.ok().map(|datum| wanted.part_of(datum)))
    }

    #[inline]
    fn is_small(&mut self) -> Result<bool, Error> {
        if self.is_small.is_none() {
            let graph = self.graph(true)?;
            self.is_small = Some(self.desk.workbench.graph.copy(graph.inner()));
        }
        Ok(self.is_small == Some(true))
    }

    fn of_source(&mut self, origin: &Origin) -> Result<Datum, Error> {
        let datum = |name: &str, index: Option<usize>| match origin {
            Origin::SourceName => Datum::Text(name.to_owned().into()),
            _ => Datum::count(index.unwrap_or(1)),
        };
        match &self.entry {
            Some(entry) if self.is_small.is_some() => Ok(datum(entry.source_name(), entry.index())),
            // A line that is not known to be a graph is read, so that none that is malformed is counted.
            _ => self.graph(false).map(|graph| datum(&graph.about().record.name, graph.about().record.index)),
        }
    }

    fn report<'c>(&mut self, wanted: impl Iterator<Item = &'c InReport>) -> Result<Report, Error> {
        let options = Options { only: selection_for(wanted), ..self.desk.options.clone() };
        run_sections(&self.graph(options.needs_graph())?, options)
    }
}
