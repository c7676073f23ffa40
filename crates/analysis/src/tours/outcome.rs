//! What a search for a tour can answer.

use alcuin_witness::Tour;

use super::obstruction::Obstruction;

/// Whether a tour exists.
#[derive(Clone, Debug)]
pub enum Outcome {
    /// Here is one.
    Found(Tour),
    /// There is none, for this reason.
    Obstructed(Obstruction),
    /// A complete search found none.
    Exhausted,
}
