//! Reads a report from JSON. Its witnesses may name millions of vertices, so they stay text until the graph is there.
//!
//! serde's derive is slow to build, and `alcuin-algo` would have to, so these are written out.

use std::collections::BTreeMap;
use std::fmt;

use serde_core::de::{Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::all_sections;

/// A JSON object whose values are yet to be read.
pub(super) type RawObject<'a> = BTreeMap<String, &'a RawValue>;

/// A line of JSON from any job.
pub struct StoredReport<'a> {
    /// All but the witnesses of the report's sections.
    pub answers: Value,
    /// Those, each with the name of its section.
    pub(super) witnesses: Vec<(&'static str, RawObject<'a>)>,
}

impl<'a> Deserialize<'a> for StoredReport<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        let mut witnesses = Vec::new();
        let answers = Answers { section: None, witnesses: &mut witnesses }.deserialize(deserializer)?;
        Ok(Self { answers, witnesses })
    }
}

/// Reads a line or one of its sections, and sets the witnesses aside.
struct Answers<'w, 'a> {
    section: Option<&'static str>,
    witnesses: &'w mut Vec<(&'static str, RawObject<'a>)>,
}

impl<'a> DeserializeSeed<'a> for Answers<'_, 'a> {
    type Value = Value;

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'a> Visitor<'a> for Answers<'_, 'a> {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Value, M::Error> {
        let mut answers = Map::new();
        while let Some(key) = map.next_key::<String>()? {
            let named = all_sections().map(|section| section.name).find(|&name| name == key);
            let value = match (self.section, named) {
                (None, Some(_)) => {
                    map.next_value_seed(Answers { section: named, witnesses: self.witnesses })?
                }
                (Some(section), _) if key == "witnesses" => {
                    let own: Vec<RawObject> = map.next_value()?;
                    self.witnesses.extend(own.into_iter().map(|witness| (section, witness)));
                    continue;
                }
                _ => map.next_value()?,
            };
            answers.insert(key, value);
        }
        Ok(answers.into())
    }
}

/// A list of lists, with the items of all in one.
#[derive(Default)]
pub(super) struct RawRows<'a> {
    pub(super) items: Vec<&'a RawValue>,
    pub(super) lengths: Vec<usize>,
}

impl<'a> Deserialize<'a> for RawRows<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        let mut rows = Self::default();
        List { rows: &mut rows, is_row: false }.deserialize(deserializer)?;
        Ok(rows)
    }
}

/// Reads the list of rows, or one of them.
struct List<'r, 'a> {
    rows: &'r mut RawRows<'a>,
    is_row: bool,
}

impl<'a> DeserializeSeed<'a> for List<'_, 'a> {
    type Value = ();

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'a> Visitor<'a> for List<'_, 'a> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list")
    }

    fn visit_seq<S: SeqAccess<'a>>(self, mut list: S) -> Result<(), S::Error> {
        if !self.is_row {
            while list.next_element_seed(List { rows: self.rows, is_row: true })?.is_some() {}
            return Ok(());
        }
        let before = self.rows.items.len();
        while let Some(item) = list.next_element()? {
            self.rows.items.push(item);
        }
        self.rows.lengths.push(self.rows.items.len() - before);
        Ok(())
    }
}
