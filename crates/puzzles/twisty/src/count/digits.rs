//! A state as the digits of its rank, one for each coordinate.

use std::sync::Arc;

use crate::coordinate::Coordinate;
use crate::packing::Packing;

/// Coordinates that tell a whole state, small ones first.
pub(crate) struct Digits {
    pub(super) packing: Arc<Packing>,
    pub(super) coordinates: Vec<Coordinate>,
    /// The colours on the heads that never change, and zero on the others.
    pub(super) still: Vec<u16>,
}

impl Digits {
    /// Whether some values of the coordinates tell this state.
    pub(super) fn covers(&self, state: &[u64]) -> bool {
        let colours = self.packing.colours(state);
        let values: Option<Vec<_>> =
            self.coordinates.iter().map(|coordinate| coordinate.value(&colours)).collect();
        values.is_some_and(|values| self.state(values.into_iter().map(|value| value as usize)) == state)
    }

    pub(super) fn values(&self, state: &[u64]) -> Vec<u32> {
        let colours = self.packing.colours(state);
        let value = |coordinate: &Coordinate| coordinate.value(&colours).expect("the start reaches it");
        self.coordinates.iter().map(value).collect()
    }

    pub(super) fn state(&self, values: impl Iterator<Item = usize>) -> Vec<u64> {
        let mut heads = self.still.clone();
        for (coordinate, value) in self.coordinates.iter().zip(values) {
            coordinate.show(&self.packing.mechanism.definition, value, &mut heads);
        }
        self.packing.pack_heads(&heads)
    }
}
