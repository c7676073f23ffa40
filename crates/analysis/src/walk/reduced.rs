//! The equations that remain of an undirected chain when an independent set of its states is solved for.
//!
//! In a bipartite graph that is every other state, which halves both the vectors and the rounds of conjugate
//! gradients. It needs next to no preparation, so it beats elimination where walks mix quickly.

use alcuin_graph::Rows;
use itertools::Itertools;

use super::chain::Chain;

pub(super) struct Reduced {
    /// The chain's states: first those kept, then the independent set. Each part is sorted by degree, so that
    /// the processor can foresee the length of a row.
    states: Vec<u32>,
    kept: usize,
    links: Rows,
    exits: Vec<f64>,
    inverse_diagonal: Vec<f64>,
}

impl Reduced {
    pub(super) fn new(chain: &Chain) -> Self {
        let mut is_solved = vec![false; chain.len()];
        for (state, links) in chain.links.iter().enumerate() {
            is_solved[state] = links.iter().all(|&other| !is_solved[other as usize]);
        }
        let class =
            |state: u32| 16 * u32::from(is_solved[state as usize]) + chain.links.degree(state).min(15) as u32;
        let states =
            Rows::grouped(32, || chain.links.vertices().map(|state| (class(state), state))).items().to_vec();
        Self {
            kept: is_solved.iter().filter(|&&is_solved| !is_solved).count(),
            links: chain.links.induced(&states),
            exits: states.iter().map(|&state| chain.exits[state as usize]).collect(),
            inverse_diagonal: states.iter().map(|&state| 1.0 / chain.diagonal(state as usize)).collect(),
            states,
        }
    }

    /// A value for each of the chain's states, in the order used here.
    pub(super) fn reordered(&self, values: &[f64]) -> Vec<f64> {
        self.states.iter().map(|&state| values[state as usize]).collect()
    }

    /// The right-hand side of the kept states, given that of all.
    pub(super) fn right_side(&self, right: &[f64]) -> Vec<f64> {
        let passed_on = |&other: &u32| {
            let other = other as usize;
            if other < self.kept { 0.0 } else { right[other] * self.inverse_diagonal[other] }
        };
        let rows = self.links.iter().zip(&right[..self.kept]);
        rows.map(|(links, own)| own + links.iter().map(passed_on).sum::<f64>()).collect()
    }

    /// Multiplies by the reduced matrix. `values` has room for the solved states after the kept ones.
    pub(super) fn times(&self, values: &mut [f64], image: &mut [f64]) {
        self.extend(values);
        for (state, (links, image)) in self.links.iter().zip(image).enumerate() {
            let own = values[state];
            *image = links
                .iter()
                .fold(self.exits[state] * own, |sum, &other| sum + (own - values[other as usize]));
        }
    }

    pub(super) fn precondition(&self, values: &mut [f64]) {
        values.iter_mut().zip(&self.inverse_diagonal).for_each(|(value, inverse)| *value *= inverse);
    }

    /// The solution for every state, in the chain's order, from that for the kept ones.
    pub(super) fn solution(&self, mut values: Vec<f64>, right: &[f64]) -> Vec<f64> {
        values.resize(self.states.len(), 0.0);
        self.extend(&mut values);
        (self.kept..values.len())
            .for_each(|state| values[state] += right[state] * self.inverse_diagonal[state]);
        let mut solution = vec![0.0; values.len()];
        self.states.iter().zip_eq(values).for_each(|(&state, value)| solution[state as usize] = value);
        solution
    }

    fn extend(&self, values: &mut [f64]) {
        let (kept, solved) = values.split_at_mut(self.kept);
        for (state, value) in (self.kept..).zip(solved) {
            let sum: f64 = self.links[state as u32].iter().map(|&other| kept[other as usize]).sum();
            *value = sum * self.inverse_diagonal[state];
        }
    }
}
