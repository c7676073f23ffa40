//! What to ask of a solver.

use alcuin_family::solve::Extras;
use alcuin_family::{Expert, Method, solving};
use alcuin_graph::Setting::{self, All, Any, Count, Seed};
use alcuin_report::Budget;
use alcuin_source::is_default;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::json::{budget_as_text, budget_from_text, seed_as_text, seed_from_text};
use crate::text::{USUAL_LIMIT, no_such_method};

/// How to solve, and what to show of it.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct SolveOptions(pub(super) Request);

crate::recorded::recorded!(SolveOptions);

/// The options, as a report records them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Request {
    #[serde(skip_serializing_if = "is_default")]
    pub(super) method: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) any: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) count: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) all: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) trace: bool,
    #[serde(skip)]
    pub(super) boards: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) witnesses: bool,
    #[serde(
        skip_serializing_if = "is_default",
        serialize_with = "seed_as_text",
        deserialize_with = "seed_from_text"
    )]
    pub(super) seed: Option<u64>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) limit: Option<usize>,
    #[serde(
        skip_serializing_if = "is_default",
        serialize_with = "budget_as_text",
        deserialize_with = "budget_from_text"
    )]
    pub(super) budget: Budget,
}

impl SolveOptions {
    /// One solution, by the best method there is.
    pub fn new() -> Self {
        Self::default()
    }

    /// The method: `auto`, `bfs`, `dijkstra`, `astar`, `ida`, `weighted-astar`, `dfs`, `backtrack`, `fill`, or a
    /// family's own.
    pub fn method(self, name: impl Into<String>) -> Self {
        let name = name.into().to_lowercase();
        Self(Request { method: (name != "auto").then_some(name), ..self.0 })
    }

    /// Whether any solution will do. That is often found much sooner than the best.
    pub fn any(self, any: bool) -> Self {
        Self(Request { any, ..self.0 })
    }

    /// Whether to count the best solutions.
    pub fn count(self, count: bool) -> Self {
        Self(Request { count, ..self.0 })
    }

    /// Whether to list the best solutions, up to the limit.
    pub fn all(self, all: bool) -> Self {
        Self(Request { all, ..self.0 })
    }

    /// Whether to keep a table of what the method did.
    pub fn trace(self, trace: bool) -> Self {
        Self(Request { trace, ..self.0 })
    }

    /// Whether the text draws the board after each move.
    pub fn boards(self, boards: bool) -> Self {
        Self(Request { boards, ..self.0 })
    }

    /// Whether the JSON holds a witness of up to ten million moves, rather than a hundred thousand.
    pub fn witnesses(self, witnesses: bool) -> Self {
        Self(Request { witnesses, ..self.0 })
    }

    /// Has the method `dfs` choose at random, by this seed.
    pub fn seed(self, seed: u64) -> Self {
        Self(Request { seed: Some(seed), ..self.0 })
    }

    /// The most moves, solutions and rows of a trace to show, 100 by default.
    pub fn limit(self, limit: usize) -> Self {
        Self(Request { limit: Some(limit), ..self.0 })
    }

    /// How hard to try.
    pub fn budget(self, budget: Budget) -> Self {
        Self(Request { budget, ..self.0 })
    }
}

impl Request {
    /// The most moves, solutions and rows to show.
    pub(super) fn shown(&self) -> usize {
        self.limit.unwrap_or(USUAL_LIMIT)
    }

    /// The most moves to show of each listed solution. A limit that is meant for their number does not cut them.
    pub(super) fn shown_of_each(&self) -> usize {
        self.shown().max(USUAL_LIMIT)
    }

    pub(super) fn extras(&self) -> Extras {
        Extras { any: self.any, count: self.count, list: self.all.then(|| self.shown()) }
    }

    /// The method that was named, if it can do what is asked.
    pub(super) fn named_method(&self, expert: &dyn Expert) -> Result<Option<Method>, String> {
        let method = self.method.as_deref().map(|name| find_method(name, expert)).transpose()?;
        if let Some(Method { name, counts: false, .. }) = method
            && self.extras().needs_all()
        {
            let named = Setting::Method.with(name);
            return Err(format!(
                "{Count} and {All} are about the best solutions, so they cannot apply with {named}"
            ));
        }
        if self.any && self.extras().needs_all() {
            return Err(format!(
                "{Count} and {All} are about the best solutions, so they cannot apply with {Any}"
            ));
        }
        if self.seed.is_some() && method.is_none_or(|method| method.name != "dfs") {
            return Err(format!("{Seed} applies only with {}", Setting::Method.with("dfs")));
        }
        Ok(method)
    }
}

fn find_method(name: &str, expert: &dyn Expert) -> Result<Method, String> {
    solving::methods(expert).find(|method| method.name == name).ok_or_else(|| {
        let names = solving::methods(expert).map(|method| method.name);
        no_such_method(name, &std::iter::once("auto").chain(names).unique().collect_vec())
    })
}
