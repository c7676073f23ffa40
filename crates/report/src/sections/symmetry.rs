//! Which vertices are alike.

use alcuin_analysis::symmetry::{automorphisms, twins};
use alcuin_graph::words::grouped;

use crate::Basis::Exhaustive;
use crate::phrases::{large, tally};
use crate::section::{Key, Section};
use crate::sheet::Sheet;
use crate::value_type::Type;

const KEYS: &[Key] = &[
    Key::new("automorphisms", Type::Decimal, "automorphisms"),
    Key::new("orbits", Type::Listing(&Type::NAMES), "orbits"),
    Key::new("twins", Type::Listing(&Type::NAMES), "twins"),
];

pub(super) const SECTION: Section = Section::new("symmetry", "Symmetry", KEYS);

/// The most vertices that the listing of orbits spells out, since one orbit may hold millions.
pub(crate) const MOST_IN_ORBITS: usize = 10_000;

pub(super) fn fill(sheet: &mut Sheet) {
    let (graph, names) = (sheet.graph, sheet.names);
    if sheet.wants("twins") {
        let classes = twins(graph);
        let text = tally(classes.len(), names.sets(classes.len(), classes.iter()));
        sheet.answer("twins", sheet.set_listing(classes.len(), &classes), Exhaustive, text);
    }
    if !sheet.wants_any(&["automorphisms", "orbits"]) {
        return;
    }
    let Ok(group) = automorphisms(graph, &mut sheet.budget_for(&["automorphisms", "orbits"])) else {
        return ["automorphisms", "orbits"].iter().for_each(|key| _ = sheet.spent_as(key, "", ""));
    };
    let (order, orbits) = (group.order.to_string(), group.orbits());
    sheet.answer("automorphisms", order.as_str(), Exhaustive, large(&order));
    let mut room = if sheet.is_named("orbits") { usize::MAX } else { MOST_IN_ORBITS };
    let listed =
        orbits.iter().take_while(|orbit| room.checked_sub(orbit.len()).map(|left| room = left).is_some());
    let is_telling = (2..graph.vertex_count()).contains(&orbits.len()) && graph.vertex_count() <= 100;
    let text = if is_telling {
        tally(orbits.len(), names.sets(orbits.len(), orbits.iter()))
    } else {
        grouped(orbits.len())
    };
    sheet.answer("orbits", sheet.set_listing(orbits.len(), listed), Exhaustive, text);
    sheet.prove(group.witness_size(), || group.witness());
}
