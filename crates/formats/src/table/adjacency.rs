//! Adjacency lists, as NetworkX writes them and people do: a vertex and then its neighbours on each line.

use std::io::{self, Write};

use alcuin_graph::Graph;
use itertools::Itertools;

use super::records::{Record, Table};
use crate::Format;
use crate::draft::Draft;
use crate::error::{Fault, Result};
use crate::loading::{Loaded, ReadOptions};
use crate::mirrors::Mirrors;
use crate::names::Called;
use crate::renaming::Renamed;

/// NetworkX begins with three comments, of which the second gives the time.
pub(crate) fn begins(text: &str) -> bool {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    lines.next().is_some_and(|line| line.starts_with('#'))
        && lines.next().is_some_and(|line| line.starts_with("# GMT"))
}

/// The names on a line, up to any comment. The first may have a colon after it, and the others commas.
pub(super) fn names<'r>(record: &'r Record) -> impl Iterator<Item = &'r str> {
    let fields = record.fields.iter().take_while(|field| !field.at.starts_with('#'));
    let has_colon = record.fields.iter().take(2).any(|field| field.at.ends_with(':'));
    let names = fields.map(move |field| match has_colon {
        true if !field.at.starts_with('"') => field.value.trim_end_matches([':', ',']),
        _ => &field.value,
    });
    // NetworkX parts names at a space that does not break, too.
    names.flat_map(|name| name.split('\u{a0}')).filter(|name| !name.is_empty())
}

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Loaded> {
    let mut draft = Draft::new(options);
    draft.correction = Some("it is now read as an adjacency list, and not as an edge list");
    let directed = options.directed.unwrap_or(false);
    let mut records = Table { text, body: text, separator: options.separator.unwrap_or(b' ') }.records();
    let mut record = Record::default();
    let mut mirrors = Mirrors::default();
    while records.read(&mut record)? {
        if let Some(field) =
            record.fields.iter().skip(1).find(|field| field.at.starts_with('{') && !record.is_marked())
        {
            let message =
                "this is NetworkX's multiline adjacency list, which cannot be read; use write_edgelist";
            return Err(Fault::at(field.at, message));
        }
        let mut names = names(&record);
        let Some(first) = names.next() else { continue };
        let tail = draft.ids.intern(first);
        for name in names {
            let head = draft.ids.intern(name);
            if directed || !mirrors.is_mirror(tail, head, None) {
                draft.add_edge(tail, head, record.line)?;
            }
        }
    }
    Ok(Loaded { is_direction_assumed: options.directed.is_none(), ..draft.finish(directed, Called::ById)? })
}

pub(crate) fn write(graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    let names = Renamed::new(graph, Format::AdjacencyList);
    for tail in graph.vertices() {
        let heads = graph.arcs()[tail].iter().copied().filter(|&head| graph.is_directed() || tail <= head);
        writeln!(out, "{}", std::iter::once(tail).chain(heads).map(|vertex| names.of(vertex)).format(" "))?;
    }
    Ok(())
}
