//! The most vertices that all share edges.

use alcuin_analysis::cliques::{Ceiling, largest_clique};
use alcuin_analysis::proofs::no_clique;
use alcuin_graph::words::counted;
use alcuin_witness::CliqueMembers;

use crate::Bound;
use crate::section::{Key, Section};
use crate::sheet::Sheet;
use crate::value_type::Type;

const KEYS: &[Key] = &[
    Key::new("largest", Type::Count, "largest clique"),
    Key::new("members", Type::Listing(&Type::Vertex), "  such as").choice(),
];

pub(super) const SECTION: Section = Section::new("cliques", "Cliques", KEYS).when_named();

pub(super) fn fill(sheet: &mut Sheet) {
    let (graph, names) = (sheet.graph, sheet.names);
    let mut budget = sheet.budget_for(&sheet.keys());
    let found = largest_clique(graph.underlying(), &mut budget);
    let size = found.members.len();
    let is_largest = size == found.at_most;

    let ceiling = found
        .ready_ceiling()
        .or_else(|| sheet.may_search().then(|| found.find_ceiling(graph, &mut budget))?);
    let is_proved = ceiling.is_some()
        || sheet.refute("largest", |folder, budget| {
            no_clique(graph, found.at_most + 1, found.classes.clone(), folder, budget)
        });
    let answer = sheet.optimum("largest", [Bound::new(size, true), Bound::new(found.at_most, is_proved)]);
    if is_largest {
        answer.text = counted(size, "vertex");
        match &ceiling {
            _ if size < 2 => {}
            Some(Ceiling::Colouring(_)) => answer.add_line(format!(
                "none is larger: {} keep all neighbours apart, and a clique needs one for each vertex",
                counted(size, "colour")
            )),
            Some(Ceiling::Order(_)) if size == 2 => answer.add_line("none is larger: there is no triangle"),
            Some(Ceiling::Order(_)) => answer.add_line(format!(
                "none is larger: there is an order in which the earlier neighbours of each vertex need only {}",
                counted(size - 1, "colour")
            )),
            None => answer.add_line("a complete search finds none larger"),
        }
        sheet.headline(format!("a largest clique of {}", counted(size, "vertex")));
    }
    sheet.example("members", is_largest, sheet.vertex_listing(&found.members), names.list(&found.members));
    sheet.attach(CliqueMembers { vertices: found.members });
    if let Some(ceiling) = ceiling {
        sheet.attach(ceiling);
    }
    sheet.remark_on_direction("This is about");
}
