//! Cheapest paths from the start to a set of goals.
//!
//! A path never repeats a vertex, and may pass through one goal on its way to another. Parallel edges make
//! different paths. Where edges have costs, the *length* is the fewest moves among the cheapest paths.

mod count;
mod frontier;
mod listing;
mod subgraph;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use alcuin_graph::{Cost, Edge, Graph, NONE, Vertex};
use alcuin_witness::{DistanceLabels, Route};

pub use self::count::{count_loop_free, count_paths};
pub use self::listing::Paths;
pub use self::subgraph::Subgraph;

/// An edge that costs less than nothing, with which no path need be the cheapest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NegativeCost(pub Edge);

/// Refuses a graph with a negative cost.
pub fn require_no_negative_cost(graph: &Graph) -> Result<(), NegativeCost> {
    let negative = |edge: &Edge| graph.cost(edge.arc) < Cost::ZERO;
    graph
        .has_costs()
        .then(|| graph.edges().find(negative))
        .flatten()
        .map_or(Ok(()), |edge| Err(NegativeCost(edge)))
}

/// Dijkstra's labels for every vertex that is no dearer than the nearest goal.
#[derive(Clone, Debug)]
pub struct ShortestPaths<'a> {
    graph: &'a Graph,
    /// The labelled vertices, by rising cost and then by rising number of moves. The first is the start.
    pub settled: Vec<Vertex>,
    /// The goals that are cheapest to reach, in the same order.
    pub nearest_goals: Vec<Vertex>,
    moves: Vec<u32>,
    previous: Vec<Vertex>,
    /// Empty where every edge costs one.
    costs: Vec<Cost>,
}

impl<'a> ShortestPaths<'a> {
    /// Searches breadth-first in linear time, or where edges have costs by Dijkstra's method in `O(m log n)`.
    pub fn new(graph: &'a Graph, start: Vertex, goals: &[Vertex]) -> Result<Self, NegativeCost> {
        require_no_negative_cost(graph)?;
        let order = graph.vertex_count();
        let mut is_goal = vec![false; order];
        goals.iter().for_each(|&goal| is_goal[goal as usize] = true);
        let mut paths = Self {
            graph,
            settled: Vec::new(),
            nearest_goals: Vec::new(),
            moves: vec![NONE; order],
            previous: vec![NONE; order],
            costs: Vec::new(),
        };
        paths.moves[start as usize] = 0;
        if graph.has_costs() {
            paths.dijkstra(start, &is_goal);
        } else {
            paths.breadth_first(start, &is_goal);
        }
        paths.nearest_goals =
            paths.settled.iter().copied().filter(|&vertex| is_goal[vertex as usize]).collect();
        Ok(paths)
    }

    fn breadth_first(&mut self, start: Vertex, is_goal: &[bool]) {
        self.settled.push(start);
        let mut layer = 0..1;
        while !layer.is_empty() && !self.settled[layer.clone()].iter().any(|&vertex| is_goal[vertex as usize])
        {
            for index in layer.clone() {
                let tail = self.settled[index];
                for &head in &self.graph.arcs()[tail] {
                    if self.moves[head as usize] == NONE {
                        self.moves[head as usize] = self.moves[tail as usize] + 1;
                        self.previous[head as usize] = tail;
                        self.settled.push(head);
                    }
                }
            }
            layer = layer.end..self.settled.len();
        }
    }

    fn dijkstra(&mut self, start: Vertex, is_goal: &[bool]) {
        self.costs = vec![Cost::INFINITE; self.moves.len()];
        self.costs[start as usize] = Cost::ZERO;
        let mut best = Cost::INFINITE;
        let mut pending = BinaryHeap::from([Reverse((Cost::ZERO, 0, start))]);
        while let Some(Reverse((cost, moves, tail))) = pending.pop().filter(|entry| entry.0.0 <= best) {
            if (cost, moves) != (self.costs[tail as usize], self.moves[tail as usize]) {
                continue;
            }
            self.settled.push(tail);
            if is_goal[tail as usize] {
                best = cost;
            }
            for Edge { head, arc, .. } in self.graph.arcs_from(tail) {
                let offer = (cost + self.graph.cost(arc), moves + 1);
                if offer < (self.costs[head as usize], self.moves[head as usize]) {
                    (self.costs[head as usize], self.moves[head as usize]) = offer;
                    self.previous[head as usize] = tail;
                    pending.push(Reverse((offer.0, offer.1, head)));
                }
            }
        }
    }

    /// The cost of reaching a settled vertex.
    #[inline]
    pub fn cost(&self, vertex: Vertex) -> Cost {
        self.costs.get(vertex as usize).copied().unwrap_or_else(|| self.moves[vertex as usize].into())
    }

    /// The vertex from which a settled vertex is best reached; none for the start.
    pub fn previous(&self, vertex: Vertex) -> Option<Vertex> {
        Some(self.previous[vertex as usize]).filter(|&previous| previous != NONE)
    }

    /// One cheapest path with the fewest moves, if a goal can be reached.
    pub fn route(&self) -> Option<Route> {
        let goal = *self.nearest_goals.first()?;
        let mut vertices: Vec<_> =
            std::iter::successors(Some(goal), |&vertex| self.previous(vertex)).collect();
        vertices.reverse();
        Some(Route { vertices })
    }

    /// The proof that nothing is cheaper, or that no goal can be reached.
    pub fn labels(&self) -> DistanceLabels {
        DistanceLabels {
            vertices: self.settled.clone(),
            costs: self.settled.iter().map(|&v| self.cost(v)).collect(),
        }
    }
}
