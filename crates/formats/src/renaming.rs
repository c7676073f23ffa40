//! Vertices as a format can hold them: under a safe name, and with or without edges.

use alcuin_graph::{Graph, NameTable, Vertex};

use crate::Format;

/// The names of a graph in a format that has no way to quote some characters. Those become `_`.
pub(crate) struct Renamed<'g> {
    graph: &'g Graph,
    /// Every name, if any had to change.
    changed: Option<NameTable>,
}

impl<'g> Renamed<'g> {
    pub(crate) fn new(graph: &'g Graph, format: Format) -> Self {
        let safe = |name: &str| safe_name(name, format, graph.edge_count() > 0);
        let is_safe = |name: String| safe(&name) == name;
        if graph.vertices().all(|vertex| is_safe(graph.name(vertex))) {
            return Self { graph, changed: None };
        }
        let mut names = NameTable::default();
        for vertex in graph.vertices() {
            let own = graph.name(vertex);
            let mut name = safe(&own);
            while name != own && (names.get(&name).is_some() || graph.has_name(&name)) {
                name += &format!("_{vertex}");
            }
            names.intern(&name);
        }
        Self { graph, changed: Some(names) }
    }

    pub(crate) fn is_changed(&self) -> bool {
        self.changed.is_some()
    }

    pub(crate) fn of(&self, vertex: Vertex) -> String {
        self.changed.as_ref().map_or_else(|| self.graph.name(vertex), |names| names.name(vertex).into())
    }
}

fn safe_name(name: &str, format: Format, has_edges: bool) -> String {
    if name.trim().is_empty() {
        return "_".into();
    }
    match format {
        Format::Pajek => name.replace(is_unsafe_in_pajek, "_"),
        // Only a tab between two fields lets names hold spaces.
        Format::Sif if has_edges => name.trim().replace(char::is_control, "_"),
        Format::Sif => name.replace(|symbol: char| symbol.is_whitespace() || symbol.is_control(), "_"),
        _ => {
            let inner = name
                .replace(|symbol: char| symbol.is_whitespace() || symbol.is_control() || symbol == '#', "_");
            let before =
                if inner.starts_with(['%', '"', '(', '{', '`', '<', '*', ',', ';']) { "_" } else { "" };
            let after = if inner.ends_with([':', ',', ';']) { "_" } else { "" };
            format!("{before}{inner}{after}")
        }
    }
}

/// The vertices that no edge touches.
pub(crate) fn isolated(graph: &Graph) -> impl Iterator<Item = Vertex> {
    graph.vertices().filter(|&vertex| graph.arcs().degree(vertex) + graph.reversed().degree(vertex) == 0)
}

/// What the programs that read Pajek disagree about inside quotes.
pub(crate) fn is_unsafe_in_pajek(symbol: char) -> bool {
    symbol.is_control() || ['"', '\\', '&'].contains(&symbol)
}
