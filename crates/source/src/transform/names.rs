//! Names for the new vertices, made of the old ones.

use std::collections::HashMap;

use alcuin_graph::{Graph, NameTable, Vertex};

/// A vertex's name as a part of another, in brackets unless it is one word.
pub(super) fn part(graph: &Graph, vertex: Vertex) -> String {
    let name = graph.name(vertex);
    if name.is_empty() || name.contains(['-', '>', '#', ' ']) { format!("({name})") } else { name }
}

/// About what it takes to write the name of each vertex once for each of its edges. Names double at each transform.
pub(super) fn bytes_for_arcs(graph: &Graph) -> u64 {
    let edges_at = |vertex| graph.arcs().degree(vertex).max(graph.reversed().degree(vertex)) as u64;
    graph.vertices().map(|vertex| 2 * edges_at(vertex) * (graph.name(vertex).len() as u64 + 3)).sum()
}

/// A name that comes again is followed by `#2`, `#3` and so on.
pub(super) fn distinct(names: impl Iterator<Item = String>) -> NameTable {
    let mut table = NameTable::default();
    let mut repeats: HashMap<Vertex, usize> = HashMap::new();
    for mut name in names {
        if let Some(first) = table.get(&name) {
            name = format!("{name}#{}", repeats.entry(first).and_modify(|count| *count += 1).or_insert(2));
        }
        table.add_distinct(&name);
    }
    table
}
