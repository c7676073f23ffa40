//! A tally as JSON.

use std::collections::BTreeMap;
use std::io::{self, Write};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Tally;
use crate::json::write_line;

/// How many graphs have each value of some keys.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct Json {
    /// How many graphs the sources hold.
    pub(super) read: u64,
    /// How many of them meet the conditions.
    pub(super) graphs: u64,
    /// A value for each key and then a number of graphs, in the order of the values.
    pub(super) counts: Vec<Vec<Value>>,
    /// The number of graphs for which each key is undecided, where there are any.
    pub(super) undecided: BTreeMap<String, u64>,
    /// The graphs that were not counted because a condition is undecided.
    pub(super) left_out: u64,
}

impl Tally {
    /// Writes it as one line of JSON.
    pub fn write_json(&self, out: impl Write) -> io::Result<()> {
        write_line(out, &self.question, &self.to_json())
    }

    pub(super) fn to_json(&self) -> Json {
        let row = |(values, count): (Vec<Value>, u64)| values.into_iter().chain([count.into()]).collect();
        Json {
            read: self.read,
            graphs: self.graphs(),
            counts: self.counts().into_iter().map(row).collect(),
            undecided: self.undecided().map(|(key, count)| (key.into(), count)).collect(),
            left_out: self.left_out,
        }
    }
}
