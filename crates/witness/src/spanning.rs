//! A cheapest spanning forest of the underlying graph.

use std::collections::BTreeMap;

use alcuin_graph::{Cost, Vertex};
use itertools::Itertools;

use crate::{Checked, Claim, Judge};

/// Edges that form no cycle, and that join the ends of every other edge by a path on which none is dearer than that.
///
/// Any spanning forest can be turned into this one by exchanges of edges, none of which raises its cost.
#[derive(Clone, Debug)]
pub struct CheapestForest {
    /// Each stands for the cheapest edge between its ends.
    pub edges: Vec<[Vertex; 2]>,
}

impl CheapestForest {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        let graph = judge.graph;
        let unordered = |[a, b]: [Vertex; 2]| [a.min(b), a.max(b)];
        let mut costs: BTreeMap<_, _> =
            self.edges.iter().map(|&ends| (unordered(ends), Cost::INFINITE)).collect();
        require!(costs.len() == self.edges.len(), "an edge appears twice");
        for edge in graph.edges() {
            if let Some(cost) = costs.get_mut(&unordered([edge.tail, edge.head])) {
                *cost = graph.cost(edge.arc).min(*cost);
            }
        }
        let mut history = History { joined: vec![None; judge.order()], size: vec![1; judge.order()] };
        for (&[a, b], &cost) in costs.iter().sorted_by_key(|&(_, cost)| cost) {
            require!(cost != Cost::INFINITE, "no edge joins {} and {}", judge.name(a), judge.name(b));
            require!(history.join([a, b], cost), "{} and {} close a cycle", judge.name(a), judge.name(b));
        }
        for edge in graph.edges() {
            let cost = graph.cost(edge.arc);
            require!(
                history.leader(edge.tail, cost) == history.leader(edge.head, cost),
                "the edge from {} to {} costs {cost}, and no path of edges as cheap joins them",
                judge.name(edge.tail),
                judge.name(edge.head)
            );
        }
        Ok(vec![
            ("spanning.cost", Claim::Costs(costs.into_values().sum())),
            ("spanning.edges", Claim::edges(&self.edges)),
        ])
    }
}

/// How the trees grow as the forest's edges are added from the cheapest. Each tree has a leader.
struct History {
    /// For each vertex that leads no longer, the leader that took over, and at what cost.
    joined: Vec<Option<(Vertex, Cost)>>,
    size: Vec<u32>,
}

impl History {
    /// The leader of a vertex's tree among the edges up to this cost.
    fn leader(&self, mut vertex: Vertex, most: Cost) -> Vertex {
        while let Some((next, _)) = self.joined[vertex as usize].filter(|&(_, cost)| cost <= most) {
            vertex = next;
        }
        vertex
    }

    /// Says whether the ends were in different trees. The larger takes over, so no vertex is far from its leader.
    fn join(&mut self, ends: [Vertex; 2], cost: Cost) -> bool {
        let mut leaders = ends.map(|end| self.leader(end, cost));
        leaders.sort_by_key(|&leader| self.size[leader as usize]);
        let [smaller, larger] = leaders;
        if smaller != larger {
            self.joined[smaller as usize] = Some((larger, cost));
            self.size[larger as usize] += self.size[smaller as usize];
        }
        smaller != larger
    }
}
