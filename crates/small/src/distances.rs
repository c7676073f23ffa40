//! Breadth-first searches, a layer at a time.

use crate::SmallGraph;
use crate::graph::{before, members, only};

impl SmallGraph {
    /// The greatest distance between two vertices, unless the graph is empty or disconnected.
    pub fn diameter(&self) -> Option<usize> {
        let mut greatest = None;
        for vertex in 0..self.order {
            greatest = greatest.max(Some(self.eccentricity(vertex)?));
        }
        greatest
    }

    /// The least distance within which one vertex reaches all, unless the graph is empty or disconnected.
    pub fn radius(&self) -> Option<usize> {
        (0..self.order).map(|vertex| self.eccentricity(vertex)).min()?
    }

    #[inline]
    fn eccentricity(&self, vertex: usize) -> Option<usize> {
        let mut front = self.rows[vertex];
        let mut left = self.vertices() & !only(vertex);
        let mut depth = 0;
        while left != 0 {
            if front == 0 {
                return None;
            }
            depth += 1;
            left &= !front;
            front = self.around(front) & left;
        }
        Some(depth)
    }

    /// The length of a shortest cycle, if there is a cycle.
    pub fn girth(&self) -> Option<usize> {
        if self.rows().iter().any(|&row| self.around(row) & row != 0) {
            return Some(3);
        }
        let mut shortest = usize::MAX;
        for last in 3..self.order {
            shortest = self.cycle_bound(last, shortest);
            if shortest == 4 {
                break;
            }
        }
        (shortest < usize::MAX).then_some(shortest)
    }

    /// The lesser of `shortest` and the length of the first closed walk in which two ways from a vertex through earlier
    /// ones meet. That is at least the girth, and equal to it from the last vertex of a shortest cycle.
    fn cycle_bound(&self, last: usize, shortest: usize) -> usize {
        let mut left = before(last);
        let mut front = self.rows[last] & left;
        let mut depth = 1;
        while front != 0 && 2 * depth + 1 < shortest {
            left &= !front;
            let mut once = 0;
            let mut twice = 0;
            for vertex in members(front) {
                twice |= once & self.rows[vertex];
                once |= self.rows[vertex];
            }
            if once & front != 0 {
                return 2 * depth + 1;
            }
            if twice & left != 0 {
                return 2 * depth + 2;
            }
            front = once & left;
            depth += 1;
        }
        shortest
    }

    /// Whether it has no odd cycle, which would show as an edge within a layer.
    pub fn is_bipartite(&self) -> bool {
        let mut left = self.vertices();
        while let Some(root) = members(left).next() {
            let mut front = only(root);
            while front != 0 {
                left &= !front;
                let next = self.around(front);
                if next & front != 0 {
                    return false;
                }
                front = next & left;
            }
        }
        true
    }
}
