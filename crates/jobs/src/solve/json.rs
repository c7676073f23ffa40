//! A solution as JSON. There may be millions of moves, so they are made as they are written.

use std::io::{self, Write};

use alcuin_family::solve::Route;
use alcuin_family::solving::Finding;
use alcuin_report::cost_number;
use itertools::Itertools;
use schemars::JsonSchema;
use serde::ser::{Error, SerializeSeq};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Number;

use super::Solution;
use crate::json::{Asked, BasisName, Decimal, Listing, Provenance, VertexName, write_line};

/// A solution as it is read back.
pub(crate) type StoredJson = Json<Vec<String>>;

/// How a puzzle is solved, or why it cannot be.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Json<Names> {
    pub(super) solvable: Option<bool>,
    pub(super) length: Option<Decimal>,
    pub(super) cost: Option<Number>,
    /// Whether it is proved that no solution is better.
    pub(super) optimal: Option<bool>,
    /// If the best solution is not known, a cost that none is below.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) at_least: Option<Number>,
    /// The number of best solutions.
    #[serde(default, skip_serializing_if = "Asked::is_no")]
    pub(super) count: Asked<Decimal>,
    /// The moves in one line, as players of the puzzle write them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) notation: Option<String>,
    /// The calls that the backtracking controller made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) calls: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) trace: Option<Trace>,
    pub(super) method: Option<String>,
    /// Why it cannot be solved.
    pub(super) explanation: Option<String>,
    /// Why something is undecided, and what would settle it.
    pub(super) reason: Option<String>,
    pub(super) basis: Option<BasisName>,
    pub(super) moves: Option<Names>,
    #[schemars(with = "Option<Vec<VertexName>>")]
    pub(super) states: Option<Names>,
    /// The best solutions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) all: Option<Listing<Played<Names>>>,
    pub(super) witness: Option<Witness<Names>>,
}

/// What the method did.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct Trace {
    columns: Vec<String>,
    count: u64,
    items: Vec<Vec<String>>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct Played<Names> {
    pub(super) moves: Names,
    #[schemars(with = "Vec<VertexName>")]
    pub(super) states: Names,
}

/// The kind `moves` has all the moves and states. A family's own kinds, which prove that there is no solution, have rows.
#[derive(Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(super) struct Witness<Names> {
    pub(super) kind: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) moves: Option<Names>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<Vec<VertexName>>")]
    pub(super) states: Option<Names>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) rows: Option<Vec<Vec<String>>>,
}

impl Solution {
    /// Writes the solution, with its witness, as one line of JSON.
    pub fn write_json(&self, out: impl Write) -> io::Result<()> {
        write_line(
            out,
            &Provenance { record: &self.subject.about().record, request: &self.request },
            &self.json(),
        )
    }

    fn json(&self) -> Json<Replay<'_>> {
        let request = &self.request;
        let (method, explanation) = match &self.finding {
            Finding::Searched(method, _) => (Some(method.name.into()), None),
            Finding::Obstructed(obstruction) => (None, Some(obstruction.explanation.clone())),
        };
        let played = self.solved().map(|solved| self.played(&solved.route, request.shown()));
        let (moves, states) = played.map(|played| (played.moves, played.states)).unzip();
        Json {
            solvable: self.solvable(),
            length: self.length().map(Decimal::of),
            cost: self.cost_as_number(),
            optimal: self.solved().map(|solved| solved.is_optimal),
            at_least: self.bound().map(cost_number),
            count: Asked::when(request.count, self.count().map(Decimal::of)),
            notation: self.notation(),
            calls: self.calls,
            trace: request.trace.then(|| Trace {
                columns: self.trace.columns.iter().map(|&column| column.into()).collect(),
                count: self.trace.length,
                items: self.trace.rows.clone(),
            }),
            method,
            explanation,
            reason: self.remedy(),
            basis: Some(self.basis().into()),
            moves,
            states,
            all: request.all.then(|| self.listing()),
            witness: self.witness(),
        }
    }

    pub(super) fn cost_as_number(&self) -> Option<Number> {
        self.cost().map(cost_number).or_else(|| self.length_as_cost())
    }

    /// Without costs of their own, the moves cost their number, as far as a float can hold it.
    fn length_as_cost(&self) -> Option<Number> {
        let length = &self.solved()?.route.length;
        u32::try_from(length).ok().map(Number::from).or_else(|| Number::from_f64(length.to_f64().value()))
    }

    fn listing(&self) -> Listing<Played<Replay<'_>>> {
        let routes = self.solved().into_iter().flat_map(|solved| &solved.listed);
        let items = routes.map(|route| self.played(route, self.request.shown_of_each())).collect();
        Listing::new(self.count().map(Decimal::of), items)
    }

    /// The witness, with its names written out.
    pub(super) fn whole_witness(&self) -> Option<Witness<Vec<String>>> {
        let Witness { kind, moves, states, rows } = self.witness()?;
        let written = |names: Option<Replay>| names.map(|names| names.names().flatten().collect());
        Some(Witness { kind, moves: written(moves), states: written(states), rows })
    }

    fn witness(&self) -> Option<Witness<Replay<'_>>> {
        if let Finding::Obstructed(obstruction) = &self.finding {
            let rows = Some(obstruction.rows.clone());
            return Some(Witness { kind: obstruction.kind.into(), moves: None, states: None, rows });
        }
        let Played { moves, states } = self.played(self.witnessed()?, usize::MAX);
        Some(Witness { kind: "moves".into(), moves: Some(moves), states: Some(states), rows: None })
    }

    fn played<'a>(&'a self, route: &'a Route, limit: usize) -> Played<Replay<'a>> {
        let replay = |part| Replay { solution: self, route, limit, part };
        Played { moves: replay(Part::Moves), states: replay(Part::States) }
    }
}

/// The names of the first moves or states of a route.
struct Replay<'a> {
    solution: &'a Solution,
    route: &'a Route,
    limit: usize,
    part: Part,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Moves,
    States,
}

impl Replay<'_> {
    fn names(&self) -> impl Iterator<Item = Result<String, alcuin_source::Error>> {
        let task = &self.solution.task;
        let start = (self.part == Part::States).then(|| Ok(task.first_step()));
        let steps = start.into_iter().chain(self.solution.replay(self.route));
        steps
            .map_ok(|step| if self.part == Part::Moves { step.name } else { task.name(&step) })
            .take(self.limit)
    }
}

impl Serialize for Replay<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        for name in self.names() {
            list.serialize_element(&name.map_err(S::Error::custom)?)?;
        }
        list.end()
    }
}
