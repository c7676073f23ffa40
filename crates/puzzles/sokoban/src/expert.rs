//! What the family knows about solving a level.

use std::sync::Arc;

use alcuin_family::solve::{Extras, Outcome, Solved, Stop, Task, Trace};
use alcuin_family::{Budget, Expert, Method, Typed};

use crate::problem::Problem;
use crate::solver;
use crate::warehouse::Warehouse;

/// The steps for plain A*, whose trace shows every position, before the search that prunes.
const PLAIN_STEPS: u64 = 10_000_000;

pub(crate) struct Keeper {
    pub(crate) warehouse: Arc<Warehouse>,
    pub(crate) counts_pushes: bool,
}

impl Expert for Keeper {
    fn methods(&self) -> &'static [Method] {
        &[
            Method { name: "fess", title: "feature space search", counts: false },
            Method { name: "corral", title: "A* with corral pruning", counts: false },
        ]
    }

    fn plan(&self, task: &Task, extras: Extras) -> Option<Vec<(&'static str, u64)>> {
        if extras.needs_all() || task.goals.is_some() {
            return None;
        }
        if extras.any {
            return Some(vec![("fess", u64::MAX)]);
        }
        (self.counts_pushes && task.rules.lower_bound(&task.start) > 0)
            .then(|| vec![("astar", PLAIN_STEPS), ("corral", u64::MAX)])
    }

    fn run(
        &self,
        method: &str,
        task: &Task,
        _: Extras,
        trace: &mut Trace,
        budget: &mut Budget,
    ) -> Result<Outcome, Stop> {
        if task.goals.is_some() {
            return Err(Stop::Refused(format!("`{method}` only brings the boxes to the level's own goals")));
        }
        if method == "corral" && !self.counts_pushes {
            return Err(Stop::Refused("`corral` finds the fewest pushes, so it needs metric=pushes".into()));
        }
        let Some(problem) = Problem::new(&self.warehouse, &task.start) else { return Ok(Outcome::Exhausted) };
        let search = if method == "corral" { solver::fewest_pushes } else { solver::solve };
        let Some(pushes) = search(&problem.level, task.memory, trace, budget)? else {
            return Ok(Outcome::Exhausted);
        };
        let moves = if self.counts_pushes { problem.as_pushes(&pushes) } else { problem.as_steps(&pushes) };
        let is_optimal = trace.at_least() == (moves.len() as u32).into();
        Ok(Outcome::Solved(Solved::one(moves, is_optimal)))
    }

    fn spell(&self, moves: &mut dyn Iterator<Item = String>) -> Option<String> {
        Some(moves.collect())
    }

    fn read_moves(&self, start: &str, line: &str) -> Option<Result<Vec<Typed>, String>> {
        Some(crate::lurd::read(start, line, self.counts_pushes))
    }

    /// The walk before a push depends on where the player was left, which a state forgets.
    fn gist<'n>(&self, name: &'n str) -> &'n str {
        &name[name.len().saturating_sub(1)..]
    }
}
