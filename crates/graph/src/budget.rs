//! How much work an algorithm may do.

use std::time::Instant;

/// Steps between looks at the clock.
const CLOCK_INTERVAL: u64 = 1 << 16;

/// A limit in steps, which is repeatable, or by the clock, which is not. A step is about one look at one edge.
#[derive(Clone, Debug)]
pub struct Budget {
    steps: u64,
    used: u64,
    deadline: Option<Instant>,
    /// The count of steps at which a limit must next be looked at.
    checkpoint: u64,
}

/// The budget ran out before the answer was known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spent;

impl Budget {
    /// At most this many steps.
    pub fn steps(steps: u64) -> Self {
        Self { steps, used: 0, deadline: None, checkpoint: 0 }
    }

    /// No limit.
    pub fn unlimited() -> Self {
        Self::steps(u64::MAX)
    }

    /// Any number of steps until this moment.
    pub fn until(deadline: Instant) -> Self {
        Self { deadline: Some(deadline), ..Self::unlimited() }
    }

    /// The same budget with at least this many steps, for work that is about linear and should not be cut off.
    pub fn allowing(self, steps: u64) -> Self {
        Self { steps: self.steps.max(steps), ..self }
    }

    /// Accounts for work.
    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), Spent> {
        self.used = self.used.saturating_add(steps as u64);
        if self.used < self.checkpoint { Ok(()) } else { self.review() }
    }

    #[cold]
    fn review(&mut self) -> Result<(), Spent> {
        crate::interrupt::check();
        if self.used > self.steps || self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return Err(Spent);
        }
        self.checkpoint = self.steps.min(self.used.saturating_add(CLOCK_INTERVAL));
        Ok(())
    }

    /// The steps that remain.
    pub fn left(&self) -> u64 {
        self.steps.saturating_sub(self.used)
    }

    /// When time runs out, if it does.
    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    /// The steps taken so far.
    pub fn used(&self) -> u64 {
        self.used
    }

    /// A budget of at most `steps` of those that remain. Its use is not yet accounted for.
    pub fn part(&self, steps: u64) -> Self {
        Self { deadline: self.deadline, ..Self::steps(steps.min(self.left())) }
    }

    /// One of so many equal shares of the steps and the time that remain. Its use is not yet accounted for.
    pub fn share(&self, shares: u32) -> Self {
        let sooner = |deadline: Instant| {
            deadline - deadline.saturating_duration_since(Instant::now()) / shares * (shares - 1)
        };
        Self { deadline: self.deadline.map(sooner), ..Self::steps(self.left() / u64::from(shares)) }
    }

    /// Like [`Budget::attempt`], with one of so many equal shares, and at most `steps`.
    pub fn attempt_share<T>(
        &mut self,
        shares: u32,
        steps: u64,
        work: impl FnOnce(&mut Self) -> Result<T, Spent>,
    ) -> Result<Option<T>, Spent> {
        self.lend(self.share(shares).part(steps), work)
    }

    /// Lets `work` use at most `steps`. Gives `None` if it needs more, and an error if this budget is spent too.
    pub fn attempt<T>(
        &mut self,
        steps: u64,
        work: impl FnOnce(&mut Self) -> Result<T, Spent>,
    ) -> Result<Option<T>, Spent> {
        self.lend(self.part(steps), work)
    }

    fn lend<T>(
        &mut self,
        mut part: Self,
        work: impl FnOnce(&mut Self) -> Result<T, Spent>,
    ) -> Result<Option<T>, Spent> {
        let outcome = work(&mut part);
        self.used = self.used.saturating_add(part.used);
        match outcome {
            Ok(answer) => Ok(Some(answer)),
            Err(Spent) => self.review().map(|()| None),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_are_counted_exactly_and_through_attempts() {
        let mut budget = Budget::steps(10);
        assert_eq!(budget.attempt(3, |part| part.spend(4)), Ok(None));
        assert_eq!(budget.attempt(100, |part| part.spend(6)), Ok(Some(())));
        assert_eq!(budget.attempt(100, |part| part.spend(1)), Err(Spent));
        assert_eq!(Budget::until(Instant::now()).spend(1), Err(Spent));
    }
}
