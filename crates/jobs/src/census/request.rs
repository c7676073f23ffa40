//! What a census counts, and with what means.

use std::path::PathBuf;
use std::time::Duration;

use alcuin_search::census::Progress;
use alcuin_source::is_default;
use serde::{Deserialize, Serialize};

/// What a census counts, and with what means. Its memory is that of its source.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct CensusOptions(pub(super) Request);

crate::recorded::recorded!(CensusOptions);

/// The options. A report records those that shape the question.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Request {
    #[serde(skip_serializing_if = "is_default")]
    pub(super) symmetry: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) solutions: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) max_depth: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) limit: Option<usize>,
    #[serde(skip)]
    pub(super) store: Option<PathBuf>,
    #[serde(skip)]
    pub(super) hosts: Option<(PathBuf, usize)>,
    #[serde(skip)]
    pub(super) time_limit: Option<Duration>,
    #[serde(skip)]
    pub(super) progress: Option<Progress>,
}

impl CensusOptions {
    /// Every state, in memory.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether to count the classes of states under the symmetries that keep the start and the goals.
    pub fn symmetry(self, symmetry: bool) -> Self {
        Self(Request { symmetry, ..self.0 })
    }

    /// Whether to count the solutions with the fewest moves.
    pub fn solutions(self, solutions: bool) -> Self {
        Self(Request { solutions, ..self.0 })
    }

    /// Counts only the states within so many moves.
    pub fn max_depth(self, depth: usize) -> Self {
        Self(Request { max_depth: Some(depth), ..self.0 })
    }

    /// The most of the farthest states to list, 100 by default.
    pub fn limit(self, limit: usize) -> Self {
        Self(Request { limit: Some(limit), ..self.0 })
    }

    /// Keeps checkpoints, and whatever does not fit in memory, in this folder, and resumes from it.
    pub fn store(self, folder: impl Into<PathBuf>) -> Self {
        Self(Request { store: Some(folder.into()), ..self.0 })
    }

    /// Takes part as this process, from 0, of those whose `host:port` the file lists. It needs the feature
    /// `cluster`. The link is unauthenticated, and belongs on a trusted network.
    pub fn hosts(self, file: impl Into<PathBuf>, process: usize) -> Self {
        Self(Request { hosts: Some((file.into(), process)), ..self.0 })
    }

    /// Ends after this long, with the layers that are finished.
    pub fn time_limit(self, limit: Duration) -> Self {
        Self(Request { time_limit: Some(limit), ..self.0 })
    }

    /// Shows how far it is in this view, through which it can be stopped too. A view serves one census.
    pub fn progress(self, progress: &Progress) -> Self {
        Self(Request { progress: Some(progress.clone()), ..self.0 })
    }
}
