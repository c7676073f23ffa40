//! Solves 15-puzzles by IDA* with Manhattan distance, and prints the length of each solution.
//!
//! The first argument is the seconds after which to give up. Each other is sixteen tiles; tile 0 belongs first.

use std::time::Duration;

use pathfinding::prelude::idastar;

/// Four bits for each cell, with the hole's cell and the distance kept up to date.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    tiles: u64,
    hole: u8,
    distance: u8,
}

fn distance(tile: u8, cell: u8) -> u8 {
    if tile == 0 { 0 } else { (tile / 4).abs_diff(cell / 4) + (tile % 4).abs_diff(cell % 4) }
}

fn successors(
    &Position { tiles, hole, distance: sum }: &Position,
) -> impl Iterator<Item = (Position, u8)> + use<> {
    let steps = [(hole > 3, -4), (hole < 12, 4), (hole % 4 > 0, -1), (hole % 4 < 3, 1)];
    steps.into_iter().filter(|step| step.0).map(move |(_, step)| {
        let cell = hole.wrapping_add_signed(step);
        let tile = tiles >> (4 * cell) & 15;
        let distance = sum + distance(tile as u8, hole) - distance(tile as u8, cell);
        (Position { tiles: tiles ^ tile << (4 * cell) ^ tile << (4 * hole), hole: cell, distance }, 1)
    })
}

fn main() {
    let mut arguments = std::env::args().skip(1);
    let seconds = arguments.next().and_then(|seconds| seconds.parse().ok()).expect("a number of seconds");
    std::thread::spawn(move || {
        std::thread::sleep(Duration::from_secs(seconds));
        std::process::exit(0)
    });
    for text in arguments {
        let tiles = || (0u8..).zip(text.split(' ').map(|tile| tile.parse::<u8>().expect("a tile")));
        let start = Position {
            tiles: tiles().map(|(cell, tile)| u64::from(tile) << (4 * cell)).sum(),
            hole: tiles().find(|&(_, tile)| tile == 0).expect("a hole").0,
            distance: tiles().map(|(cell, tile)| distance(tile, cell)).sum(),
        };
        let found =
            idastar(&start, successors, |position| position.distance, |position| position.distance == 0);
        println!("{}", found.expect("it can be solved").1);
    }
}
