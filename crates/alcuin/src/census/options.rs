//! What a census counts, and with what means.

use std::path::PathBuf;
use std::time::Duration;

use serde_json::{Map, Value};

use crate::Progress;
use crate::options::set_entries;

/// What a census counts, and with what means. [`Source::memory`](crate::Source::memory) sets its memory.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct CensusOptions {
    pub(super) symmetry: bool,
    pub(super) solutions: bool,
    pub(super) max_depth: Option<usize>,
    pub(super) limit: Option<usize>,
    pub(super) store: Option<PathBuf>,
    pub(super) hosts: Option<(PathBuf, usize)>,
    pub(super) time_limit: Option<Duration>,
    pub(super) progress: Option<Progress>,
}

impl CensusOptions {
    /// Every state, in memory.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether to keep one state of each class under the symmetries that keep the start and the goals.
    pub fn symmetry(self, symmetry: bool) -> Self {
        Self { symmetry, ..self }
    }

    /// Whether to count the solutions with the fewest moves.
    pub fn solutions(self, solutions: bool) -> Self {
        Self { solutions, ..self }
    }

    /// Counts only the states within so many moves.
    pub fn max_depth(self, depth: usize) -> Self {
        Self { max_depth: Some(depth), ..self }
    }

    /// The most of the farthest states to list, 100 by default.
    pub fn limit(self, limit: usize) -> Self {
        Self { limit: Some(limit), ..self }
    }

    /// Keeps checkpoints, and whatever does not fit in memory, in this folder, and resumes from it.
    pub fn store(self, folder: impl Into<PathBuf>) -> Self {
        Self { store: Some(folder.into()), ..self }
    }

    /// Takes part as this process, from 0, of those whose `host:port` the file lists. It needs the feature
    /// `cluster`. The link is unauthenticated, and belongs on a trusted network.
    pub fn hosts(self, file: impl Into<PathBuf>, process: usize) -> Self {
        Self { hosts: Some((file.into(), process)), ..self }
    }

    /// Ends after this long, with the layers that are finished.
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// Shows how far it is in this view, through which it can be stopped too. A view serves one census.
    pub fn progress(self, progress: &Progress) -> Self {
        Self { progress: Some(progress.clone()), ..self }
    }

    /// Those that shape the question.
    pub(super) fn record(&self) -> Map<String, Value> {
        set_entries([
            ("symmetry", self.symmetry.then(|| true.into())),
            ("solutions", self.solutions.then(|| true.into())),
            ("max_depth", self.max_depth.map(Value::from)),
            ("limit", self.limit.map(Value::from)),
        ])
    }
}
