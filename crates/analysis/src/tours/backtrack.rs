//! Complete search for a Hamiltonian cycle.
//!
//! A path grows by Warnsdorff's rule, to the neighbour with the fewest ways on, and the rules of [`Partial`]
//! follow each choice. An early mistake can cost a whole search, so it restarts with other tie-breaks and a
//! growing allowance; the run that finishes is a complete search on its own.

use alcuin_graph::{Rows, Vertex};

use super::partial::Partial;
use crate::blocks::Blocks;
use crate::{Budget, Spent};

/// A Hamiltonian cycle of a simple undirected graph with at least three vertices, if it has one.
pub(super) fn search(edges: &Rows, budget: &mut Budget) -> Result<Option<Vec<Vertex>>, Spent> {
    let mut partial = Partial::new(edges);
    if partial.propagate().is_err() {
        return Ok(None);
    }
    let forced = partial.mark();
    let mut allowance = 64 * edges.items().len() as u64 + 20_000;
    for seed in 0.. {
        if let Some(found) = budget.attempt(allowance, |budget| run(edges, &mut partial, seed, budget))? {
            return Ok(found.then(|| partial.chain_from(0).collect()));
        }
        partial.undo(forced);
        allowance = allowance.saturating_add(allowance / 2);
    }
    Err(Spent)
}

struct Choice {
    edge: u32,
    head: Vertex,
    mark: usize,
}

fn run(edges: &Rows, partial: &mut Partial, seed: u32, budget: &mut Budget) -> Result<bool, Spent> {
    let tie_break = |vertex: Vertex| if seed == 0 { vertex } else { scramble(vertex, seed) };
    let urgency = |partial: &Partial, vertex: Vertex| (partial.available(vertex), tie_break(vertex));
    let unfinished = edges.vertices().filter(|&vertex| !partial.is_full(vertex));
    let Some(mut head) = unfinished.min_by_key(|&vertex| urgency(partial, vertex)) else { return Ok(true) };
    let mut choices: Vec<Choice> = Vec::new();
    // Looking for a cut vertex takes a pass over the graph, so it waits until backing up has cost as much.
    let mut next_inspection = 0;
    let mut alive = true;
    loop {
        budget.spend(std::mem::take(&mut partial.work) + edges.degree(head))?;
        if alive {
            if partial.is_complete() {
                return Ok(true);
            }
            if partial.is_full(head) {
                let (steps, end) = partial.chain_from(head).enumerate().last().unwrap_or((0, head));
                partial.work += steps;
                head = end;
            }
            let best = partial.open_edges(head).min_by_key(|&(_, other)| urgency(partial, other));
            let (edge, _) = best.expect("a vertex that is not full has an open edge");
            choices.push(Choice { edge, head, mark: partial.mark() });
            alive = partial.include(edge).and_then(|()| partial.propagate()).is_ok();
            if alive && !partial.is_full(head) {
                head = partial.other_end(head);
            }
            continue;
        }
        let Some(choice) = choices.pop() else { return Ok(false) };
        partial.undo(choice.mark);
        partial.exclude(choice.edge);
        head = choice.head;
        alive = partial.propagate().is_ok();
        if alive && budget.used() >= next_inspection {
            budget.spend(2 * edges.items().len())?;
            let blocks = Blocks::of(&partial.remaining(), None);
            alive = blocks.members.len() == 1;
            next_inspection = budget.used() + if alive { 4 * edges.items().len() as u64 } else { 0 };
        }
    }
}

fn scramble(vertex: Vertex, seed: u32) -> u32 {
    let mixed = (u64::from(seed) << 32 | u64::from(vertex)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 32) as u32
}
