//! What the JSON of every job has in common.
//!
//! A line is `format`, `source` and then the keys of the job's own `Json` type, from which its schema is derived too.

use std::borrow::Cow;
use std::io::{self, Write};

use alcuin_analysis::UBig;
use alcuin_report::{Basis, Budget, FORMAT};
use alcuin_source::Record;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

/// Writes one line.
pub(crate) fn write_line(
    mut out: impl Write,
    source: &impl Serialize,
    answer: &impl Serialize,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Line<S, A> {
        format: u64,
        source: S,
        #[serde(flatten)]
        answer: A,
    }
    serde_json::to_writer(&mut out as &mut dyn Write, &Line { format: FORMAT, source, answer })?;
    out.write_all(b"\n")
}

/// The `source` of a line: how the source was opened, and then what was asked of it.
#[derive(Serialize)]
pub(crate) struct Provenance<'a, R> {
    #[serde(flatten)]
    pub(crate) record: &'a Record,
    #[serde(flatten)]
    pub(crate) request: &'a R,
}

/// Which job wrote a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Job {
    Replay,
    Explain,
    Hardest,
    Solve,
    Tour,
    Judge,
    Census,
    Compare,
    Tally,
    Verify,
    Check,
    Analyze,
}

impl Job {
    /// Each job with a key that no line of a later one has. A line with none of them is from `analyze`.
    pub(crate) const MARKS: [(Self, &str); 11] = [
        (Self::Replay, "legal"),
        (Self::Explain, "unneeded"),
        (Self::Hardest, "starts"),
        (Self::Solve, "solvable"),
        (Self::Tour, "exists"),
        (Self::Judge, "valid"),
        (Self::Census, "layers"),
        (Self::Compare, "isomorphic"),
        (Self::Tally, "left_out"),
        (Self::Verify, "holds"),
        (Self::Check, "status"),
    ];

    pub(crate) fn of(line: &Value) -> Self {
        Self::MARKS.into_iter().find(|(_, key)| line.get(key).is_some()).map_or(Self::Analyze, |(job, _)| job)
    }
}

/// A key that is there only if it was asked for, and is then null if it is undecided or does not exist.
#[derive(Clone, Debug, Default)]
pub(crate) enum Asked<T> {
    #[default]
    No,
    Yes(Option<T>),
}

impl<T> Asked<T> {
    pub(crate) fn when(is_asked: bool, value: Option<T>) -> Self {
        if is_asked { Self::Yes(value) } else { Self::No }
    }

    pub(crate) fn is_no(&self) -> bool {
        matches!(self, Self::No)
    }

    pub(crate) fn value(&self) -> Option<&T> {
        if let Self::Yes(value) = self { value.as_ref() } else { None }
    }
}

impl<T: Serialize> Serialize for Asked<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.value().serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Asked<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Option::deserialize(deserializer).map(Self::Yes)
    }
}

impl<T: JsonSchema> JsonSchema for Asked<T> {
    fn schema_name() -> Cow<'static, str> {
        Option::<T>::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Option::<T>::json_schema(generator)
    }
}

/// A whole number of any size.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Decimal(#[schemars(pattern("^[0-9]+$"))] String);

impl Decimal {
    pub(crate) fn of(number: impl ToString) -> Self {
        Self(number.to_string())
    }

    /// Nothing if it is no number.
    pub(crate) fn value(&self) -> Option<UBig> {
        self.0.parse().ok()
    }
}

/// Stands in a schema for a string that names a vertex or a state.
#[derive(JsonSchema)]
#[schemars(description = "", extend("format" = "vertex"))]
#[expect(dead_code, reason = "it is only for the schema")]
pub(crate) struct VertexName(String);

/// The first few of some items.
#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Listing<T> {
    /// How many there are in all, unless that is undecided.
    pub(crate) count: Option<Decimal>,
    /// If it is, how many were found.
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<usize>,
    pub(crate) items: Vec<T>,
}

impl<T> Listing<T> {
    pub(crate) fn new(count: Option<Decimal>, items: Vec<T>) -> Self {
        Self { at_least: count.is_none().then_some(items.len()), count, items }
    }

    /// Whether it ends before both its count and a limit.
    pub(crate) fn is_cut_short(&self, limit: usize) -> bool {
        self.items.len() < limit
            && self.count.as_ref().is_some_and(|count| *count != Decimal::of(self.items.len()))
    }

    /// Whether it lists no more items than it counts.
    pub(crate) fn adds_up(&self) -> bool {
        match &self.count {
            Some(Decimal(count)) => count.parse().ok().is_none_or(|count: usize| self.items.len() <= count),
            None => self.at_least == Some(self.items.len()),
        }
    }
}

/// What an answer rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum BasisName {
    Witness,
    Exhaustive,
    Undecided,
}

impl From<Basis> for BasisName {
    fn from(basis: Basis) -> Self {
        match basis {
            Basis::Witness => Self::Witness,
            Basis::Exhaustive => Self::Exhaustive,
            _ => Self::Undecided,
        }
    }
}

/// Writes a seed as text, since it can pass 2^53.
pub(crate) fn seed_as_text<S: Serializer>(seed: &Option<u64>, serializer: S) -> Result<S::Ok, S::Error> {
    seed.map(Decimal::of).serialize(serializer)
}

/// Reads such a seed.
pub(crate) fn seed_from_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u64>, D::Error> {
    String::deserialize(deserializer)?.parse().map(Some).map_err(serde::de::Error::custom)
}

/// Writes a budget. A time is left out, since it would not give the same answers again.
pub(crate) fn budget_as_text<S: Serializer>(budget: &Budget, serializer: S) -> Result<S::Ok, S::Error> {
    match budget {
        Budget::Steps(steps) => serializer.collect_str(steps),
        Budget::Unlimited => serializer.serialize_str("none"),
        Budget::Time(_) => serializer.serialize_str("clock"),
        _ => serializer.serialize_none(),
    }
}

/// Reads such a budget. The clock's comes back as no time at all.
pub(crate) fn budget_from_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Budget, D::Error> {
    match String::deserialize(deserializer)?.as_str() {
        "none" => Ok(Budget::Unlimited),
        "clock" => Ok(Budget::Time(std::time::Duration::ZERO)),
        steps => steps.parse().map(Budget::Steps).map_err(serde::de::Error::custom),
    }
}
