//! What the verification of every job has in common.

use alcuin_graph::Setting::Memory;
use alcuin_report::{Budget, CUT_SHORT, Finding, Method, Standing, meter, shortfall};
use alcuin_source::Error;
use alcuin_witness::plain;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::json::{Decimal, Listing};

/// The answers of a stored line, or else the one finding that they are misshapen.
pub(crate) fn read_answers<T: DeserializeOwned>(line: Value) -> Result<T, Finding> {
    serde_json::from_value(line)
        .map_err(|error| fault("report", format!("an answer has the wrong form: {error}")))
}

pub(crate) fn finding(key: &str, standing: Standing) -> Finding {
    Finding { key: key.into(), standing }
}

pub(crate) fn fault(key: &str, reason: String) -> Finding {
    finding(key, Standing::Fault(reason))
}

/// Holds what a report says to what a witness proves.
pub(crate) fn held_to<T: PartialEq + Serialize + ?Sized>(said: &T, proved: &T) -> Standing {
    if said == proved { Standing::Confirmed } else { contradiction(said, proved) }
}

pub(crate) fn contradiction(
    said: &(impl Serialize + ?Sized),
    proved: &(impl Serialize + ?Sized),
) -> Standing {
    let [said, proved] = side_by_side(said, proved);
    Standing::Fault(format!("the report says {said}, but the witness proves {proved}"))
}

/// Holds what a report says to what came out when it was computed again.
pub(crate) fn held_to_fresh<T: PartialEq + Serialize + ?Sized>(
    said: &T,
    fresh: &T,
    method: Method,
) -> Standing {
    if said == fresh {
        return Standing::Recomputed(method);
    }
    let [said, fresh] = side_by_side(said, fresh);
    Standing::Fault(format!("the report says {said}, but computing it again gives {fresh}"))
}

/// The same, where the budget may not have sufficed.
pub(crate) fn held_if_known<T: PartialEq + Serialize>(
    said: &T,
    fresh: Option<(T, Method)>,
    budget: Budget,
) -> Standing {
    fresh.map_or_else(|| out_of_reach(budget), |(fresh, method)| held_to_fresh(said, &fresh, method))
}

pub(crate) fn out_of_reach(budget: Budget) -> Standing {
    match budget {
        Budget::Unlimited => Standing::Unchecked(format!("memory ran out; try more {Memory}")),
        _ => Standing::Unchecked(shortfall(budget)),
    }
}

/// A listing whose items hold stands as its count does.
pub(crate) fn listed<T>(all: &Listing<T>, limit: usize, of_count: impl Fn(&Decimal) -> Standing) -> Standing {
    match all.count.as_ref().map_or(Standing::Confirmed, of_count) {
        fault @ Standing::Fault(_) => fault,
        _ if all.is_cut_short(limit) => Standing::Unchecked(CUT_SHORT.into()),
        standing => standing,
    }
}

/// Two values as JSON, from shortly before where they differ.
fn side_by_side(said: &(impl Serialize + ?Sized), other: &(impl Serialize + ?Sized)) -> [String; 2] {
    let texts = [serde_json::to_string(said), serde_json::to_string(other)].map(Result::unwrap_or_default);
    let alike = texts[0].chars().zip(texts[1].chars()).take_while(|(a, b)| a == b).count();
    let skipped = if alike > 60 { alike - 30 } else { 0 };
    let lead = if skipped > 0 { "…" } else { "" };
    texts.map(|text| lead.chars().chain(text.chars().skip(skipped).take(80)).collect())
}

/// What a plain method may spend.
pub(crate) fn plain_meter(budget: Budget) -> alcuin_graph::Budget {
    meter(budget).part(plain::STEPS)
}

/// The findings for those of some keys that have one.
pub(crate) fn findings_of<'a>(
    standings: impl IntoIterator<Item = (&'a str, Option<Standing>)>,
) -> Vec<Finding> {
    standings.into_iter().filter_map(|(key, standing)| Some(finding(key, standing?))).collect()
}

/// The standing that says least for an answer.
pub(crate) fn weakest(standings: impl IntoIterator<Item = Standing>) -> Option<Standing> {
    standings.into_iter().min_by_key(|standing| match standing {
        Standing::Fault(_) => 0,
        Standing::Unchecked(_) => 1,
        Standing::Recomputed(Method::Same) => 2,
        Standing::Recomputed(Method::Plain) => 3,
        Standing::Confirmed => 4,
    })
}

/// Holds what a report says to what follows from its other answers, and lets it stand no better than they do.
pub(crate) fn resting_on<'a, T: PartialEq + Serialize>(
    said: &T,
    follows: &T,
    grounds: impl IntoIterator<Item = &'a Option<Standing>>,
) -> Standing {
    if said != follows {
        let [said, follows] = side_by_side(said, follows);
        return Standing::Fault(format!("the report says {said}, but its searches give {follows}"));
    }
    match weakest(grounds.into_iter().flatten().cloned()) {
        Some(Standing::Fault(_)) => Standing::Unchecked("it rests on an answer that is at fault".into()),
        standing => standing.unwrap_or(Standing::Confirmed),
    }
}

pub(crate) fn no_answer() -> Error {
    Error::invalid("the report has no answer to check")
}
