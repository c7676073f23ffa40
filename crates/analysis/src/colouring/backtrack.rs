//! Complete search in DSatur's order. It can be stopped by its budget and taken up again.

use alcuin_graph::{NONE, Vertex};

use super::problem::Problem;
use crate::{Budget, Spent};

pub(super) struct Backtrack<'a> {
    problem: &'a Problem,
    colour: Vec<u32>,
    /// For each vertex and colour, how many neighbours have that colour.
    neighbours_with: Vec<u32>,
    /// For each vertex: the colours among its neighbours in the high half, its uncoloured neighbours in the low.
    urgency: Vec<u64>,
    /// The vertices in order of choice, each with the number of colours in use before it.
    choices: Vec<(Vertex, u32)>,
    /// Whether the last choice has a colour that is yet to be followed up.
    is_advancing: bool,
}

impl<'a> Backtrack<'a> {
    pub(super) fn new(problem: &'a Problem) -> Self {
        let (edges, colours) = (&problem.edges, problem.colours);
        let urgency = edges.iter().map(|row| row.len() as u64).collect();
        Self {
            problem,
            colour: vec![NONE; edges.len()],
            neighbours_with: vec![0; edges.len() * colours],
            urgency,
            choices: Vec::new(),
            is_advancing: true,
        }
    }

    pub(super) fn run(&mut self, budget: &mut Budget) -> Result<Option<Vec<u32>>, Spent> {
        let Problem { edges, colours, clique, .. } = self.problem;
        loop {
            budget.spend(4 + (edges.len() + 4 * edges.items().len() / edges.len()) / 4)?;
            if self.is_advancing {
                let uncoloured = edges.vertices().filter(|&vertex| self.colour[vertex as usize] == NONE);
                let urgent = || uncoloured.max_by_key(|&vertex| self.urgency[vertex as usize]);
                let Some(vertex) = clique.get(self.choices.len()).copied().or_else(urgent) else {
                    return Ok(Some(self.colour.clone()));
                };
                let in_use = self
                    .choices
                    .last()
                    .map_or(0, |&(last, before)| before.max(self.colour[last as usize] + 1));
                self.choices.push((vertex, in_use));
            }
            let Some(&(vertex, in_use)) = self.choices.last() else { return Ok(None) };
            let old = self.colour[vertex as usize];
            if old != NONE {
                self.spread(vertex, old, false);
            }
            // Colours that are not yet in use are all alike, so only the first of them is tried.
            let is_free =
                |&colour: &u32| self.neighbours_with[vertex as usize * colours + colour as usize] == 0;
            let new = (old.wrapping_add(1)..(in_use + 1).min(*colours as u32)).find(is_free);
            (self.colour[vertex as usize], self.is_advancing) = (new.unwrap_or(NONE), new.is_some());
            match new {
                Some(new) => self.spread(vertex, new, true),
                None => drop(self.choices.pop()),
            }
        }
    }

    /// Tells the neighbours that a vertex takes a colour, or gives it up.
    #[inline]
    fn spread(&mut self, vertex: Vertex, colour: u32, takes: bool) {
        for &other in &self.problem.edges[vertex] {
            let (count, urgency) = (
                &mut self.neighbours_with[other as usize * self.problem.colours + colour as usize],
                &mut self.urgency[other as usize],
            );
            if takes {
                *urgency = *urgency + (u64::from(*count == 0) << 32) - 1;
                *count += 1;
            } else {
                *count -= 1;
                *urgency = *urgency - (u64::from(*count == 0) << 32) + 1;
            }
        }
    }
}
