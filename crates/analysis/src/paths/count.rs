//! Counts the paths from the start to the goals.

use alcuin_graph::{Graph, Vertex};
use dashu_int::UBig;

use super::frontier;
use crate::breadth_first::BreadthFirst;
use crate::components::{class_of, strong_components};
use crate::{Budget, Spent};

/// The number of paths without a repeated vertex from the graph's start to any of its goals, however long.
///
/// A few are simply followed. Many, in an undirected graph that is narrow enough, are counted without that.
pub fn count_loop_free(graph: &Graph, memory: u64, budget: &mut Budget) -> Result<UBig, Spent> {
    let useful = BreadthFirst::from(graph.reversed(), graph.goals().unwrap_or_default());
    let graph = graph.among(graph.vertices().filter(|&vertex| useful.reached(vertex)).collect());
    if let Some(count) =
        budget.attempt(100_000 + 8 * graph.edge_count() as u64, |budget| count_paths(&graph, budget))?
    {
        return Ok(count);
    }
    match frontier::Plan::new(&graph) {
        Some(plan) => plan.count(memory, budget),
        None => count_paths(&graph, budget),
    }
}

/// The number of paths without a repeated vertex from the graph's start to any of its goals.
///
/// A path passes through the strong components in their order, so the counts add up from one to the next.
/// Only inside a component must paths be followed one by one: without cycles it takes one addition an arc.
pub fn count_paths(graph: &Graph, budget: &mut Budget) -> Result<UBig, Spent> {
    let Some(start) = graph.start() else { return Ok(UBig::ZERO) };
    let arcs = graph.arcs();
    let components = strong_components(graph);
    let component = class_of(graph.vertex_count(), &components);
    let is_goal = graph.goal_flags();
    let mut entering = vec![UBig::ZERO; graph.vertex_count()];
    entering[start as usize] = UBig::ONE;
    let mut total = UBig::ZERO;
    let mut on_path = vec![false; graph.vertex_count()];
    let mut path: Vec<(Vertex, std::slice::Iter<Vertex>)> = Vec::new();

    for &entry in components.items() {
        // Taking the count frees it: on a large grid they would not all fit in memory at once.
        let ways = std::mem::take(&mut entering[entry as usize]);
        let addition = 1 + ways.as_words().len() / 4;
        let mut next = (!ways.is_zero()).then_some(entry);
        loop {
            if let Some(vertex) = next.take() {
                budget.spend(addition * (1 + arcs.degree(vertex)))?;
                on_path[vertex as usize] = true;
                path.push((vertex, arcs[vertex].iter()));
                if is_goal[vertex as usize] {
                    total += &ways;
                }
            }
            let Some((tail, heads)) = path.last_mut() else { break };
            match heads.next() {
                Some(&head) if component[head as usize] != component[entry as usize] => {
                    entering[head as usize] += &ways
                }
                Some(&head) => next = (!on_path[head as usize]).then_some(head),
                None => {
                    on_path[*tail as usize] = false;
                    path.pop();
                }
            }
        }
    }
    Ok(total)
}
