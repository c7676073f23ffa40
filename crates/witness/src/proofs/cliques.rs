//! That no clique is larger.

use alcuin_graph::Rows;
use itertools::Itertools;

use super::{Cnf, require_refuted};
use crate::{Checked, Claim, Fault, IndependentCover, Judge};

/// The formula has a clause for each two vertices that share no edge, so there may be only so many vertices.
const MOST_VERTICES: usize = 5000;

/// A refutation of the formula that says there is a clique of some size.
#[derive(Clone, Debug)]
pub struct NoClique {
    /// The size.
    pub size: usize,
    /// Independent sets that hold every vertex. The clique would meet one for each of its members.
    pub sets: Rows,
    /// The path of the proof's files, without their extensions.
    pub proof: String,
}

impl NoClique {
    /// The formula, with a variable for each vertex, and one for each set that the clique misses.
    pub fn formula(&self, judge: &Judge) -> Result<Cnf, Fault> {
        require!(judge.order() <= MOST_VERTICES, "the graph has over {MOST_VERTICES} vertices");
        IndependentCover { sets: self.sets.clone() }.check(judge)?;
        require!((1..=self.sets.len()).contains(&self.size), "the size is 0, or more than there are sets");
        let mut cnf = Cnf::default();
        let is_in = cnf.new_variables(judge.order())?;
        let is_missed = cnf.new_variables(self.sets.len())?;
        for (a, b) in judge.graph.vertices().tuple_combinations().filter(|&(a, b)| !judge.adjacent(a, b)) {
            cnf.add([-is_in[a as usize], -is_in[b as usize]])?;
        }
        for (set, &missed) in self.sets.iter().zip(&is_missed) {
            cnf.add(set.iter().map(|&vertex| is_in[vertex as usize]).chain([missed]))?;
        }
        cnf.at_most(self.sets.len() - self.size, &is_missed)?;
        Ok(cnf)
    }

    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        require_refuted(&self.formula(judge)?, &self.proof)?;
        Ok(vec![("cliques.largest", Claim::AtMost(self.size - 1))])
    }
}
