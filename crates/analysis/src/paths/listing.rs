//! Lists the cheapest paths, one at a time.

use std::ops::Range;

use alcuin_graph::{Edge, Vertex};

use super::Subgraph;
use crate::{Budget, Spent};

/// The cheapest paths in the order of their moves, each as its edges.
///
/// Every arc of the subgraph leads on to a goal, so a path takes time in its length. Only cycles that cost
/// nothing make dead ends, and for those there is the budget.
pub struct Paths<'a> {
    subgraph: &'a Subgraph,
    budget: &'a mut Budget,
    is_goal: Vec<bool>,
    on_path: Vec<bool>,
    /// Each vertex of the path with its untried arcs. The arc before those is the one that the path takes.
    path: Vec<(Vertex, Range<usize>)>,
    next: Option<Vertex>,
}

impl Subgraph {
    /// The cheapest paths, found as they are asked for.
    pub fn paths<'a>(&'a self, budget: &'a mut Budget) -> Paths<'a> {
        let (is_goal, on_path) = (self.graph.goal_flags(), vec![false; self.vertices.len()]);
        Paths { subgraph: self, budget, is_goal, on_path, path: Vec::new(), next: self.graph.start() }
    }
}

impl Iterator for Paths<'_> {
    type Item = Result<Vec<Edge>, Spent>;

    fn next(&mut self) -> Option<Self::Item> {
        let arcs = self.subgraph.graph.arcs();
        loop {
            if let Some(vertex) = self.next.take() {
                if let Err(spent) = self.budget.spend(1 + arcs.degree(vertex)) {
                    self.path.clear();
                    return Some(Err(spent));
                }
                let taken = self.path.iter().map(|(_, untried)| self.subgraph.edges[untried.start - 1]);
                let found = self.is_goal[vertex as usize].then(|| taken.collect());
                self.on_path[vertex as usize] = true;
                self.path.push((vertex, arcs.span(vertex)));
                if found.is_some() {
                    return found.map(Ok);
                }
            }
            let (tail, untried) = self.path.last_mut()?;
            match untried.next() {
                Some(arc) => self.next = Some(arcs.items()[arc]).filter(|&head| !self.on_path[head as usize]),
                None => {
                    self.on_path[*tail as usize] = false;
                    self.path.pop();
                }
            }
        }
    }
}
