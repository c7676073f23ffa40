//! Tests of the whole catalog that look inside its puzzles.

mod census;
mod engines;
mod laws;
