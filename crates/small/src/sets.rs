//! The largest and the smallest sets of a kind, by branch and bound.

use alcuin_graph::{Budget, Spent};

use crate::SmallGraph;
use crate::graph::{Set, members, only, size};

impl SmallGraph {
    /// The size of a largest clique.
    pub fn clique_number(&self, budget: &mut Budget) -> Result<usize, Spent> {
        self.largest_clique(budget).map(size)
    }

    pub(crate) fn largest_clique(&self, budget: &mut Budget) -> Result<Set, Spent> {
        let mut best = Largest { set: 0, size: 0 };
        self.grow(0, 0, self.vertices(), &mut best, budget)?;
        Ok(best.set)
    }

    /// The size of a largest independent set.
    pub fn independence_number(&self, budget: &mut Budget) -> Result<usize, Spent> {
        let mut other = self.clone();
        other.complement();
        other.clique_number(budget)
    }

    fn grow(
        &self,
        clique: Set,
        count: usize,
        mut candidates: Set,
        best: &mut Largest,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        if count > best.size {
            *best = Largest { set: clique, size: count };
        }
        budget.spend(self.order)?;
        // A clique has one vertex at most of an independent set, so to do better it needs one outside so many of them.
        let mut needed = candidates;
        for _ in count..best.size {
            let mut free = needed;
            while let Some(vertex) = members(free).next() {
                needed ^= only(vertex);
                free &= !(self.rows[vertex] | only(vertex));
            }
        }
        for vertex in members(needed) {
            candidates ^= only(vertex);
            let rest = candidates & self.rows[vertex];
            if count + 1 + size(rest) > best.size {
                self.grow(clique | only(vertex), count + 1, rest, best, budget)?;
            }
        }
        Ok(())
    }

    /// The size of a smallest dominating set.
    pub fn domination_number(&self, budget: &mut Budget) -> Result<usize, Spent> {
        let widest = self.degrees().max().unwrap_or(0) + 1;
        let mut count = 0;
        while !self.dominates(self.vertices(), self.vertices(), count, widest, budget)? {
            count += 1;
        }
        Ok(count)
    }

    /// Whether `count` of the `allowed` vertices, each of which dominates at most `widest`, can dominate what is `left`.
    fn dominates(
        &self,
        left: Set,
        mut allowed: Set,
        count: usize,
        widest: usize,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        if size(left) > count * widest {
            return Ok(false);
        }
        budget.spend(self.order)?;
        let guards = members(left).map(|vertex| (self.rows[vertex] | only(vertex)) & allowed);
        let Some(fewest) = guards.min_by_key(|&guards| size(guards)) else { return Ok(true) };
        for guard in members(fewest) {
            allowed ^= only(guard);
            if self.dominates(left & !(self.rows[guard] | only(guard)), allowed, count - 1, widest, budget)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The number of edges in a largest matching.
    pub fn matching_number(&self, budget: &mut Budget) -> Result<usize, Spent> {
        self.pairs_among(self.vertices(), budget)
    }

    /// Any vertex with a neighbour is in some largest matching, so only its partner is in question.
    fn pairs_among(&self, left: Set, budget: &mut Budget) -> Result<usize, Spent> {
        budget.spend(self.order)?;
        let left = left & self.around(left);
        let Some(loneliest) = members(left).min_by_key(|&vertex| size(self.rows[vertex] & left)) else {
            return Ok(0);
        };
        let mut best = 0;
        for partner in members(self.rows[loneliest] & left) {
            best = best.max(1 + self.pairs_among(left & !only(loneliest) & !only(partner), budget)?);
            if best == size(left) / 2 {
                break;
            }
        }
        Ok(best)
    }
}

struct Largest {
    set: Set,
    size: usize,
}
