//! Boards: their cells, the names of those, their shapes and their wrapping.
//!
//! A board is a box of any number of dimensions from which cells may be missing. A *cell* is numbered from
//! zero in reading order among those that are present. Its *coordinates* are row, column and so on, from zero at
//! the top left.
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

mod board;
mod drawing;
mod names;
pub mod scene;

pub use board::{Board, Coordinates, MAX_DIMENSIONS, Origin, flat};
pub use drawing::Drawing;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_stop_at_edges_and_holes_unless_the_board_wraps() {
        let board = Board::full(&[2, 3], Origin::TopLeft).unwrap().keeping(|at| at[..2] != [0, 1]);
        let corner = board.coordinates(0);
        assert_eq!([1, 2, 3].map(|times| board.step(&corner, &flat(0, 1), times)), [None, Some(1), None]);
        assert_eq!(board.wrapped(true).step(&corner, &flat(-1, -1), 1), Some(4));
    }
}
