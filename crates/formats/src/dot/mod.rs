//! DOT, as Graphviz reads it.

mod lexer;
mod parser;

use std::io::{self, Write};

use alcuin_graph::{Graph, escape};
use itertools::Itertools;

use self::lexer::{Kind, Lexer};
pub(crate) use self::parser::read;
use crate::writing::{edge_attributes, marks};

/// Whether a text opens a graph in DOT.
pub(crate) fn begins(text: &str) -> bool {
    let mut lexer = Lexer::new(text);
    let kinds = std::iter::from_fn(|| lexer.next().ok()).map(|token| token.kind).take(4).collect_vec();
    let kinds = kinds.strip_prefix(&[Kind::Strict]).unwrap_or(&kinds);
    matches!(
        kinds,
        [Kind::Graph | Kind::Digraph, Kind::Symbol(b'{'), ..]
            | [Kind::Graph | Kind::Digraph, Kind::Id, Kind::Symbol(b'{'), ..]
    )
}

pub(crate) fn write(graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    let (keyword, link) = if graph.is_directed() { ("digraph", "->") } else { ("graph", "--") };
    let list = |attributes: Vec<String>| {
        if attributes.is_empty() { String::new() } else { format!(" [{}]", attributes.join(", ")) }
    };
    writeln!(out, "{keyword} {{")?;
    for vertex in graph.vertices() {
        let place = graph.position(vertex).map(|[x, y]| format!("pos=\"{x},{}!\"", 0.0 - y));
        let attributes = marks(graph, vertex).map(|mark| format!("{mark}=true")).chain(place).collect();
        writeln!(out, "  {}{};", escape::dot(&graph.name(vertex)), list(attributes))?;
    }
    for (edge, label) in graph.labelled_edges() {
        let attributes = edge_attributes(graph, edge, label, escape::dot)
            .map(|(key, value)| format!("{key}={value}"))
            .collect();
        let [tail, head] = [edge.tail, edge.head].map(|end| escape::dot(&graph.name(end)));
        writeln!(out, "  {tail} {link} {head}{};", list(attributes))?;
    }
    writeln!(out, "}}")
}
