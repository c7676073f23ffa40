//! What a layer holds.

use dashu_int::UBig;

/// The size of a new layer, and the shortest ways to the goals of the one before it.
#[derive(Default)]
pub(super) struct Count {
    pub(super) states: u64,
    /// How many symmetries leave each state as it is, added up. By Burnside's lemma that is the number of classes
    /// times the number of symmetries.
    pub(super) fixings: u64,
    pub(super) ways: UBig,
}

impl From<UBig> for Count {
    fn from(ways: UBig) -> Self {
        Self { ways, ..Self::default() }
    }
}

impl std::iter::Sum for Count {
    fn sum<Counts: Iterator<Item = Self>>(counts: Counts) -> Self {
        counts.fold(Self::default(), |sum, count| Self {
            states: sum.states + count.states,
            fixings: sum.fixings + count.fixings,
            ways: sum.ways + count.ways,
        })
    }
}
