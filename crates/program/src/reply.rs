//! The replies of a program, read from their JSON.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use alcuin_graph::words::nearest;
use serde::de::{self, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::canonical::packed;
use crate::protocol::cut;

/// The decimal places of a cost. With these, the largest cost fits in a word.
pub(crate) const PLACES: u32 = 9;
/// A cost of 1, in units of the last place.
pub(crate) const ONE: u64 = 10u64.pow(PLACES);
const LARGEST_COST: f64 = 1e10;

const START_KEYS: &[&str] = &["state", "title", "reversible", "levels", "error"];
const LEVEL_KEYS: &[&str] = &["title", "text"];
const ITEM_KEYS: &[&str] = &["goal", "moves", "name", "picture", "estimate", "key"];

/// The reply to `start`.
pub(crate) enum Started {
    Level(Start),
    Levels(Vec<Listed>),
    /// Why the text is no level.
    Refused(String),
}

pub(crate) struct Start {
    pub(crate) state: Vec<u64>,
    pub(crate) title: Option<String>,
    pub(crate) reversible: bool,
}

/// One of the levels that a program finds in a file.
pub struct Listed {
    /// Its title, if the program gave one.
    pub title: Option<String>,
    /// The text by which it is started.
    pub text: String,
}

impl Started {
    /// Adds a warning for each key that is ignored.
    pub(crate) fn read(line: &str, warnings: &mut Vec<String>) -> Result<Self, String> {
        let reply = Object::read(line, "the reply to `start`", START_KEYS, warnings)?;
        if let Some(state) = reply.0.get("state") {
            for key in ["levels", "error"] {
                if reply.0.get(key).is_some_and(|value| value.get() != "null") {
                    warnings.push(format!("the reply to `start` has `state`, so its `{key}` is ignored"));
                }
            }
            return Ok(Self::Level(Start {
                state: packed(state.get())?,
                title: reply.get("title", "a string")?,
                reversible: reply.get("reversible", "true or false")?.unwrap_or(false),
            }));
        }
        if let Some(reason) = reply.get("error", "a string")? {
            return Ok(Self::Refused(reason));
        }
        let levels: Vec<&RawValue> =
            reply.get("levels", "an array")?.ok_or("it has none of `state`, `levels` and `error`")?;
        let mut listed = Vec::new();
        for (number, level) in (1..).zip(levels) {
            let level = Listed::read(level.get(), warnings);
            listed.push(level.map_err(|reason| format!("in item {number} of `levels`, {reason}"))?);
        }
        Ok(Self::Levels(listed))
    }
}

impl Listed {
    fn read(json: &str, warnings: &mut Vec<String>) -> Result<Self, String> {
        let level = Object::read(json, "an item of `levels`", LEVEL_KEYS, warnings)?;
        let text = level.get("text", "a string")?.ok_or("there is no `text`")?;
        Ok(Self { title: level.get("title", "a string")?, text })
    }
}

struct Object<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Object<'a> {
    fn read(json: &'a str, place: &str, known: &[&str], warnings: &mut Vec<String>) -> Result<Self, String> {
        let object = Self(serde_json::from_str(json).map_err(|error| match error.is_data() {
            true => format!("expected an object with the keys {}", quoted(known)),
            false => error.to_string(),
        })?);
        let unknown = object.0.keys().filter(|key| !known.contains(&key.as_str()));
        warnings.extend(unknown.map(|key| unknown_key(key, place, known)));
        Ok(object)
    }

    /// A null counts as no value.
    fn get<T: Deserialize<'a>>(&self, key: &str, kind: &str) -> Result<Option<T>, String> {
        let Some(value) = self.0.get(key) else { return Ok(None) };
        serde_json::from_str(value.get()).map_err(|_| format!("`{key}` must be {kind}"))
    }
}

fn unknown_key(key: &str, place: &str, known: &[&str]) -> String {
    let advice = match nearest(key, known) {
        Some(guess) => format!("did you mean `{guess}`?"),
        None => format!("the keys are {}", quoted(known)),
    };
    format!("{place} has the unknown key `{}`, which is ignored; {advice}", cut(key))
}

fn quoted(keys: &[&str]) -> String {
    format!("`{}`", keys.join("`, `"))
}

/// What is said of one state, in the reply to `expand`.
#[derive(Default)]
pub(crate) struct Item<'a> {
    pub(crate) goal: bool,
    pub(crate) moves: Vec<Move<'a>>,
    pub(crate) name: Option<String>,
    pub(crate) picture: Option<String>,
    pub(crate) estimate: Option<u64>,
    pub(crate) key: Option<&'a RawValue>,
    pub(crate) warnings: Vec<String>,
}

pub(crate) struct Move<'a> {
    pub(crate) name: Cow<'a, str>,
    pub(crate) state: &'a RawValue,
    pub(crate) cost: Option<u64>,
}

/// A string that is copied only if it has escapes.
#[derive(Deserialize)]
#[serde(transparent)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de> Deserialize<'de> for Item<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(ItemVisitor)
    }
}

struct ItemVisitor;

impl<'de> Visitor<'de> for ItemVisitor {
    type Value = Item<'de>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object with `goal` and `moves`")
    }

    fn visit_map<Map: MapAccess<'de>>(self, mut map: Map) -> Result<Item<'de>, Map::Error> {
        let mut item = Item::default();
        let mut goal = None;
        let mut moves = None;
        while let Some(Text(key)) = map.next_key()? {
            match &*key {
                "goal" => goal = Some(map.next_value()?),
                "moves" => moves = Some(map.next_value()?),
                "name" => item.name = map.next_value()?,
                "picture" => item.picture = map.next_value()?,
                "key" => item.key = map.next_value()?,
                "estimate" => item.set_estimate(map.next_value()?),
                _ => {
                    map.next_value::<IgnoredAny>()?;
                    item.warnings.push(unknown_key(&key, "an item of a reply", ITEM_KEYS));
                }
            }
        }
        item.goal = goal.ok_or_else(|| de::Error::missing_field("goal"))?;
        item.moves = moves.ok_or_else(|| de::Error::missing_field("moves"))?;
        Ok(item)
    }
}

impl Item<'_> {
    /// A lower bound still holds when it is brought within the range of costs.
    fn set_estimate(&mut self, json: Option<&RawValue>) {
        match json.map(|json| json.get().parse::<f64>()) {
            None => {}
            Some(Ok(number)) => self.estimate = Some(units(number.clamp(0.0, LARGEST_COST))),
            Some(Err(_)) => self.warnings.push("an `estimate` that is not a number is ignored".into()),
        }
    }
}

impl<'de> Deserialize<'de> for Move<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(MoveVisitor)
    }
}

struct MoveVisitor;

impl<'de> Visitor<'de> for MoveVisitor {
    type Value = Move<'de>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a move: a name and a state, and perhaps a cost, in an array")
    }

    fn visit_seq<Parts: SeqAccess<'de>>(self, mut parts: Parts) -> Result<Move<'de>, Parts::Error> {
        let Text(name) = parts.next_element()?.ok_or_else(|| de::Error::invalid_length(0, &self))?;
        let state = parts.next_element()?.ok_or_else(|| de::Error::invalid_length(1, &self))?;
        let Some(json) = parts.next_element::<&RawValue>()? else {
            return Ok(Move { name, state, cost: None });
        };
        if parts.next_element::<IgnoredAny>()?.is_some() {
            return Err(de::Error::invalid_length(4, &self));
        }
        match json.get().parse() {
            Ok(cost @ 0.0..=LARGEST_COST) => Ok(Move { name, state, cost: Some(units(cost)) }),
            _ => Err(de::Error::custom(format!(
                "a cost is a number from 0 to 10^10, but the move `{}` has {}",
                cut(&name),
                cut(json.get())
            ))),
        }
    }
}

/// A number within the range of costs, to the nearest unit.
fn units(number: f64) -> u64 {
    if number.fract() == 0.0 {
        return number as u64 * ONE;
    }
    // By way of its shortest decimal, since a product of floats would spoil the last places of a large number.
    let decimal = number.to_string();
    let fraction: f64 = decimal[decimal.find('.').unwrap_or(0)..].parse().unwrap_or(0.0);
    number as u64 * ONE + (fraction * ONE as f64).round() as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cost(json: &str) -> Result<Option<u64>, String> {
        let played = format!(r#"["go", 0, {json}]"#);
        serde_json::from_str::<Move>(&played).map(|played| played.cost).map_err(|error| error.to_string())
    }

    #[test]
    fn a_cost_is_exact_to_nine_places() {
        for (json, units) in [
            ("0", 0),
            ("-0.0", 0),
            ("2", 2 * ONE),
            ("25e-2", ONE / 4),
            ("0.30000000000000004", 300_000_000),
            ("1.4142135623730951", 1_414_213_562),
            ("9999999999.1", 9_999_999_999_100_000_000),
            ("1e10", 10_000_000_000 * ONE),
        ] {
            assert_eq!(cost(json), Ok(Some(units)), "{json}");
        }
    }

    #[test]
    fn what_is_no_cost_is_refused() {
        for json in ["-1", "-1e-30", "10000000001", "1e999", "null", "true", r#""2""#, "[1]"] {
            assert!(cost(json).is_err_and(|reason| reason.contains(&format!("`go` has {json}"))), "{json}");
        }
        assert!(cost("1, 2").is_err_and(|reason| reason.contains("a name and a state")));
    }
}
