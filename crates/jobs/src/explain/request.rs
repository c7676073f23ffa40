//! What to ask of an explanation.

use alcuin_report::Budget;
use alcuin_source::is_default;
use serde::{Deserialize, Serialize};

use crate::json::{budget_as_text, budget_from_text};

/// Which elements to take away, and how hard to try without each.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ExplainOptions(pub(super) Request);

crate::recorded::recorded!(ExplainOptions);

/// The options, as a report records them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Request {
    #[serde(skip_serializing_if = "is_default")]
    pub(super) replace: Vec<(char, char)>,
    #[serde(
        skip_serializing_if = "is_default",
        serialize_with = "budget_as_text",
        deserialize_with = "budget_from_text"
    )]
    pub(super) budget: Budget,
}

impl ExplainOptions {
    /// The family's own elements, and the usual budget.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes each `symbol` of the level's text an element, which is taken away by writing `replacement` there. The
    /// family's own elements are then left alone.
    pub fn replace(mut self, symbol: char, replacement: char) -> Self {
        self.0.replace.push((symbol, replacement));
        self
    }

    /// How hard to try. Each search may take the steps, and all share the time.
    pub fn budget(self, budget: Budget) -> Self {
        Self(Request { budget, ..self.0 })
    }
}
