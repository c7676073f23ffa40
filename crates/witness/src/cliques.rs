//! Cliques of the underlying graph, and what bounds them. Loops play no part.

use alcuin_graph::{NONE, Rows, Vertex};
use itertools::Itertools;

use crate::{Checked, Claim, Judge};

const LARGEST: &str = "cliques.largest";

/// Vertices that all share edges, as an example of a largest clique.
#[derive(Clone, Debug)]
pub struct CliqueMembers {
    /// The vertices.
    pub vertices: Vec<Vertex>,
}

impl CliqueMembers {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        judge.require_clique(&self.vertices)?;
        Ok(vec![
            (LARGEST, Claim::AtLeast(self.vertices.len())),
            ("cliques.members", Claim::Shown(Claim::Vertices(self.vertices.clone()).into())),
        ])
    }
}

/// Sets that hold every vertex, and no two ends of an edge. A clique takes at most one vertex from each.
#[derive(Clone, Debug)]
pub struct IndependentCover {
    /// The sets.
    pub sets: Rows,
}

impl IndependentCover {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        require!(judge.members(self.sets.items())?.iter().all(|&is_held| is_held), "a vertex is in no set");
        let mut set_of = vec![NONE; judge.order()];
        for (set, vertex) in self.sets.pairs() {
            set_of[vertex as usize] = set;
        }
        for (a, b) in judge.neighbours().pairs() {
            let is_parted = set_of[a as usize] != set_of[b as usize];
            require!(is_parted, "{} and {} share a set and an edge", judge.name(a), judge.name(b));
        }
        Ok(vec![(LARGEST, Claim::AtMost(self.sets.len()))])
    }
}

/// An order of all the vertices. A clique is its last vertex with some earlier neighbours of that, so it has at most
/// one vertex more than those need colours. The checker colours them in order, each with the first colour that fits.
#[derive(Clone, Debug)]
pub struct CliqueOrder {
    /// The vertices.
    pub vertices: Vec<Vertex>,
}

impl CliqueOrder {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        let place = judge.places(&self.vertices)?;
        require!(self.vertices.len() == judge.order(), "a vertex is left out");
        let earlier_than = |vertex: Vertex| {
            let is_earlier = |other: &Vertex| place[*other as usize] < place[vertex as usize];
            let earlier = judge.neighbours()[vertex].iter().copied().filter(is_earlier);
            earlier.sorted_by_key(|&other| place[other as usize])
        };
        let earlier: Rows = judge.graph.vertices().map(earlier_than).collect();
        let mut colour: Vec<Option<usize>> = vec![None; judge.order()];
        let mut most = judge.order().min(1);
        for around in earlier.iter() {
            for &vertex in around {
                let taken = earlier[vertex].iter().filter_map(|&other| colour[other as usize]);
                let free = taken.sorted().dedup().enumerate().take_while(|(own, taken)| own == taken).count();
                colour[vertex as usize] = Some(free);
                // Colours count from zero, and the last vertex is one more.
                most = most.max(free + 2);
            }
            for &vertex in around {
                colour[vertex as usize] = None;
            }
        }
        Ok(vec![(LARGEST, Claim::AtMost(most))])
    }
}
