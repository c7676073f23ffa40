//! Computes again the answers that no witness settles: plainly if the graph is small enough, and otherwise by the
//! algorithms that gave them.

use alcuin_graph::Graph;
use alcuin_witness::{Claim, Fact, Judge, plain};
use itertools::Itertools;
use serde_json::Value;

use super::claims::{Proved, agrees};
use super::finding::{Method, Standing};
use super::said::{Said, claims_about};
use crate::value_type::Type;
use crate::{Answer, Basis, Options, Refusal, Report, analyze, meter, shortfall};

/// How far two floats for one walk may differ, as a share of either. Each method's own error is far less.
const TOLERANCE: f64 = 1e-6;

/// Each key that is one example among equals, with the optimum that it attains and whether that is a greatest.
const EXAMPLES: &[(&str, &str, bool)] = &[
    ("distances.diameter_ends", "distances.diameter", true),
    ("distances.centre", "distances.radius", false),
    ("distances.shortest_cycle", "distances.girth", false),
    ("placement.independent_set", "placement.independent", true),
    ("placement.dominating_set", "placement.dominating", false),
    ("matching.edges", "matching.size", true),
    ("cliques.members", "cliques.largest", true),
];

/// A value that the graph must have for a key.
struct Question<'a> {
    said: &'a Said<'a>,
    path: &'a str,
    value: Value,
    /// What the witnesses have already made of it.
    is_proved: bool,
}

/// The standing of each answer, in order.
pub(super) fn check(
    open: &[&Said],
    facts: &[Fact],
    graph: &Graph,
    judge: &Judge,
    options: &Options,
) -> Vec<Standing> {
    let questions = open.iter().map(|said| Question::about(said, facts)).collect_vec();
    let budget = meter(options.budget);
    let mut worked_out = Vec::new();
    for question in questions.iter().filter(|question| !question.is_proved) {
        if claims_about(question.path, &worked_out).is_empty() {
            worked_out.extend(plain::work_out(question.path, judge, &budget));
        }
    }
    let plainly = questions.iter().map(|question| question.plainly(graph, &worked_out)).collect_vec();
    let rest = questions.iter().zip(&plainly).filter(|(_, standing)| standing.is_none());
    let only = rest.map(|(question, _)| question.path).unique().join(",").parse().ok();
    let fresh = only.map(|only| analyze(graph, &Options { only: Some(only), ..options.clone() }));
    let standing = |(question, plainly): (&Question, Option<Standing>)| {
        plainly.or_else(|| Some(question.by_same_method(fresh.as_ref()?, options)))
    };
    questions
        .iter()
        .zip(plainly)
        .map(standing)
        .map(|standing| standing.expect("every key can be selected"))
        .collect()
}

impl<'a> Question<'a> {
    /// An example that a witness shows is right if the witness attains the optimum. Any other equally good would do.
    fn about(said: &'a Said, facts: &[Fact]) -> Self {
        let example = EXAMPLES.iter().find(|(key, ..)| *key == said.path);
        let Some(&(_, path, is_greatest)) = example.filter(|_| !claims_about(&said.path, facts).is_empty())
        else {
            return Self { said, path: &said.path, value: said.value.clone(), is_proved: false };
        };
        let proved = Proved::by(&claims_about(path, facts));
        let attained = if is_greatest { proved.lower } else { proved.upper };
        Self { said, path, value: attained.into(), is_proved: proved.settles }
    }

    fn plainly(&self, graph: &Graph, worked_out: &[Fact]) -> Option<Standing> {
        if self.is_proved {
            return Some(Standing::Confirmed);
        }
        let claim: &Claim = claims_about(self.path, worked_out).first()?;
        Some(match agrees(graph, claim, &self.value, usize::MAX) {
            Ok(()) => Standing::Recomputed(Method::Plain),
            Err(found) => self.contradicted(&found),
        })
    }

    fn by_same_method(&self, fresh: &Result<Report, Refusal>, options: &Options) -> Standing {
        let fresh = match fresh {
            Ok(fresh) => fresh,
            Err(refusal) => return self.said.contradicted(refusal.to_string()),
        };
        let is_it = |(section, answer): &(&str, &Answer)| {
            self.path.split_once('.') == Some((section, answer.key.name))
        };
        let Some((_, answer)) = fresh.answers().find(is_it) else {
            return Standing::Unchecked("it was not computed again".into());
        };
        let is_unshown_example =
            EXAMPLES.iter().any(|(key, ..)| *key == self.path) && self.said.lacks_witnesses();
        if answer.inapplicable {
            self.said.contradicted(format!("it cannot be asked: {}", answer.reason.as_deref().unwrap_or("")))
        } else if answer.basis == Basis::Undecided {
            self.by_bounds(answer).unwrap_or_else(|| Standing::Unchecked(shortfall(options.budget)))
        } else if self.is_same_as(&answer.value) {
            Standing::Recomputed(Method::Same)
        } else if is_unshown_example {
            Standing::Unchecked("it is one example among equals, and its witness was left out".into())
        } else {
            self.contradicted(&format!("{:.80}", answer.value.to_string()))
        }
    }

    /// A fault, if even an undecided answer rules the value out.
    fn by_bounds(&self, answer: &Answer) -> Option<Standing> {
        let [lower, upper] = answer.bounds?.map(|bound| bound.value as u64);
        let is_within = self.value.as_u64().is_some_and(|value| (lower..=upper).contains(&value));
        (!is_within).then(|| self.contradicted(&format!("{lower} to {upper}")))
    }

    fn is_same_as(&self, fresh: &Value) -> bool {
        let said = &self.value;
        if let (Type::Number, Some(said), Some(fresh)) = (&self.said.key.value, said.as_f64(), fresh.as_f64())
            && self.said.section.name == "walk"
        {
            return (said - fresh).abs() <= TOLERANCE * fresh.abs();
        }
        // Orbits that are asked for by name have room for more vertices.
        match (said["items"].as_array(), fresh["items"].as_array()) {
            (Some(items), Some(all)) => said["count"] == fresh["count"] && all.starts_with(items),
            _ => said == fresh,
        }
    }

    fn contradicted(&self, found: &str) -> Standing {
        if self.path == self.said.path {
            return self.said.contradicted(format!("computing it again gives {found}"));
        }
        self.said.contradicted(format!("that attains {}, and `{}` is {found}", self.value, self.path))
    }
}
