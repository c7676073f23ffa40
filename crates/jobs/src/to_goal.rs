//! How far each vertex is from a goal.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use alcuin_graph::{Cost, Graph, Rows};
use itertools::Itertools;

/// The least cost of reaching a goal, and the fewest moves at that cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Remaining {
    pub(crate) cost: Cost,
    pub(crate) moves: u32,
}

const NOTHING: Remaining = Remaining { cost: Cost::ZERO, moves: 0 };

/// What remains for each vertex that can reach a goal, if every move costs one.
pub(crate) fn by_moves(graph: &Graph) -> Vec<Option<Remaining>> {
    let mut least = vec![None; graph.vertex_count()];
    let mut pending = VecDeque::new();
    for &goal in graph.goals().unwrap_or_default() {
        least[goal as usize] = Some(NOTHING);
        pending.push_back((goal, 1));
    }
    while let Some((head, moves)) = pending.pop_front() {
        for &tail in &graph.reversed()[head] {
            if least[tail as usize].is_none() {
                least[tail as usize] = Some(Remaining { cost: moves.into(), moves });
                pending.push_back((tail, moves + 1));
            }
        }
    }
    least
}

/// The same by the graph's costs, none of which may be negative.
pub(crate) fn by_cost(graph: &Graph) -> Vec<Option<Remaining>> {
    let tails = graph.arcs().pairs().map(|(tail, _)| tail).collect_vec();
    let arcs_into = Rows::grouped(graph.vertex_count(), || graph.arcs().items().iter().copied().zip(0..));
    let mut least = vec![None; graph.vertex_count()];
    let mut pending = BinaryHeap::new();
    for &goal in graph.goals().unwrap_or_default() {
        least[goal as usize] = Some(NOTHING);
        pending.push(Reverse((NOTHING, goal)));
    }
    while let Some(Reverse((remaining, head))) = pending.pop() {
        if least[head as usize] != Some(remaining) {
            continue;
        }
        for &arc in &arcs_into[head] {
            let tail = tails[arc as usize];
            let by_arc =
                Remaining { cost: remaining.cost + graph.cost(arc as usize), moves: remaining.moves + 1 };
            if least[tail as usize].is_none_or(|known| by_arc < known) {
                least[tail as usize] = Some(by_arc);
                pending.push(Reverse((by_arc, tail)));
            }
        }
    }
    least
}
