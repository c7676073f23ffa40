//! An answer about tours as one line of JSON.

use std::io::{self, Write};

use alcuin_graph::Graph;
use alcuin_witness::Witness;
use serde_json::{Value, json};

use super::{Aim, Answer, Tour, explain};
use crate::FORMAT;
use crate::json::NameWriter;
use crate::phrases::{Names, cost_value};

impl Answer {
    /// Writes the answer about `graph`, with `source` as its record of the question.
    pub fn write_json(&self, graph: &Graph, source: &Value, out: &mut impl Write) -> io::Result<()> {
        let (request, names) = (&self.request, Names(graph));
        let shown = |tour: &Tour| names.json(&tour.vertices[..tour.vertices.len().min(request.limit)]);
        let mut fields = json!({
            "exists": self.exists,
            "tour": self.tour.as_ref().map(shown),
            "vertices": self.tour.as_ref().map(|tour| tour.vertices.len()),
            "cost": self.tour.as_ref().map(|tour| cost_value(tour.cost(graph))),
        });
        if request.aim != Aim::Any {
            fields["optimal"] = (self.is_optimal && self.tour.is_some()).then_some(true).into();
        }
        match request.aim {
            Aim::Longest => fields["vertices_at_most"] = self.at_most.map(|bound| bound.0).into(),
            Aim::Cheapest => fields["cost_at_least"] = self.least_cost.map(cost_value).into(),
            Aim::Any => {}
        }
        if request.count {
            fields["count"] = self.count().into();
        }
        if request.all {
            let items: Value = self.listed.iter().map(|tour| names.json(&tour.vertices)).collect();
            fields["all"] = match self.count() {
                Some(count) => json!({ "count": count, "items": items }),
                None => json!({ "count": null, "at_least": self.listed.len(), "items": items }),
            };
        }
        if let Some(coloured) = &self.coloured {
            fields["image"] = coloured.json();
        }
        if request.trace {
            fields["trace"] = self.trace.clone().into();
        }
        let explanation =
            self.obstruction.as_ref().map(|obstruction| explain(names, obstruction, &request.question));
        fields["explanation"] = explanation.into();
        fields["reason"] = (!self.is_decided()).then(|| self.remedy()).into();
        fields["method"] = self.method.into();
        fields["basis"] = self.basis().name().into();

        let obstruction = self.obstruction.as_ref().map(|obstruction| obstruction.witness());
        let tour = self.tour.clone().filter(|_| self.exists.is_some() || request.aim == Aim::Longest);
        let witnesses: Vec<_> = tour.map(Witness::from).into_iter().chain(obstruction).collect();
        write_line(graph, source, &fields, &witnesses, out)
    }
}

/// The first witness is `witness`. A second is the `obstruction` that keeps a longest path from being a tour.
pub(super) fn write_line(
    graph: &Graph,
    source: &Value,
    fields: &Value,
    witnesses: &[Witness],
    out: &mut impl Write,
) -> io::Result<()> {
    write!(out, "{{\"format\":{FORMAT},\"source\":{source}")?;
    fields
        .as_object()
        .into_iter()
        .flatten()
        .try_for_each(|(key, value)| write!(out, ",\"{key}\":{value}"))?;
    let mut names = NameWriter::new(graph, witnesses.iter());
    for (key, witness) in ["witness", "obstruction"].into_iter().zip(witnesses) {
        write!(out, ",\"{key}\":")?;
        names.write_witness(witness, out)?;
    }
    out.write_all(if witnesses.is_empty() { b",\"witness\":null}\n" } else { b"}\n" })
}
