//! For the formats in which an undirected edge may be, or must be, listed from both its ends.

use std::collections::hash_map::Entry;
use std::num::NonZeroU32;

use alcuin_graph::{Cost, Vertex};
use foldhash::HashMap;

/// The correction for a format that once took these for two edges.
pub(crate) const MIRRORED: &str = "an edge that is listed from both its ends now counts once";

/// An edge as it was listed. A number stands for its cost, which would make it four times as large.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Listed {
    tail: Vertex,
    head: Vertex,
    cost: Option<NonZeroU32>,
}

/// The edges that have been listed from only one end so far.
#[derive(Default)]
pub(crate) struct Mirrors {
    /// In most files every edge rises to a higher vertex, or every edge falls. Until both kinds have come, no edge
    /// mirrors another, so they are kept here and not hashed.
    one_way: Vec<Listed>,
    has_rising: bool,
    has_falling: bool,
    waiting: HashMap<Listed, u32>,
    costs: HashMap<Cost, NonZeroU32>,
    pub(crate) matched: usize,
}

impl Mirrors {
    /// Whether this is an earlier edge of the same cost, seen from its other end. If not, it is a new one.
    pub(crate) fn is_mirror(&mut self, tail: Vertex, head: Vertex, cost: Option<&str>) -> bool {
        let cost = cost.and_then(|cost| cost.parse().ok()).map(|cost| self.number_of(cost));
        let edge = Listed { tail, head, cost };
        self.has_rising |= tail < head;
        self.has_falling |= tail > head;
        if !(self.has_rising && self.has_falling) {
            self.one_way.push(edge);
            return false;
        }
        for earlier in std::mem::take(&mut self.one_way) {
            self.wait(earlier);
        }
        let is_mirror = tail != head && self.take(Listed { tail: head, head: tail, cost });
        if is_mirror {
            self.matched += 1;
        } else {
            self.wait(edge);
        }
        is_mirror
    }

    /// The first edge that was listed from one end only.
    pub(crate) fn first_unmatched(&self) -> Option<[Vertex; 2]> {
        self.one_way.iter().chain(self.waiting.keys()).map(|edge| [edge.tail, edge.head]).min()
    }

    fn number_of(&mut self, cost: Cost) -> NonZeroU32 {
        let next = NonZeroU32::MIN.saturating_add(self.costs.len() as u32);
        *self.costs.entry(cost).or_insert(next)
    }

    fn wait(&mut self, edge: Listed) {
        *self.waiting.entry(edge).or_default() += 1;
    }

    /// Whether such an edge was waiting. It then waits no longer.
    fn take(&mut self, edge: Listed) -> bool {
        let Entry::Occupied(mut copies) = self.waiting.entry(edge) else { return false };
        *copies.get_mut() -= 1;
        if *copies.get() == 0 {
            copies.remove();
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct, repeat_n};

    use super::*;

    #[test]
    fn every_short_list_is_paired_as_a_plain_search_pairs_it() {
        let kinds = iproduct!(0..2, 0..3, [None, Some("0"), Some("2")]).collect_vec();
        for edges in repeat_n(kinds, 3).multi_cartesian_product() {
            let (mut mirrors, mut waiting) = (Mirrors::default(), Vec::new());
            for &(tail, head, cost) in edges.iter().chain(&edges) {
                let twin = waiting.iter().position(|edge| tail != head && *edge == (head, tail, cost));
                match twin {
                    Some(index) => _ = waiting.remove(index),
                    None => waiting.push((tail, head, cost)),
                }
                assert_eq!(mirrors.is_mirror(tail, head, cost), twin.is_some(), "{edges:?}");
                assert_eq!(mirrors.first_unmatched(), waiting.iter().map(|edge| [edge.0, edge.1]).min());
            }
        }
    }

    #[test]
    fn edges_that_run_one_way_or_have_met_their_mirrors_are_not_in_the_table() {
        let mut mirrors = Mirrors::default();
        assert!(!(0..100).any(|vertex| mirrors.is_mirror(vertex, vertex + 1, Some("1.0"))));
        assert!(mirrors.waiting.is_empty());
        assert!((0..100).all(|vertex| mirrors.is_mirror(vertex + 1, vertex, Some("1"))));
        assert!(mirrors.waiting.is_empty() && mirrors.one_way.is_empty());
    }
}
