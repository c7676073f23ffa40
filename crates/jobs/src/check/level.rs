//! Holds one level to what is expected of it.

use std::path::Path;

use alcuin_graph::Setting::{Rules, Update};
use alcuin_graph::Wording;
use alcuin_report::{Basis, Selection};
use alcuin_source::{Error, ErrorKind, Pending, Subject};
use itertools::Itertools;
use serde_json::Value;

use super::evidence::{self, SOLVED_KEYS};
use super::expect::{Expectation, shown};
use super::snapshots::{self, Kept, Snapshots};
use super::{CheckOptions, Failure, LevelCheck};
use crate::solve::solve_subject;
use crate::{Graph, Options, Report, Solution, SolveOptions, analyze};

/// The most items of a listing that can be compared.
const MOST_ITEMS: usize = 100_000;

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
    pub(super) fn run(self, options: &CheckOptions, snapshots: Option<&Snapshots>) -> LevelCheck {
        let mut checker = Checker {
            outcome: self.outcome,
            options,
            expected: self.expected,
            wording: self.pending.description().wording,
            pending: Some(self.pending),
            graph: None,
            solution: None,
        };
        let snapshot = snapshots.zip(self.slot).map(|(snapshots, slot)| snapshots.kept(slot));
        if let Err(error) = checker.check(snapshot) {
            checker.outcome.stopped_by(error);
        }
        if options.measures() && checker.outcome.error.is_none() {
            match checker.graph() {
                Ok(graph) => checker.outcome.measure(&graph, options),
                Err(error) if self.is_only_measured && !is_beyond_reach(&error) => {
                    checker.outcome.stopped_by(error)
                }
                Err(error) => checker.outcome.measure_without_graph(&error, checker.solution.as_ref()),
            }
        }
        checker.outcome
    }
}

/// Whether a level is too large or too hard, rather than wrong.
pub(super) fn is_beyond_reach(error: &Error) -> bool {
    matches!(error.kind(), ErrorKind::TooLarge | ErrorKind::Undecided)
}

struct Checker<'a> {
    outcome: LevelCheck,
    options: &'a CheckOptions,
    expected: Vec<Expectation>,
    wording: Wording,
    /// The level, until its graph is asked for.
    pending: Option<Pending>,
    graph: Option<Result<Graph, Error>>,
    /// What a solver found, if that settled what is expected.
    solution: Option<Solution>,
}

impl Checker<'_> {
    fn check(&mut self, snapshot: Option<Result<&Kept, &Path>>) -> Result<(), Error> {
        if self.pending.as_ref().is_some_and(Pending::is_direction_assumed) {
            return Err(Error::invalid(format!(
                "{}: the edge list does not say whether it is directed, and reading it as undirected would hide every trap; \
                 put `directed = true` or `directed = false` in the file that names it. If it is a level of your own \
                 program, give {Rules}",
                self.outcome.label()
            )));
        }
        let mut to_store = None;
        match snapshot {
            Some(kept) if self.options.update => to_store = Some(self.keys_to_store(kept.ok())?),
            Some(Ok(kept)) => self.expected.extend(kept.expectations().map_err(Error::invalid)?),
            Some(Err(path)) => {
                self.outcome.fail_as_a_whole(
                    "a snapshot",
                    "none",
                    format!("{Update} writes {}", path.display()),
                );
            }
            None => {}
        }
        self.hold(to_store.as_deref())?;
        let is_by_number = snapshot.and_then(Result::ok).is_some_and(Kept::is_by_number);
        if is_by_number
            && self.outcome.number.is_some()
            && !self.options.update
            && !self.outcome.failures.is_empty()
        {
            self.outcome.warnings.push(format!(
                "{}: its snapshot is of version 1, which knows a level only by its number; after {Update}, levels are followed when they move",
                self.outcome.label()
            ));
        }
        Ok(())
    }

    /// Compares the values that are expected, and finds those that are to be stored.
    fn hold(&mut self, to_store: Option<&str>) -> Result<(), Error> {
        let keys = self.expected.iter().map(Expectation::question);
        let solver_suffices = to_store.is_none() && keys.clone().all(|key| SOLVED_KEYS.contains(&key));
        let keys = keys.chain(to_store).unique().join(",");
        if keys.is_empty() {
            return Ok(());
        }
        if solver_suffices
            && let Some(copy) = self.pending.as_ref().and_then(Pending::copy_if_solved_by_length)
            && let Some(solution) = self.settling_solution(&copy.subject()?)?
        {
            self.solution = Some(solution.clone());
            return self.hold_to_solution(&solution);
        }
        let report = analyze(&self.graph()?, &self.report_options().only(keys))?;
        for expected in std::mem::take(&mut self.expected) {
            self.hold_to_report(&expected, &report)?;
        }
        if let Some(keys) = to_store {
            self.outcome.to_store = Some(snapshots::values_of(&report, keys)?);
            self.outcome.checked += 1;
        }
        Ok(())
    }

    /// Builds it the first time.
    fn graph(&mut self) -> Result<Graph, Error> {
        if let Some(pending) = self.pending.take() {
            let graph = self.graph.insert(Graph::build(pending));
            self.outcome.warnings.extend(graph.iter().flat_map(Graph::warnings).cloned());
        }
        self.graph.clone().expect("a level is pending until it is built")
    }

    /// Those that the options name, or else those that the snapshot has.
    fn keys_to_store(&self, kept: Option<&Kept>) -> Result<String, Error> {
        let keys = match (&self.options.only, kept) {
            (Some(only), _) => only.parse::<Selection>().map(|only| only.to_string()),
            (None, Some(kept)) => {
                kept.expectations().map(|stored| stored.iter().map(Expectation::question).unique().join(","))
            }
            (None, None) => Ok(snapshots::USUAL_KEYS.into()),
        };
        keys.map_err(Error::invalid)
    }

    fn report_options(&self) -> Options {
        Options::new().limit(MOST_ITEMS).budget(self.options.budget)
    }

    /// What a solver finds, unless a best solution is needed and it cannot prove one.
    fn settling_solution(&self, subject: &Subject) -> Result<Option<Solution>, Error> {
        let counts = self.expected.iter().any(|expected| expected.key == "paths.count");
        let solution =
            solve_subject(subject, &SolveOptions::new().count(counts).budget(self.options.budget))?;
        if let Some(remedy) = solution.remedy() {
            return Err(Error::new(ErrorKind::Undecided, remedy));
        }
        let needs_best = self.expected.iter().any(|expected| expected.key != "paths.reachable");
        let is_unproved = solution.solvable() == Some(true) && !solution.is_optimal();
        Ok(if needs_best && is_unproved { None } else { Some(solution) })
    }

    fn hold_to_solution(&mut self, solution: &Solution) -> Result<(), Error> {
        for expected in std::mem::take(&mut self.expected) {
            let found: Value = match expected.key.as_str() {
                "paths.reachable" => solution.solvable().into(),
                "paths.count" => solution.count().into(),
                _ => solution.length().into(),
            };
            self.outcome.checked += 1;
            if !expected.is_met(&found, false) {
                self.fail(&expected, shown(&found), evidence::of_solution(solution, self.wording)?);
            }
        }
        Ok(())
    }

    fn hold_to_report(&mut self, expected: &Expectation, report: &Report) -> Result<(), Error> {
        let no_such =
            Error::invalid(format!("{}: the report has no `{}`", self.outcome.label(), expected.key));
        let Some(answer) = report.answer(&expected.key) else { return Err(no_such) };
        self.outcome.checked += 1;
        if answer.basis == Basis::Undecided {
            self.fail(expected, "undecided".into(), answer.reason.clone().unwrap_or_default());
            return Ok(());
        }
        let found = match report.get(&expected.key) {
            Some(value) => expected.part(value),
            // A degree that no vertex has is not listed.
            None if expected.question() == "size.degrees" => &Value::from(0),
            None if answer.value.is_null() => &Value::Null,
            None => return Err(no_such),
        };
        if !expected.is_met(found, answer.key.value.is_listing()) {
            let found = shown(found);
            let moves = evidence::of_key(report.graph(), &expected.key, self.report_options())?;
            let own = Some(answer.text.clone()).filter(|text| text.replace(',', "") != found);
            self.fail(expected, found, moves.or(own).unwrap_or_default());
        }
        Ok(())
    }

    fn fail(&mut self, expected: &Expectation, found: String, evidence: String) {
        let origin = if expected.is_stored { " (the snapshot)" } else { "" };
        let key = expected.key.clone();
        self.outcome.failures.push(Failure { key, expected: format!("{expected}{origin}"), found, evidence });
    }
}
