//! How far apart the vertices are, and how short a cycle can be.

use alcuin_analysis::bipartite::Bipartition;
use alcuin_analysis::distances::{Wanted, centre, extremes, girth, landmarks, triangles};
use alcuin_graph::words::grouped;
use alcuin_witness::{Centre, Cycle, FarPair};
use serde_json::Value;

use crate::Basis::{self, Exhaustive};
use crate::Bound;
use crate::section::{Key, Section};
use crate::sheet::Sheet;
use crate::value_type::Type;

const KEYS: &[Key] = &[
    Key::new("diameter", Type::Count, "diameter"),
    Key::new("diameter_ends", Type::NAMES, "  between").choice(),
    Key::new("radius", Type::Count, "radius"),
    Key::new("centre", Type::Vertex, "  from").choice(),
    Key::new("girth", Type::Count, "girth"),
    Key::new("shortest_cycle", Type::NAMES, "  round").choice(),
    Key::new("triangles", Type::Count, "triangles"),
];

pub(super) const SECTION: Section = Section::new("distances", "Distances", KEYS);

const EXTREMES: [&str; 4] = ["diameter", "diameter_ends", "radius", "centre"];

/// The answer is one vertex of the centre. The text lists all, if that takes no more steps than these.
const CENTRE_STEPS: u64 = 2_000_000;

pub(super) fn fill(sheet: &mut Sheet) {
    if sheet.graph.vertex_count() == 0 {
        sheet.absent(&EXTREMES, Exhaustive, "none: there is no vertex");
    } else if sheet.wants_any(&EXTREMES) {
        diameter_and_radius(sheet);
    }
    if sheet.wants_any(&["girth", "shortest_cycle"]) {
        shortest_cycle(sheet);
    }
    if sheet.wants("triangles") {
        let edges = sheet.graph.underlying();
        match triangles(edges, &mut sheet.budget("triangles").allowing(8 * edges.items().len() as u64)) {
            Ok(count) => sheet.answer("triangles", count, Exhaustive, grouped(count)),
            Err(_) => sheet.spent("triangles", ""),
        };
        sheet.remark_on_direction("Triangles are those of");
    }
    if sheet.graph.has_costs() {
        sheet.remark("These count moves, whatever they cost.");
    }
}

fn diameter_and_radius(sheet: &mut Sheet) {
    let (graph, names) = (sheet.graph, sheet.names);
    let wanted =
        Wanted { diameter: sheet.wants_any(&EXTREMES[..2]), radius: sheet.wants_any(&EXTREMES[2..]) };
    let found = extremes(graph, wanted, &mut sheet.budget_for(&EXTREMES));
    let [from, to] = found.ends;
    let text = format!("{} and {}", names.one(from), names.one(to));
    let diameter = found.diameter.filter(|_| wanted.diameter).map(|[_, upper]| upper);
    let radius = found.radius.filter(|_| wanted.radius).map(|([lower, _], _)| lower);
    let first = found.radius.map_or(from, |(_, centre)| centre);
    let has_landmarks =
        diameter.or(radius).is_some() && sheet.search_for(|| landmarks(graph, diameter, radius, first));
    match found.diameter.map(|bounds| bounds.map(|bound| bound as usize)) {
        Some([lower, upper]) => {
            sheet.optimum("diameter", [Bound::new(lower, true), Bound::new(upper, has_landmarks)]);
            sheet.example("diameter_ends", lower == upper, names.json(&found.ends), text);
        }
        None => {
            sheet.answer(
                "diameter",
                Value::Null,
                Basis::Witness,
                format!("infinite: no path leads from {} to {}", names.one(from), names.one(to)),
            );
            sheet.answer(
                "diameter_ends",
                names.json(&found.ends),
                Exhaustive,
                if sheet.wants("diameter") { String::new() } else { text },
            );
        }
    }
    if wanted.diameter || found.radius.is_none() {
        sheet.attach(FarPair { from, to });
    }
    match found.radius.filter(|_| wanted.radius) {
        Some(([lower, upper], vertex)) => {
            sheet.optimum(
                "radius",
                [Bound::new(lower as usize, lower == 0 || has_landmarks), Bound::new(upper as usize, true)],
            );
            let is_listed = lower == upper && sheet.wants("centre");
            let all = is_listed
                .then(|| centre(graph, upper, &mut alcuin_analysis::Budget::steps(CENTRE_STEPS)).ok());
            let text = all
                .flatten()
                .map_or(format!("{}, and perhaps others", names.one(vertex)), |all| names.list(&all));
            sheet.example("centre", lower == upper, graph.name(vertex).into(), text);
            sheet.attach(Centre { vertex });
        }
        None => {
            sheet.answer(
                "radius",
                Value::Null,
                Basis::witness_if(!graph.is_directed()),
                "infinite: no vertex reaches all the others",
            );
            sheet.absent(&["centre"], Exhaustive, "");
        }
    }
}

fn shortest_cycle(sheet: &mut Sheet) {
    let is_bipartite =
        !sheet.graph.is_directed() && matches!(sheet.context.bipartition(), Bipartition::Bipartite(_));
    let found = girth(sheet.graph, is_bipartite, &mut sheet.budget("girth"));
    match (found.cycle, found.at_least) {
        (Some(vertices), at_least) => {
            sheet.optimum("girth", [Bound::new(at_least, false), Bound::new(vertices.len(), true)]);
            sheet.example(
                "shortest_cycle",
                at_least == vertices.len(),
                sheet.states(&vertices),
                sheet.names.path(&vertices),
            );
            sheet.attach(Cycle { vertices });
        }
        (None, usize::MAX) => {
            sheet.absent(&["girth", "shortest_cycle"], Exhaustive, "infinite: there is no cycle")
        }
        (None, _) => {
            sheet.spent("girth", "");
            sheet.example("shortest_cycle", false, Value::Null, String::new());
        }
    }
}
