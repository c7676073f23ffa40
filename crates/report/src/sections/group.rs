//! What the group of a puzzle that permutes tiles says. It is worked out from the rules, without the graph.

use crate::Basis::Exhaustive;
use crate::options::GroupSizes;
use crate::phrases::{large, yes_no};
use crate::section::{Key, Section};
use crate::sheet::Sheet;
use crate::value_type::Type;

const KEYS: &[Key] = &[
    Key::new("order", Type::Decimal, "order of the group"),
    Key::new("states", Type::Decimal, "reachable states"),
    Key::new("all_solvable", Type::Flag, "all can be solved"),
];

pub(super) const SECTION: Section = Section::new("group", "Group", KEYS).quick();

pub(super) fn fill(sheet: &mut Sheet) {
    match &sheet.options.group {
        None => sheet.inapplicable(&sheet.keys(), "it needs a twisty puzzle or one that permutes tiles, with no option that changes its moves, and a hole that can always go back"),
        Some(Err(_)) => {
            for key in sheet.keys() {
                sheet.spent_as(key, "", "");
            }
        }
        Some(Ok(GroupSizes { order, states, arrangements: all })) => {
            for (key, count) in [("order", order.to_string()), ("states", states.to_string())] {
                sheet.answer(key, count.as_str(), Exhaustive, large(&count));
            }
            let share = if states == all {
                String::new()
            } else {
                format!(": one arrangement in {}", large(&(all / states).to_string()))
            };
            let about = if (all % states).is_zero() { share } else { share.replace(" in ", " in about ") };
            sheet.answer(
                "all_solvable",
                states == all,
                Exhaustive,
                format!("{}{about}", yes_no(states == all)),
            );
        }
    }
}
