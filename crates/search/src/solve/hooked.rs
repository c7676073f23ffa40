//! Any task as the five hooks of the backtracking controller. Its only memory is the path.

use alcuin_graph::{Budget, Cost};
use foldhash::HashSet;

use super::outcome::{Outcome, Solved, Stop};
use super::{Task, Trace, Walker};
use crate::backtrack::{Hooks, search};

/// Any solution, and the calls that the controller made.
pub fn backtracking(task: &Task, trace: &mut Trace, budget: &mut Budget) -> Result<(Outcome, u64), Stop> {
    trace.begin(&["call", "hook", "result", "position"]);
    let mut path = Path {
        task,
        walker: task.walker()?,
        trace,
        budget,
        levels: Vec::new(),
        on_path: HashSet::default(),
        stop: None,
    };
    let ending = search(&mut path);
    let solved = || {
        Outcome::Solved(Solved::one(
            path.levels[1..].iter().map(|level| level.index).collect::<Vec<_>>(),
            false,
        ))
    };
    path.stop
        .clone()
        .map_or_else(|| Ok((if ending.solved { solved() } else { Outcome::Exhausted }, ending.calls)), Err)
}

struct Level {
    state: Vec<u64>,
    /// The move that led here, and the later ones that could have been made in its place.
    index: u32,
    others: Vec<(u32, Vec<u64>, Cost)>,
}

struct Path<'a> {
    task: &'a Task,
    walker: Walker<'a>,
    trace: &'a mut Trace,
    budget: &'a mut Budget,
    levels: Vec<Level>,
    on_path: HashSet<Vec<u64>>,
    /// Once this is set the state counts as terminal, which ends the search.
    stop: Option<Stop>,
}

impl Path<'_> {
    /// Follows the first of these moves that leads off the path.
    fn take(&mut self, mut others: Vec<(u32, Vec<u64>, Cost)>) -> bool {
        let Some((index, state, _)) =
            std::iter::from_fn(|| others.pop()).find(|next| !self.on_path.contains(&next.1))
        else {
            return false;
        };
        self.on_path.insert(state.clone());
        self.levels.push(Level { state, index, others });
        true
    }

    fn noted(&mut self, hook: &str, result: bool) -> bool {
        let position = || self.task.rules.name_state(&self.levels[self.levels.len() - 1].state);
        self.trace.add(|call| {
            [call.to_string(), hook.into(), if result { "yes" } else { "no" }.into(), position()]
        });
        result
    }
}

impl Hooks for Path<'_> {
    fn init(&mut self) {
        self.take(vec![(0, self.task.start.clone(), Cost::ZERO)]);
    }

    fn is_terminal(&mut self) -> bool {
        let visited = self.walker.visit(&self.levels[self.levels.len() - 1].state).map_err(Stop::from);
        let paid = self.budget.spend(2 * self.walker.work()).map_err(Stop::from);
        let fits = self.task.require_memory(self.levels.len() * (200 + 8 * self.walker.work()), 0);
        paid.and(fits).and(visited).unwrap_or_else(|stop| self.stop.replace(stop).is_none())
    }

    fn progress(&mut self) -> bool {
        let result = self.take(self.walker.stacked());
        self.noted("progress", result)
    }

    fn alternative(&mut self) -> bool {
        let depth = self.levels.len() - 1;
        let others = std::mem::take(&mut self.levels[depth].others);
        let is_off_path = |state| !self.on_path.contains(state) || *state == self.levels[depth].state;
        let result = others.iter().any(|next| is_off_path(&next.1));
        if let Some(level) = self.levels.pop_if(|_| result) {
            self.on_path.remove(&level.state);
            self.take(others);
        }
        self.noted("alternative", result)
    }

    fn back(&mut self) -> bool {
        let result = self.levels.len() > 1;
        if let Some(level) = self.levels.pop_if(|_| result) {
            self.on_path.remove(&level.state);
        }
        self.noted("back", result)
    }
}
