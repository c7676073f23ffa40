//! The random walk: from each state every move is as likely as any other, until a goal or a dead end.
//!
//! Let `L` be the Laplacian among the states that can still win and are no goals, `D` their numbers of moves, and
//! `T` the moves that a walk takes, counted only if it wins. Then three systems with one matrix give all:
//!
//! - `L h = ` the moves into goals, where `h` is the chance of winning;
//! - `L g = D h`, where `g = E[T]`;
//! - `L s = D g`, where `s = E[T(T + 1) / 2]`.
//!
//! Lost states are left out, so the matrix is never singular.

mod chain;
mod cholesky;
mod forward;
mod gradients;
mod guided;
mod krylov;
mod reduced;
mod simulation;

use alcuin_witness::WalkValues;
use dashu_ratio::RBig;

use self::chain::Chain;
use self::krylov::Solver;
use crate::exact::Factors;
use crate::play::Play;
use crate::{Budget, Spent};

pub use self::forward::without_return;
pub use self::guided::guided_mean;
pub use self::krylov::Failure;
pub use self::simulation::{Simulation, simulate};

/// What a random walk can expect. The mean and variance are of the moves, given that a goal is reached.
#[derive(Clone, Debug)]
pub struct Walk {
    /// The chance of reaching a goal.
    pub win_probability: f64,
    /// The mean, unless no goal can be reached.
    pub mean: Option<f64>,
    /// The variance, if there is a mean and it was asked for.
    pub variance: Option<f64>,
    /// How it was worked out.
    pub method: &'static str,
    /// A bound on the relative error of the chance and the mean, and of the mean square that gives the variance.
    pub error: f64,
    /// The mean as a fraction, and the proof of all three, if the method is exact.
    pub exact: Option<(Option<String>, WalkValues)>,
}

/// The walk in exact fractions, which grow with the graph.
pub fn exactly(play: &Play, budget: &mut Budget) -> Result<Walk, Spent> {
    budget.spend(200 * play.winning().count())?;
    let chain = Chain::new(play);
    let diagonal = chain.links.vertices().map(|state| (state, state, chain.diagonal(state as usize) as i64));
    let factors = Factors::new(
        chain.len(),
        diagonal.chain(chain.links.pairs().map(|(row, column)| (row, column, -1))),
        budget,
    )?;
    let weighted = |values: &[RBig]| {
        values.iter().zip(&chain.moves).map(|(value, &moves)| value * RBig::from(moves as u64)).collect()
    };
    let chances = factors.solve(chain.wins.iter().map(|&wins| RBig::from(wins as u64)).collect(), budget)?;
    let firsts = factors.solve(weighted(&chances), budget)?;
    let seconds = factors.solve(weighted(&firsts), budget)?;

    let at_start = |values: &[RBig]| chain.start.map_or(RBig::ZERO, |start| values[start].clone());
    let chance = if play.is_goal(play.start()) { RBig::ONE } else { at_start(&chances) };
    let mean = (!chance.is_zero()).then(|| at_start(&firsts) / &chance);
    let variance = mean
        .as_ref()
        .map(|mean| (at_start(&seconds) * RBig::from(2) - at_start(&firsts)) / &chance - mean * mean);
    let [chances, firsts, seconds] =
        [chances, firsts, seconds].map(|values| values.iter().map(RBig::to_string).collect());
    let float = |fraction: &RBig| fraction.to_f64().value();
    Ok(Walk {
        win_probability: float(&chance),
        mean: mean.as_ref().map(float),
        variance: variance.as_ref().map(float),
        method: "exact fractions",
        error: 0.0,
        exact: Some((
            mean.map(|mean| mean.to_string()),
            WalkValues { vertices: chain.vertices, chances, firsts, seconds },
        )),
    })
}

/// The walk in floats: by a dense factorisation for a few hundred states, and else by preconditioned iteration.
///
/// The inverse of `L` has no negative entry. So a residual that is everywhere within a share of the right-hand
/// side leaves an error that is everywhere within the same share of the solution, whatever the condition number.
pub fn approximately(play: &Play, with_variance: bool, budget: &mut Budget) -> Result<Walk, Failure> {
    if play.is_goal(play.start()) || !play.can_win(play.start()) {
        let (mean, chance) =
            (play.is_goal(play.start()).then_some(0.0), u8::from(play.is_goal(play.start())));
        return Ok(Walk {
            win_probability: chance.into(),
            mean,
            variance: mean,
            method: "no walk is needed",
            error: 0.0,
            exact: None,
        });
    }
    budget.spend(20 * play.winning().map(|vertex| play.graph().arcs().degree(vertex)).sum::<usize>())?;
    let chain = Chain::new(play);
    let mut solver = Solver::new(&chain, budget)?;
    let weighted = |values: &[f64]| {
        values.iter().zip(&chain.moves).map(|(value, moves)| value * moves).collect::<Vec<_>>()
    };
    let (chances, residual) = if chain.can_lose() {
        solver.solve(&chain.wins, true, budget)?
    } else {
        (vec![1.0; chain.len()], 0.0)
    };
    let (firsts, first_error) = solver.solve(&weighted(&chances), false, budget)?;
    let seconds = with_variance.then(|| solver.solve(&weighted(&firsts), false, budget)).transpose()?;

    // The residual of the chances was measured against `D h`, whose solution is `g`.
    let chance_error =
        residual * firsts.iter().zip(&chances).map(|(first, chance)| first / chance).fold(0.0, f64::max);
    let error = 2.0 * chance_error
        + first_error
        + seconds.as_ref().map_or(0.0, |(_, error)| 2.0 * (error + first_error));
    if !(0.0..1e-3).contains(&error) {
        return Err(Failure::Precision);
    }
    let start = chain.start.unwrap_or(0);
    let mean = firsts[start] / chances[start];
    let variance = seconds
        .map(|(seconds, _)| ((2.0 * seconds[start] - firsts[start]) / chances[start] - mean * mean).max(0.0));
    Ok(Walk {
        win_probability: chances[start].min(1.0),
        mean: Some(mean),
        variance,
        method: solver.method(),
        error,
        exact: None,
    })
}
