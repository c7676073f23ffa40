//! What a section is: a table of keys.

use serde_json::Value;

use crate::value_type::{Type, object};

const BOUND: Type = Type::Record(&[("value", Type::Any), ("basis", Type::BASIS)]);

const EVIDENCE: Type =
    Type::Record(&[("basis", Type::BASIS), ("lower", BOUND), ("upper", BOUND), ("reason", Type::Text)]);

/// A group of questions.
#[derive(Debug)]
pub struct Section {
    /// Its name in JSON and in a [`Selection`](crate::Selection).
    pub name: &'static str,
    /// Its heading in the text.
    pub title: &'static str,
    /// Its questions.
    pub keys: &'static [Key],
    /// Whether it is worth doing unasked on a graph of any size.
    pub(crate) is_quick: bool,
    /// Whether it is about getting from the start to a goal, which the text puts first.
    pub(crate) is_about_solving: bool,
    /// Whether it is left out of a report that does not name it.
    pub(crate) must_be_named: bool,
}

impl Section {
    pub(crate) const fn new(name: &'static str, title: &'static str, keys: &'static [Key]) -> Self {
        Self { name, title, keys, is_quick: false, is_about_solving: false, must_be_named: false }
    }

    pub(crate) const fn quick(self) -> Self {
        Self { is_quick: true, ..self }
    }

    pub(crate) const fn about_solving(self) -> Self {
        Self { is_about_solving: true, ..self }
    }

    pub(crate) const fn when_named(self) -> Self {
        Self { must_be_named: true, ..self }
    }

    /// Whether it is about the graph itself, and not about a puzzle's rules.
    pub fn needs_graph(&self) -> bool {
        self.name != "group"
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

    pub(crate) const fn new(name: &'static str, value: Type, label: &'static str) -> Self {
        Self { name, value, label, asked: Asked::Always, kind: KeyKind::Property }
    }

    pub(crate) const fn asked(self, asked: Asked) -> Self {
        Self { asked, ..self }
    }

    pub(crate) const fn extra(self) -> Self {
        Self { kind: KeyKind::Extra, ..self }
    }

    pub(crate) const fn choice(self) -> Self {
        Self { kind: KeyKind::Choice, ..self }
    }
}

impl Section {
    /// The JSON Schema of its part of a report.
    pub fn schema(&self) -> Value {
        let common = [
            ("evidence", Type::Table(&EVIDENCE)),
            ("remarks", Type::TEXTS),
            ("witnesses_left_out", Type::Flag),
            ("witnesses", Type::List(&Type::Witness)),
        ];
        let keys = self.keys.iter().map(|key| (key.name, key.value)).chain(common);
        object(keys.map(|(name, value)| (name, value.schema())))
    }
}
