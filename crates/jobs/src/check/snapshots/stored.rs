//! The snapshot of one file of levels. Each level's part is a table of exact expectations, so it is held only to the
//! keys that it has, whatever a later report may add.
//!
//! Version 1 had a file for each level, which was known only by its number.

use std::fs;
use std::path::Path;

use alcuin_graph::Setting::Update;
use alcuin_report::{Answer, Basis, rounded};
use alcuin_source::{Error, ErrorKind, read_text};
use itertools::Itertools;
use serde_json::Value;
use toml::Table;

use super::pairing::Identity;
use crate::Report;
use crate::check::expect::{Expectation, flattened};
use crate::output::write_whole;

const VERSION: i64 = 2;

/// A file that does not begin so is somebody's own, and is never removed.
const HEADER: &str = "# Written by `alcuin check --update`.";

/// What a new snapshot holds unless told otherwise.
pub(in crate::check) const USUAL_KEYS: &str = "size.vertices,size.edges,paths.reachable,paths.cost,paths.length,paths.count,play.winning,play.lost,play.dead_ends,play.first_loss.length";

/// What a snapshot keeps of one level.
#[derive(Clone, Debug)]
pub(in crate::check) struct Kept {
    pub(super) identity: Identity,
    pub(super) values: Table,
}

impl Kept {
    pub(in crate::check) fn expectations(&self) -> Result<Vec<Expectation>, String> {
        let mut expectations = flattened(&self.values)?;
        for expectation in &mut expectations {
            expectation.is_stored = true;
        }
        Ok(expectations)
    }

    /// Whether it comes from version 1, which knew a level by nothing but its number.
    pub(in crate::check) fn is_by_number(&self) -> bool {
        self.identity.number.is_some()
    }
}

pub(super) fn read(path: &Path) -> Result<Vec<Kept>, Error> {
    let refuse = |reason: String| Error::invalid(format!("{}: {reason}", path.display()));
    let damaged = |reason: &str| {
        refuse(format!("the snapshot is damaged ({}); delete it, and run with {Update}", reason.trim()))
    };
    let table: Table = read_text(path)?.parse().map_err(|error: toml::de::Error| damaged(error.message()))?;
    let levels = match table.get("version").and_then(toml::Value::as_integer) {
        Some(1) => only_level(&table).map(|level| vec![level]),
        Some(VERSION) => levels(&table),
        Some(newer) if newer > VERSION => {
            return Err(refuse(format!("the snapshot is of version {newer}, which needs a newer Alcuin")));
        }
        _ => None,
    };
    let levels = levels.ok_or_else(|| damaged("it lacks `version`, or a level's [expect]"))?;
    for level in &levels {
        level.expectations().map_err(refuse)?;
    }
    Ok(levels)
}

fn only_level(table: &Table) -> Option<Kept> {
    Some(Kept { identity: Identity { number: Some(1), ..Identity::default() }, values: values_in(table)? })
}

fn levels(table: &Table) -> Option<Vec<Kept>> {
    let level = |level: &toml::Value| {
        let text = |key: &str| level.get(key).and_then(toml::Value::as_str).map(String::from);
        let identity = Identity {
            variant: text("with").unwrap_or_default(),
            title: text("title"),
            content: text("content"),
            number: level.get("number").and_then(|number| number.as_integer()?.try_into().ok()),
        };
        Some(Kept { identity, values: values_in(level.as_table()?)? })
    };
    table.get("level")?.as_array()?.iter().map(level).collect()
}

fn values_in(table: &Table) -> Option<Table> {
    table.get("expect")?.as_table().filter(|values| !values.is_empty()).cloned()
}

/// Whether `check` wrote this file.
pub(super) fn is_ours(path: &Path) -> bool {
    read_text(path).is_ok_and(|text| text.starts_with(HEADER))
}

pub(super) fn write(path: &Path, levels: &[Kept]) -> Result<(), Error> {
    let text = format!("{HEADER}\nversion = {VERSION}\n{}", levels.iter().map(text_of).join(""));
    if read_text(path).is_ok_and(|old| old.lines().eq(text.lines())) {
        return Ok(());
    }
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(|error| Error::io("write", path.display(), &error))?;
    }
    write_whole(path, |out| out.write_all(text.as_bytes()))
}

fn text_of(Kept { identity, values }: &Kept) -> String {
    let mut text = String::from("\n[[level]]\n");
    let variant = Some(identity.variant.as_str()).filter(|variant| !variant.is_empty());
    let names =
        [("title", identity.title.as_deref()), ("content", identity.content.as_deref()), ("with", variant)];
    for (key, value) in names {
        if let Some(value) = value {
            text += &format!("{key} = {}\n", toml::Value::from(value));
        }
    }
    if let Some(number) = identity.number {
        text += &format!("number = {number}\n");
    }
    text += "[level.expect]\n";
    let mut pending = values.iter().rev().map(|(key, value)| (key.clone(), value)).collect_vec();
    while let Some((path, value)) = pending.pop() {
        match value.as_table() {
            Some(parts) => {
                pending.extend(parts.iter().rev().map(|(key, value)| (format!("{path}.{key}"), value)));
            }
            None => text += &format!("{path} = {value}\n"),
        }
    }
    text
}

/// The properties of a report among these sections and keys, as a snapshot keeps them.
pub(in crate::check) fn values_of(report: &Report, keys: &str) -> Result<Table, Error> {
    let mut lines = String::new();
    for (section, answer) in report.sections.answers() {
        let key = format!("{section}.{}", answer.key.name);
        if !is_kept(&key, answer, keys) {
            continue;
        }
        if answer.basis == Basis::Undecided {
            let reason = answer.reason.as_deref().unwrap_or("");
            return Err(Error::new(ErrorKind::Undecided, format!("{key}: {reason}")));
        }
        let value = if answer.key.value.is_listing() { &answer.value["count"] } else { &answer.value };
        lines += &format!("{key} = {}\n", in_toml(value));
    }
    if lines.is_empty() {
        return Err(Error::invalid("none of the keys for its snapshot applies to it"));
    }
    lines.parse().map_err(|error| Error::invalid(format!("a snapshot cannot hold its values: {error}")))
}

/// Whether an answer is a property that is named among `keys`, or that goes with a section which is.
fn is_kept(key: &str, answer: &Answer, keys: &str) -> bool {
    let names_it =
        |named: &str| named.strip_prefix(key).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
    let implies_it = |named: &str| answer.in_snapshot && key.starts_with(&format!("{named}."));
    answer.key.is_property()
        && !answer.inapplicable
        && keys.split(',').any(|named| names_it(named) || implies_it(named))
}

fn in_toml(value: &Value) -> String {
    match value {
        Value::Null => "\"none\"".into(),
        Value::Number(number) if number.is_f64() => {
            format!("{:?}", rounded(number.as_f64().unwrap_or(0.0)).parse::<f64>().unwrap_or(0.0))
        }
        Value::Array(items) => format!("[{}]", items.iter().map(in_toml).join(", ")),
        Value::Object(fields) => format!(
            "{{ {} }}",
            fields.iter().map(|(key, value)| format!("{key} = {}", in_toml(value))).join(", ")
        ),
        _ => value.to_string(),
    }
}
