//! What every reader is given, and what it returns.

use alcuin_graph::{Graph, Setting};

use crate::error::ReadError;
use crate::format::Format;

/// What a file cannot say for itself.
#[derive(Clone, Debug)]
pub struct ReadOptions {
    /// Whether the format was asked for, rather than taken from an extension, so that the content cannot overrule it.
    pub is_format_stated: bool,
    /// Whether the edges are arcs. A file that says otherwise is refused.
    pub directed: Option<bool>,
    /// Whether a table's first row names its columns.
    pub header: Option<bool>,
    /// What parts a table's fields; a space stands for any run of spaces and tabs.
    pub separator: Option<u8>,
    /// Whether a table's numbers have a decimal comma.
    pub decimal_comma: Option<bool>,
    /// Whether to leave every cost unread.
    pub ignore_costs: bool,
    /// Whether parallel edges will be merged, so that they call for no warning.
    pub simple: bool,
    /// The bytes that the graph and its analyses may take.
    pub memory: u64,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self {
            is_format_stated: false,
            directed: None,
            header: None,
            separator: None,
            decimal_comma: None,
            ignore_costs: false,
            simple: false,
            memory: 1 << 32,
        }
    }
}

/// A graph from a file.
#[derive(Clone, Debug)]
pub struct Loaded {
    /// The graph.
    pub graph: Graph,
    /// Whatever was skipped or had to be guessed.
    pub warnings: Vec<String>,
    /// Whether it is an edge list that was read as undirected because nothing said what it is.
    pub is_direction_assumed: bool,
    /// If the first release read this file as another graph, what has changed.
    pub correction: Option<&'static str>,
}

impl From<Graph> for Loaded {
    fn from(graph: Graph) -> Self {
        Self { graph, warnings: Vec::new(), is_direction_assumed: false, correction: None }
    }
}

impl ReadOptions {
    /// An option that is set and that only tables use.
    pub fn table_setting(&self) -> Option<Setting> {
        let header = self.header.map(|_| Setting::Header);
        let separator = self.separator.map(|_| Setting::Separator);
        let decimal_comma = self.decimal_comma.map(|_| Setting::DecimalComma);
        header.or(separator).or(decimal_comma)
    }

    pub(crate) fn require_applicable(&self, format: Format) -> Result<(), ReadError> {
        match self.table_setting().filter(|&setting| !format.takes(setting)) {
            Some(setting) => Err(ReadError::malformed(format!(
                "{setting} is for edge lists and matrices, and this is {format}"
            ))),
            None => Ok(()),
        }
    }
}
