//! Puzzle files: TOML with `puzzle = "family"` and the family's keys, with `graph = "file"`, or with `levels`.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use alcuin_family::Family;
use alcuin_formats::{ReadError, normalised};
use alcuin_graph::words::unknown;
use itertools::Itertools;
use toml::{Spanned, Value};

use crate::{Catalog, Error, PackKeys, Recipe, SourceOptions};

/// The version of the format, which a file may state as `version`.
pub const VERSION: i64 = 1;

const COMMON_KEYS: [&str; 12] = [
    "version",
    "title",
    "puzzle",
    "graph",
    "levels",
    "from",
    "scramble",
    "to",
    "without",
    "without_move",
    "simple",
    "expect",
];

/// What a puzzle file says.
pub struct PuzzleFile {
    /// What it describes.
    pub contents: Contents,
    /// Its title.
    pub title: Option<String>,
    /// How that is shaped.
    pub options: SourceOptions,
    /// What a pack says of its levels' family.
    pub pack_keys: PackKeys,
    /// What must hold of it.
    pub expect: toml::Table,
}

/// What a puzzle file describes.
pub enum Contents {
    /// A puzzle of some family.
    Recipe(Recipe),
    /// The graph in another file.
    Graph(PathBuf),
    /// The levels in the files that match some patterns, which only `check` follows.
    Pack(Vec<String>),
}

/// Whether a text sets one of these keys to a string or a list, as TOML would.
pub fn sets_any(text: &str, keys: &[&str]) -> bool {
    let sets = |line: &str| {
        line.split_once('=').is_some_and(|(key, value)| {
            keys.contains(&key.trim().to_lowercase().as_str()) && value.trim().starts_with(['"', '\'', '['])
        })
    };
    text.lines().take(200).any(sets)
}

/// Reads a puzzle file that lies in `folder`.
pub fn read(catalog: Catalog, text: &str, folder: &Path) -> Result<PuzzleFile, Error> {
    // Text from a web page brings no-break spaces, which TOML does not count as white space.
    let text = text.replace('\u{a0}', " ");
    let mut file = Entries::parse(&text)?;
    file.require_known_version()?;
    let expect = file.take("expect", "a table", |value| value.as_table().cloned())?;
    let title = file.text("title")?;
    let mut options = SourceOptions {
        start: file.text("from")?.map(|name| normalised(name.get_ref()).into()),
        scramble: file.text("scramble")?.map(Spanned::into_inner),
        goals: file.names("to")?,
        without: file.names("without")?,
        without_move: file.names("without_move")?,
        simple: file.flag("simple")?.unwrap_or(false),
        ..SourceOptions::default()
    };
    let contents = file.contents(catalog, folder)?;
    let mut pack_keys = PackKeys::default();
    let mut own_keys = match &contents {
        Contents::Recipe(recipe) => recipe.family.keys.iter().map(|&(key, _)| key).collect(),
        Contents::Graph(_) | Contents::Pack(_) => {
            options.directed = file.flag("directed")?;
            vec!["directed"]
        }
    };
    if let Contents::Pack(_) = contents {
        pack_keys = file.pack_keys(catalog)?;
        own_keys.extend(keys_for_packs(pack_keys.family.map_or(catalog.0, std::slice::from_ref)));
    }
    if let Some(entry) = file.entries.first() {
        return Err(
            file.fault(entry.span(), unknown("key", &entry.key, &[&own_keys[..], &COMMON_KEYS].concat()))
        );
    }
    Ok(PuzzleFile {
        contents,
        title: title.map(Spanned::into_inner),
        options,
        pack_keys,
        expect: expect.map(Spanned::into_inner).unwrap_or_default(),
    })
}

/// The keys of these families that a pack may set for its levels: all but those that give a level itself.
pub fn keys_for_packs(families: &[Family]) -> Vec<&'static str> {
    let keys = families.iter().flat_map(|family| family.keys).map(|&(key, _)| key);
    keys.filter(|key| !["file", "board"].contains(key)).unique().collect()
}

/// The keys of a file that have not been taken yet, in its order.
struct Entries<'t> {
    text: &'t str,
    entries: Vec<Entry>,
}

struct Entry {
    /// In lower case.
    key: String,
    /// With the place of its key.
    value: Spanned<Value>,
}

impl Entry {
    fn span(&self) -> Range<usize> {
        self.value.span()
    }
}

impl<'t> Entries<'t> {
    fn parse(text: &'t str) -> Result<Self, Error> {
        let mut file = Self { text, entries: Vec::new() };
        let table: BTreeMap<Spanned<String>, Value> = toml::from_str(text).map_err(|error| {
            let cause = error.message().trim().replace('\n', "; ");
            file.fault(error.span().unwrap_or(0..0), format!("this is not valid TOML: {cause}"))
        })?;
        for (key, value) in table {
            file.entries
                .push(Entry { key: key.get_ref().to_lowercase(), value: Spanned::new(key.span(), value) });
        }
        file.entries.sort_by_key(|entry| entry.span().start);
        if let Some(entry) = file.entries.iter().duplicates_by(|entry| &entry.key).next() {
            return Err(file.fault(entry.span(), format!("the key `{}` is given twice", entry.key)));
        }
        Ok(file)
    }

    fn require_known_version(&mut self) -> Result<(), Error> {
        match self.take("version", "a whole number", |value| scalar(value)?.parse::<i64>().ok())? {
            Some(version) if !(1..=VERSION).contains(version.get_ref()) => Err(self.fault(
                version.span(),
                format!(
                    "this Alcuin reads puzzle files up to version {VERSION}, and this is version {}",
                    version.get_ref()
                ),
            )),
            _ => Ok(()),
        }
    }

    fn contents(&mut self, catalog: Catalog, folder: &Path) -> Result<Contents, Error> {
        let levels = self.take("levels", "a list of files, folders or patterns", scalars)?;
        if let Some(patterns) = levels {
            return match self.text("graph")? {
                Some(path) => Err(self.fault(path.span(), "a file with `levels` has no `graph`")),
                None => Ok(Contents::Pack(patterns.into_inner())),
            };
        }
        match (self.text("puzzle")?, self.text("graph")?) {
            (Some(name), None) => {
                let family = self.family(catalog, &name)?;
                let values = self.values(family.keys.iter().map(|&(key, _)| key).collect())?;
                Ok(Contents::Recipe(Recipe { family, values, folder: folder.into() }))
            }
            (None, Some(path)) => Ok(Contents::Graph(folder.join(path.get_ref()))),
            (Some(_), Some(path)) => {
                Err(self.fault(path.span(), "a puzzle file has `puzzle` or `graph`, not both"))
            }
            (None, None) => Err(Error::invalid(
                "a puzzle file needs `puzzle = \"family\"`, `graph = \"file\"` or a list of `levels`",
            )),
        }
    }

    fn pack_keys(&mut self, catalog: Catalog) -> Result<PackKeys, Error> {
        let family = self.text("puzzle")?.map(|name| self.family(catalog, &name)).transpose()?;
        let values = self.values(keys_for_packs(family.map_or(catalog.0, std::slice::from_ref)))?;
        Ok(PackKeys { family, values })
    }

    fn family(&self, catalog: Catalog, name: &Spanned<String>) -> Result<&'static Family, Error> {
        catalog.find(name.get_ref()).map_err(|error| self.fault(name.span(), error.to_string()))
    }

    /// Takes out those of a family's keys that are there.
    fn values(&mut self, keys: Vec<&str>) -> Result<Vec<(String, String)>, Error> {
        let mut values = Vec::new();
        for key in keys {
            if let Some(items) =
                self.take(key, "a string, a number, true, false or a list of those", scalars)?
            {
                // A list of rows is a drawing; any other list is joined as in a recipe.
                let gap = if key == "board" { "\n" } else { "+" };
                values.push((key.to_owned(), items.get_ref().join(gap)));
            }
        }
        Ok(values)
    }

    fn fault(&self, span: Range<usize>, message: impl Into<String>) -> Error {
        Error::reading(ReadError::at(self.text, span.start, message))
    }

    /// Takes a key out, if `read` accepts its value.
    fn take<T>(
        &mut self,
        key: &str,
        wanted: &str,
        read: impl Fn(&Value) -> Option<T>,
    ) -> Result<Option<Spanned<T>>, Error> {
        let Some(index) = self.entries.iter().position(|entry| entry.key == key) else { return Ok(None) };
        let entry = self.entries.remove(index);
        match read(entry.value.get_ref()) {
            Some(value) => Ok(Some(Spanned::new(entry.span(), value))),
            None => Err(self.fault(entry.span(), format!("`{key}` must be {wanted}"))),
        }
    }

    fn text(&mut self, key: &str) -> Result<Option<Spanned<String>>, Error> {
        self.take(key, "a string", scalar)
    }

    fn flag(&mut self, key: &str) -> Result<Option<bool>, Error> {
        let flag = self.take(key, "true or false", |value| scalar(value)?.to_lowercase().parse().ok())?;
        Ok(flag.map(Spanned::into_inner))
    }

    fn names(&mut self, key: &str) -> Result<Vec<String>, Error> {
        let names = self.take(key, "a name or a list of names", scalars)?;
        Ok(names.iter().flat_map(Spanned::get_ref).map(|name| normalised(name).into()).collect())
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
