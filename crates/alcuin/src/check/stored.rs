//! Snapshots of levels. One is a table of exact expectations, so it is held only to the keys that it has, whatever
//! a later report may add.

use std::fs;
use std::path::{Component, Path, PathBuf};

use alcuin_report::{Basis, rounded};
use itertools::Itertools;
use serde_json::Value;

use super::expect::{Expectation, flattened};
use crate::output::write_whole;
use crate::source::read_text;
use crate::{Error, Report};

const VERSION: i64 = 1;

/// What a new snapshot holds unless told otherwise.
pub(super) const USUAL_KEYS: &str = "size.vertices,size.edges,paths.reachable,paths.cost,paths.length,paths.count,play.winning,play.lost,play.dead_ends,play.first_loss.length";

/// The snapshot of a level lies where the level does from the folder's parent, wherever the command is run.
pub(super) fn path(folder: &Path, file: &Path, number: Option<usize>) -> PathBuf {
    let real = |path: &Path| {
        path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.into())
    };
    let (base, file) = (real(folder), real(file));
    let shared = base.components().zip(file.components()).take_while(|(a, b)| a == b).count();
    let rest: PathBuf =
        file.components().skip(shared).filter(|part| matches!(part, Component::Normal(_))).collect();
    let mut name = folder.join(rest).into_os_string();
    name.push(number.map_or(".snapshot".into(), |number| format!(".{number}.snapshot")));
    name.into()
}

pub(super) fn read(path: &Path) -> Result<Option<Vec<Expectation>>, Error> {
    if !path.exists() {
        return Ok(None);
    }
    let refuse = |reason: String| Error::invalid(format!("{}: {reason}", path.display()));
    let damaged = |reason: &str| {
        refuse(format!("the snapshot is damaged ({}); delete it, and run with --update", reason.trim()))
    };
    let table: toml::Table =
        read_text(path)?.parse().map_err(|error: toml::de::Error| damaged(error.message()))?;
    match (
        table.get("version").and_then(toml::Value::as_integer),
        table.get("expect").and_then(toml::Value::as_table),
    ) {
        (Some(1..=VERSION), Some(expect)) if !expect.is_empty() => {
            flattened(expect).map(Some).map_err(refuse)
        }
        (Some(newer), _) if newer > VERSION => {
            Err(refuse(format!("the snapshot is of version {newer}, which needs a newer Alcuin")))
        }
        _ => Err(damaged("it lacks `version` or [expect]")),
    }
}

/// Stores the properties of a report among these sections and keys. Says whether that changed the file.
pub(super) fn write(path: &Path, report: &Report, keys: &str) -> Result<bool, Error> {
    let mut lines = String::new();
    for (section, answer) in
        report.inner.answers().filter(|(_, answer)| answer.key.is_property() && !answer.inapplicable)
    {
        let key = format!("{section}.{}", answer.key.name);
        let is_named = keys.split(',').any(|named| {
            named.strip_prefix(&key).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        });
        let is_implied =
            answer.in_snapshot && keys.split(',').any(|named| key.starts_with(&format!("{named}.")));
        if !is_named && !is_implied {
            continue;
        }
        if answer.basis == Basis::Undecided {
            return Err(Error::new(
                crate::ErrorKind::Undecided,
                format!("{key}: {}", answer.reason.as_deref().unwrap_or("")),
            ));
        }
        lines += &format!(
            "{key} = {}\n",
            in_toml(answer.value.get("items").map_or(&answer.value, |_| &answer.value["count"]))
        );
    }
    if lines.is_empty() {
        return Err(Error::invalid("none of the keys for its snapshot applies to it"));
    }
    let text = format!("# Written by `alcuin check --update`.\nversion = {VERSION}\n\n[expect]\n{lines}");
    if read_text(path).is_ok_and(|old| old == text) {
        return Ok(false);
    }
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .map_err(|error| Error::io("write", path.display(), &error))?;
    write_whole(path, |out| out.write_all(text.as_bytes())).map(|()| true)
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
