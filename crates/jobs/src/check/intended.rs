//! The solution that a designer intends, which must be legal, must win, and must have no short cut.

use std::fmt;

use alcuin_graph::words::unknown;
use alcuin_report::Budget;
use alcuin_source::{Error, Subject};
use itertools::Itertools;
use toml::Value;

use crate::ReplayOptions;
use crate::replay::replay_subject;

/// Its key in `[expect]`.
pub(super) const KEY: &str = "solution";

/// Where the best solution does not matter, the searches serve only to explain a failure.
const STEPS_TO_EXPLAIN: Budget = Budget::Steps(2_000_000);

#[derive(Clone, Debug)]
pub(super) struct Intended {
    moves: String,
    must_be_best: bool,
}

/// What is wrong with an intended solution.
pub(super) struct Flaw {
    pub(super) found: String,
    pub(super) evidence: String,
}

impl Intended {
    /// From a line of moves, a list of them, or a table with `moves` and `best`.
    pub(super) fn read(value: &Value) -> Result<Self, String> {
        let Some(table) = value.as_table() else {
            return Ok(Self { moves: line_of(value)?, must_be_best: true });
        };
        if let Some(other) = table.keys().find(|key| !["moves", "best"].contains(&key.as_str())) {
            return Err(unknown("key", other, &["moves", "best"]));
        }
        Ok(Self {
            moves: line_of(table.get("moves").ok_or("it needs `moves`")?)?,
            must_be_best: table
                .get("best")
                .map_or(Some(true), Value::as_bool)
                .ok_or("`best` must be true or false")?,
        })
    }

    pub(super) fn flaw(&self, subject: &Subject, budget: Budget) -> Result<Option<Flaw>, Error> {
        let budget = if self.must_be_best { budget } else { STEPS_TO_EXPLAIN };
        let replay = replay_subject(subject, &self.moves, &ReplayOptions::new().budget(budget))?;
        // The first line names the level.
        let mut evidence = replay.to_string().lines().skip(1).filter(|line| !line.is_empty()).join("\n");
        let found = match (replay.illegal_move(), replay.is_best()) {
            (Some(number), _) => format!("that {} {number} is not legal", subject.about().wording.move_noun),
            _ if !replay.is_solved() => "that it does not win".into(),
            _ if !self.must_be_best => return Ok(None),
            (_, Some(true)) => return Ok(None),
            (_, Some(false)) => "a better one".into(),
            (_, None) => {
                evidence += "\nIf it need not be the best, write solution = { moves = …, best = false }.";
                "undecided".into()
            }
        };
        Ok(Some(Flaw { found, evidence }))
    }
}

fn line_of(value: &Value) -> Result<String, &'static str> {
    let name = |item: &Value| match item {
        Value::String(name) => Ok(name.clone()),
        Value::Integer(number) => Ok(number.to_string()),
        _ => Err("the moves must be a string, or a list of their names"),
    };
    let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    items.iter().map(name).process_results(|mut names| names.join("\n"))
}

impl fmt::Display for Intended {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(if self.must_be_best { "a best solution" } else { "a solution" })
    }
}
