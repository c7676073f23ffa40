//! The sections and their keys. Each file holds one section's table and the function that fills it.

mod canonical;
mod cliques;
mod colouring;
mod connectivity;
mod cuts;
mod distances;
mod edge_colouring;
mod faces;
mod flow;
mod group;
mod hamilton;
mod matching;
mod order;
mod paths;
mod placement;
mod planarity;
mod play;
mod separators;
mod size;
mod spanning;
mod spectrum;
mod symmetry;
mod walk;

use crate::sheet::Sheet;
use crate::value_type::Type;

pub use self::group::GroupSizes;
pub use self::size::degrees;
pub(crate) use self::symmetry::MOST_IN_ORBITS;

/// Every section, in the order of the JSON.
pub static SECTIONS: &[Section] = &[
    size::SECTION,
    connectivity::SECTION,
    cuts::SECTION,
    planarity::SECTION,
    colouring::SECTION,
    paths::SECTION,
    distances::SECTION,
    play::SECTION,
    walk::SECTION,
    hamilton::SECTION,
    symmetry::SECTION,
    placement::SECTION,
    group::SECTION,
    matching::SECTION,
    cliques::SECTION,
    edge_colouring::SECTION,
    spanning::SECTION,
    flow::SECTION,
    order::SECTION,
    faces::SECTION,
    spectrum::SECTION,
    canonical::SECTION,
];

/// A group of questions.
#[derive(Debug)]
pub struct Section {
    /// Its name in JSON and in a [`Selection`](crate::Selection).
    pub name: &'static str,
    /// Its heading in the text.
    pub title: &'static str,
    /// Its questions.
    pub keys: &'static [Key],
    pub(crate) fill: fn(&mut Sheet),
    /// Whether it is worth doing unasked on a graph of any size.
    pub(crate) is_quick: bool,
    /// Whether it is about getting from the start to a goal, which the text puts first.
    pub(crate) is_about_solving: bool,
    /// Whether it is left out of a report that does not name it.
    pub(crate) must_be_named: bool,
}

impl Section {
    const fn new(
        name: &'static str,
        title: &'static str,
        keys: &'static [Key],
        fill: fn(&mut Sheet),
    ) -> Self {
        Self { name, title, keys, fill, is_quick: false, is_about_solving: false, must_be_named: false }
    }

    const fn quick(self) -> Self {
        Self { is_quick: true, ..self }
    }

    const fn about_solving(self) -> Self {
        Self { is_about_solving: true, ..self }
    }

    const fn when_named(self) -> Self {
        Self { must_be_named: true, ..self }
    }

    /// Whether it is about the graph itself, and not about a puzzle's rules.
    pub fn needs_graph(&self) -> bool {
        self.name != group::SECTION.name
    }

    pub(crate) fn key(&self, name: &str) -> &'static Key {
        self.keys.iter().find(|key| key.name == name).expect("a section answers only its own keys")
    }
}

/// One question.
#[derive(Debug)]
pub struct Key {
    /// Its name in JSON and in a [`Selection`](crate::Selection).
    pub name: &'static str,
    /// The type of its value.
    pub value: Type,
    pub(crate) label: &'static str,
    pub(crate) asked: Asked,
    pub(crate) kind: KeyKind,
}

/// When a key is in the report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Asked {
    Always,
    ByCount,
    ByTrials,
    ByName,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeyKind {
    /// It depends on the graph alone.
    Property,
    /// It is one example among equals, or tells of a method, so snapshots leave it out.
    Choice,
    /// It depends on the graph alone, but is often out of reach. Unless it is named itself, it has only a small
    /// budget and snapshots leave it out.
    Extra,
}

impl Key {
    /// Whether its value depends on the graph alone, and not on a choice among equals or on a method.
    pub fn is_property(&self) -> bool {
        self.kind != KeyKind::Choice
    }

    /// Whether it comes from a simulation.
    pub fn is_simulated(&self) -> bool {
        self.asked == Asked::ByTrials
    }

    const fn new(name: &'static str, value: Type, label: &'static str) -> Self {
        Self { name, value, label, asked: Asked::Always, kind: KeyKind::Property }
    }

    const fn asked(self, asked: Asked) -> Self {
        Self { asked, ..self }
    }

    const fn extra(self) -> Self {
        Self { kind: KeyKind::Extra, ..self }
    }

    const fn choice(self) -> Self {
        Self { kind: KeyKind::Choice, ..self }
    }
}
