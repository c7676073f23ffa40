//! Reasons why there is no tour that lie in how the graph hangs together.

use alcuin_graph::Vertex;
use itertools::Itertools;

use super::{ruled_out, shortest_cycle};
use crate::{Checked, Claim, Judge};

/// Vertices whose removal leaves too many pieces. Removing `k` vertices cuts a cycle into at most `k` pieces
/// and a path into at most `k + 1`, or one fewer for each end among them. Disconnection, cut vertices and unequal
/// colour classes are cases of this. A longest path or cycle visits no more pieces than that either.
#[derive(Clone, Debug)]
pub struct Shatter {
    /// The vertices to remove.
    pub removed: Vec<Vertex>,
}

impl Shatter {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        let (is_removed, removed) = (judge.members(&self.removed)?, self.removed.len());
        let ends = &judge.tour_ends;
        let has_first = ends.first.is_some_and(|first| is_removed[first as usize]);
        let has_last = ends.last.as_ref().is_some_and(|last| last.iter().all(|&v| is_removed[v as usize]));
        let in_cycle = removed.max(1);
        let in_path = (removed + 1).saturating_sub(usize::from(has_first) + usize::from(has_last));
        let sizes = judge.piece_sizes(is_removed);
        let no_cycle = sizes.len() > in_cycle || judge.order() < shortest_cycle(judge);
        let no_path = sizes.len() > in_path || judge.order() == 0;
        require!(no_cycle || no_path, "removing {removed} vertices leaves only {} pieces", sizes.len());
        let most = |pieces| Claim::AtMost(removed + sizes.iter().k_largest(pieces).sum::<usize>());
        let mut facts = ruled_out(no_cycle, no_path);
        facts.extend([("longest.cycle", most(in_cycle)), ("longest.path", most(in_path))]);
        Ok(facts)
    }
}

/// Parts of the graph that each have one door. A tour cannot come out of one again, so it has an end in each.
#[derive(Clone, Debug)]
pub struct Pockets {
    /// For each pocket its door, and a vertex inside.
    pub doors: Vec<[Vertex; 2]>,
}

impl Pockets {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        require!((1..=3).contains(&self.doors.len()), "it must name one to three pockets");
        let (mut is_taken, mut ends) = (vec![false; judge.order()], Vec::new());
        for &[door, inside] in &self.doors {
            let reached = judge.reach(judge.neighbours(), &[inside], |_, head| head != door);
            let pocket = judge.graph.vertices().filter(|&vertex| reached[vertex as usize]).collect_vec();
            require!(door != inside && pocket.len() + 1 < judge.order(), "{} is no door", judge.name(door));
            let is_new =
                pocket.iter().all(|&vertex| !std::mem::replace(&mut is_taken[vertex as usize], true));
            require!(is_new, "two pockets overlap");
            let may_start = pocket.iter().any(|&vertex| judge.tour_ends.may_start(vertex));
            ends.push((may_start, pocket.iter().any(|&vertex| judge.tour_ends.may_end(vertex))));
        }
        let is_possible = match ends[..] {
            [(may_start, may_end)] => may_start || may_end,
            [one, other] => (one.0 && other.1) || (other.0 && one.1),
            _ => false,
        };
        Ok(ruled_out(true, !is_possible))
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
        Ok(ruled_out(true, self.vertices.len() > 2))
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
        Ok(ruled_out(true, !reaches(self.to, self.from)))
    }
}
