//! The sections and keys that a report is to hold.

use std::fmt;

use itertools::Itertools;

/// A list such as `size,cuts.bridges`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection(pub(crate) Vec<(&'static str, Option<String>)>);

impl Selection {
    /// All that any of them holds.
    pub fn union<'a>(selections: impl IntoIterator<Item = &'a Self>) -> Self {
        Self(selections.into_iter().flat_map(|Self(items)| items).dedup().cloned().collect())
    }
}

impl fmt::Display for Selection {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let items =
            self.0.iter().map(|(section, path)| std::iter::once(*section).chain(path.as_deref()).join("."));
        write!(formatter, "{}", items.format(","))
    }
}
