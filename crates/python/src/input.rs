//! A job's source, ready to be opened.

use alcuin::Error;
use alcuin_source::Source;

use crate::crew;
use crate::nodes::Nodes;

/// What a job works on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    /// The one graph, which may be built already.
    Graph,
    /// It opens the source itself.
    Source,
}

/// A source that is ready to be opened.
#[derive(Clone)]
pub struct Input {
    pub source: Source,
    pub nodes: Nodes,
    /// Its graph, if that has been built.
    pub built: Option<alcuin::Graph>,
}

impl Input {
    /// Builds the graph unless that has been done. It is for a crew's thread.
    pub fn graph(&self) -> Result<alcuin::Graph, Error> {
        match &self.built {
            Some(graph) => Ok(graph.clone()),
            None => alcuin_jobs::graph(&self.source).inspect(|graph| crew::warn(graph.warnings())),
        }
    }
}
