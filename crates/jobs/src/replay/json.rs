//! A replay as JSON.

use std::io::{self, Write};

use alcuin_report::cost_number;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Number;

use super::Replay;
use crate::Solution;
use crate::json::{Decimal, Provenance, VertexName, write_line};
use crate::solve::Brief;

/// What came of some moves.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct Json {
    pub(super) legal: bool,
    /// Whether the moves are legal, and end at a goal.
    pub(super) solved: bool,
    /// The number of legal moves.
    pub(super) length: Decimal,
    pub(super) cost: Number,
    /// The length of the best solution, if one is proved the best.
    pub(super) shortest: Option<Decimal>,
    /// The first move that is not legal, from 1.
    pub(super) illegal_move: Option<usize>,
    /// Why it is not.
    explanation: Option<String>,
    /// Whether a goal can be reached after the legal moves.
    pub(super) winnable: Option<bool>,
    /// The move after which none could, from 1.
    pub(super) losing_move: Option<usize>,
    /// Why something is undecided, and what would settle it.
    reason: Option<String>,
    /// The legal moves, by their own names.
    pub(super) moves: Vec<String>,
    /// The start, and the state after each.
    #[schemars(with = "Vec<VertexName>")]
    pub(super) states: Vec<String>,
    /// The best solution from the start.
    pub(super) best: Brief,
    /// The last state that was found to have a solution.
    pub(super) last_winnable: Option<Search>,
    /// The first that was found to have none.
    pub(super) first_lost: Option<Search>,
}

/// A search from the state after some of the moves.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct Search {
    pub(super) after: usize,
    #[serde(flatten)]
    pub(super) found: Brief,
}

impl Replay {
    /// Writes it, with its evidence, as one line of JSON.
    pub fn write_json(&self, out: impl Write) -> io::Result<()> {
        write_line(
            out,
            &Provenance { record: &self.subject.about().record, request: &self.request },
            &self.json(),
        )
    }

    fn json(&self) -> Json {
        let game = &self.game;
        let search =
            |(after, solution): &(usize, Solution)| Search { after: *after, found: solution.brief() };
        Json {
            legal: game.illegal.is_none(),
            solved: game.is_solved(),
            length: Decimal::of(game.length()),
            cost: cost_number(game.cost()),
            shortest: self.best.facts().best.map(|best| Decimal::of(best.length)),
            illegal_move: self.illegal_move(),
            explanation: game.illegal.as_ref().map(|illegal| illegal.reason.clone()),
            winnable: self.is_winnable(),
            losing_move: self.losing_move(),
            reason: self.remedy(),
            moves: game.steps[1..].iter().map(|step| step.name.clone()).collect(),
            states: game.steps.iter().map(|step| self.task.name(step)).collect(),
            best: self.best.brief(),
            last_winnable: self.turning.winnable.as_ref().map(search),
            first_lost: self.turning.lost.as_ref().map(search),
        }
    }
}
