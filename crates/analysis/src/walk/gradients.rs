//! Preconditioned conjugate gradients, and the sums of vectors that they need.

use crate::{Budget, Spent};

/// The share of its scale within which every residual should come.
pub(super) const TOLERANCE: f64 = 1e-10;

type Product<'a> = &'a dyn Fn(&mut [f64], &mut [f64]);

/// A symmetric, positive definite matrix.
pub(super) struct System<'a> {
    /// The length of the vector that `times` is given. What lies past the matrix's order is its scratch space.
    pub(super) room: usize,
    /// The most rounds, and the steps that each costs.
    pub(super) rounds: usize,
    pub(super) steps: usize,
    pub(super) times: Product<'a>,
    pub(super) precondition: &'a dyn Fn(&mut [f64]),
}

impl System<'_> {
    /// The solution for a right-hand side, and whether it was reached within the rounds.
    pub(super) fn solve(
        &self,
        mut residual: Vec<f64>,
        scale: &[f64],
        budget: &mut Budget,
    ) -> Result<(Vec<f64>, bool), Spent> {
        let [mut solution, mut scratch] = [(); 2].map(|()| vec![0.0; residual.len()]);
        let (mut direction, mut previous) = (vec![0.0; self.room], 1.0);
        for _ in 0..self.rounds {
            budget.spend(self.steps)?;
            scratch.copy_from_slice(&residual);
            (self.precondition)(&mut scratch);
            let energy = dot(&residual, &scratch);
            let memory = energy / previous;
            direction
                .iter_mut()
                .zip(&scratch)
                .for_each(|(direction, fresh)| *direction = fresh + memory * *direction);
            (self.times)(&mut direction, &mut scratch);
            let step = energy / dot(&direction[..scratch.len()], &scratch);
            if !step.is_finite() {
                return Ok((solution, true));
            }
            add_multiple(&mut solution, step, &direction);
            add_multiple(&mut residual, -step, &scratch);
            previous = energy;
            if is_within(&residual, scale, TOLERANCE / 2.0) {
                return Ok((solution, true));
            }
        }
        Ok((solution, false))
    }
}

/// Eight sums side by side, since one would wait for each addition to end.
fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    let sums = a
        .iter()
        .zip(b)
        .fold([0.0; 8], |sums, (a, b)| std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane]));
    a_rest.iter().zip(b_rest).map(|(a, b)| a * b).chain(sums).sum()
}

pub(super) fn add_multiple(sum: &mut [f64], factor: f64, values: &[f64]) {
    sum.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
}

pub(super) fn is_within(residual: &[f64], scale: &[f64], share: f64) -> bool {
    residual.iter().zip(scale).all(|(residual, scale)| residual.abs() <= share * scale)
}
