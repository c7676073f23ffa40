//! That so many colours are too few for the edges.

use alcuin_graph::{Rows, Vertex};
use itertools::Itertools;

use super::{Cnf, require_refuted};
use crate::edge_colouring::INDEX;
use crate::{Checked, Claim, Fault, Judge};

/// A refutation of the formula that says there is a colouring of the edges.
#[derive(Clone, Debug)]
pub struct NoEdgeColouring {
    /// The number of colours.
    pub colours: usize,
    /// A vertex whose edges take the first colours, which loses nothing.
    pub vertex: Vertex,
    /// The path of the proof's files, without their extensions.
    pub proof: String,
}

impl NoEdgeColouring {
    /// The formula, with a variable for each edge and colour.
    pub fn formula(&self, judge: &Judge) -> Result<Cnf, Fault> {
        let edges = judge.all_edges().collect_vec();
        require!(!edges.is_empty(), "the graph has no edge");
        let ends = || (0..).zip(&edges).flat_map(|(edge, ends)| ends.map(|end| (end, edge)));
        let incident = Rows::grouped(judge.order(), ends);
        let mut cnf = Cnf::default();
        let has: Vec<_> = edges.iter().map(|_| cnf.new_variables(self.colours)).try_collect()?;
        for colours in &has {
            cnf.add(colours.iter().copied())?;
        }
        for around in incident.iter().filter(|around| !around.is_empty()) {
            let of_colour =
                |colour: usize| around.iter().map(|&edge| has[edge as usize][colour]).collect_vec();
            for literals in (0..self.colours).map(of_colour) {
                cnf.at_most(1, &literals)?;
                // A vertex with an edge for every colour has every colour.
                if around.len() >= self.colours {
                    cnf.add(literals)?;
                }
            }
        }
        for (colour, &edge) in (0..self.colours).zip(&incident[self.vertex]) {
            cnf.add([has[edge as usize][colour]])?;
        }
        Ok(cnf)
    }

    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        require_refuted(&self.formula(judge)?, &self.proof)?;
        Ok(vec![(INDEX, Claim::AtLeast(self.colours + 1))])
    }
}
