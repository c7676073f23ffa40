//! A solution as part of another job's answer: what it settles, its stored form, and the checking of that.

use std::cmp::Ordering;

use alcuin_family::solve::{Task, UBig};
use alcuin_graph::Cost;
use alcuin_report::{Budget, Finding, Standing};
use alcuin_source::{Error, Subject};
use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Number;

use super::json::Witness;
use super::request::Request;
use super::{Solution, StoredJson};
use crate::findings::weakest;
use crate::json::{BasisName, Decimal};
use crate::text::USUAL_LIMIT;

/// What a solution settles.
#[derive(Clone, Debug, Default)]
pub(crate) struct Facts {
    pub(crate) solvable: Option<bool>,
    /// The size of the best solutions, if that is proved.
    pub(crate) best: Option<Size>,
}

/// How long some moves are.
#[derive(Clone, Debug)]
pub(crate) struct Size {
    pub(crate) length: UBig,
    /// If moves have costs of their own.
    pub(crate) cost: Option<Cost>,
}

impl Size {
    /// By cost if there is one, and otherwise by length.
    pub(crate) fn compare(&self, other: &Self) -> Ordering {
        match self.cost.zip(other.cost) {
            Some((own, other)) => own.cmp(&other),
            None => self.length.cmp(&other.length),
        }
    }
}

/// The keys of `solve` that say what was found, and the witness.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Brief {
    solvable: Option<bool>,
    length: Option<Decimal>,
    cost: Option<Number>,
    /// Whether it is proved that no solution is better.
    optimal: Option<bool>,
    /// If the best solution is not known, a cost that none is below.
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<Number>,
    /// Why something is undecided, and what would settle it.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    basis: Option<BasisName>,
    witness: Option<Witness<Vec<String>>>,
}

impl Solution {
    pub(crate) fn facts(&self) -> Facts {
        Facts { solvable: self.solvable(), best: self.size().filter(|_| self.is_optimal()) }
    }

    /// Of the solution that was found, best or not.
    pub(crate) fn size(&self) -> Option<Size> {
        self.solved().map(|solved| Size { length: solved.route.length.clone(), cost: self.cost() })
    }

    /// Whether another solution of this size is one of the best, unless that is undecided.
    pub(crate) fn is_matched_by(&self, other: &Size) -> Option<bool> {
        match self.size().map(|own| own.compare(other)) {
            Some(Ordering::Less) => Some(false),
            _ => (self.is_optimal() || other.cost == Some(self.trace.at_least())).then_some(true),
        }
    }

    /// Why the best solution is not known, if it is not.
    pub(crate) fn remedy_for_best(&self) -> Option<String> {
        let is_unproved = self.solved().is_some_and(|solved| !solved.is_optimal);
        self.remedy().or_else(|| is_unproved.then(|| "no solution was proved the best".into()))
    }

    /// The first of its moves, as players write them.
    pub(crate) fn in_one_line(&self) -> String {
        let names = || self.steps().flatten().map(|step| step.name);
        let instance = self.subject.instance().filter(|_| self.witnessed().is_some());
        instance.and_then(|instance| instance.expert().spell(&mut names())).unwrap_or_else(|| {
            let mut names = names();
            let shown = names.by_ref().take(USUAL_LIMIT).join(", ");
            if names.next().is_some() { shown + ", …" } else { shown }
        })
    }

    pub(crate) fn brief(&self) -> Brief {
        Brief {
            solvable: self.solvable(),
            length: self.length().map(Decimal::of),
            cost: self.cost_as_number(),
            optimal: self.solved().map(|solved| solved.is_optimal),
            at_least: self.bound().map(alcuin_report::cost_number),
            reason: self.remedy(),
            basis: Some(self.basis().into()),
            witness: self.whole_witness(),
        }
    }
}

impl Brief {
    /// For a puzzle that could not be searched.
    pub(crate) fn undecided(reason: String) -> Self {
        Self { reason: Some(reason), basis: Some(BasisName::Undecided), ..Self::default() }
    }

    /// For a puzzle of which a complete search found no solution.
    pub(crate) fn unsolvable() -> Self {
        Self { solvable: Some(false), basis: Some(BasisName::Exhaustive), ..Self::default() }
    }

    /// What it claims.
    pub(crate) fn facts(&self) -> Facts {
        let cost = self.cost.as_ref().and_then(|cost| Cost::parse_total(&cost.to_string()).ok());
        let length = self.length.as_ref().and_then(Decimal::value).filter(|_| self.optimal == Some(true));
        Facts { solvable: self.solvable, best: length.map(|length| Size { length, cost }) }
    }

    /// The start and the states of its witness.
    pub(crate) fn states(&self) -> &[String] {
        self.witness.as_ref().and_then(|witness| witness.states.as_deref()).unwrap_or_default()
    }

    /// A finding for each of its keys.
    pub(crate) fn findings(
        &self,
        subject: &Subject,
        task: Task,
        budget: Budget,
    ) -> Result<Vec<Finding>, Error> {
        let Self { solvable, length, cost, optimal, at_least, reason, basis, witness } = self.clone();
        // Not to have proved a solution the best claims nothing.
        let optimal = optimal.filter(|&is_optimal| is_optimal);
        let said = StoredJson {
            solvable,
            length,
            cost,
            optimal,
            at_least,
            reason,
            basis,
            witness,
            ..Default::default()
        };
        let request = Request { any: optimal.is_none(), ..Request::default() };
        super::verify::verify_task(&said, &request, subject, task, budget)
    }

    /// How the weakest of its keys stands, if it claims anything.
    pub(crate) fn standing(
        &self,
        subject: &Subject,
        task: Task,
        budget: Budget,
    ) -> Result<Option<Standing>, Error> {
        let named = |Finding { key, standing }| match standing {
            Standing::Fault(reason) => Standing::Fault(format!("{key}: {reason}")),
            standing => standing,
        };
        Ok(weakest(self.findings(subject, task, budget)?.into_iter().map(named)))
    }
}
