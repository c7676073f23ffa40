//! The lines along which a piece moves.

use alcuin_board::Coordinates;
use itertools::Itertools;

/// One direction in which a piece can move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Line {
    pub(crate) step: Coordinates,
    /// At most how many steps: one for a leaper.
    pub(crate) range: u32,
    pub(crate) gait: Gait,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Gait {
    /// Stops anywhere before a hurdle.
    Ride,
    /// Stops just behind the first hurdle, as a grasshopper does.
    Hop,
    /// Stops anywhere between the first hurdle and the next, as a cannon does.
    Vault,
}

/// The most directions that a piece can have.
pub(crate) const MOST_LINES: usize = 100_000;

/// A step under every exchange and reversal of the axes, or at least one more of them than a piece may have.
pub(crate) fn turned_every_way(parts: &[i32], dimensions: usize) -> Vec<Coordinates> {
    let orders = parts.iter().copied().pad_using(dimensions, |_| 0).permutations(dimensions).unique();
    orders.flat_map(signed).take(MOST_LINES + 1).collect()
}

pub(crate) fn signed(parts: Vec<i32>) -> impl Iterator<Item = Coordinates> {
    let choices = parts.into_iter().map(|part| [part, -part].into_iter().dedup().collect_vec());
    choices
        .multi_cartesian_product()
        .map(|parts| std::array::from_fn(|axis| parts.get(axis).copied().unwrap_or(0)))
}
