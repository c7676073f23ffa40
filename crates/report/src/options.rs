//! What to ask, and how hard to try.

use std::time::{Duration, Instant};

use alcuin_analysis::{Budget, Spent};

use crate::{GroupSizes, Selection};

/// The steps for each costly answer that nobody asked for by name: a fraction of a second.
pub(crate) const SMALL_BUDGET: u64 = 40_000_000;

/// The steps for each costly answer that was asked for by name: about half a minute.
pub(crate) const GENEROUS_BUDGET: u64 = 5_000_000_000;

/// Beyond this many vertices and arcs, even linear work waits to be asked for.
pub(crate) const LARGE_GRAPH: usize = 40_000_000;

/// A witness that mentions more vertices than this is left out unless it is asked for.
pub(crate) const LARGE_WITNESS: usize = 100_000;

/// How much work a costly answer may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Effort {
    /// A small budget, or a generous one if the answer was asked for by name.
    #[default]
    Usual,
    /// So many steps for each.
    Steps(u64),
    /// Whatever it takes.
    Unlimited,
    /// This long for the whole report.
    Clock(Duration),
}

impl Effort {
    /// The budget for the one question of a command.
    pub fn generous_budget(self) -> Budget {
        match self {
            Self::Usual => Budget::steps(GENEROUS_BUDGET),
            Self::Steps(steps) => Budget::steps(steps),
            Self::Unlimited => Budget::unlimited(),
            Self::Clock(limit) => {
                Instant::now().checked_add(limit).map_or_else(Budget::unlimited, Budget::until)
            }
        }
    }
}

/// What to put in a report.
#[derive(Clone, Debug)]
pub struct Options {
    /// The sections and keys; by default all that need no asking.
    pub only: Option<Selection>,
    /// Whether to add the costly counts.
    pub count: bool,
    /// Whether to keep even very large witnesses.
    pub witnesses: bool,
    /// The most items to show of a listing.
    pub limit: usize,
    /// How hard to try.
    pub effort: Effort,
    /// How many random walks to simulate, if any.
    pub trials: Option<u64>,
    /// The seed of the simulation.
    pub seed: u64,
    /// The bytes that a search may use for its own tables.
    pub memory: u64,
    /// What the group says, if the graph is that of a puzzle that has one.
    pub group: Option<Result<GroupSizes, Spent>>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            only: None,
            count: false,
            witnesses: false,
            limit: 100,
            effort: Effort::Usual,
            trials: None,
            seed: 0,
            memory: 1 << 32,
            group: None,
        }
    }
}
