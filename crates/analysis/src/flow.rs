//! The greatest flow from the start to the goals, with costs as capacities.
//!
//! The method is that of Dinitz, *Algorithm for Solution of a Problem of Maximum Flow in a Network with Power
//! Estimation*. Each round finds the distances to the goals along arcs that have room, and fills every shortest path.

use alcuin_graph::{Cost, Edge, Graph, NONE, Rows, Vertex};
use alcuin_witness::Flow;

use crate::{Budget, Spent};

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
/// At worst `O(n² m)` time, and `O(m √m)` if all capacities are equal.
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
    residue.fill(start, goals, &mut value, budget).map_err(|Spent| NoFlow::Spent(value))?;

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
    fn fill(
        &mut self,
        start: Vertex,
        goals: &[Vertex],
        value: &mut Cost,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        while let Some(distance) = self.distances(start, goals, budget)? {
            self.fill_shortest_paths(start, distance, value, budget)?;
        }
        Ok(())
    }

    /// The distance to a goal, for the start and all that is nearer. `None` if the start reaches no goal.
    fn distances(
        &self,
        start: Vertex,
        goals: &[Vertex],
        budget: &mut Budget,
    ) -> Result<Option<Vec<u32>>, Spent> {
        budget.spend(self.arcs.len() / 4)?;
        let mut distance = vec![NONE; self.arcs.len()];
        let mut queue = goals.to_vec();
        for &goal in goals {
            distance[goal as usize] = 0;
        }
        let mut next = 0;
        while let Some(&head) = queue.get(next) {
            next += 1;
            budget.spend(2 * (1 + self.arcs.degree(head)))?;
            for (back, &tail) in self.arcs.span(head).zip(&self.arcs[head]) {
                if distance[tail as usize] == NONE && self.room[self.opposite[back] as usize] > Cost::ZERO {
                    distance[tail as usize] = distance[head as usize] + 1;
                    if tail == start {
                        return Ok(Some(distance));
                    }
                    queue.push(tail);
                }
            }
        }
        Ok(None)
    }

    fn fill_shortest_paths(
        &mut self,
        start: Vertex,
        mut distance: Vec<u32>,
        value: &mut Cost,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        let heads = self.arcs.items();
        // For each vertex, how many of its arcs are known to lead nowhere.
        let mut tried = vec![0u32; self.arcs.len()];
        let mut path: Vec<usize> = Vec::new();
        loop {
            let tip = path.last().map_or(start, |&arc| heads[arc]);
            if distance[tip as usize] == 0 {
                budget.spend(2 * path.len())?;
                *value = *value + self.send_along(&mut path);
                continue;
            }
            let span = self.arcs.span(tip);
            let first = span.start + tried[tip as usize] as usize;
            let leads_on = |&arc: &usize| {
                distance[heads[arc] as usize] == distance[tip as usize] - 1 && self.room[arc] > Cost::ZERO
            };
            let onward = (first..span.end).find(leads_on);
            budget.spend(2 + onward.unwrap_or(span.end) - first)?;
            if let Some(arc) = onward {
                tried[tip as usize] = (arc - span.start) as u32;
                path.push(arc);
            } else if path.pop().is_some() {
                distance[tip as usize] = NONE;
            } else {
                return Ok(());
            }
        }
    }

    /// Sends as much as a path can take, and cuts it short before the first arc that is then full.
    fn send_along(&mut self, path: &mut Vec<usize>) -> Cost {
        let amount = path.iter().map(|&arc| self.room[arc]).min().expect("the start is no goal");
        for &arc in path.iter() {
            let back = self.opposite[arc] as usize;
            self.room[arc] = self.room[arc] - amount;
            self.room[back] = self.room[back] + amount;
        }
        path.truncate(path.iter().take_while(|&&arc| self.room[arc] > Cost::ZERO).count());
        amount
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
