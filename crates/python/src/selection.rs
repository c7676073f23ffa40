//! The keywords that choose among the graphs of a source.

use alcuin::{Budget, Error, Graphs};
use alcuin_source::Source;
use pyo3::prelude::*;

use crate::error::invalid;
use crate::input::Need;
use crate::keywords::Keywords;

pub struct Selection {
    conditions: Vec<String>,
    budget: Budget,
}

impl Selection {
    /// Takes `where`, and the budget for its answers.
    pub fn take(keywords: &mut Keywords) -> PyResult<Self> {
        let conditions: Vec<String> = keywords.take("where")?.unwrap_or_default();
        let budget = keywords.budget()?;
        if conditions.is_empty() && budget != Budget::Usual {
            return Err(invalid("`budget` and `time_limit` apply here only with `where`"));
        }
        Ok(Self { conditions, budget })
    }

    /// Conditions are tested as a source is read, so with them a graph that is built is read again.
    pub fn need(&self) -> Need {
        if self.conditions.is_empty() { Need::Graph } else { Need::Source }
    }

    pub fn graphs(&self, source: &Source) -> Result<Graphs, Error> {
        alcuin_jobs::graphs_where(source, &self.conditions, self.budget)
    }
}
