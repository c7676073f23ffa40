//! Tours through every vertex.

use alcuin_analysis::Spent;
use alcuin_analysis::tours::{Obstruction, Outcome, find};
use alcuin_graph::words::{counted, grouped};

use super::{Key, Section};
use crate::Basis::{Exhaustive, Witness};
use crate::phrases::Names;
use crate::sheet::Sheet;

const KEYS: &[Key] = &[Key::new("path", "Hamiltonian path"), Key::new("cycle", "Hamiltonian cycle")];

pub(super) const SECTION: Section = Section::new("hamilton", "Tours", KEYS, fill);

fn fill(sheet: &mut Sheet) {
    let (graph, context) = (sheet.graph, sheet.context);
    let mut search = |key: &'static str| {
        sheet.wants(key).then(|| find(graph, context.blocks(), key == "cycle", &mut sheet.budget(key)))
    };
    let cycle = search("cycle");
    // A cycle holds a path, and what rules out a path rules out a cycle.
    let has_cycle = matches!(cycle, Some(Ok(Outcome::Found(_))));
    let path = if has_cycle { None } else { search("path") };
    let cycle = match (&path, cycle) {
        (Some(Ok(Outcome::Exhausted)), Some(Err(Spent))) => Some(Ok(Outcome::Exhausted)),
        (_, cycle) => cycle,
    };
    if has_cycle {
        sheet.answer("path", true, Witness, "yes");
    }
    match (&path, &cycle) {
        (_, Some(Ok(Outcome::Found(_)))) => sheet.headline("has a Hamiltonian cycle"),
        (Some(Ok(Outcome::Found(_))), Some(Ok(_))) => {
            sheet.headline("has a Hamiltonian path but no such cycle")
        }
        (Some(Ok(Outcome::Found(_))), _) => sheet.headline("has a Hamiltonian path"),
        (Some(Ok(_)), _) => sheet.headline("no Hamiltonian path"),
        (_, Some(Ok(_))) => sheet.headline("no Hamiltonian cycle"),
        _ => {}
    }
    for (key, outcome) in [("path", path), ("cycle", cycle)] {
        outcome.into_iter().for_each(|outcome| record(sheet, key, outcome));
    }
}

fn record(sheet: &mut Sheet, key: &str, outcome: Result<Outcome, Spent>) {
    let names = sheet.names;
    match outcome {
        Ok(Outcome::Found(tour)) => {
            sheet.answer(key, true, Witness, "yes").add_line(names.path(&tour.vertices));
            sheet.attach(tour);
        }
        Ok(Outcome::Obstructed(obstruction)) => {
            sheet.answer(key, false, Witness, "no").add_line(explain(names, &obstruction, key == "cycle"));
            sheet.attach(obstruction.witness());
        }
        Ok(Outcome::Exhausted) => {
            sheet.answer(key, false, Exhaustive, "no").add_line("a complete search found none")
        }
        Err(Spent) => _ = sheet.spent(key, ""),
    }
}

/// Why there is no tour, in a sentence that a student can follow.
pub(crate) fn explain(names: Names, obstruction: &Obstruction, closed: bool) -> String {
    let tour = if closed { "cycle" } else { "path" };
    match obstruction {
        Obstruction::TooSmall => format!("there are too few vertices for a {tour}"),
        Obstruction::Disconnected(pieces) => {
            format!("the graph is in {} pieces, and no move leads from one to another", grouped(pieces))
        }
        Obstruction::DeadEnds(vertices) if closed => {
            format!("{} is a dead end: a cycle needs a way in and another way out", names.list(vertices))
        }
        Obstruction::DeadEnds(vertices) => {
            format!("{} are dead ends, and a path has only two ends", names.list(vertices))
        }
        Obstruction::Shatters { removed, pieces } => format!(
            "without {} the graph falls into {} pieces, but a {tour} without {} falls into at most {}",
            names.list(removed),
            grouped(pieces),
            counted(removed.len(), "vertex"),
            grouped(removed.len() + usize::from(!closed)),
        ),
        Obstruction::UnequalSides(side) => format!(
            "every move changes colour, so a {tour} needs {}, but there are {} and {}",
            if closed {
                "as many vertices of each"
            } else {
                "the two colours to differ in number by at most one"
            },
            grouped(side.len()),
            grouped(names.0.vertex_count() - side.len()),
        ),
        Obstruction::OneWay(from, to) if closed => {
            format!("no path leads from {} to {}", names.one(*from), names.one(*to))
        }
        Obstruction::OneWay(from, to) => {
            format!("no path leads from {} to {}, and none back", names.one(*from), names.one(*to))
        }
    }
}
