//! A family: its name, its keys, and the levels that it makes of them.

use crate::instance::Instance;
use crate::keys::{Keys, ReadFile, RecipeError};

/// A family of puzzles or graphs.
#[derive(Clone, Copy, Debug)]
pub struct Family {
    /// Its name in a recipe.
    pub name: &'static str,
    /// What it is, in a line.
    pub summary: &'static str,
    /// How its states are written.
    pub notation: &'static str,
    /// Each key with its meaning.
    pub keys: &'static [(&'static str, &'static str)],
    /// Recipes that show it off. The tests hold each to the laws.
    pub examples: &'static [&'static str],
    /// Makes an instance from keys that are all among [`Family::keys`].
    pub make: fn(&Keys) -> Result<Instance, RecipeError>,
    /// Its own kind of file, if it has one.
    pub files: Option<LevelFiles>,
}

/// Files that draw levels. Their text is the family's key `board`.
#[derive(Clone, Copy, Debug)]
pub struct LevelFiles {
    /// Their extensions, which are also their names as formats.
    pub extensions: &'static [&'static str],
    /// Whether a text looks like one.
    pub recognises: fn(&str) -> bool,
    /// If one may hold several levels, makes those that the key `level` selects, and without that key all.
    pub make_all: Option<fn(&Keys) -> Levels>,
}

/// The levels that some keys describe, unless the keys themselves are at fault.
pub type Levels = Result<Vec<Level>, RecipeError>;

/// One level of a file. A fault in it does not spoil the others.
pub struct Level {
    /// Its number from 1, if the file has several.
    pub number: Option<usize>,
    /// Its title in the file.
    pub title: Option<String>,
    /// The puzzle.
    pub instance: Result<Instance, RecipeError>,
}

impl Family {
    fn given<'a>(
        &self,
        values: &'a [(String, String)],
        read_file: ReadFile<'a>,
    ) -> Result<Keys<'a>, RecipeError> {
        let known: Vec<&str> = self.keys.iter().map(|key| key.0).collect();
        Keys::new(self.name, &known, values, read_file)
    }

    /// Every level that these keys and values describe.
    pub fn open(&self, values: &[(String, String)], read_file: ReadFile) -> Levels {
        self.levels(&self.given(values, read_file)?)
    }

    /// Every level that the text of one of its own files draws.
    pub fn open_file(&self, text: String) -> Levels {
        let values = [("board".to_owned(), text)];
        let mut keys = self.given(&values, &|name| Err(format!("a level cannot refer to {name}")))?;
        keys.are_a_file = true;
        self.levels(&keys)
    }

    /// The recipe in which a word names one of the family's graphs, pieces or boards.
    pub fn recipe_for(&self, word: &str) -> Option<String> {
        let word = word.to_lowercase();
        let offers_it = |&&(key, meaning): &&(&str, &str)| {
            let mut mentioned = meaning.split(|symbol: char| !symbol.is_alphanumeric());
            ["name", "piece"].contains(&key) || (key == "board" && mentioned.any(|other| other == word))
        };
        let opens = |&&(key, _): &&(&str, &str)| {
            self.open(&[(key.into(), word.clone())], &|_| Err(String::new())).is_ok()
        };
        let (key, _) = self.keys.iter().filter(offers_it).find(opens)?;
        Some(format!("{}:{key}={word}", self.name))
    }

    fn levels(&self, keys: &Keys) -> Levels {
        match self.files.and_then(|files| files.make_all) {
            Some(make_all) => make_all(keys),
            None => Ok(vec![(self.make)(keys)?.into()]),
        }
    }
}

impl From<Instance> for Level {
    fn from(instance: Instance) -> Self {
        Self { number: None, title: None, instance: Ok(instance) }
    }
}
