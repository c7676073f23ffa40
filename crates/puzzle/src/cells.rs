//! Sets of cells as bits, so that a puzzle states its rules once for small boards and for large ones.

use std::ops::{BitAnd, BitXor, Shr};

use crate::Packed;

/// A set of cells that is just wide enough for the board.
pub trait Cells:
    Packed
    + Copy
    + Default
    + Ord
    + Send
    + Sync
    + 'static
    + Into<u128>
    + BitAnd<Output = Self>
    + BitXor<Output = Self>
    + Shr<u32, Output = Self>
{
    /// The set of these cells, all of which must fit.
    fn narrow(cells: u128) -> Self;
}

impl Cells for u64 {
    #[inline]
    fn narrow(cells: u128) -> Self {
        cells as u64
    }
}

impl Cells for u128 {
    #[inline]
    fn narrow(cells: u128) -> Self {
        cells
    }
}
