//! The most pieces that leave each other alone, and the fewest that watch every vertex.

use alcuin_analysis::Spent;
use alcuin_analysis::placement::{Tally, count_dominating, count_independent, dominating, independent};
use alcuin_analysis::proofs::{no_dominating_set, no_independent_set};
use alcuin_graph::{Backdrop, Vertex};
use alcuin_witness::{CliqueCover, DominatingSet, IndependentSet, Packing};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::Basis::Exhaustive;
use crate::phrases::{Names, large};
use crate::section::{Asked, Key, Section};
use crate::sheet::Sheet;
use crate::value_type::Type;
use crate::{Bound, grid};

const KEYS: &[Key] = &[
    Key::new("independent", Type::Count, "most independent"),
    Key::new("independent_set", Type::Listing(&Type::Vertex), "  such as").choice(),
    Key::new("independent_count", Type::Decimal, "  ways").asked(Asked::ByCount),
    Key::new("independent_sets", Type::LongListing(&Type::NAMES), "  all of them")
        .asked(Asked::ByName)
        .choice(),
    Key::new("dominating", Type::Count, "fewest dominating"),
    Key::new("dominating_set", Type::Listing(&Type::Vertex), "  such as").choice(),
    Key::new("dominating_count", Type::Decimal, "  ways").asked(Asked::ByCount),
    Key::new("dominating_sets", Type::LongListing(&Type::NAMES), "  all of them")
        .asked(Asked::ByName)
        .choice(),
];

pub(super) const SECTION: Section = Section::new("placement", "Placement", KEYS);

pub(super) fn fill(sheet: &mut Sheet) {
    let (graph, limit) = (sheet.graph, sheet.options.limit);
    if sheet.wants_any(&["independent", "independent_set"]) {
        let found = independent(
            graph,
            sheet.context.bipartition(),
            &mut sheet.budget_for(&["independent", "independent_set"]),
        );
        let is_covered = found.cover.len() == found.at_most;
        let is_proved = is_covered
            || sheet.refute("independent", |folder, budget| {
                no_independent_set(graph, found.at_most + 1, found.cover.clone(), folder, budget)
            });
        sheet.optimum(
            "independent",
            [Bound::new(found.set.len(), true), Bound::new(found.at_most, is_proved)],
        );
        sheet.example(
            "independent_set",
            found.set.len() == found.at_most,
            sheet.vertex_listing(&found.set),
            show(sheet.names, &found.set),
        );
        sheet.attach(IndependentSet { vertices: found.set });
        is_covered.then(|| sheet.attach(CliqueCover { cliques: found.cover }));
    }
    if sheet.wants_any(&["dominating", "dominating_set"]) {
        let found = dominating(graph, &mut sheet.budget_for(&["dominating", "dominating_set"]));
        let is_packed = found.packing.len() == found.at_least;
        let is_proved = is_packed
            || sheet.refute("dominating", |folder, budget| {
                no_dominating_set(graph, found.at_least - 1, folder, budget)
            });
        sheet.optimum(
            "dominating",
            [Bound::new(found.at_least, is_proved), Bound::new(found.set.len(), true)],
        );
        sheet.example(
            "dominating_set",
            found.set.len() == found.at_least,
            sheet.vertex_listing(&found.set),
            show(sheet.names, &found.set),
        );
        sheet.attach(DominatingSet { vertices: found.set });
        is_packed.then(|| sheet.attach(Packing { vertices: found.packing }));
    }
    for (keys, count) in [
        (["independent_count", "independent_sets"], count_independent as fn(_, _, &mut _) -> _),
        (["dominating_count", "dominating_sets"], count_dominating),
    ] {
        if sheet.wants_any(&keys) {
            let tally =
                count(graph, if sheet.wants(keys[1]) { limit } else { 0 }, &mut sheet.budget_for(&keys));
            record_tally(sheet, keys, tally);
        }
    }
    sheet.remark_on_direction("A vertex dominates those that its arcs lead to. Independence is about");
}

fn record_tally(sheet: &mut Sheet, [count_key, list_key]: [&str; 2], tally: Result<Tally, Spent>) {
    let Ok(Tally { count, examples }) = tally else {
        return [count_key, list_key].iter().for_each(|key| _ = sheet.spent(key, ""));
    };
    let (count, names) = (count.to_string(), sheet.names);
    sheet.answer(count_key, count.as_str(), Exhaustive, large(&count));
    let value =
        json!({ "count": count, "items": examples.iter().map(|set| names.json(set)).collect::<Value>() });
    let gap = if sheet.graph.backdrop() == Backdrop::Chessboard { "\n\n" } else { "\n" };
    sheet.answer(list_key, value, Exhaustive, examples.iter().map(|set| show(names, set)).join(gap));
}

/// The placement by name, and on its board if the graph is one of a size to print.
fn show(names: Names, set: &[Vertex]) -> String {
    let mark = |vertex| if set.binary_search(&vertex).is_ok() { "●" } else { "·" }.to_owned();
    let board = (names.0.backdrop() == Backdrop::Chessboard).then(|| grid::print_board(names.0, 72, mark));
    board.flatten().into_iter().chain([names.list(set)]).join("\n")
}
