//! The flags that limit the work on an answer.

use std::time::Duration;

use alcuin::Budget;
use clap::Args;

use crate::values;

#[derive(Args)]
pub struct Effort {
    /// Allow each costly answer so many steps
    #[arg(long, value_name = "STEPS|none", value_parser = values::budget)]
    budget: Option<Budget>,
    /// Let the costly answers share this much time, in place of a budget of steps
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, conflicts_with = "budget")]
    pub time_limit: Option<Duration>,
}

impl Effort {
    pub fn budget(&self) -> Budget {
        self.time_limit.map(Budget::Time).or(self.budget).unwrap_or_default()
    }
}
