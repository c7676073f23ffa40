//! Tours through every vertex.

use alcuin_analysis::Spent;
use alcuin_analysis::tours::{Method, Outcome, Question, find};

use super::{Key, Section, Type};
use crate::Basis::{Exhaustive, Witness};
use crate::sheet::Sheet;
use crate::tour::explain;

const KEYS: &[Key] =
    &[Key::new("path", Type::Flag, "Hamiltonian path"), Key::new("cycle", Type::Flag, "Hamiltonian cycle")];

pub(super) const SECTION: Section = Section::new("hamilton", "Tours", KEYS, fill);

fn fill(sheet: &mut Sheet) {
    let (graph, context) = (sheet.graph, sheet.context);
    let mut search = |key: &'static str| {
        let question = Question { memory: sheet.options.memory, ..Question::new(key == "cycle") };
        sheet.wants(key).then(|| {
            find(graph, context.blocks(), &question, Method::Auto, &mut Vec::new(), &mut sheet.budget(key))
        })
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
            sheet.answer(key, false, Witness, "no").add_line(explain(
                names,
                &obstruction,
                &Question::new(key == "cycle"),
            ));
            sheet.attach(obstruction.witness());
        }
        Ok(Outcome::Exhausted) => {
            sheet.answer(key, false, Exhaustive, "no").add_line("a complete search found none")
        }
        Err(Spent) => _ = sheet.spent(key, ""),
    }
}
