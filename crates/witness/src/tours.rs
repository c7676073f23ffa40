//! Hamiltonian paths and cycles, and reasons why there are none.

use alcuin_graph::Vertex;

use crate::{Checked, Claim, Fact, Judge};

/// A path or cycle through every vertex.
#[derive(Clone, Debug)]
pub struct Tour {
    /// Every vertex once, in order.
    pub vertices: Vec<Vertex>,
    /// Whether an arc leads from the last back to the first.
    pub closed: bool,
}

impl Tour {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        judge.places(&self.vertices)?;
        require!(self.vertices.len() == judge.order() && judge.order() > 0, "the tour leaves a vertex out");
        judge.follow_arcs(&self.vertices)?;
        let mut facts = vec![("hamilton.path", Claim::Is(true))];
        if self.closed {
            require!(judge.order() >= shortest_cycle(judge), "too few vertices for a cycle");
            judge.follow_arcs(&[self.vertices[judge.order() - 1], self.vertices[0]])?;
            facts.push(("hamilton.cycle", Claim::Is(true)));
        }
        Ok(facts)
    }
}

fn shortest_cycle(judge: &Judge) -> usize {
    if judge.graph.is_directed() { 2 } else { 3 }
}

fn no_cycle(nor_path: bool) -> Vec<Fact> {
    let path = nor_path.then_some(("hamilton.path", Claim::Is(false)));
    path.into_iter().chain([("hamilton.cycle", Claim::Is(false))]).collect()
}

/// Vertices whose removal leaves too many pieces. Removing `k` vertices cuts a cycle into at most `k` pieces
/// and a path into at most `k + 1`. Disconnection, cut vertices and unequal colour classes are cases of this.
#[derive(Clone, Debug)]
pub struct Shatter {
    /// The vertices to remove.
    pub removed: Vec<Vertex>,
}

impl Shatter {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        let (removed, pieces) = (self.removed.len(), judge.pieces(judge.members(&self.removed)?));
        let too_many = pieces > removed.max(1) || judge.order() < shortest_cycle(judge);
        require!(too_many, "removing {removed} vertices leaves only {pieces} pieces");
        Ok(no_cycle(pieces > removed + 1 || judge.order() == 0))
    }
}

/// Vertices that a tour cannot pass through, for want of a way in and another way out.
/// A cycle can have none of them, and a path only two.
#[derive(Clone, Debug)]
pub struct DeadEnds {
    /// The vertices.
    pub vertices: Vec<Vertex>,
}

impl DeadEnds {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        judge.places(&self.vertices)?;
        require!(!self.vertices.is_empty() && judge.order() > 2, "no dead end is named");
        for &vertex in &self.vertices {
            let stays = |row: &[Vertex]| row.iter().all(|&other| other == vertex);
            let dead = judge.neighbours().degree(vertex) < 2
                || stays(&judge.graph.arcs()[vertex])
                || stays(&judge.graph.reversed()[vertex]);
            require!(dead, "a tour could pass through {}", judge.name(vertex));
        }
        Ok(no_cycle(self.vertices.len() > 2))
    }
}

/// A vertex from which another cannot be reached. That rules out a cycle, and if it holds both ways, a path.
#[derive(Clone, Debug)]
pub struct OneWay {
    /// Where no path begins.
    pub from: Vertex,
    /// Where no such path ends.
    pub to: Vertex,
}

impl OneWay {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        let reaches =
            |from: Vertex, to: Vertex| judge.reach(judge.graph.arcs(), &[from], |_, _| true)[to as usize];
        require!(
            !reaches(self.from, self.to),
            "{} does reach {}",
            judge.name(self.from),
            judge.name(self.to)
        );
        Ok(no_cycle(!reaches(self.to, self.from)))
    }
}
