//! What to ask of a replay.

use alcuin_report::Budget;
use alcuin_source::is_default;
use serde::{Deserialize, Serialize};

use crate::json::{budget_as_text, budget_from_text};

/// How hard a replay tries to find the best solution, and the move that lost the game.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ReplayOptions {
    pub(super) budget: Budget,
}

/// The moves and options, as a report records them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Request {
    pub(super) moves: String,
    #[serde(
        skip_serializing_if = "is_default",
        serialize_with = "budget_as_text",
        deserialize_with = "budget_from_text"
    )]
    pub(super) budget: Budget,
}

impl ReplayOptions {
    /// The usual budget.
    pub fn new() -> Self {
        Self::default()
    }

    /// How hard to try. Each search may take the steps, and all share the time.
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget }
    }
}
