//! De Fraysseix and Rosenstiehl's criterion, as Brandes states it in *The Left-Right Planarity Test*.
//!
//! In a depth-first forest, a *branch* of a vertex is an edge to a child or back to an ancestor. Its *returns* are the
//! back edges that lead from it to above that vertex. A graph is planar just if its back edges can be put on two sides so
//! that, of any two branches of a vertex, the returns of each that end below all of the other's are together on one
//! side, and these two sides differ.
//!
//! A planar graph of 64 vertices has at most 123 back edges, so a set of them is one `u128`.

use crate::forest::Forest;
use crate::graph::{Set, members, only};
use crate::{MOST_VERTICES, SmallGraph};

/// A set of back edges. They are numbered by the depth at which they end, from the root down.
type Edges = u128;

/// Each class has two or more back edges.
const MOST_CLASSES: usize = Edges::BITS as usize / 2;

impl SmallGraph {
    /// Whether it can be drawn without crossings.
    pub fn is_planar(&self) -> bool {
        let edges = self.edge_count();
        // K3,3 has nine.
        if edges < 9 {
            return true;
        }
        if edges > 3 * self.order - 6 {
            return false;
        }
        let forest = Forest::of(self);
        BackEdges::of(self, &forest).is_some_and(|back| back.can_take_sides(&forest))
    }
}

struct BackEdges {
    /// Those that leave each vertex.
    leaving: [Edges; MOST_VERTICES],
    /// For each depth, the number of the first that ends there or below.
    firsts: [u8; MOST_VERTICES + 1],
    /// The depth at which each ends.
    ends: [u8; Edges::BITS as usize],
}

impl BackEdges {
    /// Nothing if they are too many for a planar graph.
    #[inline]
    fn of(graph: &SmallGraph, forest: &Forest) -> Option<Self> {
        let mut back = Self {
            leaving: [0; MOST_VERTICES],
            firsts: [0; MOST_VERTICES + 1],
            ends: [0; Edges::BITS as usize],
        };
        let mut layers: [Set; MOST_VERTICES] = [0; MOST_VERTICES];
        for vertex in 0..graph.order {
            layers[forest.depth(vertex)] |= only(vertex);
        }
        let mut below = graph.vertices() & !layers[0];
        let mut count = 0;
        for (depth, pair) in layers.windows(2).enumerate().take_while(|(_, pair)| pair[1] != 0) {
            below &= !pair[1];
            // A vertex has one ancestor at each depth, and no other neighbour there.
            for tail in members(graph.around(pair[0]) & below) {
                *back.ends.get_mut(count)? = depth as u8;
                back.leaving[tail] |= 1 << count;
                count += 1;
            }
            back.firsts[depth + 1] = count as u8;
        }
        Some(back)
    }

    /// Those that end above a depth at which there is a vertex.
    #[inline]
    fn above(&self, depth: usize) -> Edges {
        !Edges::MAX.unbounded_shl(self.firsts[depth].into())
    }

    /// Those that end below the highest of some.
    #[inline]
    fn below(&self, returns: Edges) -> Edges {
        let highest = self.ends[returns.trailing_zeros() as usize % self.ends.len()];
        !self.above(usize::from(highest) + 1)
    }

    fn can_take_sides(&self, forest: &Forest) -> bool {
        let mut sides = Sides { classes: [[0; 2]; MOST_CLASSES], count: 0 };
        // For each vertex, the returns of the children that have been seen, and which children those are.
        let mut gathered: [Edges; MOST_VERTICES] = [0; MOST_VERTICES];
        let mut children: [Set; MOST_VERTICES] = [0; MOST_VERTICES];
        for child in forest.visits().rev().filter(|&vertex| forest.depth(vertex) > 1) {
            let parent = forest.parent(child);
            let returns = (gathered[child] | self.leaving[child]) & self.above(forest.depth(parent));
            gathered[child] = returns;
            if returns == 0 {
                continue;
            }
            let below = self.below(returns);
            let mut fork = |other: Edges| sides.oppose(returns & self.below(other), other & below);
            let mut own = self.leaving[parent];
            while own != 0 {
                if !fork(own & own.wrapping_neg()) {
                    return false;
                }
                own &= own - 1;
            }
            if !members(children[parent]).all(|sibling| fork(gathered[sibling])) {
                return false;
            }
            gathered[parent] |= returns;
            children[parent] |= only(child);
        }
        true
    }
}

/// Classes of back edges, in each of which the side of one edge settles that of the rest.
struct Sides {
    classes: [[Edges; 2]; MOST_CLASSES],
    count: usize,
}

impl Sides {
    /// Puts one set on a side and another on the other. Says whether that fits what is known.
    #[inline]
    fn oppose(&mut self, mut left: Edges, mut right: Edges) -> bool {
        let both = left | right;
        if both & both.wrapping_sub(1) == 0 {
            return true;
        }
        let mut index = 0;
        while index < self.count {
            let [first, second] = self.classes[index];
            if (first | second) & both == 0 {
                index += 1;
                continue;
            }
            let is_aligned = (first & left) | (second & right) != 0;
            left |= if is_aligned { first } else { second };
            right |= if is_aligned { second } else { first };
            self.count -= 1;
            self.classes[index] = self.classes[self.count];
        }
        self.classes[self.count] = [left, right];
        self.count += 1;
        left & right == 0
    }
}
