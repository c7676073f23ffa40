//! The flags that choose among the graphs of a source.

use std::time::Duration;

use alcuin::{Budget, Graphs, Source};
use clap::{ArgGroup, Args};

use crate::failure::Failure;
use crate::values;

pub const CONDITION: &str =
    "Keep the graphs for which a key of the report meets this, as in 'size.edges <= 12'; can be repeated";

#[derive(Args)]
#[command(next_help_heading = "Many graphs")]
#[command(group(ArgGroup::new("timed").args(["conditions", "rules"]).multiple(true)))]
pub struct Selection {
    #[arg(long = "where", value_name = "CONDITION", help = CONDITION)]
    pub conditions: Vec<String>,
    /// Allow each costly answer of a condition so many steps
    #[arg(long, value_name = "STEPS|none", value_parser = values::budget, requires = "conditions")]
    budget: Option<Budget>,
    /// Allow each graph this much time, in place of a budget of steps; with --rules, also for a reply
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, conflicts_with = "budget", requires = "timed")]
    pub time_limit: Option<Duration>,
}

impl Selection {
    pub fn graphs(&self, source: &Source) -> Result<Graphs, Failure> {
        let budget = self.time_limit.map(Budget::Time).or(self.budget).unwrap_or_default();
        Ok(source.graphs_where(&self.conditions, budget)?)
    }
}
