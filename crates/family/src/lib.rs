//! How a family of puzzles presents itself: its name, its keys, and the instance that a choice of keys makes.
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

mod expert;
mod instance;
mod keys;
pub mod solving;
mod touring;

pub use alcuin_graph::{Backdrop, Budget, Spent, words};
pub use alcuin_search::solve;
pub use expert::{Expert, Group, Layman, Method, Obstruction, Starts};
pub use instance::{Instance, InstanceError};
pub use keys::{Keys, ReadFile, RecipeError};
pub use touring::{Constructed, Construction, Surface, Touring};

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
}

impl Family {
    /// The instance that these keys and values describe.
    pub fn open(&self, values: &[(String, String)], read_file: ReadFile) -> Result<Instance, RecipeError> {
        (self.make)(&Keys::new(self, values, read_file)?)
    }
}
