//! Independent and dominating sets, and the structures that bound them from the other side.

use alcuin_graph::{Rows, Vertex};

use crate::{Checked, Claim, Judge};

fn example(set: &[Vertex]) -> Claim {
    Claim::Shown(Claim::Vertices(set.to_vec()).into())
}

/// Vertices no two of which share an edge, and none of which has a loop.
#[derive(Clone, Debug)]
pub struct IndependentSet {
    /// The vertices.
    pub vertices: Vec<Vertex>,
}

impl IndependentSet {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        let inside = judge.members(&self.vertices)?;
        for (a, b) in judge.graph.arcs().pairs() {
            require!(
                !inside[a as usize] || !inside[b as usize],
                "{} attacks {}",
                judge.name(a),
                judge.name(b)
            );
        }
        Ok(vec![
            ("placement.independent", Claim::AtLeast(self.vertices.len())),
            ("placement.independent_set", example(&self.vertices)),
        ])
    }
}

/// Cliques that hold every vertex without a loop. An independent set takes at most one vertex from each.
#[derive(Clone, Debug)]
pub struct CliqueCover {
    /// The cliques.
    pub cliques: Rows,
}

impl CliqueCover {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        let covered = judge.members(self.cliques.items())?;
        self.cliques.iter().try_for_each(|clique| judge.require_clique(clique))?;
        for vertex in judge.graph.vertices() {
            require!(
                covered[vertex as usize] || judge.multiplicity(vertex, vertex) > 0,
                "no clique holds {}",
                judge.name(vertex)
            );
        }
        Ok(vec![("placement.independent", Claim::AtMost(self.cliques.len()))])
    }
}

/// Vertices that have an arc to every other.
#[derive(Clone, Debug)]
pub struct DominatingSet {
    /// The vertices.
    pub vertices: Vec<Vertex>,
}

impl DominatingSet {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        let inside = judge.members(&self.vertices)?;
        let watched = judge.reach(judge.graph.arcs(), &self.vertices, |tail, _| inside[tail as usize]);
        for vertex in judge.graph.vertices() {
            require!(watched[vertex as usize], "nothing watches {}", judge.name(vertex));
        }
        Ok(vec![
            ("placement.dominating", Claim::AtMost(self.vertices.len())),
            ("placement.dominating_set", example(&self.vertices)),
        ])
    }
}

/// Vertices no two of which one vertex can watch. A dominating set needs a member for each.
#[derive(Clone, Debug)]
pub struct Packing {
    /// The vertices.
    pub vertices: Vec<Vertex>,
}

impl Packing {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        let inside = judge.members(&self.vertices)?;
        for guard in judge.graph.vertices() {
            let mut watched =
                judge.graph.arcs()[guard].iter().chain([&guard]).filter(|&&vertex| inside[vertex as usize]);
            let first = watched.next();
            require!(watched.all(|other| Some(other) == first), "{} watches two of them", judge.name(guard));
        }
        Ok(vec![("placement.dominating", Claim::AtLeast(self.vertices.len()))])
    }
}
