//! What must be the same wherever a census is shared or resumed.

use alcuin_graph::Setting;
use serde::{Deserialize, Serialize};

/// The version of the stored files, and of what processes tell each other.
pub(super) const FORMAT: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    Blocks,
    Ranks,
    Table,
}

/// What makes one census another. Processes must agree on it, and a folder records it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Identity {
    pub(super) format: u32,
    pub(super) recipe: String,
    /// A checksum of the puzzle, its start and its goals.
    pub(super) fingerprint: String,
    pub(super) symmetry: bool,
    pub(super) solutions: bool,
    pub(super) processes: usize,
    pub(super) engine: Kind,
}

impl Identity {
    /// How another census differs from this one, if it does. The same puzzle may go by two names.
    pub(super) fn difference(&self, other: &Self) -> Option<String> {
        let with =
            |setting: Setting, has: bool| format!("is {} {setting}", if has { "with" } else { "without" });
        Some(match other {
            _ if other.symmetry != self.symmetry => with(Setting::Symmetry, other.symmetry),
            _ if other.solutions != self.solutions => with(Setting::Solutions, other.solutions),
            _ if other.processes != self.processes => {
                format!("is shared among {} processes", other.processes)
            }
            _ if other.fingerprint == self.fingerprint => return None,
            _ if other.recipe == self.recipe => {
                format!("is of {} with other content, start or goals", other.recipe)
            }
            _ => format!("is of {}", alcuin_graph::escape::terminal(&other.recipe)),
        })
    }
}
