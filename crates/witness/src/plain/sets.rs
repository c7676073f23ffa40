//! Colourings, cliques and placements, by trying them all.

use alcuin_graph::{Budget, Spent};

use super::bits::{MOST_VERTICES, Set, Worked, as_sets, count_of, everything, members, small_order};
use crate::{Claim, Judge};

/// What a turn of one of these loops costs, in steps.
const TURN: usize = 4;

pub(super) fn chromatic_number(judge: &Judge, budget: &mut Budget) -> Worked {
    small_order(judge)?;
    if judge.graph.arcs().pairs().any(|(tail, head)| tail == head) {
        return Ok(vec![("colouring.chromatic_number", Claim::Undefined)]);
    }
    let neighbours = as_sets(judge.neighbours());
    let mut classes = vec![0];
    while !can_colour(&neighbours, 0, &mut classes, budget)? {
        classes.push(0);
    }
    Ok(vec![("colouring.chromatic_number", Claim::Equals(classes.len()))])
}

pub(super) fn chromatic_index(judge: &Judge, budget: &mut Budget) -> Worked {
    let edges: Vec<_> = judge.all_edges().take(MOST_VERTICES + 1).collect();
    if edges.len() > MOST_VERTICES || edges.iter().any(|[a, b]| a == b) {
        return Err(Spent);
    }
    let meeting = |ends: &[u32; 2]| {
        let meets = |other: &usize| edges[*other].iter().any(|end| ends.contains(end));
        (0..edges.len()).filter(meets).fold(0, |set: Set, other| set | 1 << other)
    };
    let neighbours: Vec<_> = edges.iter().map(meeting).collect();
    let mut classes = Vec::new();
    while !can_colour(&neighbours, 0, &mut classes, budget)? {
        classes.push(0);
    }
    Ok(vec![("edge_colouring.chromatic_index", Claim::Equals(classes.len()))])
}

/// Whether the vertices from this one on can be put into the classes. If not, those are left as they were.
fn can_colour(
    neighbours: &[Set],
    vertex: usize,
    classes: &mut [Set],
    budget: &mut Budget,
) -> Result<bool, Spent> {
    let Some(&around) = neighbours.get(vertex) else { return Ok(true) };
    for colour in 0..classes.len() {
        budget.spend(TURN)?;
        let before = classes[colour];
        if before & around == 0 {
            classes[colour] |= 1 << vertex;
            if can_colour(neighbours, vertex + 1, classes, budget)? {
                return Ok(true);
            }
            classes[colour] = before;
        }
        // One unused colour is as good as another.
        if before == 0 {
            break;
        }
    }
    Ok(false)
}

pub(super) fn independent(judge: &Judge, budget: &mut Budget) -> Worked {
    let order = small_order(judge)?;
    let loopless = judge.graph.vertices().filter(|&vertex| judge.multiplicity(vertex, vertex) == 0);
    let mut of_size = vec![0u64; order + 1];
    tally_independent(
        &as_sets(judge.neighbours()),
        loopless.fold(0, |set, vertex| set | 1 << vertex),
        &mut of_size,
        budget,
    )?;
    let largest = of_size.iter().rposition(|&count| count > 0).unwrap_or(0);
    Ok(vec![
        ("placement.independent", Claim::Equals(largest)),
        ("placement.independent_count", count_of(of_size[largest])),
    ])
}

/// A clique is an independent set of the complement.
pub(super) fn largest_clique(judge: &Judge, budget: &mut Budget) -> Worked {
    let order = small_order(judge)?;
    let strangers: Vec<_> = as_sets(judge.neighbours()).into_iter().map(|set| !set).collect();
    let mut of_size = vec![0u64; order + 1];
    tally_independent(&strangers, everything(order), &mut of_size, budget)?;
    Ok(vec![("cliques.largest", Claim::Equals(of_size.iter().rposition(|&count| count > 0).unwrap_or(0)))])
}

/// Counts the independent sets within a set, by their size.
fn tally_independent(
    neighbours: &[Set],
    mut free: Set,
    of_size: &mut [u64],
    budget: &mut Budget,
) -> Result<(), Spent> {
    budget.spend(TURN)?;
    of_size[0] += 1;
    for vertex in members(free) {
        free &= !(1 << vertex);
        tally_independent(neighbours, free & !neighbours[vertex], &mut of_size[1..], budget)?;
    }
    Ok(())
}

pub(super) fn dominating(judge: &Judge, budget: &mut Budget) -> Worked {
    let order = small_order(judge)?;
    let closed = |rows| (0..).zip(as_sets(rows)).map(|(vertex, others)| others | 1 << vertex).collect();
    let board = Guards { watched_by: closed(judge.graph.arcs()), guards_of: closed(judge.graph.reversed()) };
    for size in 1..=order {
        let count = board.count(everything(order), everything(order), size, budget)?;
        if count > 0 {
            return Ok(vec![
                ("placement.dominating", Claim::Equals(size)),
                ("placement.dominating_count", count_of(count)),
            ]);
        }
    }
    Err(Spent)
}

struct Guards {
    watched_by: Vec<Set>,
    guards_of: Vec<Set>,
}

impl Guards {
    /// The ways to watch a set with so many of the allowed vertices, if fewer cannot.
    fn count(
        &self,
        unwatched: Set,
        mut allowed: Set,
        size: usize,
        budget: &mut Budget,
    ) -> Result<u64, Spent> {
        budget.spend(TURN)?;
        let Some(first) = members(unwatched).next() else { return Ok(1) };
        let mut count = 0;
        for guard in members(self.guards_of[first] & allowed).filter(|_| size > 0) {
            allowed &= !(1 << guard);
            count += self.count(unwatched & !self.watched_by[guard], allowed, size - 1, budget)?;
        }
        Ok(count)
    }
}
