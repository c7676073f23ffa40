//! Dinitz, *Algorithm for Solution of a Problem of Maximum Flow in a Network with Power Estimation*.
//!
//! Each round finds the distances to the goals along arcs that have room, and fills every shortest path.

use alcuin_graph::{Cost, NONE, Vertex};

use super::Residue;
use crate::{Budget, Spent};

impl Residue<'_> {
    /// Adds to the flow and to its value until it is greatest. It is a flow whenever the budget runs out.
    pub(super) fn fill_by_paths(
        &mut self,
        start: Vertex,
        goals: &[Vertex],
        value: &mut Cost,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        loop {
            let distance = self.distances(goals, Some(start), budget)?;
            if distance[start as usize] == NONE {
                return Ok(());
            }
            self.fill_shortest_paths(start, distance, value, budget)?;
        }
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
            self.send(arc, amount);
        }
        path.truncate(path.iter().take_while(|&&arc| self.room[arc] > Cost::ZERO).count());
        amount
    }
}
