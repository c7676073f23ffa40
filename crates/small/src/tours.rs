//! Hamiltonian paths and cycles, by backtracking.

use alcuin_graph::{Budget, Spent};

use crate::SmallGraph;
use crate::graph::{Set, members, only, size};

impl SmallGraph {
    /// Whether a cycle passes through every vertex, of which there are at least three.
    pub fn has_hamiltonian_cycle(&self, budget: &mut Budget) -> Result<bool, Spent> {
        let first = self.loneliest();
        if size(self.rows[first]) < 2 {
            return Ok(false);
        }
        // A cycle that leaves by one edge and comes back by an earlier one has been tried the other way round.
        let mut ends = self.rows[first];
        for second in members(ends) {
            ends ^= only(second);
            if self.extends(second, self.vertices() & !only(first) & !only(second), ends, budget)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether a path does.
    pub fn has_hamiltonian_path(&self, budget: &mut Budget) -> Result<bool, Spent> {
        let loneliest = self.loneliest();
        let mut ends = self.vertices();
        let starts = if size(self.rows[loneliest]) < 2 { only(loneliest) } else { ends & !only(loneliest) };
        for first in members(only(loneliest)).chain(members(starts & !only(loneliest))) {
            ends ^= only(first);
            if self.extends(first, self.vertices() ^ only(first), ends, budget)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn loneliest(&self) -> usize {
        (0..self.order).min_by_key(|&vertex| size(self.rows[vertex])).unwrap_or(0)
    }

    /// Whether a path from `head` can take in all that is `left`, which is something, and stop at one of the `ends`.
    fn extends(&self, head: usize, left: Set, ends: Set, budget: &mut Budget) -> Result<bool, Spent> {
        let mut ends = ends & left;
        let mut choices = self.rows[head] & left;
        if ends == 0 || choices == 0 {
            return Ok(false);
        }
        if left & (left - 1) == 0 {
            return Ok(true);
        }
        budget.spend(self.order)?;
        let mut once = 0;
        let mut twice = 0;
        for vertex in members(left) {
            twice |= once & self.rows[vertex];
            once |= self.rows[vertex];
        }
        // A vertex with one neighbour left must come next or last.
        let narrow = left & !twice;
        let last = narrow & !choices;
        if left & !once != 0 || size(narrow) > 2 || last & last.wrapping_sub(1) != 0 {
            return Ok(false);
        }
        if last != 0 {
            ends &= last;
        }
        if size(narrow) == 2 || narrow & !ends != 0 {
            choices &= narrow;
        }
        for next in members(choices & narrow).chain(members(choices & !narrow)) {
            if self.extends(next, left ^ only(next), ends, budget)? {
                return Ok(true);
            }
            // One failure is reason enough to see whether the rest hangs together.
            if self.reach(only(next), left) != left {
                break;
            }
        }
        Ok(false)
    }
}
