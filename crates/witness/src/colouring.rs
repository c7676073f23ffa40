//! Colourings of the underlying graph. A loop is an odd cycle: no colouring can satisfy it.

use alcuin_graph::{Rows, Vertex};

use crate::{Checked, Claim, Fault, Judge};

const CHROMATIC: &str = "colouring.chromatic_number";

/// One side of a bipartite graph.
#[derive(Clone, Debug)]
pub struct TwoColouring {
    /// Vertices that hold exactly one end of every edge.
    pub side: Vec<Vertex>,
}

impl TwoColouring {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        require_proper(judge, &judge.members(&self.side)?)?;
        let mut sides = vec![self.side.len(), judge.order() - self.side.len()];
        sides.sort_unstable();
        Ok(vec![
            ("colouring.bipartite", Claim::Is(true)),
            ("colouring.sides", Claim::Numbers(sides)),
            (CHROMATIC, Claim::Equals(if judge.graph.edge_count() > 0 { 2 } else { judge.order().min(1) })),
        ])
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
        let colours = if judge.graph.loop_count() > 0 { Claim::Undefined } else { Claim::AtLeast(3) };
        Ok(vec![
            ("colouring.bipartite", Claim::Is(false)),
            ("colouring.sides", Claim::Undefined),
            (CHROMATIC, colours),
        ])
    }
}

/// A colouring in which no edge joins two vertices of one colour.
#[derive(Clone, Debug)]
pub struct Colouring {
    /// The vertices of each colour.
    pub classes: Rows,
}

impl Colouring {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        require!(
            judge.members(self.classes.items())?.iter().all(|&coloured| coloured),
            "a vertex has no colour"
        );
        let mut colour = vec![0; judge.order()];
        self.classes.pairs().for_each(|(class, vertex)| colour[vertex as usize] = class);
        require_proper(judge, &colour)?;
        Ok(vec![(CHROMATIC, Claim::AtMost(self.classes.len()))])
    }
}

/// Vertices that all share edges, and so need a colour each.
#[derive(Clone, Debug)]
pub struct Clique {
    /// The vertices.
    pub vertices: Vec<Vertex>,
}

impl Clique {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        judge.require_clique(&self.vertices)?;
        Ok(vec![(CHROMATIC, Claim::AtLeast(self.vertices.len()))])
    }
}

fn require_proper<Colour: PartialEq>(judge: &Judge, colour: &[Colour]) -> Result<(), Fault> {
    for (a, b) in judge.graph.arcs().pairs() {
        require!(
            colour[a as usize] != colour[b as usize],
            "{} and {} share a colour",
            judge.name(a),
            judge.name(b)
        );
    }
    Ok(())
}
