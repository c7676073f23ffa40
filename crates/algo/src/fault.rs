//! The error of every `check`.

use std::fmt;

/// Why evidence does not fit a graph. Its text names a node by petgraph's index of it in that graph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(String);

impl Fault {
    pub(crate) fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }

    /// Not a `From`, which would put the checkers' own type in the public interface.
    pub(crate) fn of_checker(fault: alcuin_witness::Fault) -> Self {
        Self(fault.0)
    }

    pub(crate) fn for_checker(self) -> alcuin_witness::Fault {
        alcuin_witness::Fault(self.0)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "the evidence does not fit the graph: {}", self.0)
    }
}

impl std::error::Error for Fault {}
