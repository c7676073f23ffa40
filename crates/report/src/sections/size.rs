//! How large the graph is.

use alcuin_graph::words::grouped;
use alcuin_graph::{Graph, Vertex};
use serde_json::Value;

use crate::Basis::Exhaustive;
use crate::phrases::{abridge, yes_no};
use crate::section::{Key, Section};
use crate::sheet::Sheet;
use crate::value_type::Type;

const KEYS: &[Key] = &[
    Key::new("vertices", Type::Count, "vertices"),
    Key::new("edges", Type::Count, "edges"),
    Key::new("directed", Type::Flag, "directed"),
    Key::new("loops", Type::Count, "loops"),
    Key::new("parallel_edges", Type::Count, "parallel edges"),
    Key::new("degrees", Type::Frequencies, "degrees"),
];

pub(super) const SECTION: Section = Section::new("size", "Size", KEYS).quick();

pub(super) fn fill(sheet: &mut Sheet) {
    let graph = sheet.graph;
    let counts: [fn(&Graph) -> usize; 4] =
        [Graph::vertex_count, Graph::edge_count, Graph::loop_count, |graph| graph.parallel_edges().len()];
    for (key, count) in ["vertices", "edges", "loops", "parallel_edges"].into_iter().zip(counts) {
        if sheet.wants(key) {
            sheet.answer(key, count(graph), Exhaustive, grouped(count(graph)));
        }
    }
    sheet.answer("directed", graph.is_directed(), Exhaustive, yes_no(graph.is_directed()));
    if sheet.wants("degrees") {
        let histogram = degrees(graph);
        let phrases = histogram.iter().map(|(degree, count)| format!("{degree} (×{})", grouped(count)));
        let value: Value = histogram.iter().map(|&(degree, count)| (degree.to_string(), count)).collect();
        sheet.answer("degrees", value, Exhaustive, abridge(histogram.len(), phrases, ", "));
    }
}

/// Each degree with its number of vertices. A degree counts ends of edges: arcs both in and out, and a loop twice.
pub fn degrees(graph: &Graph) -> Vec<(usize, usize)> {
    let mut degrees: Vec<u32> = graph.arcs().iter().map(|row| row.len() as u32).collect();
    let counts_again = |&(tail, head): &(Vertex, Vertex)| graph.is_directed() || tail == head;
    if graph.is_directed() || graph.loop_count() > 0 {
        graph.arcs().pairs().filter(counts_again).for_each(|(_, head)| degrees[head as usize] += 1);
    }
    let mut histogram = vec![0; degrees.iter().max().map_or(0, |&most| most as usize + 1)];
    degrees.iter().for_each(|&degree| histogram[degree as usize] += 1);
    histogram.into_iter().enumerate().filter(|&(_, count)| count > 0).collect()
}
