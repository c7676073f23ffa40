//! The greatest flow from the start to the goals, with costs as capacities.

use std::collections::BTreeMap;

use alcuin_graph::{Cost, Vertex};
use itertools::Itertools;

use crate::{Checked, Claim, Judge};

/// A flow, and a cut whose capacity is its value. No flow can pass any cut, so each is the best of its kind.
///
/// Where the start is a goal there is no cut, and the witness is empty.
#[derive(Clone, Debug, Default)]
pub struct Flow {
    /// The tail and head of the arcs that carry something. Parallel arcs are listed once, and carry it together.
    pub edges: Vec<[Vertex; 2]>,
    /// What each carries.
    pub amounts: Vec<Cost>,
    /// The vertices on the start's side of the cut.
    pub side: Vec<Vertex>,
}

impl Flow {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        let (graph, (start, goals)) = (judge.graph, judge.ends()?);
        let mut capacity = BTreeMap::<[Vertex; 2], Cost>::new();
        let is_near = judge.members(&self.side)?;
        let leads_out = |[tail, head]: [Vertex; 2]| is_near[tail as usize] && !is_near[head as usize];
        capacity.extend(self.edges.iter().map(|&ends| (ends, Cost::ZERO)));
        require!(capacity.len() == self.edges.len(), "an edge appears twice");
        require!(self.edges.len() == self.amounts.len(), "edges and amounts differ in number");
        let mut cut = Vec::new();
        let mut cut_capacity = Cost::ZERO;
        for arc in graph.vertices().flat_map(|tail| graph.arcs_from(tail)) {
            let (ends, cost) = ([arc.tail, arc.head], graph.cost(arc.arc));
            require!(cost >= Cost::ZERO, "an edge from {} has a capacity below 0", judge.name(arc.tail));
            capacity.entry(ends).and_modify(|sum| *sum = *sum + cost);
            if leads_out(ends) {
                cut.push(ends);
                cut_capacity = cut_capacity + cost;
            }
        }
        if goals.contains(&start) {
            require!(self.edges.is_empty() && self.side.is_empty(), "the start is a goal");
            return Ok(vec![("flow.value", Claim::Undefined), ("flow.cut", Claim::Undefined)]);
        }
        require!(is_near[start as usize], "the start is not on its side of the cut");
        require!(goals.iter().all(|&goal| !is_near[goal as usize]), "a goal is on the start's side");

        let mut sent = vec![Cost::ZERO; judge.order()];
        for (&[tail, head], &amount) in self.edges.iter().zip(&self.amounts) {
            let fits = Cost::ZERO < amount && amount <= capacity[&[tail, head]];
            require!(fits, "{amount} cannot flow from {} to {}", judge.name(tail), judge.name(head));
            sent[tail as usize] = sent[tail as usize] + amount;
            sent[head as usize] = sent[head as usize] - amount;
        }
        let is_goal = graph.goal_flags();
        for vertex in graph.vertices().filter(|&vertex| vertex != start && !is_goal[vertex as usize]) {
            require!(
                sent[vertex as usize] == Cost::ZERO,
                "the flow does not balance at {}",
                judge.name(vertex)
            );
        }
        let value = sent[start as usize];
        require!(value == cut_capacity, "{value} flows, but the cut takes {cut_capacity}");
        let cut = cut.into_iter().unique().collect_vec();
        Ok(vec![("flow.value", Claim::Costs(value)), ("flow.cut", Claim::edges(&cut))])
    }
}
