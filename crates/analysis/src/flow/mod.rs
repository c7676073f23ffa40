//! The greatest flow from the start to the goals, with costs as capacities.
//!
//! Filling shortest paths gives a flow with few detours, and most graphs need only a few rounds of it. Where paths are
//! long and capacities vary it needs thousands, so after a while the rest is moved along trees.

mod paths;
mod pseudoflow;

use alcuin_graph::{Cost, Edge, Graph, NONE, Rows, Vertex};
use alcuin_witness::Flow;

use crate::{Budget, Spent};

/// The steps, for each arc, after which no more paths are filled.
const STEPS_BY_PATHS: u64 = 40;

/// A flow, and a cut that it fills.
#[derive(Clone, Debug)]
pub struct GreatestFlow {
    /// What arrives at the goals.
    pub value: Cost,
    /// The tails and heads of the arcs that lead out of the witness's side. Parallel ones are listed once.
    pub cut: Vec<[Vertex; 2]>,
    /// The amounts. Its side is the least that any cheapest cut has.
    pub witness: Flow,
}

/// Why there is no greatest flow to give.
#[derive(Clone, Copy, Debug)]
pub enum NoFlow {
    /// This edge has a capacity below zero.
    Negative(Edge),
    /// The start is a goal, so nothing limits the flow.
    Unlimited,
    /// The budget ran out when this much had got through.
    Spent(Cost),
}

/// The greatest flow. An undirected edge carries up to its capacity either way, and parallel edges add up.
///
/// At worst `O(n²m)` time.
pub fn greatest_flow(
    graph: &Graph,
    start: Vertex,
    goals: &[Vertex],
    budget: &mut Budget,
) -> Result<GreatestFlow, NoFlow> {
    if let Some(edge) = graph.edges().find(|edge| graph.cost(edge.arc) < Cost::ZERO) {
        return Err(NoFlow::Negative(edge));
    }
    if goals.contains(&start) {
        return Err(NoFlow::Unlimited);
    }
    let arcs = graph.underlying().clone().sorted();
    let mut residue = Residue { opposite: opposites(&arcs), room: capacities(graph, &arcs), arcs: &arcs };
    let mut value = Cost::ZERO;
    let allowance = 100_000 + STEPS_BY_PATHS * arcs.items().len() as u64;
    let outcome =
        match budget.attempt(allowance, |budget| residue.fill_by_paths(start, goals, &mut value, budget)) {
            Ok(None) => residue.fill_by_trees(start, goals, &mut value, budget),
            ended => ended.map(drop),
        };
    outcome.map_err(|Spent| NoFlow::Spent(value))?;

    let is_near = residue.reach(start);
    let leads_out = |&[tail, head]: &[Vertex; 2]| is_near[tail as usize] && !is_near[head as usize];
    let cut = graph.simple_arcs().pairs().map(Into::into).filter(leads_out).collect();
    let side = graph.vertices().filter(|&vertex| is_near[vertex as usize]).collect();
    let mut witness = Flow { edges: Vec::new(), amounts: Vec::new(), side };
    for ((ends, capacity), room) in arcs.pairs().zip(capacities(graph, &arcs)).zip(residue.room) {
        if room < capacity {
            witness.edges.push(ends.into());
            witness.amounts.push(capacity - room);
        }
    }
    Ok(GreatestFlow { value, cut, witness })
}

/// For each arc of a sorted, simple, undirected graph, the number of the arc back.
fn opposites(arcs: &Rows) -> Vec<u32> {
    let mut next: Vec<_> = arcs.vertices().map(|vertex| arcs.span(vertex).start as u32).collect();
    let take = |&head: &Vertex| {
        next[head as usize] += 1;
        next[head as usize] - 1
    };
    arcs.items().iter().map(take).collect()
}

fn capacities(graph: &Graph, arcs: &Rows) -> Vec<Cost> {
    let mut capacities = vec![Cost::ZERO; arcs.items().len()];
    for edge in graph.vertices().flat_map(|tail| graph.arcs_from(tail)) {
        if let Ok(place) = arcs[edge.tail].binary_search(&edge.head) {
            let capacity = &mut capacities[arcs.span(edge.tail).start + place];
            *capacity = *capacity + graph.cost(edge.arc);
        }
    }
    capacities
}

/// How much more each arc can take, which includes sending back what its opposite carries.
struct Residue<'a> {
    arcs: &'a Rows,
    opposite: Vec<u32>,
    room: Vec<Cost>,
}

impl Residue<'_> {
    /// The distance to a sink along arcs that have room, or [`NONE`]. The search ends if it meets `last`.
    fn distances(
        &self,
        sinks: &[Vertex],
        last: Option<Vertex>,
        budget: &mut Budget,
    ) -> Result<Vec<u32>, Spent> {
        budget.spend(self.arcs.len() / 4)?;
        let mut distance = vec![NONE; self.arcs.len()];
        let mut queue = sinks.to_vec();
        for &sink in sinks {
            distance[sink as usize] = 0;
        }
        let mut next = 0;
        while let Some(&head) = queue.get(next) {
            next += 1;
            budget.spend(2 * (1 + self.arcs.degree(head)))?;
            for (back, &tail) in self.arcs.span(head).zip(&self.arcs[head]) {
                if distance[tail as usize] == NONE && self.room[self.opposite[back] as usize] > Cost::ZERO {
                    distance[tail as usize] = distance[head as usize] + 1;
                    if Some(tail) == last {
                        return Ok(distance);
                    }
                    queue.push(tail);
                }
            }
        }
        Ok(distance)
    }

    #[inline]
    fn send(&mut self, arc: usize, amount: Cost) {
        let back = self.opposite[arc] as usize;
        self.room[arc] = self.room[arc] - amount;
        self.room[back] = self.room[back] + amount;
    }

    fn reach(&self, start: Vertex) -> Vec<bool> {
        let mut is_reached = vec![false; self.arcs.len()];
        is_reached[start as usize] = true;
        let mut pending = vec![start];
        while let Some(tail) = pending.pop() {
            for (arc, &head) in self.arcs.span(tail).zip(&self.arcs[tail]) {
                if self.room[arc] > Cost::ZERO && !std::mem::replace(&mut is_reached[head as usize], true) {
                    pending.push(head);
                }
            }
        }
        is_reached
    }
}
