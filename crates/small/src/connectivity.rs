//! Components, and Menger's disjoint paths.

use crate::graph::{Set, before, members, only, size};
use crate::{MOST_VERTICES, SmallGraph};

impl SmallGraph {
    /// The number of components.
    pub fn components(&self) -> usize {
        let mut left = self.vertices();
        let mut count = 0;
        while let Some(root) = members(left).next() {
            left &= !self.reach(only(root), left);
            count += 1;
        }
        count
    }

    /// The number of vertices of odd degree, if all the edges are in one component.
    pub fn ends_of_trails(&self) -> Option<usize> {
        let touched = self.around(self.vertices());
        let is_together = self.reach(touched & touched.wrapping_neg(), touched) == touched;
        is_together.then(|| self.degrees().filter(|degree| degree % 2 == 1).count())
    }

    /// The fewest vertices whose removal parts it, or for a complete graph its degree.
    pub fn vertex_connectivity(&self) -> usize {
        let mut least = self.degrees().min().unwrap_or(0);
        // A smaller cut misses one of the first `least` vertices, and parts the first that it misses from a later one.
        let mut from = 0;
        while from < least {
            for to in members(self.vertices() & !before(from + 1) & !self.rows[from]) {
                least = self.disjoint_paths(from, to, least);
            }
            from += 1;
        }
        least
    }

    /// The paths between two vertices that are not neighbours and share no other, counted up to `most`.
    fn disjoint_paths(&self, from: usize, to: usize, most: usize) -> usize {
        let common = self.rows[from] & self.rows[to];
        let mut paths =
            Paths { open: self.vertices() & !common & !only(from), used: 0, earlier: [0; MOST_VERTICES] };
        let mut count = size(common);
        while count < most && paths.augment(self, from, to) {
            count += 1;
        }
        count.min(most)
    }

    /// The fewest edges whose removal parts it.
    pub fn edge_connectivity(&self) -> usize {
        let mut least = self.degrees().min().unwrap_or(0);
        // By Matula, a cut below the least degree parts two vertices of any dominating set.
        let mut undominated = self.vertices() & !(self.rows[0] | 1);
        while let Some(to) = members(undominated).next() {
            undominated &= !(self.rows[to] | only(to));
            let mut spare = self.rows;
            least = (0..least).take_while(|_| send_unit(&mut spare, &self.rows, to)).count();
        }
        least
    }
}

/// Sends one more unit of flow from vertex 0, if the arcs with `spare` room allow it.
fn send_unit(spare: &mut [Set; MOST_VERTICES], rows: &[Set; MOST_VERTICES], to: usize) -> bool {
    let mut earlier = [0u8; MOST_VERTICES];
    let mut seen = only(0);
    let mut pending = seen;
    while seen & only(to) == 0 {
        let Some(tail) = members(pending).next() else { return false };
        let fresh = spare[tail] & !seen;
        for head in members(fresh) {
            earlier[head] = tail as u8;
        }
        seen |= fresh;
        pending ^= fresh | only(tail);
    }
    let mut head = to;
    while head != 0 {
        let tail = usize::from(earlier[head]);
        let flows_back = rows[head] & !spare[head] & only(tail) != 0;
        if flows_back {
            spare[head] |= only(tail);
        } else {
            spare[tail] &= !only(head);
        }
        head = tail;
    }
    true
}

/// Paths that share no vertex. A vertex has a way in and a way out, with room for one path between them.
struct Paths {
    /// The vertices that a path may enter.
    open: Set,
    used: Set,
    /// For a used vertex, the one before it on its path.
    earlier: [u8; MOST_VERTICES],
}

impl Paths {
    fn augment(&mut self, graph: &SmallGraph, from: usize, to: usize) -> bool {
        // By which way out each way in was reached, and the other way about.
        let mut entered_from = [0u8; MOST_VERTICES];
        let mut left_after = [0u8; MOST_VERTICES];
        let mut entered = !self.open;
        let mut left = only(from);
        let mut pending = left;
        while entered & only(to) == 0 {
            let Some(tail) = members(pending).next() else { return false };
            pending ^= only(tail);
            let fresh = (graph.rows[tail] | self.used & only(tail)) & !entered;
            entered |= fresh;
            for head in members(fresh) {
                entered_from[head] = tail as u8;
                let next = if self.used & only(head) == 0 { head } else { self.earlier[head].into() };
                if left & only(next) == 0 {
                    left |= only(next);
                    pending |= only(next);
                    left_after[next] = head as u8;
                }
            }
        }
        let mut tail = usize::from(entered_from[to]);
        while tail != from {
            let head = usize::from(left_after[tail]);
            tail = entered_from[head].into();
            self.earlier[head] = tail as u8;
            self.used = if tail == head { self.used & !only(head) } else { self.used | only(head) };
        }
        true
    }
}
