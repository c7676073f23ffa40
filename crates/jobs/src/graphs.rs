//! The graphs of a source, or those of them that meet some conditions.

use std::collections::VecDeque;

use alcuin_report::{Budget, Options};
use alcuin_source::{Error, Source, Stream};

use crate::Graph;
use crate::select::{Candidate, Pace, Sieve};

/// The graphs of a `Source`, in order.
pub struct Graphs {
    pub(crate) stream: Stream,
    pub(crate) sieve: Sieve,
    /// Those that have met the conditions, and wait to be handed over.
    pub(crate) kept: VecDeque<Graph>,
    is_ended: bool,
}

/// Opens a source, to build or read its graphs one by one.
pub fn graphs(source: &Source) -> Result<Graphs, Error> {
    Ok(Graphs::new(source.open()?, Sieve::default()))
}

/// The same, for those that meet some conditions.
pub fn graphs_where(
    source: &Source,
    conditions: &[impl AsRef<str>],
    budget: Budget,
) -> Result<Graphs, Error> {
    if conditions.is_empty() {
        return graphs(source);
    }
    let mut sieve = Sieve::new(conditions, Options { budget, ..Options::default() })?;
    Ok(Graphs::new(sieve.open(source)?, sieve))
}

impl Graphs {
    fn new(stream: Stream, sieve: Sieve) -> Self {
        Self { stream, sieve, kept: VecDeque::new(), is_ended: false }
    }

    pub(crate) fn is_filtered(&self) -> bool {
        !self.sieve.phrases().is_empty()
    }

    /// The next graph that meets the conditions, whatever became of those before it.
    pub(crate) fn next_kept(&mut self) -> Result<Option<Graph>, Error> {
        if !self.is_filtered() {
            return self.stream.next().map(|pending| Graph::build(pending?)).transpose();
        }
        let keep = |kept: &mut Vec<Graph>, candidate: &mut Candidate| {
            candidate.graph(true).map(|graph| kept.push(graph))
        };
        while self.kept.is_empty() {
            let Some(batch) = self.sieve.next(&mut self.stream, Pace::Batch, &keep)? else { break };
            self.kept.extend(batch.into_iter().flatten());
        }
        Ok(self.kept.pop_front())
    }
}

impl Iterator for Graphs {
    type Item = Result<Graph, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_ended {
            return None;
        }
        let item = self.next_kept().transpose().or_else(|| self.sieve.doubts.require_none().err().map(Err));
        // The graphs that were being tested beside a faulty one are gone.
        self.is_ended = self.is_filtered() && !matches!(item, Some(Ok(_)));
        item
    }

    /// A fault in reading is not skipped.
    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        if !self.is_filtered() {
            return Some(self.stream.nth(skipped)?.and_then(Graph::build));
        }
        self.take(skipped).find(Result::is_err).or_else(|| self.next())
    }
}
