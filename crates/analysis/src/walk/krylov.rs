//! Solves the chain's equations in floats, correcting the solution until its true residual stops falling.

use itertools::izip;
use nalgebra::{DMatrix, DVector, Dyn, LU};

use super::chain::Chain;
use super::cholesky::Cholesky;
use super::gradients::{System, TOLERANCE, add_multiple, is_within};
use super::reduced::Reduced;
use crate::{Budget, Spent};

/// Up to this many states, the matrix is factorised as a dense one.
const DENSE: usize = 400;

/// Where no state is more moves than this from a goal, walks are likely to mix quickly. If they turn out not to
/// in so many rounds, elimination takes over.
const SHALLOW: u32 = 64;
const SHALLOW_ROUNDS: usize = 400;

/// Why floats gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The budget ran out.
    Spent,
    /// The chances are too small or the walks too long for their precision.
    Precision,
}

pub(super) struct Solver<'a> {
    chain: &'a Chain,
    method: Method,
}

enum Method {
    Dense(Box<LU<f64, Dyn, Dyn>>),
    Reduced(Reduced),
    Symmetric(Cholesky),
    Directed,
}

impl<'a> Solver<'a> {
    pub(super) fn new(chain: &'a Chain, budget: &mut Budget) -> Result<Self, Spent> {
        let method = match chain.len() {
            order @ ..=DENSE => {
                budget.spend(order.pow(3) / 16)?;
                let mut matrix =
                    DMatrix::from_diagonal(&DVector::from_fn(order, |state, _| chain.diagonal(state)));
                for (link, (row, column)) in chain.links.pairs().enumerate() {
                    matrix[(row as usize, column as usize)] -= chain.weights.get(link).unwrap_or(&1.0);
                }
                Method::Dense(matrix.lu().into())
            }
            _ if chain.is_symmetric && chain.depth <= SHALLOW => Method::Reduced(Reduced::new(chain)),
            _ if chain.is_symmetric => Method::Symmetric(Cholesky::new(chain, budget)?),
            _ => Method::Directed,
        };
        Ok(Self { chain, method })
    }

    pub(super) fn method(&self) -> &'static str {
        match self.method {
            Method::Dense(_) => "dense LU factorisation",
            Method::Reduced(_) => "conjugate gradients, preconditioned by solving for an independent set",
            Method::Symmetric(_) => "conjugate gradients, preconditioned by approximate elimination",
            Method::Directed => "BiCGSTAB, preconditioned by Gauss-Seidel sweeps",
        }
    }

    /// The solution, and the largest share that a residual has of its scale. The scale is the right-hand side,
    /// or for `chances` the solution itself times the number of moves, so that tiny chances come out right too.
    pub(super) fn solve(
        &mut self,
        right: &[f64],
        chances: bool,
        budget: &mut Budget,
    ) -> Result<(Vec<f64>, f64), Failure> {
        let chain = self.chain;
        let mut values = vec![0.0; chain.len()];
        let (mut best, mut stalls) = ((Vec::new(), f64::INFINITY), 0);
        while stalls < if best.1 < 1e-6 { 1 } else { 30 } {
            budget.spend(4 * (chain.len() + chain.links.items().len()))?;
            if chances {
                // A sweep from values that are not negative leaves every chance positive.
                values.iter_mut().for_each(|value: &mut f64| *value = value.clamp(0.0, 1.0));
                chain.sweep(right, &mut values, 0..chain.len());
            }
            let scale = if chances {
                values.iter().zip(&chain.moves).map(|(value, moves)| value * moves).collect()
            } else {
                right.to_vec()
            };
            let residual: Vec<f64> =
                right.iter().zip(chain.times(&values)).map(|(right, found)| right - found).collect();
            let shares = (0..chain.len())
                .map(|state| (residual[state].abs() + chain.rounding(&values, state)) / scale[state]);
            let share = shares
                .fold(0.0, |most: f64, share| if share.is_nan() { f64::INFINITY } else { most.max(share) });
            stalls = if share < best.1 / 2.0 { 0 } else { stalls + 1 };
            if share < best.1 {
                best = (values.clone(), share);
            }
            if share <= TOLERANCE {
                break;
            }
            let correction = self.correction(residual, &scale, budget)?;
            if correction.iter().all(|change| change.is_finite()) {
                add_multiple(&mut values, 1.0, &correction);
            }
        }
        if best.1.is_finite() { Ok(best) } else { Err(Failure::Precision) }
    }

    /// The change that cancels a residual, as far as the method gets in one go.
    fn correction(
        &mut self,
        residual: Vec<f64>,
        scale: &[f64],
        budget: &mut Budget,
    ) -> Result<Vec<f64>, Failure> {
        let chain = self.chain;
        Ok(match &self.method {
            Method::Dense(factors) => {
                factors.solve(&DVector::from_vec(residual)).ok_or(Failure::Precision)?.data.into()
            }
            Method::Reduced(reduced) => {
                let right = reduced.reordered(&residual);
                let system = System {
                    room: chain.len(),
                    rounds: SHALLOW_ROUNDS,
                    steps: (chain.len() + chain.links.items().len()) / 3,
                    times: &|values, image| reduced.times(values, image),
                    precondition: &|values| reduced.precondition(values),
                };
                let (values, converged) =
                    system.solve(reduced.right_side(&right), &reduced.reordered(scale), budget)?;
                let correction = reduced.solution(values, &right);
                if !converged {
                    self.method = Method::Symmetric(Cholesky::new(chain, budget)?);
                }
                correction
            }
            Method::Symmetric(factor) => {
                let system = System {
                    room: chain.len(),
                    rounds: 2000,
                    steps: chain.len() + (chain.links.items().len() + 2 * factor.size()) / 2,
                    times: &|values, image| {
                        image.iter_mut().zip(chain.times(values)).for_each(|(image, row)| *image = row)
                    },
                    precondition: &|values| factor.apply(values),
                };
                system.solve(residual, scale, budget)?.0
            }
            Method::Directed => self.stabilised_gradients(residual, scale, budget)?,
        })
    }

    /// Van der Vorst's BiCGSTAB, with each row weighed by its scale. It stops when it has gained eight digits or
    /// breaks down, and the caller starts it again from the true residual.
    fn stabilised_gradients(
        &self,
        mut residual: Vec<f64>,
        scale: &[f64],
        budget: &mut Budget,
    ) -> Result<Vec<f64>, Spent> {
        let chain = self.chain;
        let weights: Vec<f64> = scale.iter().map(|scale| 1.0 / scale.max(1e-290)).collect();
        let inner = |a: &[f64], b: &[f64]| {
            izip!(a, b, &weights).map(|(a, b, weight)| (a * weight) * (b * weight)).sum::<f64>()
        };
        let precondition = |right: &[f64]| {
            let mut values = vec![0.0; chain.len()];
            chain.sweep(right, &mut values, (0..chain.len()).chain((0..chain.len()).rev()));
            let image: Vec<f64> = chain.times(&values).collect();
            (values, image)
        };
        let target = (1e-8
            * izip!(&residual, &weights)
                .map(|(residual, weight)| (residual * weight).abs())
                .fold(0.0, f64::max))
        .max(TOLERANCE / 2.0);
        let (shadow, mut direction, mut solution) =
            (residual.clone(), residual.clone(), vec![0.0; chain.len()]);
        let mut agreement = inner(&shadow, &residual);
        for _ in 0..200 + 2 * chain.len() {
            budget.spend(4 * (chain.len() + chain.links.items().len()))?;
            let (along, image) = precondition(&direction);
            let step = agreement / inner(&shadow, &image);
            if !step.is_normal() {
                break;
            }
            add_multiple(&mut solution, step, &along);
            add_multiple(&mut residual, -step, &image);
            let (across, second_image) = precondition(&residual);
            let smoothing = inner(&second_image, &residual) / inner(&second_image, &second_image);
            if !smoothing.is_normal() || is_within(&residual, scale, target) {
                break;
            }
            add_multiple(&mut solution, smoothing, &across);
            add_multiple(&mut residual, -smoothing, &second_image);
            let previous = std::mem::replace(&mut agreement, inner(&shadow, &residual));
            let memory = agreement / previous * step / smoothing;
            izip!(&mut direction, &residual, &image).for_each(|(direction, residual, image)| {
                *direction = residual + memory * (*direction - smoothing * image)
            });
        }
        Ok(solution)
    }
}

impl From<Spent> for Failure {
    fn from(Spent: Spent) -> Self {
        Self::Spent
    }
}
