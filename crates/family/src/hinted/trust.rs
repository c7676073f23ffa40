//! How far a program's hints are believed, and how they can turn out wrong.

use alcuin_graph::escape::terminal;
use alcuin_puzzle::Rules;

/// Which hints a search relies on.
#[derive(Clone, Copy)]
pub(crate) struct Trust {
    pub(super) key: bool,
    pub(super) estimate: bool,
}

/// Why a search must begin again.
#[derive(Clone)]
pub(crate) enum Upset {
    /// A move has a cost, and none had before.
    Costs,
    WrongKey(String),
    HighEstimate(String),
}

/// The name of a state, for a warning.
pub(crate) fn shown(rules: &dyn Rules, state: &[u64]) -> String {
    format!("{:.300}", terminal(&rules.name_state(state)))
}
