//! What the page says of each state and move.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use alcuin_analysis::paths::require_no_negative_cost;
use alcuin_graph::{Cost, Edge, Rows, Vertex};
use alcuin_render::{Guide, Highlight};
use itertools::Itertools;

use super::{Inner, highlights};
use crate::{Budget, Error, Graph, Options, analyze};

/// The steps for each costly answer and highlight, of which there are many.
const STEPS: u64 = 10_000_000;

/// `drawn` is the graph itself, or its part among the `kept` vertices. `shown` is a highlight already made for it.
pub(super) fn guide(
    graph: &Graph,
    drawn: &Inner,
    kept: Option<&[Vertex]>,
    shown: Option<(&str, &Highlight)>,
) -> Result<Guide, Error> {
    let whole = &graph.0.graph;
    let is_by_cost = whole.has_costs() && require_no_negative_cost(whole).is_ok();
    let to_goal = to_goal(whole, is_by_cost);
    let left = |vertex: Vertex| to_goal[kept.map_or(vertex, |kept| kept[vertex as usize]) as usize];
    let is_best = |edge: &Edge| {
        let cost = if is_by_cost { drawn.cost(edge.arc) } else { Cost::ONE };
        left(edge.tail)
            .zip(left(edge.head))
            .is_some_and(|(here, there)| here.1 > 0 && edge.tail != edge.head && here.0 == there.0 + cost)
    };
    // Of the best moves, one that leaves fewer, so that moves which cost nothing cannot lead round in a circle.
    let next = |tail| {
        drawn
            .arcs_from(tail)
            .position(|edge| is_best(&edge) && left(edge.head) < left(tail))
            .map(|place| place as u32)
    };

    let others = highlights::ALL.iter().filter(|entry| shown.is_none_or(|shown| shown.0 != entry.0));
    let others = others.filter_map(|&(name, make)| {
        let made = make(whole, &mut alcuin_graph::Budget::steps(STEPS)).ok()?;
        Some((name, kept.into_iter().fold(made, Highlight::among)))
    });
    Ok(Guide {
        boards: super::boards(graph, drawn),
        remaining: drawn
            .vertices()
            .filter(|_| whole.goals().is_some())
            .map(|vertex| left(vertex).map(|left| left.0.to_float()))
            .collect(),
        is_by_cost,
        next: drawn.vertices().map(next).collect(),
        is_best: drawn.vertices().flat_map(|tail| drawn.arcs_from(tail)).map(|edge| is_best(&edge)).collect(),
        highlights: shown
            .map(|(name, highlight)| (name, highlight.clone()))
            .into_iter()
            .chain([("nothing", Highlight::default())])
            .chain(others)
            .map(|(name, highlight)| (name.to_owned(), highlight))
            .collect(),
        report: analyze(graph, &Options::new().budget(Budget::Steps(STEPS)))?.to_string(),
    })
}

/// For each vertex that can reach a goal, the least cost of that, and the fewest moves at that cost.
fn to_goal(graph: &Inner, is_by_cost: bool) -> Vec<Option<(Cost, u32)>> {
    let tails = graph.arcs().pairs().map(|(tail, _)| tail).collect_vec();
    let into = Rows::grouped(graph.vertex_count(), || graph.arcs().items().iter().copied().zip(0..));
    let mut least = vec![None; graph.vertex_count()];
    let mut pending: BinaryHeap<_> =
        graph.goals().unwrap_or_default().iter().map(|&goal| Reverse((Cost::ZERO, 0, goal))).collect();
    while let Some(Reverse((cost, moves, head))) = pending.pop() {
        if least[head as usize].is_none() {
            least[head as usize] = Some((cost, moves));
            let back = |&arc: &u32| {
                Reverse((
                    cost + if is_by_cost { graph.cost(arc as usize) } else { Cost::ONE },
                    moves + 1,
                    tails[arc as usize],
                ))
            };
            pending.extend(
                into[head].iter().filter(|&&arc| least[tails[arc as usize] as usize].is_none()).map(back),
            );
        }
    }
    least
}
