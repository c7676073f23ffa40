//! Tours through every vertex.

use alcuin_analysis::Spent;
use alcuin_analysis::proofs::no_tour;
use alcuin_analysis::tours::{Method, Outcome, Question, find};
use alcuin_witness::{Judge, Tour};

use crate::Basis::{self, Witness};
use crate::explain_obstruction;
use crate::section::{Key, Section};
use crate::sheet::Sheet;
use crate::value_type::Type;

const KEYS: &[Key] =
    &[Key::new("path", Type::Flag, "Hamiltonian path"), Key::new("cycle", Type::Flag, "Hamiltonian cycle")];

pub(super) const SECTION: Section = Section::new("hamilton", "Tours", KEYS);

pub(super) fn fill(sheet: &mut Sheet) {
    let cycle = search(sheet, "cycle");
    // A cycle holds a path, and what rules out a path rules out a cycle.
    let has_cycle = matches!(cycle, Some(Ok(Outcome::Found(_))));
    let path = if has_cycle { None } else { search(sheet, "path") };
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
        if let Some(outcome) = outcome {
            record(sheet, key, outcome);
        }
    }
}

/// Looks for a `cycle` or a `path`, if that is wanted.
fn search(sheet: &mut Sheet, key: &'static str) -> Option<Result<Outcome, Spent>> {
    if !sheet.wants(key) {
        return None;
    }
    let closed = key == "cycle";
    if let Some(known) = sheet.options.known_tour.as_ref().filter(|known| known.closed || !closed) {
        return Some(Ok(Outcome::Found(Tour { vertices: known.vertices.clone(), closed })));
    }
    let question = Question { memory: sheet.options.memory, ..Question::new(closed) };
    let mut budget = sheet.budget(key);
    Some(find(sheet.graph, sheet.context.blocks(), &question, Method::Auto, &mut Vec::new(), &mut budget))
}

fn record(sheet: &mut Sheet, key: &str, outcome: Result<Outcome, Spent>) {
    let names = sheet.names;
    match outcome {
        Ok(Outcome::Found(tour)) => {
            sheet.answer(key, true, Witness, "yes").add_line(names.path(&tour.vertices));
            sheet.attach(tour);
        }
        Ok(Outcome::Obstructed(obstruction)) => {
            sheet.answer(key, false, Witness, "no").add_line(explain_obstruction(
                names,
                &obstruction,
                &Question::new(key == "cycle"),
            ));
            sheet.attach(obstruction.witness());
        }
        Ok(Outcome::Exhausted) => {
            let judge = Judge::new(sheet.graph);
            let is_proved =
                sheet.refute(key, |folder, budget| no_tour(&judge, key == "cycle", folder, budget));
            sheet
                .answer(key, false, Basis::witness_if(is_proved), "no")
                .add_line("a complete search found none")
        }
        Err(Spent) => _ = sheet.spent(key, ""),
    }
}
