//! A walker who wanders when far from a goal and grows surer near it: Jarušek and Pelánek's model of a person, from
//! "Difficulty Rating of Sokoban Puzzle" and "What Determines Difficulty of Transport Puzzles?".
//!
//! In a state `d` moves from a goal, a move has the weight `d`, or `d + BONUS` if it leads nearer. A move that loses
//! is never made.

use super::chain::Chain;
use super::krylov::{Failure, Solver};
use crate::Budget;
use crate::play::Play;

const BONUS: f64 = 25.0;

/// The largest relative error that an answer may have.
const MOST_ERROR: f64 = 1e-7;

/// The mean number of moves that this walker takes to win, unless no goal can be reached.
pub fn guided_mean(play: &Play, budget: &mut Budget) -> Result<Option<f64>, Failure> {
    if play.is_goal(play.start()) || !play.can_win(play.start()) {
        return Ok(play.is_goal(play.start()).then_some(0.0));
    }
    budget.spend(20 * play.winning().map(|vertex| play.graph().arcs().degree(vertex)).sum::<usize>())?;
    let chain = weighted_chain(play);
    let (means, error) = Solver::new(&chain, budget)?.solve(&chain.moves, false, budget)?;
    if error > MOST_ERROR {
        return Err(Failure::Precision);
    }
    Ok(chain.start.map(|start| means[start]))
}

fn weighted_chain(play: &Play) -> Chain {
    let weight = |tail: u32, head: u32| {
        let distance = play.to_goal[tail as usize];
        f64::from(distance) + if play.to_goal[head as usize] < distance { BONUS } else { 0.0 }
    };
    let mut chain = Chain::new(play);
    let vertex = |state: u32| chain.vertices[state as usize];
    chain.weights = chain.links.pairs().map(|(tail, head)| weight(vertex(tail), vertex(head))).collect();
    for (state, &tail) in chain.vertices.iter().enumerate() {
        let safe = || play.graph().arcs()[tail].iter().copied().filter(|&head| play.can_win(head));
        chain.moves[state] = safe().map(|head| weight(tail, head)).sum();
        chain.wins[state] = safe().filter(|&head| play.is_goal(head)).map(|head| weight(tail, head)).sum();
    }
    chain.exits.clone_from(&chain.wins);
    chain.is_symmetric = false;
    chain
}
