//! Stewart's table of the legal moves.

use alcuin_graph::words::grouped;
use itertools::Itertools;

use crate::Graph;
use crate::table::write_table;

/// A table of where each state's moves lead, for the first `limit` states in the order of their names.
///
/// ```
/// let table = alcuin::move_table(&alcuin::Source::new("hanoi:discs=3").graph()?, 100);
/// assert!(table.contains("212    112, 312, 232"));
/// # Ok::<(), alcuin::Error>(())
/// ```
pub fn move_table(graph: &Graph, limit: usize) -> String {
    let inner = &graph.0.graph;
    let first = inner
        .vertices()
        .map(|vertex| (inner.name(vertex), vertex))
        .k_smallest_by(limit.min(inner.vertex_count()), |a, b| (a.0.len(), a).cmp(&(b.0.len(), b)));
    let row = |(name, vertex): (String, u32)| {
        let heads = inner.arcs()[vertex].iter().map(|&head| inner.name(head)).collect_vec();
        let gap = if heads.iter().any(|head| head.contains([',', ' '])) { "\n" } else { ", " };
        vec![name, if heads.is_empty() { "–".into() } else { heads.join(gap) }]
    };
    let mut text = graph.heading() + "\n\n";
    write_table(&mut text, &["from", "to any of"], &first.map(row).collect_vec())
        .expect("writing to a string cannot fail");
    if inner.vertex_count() > limit {
        text += &format!("  … ({} more; see --limit)\n", grouped(inner.vertex_count() - limit));
    }
    text
}
