//! Holds a stored answer about tours to its witnesses.

use alcuin_graph::Graph;
use alcuin_witness::{Claim, Fact, Judge, Shape, Tour, TourEnds, Witness};
use serde_json::{Value, json};

use super::judgement::verdicts;
use crate::phrases::{Names, cost_value};
use crate::verify::stored::Stored;
use crate::{Finding, Standing};

/// Checks an answer or a judgement. `ends` are those that its source gives a path.
pub fn verify(report: &Value, graph: &Graph, ends: TourEnds, is_flat: bool) -> Vec<Finding> {
    let judge = Judge::new(graph).with_tour_ends(ends);
    let mut proof = Proof { report, graph, facts: Vec::new(), tour: None };
    for key in ["witness", "obstruction"].into_iter().filter(|&key| !report[key].is_null()) {
        let kind = report[key]["kind"].as_str().unwrap_or("");
        let witness = Witness::read(kind, &Stored { graph, witness: &report[key] }).map_err(|fault| fault.0);
        if let Err(reason) = witness.and_then(|witness| proof.admit(witness, &judge)) {
            return vec![Finding {
                key: key.into(),
                standing: Standing::Fault(format!("the witness `{kind}` fails: {reason}")),
            }];
        }
    }
    let standings = if report.get("valid").is_some() { proof.judgement(is_flat) } else { proof.answer() };
    let present = standings.into_iter().filter(|(key, _)| report.get(key).is_some());
    present.map(|(key, standing)| Finding { key, standing }).collect()
}

struct Proof<'a> {
    report: &'a Value,
    graph: &'a Graph,
    facts: Vec<Fact>,
    tour: Option<Tour>,
}

fn by_search() -> Standing {
    Standing::Unchecked("it is undecided, or comes from a complete search with no short proof".into())
}

impl Proof<'_> {
    fn admit(&mut self, witness: Witness, judge: &Judge) -> Result<(), String> {
        self.facts.extend(witness.check(judge).map_err(|fault| fault.0)?);
        let (Witness::Tour(tour), asked) = (witness, &self.report["source"]) else { return Ok(()) };
        let has = |test: &dyn Fn(Shape) -> bool| Shape::of(self.graph, &tour).is_some_and(test);
        let lacks = [
            (asked["closed"] == true && !tour.closed, "closed"),
            (asked["closed"] != true && asked["judge"].is_null() && tour.closed, "a path"),
            (asked["uncrossed"] == true && !has(&|shape| shape.is_uncrossed()), "uncrossed"),
            (asked["magic"] == true && !has(&|shape| shape.is_semimagic()), "semimagic"),
            (
                asked["symmetry"]
                    .as_str()
                    .is_some_and(|name| !has(&|shape| shape.symmetries().contains(&name))),
                "symmetric",
            ),
        ];
        self.tour = Some(tour);
        lacks.into_iter().find(|lack| lack.0).map_or(Ok(()), |lack| Err(format!("it is not {}", lack.1)))
    }

    fn held_to(&self, key: &str, proved: &Value) -> Standing {
        let said: String = self.report[key].to_string().chars().take(80).collect();
        match self.report[key] == *proved {
            true => Standing::Confirmed,
            false => Standing::Fault(format!(
                "the report says {said}, but the witness proves {:.80}",
                proved.to_string()
            )),
        }
    }

    fn judgement(&self, is_flat: bool) -> Vec<(String, Standing)> {
        let Some(tour) = &self.tour else {
            let standing = if self.report["valid"] == true {
                missing()
            } else {
                Standing::Unchecked("the numbers make no path, so there is no witness".into())
            };
            return vec![("valid".into(), standing)];
        };
        let closing = Witness::from(Tour { closed: true, ..tour.clone() });
        let tour = Tour { closed: closing.check(&Judge::new(self.graph)).is_ok(), ..tour.clone() };
        let verdicts = verdicts(self.graph, Some(&tour), is_flat);
        verdicts
            .as_object()
            .into_iter()
            .flatten()
            .map(|(key, proved)| (key.clone(), self.held_to(key, proved)))
            .collect()
    }

    fn answer(&self) -> Vec<(String, Standing)> {
        let (report, graph) = (self.report, self.graph);
        let keys = if report["source"]["closed"] == true {
            ["hamilton.cycle", "longest.cycle"]
        } else {
            ["hamilton.path", "longest.path"]
        };
        let claims =
            |key: &'static str| self.facts.iter().filter(move |fact| fact.0 == key).map(|fact| &fact.1);
        let (is_longest, claims_witness) =
            (report["source"]["longest"] == true, report["basis"] == "witness");
        let exists = claims(keys[0])
            .find_map(|claim| if let Claim::Is(exists) = claim { Some(*exists) } else { None });
        let mut standings = vec![match exists {
            Some(exists) => ("exists", self.held_to("exists", &exists.into())),
            None if claims_witness || report["exists"] == true => ("exists", missing()),
            None => ("exists", by_search()),
        }];
        let length = self.tour.as_ref().map_or(0, |tour| tour.vertices.len());
        if let Some(tour) = &self.tour {
            let shown = report["tour"].as_array().map_or(0, Vec::len).min(length);
            let proved = [
                ("tour", Names(graph).json(&tour.vertices[..shown])),
                ("vertices", json!(length)),
                ("cost", cost_value(tour.cost(graph))),
            ];
            standings.extend(proved.map(|(key, proved)| (key, self.held_to(key, &proved))));
        } else if !report["tour"].is_null() && (is_longest || !report["exists"].is_null()) {
            standings.push(("tour", missing()));
        }
        let bounds = claims(keys[1])
            .filter_map(|claim| if let Claim::AtMost(bound) = claim { Some(*bound) } else { None });
        let at_most =
            bounds.fold(graph.vertex_count().saturating_sub(usize::from(exists == Some(false))), usize::min);
        let is_proved = is_longest && at_most == length;
        let unproved = if is_longest && claims_witness { missing } else { by_search };
        standings.extend([
            (
                "optimal",
                if is_proved && length > 0 {
                    self.held_to("optimal", &true.into())
                } else if is_proved {
                    by_search()
                } else {
                    unproved()
                },
            ),
            (
                "vertices_at_most",
                if is_proved { self.held_to("vertices_at_most", &length.into()) } else { by_search() },
            ),
            ("cost_at_least", by_search()),
            (
                "count",
                match exists {
                    Some(false) if !is_longest => self.held_to("count", &"0".into()),
                    _ if length > 0 && report["count"] == "0" => self.held_to("count", &"at least 1".into()),
                    _ => by_search(),
                },
            ),
            ("all", Standing::Unchecked("only one tour is a witness".into())),
        ]);
        standings.into_iter().map(|(key, standing)| (key.into(), standing)).collect()
    }
}

fn missing() -> Standing {
    Standing::Fault("the report has no witness that proves it".into())
}
