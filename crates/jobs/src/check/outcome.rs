//! How one level fared.

use std::path::PathBuf;

use alcuin_source::{Error, ErrorKind, Pending};

/// How one level fared.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LevelCheck {
    /// Its file.
    pub file: PathBuf,
    /// Its number from 1, if the file has several.
    pub number: Option<usize>,
    /// Its title in a file of levels.
    pub title: Option<String>,
    /// How many values were compared or stored.
    pub checked: usize,
    /// What does not hold.
    pub failures: Vec<Failure>,
    /// Why it could not be checked, if its file or its rules are at fault.
    pub error: Option<Error>,
    /// Whatever was skipped or had to be guessed when its file was read.
    pub warnings: Vec<String>,
    /// If [`CheckOptions::rank`](crate::CheckOptions::rank) asked: the mean number of moves that a model of a player
    /// takes to win, which is the report's `walk.difficulty`. There is none if the level cannot be solved, or is
    /// too large.
    pub difficulty: Option<f64>,
    /// Its place by that measure, from 1 for the easiest. Equals share a place.
    pub rank: Option<usize>,
    pub(super) is_updated: bool,
    /// Whether only its snapshot is left.
    pub(super) is_gone: bool,
    /// The values for its snapshot, until that is written.
    pub(super) to_store: Option<toml::Table>,
    pub(super) measures: Option<Measures>,
    /// Which of its patterns of forbidden moves match, until all levels are known.
    pub(super) probes: Vec<Probe>,
}

/// An expectation that does not hold, or is undecided.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// The key as `[expect]` has it, or nothing if it is about the whole level.
    pub key: String,
    /// The value or bounds that were expected.
    pub expected: String,
    /// The value that was found.
    pub found: String,
    /// What shows it, such as a shorter solution or the moves into a trap.
    pub evidence: String,
}

impl LevelCheck {
    /// Records what stopped the check. A level that is too large or too hard fails, and is not in error.
    pub(super) fn stopped_by(&mut self, error: Error) {
        if is_beyond_reach(&error) {
            self.fail_as_a_whole("an answer", "undecided", error.to_string());
        } else {
            self.error = Some(error);
        }
    }

    pub(super) fn fail_as_a_whole(&mut self, expected: &str, found: &str, evidence: String) {
        self.failures.push(Failure {
            key: String::new(),
            expected: expected.into(),
            found: found.into(),
            evidence,
        });
    }
}

/// A cell that is not known is empty.
#[derive(Clone, Debug, Default)]
pub(super) struct Measures {
    pub(super) row: [String; 5],
    pub(super) is_unsolvable: bool,
}

/// Whether a pattern matches a move of one level.
#[derive(Clone, Debug)]
pub(super) struct Probe {
    pub(super) pattern: String,
    /// With warnings if the level is too large to tell.
    pub(super) found: Result<Vec<String>, Error>,
}

impl Probe {
    pub(super) fn of(level: &Pending, pattern: &str) -> Self {
        Self { pattern: pattern.into(), found: level.require_move(pattern) }
    }
}

/// Whether a level is too large or too hard, rather than wrong.
pub(super) fn is_beyond_reach(error: &Error) -> bool {
    matches!(error.kind(), ErrorKind::TooLarge | ErrorKind::Undecided)
}
