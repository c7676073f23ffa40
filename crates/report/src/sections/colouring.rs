//! How few colours keep neighbours apart.

use alcuin_analysis::bipartite::Bipartition;
use alcuin_analysis::colouring::chromatic;
use alcuin_analysis::proofs::no_colouring;
use alcuin_graph::Setting::Simple;
use alcuin_graph::words::grouped;
use alcuin_witness::{Clique, Colouring};
use serde_json::Value;

use crate::Basis::Witness;
use crate::Bound;
use crate::section::{Key, Section};
use crate::sheet::Sheet;
use crate::value_type::Type;

const KEYS: &[Key] = &[
    Key::new("bipartite", Type::Flag, "bipartite"),
    Key::new("sides", Type::List(&Type::Count), "sides"),
    Key::new("chromatic_number", Type::Count, "chromatic number"),
];

pub(super) const SECTION: Section = Section::new("colouring", "Colouring", KEYS);

pub(super) fn fill(sheet: &mut Sheet) {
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
            let colours = if sheet.graph.edge_count() > 0 { 2 } else { sheet.graph.vertex_count().min(1) };
            sheet.optimum("chromatic_number", [Bound::new(colours, true); 2]);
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
            if sheet.graph.loop_count() > 0 {
                sheet.answer(
                    "chromatic_number",
                    Value::Null,
                    Witness,
                    format!("none: no colouring suits a loop; {Simple} drops loops"),
                );
            } else if sheet.wants("chromatic_number") {
                more_colours(sheet);
            }
        }
    }
    sheet.remark_on_direction("This is about");
}

fn more_colours(sheet: &mut Sheet) {
    let (found, names) =
        (chromatic(sheet.graph.underlying(), &mut sheet.budget("chromatic_number")), sheet.names);
    let (classes, clique) = (found.classes, found.clique);
    let graph = sheet.graph;
    let is_proved = found.at_least <= clique.len().max(3)
        || sheet.refute("chromatic_number", |folder, budget| {
            no_colouring(graph, found.at_least - 1, &clique, folder, budget)
        });
    let answer = sheet.optimum(
        "chromatic_number",
        [Bound::new(found.at_least, is_proved), Bound::new(classes.len(), true)],
    );
    if names.0.vertex_count() <= 40 {
        answer.add_line(format!("the colours are {}", names.sets(classes.len(), classes.iter())));
    }
    if clique.len() > 3 {
        answer.add_line(format!("{} are all neighbours of each other", names.list(&clique)));
        sheet.attach(Clique { vertices: clique });
    }
    sheet.attach(Colouring { classes });
}
