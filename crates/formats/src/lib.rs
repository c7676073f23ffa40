//! Reads and writes graph files.
//!
//! Bytes become [`Text`] in one place, whatever their encoding and line ends. Each format's reader then fills
//! a draft, which knows the attributes that mean something: names, costs, labels, positions, start and goals.
//! It keeps the others for the writers.
//! A reader reports a fault by pointing at the text, from which the line and column follow.
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

mod dimacs;
mod dot;
mod draft;
mod error;
mod fields;
mod format;
mod gexf;
mod gml;
mod graphml;
mod input;
mod json;
mod keeper;
mod lines;
mod losses;
mod matrix_market;
mod meanings;
mod metis;
mod mirrors;
mod names;
mod nauty;
mod numbered;
mod pajek;
mod recognise;
mod sif;
mod table;
mod text;
mod tsplib;
mod writing;
mod xml;

use alcuin_graph::{Graph, Setting};

pub use error::ReadError;
pub use format::Format;
pub use input::Input;
pub use lines::{Code, Line, Lines, Run};
pub use losses::losses;
pub use nauty::rows::write as write_graph6;
pub use table::{field as table_field, read_positions};
pub use text::{Text, normalised};
pub use writing::{StreamWriter, write};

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

/// Reads every graph in a text. Without a format, the content decides.
pub fn read(text: &Text, format: Option<Format>, options: &ReadOptions) -> Result<Vec<Loaded>, ReadError> {
    let content = text.content.as_str();
    if content.trim().is_empty() {
        return Err(ReadError::malformed("the file is empty"));
    }
    let format = recognise::choose(content, format, options)?;
    options.require_applicable(format)?;
    let failure =
        |error: ReadError| recognise::explain(content, format).filter(|_| !error.too_large).unwrap_or(error);
    let mut graphs = read_as(content, format, options).map_err(|fault| failure(fault.locate(content, 1)))?;
    let Some(first) = graphs.first_mut() else {
        return Err(failure(ReadError::malformed(format!("the file holds no graph in {format} form"))));
    };
    first.warnings.splice(0..0, text.warning.clone());
    Ok(graphs)
}

fn read_as(text: &str, format: Format, options: &ReadOptions) -> error::Result<Vec<Loaded>> {
    let only = match format {
        Format::Dot => return dot::read(text, options),
        Format::GraphMl => return graphml::read(text, options),
        Format::Gml => return gml::read(text, options),
        Format::Json => return json::read(text, options),
        Format::Pajek => return pajek::read(text, options),
        Format::Graph6 | Format::Sparse6 | Format::Digraph6 => return nauty::read(text, options),
        Format::Gexf => gexf::read(text, options),
        Format::Sif => sif::read(text, options),
        Format::Metis => metis::read(text, options),
        Format::AdjacencyList => table::adjacency::read(text, options),
        Format::Dimacs | Format::Pace => dimacs::read(text, options),
        Format::Hcp | Format::Tsp => tsplib::read(text, options),
        Format::MatrixMarket => matrix_market::read(text, options),
        Format::Table | Format::Edges | Format::Csv | Format::Tsv | Format::Matrix => {
            table::read(text, format, options)
        }
    };
    Ok(vec![only?])
}

impl ReadOptions {
    /// An option that is set and that only tables use.
    pub fn table_setting(&self) -> Option<Setting> {
        let header = self.header.map(|_| Setting::Header);
        let separator = self.separator.map(|_| Setting::Separator);
        let decimal_comma = self.decimal_comma.map(|_| Setting::DecimalComma);
        header.or(separator).or(decimal_comma)
    }

    fn require_applicable(&self, format: Format) -> Result<(), ReadError> {
        match self.table_setting().filter(|&setting| !format.takes(setting)) {
            Some(setting) => Err(ReadError::malformed(format!(
                "{setting} is for edge lists and matrices, and this is {format}"
            ))),
            None => Ok(()),
        }
    }
}
