//! Compares what is proved with what a report says.

use std::collections::HashSet;

use alcuin_graph::{Graph, Vertex};
use alcuin_witness::Claim;
use itertools::Itertools;
use serde_json::Value;

use crate::phrases::{Names, cost_number};

/// How far some claims about one key go together.
pub(super) struct Proved {
    pub(super) lower: usize,
    pub(super) upper: usize,
    /// Whether they leave only one value.
    pub(super) settles: bool,
}

impl Proved {
    pub(super) fn by(claims: &[&Claim]) -> Self {
        let (mut lower, mut upper, mut settles) = (0, usize::MAX, false);
        for claim in claims {
            match **claim {
                Claim::AtLeast(bound) => lower = lower.max(bound),
                Claim::AtMost(bound) => upper = upper.min(bound),
                Claim::Equals(value) => (lower, upper) = (value, value),
                Claim::Shown(_) | Claim::Includes(_) => {}
                _ => settles = true,
            }
        }
        Self { lower, upper, settles: settles || lower == upper }
    }
}

/// If the value contradicts the claim, says what is proved instead. A sequence may have been cut at the limit.
pub(super) fn agrees(graph: &Graph, claim: &Claim, value: &Value, limit: usize) -> Result<(), String> {
    let verdict =
        |holds: bool, proved: &dyn std::fmt::Display| if holds { Ok(()) } else { Err(proved.to_string()) };
    let exactly = |proved: Value| verdict(*value == proved, &proved);
    let number = value.as_u64().map(|number| number as usize);
    let begins = |whole: Vec<String>| {
        value.as_array().is_some_and(|part| {
            [whole.len(), whole.len().min(limit)].contains(&part.len())
                && part.iter().zip(&whole).all(|(a, b)| a == b)
        })
    };
    match claim {
        Claim::Is(truth) => exactly((*truth).into()),
        Claim::Equals(proved) => exactly((*proved).into()),
        Claim::AtLeast(bound) => {
            // A distance without a value is infinite.
            verdict(value.is_null() || number >= Some(*bound), &format!("at least {bound}"))
        }
        Claim::AtMost(bound) => {
            verdict(number.is_some_and(|number| number <= *bound), &format!("at most {bound}"))
        }
        Claim::Float(number) => exactly((*number).into()),
        Claim::Floats(numbers) => verdict(*value == Value::from(&numbers[..]), &"other values"),
        Claim::Costs(cost) => exactly(cost_number(*cost).into()),
        Claim::Reads(text) => exactly(text.as_str().into()),
        Claim::Undefined => verdict(value.is_null(), &"that there is none"),
        Claim::Numbers(numbers) => exactly(numbers.clone().into()),
        Claim::Tally(tally) => {
            exactly(tally.iter().map(|&(item, count)| (item.to_string(), count)).collect())
        }
        Claim::Shown(example) => agrees(graph, example, value, limit),
        Claim::Sequence(walk) => {
            verdict(begins(walk.iter().map(|&vertex| graph.name(vertex)).collect()), &Names(graph).path(walk))
        }
        Claim::Moves(walk) => verdict(begins(Names(graph).moves(walk).collect()), &Names(graph).play(walk)),
        Claim::Vertices(vertices) => {
            let holds = value["count"] == vertices.len()
                && lists_only(graph, value, vertices.iter().map(std::slice::from_ref));
            verdict(holds, &format!("these {}: {}", vertices.len(), Names(graph).list(vertices)))
        }
        Claim::Sets(sets) => verdict(
            value["count"] == sets.len() && lists_only(graph, value, sets.iter()),
            &format!("another list, of {}", sets.len()),
        ),
        Claim::Includes(sets) => {
            let count = value["count"].as_u64().or(value["at_least"].as_u64());
            verdict(count >= Some(sets.len() as u64) && lists_only(graph, value, sets.iter()), &"other items")
        }
    }
}

/// Whether each item of a listing is a different one of these sets.
fn lists_only<'a>(graph: &Graph, listing: &Value, sets: impl Iterator<Item = &'a [Vertex]>) -> bool {
    let mut unused: HashSet<Vec<Vertex>> =
        sets.map(|set| set.iter().copied().sorted_unstable().collect()).collect();
    let members = |item: &Value| -> Option<Vec<Vertex>> {
        let names = item.as_array().map_or(std::slice::from_ref(item), Vec::as_slice);
        names.iter().map(|name| graph.find(name.as_str()?).ok()).collect()
    };
    listing["items"].as_array().is_some_and(|items| {
        items.iter().all(|item| {
            members(item).is_some_and(|set| unused.remove(&set.into_iter().sorted_unstable().collect_vec()))
        })
    })
}
