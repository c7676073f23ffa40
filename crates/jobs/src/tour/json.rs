//! An answer about tours as JSON.

use std::io::{self, Write};

use alcuin_report::{cost_number, explain_obstruction, witness_json};
use alcuin_witness::Witness;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Number;
use serde_json::value::RawValue;

use super::Tour;
use super::colouring::ImageJson;
use super::request::Aim;
use crate::json::{Asked, BasisName, Decimal, Listing, Provenance, VertexName, write_line};

/// Whether there is a tour through every vertex.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct Json<W> {
    pub(super) exists: Option<bool>,
    /// The first vertices of the tour, of the best that was found, or of the path on which a rule got stuck.
    #[schemars(with = "Option<Vec<VertexName>>")]
    pub(super) tour: Option<Vec<String>>,
    pub(super) vertices: Option<usize>,
    pub(super) cost: Option<Number>,
    /// Whether it is proved the longest or the cheapest.
    #[serde(default, skip_serializing_if = "Asked::is_no")]
    pub(super) optimal: Asked<bool>,
    #[serde(default, skip_serializing_if = "Asked::is_no")]
    pub(super) vertices_at_most: Asked<usize>,
    #[serde(default, skip_serializing_if = "Asked::is_no")]
    pub(super) cost_at_least: Asked<Number>,
    #[serde(default, skip_serializing_if = "Asked::is_no")]
    pub(super) count: Asked<Decimal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<Listing<Vec<VertexName>>>")]
    pub(super) all: Option<Listing<Vec<String>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) image: Option<ImageJson>,
    /// What the method did.
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<Vec<String>>,
    /// Why there is none.
    explanation: Option<String>,
    /// Why something is undecided, and what would settle it.
    reason: Option<String>,
    method: Option<String>,
    pub(super) basis: Option<BasisName>,
    pub(super) witness: Option<W>,
    /// What keeps a longest path, which is then the witness, from being a tour.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) obstruction: Option<W>,
}

/// A witness has whatever else its kind needs.
#[derive(JsonSchema)]
#[schemars(extend("additionalProperties" = true, "format" = "witness"))]
#[expect(dead_code, reason = "it stands for the report's witnesses in the schema")]
pub(crate) struct AnyWitness {
    kind: String,
}

impl Tour {
    /// Writes the answer, with its witness, as one line of JSON.
    pub fn write_json(&self, out: impl Write) -> io::Result<()> {
        write_line(
            out,
            &Provenance { record: &self.graph.about().record, request: &self.plan.request },
            &self.json(),
        )
    }

    fn json(&self) -> Json<Box<RawValue>> {
        let Self { plan, answer, .. } = self;
        let request = &plan.request;
        let graph = self.graph.inner();
        let names = self.names();
        let tour = answer.tour.as_ref();
        let count = self.count().map(Decimal::of);
        let listed = || answer.listed.iter().map(|tour| names.all(&tour.vertices)).collect();
        let mut witnesses = self.witnesses().map(|witness| witness_json(graph, &witness));
        Json {
            exists: answer.exists,
            tour: tour.map(|tour| names.all(&tour.vertices[..tour.vertices.len().min(request.shown())])),
            vertices: tour.map(|tour| tour.vertices.len()),
            cost: tour.map(|tour| cost_number(tour.cost(graph))),
            optimal: Asked::when(
                request.aim() != Aim::Any,
                (answer.is_optimal && tour.is_some()).then_some(true),
            ),
            vertices_at_most: Asked::when(request.longest, answer.at_most.map(|bound| bound.value)),
            cost_at_least: Asked::when(request.cheapest, answer.least_cost.map(cost_number)),
            count: Asked::when(request.count, count.clone()),
            all: request.all.then(|| Listing::new(count, listed())),
            image: answer.argument.as_ref().map(|argument| argument.json()),
            trace: request.trace.then(|| answer.trace.clone()),
            explanation: answer
                .obstruction
                .as_ref()
                .map(|found| explain_obstruction(names, found, &plan.question)),
            reason: self.remedy(),
            method: answer.method.map(String::from),
            basis: Some(self.basis().into()),
            witness: witnesses.next(),
            obstruction: witnesses.next(),
        }
    }

    /// The tour and then the obstruction. A path on which a rule got stuck proves nothing.
    fn witnesses(&self) -> impl Iterator<Item = Witness> {
        let answer = &self.answer;
        let tour = answer.tour.clone().filter(|_| answer.exists.is_some() || self.plan.request.longest);
        let obstruction = answer.obstruction.as_ref().map(|found| found.witness());
        let proof = answer.proof.clone().and_then(Result::ok).map(Witness::from);
        tour.map(Witness::from).into_iter().chain(obstruction.or(proof))
    }
}
