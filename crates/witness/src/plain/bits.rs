//! Sets of vertices as words, in which the plain methods work.

use alcuin_graph::Spent;

use crate::{Claim, Fact, Judge};

/// The most vertices that a [`Set`] can hold, which also bounds the depth of every recursion here.
pub(crate) const MOST_VERTICES: usize = Set::BITS as usize;

/// A bit for each vertex.
pub(crate) type Set = u64;

pub(crate) type Worked = Result<Vec<Fact>, Spent>;

/// The number of vertices, if it is from 1 to what a [`Set`] can hold.
pub(crate) fn small_order(judge: &Judge) -> Result<usize, Spent> {
    if (1..=MOST_VERTICES).contains(&judge.order()) { Ok(judge.order()) } else { Err(Spent) }
}

pub(crate) fn everything(order: usize) -> Set {
    Set::MAX >> (MOST_VERTICES - order)
}

pub(crate) fn as_sets(rows: &alcuin_graph::Rows) -> Vec<Set> {
    rows.iter().map(|row| row.iter().fold(0, |set, &vertex| set | 1 << vertex)).collect()
}

pub(crate) fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        first
    })
}

pub(crate) fn count_of(number: impl ToString) -> Claim {
    Claim::Reads(number.to_string())
}
