//! A preconditioner for any undirected graph: Kyng and Sachdeva's approximate Gaussian elimination.
//!
//! Eliminating a state would join all its neighbours to each other. In place of that clique a random tree is
//! added, with weights that are right on average. The factor stays nearly as sparse as the graph, and conjugate
//! gradients need a few dozen rounds with it even on a Hanoi graph, where they would else need thousands.

use alcuin_graph::NONE;

use super::chain::Chain;
use crate::{Budget, Spent};

pub(super) struct Cholesky {
    /// Each state in order of elimination, with where its entries end, and the inverse of its pivot.
    pivots: Vec<(u32, u32, f64)>,
    /// The neighbours that each had left, with their shares of its weight.
    entries: Vec<(u32, f64)>,
}

/// The graph that remains. Each state has a linked list of half edges; those to eliminated states are skipped.
struct Remaining {
    first: Vec<u32>,
    halves: Vec<(u32, u32, f64)>,
    degree: Vec<u32>,
    /// The states by degree. An entry may be out of date, and is then moved when it comes up.
    buckets: Vec<Vec<u32>>,
    lowest: usize,
}

impl Remaining {
    fn add_half(&mut self, from: u32, to: u32, weight: f64) {
        let next = std::mem::replace(&mut self.first[from as usize], self.halves.len() as u32);
        self.halves.push((to, next, weight));
        self.degree[from as usize] += 1;
    }

    fn bucket(&self, state: u32) -> usize {
        (self.degree[state as usize] as usize).min(self.buckets.len() - 1)
    }

    fn file(&mut self, state: u32) {
        let bucket = self.bucket(state);
        self.buckets[bucket].push(state);
        self.lowest = self.lowest.min(bucket);
    }

    fn least_degree(&mut self, is_gone: &[bool]) -> Option<u32> {
        loop {
            match self.buckets.get_mut(self.lowest)?.pop() {
                None => self.lowest += 1,
                Some(state) if is_gone[state as usize] => {}
                Some(state) if self.bucket(state) > self.lowest => self.file(state),
                found => return found,
            }
        }
    }
}

impl Cholesky {
    pub(super) fn new(chain: &Chain, budget: &mut Budget) -> Result<Self, Spent> {
        let order = chain.len();
        let halves = Vec::with_capacity(2 * chain.links.items().len());
        let mut graph = Remaining {
            first: vec![NONE; order],
            halves,
            degree: vec![0; order],
            buckets: vec![Vec::new(); 256],
            lowest: 0,
        };
        chain.links.pairs().for_each(|(from, to)| graph.add_half(from, to, 1.0));
        chain.links.vertices().for_each(|state| graph.file(state));
        let (mut exits, mut is_gone) = (chain.exits.clone(), vec![false; order]);
        let mut factor = Self { pivots: Vec::with_capacity(order), entries: Vec::new() };
        let (mut random, mut around, mut sums) =
            (fastrand::Rng::with_seed(0), Vec::<(u32, f64)>::new(), Vec::new());

        while let Some(state) = graph.least_degree(&is_gone) {
            is_gone[state as usize] = true;
            around.clear();
            let mut half = graph.first[state as usize];
            while let Some(&(other, next, weight)) = graph.halves.get(half as usize) {
                if !is_gone[other as usize] {
                    graph.degree[other as usize] -= 1;
                    around.push((other, weight));
                }
                half = next;
            }
            budget.spend(30 * (1 + around.len()))?;
            around.sort_unstable_by_key(|neighbour| neighbour.0);
            around.dedup_by(|next, kept| (next.0 == kept.0).then(|| kept.1 += next.1).is_some());
            around.sort_by(|a, b| a.1.total_cmp(&b.1));
            sums.clear();
            around.iter().for_each(|&(_, weight)| sums.push(sums.last().unwrap_or(&0.0) + weight));
            let total = sums.last().copied().unwrap_or(0.0);
            let pivot = total + exits[state as usize];

            // Each neighbour is joined to one heavier one, chosen by weight, for all the edges to those.
            for (index, &(other, weight)) in around.iter().enumerate() {
                factor.entries.push((other, weight / pivot));
                exits[other as usize] += exits[state as usize] * weight / pivot;
                if index + 1 < around.len() {
                    let (heavier, point) =
                        (total - sums[index], sums[index] + random.f64() * (total - sums[index]));
                    let partner =
                        around[sums.partition_point(|&sum| sum < point).clamp(index + 1, around.len() - 1)].0;
                    graph.add_half(other, partner, weight * heavier / pivot);
                    graph.add_half(partner, other, weight * heavier / pivot);
                }
            }
            around.iter().for_each(|&(other, _)| graph.file(other));
            factor.pivots.push((state, factor.entries.len() as u32, 1.0 / pivot));
        }
        Ok(factor)
    }

    pub(super) fn size(&self) -> usize {
        self.entries.len()
    }

    /// Replaces a right-hand side by about its solution.
    pub(super) fn apply(&self, values: &mut [f64]) {
        let mut start = 0;
        for &(state, end, inverse) in &self.pivots {
            let own = values[state as usize];
            self.entries[start..end as usize]
                .iter()
                .for_each(|&(other, share)| values[other as usize] += share * own);
            (values[state as usize], start) = (own * inverse, end as usize);
        }
        for (index, &(state, end, _)) in self.pivots.iter().enumerate().rev() {
            let start = index.checked_sub(1).map_or(0, |previous| self.pivots[previous].1);
            let entries = &self.entries[start as usize..end as usize];
            values[state as usize] +=
                entries.iter().map(|&(other, share)| share * values[other as usize]).sum::<f64>();
        }
    }
}
