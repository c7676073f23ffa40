//! Held and Karp's lower bound.
//!
//! A *1-tree* is a spanning tree of all vertices but the first, with two edges to that one. Every tour is one, so
//! the cheapest 1-tree bounds the cheapest tour. A *penalty* on a vertex is added to its edges, which changes all
//! tours alike; penalties are raised where the tree has too many edges, and lowered at its leaves.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use alcuin_graph::{Cost, NONE, Vertex};
use itertools::Itertools;

use crate::tours::circuit::Circuit;
use crate::tours::partial::{Partial, Status};
use crate::{Budget, Spent};

pub(super) struct Trees<'a> {
    circuit: &'a Circuit<'a>,
    costs: Vec<f64>,
    penalties: Vec<f64>,
    /// The edges that are not out, with their far ends, and where each vertex's begin.
    live: Vec<(u32, Vertex)>,
    starts: Vec<usize>,
    /// The tree, as each vertex in Prim's order with its edge to an earlier one; then the first vertex twice.
    tree: Vec<(Vertex, u32)>,
    degrees: Vec<i32>,
    /// No tour with the decided edges costs less. It allows for rounding.
    pub(super) bound: f64,
}

/// A float as an integer in the same order.
fn ordered(number: f64) -> i64 {
    let bits = number.to_bits() as i64;
    bits ^ ((bits >> 63) as u64 >> 1) as i64
}

impl<'a> Trees<'a> {
    pub(super) fn new(circuit: &'a Circuit, costs: &[Cost]) -> Self {
        Self {
            circuit,
            costs: costs.iter().map(|cost| cost.to_float()).collect(),
            penalties: vec![0.0; circuit.len()],
            live: Vec::new(),
            starts: Vec::new(),
            tree: Vec::new(),
            degrees: Vec::new(),
            bound: f64::NEG_INFINITY,
        }
    }

    #[inline]
    fn weight(&self, edge: u32) -> f64 {
        let [a, b] = self.circuit.ends[edge as usize];
        self.costs[edge as usize] + self.penalties[a as usize] + self.penalties[b as usize]
    }

    /// Edges that are in come before all others.
    #[inline]
    fn priority(&self, partial: &Partial, edge: u32) -> f64 {
        if partial.status(edge) == Status::In { f64::NEG_INFINITY } else { self.weight(edge) }
    }

    fn around(&self, vertex: Vertex) -> &[(u32, Vertex)] {
        &self.live[self.starts[vertex as usize]..self.starts[vertex as usize + 1]]
    }

    /// Raises the bound by subgradient steps, until it passes `target` or stops rising.
    pub(super) fn ascend(
        &mut self,
        partial: &Partial,
        target: f64,
        thoroughly: bool,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        (self.bound, self.starts) = (f64::NEG_INFINITY, vec![0]);
        self.live.clear();
        for vertex in self.circuit.neighbours.vertices() {
            self.live.extend(self.circuit.around(vertex).filter(|way| partial.status(way.0) != Status::Out));
            self.starts.push(self.live.len());
        }
        budget.spend(self.circuit.ends.len())?;
        let (patience, least_pace) = if thoroughly { (12, 1e-4) } else { (3, 0.2) };
        let (mut best, mut pace, mut stalls) = (self.penalties.clone(), 1.0, 0);
        let mut direction = vec![0.0; best.len()];
        for _ in 0..if thoroughly { 3000 } else { 40 } {
            budget.spend(self.live.len() + 30 * best.len())?;
            let bound = self.span(partial);
            stalls += 1;
            if bound > self.bound {
                (self.bound, stalls) = (bound, 0);
                best.clone_from(&self.penalties);
            }
            if stalls == patience {
                (pace, stalls) = (pace / 2.0, 0);
            }
            if self.bound > target || pace < least_pace || self.degrees.iter().all(|&degree| degree == 2) {
                break;
            }
            direction
                .iter_mut()
                .zip(&self.degrees)
                .for_each(|(slope, degree)| *slope = 0.3 * *slope + 0.7 * f64::from(degree - 2));
            let length: f64 = direction.iter().map(|slope| slope * slope).sum();
            let step = pace * (target - bound + 1e-3 * target.abs()) / length.max(1.0);
            self.penalties.iter_mut().zip(&direction).for_each(|(penalty, slope)| *penalty += step * slope);
        }
        self.penalties = best;
        self.bound = self.span(partial);
        Ok(())
    }

    /// Finds the cheapest 1-tree by Prim's method, and returns its bound.
    fn span(&mut self, partial: &Partial) -> f64 {
        let order = self.circuit.len();
        let (mut nearest, mut is_spanned) = (vec![(f64::INFINITY, NONE); order], vec![false; order]);
        let (mut pending, mut tree) = (BinaryHeap::from([Reverse((0, 1))]), Vec::with_capacity(order + 1));
        is_spanned[0] = true;
        while let Some(Reverse((_, vertex))) = pending.pop() {
            if std::mem::replace(&mut is_spanned[vertex as usize], true) {
                continue;
            }
            tree.push((vertex, nearest[vertex as usize].1));
            for &(edge, other) in self.around(vertex).iter().filter(|way| !is_spanned[way.1 as usize]) {
                let priority = self.priority(partial, edge);
                if priority < nearest[other as usize].0 {
                    nearest[other as usize] = (priority, edge);
                    pending.push(Reverse((ordered(priority), other)));
                }
            }
        }
        let to_first =
            self.around(0).iter().k_smallest_by_key(2, |way| ordered(self.priority(partial, way.0)));
        tree.extend(to_first.map(|way| (0, way.0)));
        (self.tree, self.degrees) = (tree, vec![0; order]);
        if self.tree.len() <= order {
            return f64::INFINITY;
        }
        let (mut sum, mut size) = (0.0, 0.0);
        for &(_, edge) in &self.tree[1..] {
            self.circuit.ends[edge as usize].into_iter().for_each(|end| self.degrees[end as usize] += 1);
            (sum, size) = (sum + self.weight(edge), size + self.costs[edge as usize].abs());
        }
        let penalties = self.penalties.iter();
        let (owed, size) = penalties
            .fold((0.0, size), |(owed, size), penalty| (owed + 2.0 * penalty, size + 8.0 * penalty.abs()));
        sum - owed - size * f64::EPSILON * (order + 16) as f64
    }

    /// The open edges that would lift the bound above `target` if they had to be in the tree.
    pub(super) fn too_dear(
        &self,
        partial: &Partial,
        target: f64,
        budget: &mut Budget,
    ) -> Result<Vec<u32>, Spent> {
        let order = self.circuit.len();
        if order > 3000 {
            return Ok(Vec::new());
        }
        budget.spend(order * order / 2)?;
        let (mut dear, spanned) = (Vec::new(), &self.tree[..order - 1]);
        let parent = |&(vertex, edge): &(Vertex, u32)| {
            self.circuit.ends[edge as usize].into_iter().fold(vertex, |far, end| far ^ end)
        };
        let mut up = vec![(NONE, 0.0); order];
        spanned[1..]
            .iter()
            .for_each(|entry| up[entry.0 as usize] = (parent(entry), self.priority(partial, entry.1)));
        // For one vertex at a time: the dearest open edge on the tree's path to each other.
        let (mut dearest, mut above) = (vec![0.0; order], vec![NONE; order]);
        let mut judge = |vertex: Vertex, dearest: &dyn Fn(Vertex) -> f64| {
            let open = self
                .around(vertex)
                .iter()
                .filter(|way| way.1 > vertex && partial.status(way.0) == Status::Open);
            dear.extend(
                open.filter(|way| self.bound + (self.weight(way.0) - dearest(way.1)) > target)
                    .map(|way| way.0),
            );
        };
        judge(0, &|_| self.priority(partial, self.tree[order].1));
        for &(vertex, _) in spanned {
            (dearest[vertex as usize], above[vertex as usize]) = (f64::NEG_INFINITY, vertex);
            for (below, _) in std::iter::successors(Some((vertex, 0.0)), |&(at, _)| {
                Some(up[at as usize]).filter(|up| up.0 != NONE)
            }) {
                if let (next, weight) = up[below as usize]
                    && next != NONE
                {
                    (dearest[next as usize], above[next as usize]) =
                        (dearest[below as usize].max(weight), vertex);
                }
            }
            for &(other, _) in spanned.iter().filter(|entry| above[entry.0 as usize] != vertex) {
                dearest[other as usize] = dearest[up[other as usize].0 as usize].max(up[other as usize].1);
            }
            judge(vertex, &|other| dearest[other as usize]);
        }
        Ok(dear)
    }

    /// An open edge to decide next: of the tree, at a vertex with too many, if there is such a one.
    pub(super) fn branch(&self, partial: &Partial) -> Option<u32> {
        let open =
            self.tree[1..].iter().map(|entry| entry.1).filter(|&edge| partial.status(edge) == Status::Open);
        open.max_by_key(|&edge| {
            let crowding = self.circuit.ends[edge as usize].map(|end| self.degrees[end as usize]);
            (crowding[0].max(crowding[1]), ordered(self.costs[edge as usize]))
        })
    }
}
