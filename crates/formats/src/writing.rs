//! Writes graphs.

use std::io::{self, Write};

use alcuin_graph::Graph;

use crate::{
    Format, dimacs, dot, gexf, gml, graphml, json, matrix_market, metis, nauty, pajek, sif, table, tsplib,
};

/// Writes a graph that [`losses`](crate::losses) has accepted.
pub fn write(graph: &Graph, format: Format, out: &mut dyn Write) -> io::Result<()> {
    match format {
        Format::Dot => dot::write(graph, out),
        Format::GraphMl => graphml::write(&[graph], out),
        Format::Gexf => gexf::write(graph, out),
        Format::Gml => gml::write(graph, out),
        Format::Json => json::write(graph, out),
        Format::Graph6 | Format::Sparse6 | Format::Digraph6 => nauty::write(graph, format, out),
        Format::Edges => table::write_bare_edges(graph, out),
        Format::Table => table::write_edges(graph, b' ', out),
        Format::Csv => table::write_edges(graph, b',', out),
        Format::Tsv => table::write_edges(graph, b'\t', out),
        Format::Matrix => table::write_matrix(graph, out),
        Format::AdjacencyList => table::adjacency::write(graph, out),
        Format::Pajek => pajek::write(graph, out),
        Format::Sif => sif::write(graph, out),
        Format::Metis => metis::write(graph, out),
        Format::Dimacs => dimacs::write(graph, out),
        Format::Pace => dimacs::write_pace(graph, out),
        Format::Hcp => tsplib::write_hcp(graph, out),
        Format::Tsp => tsplib::write_tsp(graph, out),
        Format::MatrixMarket => matrix_market::write(graph, out),
    }
}

/// Writes one graph after another into a file of a format that [holds several](Format::holds_several).
pub struct StreamWriter<'a> {
    format: Format,
    out: &'a mut dyn Write,
    /// GraphML declares the attributes of all its graphs first, so they wait for the end.
    waiting: Vec<Graph>,
}

impl<'a> StreamWriter<'a> {
    /// Nothing is written yet.
    pub fn new(format: Format, out: &'a mut dyn Write) -> Self {
        Self { format, out, waiting: Vec::new() }
    }

    /// Adds a graph that [`losses`](crate::losses) has accepted.
    pub fn add(&mut self, graph: &Graph) -> io::Result<()> {
        if self.format == Format::GraphMl {
            self.waiting.push(graph.clone());
            return Ok(());
        }
        write(graph, self.format, self.out)
    }

    /// Writes what is left.
    pub fn finish(self) -> io::Result<()> {
        if self.waiting.is_empty() {
            return Ok(());
        }
        graphml::write(&self.waiting.iter().collect::<Vec<_>>(), self.out)
    }
}
