//! The formats, with their names and extensions.

use std::fmt;

use alcuin_graph::Setting;
use alcuin_graph::words::unknown;

/// A file format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Graphviz's language.
    Dot,
    /// GraphML, with yEd's extensions.
    GraphMl,
    /// Gephi's format.
    Gexf,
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
    /// A vertex and its neighbours on each line.
    AdjacencyList,
    /// Pajek's networks and projects.
    Pajek,
    /// Cytoscape's simple interaction format.
    Sif,
    /// The format of the METIS partitioner.
    Metis,
    /// The format of the PACE challenges.
    Pace,
    /// The format of the DIMACS challenges.
    Dimacs,
    /// TSPLIB's list of edges.
    Hcp,
    /// TSPLIB's complete graph with costs.
    Tsp,
    /// Matrix Market.
    MatrixMarket,
}

/// A format with its name as an option, its title and its extensions.
struct Entry(Format, &'static str, &'static str, &'static [&'static str]);

const FORMATS: [Entry; 22] = [
    Entry(Format::Dot, "dot", "DOT", &["dot", "gv"]),
    Entry(Format::GraphMl, "graphml", "GraphML", &["graphml"]),
    Entry(Format::Gexf, "gexf", "GEXF", &["gexf"]),
    Entry(Format::Gml, "gml", "GML", &["gml"]),
    Entry(Format::Json, "json", "node-link JSON", &["json", "jsonl"]),
    Entry(Format::Graph6, "graph6", "graph6", &["g6"]),
    Entry(Format::Sparse6, "sparse6", "sparse6", &["s6"]),
    Entry(Format::Digraph6, "digraph6", "digraph6", &["d6"]),
    Entry(Format::Edges, "edges", "an edge list", &["edges", "edgelist"]),
    Entry(Format::Table, "txt", "an edge list", &["txt"]),
    Entry(Format::Csv, "csv", "CSV", &["csv"]),
    Entry(Format::Tsv, "tsv", "TSV", &["tsv", "tab"]),
    Entry(Format::Matrix, "matrix", "an adjacency matrix", &["matrix", "adj"]),
    Entry(Format::AdjacencyList, "adjlist", "an adjacency list", &["adjlist"]),
    Entry(Format::Pajek, "pajek", "Pajek", &["net", "paj"]),
    Entry(Format::Sif, "sif", "SIF", &["sif"]),
    Entry(Format::Metis, "metis", "METIS", &["graph", "metis"]),
    Entry(Format::Dimacs, "dimacs", "DIMACS", &["col", "clq", "gr", "dimacs"]),
    Entry(Format::Pace, "pace", "PACE", &[]),
    Entry(Format::Hcp, "hcp", "TSPLIB's HCP", &["hcp"]),
    Entry(Format::Tsp, "tsp", "TSPLIB's TSP", &["tsp", "atsp"]),
    Entry(Format::MatrixMarket, "mtx", "Matrix Market", &["mtx"]),
];

impl Format {
    /// The names that [`Format::named`] lists.
    pub fn names() -> impl Iterator<Item = &'static str> {
        FORMATS.iter().map(|&Entry(_, name, ..)| name)
    }

    /// The format of this name or extension, in any letter case.
    pub fn named(name: &str) -> Result<Self, String> {
        let entry = FORMATS.iter().find(|Entry(_, known, ..)| known.eq_ignore_ascii_case(name));
        let format = entry.map(|&Entry(format, ..)| format).or(Self::from_extension(name));
        format.ok_or_else(|| unknown("format", name, &Self::names().collect::<Vec<_>>()))
    }

    /// The format of this extension, in any letter case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        let has_it = |Entry(.., extensions): &&Entry| {
            extensions.iter().any(|known| known.eq_ignore_ascii_case(extension))
        };
        FORMATS.iter().find(has_it).map(|&Entry(format, ..)| format)
    }

    /// Whether one file can hold one graph after another.
    pub fn holds_several(self) -> bool {
        self.is_nauty() || matches!(self, Self::Dot | Self::GraphMl | Self::Gml | Self::Json | Self::Pajek)
    }

    pub(crate) fn name(self) -> &'static str {
        let &Entry(_, name, ..) = self.entry();
        name
    }

    /// One format for all those that share a reader.
    pub(crate) fn reader(self) -> Self {
        match self {
            Self::Sparse6 | Self::Digraph6 => Self::Graph6,
            Self::Pace => Self::Dimacs,
            Self::Hcp => Self::Tsp,
            _ if self.is_table() => Self::Table,
            _ => self,
        }
    }

    pub(crate) fn is_table(self) -> bool {
        matches!(self, Self::Table | Self::Csv | Self::Tsv | Self::Edges | Self::Matrix)
    }

    /// Whether it is lines of bare names, like a table but without its options.
    pub(crate) fn is_list_of_names(self) -> bool {
        matches!(self, Self::Sif | Self::AdjacencyList)
    }

    /// Whether it has a graph on each line.
    pub fn is_nauty(self) -> bool {
        matches!(self, Self::Graph6 | Self::Sparse6 | Self::Digraph6)
    }

    /// Whether one of the options for tables applies to it.
    pub(crate) fn takes(self, setting: Setting) -> bool {
        self.is_table() || (self == Self::AdjacencyList && setting == Setting::Separator)
    }

    fn entry(self) -> &'static Entry {
        FORMATS.iter().find(|Entry(format, ..)| *format == self).expect("every format is listed")
    }
}

impl fmt::Display for Format {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Entry(_, _, title, _) = self.entry();
        out.write_str(title)
    }
}
