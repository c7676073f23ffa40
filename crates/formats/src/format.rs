//! The formats: their names, their extensions, and how to tell them by content.

use std::fmt;

use alcuin_graph::words::unknown;

use crate::{dot, nauty};

/// A file format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Graphviz's language.
    Dot,
    /// GraphML, with yEd's extensions.
    GraphMl,
    /// The Graph Modelling Language.
    Gml,
    /// NetworkX's node-link JSON.
    Json,
    /// nauty's format for simple graphs.
    Graph6,
    /// nauty's format for sparse multigraphs.
    Sparse6,
    /// nauty's format for directed graphs.
    Digraph6,
    /// An edge list or an adjacency matrix, written with spaces.
    Table,
    /// The same, written with commas.
    Csv,
    /// The same, written with tabs.
    Tsv,
    /// Certainly an edge list.
    Edges,
    /// Certainly an adjacency matrix.
    Matrix,
    /// The format of the DIMACS challenges.
    Dimacs,
    /// TSPLIB's list of edges.
    Hcp,
    /// TSPLIB's complete graph with costs.
    Tsp,
    /// Matrix Market.
    MatrixMarket,
}

/// Each format with its name for `--format`, its title and its extensions.
const FORMATS: [(Format, &str, &str, &[&str]); 16] = [
    (Format::Dot, "dot", "DOT", &["dot", "gv"]),
    (Format::GraphMl, "graphml", "GraphML", &["graphml"]),
    (Format::Gml, "gml", "GML", &["gml"]),
    (Format::Json, "json", "node-link JSON", &["json", "jsonl"]),
    (Format::Graph6, "graph6", "graph6", &["g6"]),
    (Format::Sparse6, "sparse6", "sparse6", &["s6"]),
    (Format::Digraph6, "digraph6", "digraph6", &["d6"]),
    (Format::Edges, "edges", "an edge list", &["edges", "edgelist"]),
    (Format::Table, "txt", "an edge list", &["txt"]),
    (Format::Csv, "csv", "CSV", &["csv"]),
    (Format::Tsv, "tsv", "TSV", &["tsv", "tab"]),
    (Format::Matrix, "matrix", "an adjacency matrix", &["matrix", "adj"]),
    (Format::Dimacs, "dimacs", "DIMACS", &["col", "clq", "gr", "dimacs"]),
    (Format::Hcp, "hcp", "TSPLIB's HCP", &["hcp"]),
    (Format::Tsp, "tsp", "TSPLIB's TSP", &["tsp", "atsp"]),
    (Format::MatrixMarket, "mtx", "Matrix Market", &["mtx"]),
];

impl Format {
    /// The names that [`Format::named`] lists.
    pub fn names() -> impl Iterator<Item = &'static str> {
        FORMATS.iter().map(|entry| entry.1)
    }

    /// The format of this name or extension, in any letter case.
    pub fn named(name: &str) -> Result<Self, String> {
        let by_name = FORMATS.iter().find(|entry| entry.1.eq_ignore_ascii_case(name)).map(|entry| entry.0);
        by_name
            .or(Self::from_extension(name))
            .ok_or_else(|| unknown("format", name, &Self::names().collect::<Vec<_>>()))
    }

    /// The format of this extension, in any letter case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        FORMATS
            .iter()
            .find(|entry| entry.3.iter().any(|known| known.eq_ignore_ascii_case(extension)))
            .map(|entry| entry.0)
    }

    /// The format of a text, going by how it begins. What is nothing else is a table.
    pub fn recognise(text: &str) -> Self {
        let head = text[..text.floor_char_boundary(1 << 16)].trim_start();
        let lines = || head.lines().map(str::trim).filter(|line| !line.is_empty());
        let begins = |line: &str, word: &str| {
            line.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
        };
        let tsplib_key = |line: &str| {
            ["NAME", "TYPE", "COMMENT", "DIMENSION"].iter().any(|key| begins(line, key)) && line.contains(':')
        };
        let problem =
            lines().find(|line| !line.starts_with('c')).unwrap_or("").split_whitespace().collect::<Vec<_>>();
        let mut gml =
            lines().filter(|line| !["#", "Creator", "Version"].iter().any(|word| begins(line, word)));
        let after_graph = gml.next().filter(|line| begins(line, "graph")).map(|line| line[5..].trim_start());
        match () {
            () if begins(head, "%%MatrixMarket") => Self::MatrixMarket,
            () if ["<?xml", "<graphml", "<!"].iter().any(|word| begins(head, word)) => Self::GraphMl,
            () if head.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '}'])) => {
                Self::Json
            }
            () if after_graph
                .is_some_and(|rest| rest.chars().chain(gml.flat_map(str::chars)).next() == Some('[')) =>
            {
                Self::Gml
            }
            () if dot::begins(head) => Self::Dot,
            () if matches!(problem[..], ["p", _, a, b] if a.bytes().chain(b.bytes()).all(|byte| byte.is_ascii_digit())) => {
                Self::Dimacs
            }
            () if lines().next().is_some_and(tsplib_key)
                && lines().take(30).any(|line| begins(line, "DIMENSION")) =>
            {
                Self::Tsp
            }
            () if nauty::begins(head.as_bytes()) => Self::Graph6,
            () => Self::Table,
        }
    }

    pub(crate) fn is_table(self) -> bool {
        matches!(self, Self::Table | Self::Csv | Self::Tsv | Self::Edges | Self::Matrix)
    }

    pub(crate) fn is_nauty(self) -> bool {
        matches!(self, Self::Graph6 | Self::Sparse6 | Self::Digraph6)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(FORMATS.iter().find(|entry| entry.0 == *self).map_or("", |entry| entry.2))
    }
}
