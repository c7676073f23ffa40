//! How few colours keep neighbours apart.

use alcuin_analysis::bipartite::Bipartition;
use alcuin_graph::words::grouped;
use serde_json::Value;

use super::{Key, Section};
use crate::Basis::Witness;
use crate::sheet::Sheet;

const KEYS: &[Key] = &[Key::new("bipartite", "bipartite"), Key::new("sides", "sides")];

pub(super) const SECTION: Section = Section::new("colouring", "Colouring", KEYS, fill);

fn fill(sheet: &mut Sheet) {
    let names = sheet.names;
    match sheet.context.bipartition() {
        Bipartition::Bipartite(colouring) => {
            let sides = [colouring.side.len(), sheet.graph.vertex_count() - colouring.side.len()];
            sheet.answer("bipartite", true, Witness, "yes");
            sheet.answer(
                "sides",
                sides.to_vec(),
                Witness,
                format!("{} and {}", grouped(sides[0]), grouped(sides[1])),
            );
            sheet.headline("bipartite");
            sheet.prove(sides[0], || colouring.clone());
        }
        Bipartition::Odd(odd) => {
            sheet.answer("bipartite", false, Witness, "no").add_line(match odd.cycle[..] {
                [vertex] => format!("{} has a loop", names.one(vertex)),
                _ => {
                    format!("a cycle of odd length {}: {}", grouped(odd.cycle.len()), names.path(&odd.cycle))
                }
            });
            sheet.answer("sides", Value::Null, Witness, if sheet.wants("bipartite") { "" } else { "none" });
            sheet.headline("not bipartite");
            sheet.prove(odd.cycle.len(), || odd.clone());
        }
    }
    sheet.remark_on_direction("This is about");
}
