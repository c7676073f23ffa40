//! What is kept about the partial tours that share a state.

use std::sync::Arc;

use alcuin_graph::Cost;
use dashu_int::UBig;

pub(in crate::tours) trait Tally: Clone + Send {
    /// The one partial tour that has no edge.
    fn empty() -> Self;

    /// The same tours with more edges, whose costs are in a table if they matter.
    fn extended(&self, edges: &[u32], costs: &[Cost]) -> Self;

    fn absorb(&mut self, other: Self);

    /// About the bytes that it holds besides its own.
    const HELD: usize = 0;
}

/// A count, which has overflowed if it is the largest there is.
impl Tally for u64 {
    fn empty() -> Self {
        1
    }

    #[inline]
    fn extended(&self, _: &[u32], _: &[Cost]) -> Self {
        *self
    }

    #[inline]
    fn absorb(&mut self, other: Self) {
        *self = self.saturating_add(other);
    }
}

impl Tally for UBig {
    const HELD: usize = 64;

    fn empty() -> Self {
        Self::ONE
    }

    fn extended(&self, _: &[u32], _: &[Cost]) -> Self {
        self.clone()
    }

    fn absorb(&mut self, other: Self) {
        *self += other;
    }
}

/// The cheapest tours: their cost, their number, and the edges of one.
#[derive(Clone)]
pub(in crate::tours) struct Best {
    pub(in crate::tours) cost: Cost,
    pub(in crate::tours) count: UBig,
    last: Option<Arc<Link>>,
}

/// Partial tours share the edges that they began with.
struct Link {
    edge: u32,
    before: Option<Arc<Link>>,
}

impl Drop for Link {
    /// Without this, dropping a long chain would recurse.
    fn drop(&mut self) {
        let mut before = self.before.take();
        while let Some(mut link) = before.and_then(Arc::into_inner) {
            before = link.before.take();
        }
    }
}

impl Best {
    pub(in crate::tours) fn edges(&self) -> impl Iterator<Item = u32> {
        std::iter::successors(self.last.as_deref(), |link| link.before.as_deref()).map(|link| link.edge)
    }
}

impl Tally for Best {
    const HELD: usize = 256;

    fn empty() -> Self {
        Self { cost: Cost::ZERO, count: UBig::ONE, last: None }
    }

    fn extended(&self, edges: &[u32], costs: &[Cost]) -> Self {
        Self {
            cost: edges
                .iter()
                .filter_map(|&edge| costs.get(edge as usize))
                .fold(self.cost, |sum, &cost| sum + cost),
            count: self.count.clone(),
            last: edges.iter().fold(self.last.clone(), |before, &edge| Some(Arc::new(Link { edge, before }))),
        }
    }

    fn absorb(&mut self, other: Self) {
        if other.cost == self.cost {
            self.count += other.count;
        } else if other.cost < self.cost {
            *self = other;
        }
    }
}
