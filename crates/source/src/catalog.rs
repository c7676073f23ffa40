//! The families that a source can name.

use alcuin_family::{Family, LevelFiles};
use alcuin_graph::words::{did_you_mean, unknown};
use itertools::Itertools;

use crate::Error;

/// Some families.
#[derive(Clone, Copy, Debug)]
pub struct Catalog(pub &'static [Family]);

impl Catalog {
    /// The family of this name.
    pub fn find(self, name: &str) -> Result<&'static Family, Error> {
        let found = self.0.iter().find(|family| family.name.eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| {
            let names = self.0.iter().map(|family| family.name).collect_vec();
            Error::invalid(match self.described_by(name) {
                Some(family) => {
                    format!(
                        "unknown family `{name}`{} Choose from: {}",
                        did_you_mean(Some(family.name)),
                        names.join(", ")
                    )
                }
                None => unknown("family", name, &names),
            })
        })
    }

    /// The one family whose summary has this name in it, as that of `twisty` has "Rubik".
    fn described_by(self, word: &str) -> Option<&'static Family> {
        let has_word = |family: &&Family| {
            family
                .summary
                .split(|symbol: char| !symbol.is_alphabetic())
                .any(|own| own.starts_with(char::is_uppercase) && own.eq_ignore_ascii_case(word))
        };
        self.0.iter().filter(has_word).exactly_one().ok()
    }

    /// The family whose files have this extension.
    pub fn by_extension(self, extension: &str) -> Option<&'static Family> {
        self.with_files().find(|(_, files)| files.extensions.contains(&extension)).map(|(family, _)| family)
    }

    /// Each family that has files of its own, with what is known of them.
    pub(crate) fn with_files(self) -> impl Iterator<Item = (&'static Family, LevelFiles)> {
        self.0.iter().filter_map(|family| Some((family, family.files?)))
    }
}
