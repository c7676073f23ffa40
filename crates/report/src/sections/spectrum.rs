//! The eigenvalues of the adjacency matrix and of the Laplacian.

use alcuin_analysis::spectrum::{self, MOST_VERTICES, Matrix, eigenvalues};
use alcuin_graph::words::grouped;
use itertools::Itertools;
use serde_json::Value;

use crate::Basis::Witness;
use crate::phrases::{abridge, rounded};
use crate::section::{Key, Section};
use crate::sheet::Sheet;
use crate::value_type::Type;

const CONNECTIVITY: &str = "algebraic_connectivity";

const KEYS: &[Key] = &[
    Key::new("adjacency", Type::List(&Type::Number), "adjacency matrix"),
    Key::new("laplacian", Type::List(&Type::Number), "Laplacian"),
    Key::new(CONNECTIVITY, Type::Number, "algebraic connectivity"),
];

pub(super) const SECTION: Section = Section::new("spectrum", "Spectrum", KEYS).when_named();

pub(super) fn fill(sheet: &mut Sheet) {
    let order = sheet.graph.vertex_count();
    if order > MOST_VERTICES {
        let (most, order) = (grouped(MOST_VERTICES), grouped(order));
        let reason =
            format!("the spectrum takes a graph of at most {most} vertices, and this one has {order}");
        return sheet.refuse(&sheet.keys(), reason);
    }
    record(sheet, Matrix::Adjacency, &["adjacency"]);
    match record(sheet, Matrix::Laplacian, &["laplacian", CONNECTIVITY]).as_deref() {
        Some([_, second, ..]) => _ = sheet.answer(CONNECTIVITY, *second, Witness, rounded(*second)),
        Some(_) => sheet.absent(&[CONNECTIVITY], Witness, "none: it takes two vertices"),
        None => {}
    }
    if sheet.graph.has_costs() {
        sheet.remark("Each edge counts as 1, whatever it costs.");
    }
    sheet.remark_on_direction("This is about");
}

/// Answers the first key with the eigenvalues, if any of these keys is wanted and the budget allows.
fn record(sheet: &mut Sheet, matrix: Matrix, keys: &[&'static str]) -> Option<Vec<f64>> {
    if !sheet.wants_any(keys) {
        return None;
    }
    let Ok(values) = eigenvalues(sheet.graph, matrix, &mut sheet.budget_for(keys)) else {
        for key in keys {
            sheet.spent(key, "");
        }
        return None;
    };
    sheet.answer(keys[0], Value::from(&values[..]), Witness, in_words(&values));
    sheet.attach(spectrum::witness(matrix, &values));
    Some(values)
}

/// Each different value, and how often it comes. A long list loses its middle, since the ends say the most.
fn in_words(values: &[f64]) -> String {
    let phrase = |(count, value): (usize, &f64)| match count {
        1 => rounded(*value),
        2 => format!("{} (twice)", rounded(*value)),
        _ => format!("{} ({} times)", rounded(*value), grouped(count)),
    };
    let mut phrases = values.iter().dedup_with_count().map(phrase).collect_vec();
    let Some(greatest) = phrases.pop() else { return "none".into() };
    if phrases.is_empty() {
        return greatest;
    }
    format!("{}, {greatest}", abridge(phrases.len(), phrases.into_iter(), ", "))
}
