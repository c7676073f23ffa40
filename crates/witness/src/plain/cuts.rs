//! Cuts, by taking things away, and spanning trees.

use alcuin_graph::{Budget, Rows, Spent, Vertex};
use dashu_int::IBig;
use itertools::Itertools;

use super::bits::{Set, Worked, as_sets, count_of, everything, members, small_order};
use crate::{Claim, Judge};

/// Tries every set of each size, until one parts the graph.
pub(super) fn by_vertices(judge: &Judge, budget: &mut Budget) -> Worked {
    let order = small_order(judge)?;
    let both_ways = [judge.graph.arcs(), judge.graph.reversed()].map(as_sets);
    let mut cuts = Rows::default();
    let mut size = 0;
    while size + 1 < order {
        for cut in judge.graph.vertices().combinations(size) {
            budget.spend(4 * order)?;
            let rest = cut.iter().fold(everything(order), |rest, &vertex| rest & !(1 << vertex));
            if both_ways.iter().any(|heads| reached_within(rest, heads) != rest) {
                cuts.push_row(cut);
            }
        }
        if !cuts.is_empty() {
            break;
        }
        size += 1;
    }
    Ok(vec![("cuts.vertex_connectivity", Claim::Equals(size)), ("cuts.minimum_cuts", Claim::Sets(cuts))])
}

/// What the first vertex of a set reaches without leaving it.
fn reached_within(set: Set, heads: &[Set]) -> Set {
    let mut reached = 1 << set.trailing_zeros();
    let mut layer = reached;
    while layer != 0 {
        layer = members(layer).fold(0, |next, vertex| next | heads[vertex]) & set & !reached;
        reached |= layer;
    }
    reached
}

/// The least flow from any vertex to the next, round all of them.
pub(super) fn by_edges(judge: &Judge, budget: &mut Budget) -> Worked {
    let order = small_order(judge)?;
    let mut least = if order == 1 { 0 } else { usize::MAX };
    for source in (0..order).filter(|_| order > 1) {
        let mut room = multiplicities(judge);
        let mut flow = 0;
        while augment(&mut room, source, (source + 1) % order, &mut 0) {
            budget.spend(order * order)?;
            flow += 1;
        }
        least = least.min(flow);
    }
    Ok(vec![("cuts.edge_connectivity", Claim::Equals(least))])
}

fn augment(room: &mut [Vec<usize>], from: usize, sink: usize, seen: &mut Set) -> bool {
    *seen |= 1 << from;
    for to in 0..room.len() {
        if room[from][to] > 0 && *seen & 1 << to == 0 && (to == sink || augment(room, to, sink, seen)) {
            room[from][to] -= 1;
            room[to][from] += 1;
            return true;
        }
    }
    false
}

fn multiplicities(judge: &Judge) -> Vec<Vec<usize>> {
    let row = |tail| judge.graph.vertices().map(|head| judge.multiplicity(tail, head)).collect();
    judge.graph.vertices().map(row).collect()
}

/// Takes away each vertex in turn.
pub(super) fn unavoidable(judge: &Judge, budget: &mut Budget) -> Worked {
    let (start, goals) = judge.ends().map_err(|_| Spent)?;
    budget.spend(judge.order().saturating_mul(judge.order() + judge.graph.arcs().items().len()))?;
    let wins_without = |removed: Option<Vertex>| {
        let reached = judge.reach(judge.graph.arcs(), &[start], |_, head| Some(head) != removed);
        goals.iter().any(|&goal| reached[goal as usize])
    };
    let is_solvable = wins_without(None);
    let inner = judge.graph.vertices().filter(|vertex| *vertex != start && !goals.contains(vertex));
    let needed = inner.filter(|&vertex| is_solvable && !wins_without(Some(vertex)));
    Ok(vec![("cuts.unavoidable", Claim::Vertices(needed.collect()))])
}

/// Kirchhoff's determinant, by Bareiss's elimination. The matrix is positive semidefinite, so a zero on its diagonal
/// means a zero determinant.
pub(super) fn spanning_trees(judge: &Judge, budget: &mut Budget) -> Worked {
    let order = small_order(judge)?;
    budget.spend(20 * order.pow(3))?;
    let arcs = multiplicities(judge);
    let edges = |a: usize, b: usize| IBig::from(if a == b { 0 } else { arcs[a][b].max(arcs[b][a]) });
    let entry = |a: usize, b: usize| {
        if a == b { (0..order).map(|other| edges(a, other)).sum() } else { -edges(a, b) }
    };
    let mut matrix = (1..order).map(|a| (1..order).map(|b| entry(a, b)).collect_vec()).collect_vec();
    let mut minor = IBig::ONE;
    while let Some(pivot_row) = matrix.pop().filter(|_| minor != IBig::ZERO) {
        let last = matrix.len();
        for row in &mut matrix {
            for column in 0..last {
                row[column] = (&row[column] * &pivot_row[last] - &row[last] * &pivot_row[column]) / &minor;
            }
        }
        minor = pivot_row[last].clone();
    }
    Ok(vec![("connectivity.spanning_trees", count_of(minor))])
}
