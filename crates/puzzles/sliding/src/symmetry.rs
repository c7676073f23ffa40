//! A turn or reflection of a rectangle, with the tiles renamed so that the solved state stays as it is.

use alcuin_puzzle::{Digits, Symmetric};

use crate::mechanism::Mechanism;
use crate::rules::Tiles;

/// The hole's home is a corner, so only the reflection of a square in its diagonal keeps it.
fn has_mirror(mechanism: &Mechanism) -> bool {
    mechanism.rows.len() == mechanism.rows[0]
}

impl<State: Digits> Symmetric for Tiles<State> {
    fn symmetry_count(&self) -> usize {
        1 + usize::from(has_mirror(&self.mechanism))
    }

    fn image(&self, state: &State, symmetry: usize) -> State {
        let (side, solved) = (self.mechanism.rows[0], &self.mechanism.solved);
        let mirrored = |cell: usize| cell % side * side + cell / side;
        let renamed = |tile: u8| tile.checked_sub(1).map_or(0, |home| solved[mirrored(home.into())]);
        match symmetry {
            0 => state.clone(),
            _ => State::from_digits((0..solved.len()).map(|cell| renamed(state.get(mirrored(cell))))),
        }
    }
}
