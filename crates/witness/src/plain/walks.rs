//! Tours and other paths, by following them all.

use alcuin_graph::{Budget, Rows, Spent, Vertex};

use super::bits::{Set, Worked, count_of, everything, small_order};
use crate::Judge;

/// Follows the paths that repeat no vertex, and counts those that are wanted.
struct Follower<'a> {
    arcs: &'a Rows,
    /// Is given a path's last vertex and all its vertices.
    is_wanted: &'a dyn Fn(Vertex, Set) -> bool,
    enough: u64,
    count: u64,
}

impl Follower<'_> {
    fn follow(&mut self, last: Vertex, before: Set, budget: &mut Budget) -> Result<(), Spent> {
        budget.spend(2 + self.arcs.degree(last))?;
        let path = before | 1 << last;
        self.count += u64::from((self.is_wanted)(last, path));
        for &next in &self.arcs[last] {
            if path & 1 << next == 0 && self.count < self.enough {
                self.follow(next, path, budget)?;
            }
        }
        Ok(())
    }
}

/// The tours as sequences of vertices, a cycle from its first vertex, up to so many.
fn sequences(judge: &Judge, closed: bool, enough: u64, budget: &mut Budget) -> Result<u64, Spent> {
    let order = small_order(judge)?;
    let ends = &judge.tour_ends;
    let can_close = order >= if judge.graph.is_directed() { 2 } else { 3 };
    let is_wanted = |last: Vertex, path: Set| {
        path == everything(order)
            && if closed { can_close && judge.multiplicity(last, 0) > 0 } else { ends.may_end(last) }
    };
    let mut follower = Follower { arcs: judge.graph.arcs(), is_wanted: &is_wanted, enough, count: 0 };
    for first in
        judge.graph.vertices().filter(|&first| if closed { first == 0 } else { ends.may_start(first) })
    {
        follower.follow(first, 0, budget)?;
    }
    Ok(follower.count)
}

/// Whether there is a Hamiltonian cycle, or a path with the judge's ends.
pub fn has_tour(judge: &Judge, closed: bool, budget: &mut Budget) -> Result<bool, Spent> {
    Ok(sequences(judge, closed, 1, budget)? > 0)
}

/// How many there are, where a tour and its reverse are one. It takes no parallel edges, and no path of which only
/// the last vertex is fixed.
pub fn count_tours(judge: &Judge, closed: bool, budget: &mut Budget) -> Result<u64, Spent> {
    let ends = &judge.tour_ends;
    small_order(judge)?;
    let has_parallel = judge.graph.arcs().pairs().any(|(tail, head)| judge.multiplicity(tail, head) > 1);
    if has_parallel || (ends.first.is_none() && ends.last.is_some()) {
        return Err(Spent);
    }
    let is_met_twice = !judge.graph.is_directed() && judge.order() > 1 && (closed || ends.are_free());
    Ok(sequences(judge, closed, u64::MAX, budget)? / if is_met_twice { 2 } else { 1 })
}

/// The paths from the start to the one goal.
pub(super) fn loop_free(judge: &Judge, budget: &mut Budget) -> Worked {
    small_order(judge)?;
    let Ok((start, &[goal])) = judge.ends() else { return Err(Spent) };
    let is_wanted = |last: Vertex, _| last == goal;
    let mut follower =
        Follower { arcs: judge.graph.arcs(), is_wanted: &is_wanted, enough: u64::MAX, count: 0 };
    follower.follow(start, 0, budget)?;
    Ok(vec![("paths.loop_free_count", count_of(follower.count))])
}
