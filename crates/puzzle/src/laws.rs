//! The laws that every puzzle must obey, as one test for all of them.

use std::collections::{BTreeSet, HashMap, VecDeque};

use crate::traits::{Dynamics, Goals};
use crate::{
    BLOCK_WORDS, BlockLayout, Canvas, Patch, Rules, RulesError, States, Successors, Symmetry, Worker,
};

/// Of a state with more moves than this, only so many are undone, since each takes as long as listing them all.
const MOST_UNDONE: usize = 64;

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
/// - Symmetries keep the moves, and a state's images have the same images as it.
/// - A state is found again at its place, and the links of its block carry it to its successors.
pub fn check(rules: &dyn Rules, limit: usize) -> Result<usize, Broken> {
    explore(rules, &rules.outline().start, limit, |state| {
        let moves = check_promises(rules, state, true)?;
        rules.symmetry().map_or(Ok(()), |symmetry| check_symmetry(rules, symmetry, state))?;
        check_notation(rules, state, moves.len()).map(|()| moves)
    })
}

/// The laws that a census relies on, from any start. Names and costs play no part, and symmetries only if asked.
pub fn check_moves(
    rules: &dyn Rules,
    start: &[u64],
    limit: usize,
    with_symmetry: bool,
) -> Result<usize, Broken> {
    explore(rules, start, limit, |state| {
        let symmetry = rules.symmetry().filter(|_| with_symmetry);
        symmetry.map_or(Ok(()), |symmetry| check_symmetry(rules, symmetry, state))?;
        check_promises(rules, state, false)
    })
}

fn explore(
    rules: &dyn Rules,
    start: &[u64],
    limit: usize,
    check_state: impl Fn(&[u64]) -> Result<Moves, RulesError>,
) -> Result<usize, Broken> {
    let mut depths = HashMap::from([(start.to_vec(), 0)]);
    let mut pending = VecDeque::from([start.to_vec()]);
    let mut checked = 0;
    while let Some(state) = pending.pop_front().filter(|_| checked < limit) {
        let broken = |law: String| Broken { state: rules.name_state(&state), law };
        let depth = depths[&state] + 1;
        for (next, _) in check_state(&state).map_err(|error| broken(error.message))? {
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
    ask(rules, &mut *rules.worker()?, state)
}

fn ask(rules: &dyn Rules, worker: &mut dyn Worker, state: &[u64]) -> Result<(Moves, bool), RulesError> {
    let width = rules.outline().width;
    let (mut states, mut successors) = (States::new(width), Successors::new(width));
    states.push(state);
    worker.expand(&states, 0..1, &mut successors)?;
    Ok((listed(&successors), !successors.goals.is_empty()))
}

fn law(holds: bool, broken: &str) -> Result<(), RulesError> {
    if holds { Ok(()) } else { Err(RulesError::fault(broken)) }
}

fn check_notation(rules: &dyn Rules, state: &[u64], moves: usize) -> Result<(), RulesError> {
    let names = rules.name_moves(state);
    law(names.len() == moves && names.iter().all(|name| !name.is_empty()), "a move has no name")?;
    let parsed = rules
        .parse_state(&rules.name_state(state))
        .map_err(|why| RulesError::fault(format!("its name is refused: {why}")))?;
    law(parsed == state, "its name parses to another state")
}

fn check_symmetry(rules: &dyn Rules, symmetry: &dyn Symmetry, state: &[u64]) -> Result<(), RulesError> {
    let all: Vec<_> = (0..symmetry.count()).collect();
    let class =
        |state: &[u64]| all.iter().map(|&number| symmetry.image(state, number)).collect::<BTreeSet<_>>();
    let ((moves, is_goal), own) = (expand(rules, state)?, class(state));
    law(symmetry.image(state, 0) == state, "symmetry 0 is not the identity")?;
    let mut alone = States::new(rules.outline().width);
    alone.push(state);
    law(symmetry.weigh(&alone, &all).images == own.len() as u64, "`fixing` disagrees with its images")?;
    if let Some(blocks) = rules.blocks().filter(|_| own.len() < all.len()) {
        let (place, mut canvas) = (blocks.place(state), Canvas::new());
        canvas.add(place.word, 1 << place.bit);
        alone.clear();
        blocks.maybe_fixed(place.block, Patch::new(canvas.take(&mut Vec::new()).0), &mut alone);
        law(alone.len() == 1, "a symmetry leaves it as it is, and its block says that none does")?;
    }
    // A large group is sampled.
    for &number in all.iter().step_by(all.len().div_ceil(8).max(1)) {
        let image = symmetry.image(state, number);
        let (mut found, is_image_goal) = expand(rules, &image)?;
        let mut expected: Moves =
            moves.iter().map(|(next, cost)| (symmetry.image(next, number), *cost)).collect();
        [&mut found, &mut expected].into_iter().for_each(|moves| moves.sort_unstable());
        law(found == expected, &format!("symmetry {number} does not keep the moves"))?;
        let is_tested = rules.outline().goals == Goals::ByTest;
        law(!is_tested || is_goal == is_image_goal, &format!("symmetry {number} does not keep the goals"))?;
        law(class(&image) == own, "the symmetries are no group")?;
    }
    // Without the identity, the list is not whole, and so each image is tried.
    let some = if all.len() > 1 { &all[1..] } else { &all };
    let [quick, slow] = [&all[..], some].map(|kept| ask(rules, &mut *symmetry.worker(kept), state));
    let [mut quick, mut slow] = [quick?.0, slow?.0];
    [&mut quick, &mut slow].into_iter().for_each(|moves| moves.sort_unstable());
    law(quick == slow, "`least_moves` disagrees with the images")
}

fn check_blocks(blocks: &dyn BlockLayout, state: &[u64], moves: &Moves) -> Result<(), RulesError> {
    let place = blocks.place(state);
    law(place.word < BLOCK_WORDS && place.bit < 64, "its place is outside the block")?;
    law(blocks.state_at(place) == state, "another state is at its place")?;
    let (mut canvas, mut own, mut room, mut reached) =
        (Canvas::new(), Vec::new(), Vec::new(), BTreeSet::new());
    canvas.add(place.word, 1 << place.bit);
    let patch = Patch::new(canvas.take(&mut own).0);
    blocks.links(place.block, &mut |target, link| {
        blocks.carry(place.block, link, patch, &mut canvas);
        reached.extend(Patch::new(canvas.take(&mut room).0).places(target));
    });
    let expected = moves.iter().map(|(next, _)| blocks.place(next)).collect();
    law(reached == expected, "the links of its block do not carry it to its successors")
}

fn check_promises(rules: &dyn Rules, state: &[u64], with_costs: bool) -> Result<Moves, RulesError> {
    let outline = rules.outline();
    let (moves, is_goal) = expand(rules, state)?;
    law(expand(rules, state)? == (moves.clone(), is_goal), "asking twice gives different moves")?;
    rules.blocks().map_or(Ok(()), |blocks| check_blocks(blocks, state, &moves))?;
    let goal_agrees = match &outline.goals {
        Goals::None => !is_goal,
        Goals::Only(goal) => is_goal == (goal == state),
        Goals::ByTest => true,
    };
    law(goal_agrees, "the goal test disagrees with what is said of the goals")?;

    if outline.dynamics == Dynamics::Reversible {
        for ((next, cost), name) in
            moves.iter().zip(rules.name_moves(state)).step_by(moves.len().div_ceil(MOST_UNDONE).max(1))
        {
            let count = |moves: &Moves, to: &[u64]| {
                moves.iter().filter(|other| other.0 == to && (!with_costs || other.1 == *cost)).count()
            };
            law(
                count(&expand(rules, next)?.0, state) == count(&moves, next),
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
        let mut batch = Vec::new();
        ranking.successors(&[rank], &mut batch);
        law(batch == successors.states.words(), "a batch of ranks has other moves than each alone")?;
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
