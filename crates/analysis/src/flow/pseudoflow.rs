//! Hochbaum, *The Pseudoflow Algorithm: A New Algorithm for the Maximum-Flow Problem*, with the highest root first.
//!
//! The start fills all its arcs. The vertices form trees, in which only a root has an *excess*. Such a tree is hung
//! from a vertex whose *height* is one less than its root's, and the excess moves to the new root, breaking off a tree
//! wherever an arc is too narrow. If it can hang nowhere, it is raised. What reaches no goal then goes back to the
//! start in the same way.

use std::collections::VecDeque;

use alcuin_graph::{Cost, NONE, Vertex};

use super::Residue;
use crate::{Budget, Spent};

impl Residue<'_> {
    /// Adds to the flow and to its value until it is greatest. If the budget runs out, only the value holds.
    pub(super) fn fill_by_trees(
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
        let outcome = self.drain(&mut excess, goals, budget);
        for &goal in goals {
            *value = *value + std::mem::take(&mut excess[goal as usize]);
        }
        outcome?;
        self.drain(&mut excess, &[start], budget)
    }

    /// Moves to the sinks all the excess that can reach them.
    fn drain(&mut self, excess: &mut [Cost], sinks: &[Vertex], budget: &mut Budget) -> Result<(), Spent> {
        let height = self.distances(sinks, None, budget)?;
        let mut forest = Forest::new(self, excess, height);
        while let Some(root) = forest.highest_root() {
            forest.hang_or_raise(root);
            budget.spend(2 * std::mem::take(&mut forest.looks))?;
        }
        Ok(())
    }
}

struct Forest<'a, 'b> {
    residue: &'a mut Residue<'b>,
    /// How much more has entered each vertex than has left it.
    excess: &'a mut [Cost],
    /// At most the distance to a sink, or [`NONE`] if there is no way. No child is lower than its parent.
    height: Vec<u32>,
    /// The arc to each vertex's parent, or [`NONE`] at a root.
    upward: Vec<u32>,
    /// For each vertex, the first of its arcs that may lead one step down.
    next_step: Vec<u32>,
    /// For each vertex, the first of its arcs that may lead to a child of its own height.
    next_child: Vec<u32>,
    /// How many vertices have each height.
    population: Vec<u32>,
    /// The roots of each height that have an excess.
    waiting: Vec<VecDeque<Vertex>>,
    /// No root waits at a greater height.
    top: usize,
    /// The arcs that have been looked at, and are not yet paid for.
    looks: usize,
}

impl<'a, 'b> Forest<'a, 'b> {
    /// Each vertex is a tree of its own.
    fn new(residue: &'a mut Residue<'b>, excess: &'a mut [Cost], height: Vec<u32>) -> Self {
        let arcs = residue.arcs;
        let first_arcs: Vec<_> = arcs.vertices().map(|vertex| arcs.span(vertex).start as u32).collect();
        let mut forest = Self {
            residue,
            excess,
            height,
            upward: vec![NONE; arcs.len()],
            next_step: first_arcs.clone(),
            next_child: first_arcs,
            population: Vec::new(),
            waiting: vec![VecDeque::new()],
            top: 0,
            looks: 0,
        };
        for vertex in arcs.vertices() {
            forest.count(vertex);
            forest.enqueue(vertex);
        }
        forest
    }

    fn highest_root(&mut self) -> Option<Vertex> {
        while self.top > 0 && self.waiting[self.top].is_empty() {
            self.top -= 1;
            self.looks += 1;
        }
        self.waiting[self.top].pop_front()
    }

    /// Searches the vertices of the root's height in its tree for a step down, and raises those that have none.
    fn hang_or_raise(&mut self, root: Vertex) {
        let height = self.height[root as usize];
        // No way to a sink can skip a height.
        let is_cut_off = self.population[height as usize - 1] == 0;
        let mut vertex = root;
        loop {
            if !is_cut_off && let Some(arc) = self.step_down(vertex) {
                self.hang(vertex, arc);
                return self.push_from(root);
            }
            if let Some(child) = self.level_child(vertex) {
                vertex = child;
                continue;
            }
            self.raise(vertex, if is_cut_off { NONE } else { height + 1 });
            match self.parent(vertex) {
                Some(parent) => vertex = parent,
                None => return self.enqueue(root),
            }
        }
    }

    fn step_down(&mut self, vertex: Vertex) -> Option<u32> {
        let Residue { arcs, room, .. } = &*self.residue;
        let below = self.height[vertex as usize] - 1;
        let leads_down =
            |arc: usize| self.height[arcs.items()[arc] as usize] == below && room[arc] > Cost::ZERO;
        let cursor = &mut self.next_step[vertex as usize];
        advance(cursor, arcs.span(vertex).end, &mut self.looks, leads_down).map(|arc| arc as u32)
    }

    fn level_child(&mut self, vertex: Vertex) -> Option<Vertex> {
        let Residue { arcs, opposite, .. } = &*self.residue;
        let leads_to_child = |arc: usize| {
            let head = arcs.items()[arc] as usize;
            self.upward[head] == opposite[arc] && self.height[head] == self.height[vertex as usize]
        };
        let cursor = &mut self.next_child[vertex as usize];
        advance(cursor, arcs.span(vertex).end, &mut self.looks, leads_to_child).map(|arc| arcs.items()[arc])
    }

    fn raise(&mut self, vertex: Vertex, height: u32) {
        let own = vertex as usize;
        self.population[self.height[own] as usize] -= 1;
        self.height[own] = height;
        self.count(vertex);
        let first_arc = self.residue.arcs.span(vertex).start as u32;
        self.next_step[own] = first_arc;
        self.next_child[own] = first_arc;
    }

    /// Turns a tree over so that this vertex is at its top, and makes the head of the arc its parent.
    fn hang(&mut self, mut vertex: Vertex, mut arc: u32) {
        loop {
            self.looks += 1;
            let former = std::mem::replace(&mut self.upward[vertex as usize], arc);
            if former == NONE {
                return;
            }
            let next_child = &mut self.next_child[vertex as usize];
            *next_child = former.min(*next_child);
            vertex = self.residue.arcs.items()[former as usize];
            arc = self.residue.opposite[former as usize];
        }
    }

    /// Moves an excess up to its root. A vertex that cannot pass on all of it becomes a root itself.
    fn push_from(&mut self, mut vertex: Vertex) {
        while let Some(parent) = self.parent(vertex) {
            self.looks += 1;
            let own = vertex as usize;
            let arc = self.upward[own] as usize;
            let amount = self.excess[own].min(self.residue.room[arc]);
            let was_waiting = self.excess[parent as usize] > Cost::ZERO;
            self.residue.send(arc, amount);
            self.excess[own] = self.excess[own] - amount;
            self.excess[parent as usize] = self.excess[parent as usize] + amount;
            if self.excess[own] > Cost::ZERO {
                self.upward[own] = NONE;
                self.enqueue(vertex);
            }
            if was_waiting || amount == Cost::ZERO {
                return;
            }
            vertex = parent;
        }
        self.enqueue(vertex);
    }

    fn parent(&self, vertex: Vertex) -> Option<Vertex> {
        let arc = self.upward[vertex as usize];
        (arc != NONE).then(|| self.residue.arcs.items()[arc as usize])
    }

    fn count(&mut self, vertex: Vertex) {
        let height = self.height[vertex as usize];
        if height != NONE {
            *grown_to(&mut self.population, height as usize) += 1;
        }
    }

    /// Has a root wait for its turn, if it has an excess that it may be able to pass on.
    fn enqueue(&mut self, root: Vertex) {
        let height = self.height[root as usize];
        if self.excess[root as usize] > Cost::ZERO && height != 0 && height != NONE {
            grown_to(&mut self.waiting, height as usize).push_back(root);
            self.top = self.top.max(height as usize);
        }
    }
}

/// Moves a cursor on to the first arc that is wanted, or else to the end.
#[inline]
fn advance(
    cursor: &mut u32,
    end: usize,
    looks: &mut usize,
    is_wanted: impl Fn(usize) -> bool,
) -> Option<usize> {
    let first = *cursor as usize;
    let found = (first..end).find(|&arc| is_wanted(arc));
    *cursor = found.unwrap_or(end) as u32;
    *looks += 1 + *cursor as usize - first;
    found
}

fn grown_to<T: Default>(items: &mut Vec<T>, place: usize) -> &mut T {
    if items.len() <= place {
        items.resize_with(place + 1, T::default);
    }
    &mut items[place]
}

#[cfg(test)]
mod tests {
    use alcuin_graph::Graph;

    use super::super::opposites;
    use super::*;

    #[test]
    fn trees_carry_as_much_as_paths_and_leave_nothing_on_the_way() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..3000 {
            let order = random.u32(3..40);
            // Most edges are short, so that there are many heights.
            let edges: Vec<_> = (0..random.u32(..4 * order))
                .map(|_| random.u32(..order))
                .zip(std::iter::repeat([1, 1, 2, 3, 5]).flatten())
                .map(|(tail, length)| (tail, (tail + length).min(order - 1)))
                .collect();
            let arcs = Graph::directed(order as usize, edges).underlying().clone().sorted();
            let capacities: Vec<Cost> = arcs.items().iter().map(|_| random.u32(..9).pow(2).into()).collect();
            let residue = || Residue { arcs: &arcs, opposite: opposites(&arcs), room: capacities.clone() };
            let (start, goal) = (random.u32(..order - 1), order - 1);
            let budget = &mut Budget::unlimited();

            let mut expected = Cost::ZERO;
            residue().fill_by_paths(start, &[goal], &mut expected, budget).unwrap();
            let mut filled = residue();
            let mut value = Cost::ZERO;
            filled.fill_by_trees(start, &[goal], &mut value, budget).unwrap();
            assert_eq!(value, expected);
            assert!(filled.room.iter().all(|&room| room >= Cost::ZERO));
            for vertex in (0..goal).filter(|&vertex| vertex != start) {
                let outflow: Cost = arcs.span(vertex).map(|arc| capacities[arc] - filled.room[arc]).sum();
                assert_eq!(outflow, Cost::ZERO);
            }
        }
    }
}
