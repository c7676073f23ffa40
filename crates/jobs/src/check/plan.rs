//! Works out what is expected of each level.

use std::collections::BTreeSet;
use std::path::PathBuf;

use alcuin_graph::Setting::{self, Expect};
use alcuin_search::census::checksum;
use alcuin_source::{Catalog, Error, Pending};
use itertools::Itertools;
use rayon::prelude::*;

use super::CheckOptions;
use super::expect::Expectation;
use super::gather::{Entry, Gathered, Unusable, gather};
use super::level::Level;
use super::outcome::LevelCheck;
use super::snapshots::{Identity, Snapshots};

pub(super) enum Task {
    Check(Box<Level>),
    /// The outcome for a file that cannot be used.
    Known(Box<LevelCheck>),
}

pub(super) struct Plan {
    /// One for each level, in order.
    pub(super) tasks: Vec<Task>,
    pub(super) snapshots: Option<Snapshots>,
}

/// What is to be done for the levels in these files and folders.
pub(super) fn plan(catalog: Catalog, paths: &[PathBuf], options: &CheckOptions) -> Result<Plan, Error> {
    let mut planner = Planner {
        options,
        given: options.checked()?,
        tasks: Vec::new(),
        snapshots: options.snapshots.as_deref().map(Snapshots::open),
        level_names: Mentions::default(),
        pack_keys: Mentions::default(),
    };
    let Gathered { entries, searched } = gather(catalog, paths, options);
    let opened: Vec<_> = entries.into_par_iter().map(|entry| open(entry?)).collect();
    for file in opened {
        if let Err(unusable) = file.and_then(|(entry, levels)| planner.add(&entry, levels)) {
            planner.give_up(unusable);
        }
    }
    planner.refuse_what_is_idle();
    if let Some(snapshots) = &mut planner.snapshots {
        snapshots.pair(&searched);
    }
    Ok(Plan { tasks: planner.tasks, snapshots: planner.snapshots })
}

fn open(entry: Entry) -> Result<(Entry, Vec<Pending>), Unusable> {
    match entry.source.open().and_then(Iterator::collect) {
        Ok(levels) => Ok((entry, levels)),
        Err(error) => Err(Unusable { path: entry.path, error }),
    }
}

struct Planner<'a> {
    options: &'a CheckOptions,
    /// What the options expect of every level.
    given: Vec<Expectation>,
    tasks: Vec<Task>,
    snapshots: Option<Snapshots>,
    level_names: Mentions,
    pack_keys: Mentions,
}

/// The words that files use, each with its file, and those of them that apply to some level.
#[derive(Default)]
struct Mentions {
    all: BTreeSet<(PathBuf, String)>,
    applied: BTreeSet<(PathBuf, String)>,
}

impl Planner<'_> {
    fn add(&mut self, entry: &Entry, levels: Vec<Pending>) -> Result<(), Unusable> {
        let is_numbered = levels.iter().any(|level| level.number().is_some());
        let file = self.snapshots.as_mut().map(|snapshots| snapshots.add_file(&entry.path, is_numbered));
        let file = file.transpose().map_err(|error| Unusable { path: entry.path.clone(), error })?;
        for pending in levels {
            let mut outcome = LevelCheck {
                file: entry.path.clone(),
                number: pending.number(),
                title: pending.level_title().map(String::from),
                ..LevelCheck::default()
            };
            self.note_pack_keys(entry, &pending);
            let expected = self.expected(entry, &outcome);
            let place = self.tasks.len();
            let snapshots = self.snapshots.as_mut().zip(file);
            let slot = snapshots
                .map(|(snapshots, file)| snapshots.add_level(file, identity(&pending, self.options), place));
            let is_named_in_vain = expected.is_empty() && slot.is_none() && !entry.is_incidental;
            if is_named_in_vain && !self.options.measures() {
                let advice = format!("give it an [expect] table, or use {Expect} or {}", Setting::Snapshots);
                outcome.fail_as_a_whole("something to check", "nothing", advice);
            }
            let level = Level { outcome, pending, expected, slot, is_only_measured: is_named_in_vain };
            self.tasks.push(Task::Check(Box::new(level)));
        }
        Ok(())
    }

    fn note_pack_keys(&mut self, entry: &Entry, level: &Pending) {
        let Some((pack, _)) = entry.expectations.first() else { return };
        let mention = |(key, _): &(String, String)| (pack.clone(), key.clone());
        self.pack_keys.all.extend(entry.source.pack_keys.values.iter().map(mention));
        self.pack_keys.applied.extend(level.pack_keys().map(mention));
    }

    fn give_up(&mut self, Unusable { path, error }: Unusable) {
        let mut outcome = LevelCheck { file: path, ..LevelCheck::default() };
        outcome.stopped_by(error);
        self.tasks.push(Task::Known(Box::new(outcome)));
    }

    /// For each key, what is said last and most narrowly: by the options, the pack, the file, or for this level.
    fn expected(&mut self, entry: &Entry, level: &LevelCheck) -> Vec<Expectation> {
        let mut all = Vec::new();
        for (file, expectations) in &entry.expectations {
            all.extend_from_slice(&expectations.common);
            for (name, own) in &expectations.by_level {
                self.level_names.all.insert((file.clone(), name.clone()));
                // Every file of a pack has a first level, so there a number alone would be ambiguous.
                let is_ambiguous =
                    *file != entry.path && name.parse::<usize>().is_ok() && level.number.is_none();
                if goes_by(level, name) && !is_ambiguous {
                    self.level_names.applied.insert((file.clone(), name.clone()));
                    all.extend_from_slice(own);
                }
            }
        }
        let mut last = all.into_iter().rev().unique_by(Expectation::name).collect_vec();
        last.reverse();
        // The options may say several things of one key, such as a least and a greatest value.
        let is_outdone = |given: &Expectation| last.iter().any(|own| own.name() == given.name());
        let given = self.given.iter().filter(|given| !is_outdone(given)).cloned().collect();
        [given, last].concat()
    }

    fn refuse_what_is_idle(&mut self) {
        // A level that could not be opened may be the one that is meant.
        if self.tasks.iter().any(|task| matches!(task, Task::Known(outcome) if outcome.error.is_some())) {
            return;
        }
        for (path, name) in &self.level_names.all - &self.level_names.applied {
            self.refuse(
                path,
                format!("[expect.level] names `{name}`, which is no level's file, number or title"),
            );
        }
        for (path, key) in &self.pack_keys.all - &self.pack_keys.applied {
            self.refuse(
                path,
                format!("`{key}` cannot apply, since no level is of a family that has that key"),
            );
        }
    }

    fn refuse(&mut self, path: PathBuf, reason: String) {
        let error = Error::invalid(reason).about(&path.to_string_lossy());
        self.give_up(Unusable { path, error });
    }
}

fn identity(level: &Pending, options: &CheckOptions) -> Identity {
    let lines = level.content().map(|text| text.trim_end().lines().map(str::trim_end).join("\n"));
    let keys = level.pack_keys().map(|(key, value)| format!("{key}={value}"));
    let forbidden = options.without_move.iter().map(|pattern| format!("without_move={pattern}"));
    Identity {
        variant: keys.chain(forbidden).sorted().join(","),
        title: level.level_title().map(String::from),
        content: lines.map(|lines| format!("{:016x}", checksum(lines.as_bytes()))),
        number: Some(level.number().unwrap_or(1)),
    }
}

/// Whether a name is the level's file, its number or title, or both with a colon between.
fn goes_by(level: &LevelCheck, name: &str) -> bool {
    let is_own =
        |name: &str| name == level.number.unwrap_or(1).to_string() || Some(name) == level.title.as_deref();
    let is_both =
        name.rsplit_once(':').is_some_and(|(file, name)| level.file.ends_with(file) && is_own(name));
    level.file.ends_with(name) || is_own(name) || is_both
}
