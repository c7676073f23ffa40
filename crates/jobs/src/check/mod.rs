//! Holding levels to their `[expect]` tables and snapshots.

mod evidence;
mod expect;
mod gather;
mod intended;
mod json;
mod level;
mod measures;
mod output;
mod patterns;
mod plan;
mod request;
mod snapshots;
mod trial;

use std::path::PathBuf;
use std::sync::Mutex;

use alcuin_source::{Catalog, Error};
use rayon::prelude::*;

pub(crate) use self::json::Json;
use self::measures::Measures;
use self::patterns::{Probe, refuse_idle_patterns};
use self::plan::{Plan, Task, plan};
pub use self::request::CheckOptions;

/// How each level fared. It displays as the text that `alcuin check` prints.
#[derive(Clone, Debug)]
pub struct Checks {
    levels: Vec<LevelCheck>,
    is_ranked: bool,
}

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
    /// If [`CheckOptions::rank`] asked: the mean number of moves that a model of a player takes to win, which is the
    /// report's `walk.difficulty`. There is none if the level cannot be solved, or is too large.
    pub difficulty: Option<f64>,
    /// Its place by that measure, from 1 for the easiest. Equals share a place.
    pub rank: Option<usize>,
    is_updated: bool,
    /// Whether only its snapshot is left.
    is_gone: bool,
    /// The values for its snapshot, until that is written.
    to_store: Option<toml::Table>,
    measures: Option<Measures>,
    /// Which of its patterns of forbidden moves match, until all levels are known.
    probes: Vec<Probe>,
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

/// Checks the levels in these files and folders, side by side.
pub fn check(catalog: Catalog, paths: &[PathBuf], options: &CheckOptions) -> Result<Checks, Error> {
    let Plan { tasks, snapshots } = plan(catalog, paths, options)?;
    // Each thread takes one level at a time, so that no more graphs are in memory than there are threads.
    let tasks = Mutex::new(tasks.into_iter().enumerate());
    let next = || tasks.lock().ok()?.next();
    let run = |(place, task): (usize, Task)| match task {
        Task::Check(level) => (place, level.run(options, snapshots.as_ref())),
        Task::Known(outcome) => (place, *outcome),
    };
    let threads = (0..rayon::current_num_threads()).into_par_iter().with_max_len(1);
    let mut done: Vec<_> = threads.flat_map_iter(|_| std::iter::from_fn(next).map(run)).collect();
    done.sort_by_key(|&(place, _)| place);
    let mut levels: Vec<_> = done.into_iter().map(|(_, outcome)| outcome).collect();
    refuse_idle_patterns(&mut levels);
    if let Some(snapshots) = &snapshots {
        let others = if options.update { snapshots.update(&mut levels) } else { snapshots.gone() };
        levels.extend(others);
    }
    measures::rank(&mut levels);
    Ok(Checks { levels, is_ranked: options.rank })
}

impl Checks {
    /// Whether something was checked or measured, and everything holds.
    pub fn holds(&self) -> bool {
        self.levels.iter().any(|level| level.checked > 0 || level.measures.is_some())
            && self.levels.iter().all(|level| level.error.is_none() && level.failures.is_empty())
    }

    /// Each level, in order, and then each that has a snapshot but is gone.
    pub fn levels(&self) -> &[LevelCheck] {
        &self.levels
    }
}

impl LevelCheck {
    /// Records what stopped the check. A level that is too large or too hard fails, and is not in error.
    fn stopped_by(&mut self, error: Error) {
        if level::is_beyond_reach(&error) {
            self.fail_as_a_whole("an answer", "undecided", error.to_string());
        } else {
            self.error = Some(error);
        }
    }

    fn fail_as_a_whole(&mut self, expected: &str, found: &str, evidence: String) {
        self.failures.push(Failure {
            key: String::new(),
            expected: expected.into(),
            found: found.into(),
            evidence,
        });
    }
}
