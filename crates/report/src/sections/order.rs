//! Whether the vertices can be put in an order in which every arc leads forwards.

use alcuin_analysis::order::{Order, order};
use alcuin_graph::words::grouped;
use serde_json::Value;

use crate::Basis::Witness;
use crate::section::{Key, Section};
use crate::sheet::Sheet;
use crate::value_type::Type;

const KEYS: &[Key] = &[
    Key::new("acyclic", Type::Flag, "acyclic"),
    Key::new("topological", Type::NAMES, "topological order").choice(),
];

pub(super) const SECTION: Section = Section::new("order", "Order", KEYS).when_named();

pub(super) fn fill(sheet: &mut Sheet) {
    let (graph, names) = (sheet.graph, sheet.names);
    match order(graph) {
        Order::Acyclic(order) => {
            sheet.answer("acyclic", true, Witness, "yes");
            if graph.is_directed() || graph.edge_count() == 0 {
                sheet.answer(
                    "topological",
                    sheet.states(&order.vertices),
                    Witness,
                    names.list(&order.vertices),
                );
            } else {
                let text = "none: the graph is undirected, so every edge leads backwards too";
                sheet.answer("topological", Value::Null, Witness, text);
            }
            sheet.headline("acyclic");
            sheet.attach(order);
        }
        Order::Cyclic(circuit) => {
            let cycle = &circuit.vertices[..];
            let reason = match cycle {
                [vertex] => format!("{} has a loop", names.one(*vertex)),
                _ => {
                    let round = names.path(&[cycle, &cycle[..1]].concat());
                    format!("a cycle of length {}: {round}", grouped(cycle.len()))
                }
            };
            sheet.answer("acyclic", false, Witness, "no").add_line(&reason);
            let text = if sheet.wants("acyclic") { "none".into() } else { format!("none\n{reason}") };
            sheet.answer("topological", Value::Null, Witness, text);
            sheet.headline("not acyclic");
            sheet.attach(circuit);
        }
    }
}
