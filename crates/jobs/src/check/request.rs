//! What to hold levels to.

use std::path::PathBuf;

use alcuin_graph::Setting::{Expect, Only, Snapshots, Update};
use alcuin_report::{Budget, Selection};
use alcuin_source::{Error, Program};

use super::expect::{Expectation, flattened};

/// What to hold levels to, beside their own `[expect]` tables.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct CheckOptions {
    pub(super) expect: Vec<String>,
    pub(super) without_move: Vec<String>,
    pub(super) snapshots: Option<PathBuf>,
    pub(super) update: bool,
    pub(super) only: Option<String>,
    pub(super) table: bool,
    pub(super) rank: bool,
    pub(super) program: Option<Program>,
    pub(super) budget: Budget,
    pub(super) memory: Option<u64>,
}

impl CheckOptions {
    /// Only what the files themselves expect.
    pub fn new() -> Self {
        Self::default()
    }

    /// Expects this of every level that does not say otherwise. It is a line of TOML, such as `play.lost = 0`.
    pub fn expect(mut self, line: impl Into<String>) -> Self {
        self.expect.push(line.into());
        self
    }

    /// Forbids in every level the moves of this name, in which `*` stands for any text. Some level must have one.
    pub fn without_move(mut self, pattern: impl Into<String>) -> Self {
        self.without_move.push(pattern.into());
        self
    }

    /// Compares each level with its snapshot in this folder.
    pub fn snapshots(self, folder: impl Into<PathBuf>) -> Self {
        Self { snapshots: Some(folder.into()), ..self }
    }

    /// Whether to write the snapshots, in place of comparing with them.
    pub fn update(self, update: bool) -> Self {
        Self { update, ..self }
    }

    /// Puts these sections or keys, parted by commas, into the snapshots that are written.
    pub fn only(self, sections: impl Into<String>) -> Self {
        Self { only: Some(sections.into()), ..self }
    }

    /// Whether to compute what [`Checks::write_csv`](super::Checks::write_csv) shows. No verdict depends on it, but a level
    /// then needs no expectation.
    pub fn table(self, table: bool) -> Self {
        Self { table, ..self }
    }

    /// Whether to rank the levels by [`difficulty`](super::LevelCheck::difficulty). No verdict depends on it, but a
    /// level then needs no expectation.
    pub fn rank(self, rank: bool) -> Self {
        Self { rank, ..self }
    }

    /// Passes the levels on, unread, to this program.
    pub fn rules(self, program: &Program) -> Self {
        Self { program: Some(program.clone()), ..self }
    }

    /// How hard to try for each level.
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Allows each level about so many bytes.
    pub fn memory(self, bytes: u64) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    pub(super) fn measures(&self) -> bool {
        self.table || self.rank
    }

    /// What they expect of every level, if they make sense together.
    pub(super) fn checked(&self) -> Result<Vec<Expectation>, Error> {
        if (self.update && self.snapshots.is_none()) || (self.only.is_some() && !self.update) {
            return Err(Error::invalid(format!("{Only} needs {Update}, and that needs {Snapshots}")));
        }
        if let Some(only) = &self.only {
            only.parse::<Selection>().map_err(Error::invalid)?;
        }
        let mut expectations = Vec::new();
        for line in &self.expect {
            let refusal = |reason: &str| Error::invalid(format!("{Expect} '{line}': {reason}"));
            let table = line.parse().map_err(|_| {
                refusal("expected a key and a value, such as 'play.lost = 0' or 'paths.length = { min = 7 }'")
            })?;
            expectations.extend(flattened(&table).map_err(|reason| refusal(&reason))?);
        }
        Ok(expectations)
    }
}
