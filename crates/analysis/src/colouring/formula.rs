//! Colouring as a formula, with a variable for each vertex and colour.

use alcuin_graph::Vertex;
use itertools::{Itertools, iproduct};

use super::problem::Problem;
use crate::sat::Sat;
use crate::{Budget, Spent, small_cliques};

/// Beyond this many clauses the solver's memory would outgrow the graph's by too much.
const MOST_CLAUSES: usize = 10_000_000;

pub(super) fn steps_to_build(problem: &Problem) -> u64 {
    match problem.edges.items().len() / 2 * problem.colours {
        MOST_CLAUSES.. => u64::MAX,
        clauses => 1_000_000 + 20 * clauses as u64,
    }
}

pub(super) struct Formula<'a> {
    problem: &'a Problem,
    sat: Sat,
}

fn variable(problem: &Problem, vertex: Vertex, colour: usize) -> i32 {
    (1 + vertex as usize * problem.colours + colour) as i32
}

impl<'a> Formula<'a> {
    pub(super) fn new(problem: &'a Problem) -> Self {
        let Problem { edges, colours, clique, .. } = problem;
        let mut sat = Sat::with_variables(edges.len() * colours);
        let has = |vertex, colour| variable(problem, vertex, colour);
        edges.vertices().for_each(|vertex| sat.add((0..*colours).map(|colour| has(vertex, colour))));
        iproduct!(edges.pairs().filter(|(a, b)| a < b), 0..*colours)
            .for_each(|((a, b), colour)| sat.add([-has(a, colour), -has(b, colour)]));
        clique.iter().enumerate().for_each(|(colour, &vertex)| sat.add([has(vertex, colour)]));

        // The colours beyond the clique's are alike, so they may be made to first appear in order.
        let others = edges
            .vertices()
            .filter(|vertex| !clique.contains(vertex))
            .k_largest_by_key(100, |&vertex| (edges.degree(vertex), !vertex))
            .collect_vec();
        for (place, colour) in iproduct!(0..others.len(), clique.len() + 1..*colours) {
            sat.add(
                others[..place]
                    .iter()
                    .map(|&earlier| has(earlier, colour - 1))
                    .chain([-has(others[place], colour)]),
            );
        }
        // A clique with a vertex for every colour has every colour, which takes the solver long to learn.
        if clique.len() == *colours {
            for full in small_cliques::grown_from_edges(edges, *colours).unique() {
                (0..*colours).for_each(|colour| sat.add(full.iter().map(|&vertex| has(vertex, colour))));
            }
        }
        Self { problem, sat }
    }

    pub(super) fn run(&mut self, budget: &mut Budget) -> Result<Option<Vec<u32>>, Spent> {
        let (problem, satisfiable) = (self.problem, self.sat.solve(budget)?);
        let colour_of = |vertex| {
            (0..problem.colours)
                .take_while(|&colour| !self.sat.is_true(variable(problem, vertex, colour)))
                .count() as u32
        };
        Ok(satisfiable.then(|| problem.edges.vertices().map(colour_of).collect()))
    }
}
