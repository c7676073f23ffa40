//! A solution as one line of JSON. Its moves are written as they are made.

use std::io::{self, Write};

use alcuin_family::solve::Route;
use alcuin_family::solving::Finding;
use alcuin_report::{FORMAT, cost_value};
use serde_json::{Value, json};

use super::Solution;
use crate::Basis;

impl Solution {
    /// Writes the solution, with its witness, as one line of JSON.
    pub fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        let (solved, limit) = (self.solved(), self.options.shown());
        write!(out, "{{\"format\":{FORMAT},\"source\":{}", self.source())?;
        self.fields()
            .as_object()
            .into_iter()
            .flatten()
            .try_for_each(|(key, value)| write!(out, ",\"{key}\":{value}"))?;
        match solved {
            Some(solved) => write!(out, ",").and_then(|()| self.write_route(&solved.route, limit, &mut out)),
            None => write!(out, ",\"moves\":null,\"states\":null"),
        }?;
        if self.options.all {
            let listed = solved.map_or(&[][..], |solved| &solved.listed);
            write!(out, ",\"all\":{{\"count\":{}", json!(self.count()))?;
            self.count().map_or_else(|| write!(out, ",\"at_least\":{}", listed.len()), |_| Ok(()))?;
            write!(out, ",\"items\":[")?;
            for (index, route) in listed.iter().enumerate() {
                write!(out, "{}{{", if index > 0 { "," } else { "" })?;
                self.write_route(route, limit.max(100), &mut out).and_then(|()| write!(out, "}}"))?;
            }
            write!(out, "]}}")?;
        }
        match (&self.finding, self.witnessed()) {
            (Finding::Obstructed(found), _) => {
                write!(out, ",\"witness\":{}", json!({ "kind": found.kind, "rows": found.rows }))
            }
            (_, Some(route)) => {
                write!(out, ",\"witness\":{{\"kind\":\"moves\",")?;
                self.write_route(route, usize::MAX, &mut out).and_then(|()| write!(out, "}}"))
            }
            _ => write!(out, ",\"witness\":null"),
        }?;
        writeln!(out, "}}")
    }

    fn fields(&self) -> Value {
        // Without costs of their own, the moves cost their number, as far as a float can hold it.
        let length = self.solved().map(|solved| {
            u32::try_from(&solved.route.length)
                .map_or(json!(solved.route.length.to_f64().value()), Value::from)
        });
        let mut fields = json!({
            "solvable": self.solvable(),
            "length": self.length(),
            "cost": self.cost().map(cost_value).or(length),
            "optimal": self.solved().map(|solved| solved.is_optimal),
        });
        if self.options.count {
            fields["count"] = self.count().into();
        }
        if let Some(line) = self.spelt() {
            fields["notation"] = line.into();
        }
        if let Some(calls) = self.calls {
            fields["calls"] = calls.into();
        }
        if self.options.trace {
            fields["trace"] = json!({ "columns": self.trace.columns, "count": self.trace.length, "items": self.trace.rows });
        }
        (fields["method"], fields["explanation"]) = match &self.finding {
            Finding::Obstructed(found) => (Value::Null, found.explanation.as_str().into()),
            Finding::Searched(method, _) => (method.name.into(), Value::Null),
        };
        fields["reason"] = self.remedy().into();
        fields["basis"] = match self.basis() {
            Basis::Witness => "witness",
            Basis::Exhaustive => "exhaustive",
            Basis::Undecided => "undecided",
        }
        .into();
        fields
    }

    /// The keys `moves` and `states`, each with at most so many items.
    fn write_route(&self, route: &Route, limit: usize, out: &mut impl Write) -> io::Result<()> {
        let (task, steps) = (&self.task, || self.replay(route).map(|step| step.map_err(io::Error::other)));
        let states = steps().map(|step| Ok(task.name(&step?)));
        let lists: [(_, Box<dyn Iterator<Item = io::Result<String>>>); 2] = [
            ("\"moves\":[", Box::new(steps().map(|step| Ok(step?.name)))),
            (",\"states\":[", Box::new(std::iter::once(Ok(task.name(&task.first_step()))).chain(states))),
        ];
        for (opening, names) in lists {
            out.write_all(opening.as_bytes())?;
            for (index, name) in names.take(limit).enumerate() {
                out.write_all(if index > 0 { b"," } else { b"" })?;
                serde_json::to_writer(&mut *out, &name?)?;
            }
            out.write_all(b"]")?;
        }
        Ok(())
    }
}
