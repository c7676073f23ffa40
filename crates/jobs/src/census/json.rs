//! A census as JSON.

use std::io::{self, Write};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Census;
use crate::json::{Asked, BasisName, Decimal, Provenance, VertexName, write_line};

/// The states at each depth.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct Json {
    pub(super) states: Option<Decimal>,
    pub(super) depth: Option<usize>,
    /// How many states the last layer has.
    pub(super) farthest: Option<Decimal>,
    #[schemars(with = "Option<Vec<VertexName>>")]
    pub(super) farthest_states: Option<Vec<String>>,
    /// The number of states at each finished depth, from 0.
    pub(super) layers: Vec<u64>,
    /// The number of classes of symmetric states.
    #[serde(default, skip_serializing_if = "Asked::is_no")]
    pub(super) classes: Asked<Decimal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) class_layers: Option<Vec<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) symmetries: Option<usize>,
    /// The number of solutions with the fewest moves.
    #[serde(default, skip_serializing_if = "Asked::is_no")]
    pub(super) solutions: Asked<Decimal>,
    #[serde(default, skip_serializing_if = "Asked::is_no")]
    pub(super) solution_length: Asked<usize>,
    /// Whether it is known that there is no further state.
    pub(super) complete: bool,
    /// The depth of the checkpoint from which it went on, or 0.
    resumed_from: usize,
    /// Why it is undecided, and what would settle it.
    reason: Option<String>,
    basis: BasisName,
}

impl Census {
    /// Writes it as one line of JSON.
    pub fn write_json(&self, out: impl Write) -> io::Result<()> {
        write_line(
            out,
            &Provenance { record: &self.subject.about().record, request: &self.request },
            &self.json(),
        )
    }

    pub(super) fn json(&self) -> Json {
        let class_layers = self.outcome.tally.classes.as_deref();
        Json {
            states: self.states().map(Decimal::of),
            depth: self.depth(),
            farthest: self.is_decided().then(|| Decimal::of(self.last_layer())),
            farthest_states: self.is_complete().then(|| self.farthest.clone()),
            layers: self.layers().to_vec(),
            classes: Asked::when(class_layers.is_some(), self.classes().map(Decimal::of)),
            class_layers: class_layers.map(<[u64]>::to_vec),
            symmetries: class_layers.map(|_| self.outcome.symmetries),
            solutions: Asked::when(self.request.solutions, self.solutions().map(Decimal::of)),
            solution_length: Asked::when(self.request.solutions, self.solution_length()),
            complete: self.is_complete(),
            resumed_from: self.resumed_from(),
            reason: self.remedy(),
            basis: if self.is_decided() { BasisName::Exhaustive } else { BasisName::Undecided },
        }
    }
}
