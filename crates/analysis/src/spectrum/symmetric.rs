//! The eigenvalues of a symmetric matrix: Householder's reflections leave three diagonals, and QL steps with
//! Wilkinson's shift leave one. nalgebra does the same, but cannot be stopped on the way.

use crate::{Budget, Spent};

/// An entry this small is far below the rounding of the results, and working on it would end in underflow.
const NEGLIGIBLE: f64 = 1e-20;

/// The eigenvalues, in no order, of a matrix whose rows are given as far as the diagonal. It takes `n³ / 4` steps.
pub(super) fn eigenvalues(mut rows: Vec<Vec<f64>>, budget: &mut Budget) -> Result<Vec<f64>, Spent> {
    let mut diagonal = Vec::new();
    // The entry between each on the diagonal and the next.
    let mut beside = Vec::new();
    while let Some(mut last) = rows.pop() {
        budget.spend(3 * rows.len().pow(2) / 4)?;
        diagonal.extend(last.pop());
        beside.push(reflect(&mut rows, last));
    }
    for first in 0..diagonal.len() {
        let is_apart = |diagonal: &[f64], beside: &[f64], place: usize| {
            let neighbours: f64 = diagonal[place..].iter().take(2).map(|entry| entry.abs()).sum();
            beside[place].abs() <= NEGLIGIBLE + f64::EPSILON * neighbours
        };
        while let Some(last) = (first..diagonal.len()).find(|&place| is_apart(&diagonal, &beside, place))
            && last > first
        {
            budget.spend(last - first)?;
            step(&mut diagonal[first..=last], &mut beside[first..=last]);
        }
    }
    Ok(diagonal)
}

/// Reflects the matrix so that of the row that was below it only the last entry is left, and gives that.
fn reflect(rows: &mut [Vec<f64>], mut axis: Vec<f64>) -> f64 {
    let Some((&last, others)) = axis.split_last() else { return 0.0 };
    let rest = dot(others, others).sqrt();
    if rest < NEGLIGIBLE {
        return last;
    }
    // With this sign, nothing cancels.
    let kept = -rest.hypot(last).copysign(last);
    axis[rows.len() - 1] = last - kept;
    let scale = (2.0 / dot(&axis, &axis)).sqrt();
    for entry in &mut axis {
        *entry *= scale;
    }

    // The reflection is I - aaᵀ. With b = Ma - (aᵀMa / 2)a, it takes M to M - abᵀ - baᵀ.
    let mut partner = vec![0.0; rows.len()];
    for (index, row) in rows.iter().enumerate() {
        partner[index] += dot(row, &axis[..=index]);
        add_multiple(&mut partner[..index], axis[index], row);
    }
    let half = dot(&axis, &partner) / 2.0;
    add_multiple(&mut partner, -half, &axis);
    for (index, row) in rows.iter_mut().enumerate() {
        add_multiple(row, -axis[index], &partner);
        add_multiple(row, -partner[index], &axis);
    }
    kept
}

/// Rotates a block of three diagonals from its end to its beginning, which shrinks the first entry of `beside`.
fn step(diagonal: &mut [f64], beside: &mut [f64]) {
    let last = diagonal.len() - 1;
    let slope = (diagonal[1] - diagonal[0]) / (2.0 * beside[0]);
    let shift = diagonal[0] - beside[0] / (slope + slope.hypot(1.0).copysign(slope));
    let mut pivot = diagonal[last] - shift;
    let mut sin = 1.0;
    let mut cos = 1.0;
    // What the latest rotation has moved from one entry of the diagonal to the next.
    let mut moved = 0.0;
    for place in (0..last).rev() {
        let bulge = sin * beside[place];
        let coupling = cos * beside[place];
        let length = bulge.hypot(pivot);
        beside[place + 1] = length;
        diagonal[place + 1] -= moved;
        if length == 0.0 {
            beside[last] = 0.0;
            return;
        }
        (sin, cos) = (bulge / length, pivot / length);
        let turned = (diagonal[place] - diagonal[place + 1]) * sin + 2.0 * cos * coupling;
        moved = sin * turned;
        diagonal[place + 1] += moved;
        pivot = cos * turned - coupling;
    }
    diagonal[0] -= moved;
    beside[0] = pivot;
    beside[last] = 0.0;
}

/// Of two slices of one length. Four sums are kept, since one would have each addition wait for the last.
fn dot(first: &[f64], second: &[f64]) -> f64 {
    let (first_fours, first_rest) = first.as_chunks::<4>();
    let (second_fours, second_rest) = second.as_chunks::<4>();
    let mut sums = [0.0; 4];
    for (first, second) in first_fours.iter().zip(second_fours) {
        sums = std::array::from_fn(|lane| sums[lane] + first[lane] * second[lane]);
    }
    sums.into_iter().chain(first_rest.iter().zip(second_rest).map(|(first, second)| first * second)).sum()
}

fn add_multiple(sums: &mut [f64], factor: f64, terms: &[f64]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}
