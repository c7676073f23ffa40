//! A source as a report records it, and back.

use serde_json::{Map, Value};

use super::{Origin, Source};
use crate::Error;

impl Source {
    /// Its name, and each option that is not at its default.
    pub(super) fn record(&self) -> Map<String, Value> {
        let list = |names: &[String]| (!names.is_empty()).then(|| names.into());
        crate::options::set_entries([
            ("name", Some(self.name.as_str().into())),
            ("in_memory", (!matches!(self.origin, Origin::Named | Origin::File)).then(|| true.into())),
            ("rules", self.program.as_ref().map(|program| program.command().into())),
            ("from", self.start.as_deref().map(Value::from)),
            ("to", list(&self.goals)),
            ("without", list(&self.without)),
            ("simple", self.simple.then(|| true.into())),
            ("directed", self.read.directed.map(Value::from)),
            ("format", self.format.as_deref().map(Value::from)),
            ("header", self.read.header.map(Value::from)),
            ("separator", self.read.separator.map(|byte| char::from(byte).to_string().into())),
            ("decimal_comma", self.read.decimal_comma.map(Value::from)),
            ("ignore_costs", self.read.ignore_costs.then(|| true.into())),
        ])
    }

    /// The source that a report records. Of `stand_in`, whatever is set takes the place of the record's.
    pub(crate) fn recorded(record: &Value, stand_in: Option<&Self>) -> Result<Self, Error> {
        let text = |key: &str| record[key].as_str().map(String::from);
        let list = |key: &str| {
            record[key]
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(|name| Some(name.as_str()?.into()))
                .collect()
        };
        let name = text("name").ok_or_else(|| Error::invalid("the report does not record its source"))?;
        let program = stand_in.and_then(|source| source.program.as_ref());
        if let (Some(command), None) = (text("rules"), program) {
            return Err(Error::invalid(format!(
                "its rules came from a program, which no file may start; if you trust `{}`, give it with --rules",
                alcuin_graph::escape::terminal(&command)
            )));
        }
        let mut source = match stand_in.filter(|source| !source.name.is_empty()) {
            Some(source) => source.clone(),
            None if name == "-" || record["in_memory"] == true => {
                return Err(Error::invalid(
                    "the report's graph came from a pipe or a program, so give it again with --source",
                ));
            }
            None => program.into_iter().fold(Self::new(name), Self::rules),
        };
        source.start = source.start.or(text("from"));
        for (names, key) in [(&mut source.goals, "to"), (&mut source.without, "without")] {
            if names.is_empty() {
                *names = list(key);
            }
        }
        source.simple |= record["simple"] == true;
        source.read.ignore_costs |= record["ignore_costs"] == true;
        source.read.directed = source.read.directed.or(record["directed"].as_bool());
        // How one file is spelt says nothing of another of a different kind.
        let kind =
            |name: &str| std::path::Path::new(name).extension().map(std::ffi::OsStr::to_ascii_lowercase);
        if text("name").is_some_and(|name| name == "-" || kind(&name) == kind(&source.name)) {
            source.format = source.format.or(text("format"));
            source.read.header = source.read.header.or(record["header"].as_bool());
            source.read.separator =
                source.read.separator.or(text("separator").and_then(|text| text.bytes().next()));
            source.read.decimal_comma = source.read.decimal_comma.or(record["decimal_comma"].as_bool());
        }
        Ok(source)
    }
}
