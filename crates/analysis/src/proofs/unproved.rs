//! Why a claim has no proof.

use std::io;

use alcuin_witness::Fault;

use crate::Spent;

/// Why there is no proof.
#[derive(Debug)]
pub enum Unproved {
    /// The budget ran out, or the formula is too large.
    Spent,
    /// Its files could not be written.
    Io(io::Error),
}

impl From<Spent> for Unproved {
    fn from(_: Spent) -> Self {
        Self::Spent
    }
}

impl From<Fault> for Unproved {
    fn from(_: Fault) -> Self {
        Self::Spent
    }
}

impl From<io::Error> for Unproved {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
