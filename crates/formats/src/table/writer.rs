//! Writes edge lists and matrices in which every name stays text.

use std::borrow::Cow;
use std::io::{self, Write};

use alcuin_graph::{Cost, Graph};
use itertools::Itertools;

/// Whether a spreadsheet would run this as a formula, or would if the apostrophes before it were gone.
fn is_formula(text: &str) -> bool {
    let bare = text.trim_start_matches('\'');
    bare.trim_start().starts_with(['=', '+', '-', '@']) && bare.parse::<Cost>().is_err()
}

/// Takes off the apostrophe that keeps a formula from running.
#[inline]
pub(super) fn unguarded(text: &str, separator: u8) -> &str {
    text.strip_prefix('\'').filter(|rest| separator != b' ' && is_formula(rest)).unwrap_or(text)
}

/// A text as a field of a table, quoted if need be, and never a formula.
pub fn field(text: &str, separator: u8) -> Cow<'_, str> {
    let text: Cow<str> =
        if separator != b' ' && is_formula(text) { format!("'{text}").into() } else { text.into() };
    let is_special = |symbol: char| {
        symbol.is_control() || symbol == '"' || symbol == ';' || symbol == char::from(separator)
    };
    let is_risky =
        text.starts_with(['#', '%', '{', '(', '`', '<', ',']) || text.ends_with(',') || text.trim() != text;
    if is_risky || text.contains(is_special) {
        format!("\"{}\"", text.replace('"', "\"\"")).into()
    } else {
        text
    }
}

/// Lists with spaces have no header unless they have labels, which is how NetworkX and igraph expect them.
pub(crate) fn write_edges(graph: &Graph, separator: u8, out: &mut dyn Write) -> io::Result<()> {
    let (gap, has_labels) = (char::from(separator), graph.has_labels());
    let name = |vertex| field(&graph.name(vertex), separator).into_owned();
    let plain = |vertex| graph.name(vertex).bytes().all(|byte| byte.is_ascii_digit());
    if separator != b' ' || has_labels || graph.edge_count() < 4 {
        let optional =
            [(graph.has_costs(), "weight"), (has_labels, "label")].into_iter().filter(|column| column.0);
        writeln!(out, "source{gap}target{}", optional.map(|column| format!("{gap}{}", column.1)).join(""))?;
    } else if !graph.vertices().all(plain) {
        writeln!(out, "# source target{}", if graph.has_costs() { " weight" } else { "" })?;
    }
    for (edge, label) in graph.labelled_edges() {
        write!(out, "{}{gap}{}", name(edge.tail), name(edge.head))?;
        if graph.has_costs() {
            write!(out, "{gap}{}", graph.cost(edge.arc))?;
        }
        if has_labels {
            write!(out, "{gap}{}", field(label.as_deref().unwrap_or(""), separator))?;
        }
        writeln!(out)?;
    }
    let mut isolated =
        graph.vertices().filter(|&vertex| graph.arcs().degree(vertex) + graph.reversed().degree(vertex) == 0);
    isolated.try_for_each(|vertex| writeln!(out, "{}", name(vertex)))
}

pub(crate) fn write_matrix(graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    let name = |vertex| field(&graph.name(vertex), b',').into_owned();
    writeln!(out, ",{}", graph.vertices().map(name).format(","))?;
    for tail in graph.vertices() {
        let mut row: Vec<Option<Cost>> = vec![None; graph.vertex_count()];
        for edge in graph.arcs_from(tail) {
            let (entry, cost) = (&mut row[edge.head as usize], graph.cost(edge.arc));
            *entry = Some(entry.map_or(cost, |other| other.min(cost)));
        }
        writeln!(out, "{},{}", name(tail), row.iter().map(|entry| entry.unwrap_or(Cost::ZERO)).format(","))?;
    }
    Ok(())
}
