//! The only list of the families.

use alcuin_source::Catalog;

use crate::Error;

/// The families.
pub static CATALOG: Catalog = Catalog(&[
    alcuin_hanoi::FAMILY,
    alcuin_river::FAMILY,
    alcuin_maze::FAMILY,
    alcuin_ko::FAMILY,
    alcuin_chess::FAMILY,
    alcuin_pegs::FAMILY,
    alcuin_sliding::FAMILY,
    alcuin_sliding::M13,
    alcuin_sliding::TILES,
    alcuin_twisty::FAMILY,
    alcuin_blocks::FAMILY,
    alcuin_blocks::RUSH,
    alcuin_sokoban::FAMILY,
    alcuin_classic::FAMILY,
]);

/// A family of puzzles or graphs that a recipe can name.
#[derive(Clone, Copy, Debug)]
pub struct Family(&'static alcuin_family::Family);

/// Every family.
pub fn families() -> impl Iterator<Item = Family> {
    CATALOG.0.iter().map(Family)
}

/// The family of this name.
pub fn family(name: &str) -> Result<Family, Error> {
    CATALOG.find(name).map(Family)
}

impl Family {
    /// Its name in a recipe.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// What it is, in a line.
    pub fn summary(self) -> &'static str {
        self.0.summary
    }

    /// How its states are written.
    pub fn notation(self) -> &'static str {
        self.0.notation
    }

    /// Each key, with its meaning and its default.
    pub fn keys(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.0.keys.iter().copied()
    }

    /// Recipes that show it off.
    pub fn examples(self) -> impl Iterator<Item = &'static str> {
        self.0.examples.iter().copied()
    }
}
