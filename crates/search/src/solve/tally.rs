//! Counts and lists the best solutions, once a search has labelled the states that they can pass through.

use alcuin_graph::{Budget, Cost};
use dashu_int::UBig;
use foldhash::{HashMap, HashSet};

use super::Task;
use super::outcome::{Extras, Solved, Stop};

struct Level {
    label: u64,
    spent: Cost,
    moves: Vec<(u32, Vec<u64>, Cost)>,
    /// The move that is being followed, and the solutions from here so far.
    taken: u32,
    ways: UBig,
}

/// Adds to a solution what is wished for. `label` numbers a state if a best solution could reach it at that cost,
/// and `total` is what those cost. If the budget runs out, the count stays unknown.
pub(super) fn tally(
    task: &Task,
    solved: &mut Solved,
    total: Cost,
    label: impl Fn(&[u64], Cost) -> Option<u64>,
    extras: Extras,
    budget: &mut Budget,
) -> Result<(), Stop> {
    let (mut walker, room) = (task.walker()?, extras.list.unwrap_or(0));
    let (mut known, mut on_path) = (HashMap::<u64, UBig>::default(), HashSet::default());
    let start = vec![(0, task.start.clone(), Cost::ZERO)];
    let mut levels =
        vec![Level { label: u64::MAX, spent: Cost::ZERO, moves: start, taken: 0, ways: UBig::ZERO }];
    // Moves that cost nothing can lead back to the path. What lies ahead then depends on the way that was come.
    let mut may_remember = true;
    while let Some(level) = levels.last_mut() {
        let Some((index, state, cost)) = level.moves.pop() else {
            let done = levels.pop().expect("there is a level");
            let Some(before) = levels.last_mut() else {
                solved.count = Some(done.ways);
                break;
            };
            before.ways += &done.ways;
            on_path.remove(&done.label);
            known.extend(may_remember.then_some((done.label, done.ways)));
            continue;
        };
        let spent = level.spent + cost;
        let Some(label) = label(&state, spent).filter(|_| spent <= total) else { continue };
        if on_path.contains(&label) {
            may_remember &= label == level.label;
            continue;
        }
        level.taken = index;
        if let Some(ways) =
            known.get(&label).filter(|ways| may_remember && (ways.is_zero() || solved.listed.len() >= room))
        {
            level.ways += ways;
            continue;
        }
        let is_goal = walker.visit(&state)?;
        if budget.spend(3 * walker.work()).is_err() || 80 * known.len() as u64 > task.memory {
            break;
        }
        if !is_goal {
            on_path.insert(label);
            levels.push(Level { label, spent, moves: walker.stacked(), taken: 0, ways: UBig::ZERO });
            continue;
        }
        level.ways += 1u8;
        if solved.listed.len() < room {
            solved.listed.push(levels[1..].iter().map(|level| level.taken).collect::<Vec<_>>().into());
        }
    }
    Ok(())
}
