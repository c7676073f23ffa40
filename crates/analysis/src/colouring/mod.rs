//! The chromatic number of a simple undirected graph that is not bipartite.
//!
//! A greedy colouring and a clique give the first bounds. Then three methods take turns, with ever larger
//! allowances, at doing without one more colour: tabu search, which finds colourings; backtracking, which refutes
//! small cases; and SAT, which does either where there is structure to learn. Each works on the *core*: what is
//! left when vertices with fewer neighbours than colours, which can always be coloured last, are set aside.

mod backtrack;
#[cfg(feature = "sat")]
mod formula;
mod greedy;
mod problem;
mod tabu;

use alcuin_graph::{Rows, Vertex};

use self::problem::Problem;
use crate::small_cliques::{self, Matrix};
use crate::{Budget, Spent};

pub(crate) use self::greedy::least_free;

/// The most pairs of a vertex and a colour for which the exact methods make tables.
const LARGEST_TABLE: usize = 50_000_000;

/// What is known of a chromatic number.
#[derive(Clone, Debug)]
pub struct Chromatic {
    /// The vertices of each colour in the best colouring found.
    pub classes: Rows,
    /// The largest clique found.
    pub clique: Vec<Vertex>,
    /// No fewer colours will do. It is the number of classes unless the budget was spent.
    pub at_least: usize,
}

/// Bounds on the chromatic number.
pub fn chromatic(edges: &Rows, budget: &mut Budget) -> Chromatic {
    let mut colour = greedy::colour(edges);
    let mut clique = greedy::clique(edges, count(&colour));
    let mut at_least = clique.len().max(3);
    _ = narrow(edges, &mut colour, &mut clique, &mut at_least, budget);
    Chromatic { classes: Rows::grouped(count(&colour), || colour.iter().copied().zip(0..)), clique, at_least }
}

/// The vertices of each colour in a colouring that takes about linear time.
pub(crate) fn first_colouring(edges: &Rows) -> Rows {
    let colour = greedy::colour(edges);
    Rows::grouped(count(&colour), || colour.iter().copied().zip(0..))
}

/// A colouring with at most so many colours, if there is one. The search begins at `hint`, which may use one more.
pub(crate) fn with_colours(
    edges: &Rows,
    colours: usize,
    hint: &[u32],
    budget: &mut Budget,
) -> Result<Option<Vec<u32>>, Spent> {
    let problem = Problem::new(edges, colours, &[]);
    Ok(decide(&problem, hint, budget)?.map(|of_core| problem.extend(edges, &of_core)))
}

fn count(colour: &[u32]) -> usize {
    colour.iter().max().map_or(0, |&last| last as usize + 1)
}

fn narrow(
    edges: &Rows,
    colour: &mut Vec<u32>,
    clique: &mut Vec<Vertex>,
    at_least: &mut usize,
    budget: &mut Budget,
) -> Result<(), Spent> {
    if *at_least < count(colour) {
        let core = Problem::new(edges, clique.len(), &[]);
        if core.vertices.len() <= small_cliques::MOST_VERTICES {
            let larger = |found: Vec<Vertex>| {
                *clique = found.iter().map(|&vertex| core.vertices[vertex as usize]).collect();
                found.len() + 1
            };
            let outcome = budget.attempt((budget.left() / 4).min(100_000_000), |budget| {
                Matrix::new(&core.edges, false).search(core.colours + 1, budget, larger)
            });
            *at_least = clique.len().max(3);
            outcome?;
        }
    }
    while *at_least < count(colour) {
        budget.spend(4 * edges.items().len())?;
        let problem = Problem::new(edges, count(colour) - 1, clique);
        match decide(&problem, colour, budget)? {
            Some(of_core) => *colour = problem.extend(edges, &of_core),
            None => *at_least = count(colour),
        }
    }
    Ok(())
}

/// A colouring of the core, if there is one. `hint` colours the whole graph with one colour more.
fn decide(problem: &Problem, hint: &[u32], budget: &mut Budget) -> Result<Option<Vec<u32>>, Spent> {
    match problem.vertices.len() * problem.colours {
        0 => return Ok(Some(Vec::new())),
        _ if problem.clique.len() > problem.colours => return Ok(None),
        LARGEST_TABLE.. => return Err(Spent),
        table => budget.spend(table)?,
    }
    let mut wanderer = tabu::Tabu::new(problem, problem.vertices.iter().map(|&vertex| hint[vertex as usize]));
    let mut backtracker = backtrack::Backtrack::new(problem);
    #[cfg(feature = "sat")]
    let mut formula = None;
    let mut allowance = 20_000 + 20 * problem.edges.items().len() as u64;
    loop {
        if let Some(decided) = budget.attempt(allowance, |budget| backtracker.run(budget))? {
            return Ok(decided);
        }
        if let Some(found) = budget.attempt(allowance, |budget| wanderer.run(budget))? {
            return Ok(Some(found));
        }
        #[cfg(feature = "sat")]
        if allowance > formula::steps_to_build(problem) {
            let formula = formula.get_or_insert_with(|| formula::Formula::new(problem));
            if let Some(decided) = budget.attempt(2 * allowance, |budget| formula.run(budget))? {
                return Ok(decided);
            }
        }
        allowance = allowance.saturating_add(allowance / 2);
    }
}
