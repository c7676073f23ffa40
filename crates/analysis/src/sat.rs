//! CaDiCaL under a budget.

use std::time::Instant;

use alcuin_graph::interrupt;
use cadical::{Callbacks, Solver};
use itertools::Itertools;

use crate::{Budget, Spent};

/// Watches the clock, and counts conflicts by the clauses learnt from them.
struct Meter {
    deadline: Option<Instant>,
    conflicts: u64,
}

impl Callbacks for Meter {
    fn terminate(&mut self) -> bool {
        interrupt::is_raised() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    fn max_length(&self) -> i32 {
        i32::MAX
    }

    fn learn(&mut self, _clause: &[i32]) {
        self.conflicts += 1;
    }
}

/// About how many of our steps a conflict takes, in a formula of so many literals.
pub(crate) fn steps_per_conflict(literals: usize) -> u64 {
    6000 + literals as u64 / 16
}

/// A formula. What was learnt in one call of [`Sat::solve`] helps the next.
pub(crate) struct Sat {
    solver: Solver<Meter>,
    literals: usize,
    variables: i32,
}

impl Sat {
    /// A formula whose variables from 1 to this number are the caller's to use.
    pub(crate) fn with_variables(variables: usize) -> Self {
        Self { solver: Solver::new(), literals: 0, variables: variables as i32 }
    }

    /// A new variable.
    pub(crate) fn variable(&mut self) -> i32 {
        self.variables += 1;
        self.variables
    }

    pub(crate) fn add(&mut self, clause: impl IntoIterator<Item = i32>) {
        self.solver.add_clause(clause.into_iter().inspect(|_| self.literals += 1));
    }

    /// Exactly none, one or two of the literals hold.
    pub(crate) fn exactly(&mut self, count: usize, literals: &[i32]) {
        match count {
            0 => {}
            1 => self.add(literals.iter().copied()),
            _ => self.at_least_two(literals),
        }
        if literals.len() <= if count == 1 { 12 } else { 8 } {
            return literals
                .iter()
                .combinations(count + 1)
                .for_each(|set| self.add(set.into_iter().map(|&literal| -literal)));
        }
        // Sinz's sequential counter: `passed[k]` holds if more than `k` of the literals so far do.
        let mut passed: Vec<i32> = Vec::new();
        for &literal in literals {
            let next = (0..count).map(|_| self.variable()).collect_vec();
            passed.iter().zip(&next).for_each(|(&before, &after)| self.add([-before, after]));
            self.add(next.first().copied().into_iter().chain([-literal]));
            for (level, &before) in passed.iter().enumerate() {
                self.add(next.get(level + 1).copied().into_iter().chain([-literal, -before]));
            }
            passed = next;
        }
    }

    pub(crate) fn at_least_two(&mut self, literals: &[i32]) {
        self.add(literals.iter().copied());
        if literals.len() <= 10 {
            return literals
                .iter()
                .for_each(|&left| self.add(literals.iter().copied().filter(|&other| other != left)));
        }
        // Lay them out in a square. Two different ones differ in their row or in their column.
        let side = literals.len().isqrt();
        let rows = literals.chunks(side).map(<[i32]>::to_vec).collect_vec();
        let columns =
            (0..side).map(|column| literals[column..].iter().step_by(side).copied().collect()).collect_vec();
        let either = self.variable();
        for (lines, unless) in [(rows, either), (columns, -either)] {
            let used = lines.iter().map(|_| self.variable()).collect_vec();
            lines.into_iter().zip(&used).for_each(|(line, &used)| self.add(line.into_iter().chain([-used])));
            used.iter().for_each(|&left| {
                self.add(used.iter().copied().filter(|&other| other != left).chain([unless]))
            });
        }
    }

    /// Whether the formula can be satisfied. It is paid for in conflicts, which unlike time are repeatable.
    pub(crate) fn solve(&mut self, budget: &mut Budget) -> Result<bool, Spent> {
        let steps_per_conflict = steps_per_conflict(self.literals);
        budget.spend(self.literals)?;
        loop {
            let most = (budget.left() / steps_per_conflict).clamp(1, 1 << 24);
            self.solver.set_callbacks(Some(Meter { deadline: budget.deadline(), conflicts: 0 }));
            self.solver.set_limit("conflicts", most as i32).map_err(|_| Spent)?;
            let Some(satisfiable) = self.solver.solve() else {
                interrupt::check();
                budget.spend((most * steps_per_conflict) as usize)?;
                continue;
            };
            // An answer is kept even if it took the last of the budget.
            let conflicts = self.solver.get_callbacks().map_or(0, |meter| meter.conflicts);
            _ = budget.spend((conflicts * steps_per_conflict) as usize);
            return Ok(satisfiable);
        }
    }

    pub(crate) fn is_true(&self, variable: i32) -> bool {
        self.solver.value(variable) == Some(true)
    }
}
