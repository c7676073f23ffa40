//! Complete search for Hamiltonian cycles, which can pause and go on.
//!
//! A path grows by Warnsdorff's rule, to the neighbour with the fewest ways on, and the rules of [`Partial`]
//! follow each choice.

use alcuin_graph::Vertex;

use super::circuit::Circuit;
use super::partial::Partial;
use crate::blocks::Blocks;
use crate::{Budget, Spent};

/// Meets every Hamiltonian cycle once.
pub(super) struct Backtrack<'a> {
    circuit: &'a Circuit<'a>,
    partial: Partial<'a>,
    choices: Vec<Choice>,
    head: Vertex,
    alive: bool,
    seed: u32,
    /// Looking for a cut vertex takes a pass over the graph, so it waits until so many more steps are taken.
    until_inspection: usize,
}

struct Choice {
    edge: u32,
    head: Vertex,
    mark: usize,
}

impl<'a> Backtrack<'a> {
    /// A search that breaks its ties by a seed, or for zero in order.
    pub(super) fn new(circuit: &'a Circuit, seed: u32) -> Self {
        let mut partial = Partial::new(circuit);
        let alive = partial.begin().is_ok();
        let mut search =
            Self { circuit, partial, choices: Vec::new(), head: 0, alive, seed, until_inspection: 0 };
        let unfinished = circuit.neighbours.vertices().filter(|&vertex| !search.partial.is_full(vertex));
        search.head = unfinished.min_by_key(|&vertex| search.urgency(vertex)).unwrap_or(0);
        search
    }

    fn urgency(&self, vertex: Vertex) -> (u32, u32) {
        (self.partial.available(vertex), if self.seed == 0 { vertex } else { scramble(vertex, self.seed) })
    }

    /// The next cycle, or `None` when there are no more.
    pub(super) fn next(&mut self, budget: &mut Budget) -> Result<Option<Vec<Vertex>>, Spent> {
        loop {
            let work = 2 * std::mem::take(&mut self.partial.work) + self.circuit.neighbours.degree(self.head);
            self.until_inspection = self.until_inspection.saturating_sub(work);
            budget.spend(work)?;
            if self.alive && self.partial.is_complete() {
                self.alive = false;
                self.partial.work += self.circuit.len();
                return Ok(Some(self.partial.chain_from(0).collect()));
            } else if self.alive {
                self.advance();
            } else if let Some(choice) = self.choices.pop() {
                self.retreat(&choice);
            } else {
                return Ok(None);
            }
        }
    }

    fn advance(&mut self) {
        if self.partial.is_full(self.head) {
            let (steps, end) =
                self.partial.chain_from(self.head).enumerate().last().unwrap_or((0, self.head));
            (self.partial.work, self.head) = (self.partial.work + steps, end);
        }
        let best = self.partial.open_edges(self.head).min_by_key(|&(_, other)| self.urgency(other));
        let (edge, _) = best.expect("a vertex that is not full has an open edge");
        self.choices.push(Choice { edge, head: self.head, mark: self.partial.mark() });
        self.alive = self.partial.include(edge).and_then(|()| self.partial.propagate()).is_ok();
        if self.alive && !self.partial.is_full(self.head) {
            self.head = self.partial.other_end(self.head);
        }
    }

    fn retreat(&mut self, choice: &Choice) {
        self.partial.undo(choice.mark);
        self.partial.exclude(choice.edge);
        self.head = choice.head;
        self.alive = self.partial.propagate().is_ok();
        if self.alive && self.until_inspection == 0 {
            let arcs = self.circuit.neighbours.items().len();
            let blocks = Blocks::of(&self.partial.remaining(), None);
            self.alive = blocks.members.len() == 1;
            self.partial.work += 2 * arcs;
            self.until_inspection = if self.alive { 16 * arcs } else { 0 };
        }
    }
}

/// An early mistake can cost a whole search, so this one restarts with other tie-breaks and a growing allowance.
/// The run that finishes is a complete search on its own.
pub(super) struct Restarts<'a> {
    search: Backtrack<'a>,
    allowance: u64,
    used: u64,
}

impl<'a> Restarts<'a> {
    pub(super) fn new(circuit: &'a Circuit) -> Self {
        Self {
            search: Backtrack::new(circuit, 0),
            allowance: 256 * circuit.ends.len() as u64 + 40_000,
            used: 0,
        }
    }

    /// A cycle, or `None` if there is none.
    pub(super) fn run(&mut self, budget: &mut Budget) -> Result<Option<Vec<Vertex>>, Spent> {
        loop {
            let before = budget.used();
            let outcome =
                budget.attempt(self.allowance.saturating_sub(self.used), |part| self.search.next(part));
            self.used += budget.used() - before;
            if let Some(answer) = outcome? {
                return Ok(answer);
            }
            self.search = Backtrack::new(self.search.circuit, self.search.seed + 1);
            (self.allowance, self.used) = (self.allowance.saturating_add(self.allowance / 4), 0);
        }
    }
}

fn scramble(vertex: Vertex, seed: u32) -> u32 {
    let mixed = (u64::from(seed) << 32 | u64::from(vertex)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 32) as u32
}
