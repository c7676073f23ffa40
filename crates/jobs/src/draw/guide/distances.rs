//! How far each state is from a goal, and so which moves are best.

use std::collections::HashMap;

use alcuin_analysis::paths::require_no_negative_cost;
use alcuin_graph::{Cost, Edge, Graph, Vertex};
use itertools::Itertools;

use super::states::States;
use crate::draw::highlights::shortest_paths;
use crate::to_goal::{self, Remaining};

pub(super) struct Distances<'a> {
    graph: &'a Graph,
    /// If the graph has no costs or negative ones, moves are counted.
    pub(super) is_by_cost: bool,
    to_goal: Vec<Option<Remaining>>,
    /// For each vertex of the solution that pictures show, the one after it.
    along_solution: HashMap<Vertex, Vertex>,
}

impl<'a> Distances<'a> {
    pub(super) fn new(graph: &'a Graph) -> Self {
        let is_by_cost = graph.has_costs() && require_no_negative_cost(graph).is_ok();
        let route = shortest_paths(graph).ok().and_then(|paths| paths.route());
        let along_solution = route.into_iter().flat_map(|route| route.vertices).tuple_windows().collect();
        let to_goal = if is_by_cost { to_goal::by_cost(graph) } else { to_goal::by_moves(graph) };
        Self { graph, is_by_cost, to_goal, along_solution }
    }

    pub(super) fn remaining(&self, vertex: Vertex) -> Option<f64> {
        Some(self.left(vertex)?.cost.to_float())
    }

    /// Whether a move begins a best solution.
    pub(super) fn is_best(&self, edge: Edge) -> bool {
        let Some((here, there)) = self.left(edge.tail).zip(self.left(edge.head)) else { return false };
        let cost = if self.is_by_cost { self.graph.cost(edge.arc) } else { Cost::ONE };
        here.moves > 0 && edge.tail != edge.head && here.cost == there.cost + cost
    }

    /// The place among a vertex's arcs of the best move to offer. It keeps to the page if it can.
    pub(super) fn next(&self, tail: Vertex, states: &States) -> Option<usize> {
        let choices = self.graph.arcs_from(tail).enumerate().filter(|&(_, edge)| self.is_onward(edge));
        choices.min_by_key(|(_, edge)| states.place(edge.head).is_none()).map(|(place, _)| place)
    }

    /// The vertices of a best solution, if there is one.
    pub(super) fn solution(&self) -> Option<Vec<Vertex>> {
        let start = self.graph.start().filter(|&start| self.left(start).is_some())?;
        let after =
            |&tail: &Vertex| Some(self.graph.arcs_from(tail).find(|&edge| self.is_onward(edge))?.head);
        Some(std::iter::successors(Some(start), after).collect())
    }

    /// Off the solution, a best move must also leave fewer, so that moves which cost nothing cannot go in a circle.
    fn is_onward(&self, edge: Edge) -> bool {
        let is_progress = match self.along_solution.get(&edge.tail) {
            Some(&after) => edge.head == after,
            None => self.left(edge.head) < self.left(edge.tail),
        };
        is_progress && self.is_best(edge)
    }

    fn left(&self, vertex: Vertex) -> Option<Remaining> {
        self.to_goal[vertex as usize]
    }
}
