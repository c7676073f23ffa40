//! What to put in a report.

use std::path::PathBuf;

use alcuin_graph::Setting::{self, Only};
use alcuin_report::{Budget, Selection};
use alcuin_source::{Error, is_default};
use serde::{Deserialize, Serialize};

use crate::json::{budget_as_text, seed_as_text, seed_from_text};
use crate::proofs::require_solver;
use crate::select::Sieve;
use crate::text::USUAL_LIMIT;

/// What to put in a report, and how hard to try.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    pub(crate) request: Request,
    pub(crate) conditions: Vec<String>,
}

impl crate::Recorded for Options {
    fn read<'de, D: serde::Deserializer<'de>>(fields: D) -> Result<Self, D::Error> {
        Ok(Self { request: Request::deserialize(fields)?, ..Self::default() })
    }
}

/// The options, as a report records them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Request {
    #[serde(skip_serializing_if = "is_default")]
    only: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    count: bool,
    #[serde(skip_serializing_if = "is_default")]
    witnesses: bool,
    #[serde(skip_serializing_if = "is_default")]
    limit: Option<usize>,
    #[serde(skip_serializing_if = "is_default", serialize_with = "budget_as_text", skip_deserializing)]
    budget: Budget,
    #[serde(skip_serializing_if = "is_default")]
    trials: Option<u64>,
    #[serde(
        skip_serializing_if = "is_default",
        serialize_with = "seed_as_text",
        deserialize_with = "seed_from_text"
    )]
    seed: Option<u64>,
    #[serde(skip)]
    proof: Option<PathBuf>,
}

impl Options {
    /// Every section, under small budgets.
    pub fn new() -> Self {
        Self::default()
    }

    /// Only these sections or keys, parted by commas, as in `size,cuts.bridges`.
    pub fn only(mut self, sections: impl Into<String>) -> Self {
        self.request.only = Some(sections.into());
        self
    }

    /// Whether to add the costly counts.
    pub fn count(mut self, count: bool) -> Self {
        self.request.count = count;
        self
    }

    /// Whether to keep even very large witnesses.
    pub fn witnesses(mut self, witnesses: bool) -> Self {
        self.request.witnesses = witnesses;
        self
    }

    /// The most items to show of a listing, 100 by default. Witnesses are never cut.
    pub fn limit(mut self, limit: usize) -> Self {
        self.request.limit = (limit != USUAL_LIMIT).then_some(limit);
        self
    }

    /// Also simulates so many random walks. The same seed gives the same walks.
    pub fn simulate(mut self, trials: u64, seed: u64) -> Self {
        self.request.trials = Some(trials);
        self.request.seed = Some(seed);
        self
    }

    /// How hard to try.
    pub fn budget(mut self, budget: Budget) -> Self {
        self.request.budget = budget;
        self
    }

    /// Has the SAT solver prove what only a complete search has ruled out, and keeps the proofs in this folder. It
    /// needs the feature `sat`.
    pub fn proof(mut self, folder: impl Into<PathBuf>) -> Self {
        self.request.proof = Some(folder.into());
        self
    }

    /// Keeps only the graphs for which a key meets a condition, such as `size.edges <= 12`, beside any already given.
    ///
    /// A graph for which they are undecided is left out. After all the others, the job then gives an error of the kind
    /// `Undecided`; a tally has it as a warning.
    pub fn filter(mut self, condition: impl Into<String>) -> Self {
        self.conditions.push(condition.into());
        self
    }

    /// The sections and keys, as they were given.
    pub(super) fn named(&self) -> Option<&str> {
        self.request.only.as_deref()
    }

    /// The conditions, ready to be tested.
    pub(crate) fn sieve(&self) -> Result<Sieve, Error> {
        let options = self.request.for_values(self.request.budget);
        Sieve::new(&self.conditions, alcuin_report::Options { count: self.request.count, ..options })
    }

    /// Refuses those of some settings that are given.
    pub(crate) fn require_unset(&self, settings: &[Setting], answer: &str) -> Result<(), Error> {
        let Request { only, count, witnesses, proof, .. } = &self.request;
        let given = [
            (Setting::Only, only.is_some()),
            (Setting::Count, *count),
            (Setting::Witnesses, *witnesses),
            (Setting::Proof, proof.is_some()),
            (Setting::Filter, !self.conditions.is_empty()),
        ];
        match given.iter().find(|(setting, is_given)| *is_given && settings.contains(setting)) {
            Some((setting, _)) => Err(Error::invalid(format!("{setting} cannot apply to {answer}"))),
            None => Ok(()),
        }
    }

    /// The options, if they name real keys and each has an effect.
    pub(super) fn checked(&self) -> Result<Checked, Error> {
        let request = &self.request;
        require_solver(request.proof.as_deref())?;
        let only =
            request.only.as_deref().map(str::parse::<Selection>).transpose().map_err(Error::invalid)?;
        let as_recorded = Request { only: only.as_ref().map(Selection::to_string), ..request.clone() };
        let for_sections = alcuin_report::Options {
            only,
            count: request.count,
            witnesses: request.witnesses,
            limit: request.limit.unwrap_or(USUAL_LIMIT),
            budget: request.budget,
            trials: request.trials,
            seed: request.seed.unwrap_or(0),
            proofs: request.proof.clone(),
            ..alcuin_report::Options::default()
        };
        if let Some(setting) = for_sections.idle_setting() {
            return Err(Error::invalid(format!("{setting} cannot apply to the sections that {Only} names")));
        }
        Ok(Checked { as_recorded, for_sections })
    }
}

impl Request {
    /// What it takes to compute its values, with no key named.
    pub(super) fn for_values(&self, budget: Budget) -> alcuin_report::Options {
        alcuin_report::Options {
            limit: self.limit.unwrap_or(USUAL_LIMIT),
            budget,
            trials: self.trials,
            seed: self.seed.unwrap_or(0),
            ..alcuin_report::Options::default()
        }
    }
}

/// Options that can be run.
pub(super) struct Checked {
    pub(super) as_recorded: Request,
    pub(super) for_sections: alcuin_report::Options,
}
