//! The cheapest edges that keep every component together.

use alcuin_analysis::spanning::cheapest_forest;
use alcuin_graph::words::{counted, grouped};
use alcuin_witness::CheapestForest;

use crate::Basis::Witness;
use crate::phrases::cost_number;
use crate::section::{Key, Section};
use crate::sheet::Sheet;
use crate::value_type::Type;

const KEYS: &[Key] = &[
    Key::new("cost", Type::Number, "least cost"),
    Key::new("edges", Type::Listing(&Type::NAMES), "edges, cheapest first").choice(),
];

pub(super) const SECTION: Section = Section::new("spanning", "Spanning tree", KEYS).when_named();

pub(super) fn fill(sheet: &mut Sheet) {
    let (graph, names) = (sheet.graph, sheet.names);
    let found = cheapest_forest(graph);
    let count = found.edges.len();
    let trees = graph.vertex_count() - count;
    let answer = sheet.answer("cost", cost_number(found.cost), Witness, found.cost.to_string());
    if trees > 1 {
        answer.add_line(format!("it is a forest, with a tree for each of {} components", grouped(trees)));
    }
    if !graph.has_costs() {
        answer.add_line(format!("it has {}, and each costs 1", counted(count, "edge")));
    } else if count < graph.edge_count() {
        answer.add_line("each other edge closes a cycle on which none is dearer");
    }
    let text = if count == 0 { "none".into() } else { names.edges(count, found.edges.iter().copied()) };
    sheet.answer("edges", sheet.set_listing(count, &found.edges), Witness, text);
    sheet.headline(format!("a spanning {} costs {}", if trees > 1 { "forest" } else { "tree" }, found.cost));
    sheet.attach(CheapestForest { edges: found.edges });
    sheet.remark_on_direction("This is about");
}
