//! Whether the graph can be drawn without crossings.

use alcuin_analysis::planarity::{Planarity, planarity};
use alcuin_witness::Kuratowski;

use crate::Basis::Witness;
use crate::phrases::Names;
use crate::section::{Key, Section};
use crate::sheet::Sheet;
use crate::value_type::Type;

pub(super) const SECTION: Section =
    Section::new("planarity", "Planarity", &[Key::new("planar", Type::Flag, "planar")]);

pub(super) fn fill(sheet: &mut Sheet) {
    let names = sheet.names;
    match planarity(sheet.graph.underlying()) {
        Planarity::Planar(embedding) => {
            sheet.answer("planar", true, Witness, "yes");
            sheet.headline("planar");
            sheet.attach(embedding);
        }
        Planarity::NonPlanar(subdivision) => {
            sheet.answer("planar", false, Witness, "no").add_line(why_not(names, &subdivision));
            sheet.headline("not planar");
            sheet.attach(subdivision);
        }
    }
    sheet.remark_on_direction("This is about");
}

pub(super) fn why_not(names: Names, subdivision: &Kuratowski) -> String {
    let [near, far] = subdivision.corners();
    match far.is_empty() {
        true => format!("a subdivided K5 joins {}", names.list(&near)),
        false => {
            format!("a subdivided K3,3 joins each of {} to each of {}", names.list(&near), names.list(&far))
        }
    }
}
