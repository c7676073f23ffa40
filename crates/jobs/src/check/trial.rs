//! Holds a level, perhaps with some moves forbidden, to expectations by the cheapest means that can settle them.

use alcuin_report::{Basis, cost_number};
use alcuin_source::{Error, ErrorKind, Pending};
use itertools::Itertools;
use serde_json::Value;

use super::evidence::{self, SOLVED_KEYS};
use super::expect::{Expectation, shown};
use super::outcome::{Failure, LevelCheck};
use super::{CheckOptions, snapshots};
use crate::solve::solve_subject;
use crate::{Graph, Options, Report, Solution, SolveOptions, analyze};

/// The most items of a listing that can be compared.
const MOST_ITEMS: usize = 100_000;

pub(super) struct Trial<'a> {
    level: Pending,
    pub(super) options: &'a CheckOptions,
    graph: Option<Result<Graph, Error>>,
    /// What a solver found, if that settled what is expected.
    pub(super) solution: Option<Solution>,
}

impl<'a> Trial<'a> {
    pub(super) fn new(level: Pending, options: &'a CheckOptions) -> Self {
        Self { level, options, graph: None, solution: None }
    }

    /// Plays any intended solution, compares the values that are expected, and finds those that are to be stored.
    pub(super) fn hold(
        &mut self,
        expected: &[&Expectation],
        to_store: Option<&str>,
        outcome: &mut LevelCheck,
    ) -> Result<(), Error> {
        let mut values = Vec::new();
        for &expected in expected {
            let Some(solution) = expected.solution() else {
                values.push(expected);
                continue;
            };
            outcome.checked += 1;
            if let Some(flaw) = solution.flaw(&self.level.clone().subject()?, self.options.budget)? {
                outcome.fail(expected, flaw.found, flaw.evidence);
            }
        }
        self.hold_values(&values, to_store, outcome)
    }

    fn hold_values(
        &mut self,
        expected: &[&Expectation],
        to_store: Option<&str>,
        outcome: &mut LevelCheck,
    ) -> Result<(), Error> {
        let keys = expected.iter().map(|expected| expected.question()).chain(to_store).unique().collect_vec();
        if keys.is_empty() {
            return Ok(());
        }
        if to_store.is_none()
            && let Some(solution) = self.settling_solution(&keys)?
        {
            self.solution = Some(solution.clone());
            return expected
                .iter()
                .try_for_each(|expected| self.hold_to_solution(expected, &solution, outcome));
        }
        let report = analyze(&self.graph(outcome)?, &self.report_options().only(keys.join(",")))?;
        for expected in expected {
            self.hold_to_report(expected, &report, outcome)?;
        }
        if let Some(keys) = to_store {
            outcome.to_store = Some(snapshots::values_of(&report, keys)?);
            outcome.checked += 1;
        }
        Ok(())
    }

    /// Builds it the first time.
    pub(super) fn graph(&mut self, outcome: &mut LevelCheck) -> Result<Graph, Error> {
        let graph = self.graph.get_or_insert_with(|| Graph::build(self.level.clone())).clone()?;
        for warning in graph.warnings() {
            if !outcome.warnings.contains(warning) {
                outcome.warnings.push(warning.clone());
            }
        }
        Ok(graph)
    }

    fn report_options(&self) -> Options {
        Options::new().limit(MOST_ITEMS).budget(self.options.budget)
    }

    /// What a solver finds, if that answers these keys as the report would.
    fn settling_solution(&self, keys: &[&str]) -> Result<Option<Solution>, Error> {
        // Of two cheapest solutions that differ in length, a solver may not pick the one that the report does.
        let counts = keys.contains(&"paths.count");
        let needs_unit_costs = counts || keys.contains(&"paths.length");
        let is_for_solver = self.level.suits_a_solver() && keys.iter().all(|key| SOLVED_KEYS.contains(key));
        if !is_for_solver || (needs_unit_costs && self.level.has_costs()) {
            return Ok(None);
        }
        let any_will_do = keys == ["paths.reachable"];
        let options = SolveOptions::new().any(any_will_do).count(counts).budget(self.options.budget);
        let solution = solve_subject(&self.level.clone().subject()?, &options)?;
        if let Some(remedy) = solution.remedy() {
            return Err(Error::new(ErrorKind::Undecided, remedy));
        }
        let is_unproved = solution.solvable() == Some(true) && !solution.is_optimal();
        let falls_short = (is_unproved && !any_will_do) || (needs_unit_costs && self.level.has_costs());
        Ok((!falls_short).then_some(solution))
    }

    fn hold_to_solution(
        &self,
        expected: &Expectation,
        solution: &Solution,
        outcome: &mut LevelCheck,
    ) -> Result<(), Error> {
        let found: Value = match expected.key.as_str() {
            "paths.reachable" => solution.solvable().into(),
            "paths.count" => solution.count().into(),
            "paths.cost" if self.level.has_costs() => solution.cost().map(cost_number).into(),
            _ => solution.length().into(),
        };
        outcome.checked += 1;
        if !expected.is_met(&found, false) {
            let evidence = evidence::of_solution(solution, self.level.description().wording)?;
            outcome.fail(expected, shown(&found), evidence);
        }
        Ok(())
    }

    fn hold_to_report(
        &self,
        expected: &Expectation,
        report: &Report,
        outcome: &mut LevelCheck,
    ) -> Result<(), Error> {
        let no_such = Error::invalid(format!("{}: the report has no `{}`", outcome.label(), expected.key));
        let Some(answer) = report.answer(&expected.key) else { return Err(no_such) };
        outcome.checked += 1;
        if answer.basis == Basis::Undecided {
            outcome.fail(expected, "undecided".into(), answer.reason.clone().unwrap_or_default());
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
            outcome.fail(expected, found, moves.or(own).unwrap_or_default());
        }
        Ok(())
    }
}

impl LevelCheck {
    fn fail(&mut self, expected: &Expectation, found: String, evidence: String) {
        let origin = if expected.is_stored { " (the snapshot)" } else { "" };
        let key = expected.name();
        self.failures.push(Failure { key, expected: format!("{expected}{origin}"), found, evidence });
    }
}
