//! Hamiltonian paths and cycles, and reasons why there are none.
//!
//! What is proved of `hamilton.path` is proved of the paths that have the judge's [`TourEnds`].

mod forced;
mod obstructions;
mod shape;

use alcuin_graph::{Cost, Graph, Vertex};

use crate::{Checked, Claim, Fact, Judge};

pub use self::forced::{Clash, ForcedEdges};
pub use self::obstructions::{DeadEnds, OneWay, Pockets, Shatter};
pub use self::shape::TourShape;
pub(crate) use self::shape::{Places, meet};
pub use crate::tour_terms::TourFigure;

/// A path or cycle that repeats no vertex. It is Hamiltonian if it leaves none out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tour {
    /// The vertices in order.
    pub vertices: Vec<Vertex>,
    /// Whether an arc leads from the last back to the first.
    pub closed: bool,
}

impl Tour {
    /// Each step, as its tail and head.
    pub fn steps(&self) -> impl Iterator<Item = [Vertex; 2]> + Clone {
        let heads = self.vertices.iter().skip(1).chain(self.vertices.first().filter(|_| self.closed));
        self.vertices.iter().zip(heads).map(|(&tail, &head)| [tail, head])
    }

    /// What it costs, taking the cheapest of parallel edges.
    pub fn cost(&self, graph: &Graph) -> Cost {
        let cheapest = |[tail, head]: [Vertex; 2]| {
            graph.arcs_from(tail).filter(|edge| edge.head == head).map(|edge| graph.cost(edge.arc)).min()
        };
        self.steps().filter_map(cheapest).sum()
    }

    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        judge.places(&self.vertices)?;
        let length = self.vertices.len();
        require!(length >= if self.closed { shortest_cycle(judge) } else { 1 }, "it has too few vertices");
        self.steps().try_for_each(|step| judge.follow_arcs(&step))?;
        let ends = &judge.tour_ends;
        let has_ends = ends.may_start(self.vertices[0]) && ends.may_end(self.vertices[length - 1]);
        require!(has_ends || self.closed, "it does not begin and end where it should");
        let is_whole = length == judge.order();
        let facts = [
            (is_whole && has_ends, "hamilton.path", Claim::Is(true)),
            (is_whole && self.closed, "hamilton.cycle", Claim::Is(true)),
            (true, if self.closed { "longest.cycle" } else { "longest.path" }, Claim::AtLeast(length)),
        ];
        Ok(facts.into_iter().filter(|fact| fact.0).map(|(_, key, claim)| (key, claim)).collect())
    }
}

fn shortest_cycle(judge: &Judge) -> usize {
    if judge.graph.is_directed() { 2 } else { 3 }
}

pub(crate) fn ruled_out(cycle: bool, path: bool) -> Vec<Fact> {
    let keys = [(cycle, "hamilton.cycle"), (path, "hamilton.path")];
    keys.into_iter().filter(|key| key.0).map(|key| (key.1, Claim::Is(false))).collect()
}
