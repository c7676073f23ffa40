//! At least how many pushes a position needs, and which positions are dead. Only solving uses this.

use std::collections::VecDeque;

use crate::cells::{Cells, WALL};
use crate::warehouse::Warehouse;

/// More than any sum of real distances.
pub(crate) const FAR: i64 = 1 << 40;

/// The looks at a cost after which the remaining boxes each take their nearest goal. Up to 64 boxes never need more.
const MOST_LOOKS: usize = 64 * 64 * 64;

pub(crate) struct Bound {
    /// For each cell and goal, the pushes that would take a lone box there.
    distances: Vec<Vec<i64>>,
}

impl Bound {
    pub(crate) fn new(warehouse: &Warehouse) -> Self {
        let mut distances = vec![vec![FAR; warehouse.goals.len()]; warehouse.cells.len()];
        for (goal, &end) in warehouse.goals.iter().enumerate() {
            distances[usize::from(end)][goal] = 0;
            let mut pending = VecDeque::from([end]);
            while let Some(cell) = pending.pop_front() {
                for direction in 0..4 {
                    let before = warehouse.beside(cell, direction);
                    if warehouse.beside(before, direction) != WALL
                        && distances[usize::from(before)][goal] == FAR
                    {
                        distances[usize::from(before)][goal] = distances[usize::from(cell)][goal] + 1;
                        pending.push_back(before);
                    }
                }
            }
        }
        Self { distances }
    }

    /// The least sum of distances when each box has a goal of its own, unless the position is dead.
    pub(crate) fn pushes<const WORDS: usize>(
        &self,
        warehouse: &Warehouse,
        boxes: Cells<WORDS>,
        goals: Cells<WORDS>,
    ) -> Option<u64> {
        let is_solid = |cell: u16| cell == WALL || boxes.has(cell);
        // Nothing in a square of four boxes and walls can ever move.
        let is_frozen = |cell: u16| {
            (0..4).any(|direction| {
                let [first, second] =
                    [direction, direction + 1].map(|direction| warehouse.beside(cell, direction));
                let corner = warehouse.beside(first, direction + 1).min(warehouse.beside(second, direction));
                is_solid(first) && is_solid(second) && is_solid(corner)
            })
        };
        if boxes.iter().any(|cell| !goals.has(cell) && is_frozen(cell)) {
            return None;
        }
        let rows: Vec<&[i64]> = boxes.iter().map(|cell| &self.distances[usize::from(cell)][..]).collect();
        Some(cheapest_assignment(&rows)).filter(|&total| total < FAR).map(|total| total as u64)
    }
}

/// The Hungarian method: each row in turn joins by a shortest augmenting path, under prices that keep costs from
/// being negative. If that takes too long, a lower bound.
pub(crate) fn cheapest_assignment(costs: &[&[i64]]) -> i64 {
    let size = costs.len();
    let (mut row_prices, mut column_prices) = (vec![0; size], vec![0; size + 1]);
    let (mut owners, mut previous) = (vec![None; size + 1], vec![size; size]);
    let (mut slack, mut is_reached) = (vec![0; size], vec![false; size + 1]);
    let mut looks = 0;
    for joining in 0..size {
        if looks > MOST_LOOKS {
            let rest: i64 = costs[joining..].iter().filter_map(|row| row.iter().min()).sum();
            return rest - column_prices[size];
        }
        // The extra column holds the row that is joining.
        let mut column = size;
        owners[size] = Some(joining);
        slack.fill(i64::MAX);
        is_reached.fill(false);
        while let Some(row) = owners[column] {
            is_reached[column] = true;
            looks += size;
            let mut nearest = (i64::MAX, size);
            for other in (0..size).filter(|&other| !is_reached[other]) {
                let reduced = costs[row][other] - row_prices[row] - column_prices[other];
                if reduced < slack[other] {
                    (slack[other], previous[other]) = (reduced, column);
                }
                nearest = nearest.min((slack[other], other));
            }
            for other in 0..=size {
                match owners[other].filter(|_| is_reached[other]) {
                    Some(row) => {
                        (row_prices[row], column_prices[other]) =
                            (row_prices[row] + nearest.0, column_prices[other] - nearest.0)
                    }
                    None => slack[other] -= nearest.0,
                }
            }
            column = nearest.1;
        }
        while column != size {
            owners[column] = owners[previous[column]];
            column = previous[column];
        }
    }
    -column_prices[size]
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn too_large_an_assignment_is_bounded_from_below() {
        // Every assignment costs the same, and each row would rather have the first column.
        let row = (1..=200).collect_vec();
        let bound = cheapest_assignment(&vec![&row[..]; 200]);
        assert!((201..row.iter().sum()).contains(&bound), "{bound}");
    }

    #[test]
    fn the_assignment_is_the_cheapest_of_all() {
        for seed in 0..200i64 {
            let cost = |index: i64| {
                Some((seed * 31 + index).pow(3) % 101 % 12).filter(|&cost| cost < 9).unwrap_or(FAR)
            };
            let costs = (0..25).map(cost).collect_vec();
            let rows = costs.chunks(5).collect_vec();
            let sums = (0..5)
                .permutations(5)
                .map(|columns| rows.iter().zip(columns).map(|(row, column)| row[column]).sum());
            assert_eq!(Some(cheapest_assignment(&rows)), sums.min());
        }
    }
}
