//! Holding levels to their `[expect]` tables and snapshots.

mod expect;
mod gather;
mod level;
mod output;
mod stored;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use itertools::Itertools;
use rayon::prelude::*;

use self::expect::{Expectation, flattened};
use self::gather::{Entry, gather};
use self::level::Job;
use crate::source::{Pending, Shape};
use crate::{Budget, Error, Program};

/// What to hold levels to, beside their own `[expect]` tables.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct CheckOptions {
    expect: Vec<String>,
    snapshots: Option<PathBuf>,
    update: bool,
    only: Option<String>,
    table: bool,
    program: Option<Program>,
    budget: Budget,
    memory: Option<u64>,
}

impl CheckOptions {
    /// Only what the files themselves expect.
    pub fn new() -> Self {
        Self::default()
    }

    /// Expects this of every level that does not say otherwise. It is a line of TOML, such as `play.lost = 0`.
    pub fn expect(mut self, line: impl Into<String>) -> Self {
        self.expect.push(line.into());
        self
    }

    /// Compares each level with its snapshot in this folder.
    pub fn snapshots(self, folder: impl Into<PathBuf>) -> Self {
        Self { snapshots: Some(folder.into()), ..self }
    }

    /// Whether to write the snapshots, in place of comparing with them.
    pub fn update(self, update: bool) -> Self {
        Self { update, ..self }
    }

    /// Puts these sections or keys, parted by commas, into the snapshots that are written.
    pub fn only(self, sections: impl Into<String>) -> Self {
        Self { only: Some(sections.into()), ..self }
    }

    /// Whether to compute what [`Checks::write_csv`] shows.
    pub fn table(self, table: bool) -> Self {
        Self { table, ..self }
    }

    /// Passes the levels on, unread, to this program.
    pub fn rules(self, program: &Program) -> Self {
        Self { program: Some(program.clone()), ..self }
    }

    /// How hard to try for each level.
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Allows each level about so many bytes.
    pub fn memory(self, bytes: u64) -> Self {
        Self { memory: Some(bytes), ..self }
    }
}

/// How each level fared. It displays as the text that `alcuin check` prints.
#[derive(Clone, Debug)]
pub struct Checks {
    levels: Vec<LevelCheck>,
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
    is_updated: bool,
    row: Option<[String; 5]>,
}

/// An expectation that does not hold, or is undecided.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// The key of the report, or nothing if it is about the whole level.
    pub key: String,
    /// The value or bounds that were expected.
    pub expected: String,
    /// The value that was found.
    pub found: String,
    /// What shows it, such as a shorter solution or the moves into a trap.
    pub evidence: String,
}

impl Failure {
    fn general(expected: &str, found: &str, evidence: String) -> Self {
        Self { key: String::new(), expected: expected.into(), found: found.into(), evidence }
    }
}

/// Checks the levels in these files and folders, in parallel. An error means that the options are wrong; a fault
/// in a file is in that file's [`LevelCheck`].
///
/// ```no_run
/// let checks = alcuin::check(["levels"], &alcuin::CheckOptions::new().expect("play.lost = 0"))?;
/// assert!(checks.holds(), "{checks}");
/// # Ok::<(), alcuin::Error>(())
/// ```
pub fn check(paths: impl IntoIterator<Item: AsRef<Path>>, options: &CheckOptions) -> Result<Checks, Error> {
    let given = given_expectations(options)?;
    let paths = paths.into_iter().map(|path| path.as_ref().to_owned()).collect_vec();
    let open = |entry: Entry| match entry.source.graphs().and_then(|graphs| graphs.into_pending()) {
        Ok(levels) => Ok((entry, levels)),
        Err(error) => Err((entry.path, error)),
    };
    let opened: Vec<_> = gather(&paths, options).into_par_iter().map(|entry| open(entry?)).collect();
    let mut planner =
        Planner { options, given, tasks: Vec::new(), named: BTreeSet::new(), found: BTreeSet::new() };
    for file in opened {
        match file {
            Ok((entry, (levels, shape))) => planner.add(&entry, levels, shape),
            Err((file, error)) => planner.unusable(file, error),
        }
    }
    // A level that could not be opened may be the one that is meant.
    if planner.tasks.iter().all(|task| task.as_ref().err().is_none_or(|done| done.error.is_none())) {
        for (file, name) in &planner.named - &planner.found {
            let error = Error::invalid(format!(
                "{}: [expect.level] names `{name}`, which is no level's file, number or title",
                file.display()
            ));
            planner.unusable(file, error);
        }
    }
    // Each thread takes one level at a time, so that no more graphs are in memory than there are threads.
    let tasks = Mutex::new(planner.tasks.into_iter().enumerate());
    let next = || tasks.lock().ok()?.next();
    let work = |_| {
        std::iter::from_fn(next)
            .map(|(place, task)| (place, task.map_or_else(|done| done, |job| job.run(options))))
    };
    let done: Vec<_> =
        (0..rayon::current_num_threads()).into_par_iter().with_max_len(1).flat_map_iter(work).collect();
    Ok(Checks { levels: done.into_iter().sorted_by_key(|entry| entry.0).map(|entry| entry.1).collect() })
}

fn given_expectations(options: &CheckOptions) -> Result<Vec<Expectation>, Error> {
    if (options.update && options.snapshots.is_none()) || (options.only.is_some() && !options.update) {
        return Err(Error::invalid("--only needs --update, and that needs --snapshots"));
    }
    options
        .only
        .iter()
        .try_for_each(|only| only.parse::<alcuin_report::Selection>().map(drop))
        .map_err(Error::invalid)?;
    let read = |line: &String| {
        let table = line.parse().map_err(|_| "expected a key and a value, such as 'play.lost = 0'".into());
        table
            .and_then(|table| flattened(&table))
            .map_err(|reason| Error::invalid(format!("--expect '{line}': {reason}")))
    };
    options.expect.iter().map(read).flatten_ok().try_collect()
}

/// Works out what is expected of each level.
struct Planner<'o> {
    options: &'o CheckOptions,
    given: Vec<Expectation>,
    /// A level to check, or one whose outcome is known already.
    tasks: Vec<Result<Job, LevelCheck>>,
    /// The levels that files single out by name, and those of them that exist.
    named: BTreeSet<(PathBuf, String)>,
    found: BTreeSet<(PathBuf, String)>,
}

impl Planner<'_> {
    fn unusable(&mut self, file: PathBuf, error: Error) {
        let outcome = LevelCheck { file, ..LevelCheck::default() };
        self.tasks.push(Err(match error.kind() {
            crate::ErrorKind::Invalid | crate::ErrorKind::Io => LevelCheck { error: Some(error), ..outcome },
            _ => LevelCheck {
                failures: vec![Failure::general("an answer", "undecided", error.to_string())],
                ..outcome
            },
        }));
    }

    fn add(&mut self, entry: &Entry, levels: Vec<Pending>, shape: Shape) {
        let shape = Arc::new(shape);
        for pending in levels {
            let (number, title) = pending.level.clone();
            let mut outcome = LevelCheck { file: entry.path.clone(), number, title, ..LevelCheck::default() };
            let expected = self.expected(entry, &outcome);
            let snapshot =
                self.options.snapshots.as_ref().map(|folder| stored::path(folder, &entry.path, number));
            if expected.is_empty() && snapshot.is_none() && !entry.is_incidental {
                let advice = "give it an [expect] table, or use --expect or --snapshots".into();
                outcome.failures.push(Failure::general("something to check", "nothing", advice));
            }
            self.tasks.push(Ok(Job { outcome, pending, shape: shape.clone(), expected, snapshot }));
        }
    }

    /// For each key, what is said last and most narrowly: by the options, the pack, the file, or for this level.
    fn expected(&mut self, entry: &Entry, level: &LevelCheck) -> Vec<Expectation> {
        let is_meant = |name: &str| {
            let in_file = |name: &str| {
                name == level.number.unwrap_or(1).to_string() || Some(name) == level.title.as_deref()
            };
            let in_named_file =
                name.rsplit_once(':').is_some_and(|(file, name)| level.file.ends_with(file) && in_file(name));
            level.file.ends_with(name) || in_named_file || in_file(name)
        };
        let mut all = self.given.clone();
        for (file, expectations) in &entry.expectations {
            all.extend_from_slice(&expectations.common);
            for (name, own) in &expectations.by_level {
                self.named.insert((file.clone(), name.clone()));
                // Every file of a pack has a first level, so there a number alone would be ambiguous.
                if is_meant(name)
                    && (*file == entry.path || name.parse::<usize>().is_err() || level.number.is_some())
                {
                    self.found.insert((file.clone(), name.clone()));
                    all.extend_from_slice(own);
                }
            }
        }
        let mut last = all.into_iter().rev().unique_by(|expected| expected.key.clone()).collect_vec();
        last.reverse();
        last
    }
}

impl Checks {
    /// Whether something was checked, and everything holds.
    pub fn holds(&self) -> bool {
        self.levels.iter().any(|level| level.checked > 0)
            && self.levels.iter().all(|level| level.error.is_none() && level.failures.is_empty())
    }

    /// Each level, in order.
    pub fn levels(&self) -> &[LevelCheck] {
        &self.levels
    }
}
