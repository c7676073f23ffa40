//! Cytoscape's SIF: a source, a kind of link and any number of targets on each line, or a vertex alone.

use std::io::{self, Write};

use alcuin_graph::Graph;
use foldhash::HashSet;
use itertools::Itertools;

use crate::Format;
use crate::draft::Draft;
use crate::error::{Fault, Result};
use crate::loading::{Loaded, ReadOptions};
use crate::meanings::EdgeKey;
use crate::names::Called;
use crate::renaming::{Renamed, isolated};

/// Cytoscape's word for a link of no kind in particular.
const UNLABELLED: &str = "interacts with";

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Loaded> {
    let mut draft = Draft::new(options);
    draft.correction = Some("it is now read as SIF, and not as an edge list");
    let directed = options.directed.unwrap_or(false);
    // If the file has a tab between two fields, names may hold spaces.
    let has_tabs = text.lines().any(|line| line.trim().contains('\t'));
    let is_gap = |symbol: char| if has_tabs { symbol == '\t' } else { symbol.is_whitespace() };
    let mut known = HashSet::default();
    for line in text.lines() {
        let mut fields = line.split(is_gap).map(str::trim).filter(|field| !field.is_empty()).peekable();
        let Some(source) = fields.next() else { continue };
        let tail = draft.ids.intern(source);
        let Some(kind) = fields.next() else { continue };
        if fields.peek().is_none() {
            return Err(Fault::at(
                line,
                "a line of SIF is a source, a kind of link and its targets, and this has no target",
            ));
        }
        for target in fields {
            let head = draft.ids.intern(target);
            let ends = if directed || tail < head { [tail, head] } else { [head, tail] };
            // A link that is given again is the same link.
            if known.insert((ends, kind)) {
                let edge = draft.add_edge(tail, head, target)?;
                if kind != UNLABELLED {
                    draft.set_edge(edge, EdgeKey::Label, kind, kind)?;
                }
            }
        }
    }
    Ok(Loaded { is_direction_assumed: options.directed.is_none(), ..draft.finish(directed, Called::ById)? })
}

/// A label as a kind of link.
pub(crate) fn kind(label: Option<&str>) -> String {
    let label = label.map(str::trim).filter(|label| !label.is_empty());
    label.unwrap_or(UNLABELLED).replace(char::is_control, "_")
}

/// Whether two edges would be written as the same link.
pub(crate) fn has_repeats(graph: &Graph) -> bool {
    !graph.parallel_edges().is_empty()
        && !graph
            .labelled_edges()
            .map(|(edge, label)| (edge.tail, edge.head, kind(label.as_deref())))
            .all_unique()
}

pub(crate) fn write(graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    let names = Renamed::new(graph, Format::Sif);
    for (edge, label) in graph.labelled_edges() {
        writeln!(out, "{}\t{}\t{}", names.of(edge.tail), kind(label.as_deref()), names.of(edge.head))?;
    }
    for vertex in isolated(graph) {
        writeln!(out, "{}", names.of(vertex))?;
    }
    Ok(())
}
