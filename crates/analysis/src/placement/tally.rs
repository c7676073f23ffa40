//! The best placements of each component, and of the whole graph.

use alcuin_graph::Vertex;
use dashu_int::UBig;
use itertools::Itertools;

/// All optimal placements.
#[derive(Clone, Debug)]
pub struct Tally {
    /// How many there are.
    pub count: UBig,
    /// The first few, each sorted.
    pub examples: Vec<Vec<Vertex>>,
}

/// The best placements that were seen in one part of a graph.
#[derive(Default)]
pub(crate) struct PartTally {
    count: u64,
    examples: Vec<Vec<Vertex>>,
}

impl PartTally {
    /// Notes a placement that is no worse than those before it, and forgets those if it is better.
    pub(super) fn add(&mut self, placement: Vec<Vertex>, limit: usize) {
        if self.examples.first().is_some_and(|first| first.len() != placement.len()) {
            *self = Self::default();
        }
        self.count += 1;
        if self.examples.len() < limit.max(1) {
            self.examples.push(placement);
        }
    }
}

/// A placement of the whole is one of each part.
pub(crate) fn combine(parts: &[PartTally], limit: usize) -> Tally {
    let choices = parts.iter().map(|part| &part.examples).multi_cartesian_product().take(limit);
    Tally {
        count: parts.iter().map(|part| UBig::from(part.count)).tree_reduce(|a, b| a * b).unwrap_or(UBig::ONE),
        examples: choices
            .map(|choice| choice.into_iter().flatten().copied().sorted_unstable().collect())
            .collect(),
    }
}
