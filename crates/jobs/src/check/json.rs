//! The outcome of a check as JSON.

use std::borrow::Cow;
use std::io::{self, Write};

use schemars::JsonSchema;
use serde::Serialize;

use super::Checks;
use super::outcome::Failure;
use super::output::Status;
use crate::json::write_line;

#[derive(Serialize)]
struct Place<'a> {
    name: Cow<'a, str>,
    level: Option<usize>,
    title: Option<&'a str>,
}

/// How one level fared.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Json<'a> {
    status: Status,
    /// How many values were compared or stored.
    checked: usize,
    failures: Vec<FailureJson<'a>>,
    /// Why it could not be checked.
    error: Option<String>,
    #[serde(flatten)]
    ranking: Option<Ranking>,
}

#[derive(Serialize, JsonSchema)]
struct Ranking {
    /// The mean number of moves that a model of a player takes to win. Null if it is unsolvable or too large.
    difficulty: Option<f64>,
    /// Its place by difficulty, from 1 for the easiest.
    rank: Option<usize>,
}

#[derive(Serialize, JsonSchema)]
struct FailureJson<'a> {
    /// Null if it is about the whole level.
    key: Option<&'a str>,
    expected: &'a str,
    found: &'a str,
    evidence: &'a str,
}

impl<'a> FailureJson<'a> {
    fn of(Failure { key, expected, found, evidence }: &'a Failure) -> Self {
        Self { key: (!key.is_empty()).then_some(key), expected, found, evidence }
    }
}

impl Checks {
    /// Writes one line of JSON for each level.
    pub fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        for level in &self.levels {
            let place = Place {
                name: level.file.to_string_lossy(),
                level: level.number,
                title: level.title.as_deref(),
            };
            let json = Json {
                status: level.status(),
                checked: level.checked,
                failures: level.failures.iter().map(FailureJson::of).collect(),
                error: level.error.as_ref().map(ToString::to_string),
                ranking: self.is_ranked.then_some(Ranking { difficulty: level.difficulty, rank: level.rank }),
            };
            write_line(&mut out, &place, &json)?;
        }
        Ok(())
    }
}
