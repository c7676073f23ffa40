//! Works out the highlights that a page offers unasked.

use alcuin_graph::Budget;
use alcuin_graph::words::counted;
use alcuin_render::{Highlight, Ink};
use alcuin_source::Built;
use rayon::prelude::*;

use super::distances::Distances;
use crate::draw::{Composition, highlights};

/// The steps for each highlight.
const STEPS: u64 = 2_000_000;

/// A graph with more vertices and edges than this gets only the highlights of [`FOR_PLAYERS`].
const MOST_ITEMS_FOR_ALL: usize = 50_000;

/// Those that help in play, and take a pass or two over the graph.
const FOR_PLAYERS: [&str; 5] = ["solution", "paths", "distances", "play", "labels"];

pub(super) fn offered(
    built: &Built,
    composition: &Composition,
    distances: &Distances,
) -> Vec<(&'static str, Highlight)> {
    let graph = &built.graph;
    let is_small = graph.vertex_count() + graph.edge_count() <= MOST_ITEMS_FOR_ALL;
    let is_wanted = |name: &str| match name {
        // Without costs these are the distances.
        "dijkstra" if !graph.has_costs() => false,
        // Such labels hold only for one way of writing each state, which may not be the one on the board.
        "labels" if graph.start().is_some_and(|start| graph.opening(start).is_some()) => false,
        _ => is_small || FOR_PLAYERS.contains(&name),
    };
    let wanted = highlights::USUAL.into_par_iter().filter(|(name, _)| is_wanted(name));
    let made = wanted.filter_map(|(name, make)| {
        let mut highlight = match make(built, &mut Budget::steps(STEPS)) {
            Ok(highlight) => highlight,
            Err(_) if name == "solution" => shortest_solution(distances)?,
            Err(_) => return None,
        };
        if highlight.shows_labels {
            // No edges are too many to label where one can zoom in.
            highlight.remark.clear();
        }
        if let Some(kept) = &composition.kept {
            highlight = highlight.among(kept);
        }
        Some((name, highlight))
    });
    made.collect()
}

/// What stands in for a best solution where costs are negative.
fn shortest_solution(distances: &Distances) -> Option<Highlight> {
    let walk = distances.solution()?;
    let remark = Highlight::saying(counted(walk.len() - 1, "move"));
    Some(remark.line(Ink::ROUTE, "a solution with the fewest moves", highlights::steps(&walk)))
}
