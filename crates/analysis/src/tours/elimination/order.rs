//! An order of elimination that keeps borders short.
//!
//! When a vertex goes, its neighbours become neighbours of each other. The next to go is the one for which that
//! adds the fewest edges, its *fill*.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use alcuin_graph::{Rows, Vertex};

use super::table::WIDEST;
use crate::{Budget, Spent};

/// A *bag* for each vertex in turn: itself, and then the neighbours that it has when it goes, in the order in which
/// they go. `None` if a bag would be too large.
pub(super) fn bags(edges: &Rows, budget: &mut Budget) -> Result<Option<Rows>, Spent> {
    // No graph with more edges is narrow enough.
    if edges.items().len() > 2 * WIDEST * edges.len() {
        return Ok(None);
    }
    let mut neighbours: Vec<Vec<Vertex>> = edges.iter().map(<[Vertex]>::to_vec).collect();
    let mut queue = BinaryHeap::from_iter(edges.vertices().map(|vertex| Reverse((0, vertex))));
    let mut order = Vec::new();
    let mut turn_of = vec![None; edges.len()];
    while let Some(Reverse((queued_at, vertex))) = queue.pop() {
        let degree = neighbours[vertex as usize].len();
        if turn_of[vertex as usize].is_some() || degree > WIDEST {
            continue;
        }
        budget.spend(16 + degree * degree)?;
        let cost = cost(&neighbours, vertex);
        if cost > queued_at {
            queue.push(Reverse((cost, vertex)));
            continue;
        }
        turn_of[vertex as usize] = Some(order.len());
        order.push(vertex);
        let border = neighbours[vertex as usize].clone();
        for &member in &border {
            let row = &mut neighbours[member as usize];
            budget.spend(2 * degree + row.len() / 16)?;
            if let Ok(place) = row.binary_search(&vertex) {
                row.remove(place);
            }
            for &other in border.iter().filter(|&&other| other != member) {
                if let Err(place) = row.binary_search(&other) {
                    row.insert(place, other);
                }
            }
            queue.push(Reverse((0, member)));
        }
    }
    if order.len() < edges.len() {
        return Ok(None);
    }
    let mut bags = Rows::default();
    for vertex in order {
        let border = &mut neighbours[vertex as usize];
        border.sort_unstable_by_key(|&member| turn_of[member as usize]);
        bags.push_item(vertex);
        bags.push_row(border.iter().copied());
    }
    Ok(Some(bags))
}

/// The fill of a vertex, with ties broken by its degree.
fn cost(neighbours: &[Vec<Vertex>], vertex: Vertex) -> u32 {
    let border = &neighbours[vertex as usize];
    let mut fill = 0;
    for (index, &member) in border.iter().enumerate() {
        let row = &neighbours[member as usize];
        fill += border[..index].iter().filter(|other| row.binary_search(other).is_err()).count();
    }
    (fill * (WIDEST + 1) + border.len()) as u32
}
