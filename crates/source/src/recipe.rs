//! Recipes: `family` or `family:key=value,key=value`.

use std::cell::{Cell, RefCell};
use std::path::PathBuf;

use alcuin_family::{Family, Level};
use alcuin_search::census::checksum;
use itertools::Itertools;

use crate::file::read_text_within;
use crate::{Catalog, Error, ErrorKind};

/// A family, and values for its keys.
#[derive(Clone)]
pub struct Recipe {
    pub(crate) family: &'static Family,
    pub(crate) values: Vec<(String, String)>,
    /// Where the files that its keys name are looked for.
    pub(crate) folder: PathBuf,
}

impl Recipe {
    /// Reads a recipe.
    pub fn parse(catalog: Catalog, text: &str) -> Result<Self, Error> {
        let (name, list) = text.split_once(':').unwrap_or((text, ""));
        let family =
            catalog.find(name).map_err(|error| meant_as_value(catalog, name, list).unwrap_or(error))?;
        let is_key = |part: &str| family.keys.iter().any(|&(key, _)| key == part.trim());
        let mut values: Vec<(String, String)> = Vec::new();
        for part in list.split(',').filter(|part| !part.trim().is_empty()) {
            match (part.split_once('='), values.last_mut()) {
                (Some((key, value)), _) => values.push((key.trim().to_lowercase(), value.into())),
                // A comma that no key follows belongs to the value, as in the cell `1,1,1`.
                (None, Some((_, value))) if !is_key(part) => *value += &format!(",{part}"),
                (None, _) => {
                    let example = family.examples.iter().find(|example| example.contains('='));
                    let example = example.unwrap_or(&family.name);
                    return Err(Error::invalid(format!(
                        "`{part}` is not of the form key=value, as in {example}"
                    )));
                }
            }
        }
        // A recipe names one puzzle unless it says otherwise, where a file stands for all its levels.
        let has_levels = family.files.is_some_and(|files| files.make_all.is_some());
        if has_levels && values.iter().all(|(key, _)| key != "level") {
            values.push(("level".into(), "1".into()));
        }
        Ok(Self { family, values, folder: PathBuf::new() })
    }

    /// The file that it takes its board from.
    pub fn file(&self) -> Option<PathBuf> {
        self.values.iter().find(|(key, _)| key == "file").map(|(_, name)| self.folder.join(name))
    }

    /// Makes the levels that it describes. A file that it names must be within the limit of memory.
    pub fn open(&self, memory: u64) -> Result<Vec<Level>, Error> {
        // A file counts by its content, so that it may move but not change.
        let keys = self.values.iter().filter(|(key, _)| key != "file").sorted();
        let made_from = RefCell::new(keys.map(|(key, value)| format!("{key}={value}\0")).join(""));
        let kind = Cell::new(ErrorKind::Invalid);
        let read_file = |name: &str| {
            let text = read_text_within(&self.folder.join(name), memory).map_err(|error| {
                if error.kind() == ErrorKind::TooLarge {
                    kind.set(ErrorKind::TooLarge);
                }
                error.to_string()
            })?;
            made_from.borrow_mut().push_str(&text);
            Ok(text)
        };
        let levels =
            self.family.open(&self.values, &read_file).map_err(|error| Error::new(kind.get(), error))?;
        Ok(fingerprinted(levels, self.family, &made_from.borrow()))
    }
}

/// If what was given as a family is the name of a graph, a piece or a board, says which recipe has it.
fn meant_as_value(catalog: Catalog, word: &str, other_keys: &str) -> Option<Error> {
    let recipe = catalog.0.iter().find_map(|family| family.recipe_for(word))?;
    let comma = if other_keys.is_empty() { "" } else { "," };
    Some(Error::invalid(format!(
        "`{word}` is no family or file; the recipe for it is {recipe}{comma}{other_keys}"
    )))
}

/// The levels that one of a family's own files draws.
pub(crate) fn open_level_file(family: &Family, text: String) -> Result<Vec<Level>, Error> {
    let board = text + "\n";
    let made_from = format!("board={board}\0");
    let levels = family.open_file(board).map_err(Error::invalid)?;
    Ok(fingerprinted(levels, family, &made_from))
}

/// A stored census tells by the fingerprint whether it is of the same puzzle, so what goes into that must not change.
fn fingerprinted(mut levels: Vec<Level>, family: &Family, made_from: &str) -> Vec<Level> {
    let fingerprint = checksum(format!("{}:{made_from}", family.name).as_bytes());
    for instance in levels.iter_mut().flat_map(|level| &mut level.instance) {
        // A census of the moves as they were once misread must not be taken up.
        instance.fingerprint = fingerprint ^ u64::from(instance.correction.is_some());
    }
    levels
}
