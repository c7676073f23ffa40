//! Counts the positions that a Rush Hour board of 36 characters can reach by slides of any length.

use pathfinding::prelude::bfs_reach;

/// The cells that a car covers at each place in its lane.
type Lane = Vec<u64>;

/// A state has three bits for each car.
fn successors(lanes: &[Lane], state: u64) -> Vec<u64> {
    let place = |car: usize| (state >> (3 * car) & 7) as usize;
    let taken = (0..lanes.len()).fold(0, |taken, car| taken | lanes[car][place(car)]);
    let mut next = Vec::with_capacity(24);
    for (car, lane) in lanes.iter().enumerate() {
        let is_free = |&to: &usize| lane[to] & (taken ^ lane[place(car)]) == 0;
        let moved = |to: usize| state ^ ((place(car) ^ to) as u64) << (3 * car);
        next.extend((0..place(car)).rev().take_while(is_free).map(moved));
        next.extend((place(car) + 1..lane.len()).take_while(is_free).map(moved));
    }
    next
}

fn main() {
    let board = std::env::args().nth(1).expect("a board");
    let (mut lanes, mut start) = (Vec::new(), 0);
    for letter in ('A'..='Z').filter(|&letter| board.contains(letter)) {
        let cells: Vec<_> = board.match_indices(letter).map(|found| found.0).collect();
        let (mask, step) = (cells.iter().map(|cell| 1 << cell).sum::<u64>(), cells[1] - cells[0]);
        let place = cells[0] / step % 6;
        start |= (place as u64) << (3 * lanes.len());
        lanes.push((0..=6 - cells.len()).map(|to| mask >> (place * step) << (to * step)).collect());
    }
    println!("{{\"size.vertices\": {}}}", bfs_reach(start, |&state| successors(&lanes, state)).count());
}
