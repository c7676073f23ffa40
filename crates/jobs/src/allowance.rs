//! A budget for a job that solves several times.

use std::time::Instant;

use alcuin_report::{Budget, meter};

/// Each search has the steps of the budget to itself, but all share its time.
pub(crate) struct Allowance {
    budget: Budget,
    deadline: Option<Instant>,
}

impl Allowance {
    /// The time runs from now.
    pub(crate) fn new(budget: Budget) -> Self {
        Self { budget, deadline: meter(budget).deadline() }
    }

    /// For one of so many searches that are to come one after another.
    pub(crate) fn share(&self, searches: usize) -> Budget {
        let left = |deadline: Instant| deadline.saturating_duration_since(Instant::now());
        self.deadline.map_or(self.budget, |deadline| Budget::Time(left(deadline) / searches.max(1) as u32))
    }
}
