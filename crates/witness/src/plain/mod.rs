//! Works answers out again for small graphs, in the plainest way that their definitions allow.
//!
//! This is for what has no short witness. Like the checkers, these share no logic with the algorithms. Each gives up
//! after a few million steps, and those that try every set take at most 64 vertices.

mod bits;
mod cuts;
mod distances;
mod mappings;
mod sets;
mod walks;

use alcuin_graph::{Budget, Spent};

use crate::{Claim, Fact, Judge};

pub use self::mappings::are_isomorphic;
pub use self::walks::{count_tours, has_tour};

/// The most steps of one method.
pub const STEPS: u64 = 20_000_000;

/// The value of a key of the report, and of any others that come with it. Nothing if there is no plain method for it,
/// or the graph is too large for that.
pub fn work_out(key: &str, judge: &Judge, budget: &Budget) -> Vec<Fact> {
    let budget = &mut budget.part(STEPS);
    let worked = match key {
        "connectivity.spanning_trees" => cuts::spanning_trees(judge, budget),
        "cuts.vertex_connectivity" | "cuts.minimum_cuts" => cuts::by_vertices(judge, budget),
        "cuts.edge_connectivity" => cuts::by_edges(judge, budget),
        "cuts.unavoidable" => cuts::unavoidable(judge, budget),
        "colouring.chromatic_number" => sets::chromatic_number(judge, budget),
        "paths.loop_free_count" => walks::loop_free(judge, budget),
        "distances.diameter" | "distances.radius" => distances::extremes(judge, budget),
        "distances.girth" => distances::girth(judge, budget),
        "distances.triangles" => distances::triangles(judge, budget),
        "play.farthest.length" => distances::farthest(judge, budget),
        "hamilton.path" => has_tour(judge, false, budget).map(|has| vec![("hamilton.path", Claim::Is(has))]),
        "hamilton.cycle" => has_tour(judge, true, budget).map(|has| vec![("hamilton.cycle", Claim::Is(has))]),
        "symmetry.automorphisms" | "symmetry.orbits" => mappings::automorphisms(judge, budget),
        "placement.independent" | "placement.independent_count" => sets::independent(judge, budget),
        "placement.dominating" | "placement.dominating_count" => sets::dominating(judge, budget),
        "cliques.largest" => sets::largest_clique(judge, budget),
        "edge_colouring.chromatic_index" => sets::chromatic_index(judge, budget),
        _ => Err(Spent),
    };
    worked.unwrap_or_default()
}
