//! The laws that every puzzle must obey, as one test for all of them.

use std::collections::{HashMap, VecDeque};

use crate::{Dynamics, Goals, Rules, RulesError, States, Successors};

/// A law that a puzzle breaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("at the state `{state}`: {law}")]
pub struct Broken {
    /// The name of the state at which it shows.
    pub state: String,
    /// What is wrong.
    pub law: String,
}

/// Checks the laws on up to `limit` states, those nearest the start, and returns how many it checked.
///
/// - Asking twice gives the same moves in the same order, and each has a name.
/// - A state's name parses back to it.
/// - A reversible puzzle has as many moves back as forth, at the same costs.
/// - Every move of a graded puzzle goes one layer on.
/// - What is said of the goals agrees with the goal test.
/// - Ranking and unranking undo each other, and moves between ranks are the moves between states.
pub fn check(rules: &dyn Rules, limit: usize) -> Result<usize, Broken> {
    let start = rules.outline().start.clone();
    let mut depths = HashMap::from([(start.clone(), 0)]);
    let mut pending = VecDeque::from([start]);
    let mut checked = 0;
    while let Some(state) = pending.pop_front().filter(|_| checked < limit) {
        let broken = |law: String| Broken { state: rules.name_state(&state), law };
        let depth = depths[&state] + 1;
        for (next, _) in check_state(rules, &state).map_err(|error| broken(error.message))? {
            let known = *depths.entry(next).or_insert_with_key(|next| {
                pending.push_back(next.clone());
                depth
            });
            if rules.outline().dynamics == Dynamics::Graded && known != depth {
                return Err(broken("a move of a graded puzzle does not go one layer on".into()));
            }
        }
        checked += 1;
    }
    Ok(checked)
}

/// The result and cost of each move.
type Moves = Vec<(Vec<u64>, Option<u64>)>;

fn listed(successors: &Successors) -> Moves {
    let moves = successors.states.iter().enumerate();
    moves.map(|(index, next)| (next.to_vec(), successors.costs.get(index).copied())).collect()
}

fn expand(rules: &dyn Rules, state: &[u64]) -> Result<(Moves, bool), RulesError> {
    let width = rules.outline().width;
    let (mut states, mut successors) = (States::new(width), Successors::new(width));
    states.push(state);
    rules.worker()?.expand(&states, 0..1, &mut successors)?;
    Ok((listed(&successors), !successors.goals.is_empty()))
}

fn check_state(rules: &dyn Rules, state: &[u64]) -> Result<Moves, RulesError> {
    let law = |holds: bool, broken: &str| if holds { Ok(()) } else { Err(RulesError::fault(broken)) };
    let outline = rules.outline();
    let (moves, is_goal) = expand(rules, state)?;
    law(expand(rules, state)? == (moves.clone(), is_goal), "asking twice gives different moves")?;
    let names = rules.name_moves(state);
    law(names.len() == moves.len() && names.iter().all(|name| !name.is_empty()), "a move has no name")?;
    let parsed = rules
        .parse_state(&rules.name_state(state))
        .map_err(|why| RulesError::fault(format!("its name is refused: {why}")))?;
    law(parsed == state, "its name parses to another state")?;
    let goal_agrees = match &outline.goals {
        Goals::None => !is_goal,
        Goals::Only(goal) => is_goal == (goal == state),
        Goals::ByTest => true,
    };
    law(goal_agrees, "the goal test disagrees with what is said of the goals")?;

    if outline.dynamics == Dynamics::Reversible {
        for (forth @ (next, cost), name) in moves.iter().zip(&names) {
            let back =
                expand(rules, next)?.0.into_iter().filter(|back| back.0 == state && back.1 == *cost).count();
            law(
                back == moves.iter().filter(|other| *other == forth).count(),
                &format!("no move undoes `{name}`"),
            )?;
        }
    }
    if let Some(ranking) = rules.ranking().filter(|ranking| ranking.count() < u64::MAX) {
        let rank = ranking.rank(state);
        law(rank < ranking.count() && ranking.unrank(rank) == state, "unranking does not undo ranking")?;
        let mut successors = Successors::new(Some(1));
        ranking.expand(rank..rank + 1, &mut successors);
        let expected: Moves = moves.iter().map(|(next, cost)| (vec![ranking.rank(next)], *cost)).collect();
        law(listed(&successors) == expected, "the moves between ranks are not the moves between states")?;
    }
    Ok(moves)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Notation, Puzzle, erase};

    /// A counter that steps round a clock face, and claims whatever it is told to.
    struct Clock {
        dynamics: Dynamics,
        name_modulus: u8,
    }

    impl Puzzle for Clock {
        type State = u8;
        type Move = ();

        fn start(&self) -> u8 {
            0
        }

        fn is_goal(&self, &hour: &u8) -> bool {
            hour == 6
        }

        fn moves(&self, &hour: &u8, mut visit: impl FnMut((), u8)) {
            visit((), (hour + 1) % 12);
        }

        fn dynamics(&self) -> Dynamics {
            self.dynamics
        }
    }

    impl Notation for Clock {
        fn write_state(&self, hour: &u8, out: &mut String) {
            out.push_str(&(hour % self.name_modulus).to_string());
        }

        fn parse_state(&self, text: &str) -> Result<u8, String> {
            text.parse().map_err(|_| "no hour".into())
        }

        fn name_move(&self, _: &u8, (): &()) -> String {
            "tick".into()
        }
    }

    #[test]
    fn false_claims_are_caught() {
        let verdict = |dynamics, name_modulus| {
            check(&*erase(Clock { dynamics, name_modulus }), 99).map_err(|e| e.to_string())
        };
        assert_eq!(verdict(Dynamics::Directed, 12), Ok(12));
        assert_eq!(verdict(Dynamics::Reversible, 12).unwrap_err(), "at the state `0`: no move undoes `tick`");
        assert!(verdict(Dynamics::Graded, 12).unwrap_err().contains("`11`: a move of a graded puzzle"));
        assert!(verdict(Dynamics::Directed, 10).unwrap_err().contains("parses to another state"));
    }
}
