//! Where the graph is weakest.

use alcuin_analysis::components::{strong_components, strong_witness};
use alcuin_analysis::connectivity::{Connectivity, edge_connectivity, fans, vertex_connectivity};
use alcuin_graph::words::{counted, grouped};
use alcuin_witness::Complete;
use itertools::Itertools;

use super::separators;
use crate::Basis::Witness;
use crate::Bound;
use crate::phrases::tally;
use crate::section::{Key, Section};
use crate::sheet::Sheet;
use crate::value_type::Type;

const KEYS: &[Key] = &[
    Key::new("cut_vertices", Type::Listing(&Type::Vertex), "cut vertices"),
    Key::new("bridges", Type::Listing(&Type::NAMES), "bridges"),
    Key::new("blocks", Type::Count, "blocks"),
    Key::new("vertex_connectivity", Type::Count, "vertex connectivity"),
    Key::new("edge_connectivity", Type::Count, "edge connectivity"),
    Key::new("minimum_cuts", Type::Listing(&Type::NAMES), "smallest vertex cuts"),
    Key::new("separators", Type::Listing(&Type::NAMES), "minimal separators"),
    Key::new("level_cuts", Type::List(&Type::NAMES), "cuts by level"),
    Key::new("unavoidable", Type::Listing(&Type::Vertex), "on every solution"),
];

pub(super) const SECTION: Section = Section::new("cuts", "Cuts", KEYS);

pub(super) fn fill(sheet: &mut Sheet) {
    let (graph, context) = (sheet.graph, sheet.context);
    let numbers = sheet.wants_any(&["vertex_connectivity", "edge_connectivity"]);
    if sheet.wants_any(&["cut_vertices", "bridges", "blocks"]) || (numbers && !graph.is_directed()) {
        blocks(sheet);
        sheet.prove(3 * graph.vertex_count(), || context.blocks().ears(graph.underlying()));
    }
    let least = [
        sheet.wants_any(&["vertex_connectivity", "minimum_cuts"]).then(|| by_vertices(sheet)),
        sheet.wants("edge_connectivity").then(|| by_edges(sheet)),
    ];
    if graph.is_directed() && least.into_iter().flatten().any(|least| least > 0) {
        sheet.prove(2 * graph.vertex_count(), || strong_witness(graph, &strong_components(graph)));
    }
    separators::between_the_ends(sheet);
}

fn blocks(sheet: &mut Sheet) {
    let (blocks, names) = (sheet.context.blocks(), sheet.names);
    let cut = &blocks.cut_vertices;
    sheet.answer("cut_vertices", sheet.vertex_listing(cut), Witness, tally(cut.len(), names.list(cut)));
    if sheet.wants("cut_vertices") && !cut.is_empty() {
        sheet.headline(counted(cut.len(), "cut vertex"));
    }
    if sheet.wants("bridges") {
        let bridges = blocks.bridges(sheet.graph).collect_vec();
        let text = tally(bridges.len(), names.edges(bridges.len(), bridges.iter().copied()));
        sheet.answer("bridges", sheet.set_listing(bridges.len(), &bridges), Witness, text);
    }
    sheet.answer("blocks", blocks.members.len(), Witness, grouped(blocks.members.len()));
    sheet.remark_on_direction("Cut vertices, bridges and blocks are those of");
}

/// Ears prove a lower bound of up to two, and strong components one of up to one. Any more takes fans.
fn bounds<Cut>(sheet: &mut Sheet, key: &str, found: &Connectivity<Cut>, is_complete: bool) -> [Bound; 2] {
    let graph = sheet.graph;
    let provable = if graph.is_directed() { 1 } else { 2 };
    let is_proved = is_complete
        || found.at_least <= provable
        || (sheet.wants(key) && sheet.search_for(|| fans(graph, key == "edge_connectivity", found.at_least)));
    [Bound::new(found.at_least, is_proved), Bound::new(found.at_most, is_complete || found.cut.is_some())]
}

/// Returns the lower bound.
fn by_vertices(sheet: &mut Sheet) -> usize {
    let (graph, names) = (sheet.graph, sheet.names);
    let found = vertex_connectivity(
        graph,
        sheet.context.blocks(),
        &mut sheet.budget_for(&["vertex_connectivity", "minimum_cuts"]),
    );
    let is_complete = found.at_least + 1 >= graph.vertex_count();
    let bounds = bounds(sheet, "vertex_connectivity", &found, is_complete);
    let answer = sheet.optimum("vertex_connectivity", bounds);
    if is_complete {
        answer.add_line("the graph is complete, so no removal parts it");
        sheet.attach(Complete {});
    } else if let Some(cut) = found.cut {
        let without =
            if cut.cut.is_empty() { String::new() } else { format!("without {}, ", names.list(&cut.cut)) };
        answer.add_line(format!(
            "{without}no path leads from {} to {}",
            names.one(cut.from),
            names.one(cut.to)
        ));
        sheet.attach(cut);
    }
    if sheet.wants("minimum_cuts") {
        separators::smallest(sheet, (found.at_least == found.at_most).then_some(found.at_least));
    }
    found.at_least
}

/// Returns the lower bound.
fn by_edges(sheet: &mut Sheet) -> usize {
    let (graph, names) = (sheet.graph, sheet.names);
    let found = edge_connectivity(graph, sheet.context.blocks(), &mut sheet.budget("edge_connectivity"));
    let bounds = bounds(sheet, "edge_connectivity", &found, graph.vertex_count() < 2);
    let answer = sheet.optimum("edge_connectivity", bounds);
    if let Some(cut) = found.cut {
        if !cut.cut.is_empty() {
            let edges = names.edges(cut.cut.len(), cut.cut.iter().copied());
            answer.add_line(format!(
                "without {edges}, no path leads from {} to {}",
                names.one(cut.from),
                names.one(cut.to)
            ));
        }
        sheet.attach(cut);
    } else if graph.vertex_count() < 2 {
        sheet.attach(Complete {});
    }
    found.at_least
}
