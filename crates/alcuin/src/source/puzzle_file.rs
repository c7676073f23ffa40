//! Puzzle files: TOML with `puzzle = "family"` and the family's keys, with `graph = "file"`, or with `levels`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use alcuin_formats::ReadError;
use alcuin_graph::words::unknown;
use itertools::Itertools;
use toml::{Spanned, Value};

use super::recipe::Recipe;
use crate::{Error, family};

/// The version of the format, which a file may state as `version`.
pub(crate) const VERSION: i64 = 1;

const COMMON_KEYS: [&str; 10] =
    ["version", "title", "puzzle", "graph", "levels", "from", "to", "without", "simple", "expect"];

pub(crate) struct PuzzleFile {
    pub(crate) subject: Subject,
    pub(crate) title: Option<String>,
    pub(crate) start: Option<String>,
    pub(crate) goals: Vec<String>,
    pub(crate) without: Vec<String>,
    pub(crate) simple: bool,
    pub(crate) expect: toml::Table,
}

pub(crate) enum Subject {
    Recipe(Recipe),
    Graph {
        path: PathBuf,
        directed: Option<bool>,
    },
    /// Patterns of the files that `check` holds to the expectations.
    Pack {
        levels: Vec<String>,
        directed: Option<bool>,
    },
}

/// Whether a text sets one of these keys to a string or a list, as TOML would.
pub(crate) fn sets_any(text: &str, keys: &[&str]) -> bool {
    let sets = |line: &str| {
        line.split_once('=').is_some_and(|(key, value)| {
            keys.contains(&key.trim().to_lowercase().as_str()) && value.trim().starts_with(['"', '\'', '['])
        })
    };
    text.lines().take(200).any(sets)
}

struct Entries<'t> {
    text: &'t str,
    /// Each key in lower case, with where it stands and its value.
    entries: Vec<(String, usize, Value)>,
}

impl Entries<'_> {
    fn fault(&self, offset: usize, message: impl Into<String>) -> Error {
        Error::reading(ReadError::at(self.text, offset, message))
    }

    /// Takes a key out, if `read` accepts its value.
    fn take<T>(
        &mut self,
        key: &str,
        wanted: &str,
        read: impl Fn(&Value) -> Option<T>,
    ) -> Result<Option<(usize, T)>, Error> {
        let Some(index) = self.entries.iter().position(|entry| entry.0 == key) else { return Ok(None) };
        let (_, offset, value) = self.entries.remove(index);
        read(&value)
            .map(|value| Some((offset, value)))
            .ok_or_else(|| self.fault(offset, format!("`{key}` must be {wanted}")))
    }

    fn text(&mut self, key: &str) -> Result<Option<(usize, String)>, Error> {
        self.take(key, "a string", scalar)
    }

    fn flag(&mut self, key: &str) -> Result<Option<bool>, Error> {
        Ok(self
            .take(key, "true or false", |value| scalar(value)?.to_lowercase().parse().ok())?
            .map(|entry| entry.1))
    }

    fn names(&mut self, key: &str) -> Result<Vec<String>, Error> {
        Ok(self.take(key, "a name or a list of names", scalars)?.map(|entry| entry.1).unwrap_or_default())
    }
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Integer(number) => Some(number.to_string()),
        Value::Float(number) => Some(number.to_string()),
        Value::Boolean(flag) => Some(flag.to_string()),
        _ => None,
    }
}

fn scalars(value: &Value) -> Option<Vec<String>> {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().map(scalar).collect()
}

/// Reads a puzzle file that lies in `folder`.
pub(crate) fn read(text: &str, folder: &Path) -> Result<PuzzleFile, Error> {
    // Text from a web page brings no-break spaces, which TOML does not count as white space.
    let text = &text.replace('\u{a0}', " ");
    let table: BTreeMap<Spanned<String>, Value> = toml::from_str(text).map_err(|error| {
        let message = format!("this is not valid TOML: {}", error.message().trim().replace('\n', "; "));
        Error::reading(ReadError::at(text, error.span().map_or(0, |span| span.start), message))
    })?;
    let entries =
        table.into_iter().map(|(key, value)| (key.get_ref().to_lowercase(), key.span().start, value));
    let mut file = Entries { text, entries: entries.sorted_by_key(|entry| entry.1).collect() };
    if let Some((key, offset, _)) = file.entries.iter().duplicates_by(|entry| &entry.0).next() {
        return Err(file.fault(*offset, format!("the key `{key}` is given twice")));
    }
    if let Some((offset, version)) =
        file.take("version", "a whole number", |value| scalar(value)?.parse::<i64>().ok())?
        && !(1..=VERSION).contains(&version)
    {
        return Err(file.fault(
            offset,
            format!("this Alcuin reads puzzle files up to version {VERSION}, and this is version {version}"),
        ));
    }
    let expect = file.take("expect", "a table", |value| value.as_table().cloned())?.unwrap_or_default().1;
    let (title, start) = (file.text("title")?.map(|entry| entry.1), file.text("from")?.map(|entry| entry.1));
    let (goals, without, simple) =
        (file.names("to")?, file.names("without")?, file.flag("simple")?.unwrap_or(false));

    let levels = file.take("levels", "a list of files, folders or patterns", scalars)?;
    let (subject, own_keys) = match (file.text("puzzle")?, file.text("graph")?) {
        (puzzle, graph) if let Some((offset, levels)) = levels => {
            if puzzle.or(graph).is_some() {
                return Err(file.fault(offset, "a file with `levels` has no `puzzle` or `graph`"));
            }
            (Subject::Pack { levels, directed: file.flag("directed")? }, vec!["directed"])
        }
        (Some((offset, name)), None) => {
            let family = family(&name).map_err(|error| file.fault(offset, error.to_string()))?;
            let mut values = Vec::new();
            for (key, _) in family.keys() {
                let value = file.take(key, "a string, a number, true, false or a list of those", scalars)?;
                // A list of rows is a drawing; any other list is joined as in a recipe.
                values.extend(
                    value.map(|(_, items)| {
                        (key.to_owned(), items.join(if key == "board" { "\n" } else { "+" }))
                    }),
                );
            }
            (
                Subject::Recipe(Recipe { family, values, folder: folder.into() }),
                family.keys().map(|key| key.0).collect(),
            )
        }
        (None, Some((_, path))) => {
            (Subject::Graph { path: folder.join(path), directed: file.flag("directed")? }, vec!["directed"])
        }
        (Some(_), Some((offset, _))) => {
            return Err(file.fault(offset, "a puzzle file has `puzzle` or `graph`, not both"));
        }
        (None, None) => {
            return Err(Error::invalid(
                "a puzzle file needs `puzzle = \"family\"`, `graph = \"file\"` or a list of `levels`",
            ));
        }
    };
    match file.entries.first() {
        Some((key, offset, _)) => {
            Err(file.fault(*offset, unknown("key", key, &[&own_keys[..], &COMMON_KEYS].concat())))
        }
        None => Ok(PuzzleFile { subject, title, start, goals, without, simple, expect }),
    }
}
