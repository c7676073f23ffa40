//! Colourings of the edges of the underlying graph, and what bounds them. Parallel edges need a colour each.

use alcuin_graph::{NONE, Rows, Vertex};
use itertools::Itertools;

use crate::{Checked, Claim, Judge};

pub(crate) const INDEX: &str = "edge_colouring.chromatic_index";

/// A colour for every edge, such that no two with a common end have the same.
#[derive(Clone, Debug)]
pub struct EdgeColouring {
    /// For each colour, the ends of its edges, two by two.
    pub classes: Rows,
}

impl EdgeColouring {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        require!(self.classes.iter().all(|ends| ends.len() % 2 == 0), "an edge has only one end");
        let mut last_colour = vec![NONE; judge.order()];
        for (colour, end) in self.classes.pairs() {
            let is_new = std::mem::replace(&mut last_colour[end as usize], colour) != colour;
            require!(is_new, "two edges of one colour meet at {}", judge.name(end));
        }
        let coloured = self.classes.items().iter().tuples().map(|(&a, &b)| [a.min(b), a.max(b)]);
        require!(coloured.sorted_unstable().eq(judge.all_edges()), "its edges are not those of the graph");
        if self.classes.is_empty() {
            return Ok(vec![(INDEX, Claim::Equals(0))]);
        }
        Ok(vec![(INDEX, Claim::AtMost(self.classes.len()))])
    }
}

/// A vertex, whose edges need a colour each. If one is a loop, it meets itself and no colouring will do.
#[derive(Clone, Debug)]
pub struct Star {
    /// The vertex.
    pub vertex: Vertex,
}

impl Star {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        if judge.bundle(self.vertex, self.vertex) > 0 {
            return Ok(vec![(INDEX, Claim::Undefined)]);
        }
        let degree =
            judge.neighbours()[self.vertex].iter().map(|&other| judge.bundle(self.vertex, other)).sum();
        require!(degree > 0, "{} has no edge", judge.name(self.vertex));
        Ok(vec![(INDEX, Claim::AtLeast(degree))])
    }
}

/// Vertices with many edges among them. One colour can take no more of those than half the number of vertices.
#[derive(Clone, Debug)]
pub struct Overfull {
    /// The vertices.
    pub vertices: Vec<Vertex>,
}

impl Overfull {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        let inside = judge.members(&self.vertices)?;
        require!(self.vertices.len() >= 2, "it has fewer than two vertices");
        let edges = judge.all_edges().filter(|&[a, b]| inside[a as usize] && inside[b as usize]).count();
        Ok(vec![(INDEX, Claim::AtLeast(edges.div_ceil(self.vertices.len() / 2)))])
    }
}
