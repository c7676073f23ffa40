//! What the family knows about solving a level.

use std::sync::Arc;

use alcuin_family::solve::{Extras, Outcome, Solved, Stop, Task, Trace};
use alcuin_family::{Budget, Expert, Method, Typed};

use crate::problem::Problem;
use crate::solver;
use crate::warehouse::Warehouse;

pub(crate) struct Keeper {
    pub(crate) warehouse: Arc<Warehouse>,
    pub(crate) counts_pushes: bool,
}

impl Expert for Keeper {
    fn methods(&self) -> &'static [Method] {
        &[Method { name: "fess", title: "feature space search", counts: false }]
    }

    fn plan(&self, task: &Task, extras: Extras) -> Option<Vec<(&'static str, u64)>> {
        (extras.any && !extras.needs_all() && task.goals.is_none()).then(|| vec![("fess", u64::MAX)])
    }

    fn run(
        &self,
        _: &str,
        task: &Task,
        _: Extras,
        trace: &mut Trace,
        budget: &mut Budget,
    ) -> Result<Outcome, Stop> {
        if task.goals.is_some() {
            return Err(Stop::Refused(
                "feature space search only brings the boxes to the level's own goals".into(),
            ));
        }
        let Some(problem) = Problem::new(&self.warehouse, &task.start) else { return Ok(Outcome::Exhausted) };
        let Some(pushes) = solver::solve(&problem.level, task.memory, trace, budget)? else {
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
