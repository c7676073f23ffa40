//! A line of text that is the same just for isomorphic graphs.

use alcuin_analysis::symmetry::canonical_order;
use alcuin_graph::Setting::Json;
use alcuin_graph::words::counted;

use crate::Basis::Exhaustive;
use crate::section::{Key, Section};
use crate::sheet::Sheet;
use crate::value_type::Type;

const KEYS: &[Key] = &[Key::new("form", Type::Text, "form")];

pub(super) const SECTION: Section = Section::new("canonical", "Canonical form", KEYS).when_named();

/// The longest form that the text shows. A part of one would be of no use.
const MOST_SHOWN: usize = 1000;

pub(super) fn fill(sheet: &mut Sheet) {
    let Ok(order) = canonical_order(sheet.graph, &mut sheet.budget("form")) else {
        sheet.spent("form", "");
        return;
    };
    let form = order.form(sheet.graph);
    let text = match form.len() {
        ..=MOST_SHOWN => form.clone(),
        length => format!("{}; {Json} gives it", counted(length, "character")),
    };
    sheet.answer("form", form, Exhaustive, text);
    sheet.attach(order);
}
