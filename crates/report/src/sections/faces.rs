//! The regions into which a drawing without crossings cuts the plane.

use alcuin_analysis::faces::faces;
use alcuin_analysis::planarity::{Planarity, planarity};
use alcuin_graph::words::{counted, grouped};
use itertools::Itertools;

use crate::Basis::Witness;
use crate::phrases::abridge;
use crate::section::{Key, Section};
use crate::sheet::Sheet;
use crate::value_type::Type;

const KEYS: &[Key] = &[
    Key::new("count", Type::Count, "faces"),
    Key::new("sizes", Type::List(&Type::Count), "their sizes").choice(),
];

pub(super) const SECTION: Section = Section::new("faces", "Faces", KEYS).when_named();

pub(super) fn fill(sheet: &mut Sheet) {
    let (graph, names) = (sheet.graph, sheet.names);
    sheet.remark_on_direction("This is about");
    let found = match planarity(graph.underlying()) {
        Planarity::Planar(embedding) => faces(graph, &embedding),
        Planarity::NonPlanar(subdivision) => {
            let text =
                format!("none: the graph is not planar\n{}", super::planarity::why_not(names, &subdivision));
            sheet.absent(&sheet.keys(), Witness, &text);
            return sheet.attach(subdivision);
        }
    };
    let count = found.sizes.len();
    let edges = found.sizes.iter().sum::<usize>() / 2;
    sheet.answer("count", count, Witness, format!("{}, with the outer one", grouped(count))).add_line(
        format!(
            "Euler's formula: {} − {} + {} = {} + 1",
            counted(graph.vertex_count(), "vertex"),
            counted(edges, "edge"),
            counted(count, "face"),
            counted(found.components, "component")
        ),
    );
    let alike = found.sizes.iter().dedup_with_count().collect_vec();
    let phrases = alike.iter().map(|(faces, size)| format!("{} of size {}", grouped(faces), grouped(size)));
    let text = abridge(alike.len(), phrases, ", ");
    if sheet.wants("sizes") && count > 2 {
        sheet.remark(
            "The sizes are those of one drawing. Unless the graph is 3-connected, another's may differ.",
        );
    }
    sheet.answer("sizes", found.sizes.clone(), Witness, text);
    sheet.headline(counted(count, "face"));
    sheet.attach(found.witness);
}
