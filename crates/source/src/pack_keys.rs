//! The keys of a family, such as `metric`, that a pack gives to all its levels.

use std::path::PathBuf;

use alcuin_family::Family;

use crate::Recipe;

/// Keys for each level whose family has them, and which does not set them itself.
#[derive(Clone, Debug, Default)]
pub struct PackKeys {
    /// The family whose boards the levels draw, whatever their files are called.
    pub family: Option<&'static Family>,
    /// Each key with its value.
    pub values: Vec<(String, String)>,
}

impl PackKeys {
    /// Whether the pack says nothing of families.
    pub fn is_empty(&self) -> bool {
        self.family.is_none() && self.values.is_empty()
    }

    /// Those that mean something to a family.
    pub fn known_to(&self, family: &Family) -> impl Iterator<Item = &(String, String)> {
        let is_meant = self.family.is_none_or(|meant| meant.name == family.name);
        self.values.iter().filter(move |(key, _)| is_meant && family.keys.iter().any(|(own, _)| own == key))
    }

    /// The recipe for the text of a level file.
    pub(crate) fn with_board(&self, family: &'static Family, text: String) -> Recipe {
        let values = vec![("board".into(), text + "\n")];
        self.added_to(Recipe { family, values, folder: PathBuf::new() })
    }

    pub(crate) fn added_to(&self, mut recipe: Recipe) -> Recipe {
        for entry in self.known_to(recipe.family) {
            if recipe.values.iter().all(|(key, _)| *key != entry.0) {
                recipe.values.push(entry.clone());
            }
        }
        recipe
    }
}
