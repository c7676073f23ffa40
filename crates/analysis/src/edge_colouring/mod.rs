//! The chromatic index: the fewest colours for the edges such that no two with a common end have the same.
//!
//! It is at least the greatest degree Δ. By Vizing's theorem it is at most Δ + μ, where μ is the most edges between two
//! vertices. Exchanging colours along paths colours nearly every edge with Δ. For those that are left, three methods
//! take turns: a random walk, which finds colourings; a look for an *overfull* set, whose edges are too many for so few
//! colours; and a complete search on the line graph round such an edge.

mod crowd;
mod obstacles;
mod partial;
mod recolouring;

use alcuin_graph::{Rows, Vertex};
use alcuin_witness::EdgeColouring;
use fastrand::Rng;
use itertools::Itertools;

use self::obstacles::Searched;
use self::partial::Partial;
use crate::{Budget, Spent};

pub use self::crowd::Crowd;

/// What is known of a chromatic index.
#[derive(Clone, Debug)]
pub struct ChromaticIndex {
    /// The colour of each edge, from zero and below `at_most`. Only a spent budget can leave none.
    pub colours: Option<Vec<u32>>,
    /// No fewer colours will do.
    pub at_least: usize,
    /// So many suffice. It equals `at_least` unless the budget was spent.
    pub at_most: usize,
    /// The best short reason why colours are needed. `None` if there is no edge.
    pub crowd: Option<Crowd>,
    /// A vertex of the greatest degree, if there is an edge.
    pub busiest: Option<Vertex>,
}

/// Bounds on the chromatic index of the graph with these sorted edges, of which none is a loop.
pub fn chromatic_index(vertices: usize, edges: &[[Vertex; 2]], budget: &mut Budget) -> ChromaticIndex {
    let ends = || (0..).zip(edges).flat_map(|(edge, ends)| ends.map(|end| (end, edge)));
    let incident = Rows::grouped(vertices, ends);
    let busiest = incident.vertices().rev().max_by_key(|&vertex| incident.degree(vertex));
    let Some(busiest) = busiest.filter(|_| !edges.is_empty()) else {
        return ChromaticIndex {
            colours: Some(Vec::new()),
            at_least: 0,
            at_most: 0,
            crowd: None,
            busiest: None,
        };
    };
    let degree = incident.degree(busiest);
    let multiplicity = edges.iter().dedup_with_count().map(|(count, _)| count).max().unwrap_or(0);
    let by_vizing = degree + multiplicity;

    let star = Crowd { vertices: vec![busiest], edges: degree };
    let component = obstacles::fullest_component(edges, &incident);
    let crowd = component.filter(|component| component.colours() > degree).unwrap_or(star);
    let partial = Partial::new(edges, &incident, crowd.colours());
    let mut search = Search { partial, crowd, random: Rng::with_seed(0) };
    let outcome = search.narrow(budget);

    let Search { mut partial, crowd, .. } = search;
    let at_least = partial.colours;
    // Even a spent budget should leave a colouring, where that is about linear work.
    let mut allowance = Budget::steps(1_000_000 + 100 * edges.len() as u64);
    let is_whole = outcome.is_ok() || partial.finish(by_vizing, &mut allowance).is_ok();
    let colours = is_whole.then_some(partial.colour);
    let at_most = colours.iter().flatten().max().map_or(by_vizing, |&last| last as usize + 1);
    ChromaticIndex { colours, at_least, at_most, crowd: Some(crowd), busiest: Some(busiest) }
}

/// For a checker: the edges of each colour.
pub fn witness(edges: &[[Vertex; 2]], colours: &[u32]) -> EdgeColouring {
    let count = colours.iter().max().map_or(0, |&last| last as usize + 1);
    let ends = || colours.iter().zip(edges).flat_map(|(&colour, ends)| ends.map(|end| (colour, end)));
    EdgeColouring { classes: Rows::grouped(count, ends) }
}

/// A partial colouring whose number of colours is known to be needed.
struct Search<'a> {
    partial: Partial<'a>,
    crowd: Crowd,
    random: Rng,
}

impl Search<'_> {
    /// Colours every edge, and takes another colour only when that is proved necessary.
    fn narrow(&mut self, budget: &mut Budget) -> Result<(), Spent> {
        self.partial.colour_greedily();
        // In a random order, the paths along which colours are exchanged stay short until nearly the end.
        self.random.shuffle(&mut self.partial.blanks);
        loop {
            self.partial.colour_by_exchanges(budget)?;
            match self.complete(budget)? {
                Some(needed) => self.partial.widen(needed, budget)?,
                None => return Ok(()),
            }
        }
    }

    /// Colours the blank edges, or else says how many colours that would take at least.
    fn complete(&mut self, budget: &mut Budget) -> Result<Option<usize>, Spent> {
        let mut allowance = 2_000 + 20 * self.partial.edges.len() as u64;
        while !self.partial.blanks.is_empty() {
            budget.attempt(allowance, |budget| self.partial.wander(&mut self.random, budget))?;
            let Some(&blank) = self.random.choice(&self.partial.blanks) else { break };
            if let Some(crowd) = obstacles::overfull_round(&self.partial, blank, budget)? {
                self.crowd = crowd;
                return Ok(Some(self.crowd.colours()));
            }
            match budget.attempt(allowance, |budget| obstacles::search_round(&self.partial, blank, budget))? {
                Some(Searched::Impossible) => return Ok(Some(self.partial.colours + 1)),
                Some(Searched::Component(colours)) => self.partial.replace(&colours),
                Some(Searched::Open) | None => {}
            }
            allowance = allowance.saturating_mul(2);
        }
        Ok(None)
    }
}
