//! Goldberg and Tarjan, *A New Approach to the Maximum-Flow Problem*.
//!
//! The start fills all its arcs. Each vertex with an *excess* pushes it one step down towards the goals, and raises its
//! own *height* when it cannot. What reaches no goal then goes back to the start in the same way.

use std::collections::VecDeque;

use alcuin_graph::{Cost, NONE, Vertex};

use super::Residue;
use crate::{Budget, Spent};

struct Preflow<'a, 'b> {
    residue: &'a mut Residue<'b>,
    /// How much more has entered each vertex than has left it.
    excess: Vec<Cost>,
    /// At most the distance to a sink, or [`NONE`] if there is no way.
    height: Vec<u32>,
    /// For each vertex, how many of its arcs cannot lead down until it is raised.
    tried: Vec<u32>,
    active: VecDeque<Vertex>,
}

impl Residue<'_> {
    /// Adds to the flow and to its value until it is greatest. If the budget runs out, only the value holds.
    pub(super) fn fill_by_pushes(
        &mut self,
        start: Vertex,
        goals: &[Vertex],
        value: &mut Cost,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        let arcs = self.arcs;
        let mut excess = vec![Cost::ZERO; arcs.len()];
        for (arc, &head) in arcs.span(start).zip(&arcs[start]) {
            excess[head as usize] = self.room[arc];
            self.send(arc, self.room[arc]);
        }
        let mut preflow =
            Preflow { residue: self, excess, height: Vec::new(), tried: Vec::new(), active: VecDeque::new() };
        let outcome = preflow.drain(goals, budget);
        for &goal in goals {
            *value = *value + std::mem::take(&mut preflow.excess[goal as usize]);
        }
        outcome?;
        preflow.drain(&[start], budget)
    }
}

impl Preflow<'_, '_> {
    /// Moves to the sinks all the excess that can reach them.
    fn drain(&mut self, sinks: &[Vertex], budget: &mut Budget) -> Result<(), Spent> {
        let arcs = self.residue.arcs;
        loop {
            // Heights drift from the distances, so they are set right after about as much work as that takes.
            self.height = self.residue.distances(sinks, None, budget)?;
            self.tried = vec![0; arcs.len()];
            let is_active = |&vertex: &Vertex| {
                self.excess[vertex as usize] > Cost::ZERO
                    && ![0, NONE].contains(&self.height[vertex as usize])
            };
            self.active = arcs.vertices().filter(is_active).collect();
            let mut looks = 0;
            while looks <= arcs.items().len() {
                let Some(vertex) = self.active.pop_front() else { return Ok(()) };
                let own = self.discharge(vertex);
                budget.spend(2 * own)?;
                looks += own;
            }
        }
    }

    /// Passes on all the excess of a vertex, unless it has no way to a sink. Says how many arcs it looked at.
    fn discharge(&mut self, vertex: Vertex) -> usize {
        let arcs = self.residue.arcs;
        let (own, span) = (vertex as usize, arcs.span(vertex));
        let mut looks = 0;
        while self.height[own] != NONE {
            for arc in span.start + self.tried[own] as usize..span.end {
                looks += 1;
                let head = arcs.items()[arc] as usize;
                if self.height[head] != self.height[own] - 1 || self.residue.room[arc] == Cost::ZERO {
                    continue;
                }
                if self.excess[head] == Cost::ZERO && self.height[head] > 0 {
                    self.active.push_back(head as Vertex);
                }
                let amount = self.excess[own].min(self.residue.room[arc]);
                self.residue.send(arc, amount);
                self.excess[head] = self.excess[head] + amount;
                self.excess[own] = self.excess[own] - amount;
                if self.excess[own] == Cost::ZERO {
                    self.tried[own] = (arc - span.start) as u32;
                    return looks;
                }
            }
            looks += span.len();
            let open = span.clone().filter(|&arc| self.residue.room[arc] > Cost::ZERO);
            let lowest = open.map(|arc| self.height[arcs.items()[arc] as usize]).min();
            self.height[own] =
                lowest.filter(|&lowest| (lowest as usize) < arcs.len()).map_or(NONE, |lowest| lowest + 1);
            self.tried[own] = 0;
        }
        looks
    }
}
