//! `[expect]` tables: exact values or bounds for keys of the report.

use std::cmp::Ordering;
use std::collections::VecDeque;
use std::fmt;

use alcuin_family::solve::UBig;
use alcuin_graph::words::unknown;
use alcuin_report::{Selection, rounded};
use itertools::Itertools;
use serde_json::Value;

use super::intended::{self, Intended};

/// The table of expectations that hold with some moves forbidden.
const WITHOUT_MOVE: &str = "without_move";

/// What one key must be.
#[derive(Clone, Debug)]
pub(super) struct Expectation {
    /// As the report spells it, with any part of a listing.
    pub(super) key: String,
    /// Patterns for the moves that are forbidden while it is tested.
    pub(super) forbidden: Vec<String>,
    wanted: Wanted,
    /// Whether a snapshot holds it, rather than an author.
    pub(super) is_stored: bool,
}

#[derive(Clone, Debug)]
enum Wanted {
    Exactly(Value),
    Between(Option<Value>, Option<Value>),
    Solution(Intended),
}

/// Expectations for every level, and for some by their file, number or title.
#[derive(Clone, Debug, Default)]
pub(super) struct Expectations {
    pub(super) common: Vec<Expectation>,
    pub(super) by_level: Vec<(String, Vec<Expectation>)>,
}

impl Expectations {
    pub(super) fn read(table: &toml::Table) -> Result<Self, String> {
        let mut table = table.clone();
        let wrong = || "`expect.level` must hold a table for each level, as in [expect.level.3]".to_owned();
        let level = |(name, own): (&String, &toml::Value)| {
            Ok::<_, String>((name.clone(), flattened(own.as_table().ok_or_else(wrong)?)?))
        };
        let by_level = match table.remove("level") {
            Some(levels) => levels.as_table().ok_or_else(wrong)?.iter().map(level).try_collect()?,
            None => Vec::new(),
        };
        Ok(Self { common: flattened(&table)?, by_level })
    }
}

/// Every expectation of a table, and of its tables for forbidden moves.
pub(super) fn flattened(table: &toml::Table) -> Result<Vec<Expectation>, String> {
    let wrong = || {
        format!(
            "`{WITHOUT_MOVE}` must hold a table for each pattern, as in [expect.{WITHOUT_MOVE}.\"take key\"]"
        )
    };
    let mut tables = VecDeque::from([(Vec::new(), table)]);
    let mut all = Vec::new();
    while let Some((forbidden, table)) = tables.pop_front() {
        let said_of = |reason| {
            if forbidden.is_empty() {
                reason
            } else {
                format!("under {}: {reason}", prefix(&forbidden).trim_end_matches('.'))
            }
        };
        all.extend(own_expectations(table, &forbidden).map_err(said_of)?);
        let Some(patterns) = table.get(WITHOUT_MOVE) else { continue };
        for (pattern, own) in patterns.as_table().ok_or_else(wrong)? {
            let own = own.as_table().filter(|own| !own.is_empty()).ok_or_else(wrong)?;
            tables.push_back(([&forbidden[..], std::slice::from_ref(pattern)].concat(), own));
        }
    }
    Ok(all)
}

/// What comes before the key of an expectation for which these moves are forbidden.
pub(super) fn prefix(forbidden: &[String]) -> String {
    forbidden.iter().map(|pattern| format!("{WITHOUT_MOVE}.{}.", Value::from(pattern.as_str()))).join("")
}

fn own_expectations(table: &toml::Table, forbidden: &[String]) -> Result<Vec<Expectation>, String> {
    let own = table.iter().rev().filter(|(key, _)| *key != WITHOUT_MOVE);
    let mut pending = own.map(|(key, value)| (key.clone(), value)).collect_vec();
    let mut all = Vec::new();
    while let Some((path, value)) = pending.pop() {
        let wanted = match value.as_table() {
            _ if path == intended::KEY => Intended::read(value).map(Wanted::Solution),
            Some(bounds) if bounds.contains_key("min") || bounds.contains_key("max") || bounds.is_empty() => {
                between(bounds)
            }
            Some(parts) => {
                pending.extend(parts.iter().rev().map(|(key, value)| (format!("{path}.{key}"), value)));
                continue;
            }
            None => serde_json::to_value(value).map(Wanted::Exactly).map_err(|error| error.to_string()),
        };
        all.push(Expectation {
            key: full_key(&path)?,
            forbidden: forbidden.into(),
            wanted: wanted.map_err(|reason| format!("`{path}`: {reason}"))?,
            is_stored: false,
        });
    }
    Ok(all)
}

fn between(bounds: &toml::Table) -> Result<Wanted, String> {
    if let Some(other) = bounds.keys().find(|key| !["min", "max"].contains(&key.as_str())) {
        return Err(unknown("bound", other, &["min", "max"]));
    }
    let bound = |name: &str| {
        let number = |value| serde_json::to_value(value).ok().filter(|value| float(value).is_some());
        bounds.get(name).map(|value| number(value).ok_or(format!("`{name}` must be a number"))).transpose()
    };
    match (bound("min")?, bound("max")?) {
        (None, None) => Err("it needs a value, or `min` or `max`".into()),
        (Some(min), Some(max)) if order(&min, &max) == Some(Ordering::Greater) => {
            Err("`min` is above `max`".into())
        }
        (min, max) => Ok(Wanted::Between(min, max)),
    }
}

/// The key as the report spells it. It must name one value.
fn full_key(path: &str) -> Result<String, String> {
    let is_degree = path.strip_prefix("size.degrees.").is_some_and(|degree| degree.parse::<u32>().is_ok());
    if is_degree || path == intended::KEY {
        return Ok(path.into());
    }
    let key = path.parse::<Selection>()?.to_string();
    let keys = crate::sections()
        .flat_map(|(section, keys)| keys.into_iter().map(move |key| format!("{section}.{key}")));
    let within =
        keys.filter(|other| other.strip_prefix(&key).is_some_and(|rest| rest.starts_with('.'))).collect_vec();
    match within.first() {
        _ if key.contains(',') => Err(format!("`{path}` is not one key")),
        Some(first) => Err(format!("`{path}` holds several keys; name one, such as `{first}`")),
        None => Ok(key),
    }
}

impl Expectation {
    /// Its key as an `[expect]` table would have it.
    pub(super) fn name(&self) -> String {
        format!("{}{}", prefix(&self.forbidden), self.key)
    }

    /// The intended solution, if it is one rather than a value of the report.
    pub(super) fn solution(&self) -> Option<&Intended> {
        if let Wanted::Solution(solution) = &self.wanted { Some(solution) } else { None }
    }

    /// The key of the report that answers it.
    pub(super) fn question(&self) -> &str {
        if self.key.starts_with("size.degrees") { "size.degrees" } else { &self.key }
    }

    /// What to compare with, given the value of its key: for a listing, its count or its items.
    pub(super) fn part<'v>(&self, value: &'v Value) -> &'v Value {
        match (&self.wanted, value.get("items")) {
            (Wanted::Exactly(Value::Array(_)), Some(items)) => items,
            (_, Some(_)) => &value["count"],
            _ => value,
        }
    }

    /// Whether a decided value meets it. The items of a listing may come in any order.
    pub(super) fn is_met(&self, found: &Value, is_listing: bool) -> bool {
        match (&self.wanted, found) {
            (Wanted::Solution(_), _) => false,
            (Wanted::Exactly(wanted), Value::Null) => wanted == "none",
            (Wanted::Exactly(wanted), _) if is_listing && wanted.is_array() => {
                unordered(wanted) == unordered(found)
            }
            (Wanted::Exactly(Value::Array(wanted)), Value::Array(found))
                if found.iter().all(Value::is_f64) =>
            {
                wanted.len() == found.len() && found.iter().zip(wanted).all(|(a, b)| is_equal(a, b))
            }
            (Wanted::Exactly(wanted), _) => is_equal(found, wanted),
            // Where nothing can lose, losing takes longer than any number of moves.
            (Wanted::Between(_, max), Value::Null) => max.is_none() && self.key == "play.first_loss.length",
            (Wanted::Between(min, max), _) => {
                let holds = |bound: &Option<Value>, wrong| {
                    bound.iter().all(|bound| order(found, bound).is_some_and(|side| side != wrong))
                };
                holds(min, Ordering::Less) && holds(max, Ordering::Greater)
            }
        }
    }
}

fn is_equal(found: &Value, wanted: &Value) -> bool {
    wanted == found || order(found, wanted) == Some(Ordering::Equal)
}

fn whole(value: &Value) -> Option<UBig> {
    value.as_u64().map(UBig::from).or_else(|| value.as_str()?.parse().ok())
}

fn float(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.parse().ok()).filter(|number| !number.is_nan())
}

/// Whole numbers compare exactly, whatever their size. A computed float equals one that agrees to six digits, and a
/// whole number within its rounding error.
fn order(found: &Value, wanted: &Value) -> Option<Ordering> {
    if let (Some(found), Some(wanted)) = (whole(found), whole(wanted)) {
        return Some(found.cmp(&wanted));
    }
    let a = float(found)?;
    let b = float(wanted)?;
    let is_close = found.is_f64()
        && if wanted.is_f64() { rounded(a) == rounded(b) } else { (a - b).abs() <= 1e-9 * b.abs() };
    if is_close { Some(Ordering::Equal) } else { a.partial_cmp(&b) }
}

fn unordered(value: &Value) -> String {
    value.as_array().map_or_else(
        || shown(value),
        |items| format!("[{}]", items.iter().map(unordered).sorted().join(", ")),
    )
}

/// A value as a person would write it.
pub(super) fn shown(value: &Value) -> String {
    match value {
        Value::Null => "none".into(),
        Value::String(text) => text.clone(),
        Value::Number(number) if number.is_f64() => rounded(number.as_f64().unwrap_or(f64::NAN)),
        _ => value.to_string(),
    }
}

impl fmt::Display for Expectation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.wanted {
            Wanted::Solution(solution) => solution.fmt(out),
            Wanted::Exactly(value) => write!(out, "{}", shown(value)),
            Wanted::Between(Some(min), Some(max)) => write!(out, "{} to {}", shown(min), shown(max)),
            Wanted::Between(Some(min), _) => write!(out, "at least {}", shown(min)),
            Wanted::Between(_, max) => write!(out, "at most {}", max.iter().map(shown).format("")),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn values_are_held_exactly_and_floats_to_six_digits() {
        let meets =
            |line: &str, found: Value| flattened(&line.parse().unwrap()).unwrap()[0].is_met(&found, false);
        assert!(meets("paths.count = 256", json!("256")) && !meets("paths.count = 256", json!("257")));
        assert!(!meets("paths.count = { max = '36893488147419103232' }", json!("36893488147419103233")));
        assert!(
            meets("walk.mean = 342.548", json!(342.547_522))
                && !meets("walk.mean = 342.5", json!(342.547_522))
        );
        assert!(meets("spectrum.adjacency = [-1.61803, 0, 2]", json!([-1.618_033_988_7, 0.0, 2.0])));
        assert!(!meets("spectrum.adjacency = [-1.6, 0]", json!([-1.618_033_988_7, 0.0])));
        assert!(!meets("spectrum.adjacency = [0]", json!([0.0, 2.0])));
        assert!(!meets("walk.win_probability = 1", json!(0.999_999_9)));
        assert!(
            !meets("paths.length = { min = 5 }", Value::Null) && meets("paths.length = 'none'", Value::Null)
        );
        assert!(meets("play.first_loss.length = { min = 5 }", Value::Null));
        assert!(
            !meets("paths.reachable = { min = 0 }", json!(true))
                && !meets("paths.reachable = 1", json!(true))
        );
    }
}
