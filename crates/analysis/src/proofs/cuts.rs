//! Finds the cuts without which the formula for a tour could still be satisfied by several cycles.

use std::io;

use alcuin_graph::{NONE, Rows, Vertex};
use alcuin_witness::TourFormula;

use super::unproved::Unproved;
use crate::Budget;
use crate::sat::Sat;

/// Adds cuts until the formula has no solution, and returns them.
pub(super) fn add_needed_cuts(
    formula: &mut TourFormula,
    closed: bool,
    budget: &mut Budget,
) -> Result<Rows, Unproved> {
    let mut sat = Sat::with_variables(formula.cnf.variables());
    let mut known = 0;
    let mut cuts = Rows::default();
    loop {
        for clause in &formula.cnf.clauses()[known..] {
            sat.add(clause.iter().copied());
        }
        known = formula.cnf.clauses().len();
        if !sat.solve(budget)? {
            return Ok(cuts);
        }
        // The arcs come in the order of their tails, and each vertex has one.
        let next =
            formula.arcs.iter().filter(|&(_, &variable)| sat.is_true(variable)).map(|(&[_, head], _)| head);
        let mut cycles = cycles(next.collect());
        if cycles.len() < 2 {
            return Err(
                io::Error::other("the solver finds a tour that the search missed, which is a bug").into()
            );
        }
        // The hub's cycle comes first, and is no set of the graph's. Of two cycles, each is the other's outside.
        if !closed || cycles.len() == 2 {
            cycles.swap_remove(0);
        }
        for cycle in cycles {
            formula.add_cut(&cycle)?;
            cuts.push_row(cycle);
        }
    }
}

/// The cycles of a permutation, that of the last vertex first.
fn cycles(mut next: Vec<Vertex>) -> Vec<Vec<Vertex>> {
    let mut cycles = Vec::new();
    for first in (0..next.len() as Vertex).rev() {
        let mut cycle = Vec::new();
        let mut vertex = first;
        while next[vertex as usize] != NONE {
            cycle.push(vertex);
            vertex = std::mem::replace(&mut next[vertex as usize], NONE);
        }
        cycles.extend((!cycle.is_empty()).then_some(cycle));
    }
    cycles
}
