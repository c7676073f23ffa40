//! Colourings of the underlying graph. A loop is an odd cycle: no colouring can satisfy it.

use alcuin_graph::Vertex;

use crate::{Checked, Claim, Judge};

/// One side of a bipartite graph.
#[derive(Clone, Debug)]
pub struct TwoColouring {
    /// Vertices that hold exactly one end of every edge.
    pub side: Vec<Vertex>,
}

impl TwoColouring {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        let inside = judge.members(&self.side)?;
        for (a, b) in judge.graph.arcs().pairs() {
            require!(
                inside[a as usize] != inside[b as usize],
                "{} and {} share a colour",
                judge.name(a),
                judge.name(b)
            );
        }
        let mut sides = vec![self.side.len(), judge.order() - self.side.len()];
        sides.sort_unstable();
        Ok(vec![("colouring.bipartite", Claim::Is(true)), ("colouring.sides", Claim::Numbers(sides))])
    }
}

/// A cycle of odd length.
#[derive(Clone, Debug)]
pub struct OddCycle {
    /// Its vertices, each once.
    pub cycle: Vec<Vertex>,
}

impl OddCycle {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        require!(self.cycle.len() % 2 == 1, "the cycle has even length");
        judge.places(&self.cycle)?;
        match self.cycle[..] {
            [vertex] => judge.follow_arcs(&[vertex, vertex])?,
            _ => judge.follow_edges(&[&self.cycle[..], &self.cycle[..1]].concat())?,
        }
        Ok(vec![("colouring.bipartite", Claim::Is(false)), ("colouring.sides", Claim::Undefined)])
    }
}
