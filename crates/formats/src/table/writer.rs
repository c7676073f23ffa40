//! Writes edge lists and matrices in which every name stays text.

use std::borrow::Cow;
use std::io::{self, Write};

use alcuin_graph::Setting::{Header, Separator};
use alcuin_graph::{Cost, Edge, Graph};
use itertools::Itertools;

use super::columns::layout;
use super::records::Table;
use super::separator;
use crate::Format;
use crate::draft::Draft;
use crate::loading::ReadOptions;
use crate::renaming::{Renamed, isolated};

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

/// An edge on each line and nothing else, which is all that NetworkX's `read_edgelist` and igraph's `Read_Ncol` both take.
pub(crate) fn write_bare_edges(graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    let names = Renamed::new(graph, Format::Edges);
    for edge in graph.edges() {
        writeln!(out, "{}", bare_row(graph, &names, edge))?;
    }
    Ok(())
}

fn bare_row(graph: &Graph, names: &Renamed, edge: Edge) -> String {
    let cost = if graph.has_costs() { format!(" {}", graph.cost(edge.arc)) } else { String::new() };
    format!("{} {}{cost}", names.of(edge.tail), names.of(edge.head))
}

/// The options that it takes to read a bare list back, if its names happen to hold a separator or look like titles.
pub(crate) fn settings_for_bare_edges(graph: &Graph) -> Vec<String> {
    let names = Renamed::new(graph, Format::Edges);
    let text = &graph.edges().take(300).map(|edge| bare_row(graph, &names, edge)).join(
        "
",
    );
    let options = ReadOptions::default();
    let is_parted_otherwise =
        separator::choose(text, Format::Edges, &mut Draft::new(&options)).separator != b' ';
    let has_header = layout(&Table { text, body: text, separator: b' ' }.sample(), &options).header.is_some();
    let settings =
        [is_parted_otherwise.then(|| Separator.with("' '")), has_header.then(|| Header.with(false))];
    settings.into_iter().flatten().map(|setting| setting.to_string()).collect()
}

/// A table with a row of its own for each isolated vertex. With spaces it has a header only if it needs one.
pub(crate) fn write_edges(graph: &Graph, separator: u8, out: &mut dyn Write) -> io::Result<()> {
    let gap = char::from(separator);
    let has_labels = graph.has_labels();
    let name = |vertex| field(&graph.name(vertex), separator).into_owned();
    let titles = [
        Some("source"),
        Some("target"),
        graph.has_costs().then_some("weight"),
        has_labels.then_some("label"),
    ];
    let header = titles.into_iter().flatten().join(&gap.to_string());
    let is_number = |vertex| graph.name(vertex).bytes().all(|byte| byte.is_ascii_digit());
    if separator != b' ' || has_labels || graph.edge_count() < 4 || isolated(graph).next().is_some() {
        writeln!(out, "{header}")?;
    } else if !graph.vertices().all(is_number) {
        writeln!(out, "# {header}")?;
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
    for vertex in isolated(graph) {
        writeln!(out, "{}", name(vertex))?;
    }
    Ok(())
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
