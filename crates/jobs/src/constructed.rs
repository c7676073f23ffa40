//! The tour that a family builds without a search.

use alcuin_family::Construction;
use alcuin_source::Built;
use alcuin_witness::Tour;

/// Below this many vertices, a search is as quick as a construction.
const WORTH_BUILDING: usize = 200;

/// The tour that the graph's family would build for `tour`, closed if it can be. Every job that asks whether there is
/// a tour begins with this, so that they all give one answer.
pub(crate) fn known_to_family(built: &Built) -> Option<Tour> {
    let constructed = (usual_construction(built)?.build)(&built.graph, false).ok()??;
    Some(Tour { vertices: constructed.vertices, closed: constructed.closed })
}

pub(crate) fn usual_construction(built: &Built) -> Option<&'static Construction> {
    built.touring().constructions.first().filter(|_| built.graph.vertex_count() >= WORTH_BUILDING)
}
