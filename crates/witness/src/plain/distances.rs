//! Distances, by one breadth-first search from everywhere.

use alcuin_graph::{Budget, NONE, Rows, Spent};
use itertools::Itertools;

use super::bits::Worked;
use crate::paths::fewest_moves;
use crate::{Claim, Judge};

fn finite(distance: u32) -> Claim {
    if distance == NONE { Claim::Undefined } else { Claim::Equals(distance as usize) }
}

fn pay_for_searches(count: usize, judge: &Judge, budget: &mut Budget) -> Result<(), Spent> {
    budget.spend(count.saturating_mul(judge.order() + judge.graph.arcs().items().len()))
}

pub(super) fn extremes(judge: &Judge, budget: &mut Budget) -> Worked {
    pay_for_searches(judge.order(), judge, budget)?;
    let eccentricity = |vertex| fewest_moves(judge.graph.arcs(), vertex).into_iter().fold(0, u32::max);
    let (radius, diameter) = judge.graph.vertices().map(eccentricity).minmax().into_option().ok_or(Spent)?;
    Ok(vec![("distances.diameter", finite(diameter)), ("distances.radius", finite(radius))])
}

/// For each arc, the shortest way back that does not use the same edge.
pub(super) fn girth(judge: &Judge, budget: &mut Budget) -> Worked {
    let arcs = judge.graph.arcs();
    pay_for_searches(2 * arcs.items().len(), judge, budget)?;
    let cycle_through = |(tail, head)| {
        let is_only_edge = !judge.graph.is_directed() && judge.multiplicity(tail, head) == 1;
        let others = |from| {
            arcs[from].iter().copied().filter(move |&to| !(is_only_edge && (from, to) == (head, tail)))
        };
        let rest: Rows = arcs.vertices().map(others).collect();
        fewest_moves(&rest, head)[tail as usize].saturating_add(1)
    };
    Ok(vec![("distances.girth", finite(arcs.pairs().map(cycle_through).fold(NONE, u32::min)))])
}

pub(super) fn triangles(judge: &Judge, budget: &mut Budget) -> Worked {
    pay_for_searches(1, judge, budget)?;
    let mut corners = 0;
    for around in judge.neighbours().iter() {
        budget.spend(around.len().saturating_pow(2))?;
        corners += around.iter().tuple_combinations().filter(|&(&a, &b)| judge.adjacent(a, b)).count();
    }
    Ok(vec![("distances.triangles", Claim::Equals(corners / 3))])
}

/// The most moves that any state that play can meet, and that can win, needs for that.
pub(super) fn farthest(judge: &Judge, budget: &mut Budget) -> Worked {
    let (start, goals) = judge.ends().map_err(|_| Spent)?;
    pay_for_searches(1 + goals.len(), judge, budget)?;
    let is_goal = judge.graph.goal_flags();
    let is_met = judge.reach(judge.graph.arcs(), &[start], |tail, _| !is_goal[tail as usize]);
    let mut to_goal = vec![NONE; judge.order()];
    for &goal in goals {
        for (least, moves) in to_goal.iter_mut().zip(fewest_moves(judge.graph.reversed(), goal)) {
            *least = moves.min(*least);
        }
    }
    let winning = to_goal.into_iter().zip(is_met).filter(|&(moves, is_met)| is_met && moves != NONE);
    Ok(vec![("play.farthest.length", finite(winning.map(|(moves, _)| moves).max().unwrap_or(NONE)))])
}
