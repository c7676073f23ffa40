//! Smallest dominating sets: every vertex is in the set, or has an arc from one that is.

use alcuin_graph::{Graph, Rows, Vertex};

use super::cover::Cover;
use super::tally::{PartTally, Tally, combine};
use crate::{Budget, Spent};

/// What is known of the domination number.
#[derive(Clone, Debug)]
pub struct Dominating {
    /// The smallest dominating set found, sorted.
    pub set: Vec<Vertex>,
    /// None is smaller. It is the size of the set unless the budget was spent.
    pub at_least: usize,
    /// Vertices no two of which one vertex can watch, so that each needs its own.
    pub packing: Vec<Vertex>,
}

fn problem(graph: &Graph) -> Cover {
    let arcs = graph.simple_arcs();
    let watched: Rows = arcs.vertices().map(|vertex| arcs[vertex].iter().copied().chain([vertex])).collect();
    Cover::new(watched, graph.vertex_count(), graph.vertices().collect())
}

/// A smallest dominating set, as far as the budget allows.
pub fn dominating(graph: &Graph, budget: &mut Budget) -> Dominating {
    let mut whole = problem(graph);
    let packing = whole.packing();
    let mut set = whole.reduce(&mut budget.part(budget.left() / 2));
    let mut at_least = set.len();
    for mut part in whole.parts() {
        let (mut best, bound) = (part.greedily(), part.lower_bound().max(part.packing().len()));
        let is_settled = best.len() == bound || {
            let most = best.len() - 1;
            let smaller = |found: Vec<Vertex>| {
                best = found;
                if best.len() > bound { best.len() - 1 } else { 0 }
            };
            part.search(most, budget, smaller).is_ok()
        };
        at_least += if is_settled { best.len() } else { bound };
        set.extend(best);
    }
    set.sort_unstable();
    Dominating { set, at_least: at_least.max(packing.len()), packing }
}

/// Counts the smallest dominating sets, and lists up to `limit` of them.
pub fn count_dominating(graph: &Graph, limit: usize, budget: &mut Budget) -> Result<Tally, Spent> {
    budget.spend(8 * graph.arcs().items().len())?;
    let mut tallies = Vec::new();
    for mut part in problem(graph).parts() {
        let mut tally = PartTally::default();
        part.search(part.greedily().len(), budget, |found| {
            let size = found.len();
            tally.add(found, limit);
            size
        })?;
        tallies.push(tally);
    }
    Ok(combine(&tallies, limit))
}
