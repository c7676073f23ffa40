//! The most edges that share no end.

use alcuin_analysis::matching::{Matched, largest_matching};
use alcuin_graph::words::{counted, grouped};
use alcuin_witness::{Barrier, Matching};

use crate::Basis::Witness;
use crate::Bound;
use crate::phrases::Names;
use crate::section::{Key, Section};
use crate::sheet::Sheet;
use crate::value_type::Type;

const KEYS: &[Key] = &[
    Key::new("size", Type::Count, "largest matching"),
    Key::new("edges", Type::Listing(&Type::NAMES), "  such as").choice(),
    Key::new("perfect", Type::Flag, "perfect"),
];

pub(super) const SECTION: Section = Section::new("matching", "Matching", KEYS).when_named();

pub(super) fn fill(sheet: &mut Sheet) {
    let (graph, names) = (sheet.graph, sheet.names);
    let found = largest_matching(graph.underlying(), &mut sheet.budget_for(&sheet.keys()));
    let size = found.edges.len();
    let is_largest = size == found.at_most;
    let left_over = graph.vertex_count() - 2 * size;

    let answer = sheet.optimum("size", [Bound::new(size, true), Bound::new(found.at_most, true)]);
    if is_largest {
        answer.text = counted(size, "edge");
        if left_over > 1 {
            answer.add_line(why_no_larger(names, &found));
        }
    }
    let listing = sheet.set_listing(size, &found.edges);
    sheet.example("edges", is_largest, listing, names.edges(size, found.edges.iter().copied()));

    if left_over == 0 {
        sheet.answer("perfect", true, Witness, "yes");
        sheet.headline("a perfect matching");
    } else if 2 * found.at_most < graph.vertex_count() {
        let least = graph.vertex_count() - 2 * found.at_most;
        let text = format!("no: every matching misses at least {}", counted(least, "vertex"));
        sheet.answer("perfect", false, Witness, text);
        sheet.headline("no perfect matching");
    } else {
        sheet.spent("perfect", "");
    }
    sheet.attach(Matching { edges: found.edges });
    sheet.attach(Barrier { removed: found.barrier });
    sheet.remark_on_direction("This is about");
}

fn why_no_larger(names: Names, found: &Matched) -> String {
    let odd = grouped(found.odd_components);
    if found.barrier.is_empty() {
        return format!("{odd} components have an odd size, and so a vertex to spare");
    }
    format!(
        "without {}, {odd} components have an odd size, and only {} of them can be matched into that set",
        names.set(&found.barrier),
        grouped(found.barrier.len())
    )
}
