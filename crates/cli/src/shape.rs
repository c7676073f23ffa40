//! The flags that say what a source is.

use std::time::Duration;

use alcuin::{Graph, Source, Transform};
use clap::Args;

use crate::failure::Failure;
use crate::rules::Rules;
use crate::values;
use crate::warnings::warn;

#[derive(Args)]
#[command(next_help_heading = "Shaping the graph")]
pub struct SourceFlags {
    /// Take one level of a file, by its number or title
    #[arg(long)]
    level: Option<String>,
    /// Start from this state or vertex
    #[arg(long, value_name = "STATE", allow_negative_numbers = true)]
    from: Option<String>,
    /// Make this a goal; can be repeated
    #[arg(long, value_name = "STATE", allow_negative_numbers = true)]
    to: Vec<String>,
    /// Start a twisty puzzle from where these moves lead, as in "R U' F2"
    #[arg(long, value_name = "MOVES")]
    scramble: Option<String>,
    /// Leave this vertex out; can be repeated
    #[arg(long, value_name = "VERTEX", allow_negative_numbers = true)]
    without: Vec<String>,
    /// Forbid the moves of this name, in which * stands for any text; can be repeated
    #[arg(long, value_name = "PATTERN", allow_hyphen_values = true)]
    without_move: Vec<String>,
    /// Merge parallel edges and drop loops
    #[arg(long)]
    simple: bool,
    /// Make every edge cost 1
    #[arg(long)]
    ignore_costs: bool,
    /// Take the graph's complement, line graph or planar dual; can be repeated
    #[arg(long, value_name = "complement|line|dual")]
    transform: Vec<Transform>,
    /// Allow this much memory [default: half the machine's, up to 8G]
    #[arg(long, value_name = "SIZE", value_parser = values::bytes)]
    memory: Option<u64>,
    /// Read an edge list as arcs
    #[arg(long, help_heading = "Reading files")]
    directed: bool,
    /// Read as dot, graphml, gexf, gml, json, graph6, sparse6, digraph6, edges, txt, csv, tsv, matrix, adjlist, pajek, sif, metis, dimacs, pace, hcp, tsp, mtx, puzzle, maze, xsb, kpuzzle or tws
    #[arg(long, value_name = "FORMAT", help_heading = "Reading files")]
    format: Option<String>,
    /// Whether a table's first row names its columns
    #[arg(long, value_name = "yes|no", value_parser = ["yes", "no"], hide_possible_values = true, help_heading = "Reading files")]
    header: Option<String>,
    /// What parts a table's fields: space, tab, comma, semicolon, | or :
    #[arg(long, value_name = "NAME", value_parser = values::separator, help_heading = "Reading files")]
    separator: Option<u8>,
    /// The decimal mark of a table's numbers
    #[arg(long, value_name = "point|comma", value_parser = ["point", "comma"], hide_possible_values = true, help_heading = "Reading files")]
    decimal: Option<String>,
    #[command(flatten)]
    program: Rules,
}

impl SourceFlags {
    pub fn source(&self, name: Option<&str>, time_limit: Option<Duration>) -> Source {
        let mut source = self.program.source(name, time_limit);
        if let Some(level) = &self.level {
            source = source.level(level);
        }
        if let Some(start) = &self.from {
            source = source.start(start);
        }
        if let Some(moves) = &self.scramble {
            source = source.scramble(moves);
        }
        for goal in &self.to {
            source = source.goal(goal);
        }
        for vertex in &self.without {
            source = source.without(vertex);
        }
        for pattern in &self.without_move {
            source = source.without_move(pattern);
        }
        if self.simple {
            source = source.simple();
        }
        if self.ignore_costs {
            source = source.ignore_costs();
        }
        for &transform in &self.transform {
            source = source.transform(transform);
        }
        if let Some(bytes) = self.memory {
            source = source.memory(bytes);
        }
        self.with_reading(source)
    }

    fn with_reading(&self, mut source: Source) -> Source {
        if self.directed {
            source = source.directed();
        }
        if let Some(format) = &self.format {
            source = source.format(format);
        }
        if let Some(separator) = self.separator {
            source = source.separator(separator);
        }
        if let Some(word) = &self.header {
            source = source.header(word == "yes");
        }
        if let Some(word) = &self.decimal {
            source = source.decimal_comma(word == "comma");
        }
        source
    }
}

/// Builds the graph, and prints the warnings about it.
pub fn load(source: &Source) -> Result<Graph, Failure> {
    Ok(source.graph().inspect(|graph| warn(graph.warnings()))?)
}
