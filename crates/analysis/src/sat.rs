//! CaDiCaL under a budget.

use std::time::Instant;

use cadical::{Callbacks, Solver};

use crate::{Budget, Spent};

struct Deadline(Option<Instant>);

impl Callbacks for Deadline {
    fn terminate(&mut self) -> bool {
        self.0.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// A formula. What was learnt in one call of [`Sat::solve`] helps the next.
pub(crate) struct Sat {
    solver: Solver<Deadline>,
    literals: usize,
}

impl Sat {
    pub(crate) fn new() -> Self {
        Self { solver: Solver::new(), literals: 0 }
    }

    pub(crate) fn add(&mut self, clause: impl IntoIterator<Item = i32>) {
        self.solver.add_clause(clause.into_iter().inspect(|_| self.literals += 1));
    }

    /// Whether the formula can be satisfied. It is paid for in conflicts, which unlike time are repeatable.
    pub(crate) fn solve(&mut self, budget: &mut Budget) -> Result<bool, Spent> {
        let steps_per_conflict = 6000 + self.literals as u64 / 16;
        self.solver.set_callbacks(Some(Deadline(budget.deadline())));
        loop {
            let conflicts = (budget.left() / steps_per_conflict).clamp(1, 1 << 24);
            self.solver.set_limit("conflicts", conflicts as i32).map_err(|_| Spent)?;
            match self.solver.solve() {
                Some(satisfiable) => return Ok(satisfiable),
                None => budget.spend((conflicts * steps_per_conflict) as usize)?,
            }
        }
    }

    pub(crate) fn is_true(&self, variable: i32) -> bool {
        self.solver.value(variable) == Some(true)
    }
}
