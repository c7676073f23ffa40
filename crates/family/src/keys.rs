//! The keys of a recipe or puzzle file, read with errors that say what would work.

use std::ops::RangeInclusive;

use alcuin_graph::words::unknown;
use itertools::Itertools;

/// A key is unknown, or its value cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RecipeError(pub String);

/// Gives the text of a file that a key names, or says why it cannot.
pub type ReadFile<'a> = &'a dyn Fn(&str) -> Result<String, String>;

/// The keys given for a family.
pub struct Keys<'a> {
    values: &'a [(String, String)],
    read_file: ReadFile<'a>,
    /// Whether they stand for a file of levels, whose author wrote no key.
    pub(crate) are_a_file: bool,
}

impl<'a> Keys<'a> {
    pub(crate) fn new(
        family: &str,
        known: &[&str],
        values: &'a [(String, String)],
        read_file: ReadFile<'a>,
    ) -> Result<Self, RecipeError> {
        let given = || values.iter().map(|(key, _)| key.as_str());
        match (given().find(|key| !known.contains(key)), given().duplicates().next()) {
            (Some(key), _) if known.is_empty() => {
                Err(RecipeError(format!("{family} takes no keys, but has `{key}`")))
            }
            (Some(key), _) => Err(RecipeError(unknown("key", key, known))),
            (None, Some(key)) => Err(RecipeError(format!("the key `{key}` is given twice"))),
            (None, None) => Ok(Self { values, read_file, are_a_file: false }),
        }
    }

    /// The value as it was given.
    pub fn text(&self, key: &str) -> Option<&'a str> {
        self.values.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    /// An error about the value of a key.
    pub fn refuse(&self, key: &str, reason: impl std::fmt::Display) -> RecipeError {
        RecipeError(match self.text(key).filter(|value| !value.contains('\n')) {
            _ if self.are_a_file && key == "board" => reason.to_string(),
            Some(value) => format!("`{key}={value}`: {reason}"),
            None => format!("`{key}`: {reason}"),
        })
    }

    /// Refuses any of these keys that is given, since it would have no effect.
    pub fn forbid(&self, keys: &[&str], reason: &str) -> Result<(), RecipeError> {
        keys.iter().find(|key| self.text(key).is_some()).map_or(Ok(()), |key| Err(self.refuse(key, reason)))
    }

    /// A whole number within a range.
    pub fn number(&self, key: &str, default: u32, range: RangeInclusive<u32>) -> Result<u32, RecipeError> {
        let number = self.text(key).map_or(Some(default), |text| text.trim().parse().ok());
        let wanted =
            || self.refuse(key, format!("expected a whole number from {} to {}", range.start(), range.end()));
        number.filter(|number| range.contains(number)).ok_or_else(wanted)
    }

    /// One of some words, in any letter case and in British or American spelling. The first is the default.
    pub fn choice(&self, key: &str, choices: &[&'static str]) -> Result<&'static str, RecipeError> {
        let Some(text) = self.text(key) else { return Ok(choices[0]) };
        let fold = |word: &str| word.trim().to_lowercase().replace("our", "or").replace('_', "-");
        let found = choices.iter().find(|choice| fold(choice) == fold(text));
        found.copied().ok_or_else(|| RecipeError(unknown(key, text, choices)))
    }

    /// `true` or `false`, which is the default.
    pub fn flag(&self, key: &str) -> Result<bool, RecipeError> {
        Ok(self.choice(key, &["false", "true"]).map_err(|_| self.refuse(key, "expected true or false"))?
            == "true")
    }

    /// Items joined by `+`, which is how a puzzle file's arrays arrive too.
    pub fn list(&self, key: &str) -> Option<Vec<&'a str>> {
        self.text(key).map(|text| text.split('+').map(str::trim).filter(|item| !item.is_empty()).collect())
    }

    /// Lengths joined by `x`, if the value has that form.
    pub fn lengths(&self, key: &str) -> Result<Option<Vec<u32>>, RecipeError> {
        let parts = self.text(key).unwrap_or("").split(['x', 'X', '×']);
        let Ok(numbers) = parts.map(|part| part.trim().parse::<i128>()).collect::<Result<Vec<_>, _>>() else {
            return Ok(None);
        };
        let length = |number: i128| match u32::try_from(number) {
            Ok(length @ 1..) => Ok(length),
            _ if number < 1 => Err(self.refuse(key, format!("a side must be at least 1, not {number}"))),
            _ => Err(self.refuse(key, format!("a side of {number} is too long"))),
        };
        numbers.into_iter().map(length).try_collect().map(Some)
    }

    /// Rows and columns, as in `3x4`.
    pub fn size(&self, key: &str, default: [u32; 2]) -> Result<[u32; 2], RecipeError> {
        match (self.text(key), self.lengths(key)?.as_deref()) {
            (None, _) => Ok(default),
            (_, Some(&[rows, columns])) => Ok([rows, columns]),
            _ => Err(self.refuse(key, "expected rows and columns, as in 3x4")),
        }
    }

    /// The text of the file that a key names.
    pub fn file(&self, key: &str) -> Result<Option<String>, RecipeError> {
        self.text(key).map(|path| (self.read_file)(path).map_err(RecipeError)).transpose()
    }

    /// A board drawn in the value, with its rows on lines of their own or parted by `/`.
    pub fn drawing(&self, key: &str) -> Option<String> {
        self.text(key).map(|text| if text.contains('\n') { text.to_owned() } else { text.replace('/', "\n") })
    }
}
