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
mod tabu;

use alcuin_graph::{NONE, Rows, Vertex};

pub(crate) use self::greedy::least_free;
use crate::cliques::{self, Matrix};
use crate::{Budget, Spent};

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

/// The core for some number of colours.
struct Problem {
    colours: usize,
    edges: Rows,
    /// A clique, whose vertices can take the first colours without loss.
    clique: Vec<Vertex>,
    /// The vertex of the whole graph for each of the core.
    vertices: Vec<Vertex>,
    /// The others, in the order in which they were set aside.
    aside: Vec<Vertex>,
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
    Ok(problem.decide(hint, budget)?.map(|of_core| problem.extend(edges, &of_core)))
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
        if core.vertices.len() <= cliques::MOST_VERTICES {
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
        match problem.decide(colour, budget)? {
            Some(of_core) => *colour = problem.extend(edges, &of_core),
            None => *at_least = count(colour),
        }
    }
    Ok(())
}

impl Problem {
    fn new(edges: &Rows, colours: usize, clique: &[Vertex]) -> Self {
        let mut degree: Vec<_> = edges.iter().map(<[_]>::len).collect();
        let mut aside: Vec<_> =
            edges.vertices().filter(|&vertex| degree[vertex as usize] < colours).collect();
        let mut next = 0;
        while let Some(&vertex) = aside.get(next) {
            next += 1;
            for &other in &edges[vertex] {
                aside.extend((degree[other as usize] == colours).then_some(other));
                degree[other as usize] -= 1;
            }
        }
        let vertices: Vec<_> =
            edges.vertices().filter(|&vertex| degree[vertex as usize] >= colours).collect();
        let core = edges.induced(&vertices);
        let kept = clique
            .iter()
            .filter_map(|vertex| vertices.binary_search(vertex).ok())
            .map(|place| place as Vertex)
            .collect();
        let clique = std::cmp::max_by_key(greedy::clique(&core, colours), kept, Vec::len);
        Self { colours, edges: core, clique, vertices, aside }
    }

    /// A colouring of the core, if there is one. `hint` colours the whole graph with one colour more.
    fn decide(&self, hint: &[u32], budget: &mut Budget) -> Result<Option<Vec<u32>>, Spent> {
        match self.vertices.len() * self.colours {
            0 => return Ok(Some(Vec::new())),
            _ if self.clique.len() > self.colours => return Ok(None),
            LARGEST_TABLE.. => return Err(Spent),
            table => budget.spend(table)?,
        }
        let mut wanderer = tabu::Tabu::new(self, self.vertices.iter().map(|&vertex| hint[vertex as usize]));
        let mut backtracker = backtrack::Backtrack::new(self);
        #[cfg(feature = "sat")]
        let mut formula = None;
        let mut allowance = 20_000 + 20 * self.edges.items().len() as u64;
        loop {
            if let Some(decided) = budget.attempt(allowance, |budget| backtracker.run(budget))? {
                return Ok(decided);
            }
            if let Some(found) = budget.attempt(allowance, |budget| wanderer.run(budget))? {
                return Ok(Some(found));
            }
            #[cfg(feature = "sat")]
            if allowance > formula::steps_to_build(self) {
                let formula = formula.get_or_insert_with(|| formula::Formula::new(self));
                if let Some(decided) = budget.attempt(2 * allowance, |budget| formula.run(budget))? {
                    return Ok(decided);
                }
            }
            allowance = allowance.saturating_add(allowance / 2);
        }
    }

    /// Colours the vertices that were set aside, last first, and closes any gaps among the colours.
    fn extend(&self, edges: &Rows, of_core: &[u32]) -> Vec<u32> {
        let mut colour = vec![NONE; edges.len()];
        self.vertices.iter().zip(of_core).for_each(|(&vertex, &own)| colour[vertex as usize] = own);
        let mut seen_by = vec![NONE; self.colours];
        for &vertex in self.aside.iter().rev() {
            colour[vertex as usize] = greedy::least_free(edges, &colour, vertex, &mut seen_by);
        }
        let (mut renamed, mut used) = (vec![NONE; self.colours], 0..);
        for own in &mut colour {
            if renamed[*own as usize] == NONE {
                renamed[*own as usize] = used.next().unwrap_or(NONE);
            }
            *own = renamed[*own as usize];
        }
        colour
    }
}
