//! The hardest starts as JSON.

use std::io::{self, Write};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Hardest;
use crate::Solution;
use crate::json::{Decimal, Listing, Provenance, VertexName, write_line};
use crate::solve::Brief;

/// The starts that are farthest from a goal, and the best solution from the first.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct Json {
    #[schemars(with = "Listing<VertexName>")]
    pub(super) starts: Listing<String>,
    #[serde(flatten)]
    pub(super) solution: Brief,
}

impl Hardest {
    /// Writes it, with its evidence, as one line of JSON.
    pub fn write_json(&self, out: impl Write) -> io::Result<()> {
        let shown = self.starts().take(self.request.shown()).collect();
        let json = Json {
            starts: Listing::new(Some(Decimal::of(self.starts.len())), shown),
            solution: self.solution.as_ref().map_or_else(Brief::unsolvable, Solution::brief),
        };
        write_line(out, &Provenance { record: &self.built.about.record, request: &self.request }, &json)
    }
}
