//! The eigenvalues of the underlying graph's matrices.
//!
//! The checker computes none. It rotates the matrix to three diagonals, and counts how many eigenvalues lie below a
//! number by the signs of the pivots, as Sylvester's law of inertia allows.

use itertools::Itertools;

use crate::{Checked, Claim, Fault, Judge};

/// How far a value may be from its eigenvalue, for each unit of the greatest degree, and for a degree of at least 10.
const TOLERANCE: f64 = 2e-11;

/// All the eigenvalues of a matrix, in which parallel edges count and costs do not.
#[derive(Clone, Debug)]
pub struct Eigenvalues {
    /// Whether it is the Laplacian, to which loops add nothing, or else the adjacency matrix, to which each adds one.
    pub laplacian: bool,
    /// Decimal numbers in rising order, each as often as it is an eigenvalue.
    pub values: Vec<String>,
}

impl Eigenvalues {
    /// The most vertices that the graph may have, since checking takes cubic time.
    pub const MOST_VERTICES: usize = 2000;

    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        require!(judge.order() <= Self::MOST_VERTICES, "the graph has over {} vertices", Self::MOST_VERTICES);
        require!(self.values.len() == judge.order(), "there must be a value for each vertex");
        let read = |text: &String| {
            let number = text.parse().ok().filter(|number: &f64| number.is_finite());
            number.ok_or_else(|| Fault(format!("`{text}` is not a number")))
        };
        let values: Vec<f64> = self.values.iter().map(read).try_collect()?;
        require!(values.is_sorted(), "the values are not in rising order");

        let row = |a| judge.graph.vertices().map(|b| judge.bundle(a, b) as f64).collect_vec();
        let mut matrix = judge.graph.vertices().map(row).collect_vec();
        let degrees = matrix.iter().map(|row| row.iter().sum::<f64>()).collect_vec();
        if self.laplacian {
            for (vertex, row) in matrix.iter_mut().enumerate() {
                *row = row.iter().map(|entry| -entry).collect();
                row[vertex] += degrees[vertex];
            }
        }
        let tolerance = TOLERANCE * degrees.into_iter().fold(10.0, f64::max);
        make_tridiagonal(&mut matrix);
        for (place, value) in values.iter().enumerate() {
            let below = [value - tolerance, value + tolerance].map(|bound| count_below(&matrix, bound));
            require!(below[0] <= place && place < below[1], "eigenvalue number {} is not {value}", place + 1);
        }
        if !self.laplacian {
            return Ok(vec![("spectrum.adjacency", Claim::Floats(values))]);
        }
        let second = values.get(1).map_or(Claim::Undefined, |&second| Claim::Float(second));
        Ok(vec![("spectrum.algebraic_connectivity", second), ("spectrum.laplacian", Claim::Floats(values))])
    }
}

/// Clears each column below its two middle entries by Givens's rotations, which keep the eigenvalues. The entries above
/// the diagonal are left stale.
fn make_tridiagonal(matrix: &mut [Vec<f64>]) {
    for pivot in 1..matrix.len() {
        alcuin_graph::interrupt::check();
        let column = pivot - 1;
        let (pivot_row, later_rows) = matrix[pivot..].split_first_mut().expect("the pivot is a row");
        let mut rotations = Vec::new();
        for (other, row) in (pivot + 1..).zip(later_rows) {
            // What is this small is far within the tolerance, and rotating it would end in underflow.
            if row[column].abs() < 1e-30 {
                continue;
            }
            let length = pivot_row[column].hypot(row[column]);
            let (cos, sin) = (pivot_row[column] / length, row[column] / length);
            for (a, b) in pivot_row[column..].iter_mut().zip(&mut row[column..]) {
                (*a, *b) = (cos * *a + sin * *b, cos * *b - sin * *a);
            }
            rotations.push((other, cos, sin));
        }
        for row in &mut matrix[pivot..] {
            let mut at_pivot = row[pivot];
            for &(other, cos, sin) in &rotations {
                (at_pivot, row[other]) =
                    (cos * at_pivot + sin * row[other], cos * row[other] - sin * at_pivot);
            }
            row[pivot] = at_pivot;
        }
    }
}

/// The number of negative pivots when `bound` is taken from the diagonal.
fn count_below(tridiagonal: &[Vec<f64>], bound: f64) -> usize {
    let mut count = 0;
    let mut pivot = 1.0;
    for (index, row) in tridiagonal.iter().enumerate() {
        let beside = if index == 0 { 0.0 } else { row[index - 1] };
        pivot = row[index] - bound - beside * beside / pivot;
        if pivot == 0.0 {
            pivot = 1e-100;
        }
        count += usize::from(pivot < 0.0);
    }
    count
}
