//! What to ask about the hardest starts.

use alcuin_source::is_default;
use serde::{Deserialize, Serialize};

use crate::text::USUAL_LIMIT;

/// How many of the hardest starts to show.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct HardestOptions(pub(super) Request);

crate::recorded::recorded!(HardestOptions);

/// The options, as a report records them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Request {
    #[serde(skip_serializing_if = "is_default")]
    limit: Option<usize>,
}

impl HardestOptions {
    /// The first hundred.
    pub fn new() -> Self {
        Self::default()
    }

    /// The most starts in the text and the JSON.
    pub fn limit(self, limit: usize) -> Self {
        Self(Request { limit: Some(limit) })
    }
}

impl Request {
    pub(super) fn shown(&self) -> usize {
        self.limit.unwrap_or(USUAL_LIMIT)
    }
}
