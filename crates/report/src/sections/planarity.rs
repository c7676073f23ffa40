//! Whether the graph can be drawn without crossings.

use alcuin_analysis::planarity::{Planarity, planarity};

use super::{Key, Section, Type};
use crate::Basis::Witness;
use crate::sheet::Sheet;

pub(super) const SECTION: Section =
    Section::new("planarity", "Planarity", &[Key::new("planar", Type::Flag, "planar")], fill);

fn fill(sheet: &mut Sheet) {
    let names = sheet.names;
    match planarity(sheet.graph.underlying()) {
        Planarity::Planar(embedding) => {
            sheet.answer("planar", true, Witness, "yes");
            sheet.headline("planar");
            sheet.attach(embedding);
        }
        Planarity::NonPlanar(subdivision) => {
            let [near, far] = subdivision.corners();
            sheet.answer("planar", false, Witness, "no").add_line(match far.is_empty() {
                true => format!("a subdivided K5 joins {}", names.list(&near)),
                false => format!(
                    "a subdivided K3,3 joins each of {} to each of {}",
                    names.list(&near),
                    names.list(&far)
                ),
            });
            sheet.headline("not planar");
            sheet.attach(subdivision);
        }
    }
    sheet.remark_on_direction("This is about");
}
