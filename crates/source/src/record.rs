//! A source as a report records it, under `source`. What is at its default is left out.

use serde::{Deserialize, Serialize};

use crate::Transform;

/// What it takes to open a source again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The recipe or path.
    pub name: String,
    /// Whether a program handed it over, so that the name is only a name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub in_memory: bool,
    /// The command that stated its rules.
    #[serde(skip_serializing_if = "is_default")]
    pub rules: Option<String>,
    /// The options that were given outright. Those of a puzzle file are in that file.
    #[serde(flatten)]
    pub options: SourceOptions,
    /// Which of several graphs it is, from 1.
    #[serde(skip_serializing_if = "is_default")]
    pub index: Option<usize>,
    /// The version of the rules of reading, if an earlier version read the source as another graph.
    #[serde(skip_serializing_if = "is_default")]
    pub reading: Option<u32>,
}

/// The version of the rules by which files and notations are read.
pub(crate) const READING: u32 = 2;

/// How a source is shaped, and how its file is read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SourceOptions {
    /// The number or title of one of its levels.
    #[serde(skip_serializing_if = "is_default")]
    pub level: Option<String>,
    /// The start, in place of the source's own.
    #[serde(rename = "from", skip_serializing_if = "is_default")]
    pub start: Option<String>,
    /// Moves that are made from the start, whose result is then the start.
    #[serde(skip_serializing_if = "is_default")]
    pub scramble: Option<String>,
    /// The goals, in place of the source's own.
    #[serde(rename = "to", skip_serializing_if = "is_default")]
    pub goals: Vec<String>,
    /// The vertices to leave out.
    #[serde(skip_serializing_if = "is_default")]
    pub without: Vec<String>,
    /// Patterns for the names of the moves to leave out.
    #[serde(skip_serializing_if = "is_default")]
    pub without_move: Vec<String>,
    /// Whether to drop loops and merge parallel edges.
    #[serde(skip_serializing_if = "is_default")]
    pub simple: bool,
    /// What is made of the graph, in order, once the other options have shaped it.
    #[serde(rename = "transform", skip_serializing_if = "is_default")]
    pub transforms: Vec<Transform>,
    /// Whether a file's edges are arcs, if it does not say.
    #[serde(skip_serializing_if = "is_default")]
    pub directed: Option<bool>,
    /// The format of a file, whatever its extension and content suggest.
    #[serde(skip_serializing_if = "is_default")]
    pub format: Option<String>,
    /// Whether a table's first row names its columns.
    #[serde(skip_serializing_if = "is_default")]
    pub header: Option<bool>,
    /// What parts a table's fields.
    #[serde(skip_serializing_if = "is_default")]
    pub separator: Option<char>,
    /// Whether a table's numbers have a decimal comma.
    #[serde(skip_serializing_if = "is_default")]
    pub decimal_comma: Option<bool>,
    /// Whether every edge costs one.
    #[serde(skip_serializing_if = "is_default")]
    pub ignore_costs: bool,
}

/// Whether a record leaves a value out.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Record {
    /// Whether its name leads to it, which that of a pipe or of something in memory does not.
    pub fn can_be_reopened(&self) -> bool {
        self.name != "-" && !self.in_memory
    }

    /// What a message calls the source.
    pub fn label(&self) -> &str {
        match (self.name.as_str(), &self.rules) {
            ("-", _) => "standard input",
            ("", Some(command)) => command,
            (name, _) => name,
        }
    }
}

impl SourceOptions {
    /// Whether one changes the moves in a way that needs their graph.
    pub(crate) fn need_the_graph(&self) -> bool {
        !self.without.is_empty() || self.simple || self.ignore_costs || !self.transforms.is_empty()
    }

    /// Takes from `other` what shapes the graph, where nothing is set here.
    pub(crate) fn take_shape_of(&mut self, other: &Self) {
        if self.level.is_none() {
            self.level.clone_from(&other.level);
        }
        // A start that is given outright is not scrambled by a file.
        if self.start.is_none() && self.scramble.is_none() {
            self.scramble.clone_from(&other.scramble);
        }
        if self.start.is_none() {
            self.start.clone_from(&other.start);
        }
        if self.goals.is_empty() {
            self.goals.clone_from(&other.goals);
        }
        if self.without.is_empty() {
            self.without.clone_from(&other.without);
        }
        if self.without_move.is_empty() {
            self.without_move.clone_from(&other.without_move);
        }
        if self.transforms.is_empty() {
            self.transforms.clone_from(&other.transforms);
        }
        self.simple |= other.simple;
        self.ignore_costs |= other.ignore_costs;
        self.directed = self.directed.or(other.directed);
    }

    /// Takes from `other` how the file is spelt, where nothing is set here.
    pub(crate) fn take_spelling_of(&mut self, other: &Self) {
        if self.format.is_none() {
            self.format.clone_from(&other.format);
        }
        self.header = self.header.or(other.header);
        self.separator = self.separator.or(other.separator);
        self.decimal_comma = self.decimal_comma.or(other.decimal_comma);
    }
}

impl SourceOptions {
    /// Whether a transform makes new vertices. A start or goals that are given outright then name those.
    pub fn make_new_vertices(&self) -> bool {
        self.transforms.iter().any(|&transform| transform != Transform::Complement)
    }
}
