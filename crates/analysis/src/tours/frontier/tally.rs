//! What is kept about the partial tours that share a state.

use std::sync::Arc;

use alcuin_graph::{Cost, Vertex};
use dashu_int::UBig;

use crate::tours::circuit::{Circuit, follow};

pub(in crate::tours) trait Tally: Clone + Send {
    /// The one partial tour that has no edge.
    fn empty() -> Self;

    /// The same tours with more edges, whose costs are in a table if they matter.
    fn extended(&self, edges: &[u32], costs: &[Cost]) -> Self;

    fn absorb(&mut self, other: Self);

    /// About the bytes that it holds besides its own.
    const HELD: usize = 0;

    /// Whether absorbing another changes nothing.
    const KEEPS_FIRST: bool = false;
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

/// The edges of one partial tour, last first. Tours share the edges that they began with.
#[derive(Clone)]
pub(in crate::tours) struct Example(Option<Arc<(u32, Example)>>);

impl Drop for Example {
    /// Without this, dropping a long chain would recurse.
    fn drop(&mut self) {
        let mut rest = self.0.take();
        while let Some((_, mut before)) = rest.and_then(Arc::into_inner) {
            rest = before.0.take();
        }
    }
}

impl Example {
    /// The cycle that the edges make.
    pub(in crate::tours) fn cycle(&self, circuit: &Circuit) -> Vec<Vertex> {
        let edges =
            || std::iter::successors(self.0.as_deref(), |link| link.1.0.as_deref()).map(|link| link.0);
        let first = edges().next().map_or(0, |edge| circuit.ends[edge as usize][0]);
        follow(&circuit.links(edges()), first).collect()
    }
}

impl Tally for Example {
    const HELD: usize = 128;
    const KEEPS_FIRST: bool = true;

    fn empty() -> Self {
        Self(None)
    }

    fn extended(&self, edges: &[u32], _: &[Cost]) -> Self {
        edges.iter().fold(self.clone(), |before, &edge| Self(Some(Arc::new((edge, before)))))
    }

    fn absorb(&mut self, _: Self) {}
}

/// The cheapest tours: their cost, their number, and one of them.
#[derive(Clone)]
pub(in crate::tours) struct Best {
    pub(in crate::tours) cost: Cost,
    pub(in crate::tours) count: UBig,
    pub(in crate::tours) example: Example,
}

impl Tally for Best {
    const HELD: usize = 256;

    fn empty() -> Self {
        Self { cost: Cost::ZERO, count: UBig::ONE, example: Example::empty() }
    }

    fn extended(&self, edges: &[u32], costs: &[Cost]) -> Self {
        Self {
            cost: edges.iter().fold(self.cost, |sum, &edge| sum + costs[edge as usize]),
            count: self.count.clone(),
            example: self.example.extended(edges, costs),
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
