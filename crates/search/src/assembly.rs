//! Puts batches of successors together into a graph.

use std::sync::Arc;

use alcuin_graph::escape::terminal;
use alcuin_graph::{Cost, Graph, Naming, Rows, Vertex};
use alcuin_puzzle::{Dynamics, Goals, Outline, RulesError, Successors};

use crate::{BuildError, Request};

/// States to a batch: enough to pay for handing it to a thread, few enough to stay in its cache.
pub(crate) const BATCH: usize = 4096;

pub(crate) struct Assembly<'a> {
    outline: &'a Outline,
    pub(crate) arcs: Rows,
    costs: Vec<Cost>,
    goals: Vec<Vertex>,
}

impl<'a> Assembly<'a> {
    pub(crate) fn new(outline: &'a Outline) -> Self {
        Self { outline, arcs: Rows::default(), costs: Vec::new(), goals: Vec::new() }
    }

    /// Adds the next vertices, whose moves lead to `heads`.
    pub(crate) fn add(&mut self, batch: &Successors, mut heads: impl Iterator<Item = Vertex>) {
        let first = self.arcs.len() as Vertex;
        self.goals.extend(batch.goals.iter().map(|place| first + place));
        batch.counts.iter().for_each(|&count| self.arcs.push_row(heads.by_ref().take(count as usize)));
        if let Some(places) = self.outline.cost_places {
            self.costs.extend(batch.costs.iter().map(|&units| Cost::from_fixed(units, places.min(15))));
        }
    }

    pub(crate) fn cost_bytes(&self) -> usize {
        size_of_val(&self.costs[..])
    }

    /// An undirected edge has one cost, so the moves of a reversible puzzle must cost the same both ways.
    pub(crate) fn require_symmetric_costs(&self, name: impl Fn(Vertex) -> String) -> Result<(), RulesError> {
        if self.outline.dynamics != Dynamics::Reversible || self.costs.is_empty() {
            return Ok(());
        }
        let mut arcs: Vec<_> = self.arcs.pairs().zip(self.costs.iter().copied()).collect();
        arcs.sort_unstable();
        let count =
            |arc| arcs.partition_point(|other| *other <= arc) - arcs.partition_point(|other| *other < arc);
        match arcs
            .iter()
            .find(|&&((tail, head), cost)| count(((tail, head), cost)) > count(((head, tail), cost)))
        {
            Some(&((tail, head), cost)) => Err(RulesError::fault(format!(
                "the program is at fault: it says `reversible`, but a move from {:.300} to {:.300} costs {cost}, \
                 and has no inverse of that cost",
                terminal(&name(tail)),
                terminal(&name(head))
            ))),
            None => Ok(()),
        }
    }

    /// The graph, with the start and goals that `find` can locate.
    pub(crate) fn finish(
        self,
        request: &Request,
        naming: Arc<dyn Naming>,
        find: impl Fn(&[u64]) -> Option<Vertex>,
    ) -> Result<Graph, BuildError> {
        let outline = self.outline;
        let directed = outline.dynamics != Dynamics::Reversible;
        if !directed && !is_balanced(&self.arcs) {
            return Err(RulesError::fault(
                "the puzzle is said to be reversible, but some move has no inverse",
            )
            .into());
        }
        let mut graph = Graph::new(directed, self.arcs, outline.cost_places.map(|_| self.costs), naming);
        if let Some(start) = find(request.start.as_ref().unwrap_or(&outline.start)) {
            graph.set_start(start);
        }
        match (&request.goals, &outline.goals) {
            (Some(goals), _) => graph.set_goals(goals.iter().filter_map(|goal| find(goal)).collect()),
            (None, Goals::None) => {}
            (None, Goals::Only(goal)) => graph.set_goals(find(goal).into_iter().collect()),
            (None, _) => graph.set_goals(self.goals),
        }
        Ok(graph)
    }
}

/// Whether each arc cancels against its opposite in a checksum. The analyses rely on that, and the rules may be
/// a user's.
fn is_balanced(arcs: &Rows) -> bool {
    let weight = |tail: Vertex, head: Vertex| {
        let mixed = (u64::from(tail) << 32 | u64::from(head)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (mixed ^ mixed >> 32).wrapping_mul(0xBF58_476D_1CE4_E5B9)
    };
    arcs.pairs()
        .fold(0u64, |sum, (tail, head)| sum.wrapping_add(weight(tail, head)).wrapping_sub(weight(head, tail)))
        == 0
}
