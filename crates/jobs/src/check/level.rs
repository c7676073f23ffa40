//! Holds one level to what is expected of it and to its snapshot, and measures it.

use std::path::Path;

use alcuin_graph::Setting::{Rules, Update};
use alcuin_report::Selection;
use alcuin_source::{Error, Pending};
use itertools::Itertools;

use super::CheckOptions;
use super::expect::{Expectation, prefix};
use super::outcome::{Failure, LevelCheck, Probe, is_beyond_reach};
use super::snapshots::{self, Kept, Snapshots};
use super::trial::Trial;

/// A level that is yet to be checked.
pub(super) struct Level {
    pub(super) outcome: LevelCheck,
    pub(super) pending: Pending,
    pub(super) expected: Vec<Expectation>,
    /// Its place among the snapshots.
    pub(super) slot: Option<usize>,
    /// Whether it is named, with nothing expected of it.
    pub(super) is_only_measured: bool,
}

impl Level {
    pub(super) fn run(mut self, options: &CheckOptions, snapshots: Option<&Snapshots>) -> LevelCheck {
        let mut trial = Trial::new(self.pending.also_without(&[]), options);
        let snapshot = snapshots.zip(self.slot).map(|(snapshots, slot)| snapshots.kept(slot));
        if let Err(error) = self.check(&mut trial, snapshot) {
            self.outcome.stopped_by(error);
        }
        if options.measures() && self.outcome.error.is_none() {
            match trial.graph(&mut self.outcome) {
                Ok(graph) => self.outcome.measure(&graph, options),
                Err(error) if self.is_only_measured && !is_beyond_reach(&error) => {
                    self.outcome.stopped_by(error)
                }
                Err(error) => self.outcome.measure_without_graph(&error, trial.solution.as_ref()),
            }
        }
        // No more than one of its graphs is in memory at a time.
        drop(trial);
        if self.outcome.error.is_none() {
            self.check_with_moves_forbidden(options);
        }
        self.outcome
    }

    fn check(&mut self, trial: &mut Trial, snapshot: Option<Result<&Kept, &Path>>) -> Result<(), Error> {
        if self.pending.is_direction_assumed() {
            return Err(Error::invalid(format!(
                "{}: the edge list does not say whether it is directed, and reading it as undirected would hide every trap; \
                 put `directed = true` or `directed = false` in the file that names it. If it is a level of your own \
                 program, give {Rules}",
                self.outcome.label()
            )));
        }
        let mut to_store = None;
        match snapshot {
            Some(kept) if trial.options.update => to_store = Some(keys_to_store(kept.ok(), trial.options)?),
            Some(Ok(kept)) => self.expected.extend(kept.expectations().map_err(Error::invalid)?),
            Some(Err(path)) => {
                let advice = format!("{Update} writes {}", path.display());
                self.outcome.fail_as_a_whole("a snapshot", "none", advice);
            }
            None => {}
        }
        let expected = self.expected.iter().filter(|expected| expected.forbidden.is_empty()).collect_vec();
        trial.hold(&expected, to_store.as_deref(), &mut self.outcome)?;
        if to_store.is_none() && snapshot.and_then(Result::ok).is_some_and(Kept::is_by_number) {
            self.warn_if_it_may_have_moved();
        }
        Ok(())
    }

    fn warn_if_it_may_have_moved(&mut self) {
        if self.outcome.number.is_some() && !self.outcome.failures.is_empty() {
            self.outcome.warnings.push(format!(
                "{}: its snapshot is of version 1, which knows a level only by its number; \
                 after {Update}, levels are followed when they move",
                self.outcome.label()
            ));
        }
    }

    fn check_with_moves_forbidden(&mut self, options: &CheckOptions) {
        let variants = self.expected.iter().map(|expected| &expected.forbidden).unique();
        for forbidden in variants.clone().filter(|forbidden| !forbidden.is_empty()) {
            let expected = self.expected.iter().filter(|expected| expected.forbidden == *forbidden);
            let mut trial = Trial::new(self.pending.also_without(forbidden), options);
            match trial.hold(&expected.collect_vec(), None, &mut self.outcome) {
                Ok(()) => {}
                Err(error) if is_beyond_reach(&error) => self.outcome.failures.push(Failure {
                    key: prefix(forbidden).trim_end_matches('.').into(),
                    expected: "an answer".into(),
                    found: "undecided".into(),
                    evidence: error.to_string(),
                }),
                Err(error) => return self.outcome.stopped_by(error),
            }
        }
        let patterns = self.pending.forbidden_moves().iter().chain(variants.flatten()).unique();
        self.outcome.probes = patterns.map(|pattern| Probe::of(&self.pending, pattern)).collect();
    }
}

/// Those that the options name, or else those that the snapshot has.
fn keys_to_store(kept: Option<&Kept>, options: &CheckOptions) -> Result<String, Error> {
    let keys = match (&options.only, kept) {
        (Some(only), _) => only.parse::<Selection>().map(|only| only.to_string()),
        (None, Some(kept)) => {
            kept.expectations().map(|stored| stored.iter().map(Expectation::question).unique().join(","))
        }
        (None, None) => Ok(snapshots::USUAL_KEYS.into()),
    };
    keys.map_err(Error::invalid)
}
