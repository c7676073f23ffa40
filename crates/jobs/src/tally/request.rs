//! What a tally is asked, which is also its stored form.

use alcuin_source::{Record, is_default};
use serde::{Deserialize, Serialize};

use crate::Options;
use crate::analyze::Request;

/// The `source` of a tally.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Question {
    #[serde(flatten)]
    pub(crate) first: Record,
    /// The sources after the first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) others: Vec<Record>,
    pub(super) count_by: Vec<String>,
    #[serde(rename = "where", default, skip_serializing_if = "is_default")]
    pub(super) conditions: Vec<String>,
    #[serde(flatten)]
    pub(super) request: Request,
}

impl Question {
    pub(super) fn new(first: Record, others: Vec<Record>, count_by: Vec<String>, options: &Options) -> Self {
        Self {
            first,
            others,
            count_by,
            conditions: options.conditions.clone(),
            request: options.request.clone(),
        }
    }
}
