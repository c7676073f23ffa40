//! The sections and their keys. Each file holds one section's table and the function that fills it.

mod canonical;
mod cliques;
mod colouring;
mod connectivity;
mod cuts;
mod distances;
mod edge_colouring;
mod faces;
mod flow;
mod group;
mod hamilton;
mod matching;
mod order;
mod paths;
mod placement;
mod planarity;
mod play;
mod separators;
mod size;
mod spanning;
mod spectrum;
mod symmetry;
mod walk;

use crate::section::Section;
use crate::sheet::Sheet;

pub use self::size::degrees;
pub(crate) use self::symmetry::MOST_IN_ORBITS;
pub use crate::options::GroupSizes;

type Fill = fn(&mut Sheet);

static SECTIONS: &[(Section, Fill)] = &[
    (size::SECTION, size::fill),
    (connectivity::SECTION, connectivity::fill),
    (cuts::SECTION, cuts::fill),
    (planarity::SECTION, planarity::fill),
    (colouring::SECTION, colouring::fill),
    (paths::SECTION, paths::fill),
    (distances::SECTION, distances::fill),
    (play::SECTION, play::fill),
    (walk::SECTION, walk::fill),
    (hamilton::SECTION, hamilton::fill),
    (symmetry::SECTION, symmetry::fill),
    (placement::SECTION, placement::fill),
    (group::SECTION, group::fill),
    (matching::SECTION, matching::fill),
    (cliques::SECTION, cliques::fill),
    (edge_colouring::SECTION, edge_colouring::fill),
    (spanning::SECTION, spanning::fill),
    (flow::SECTION, flow::fill),
    (order::SECTION, order::fill),
    (faces::SECTION, faces::fill),
    (spectrum::SECTION, spectrum::fill),
    (canonical::SECTION, canonical::fill),
];

/// Every section, in the order of the JSON.
pub fn all_sections() -> impl Iterator<Item = &'static Section> + Clone {
    SECTIONS.iter().map(|(section, _)| section)
}

/// Answers what is wanted of a sheet's section.
pub(crate) fn answer(section: &Section, sheet: &mut Sheet) {
    let (_, fill) =
        SECTIONS.iter().find(|(own, _)| own.name == section.name).expect("every section is listed");
    fill(sheet);
}
