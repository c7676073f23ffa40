//! One puzzle or graph as it was read, and what all those of a source share.

use std::sync::Arc;

use alcuin_family::{Budget, Instance, Level};
use alcuin_formats::{Line, Loaded};
use alcuin_graph::{Graph, Setting};
use alcuin_puzzle::Goals;

use crate::blueprint::Maker;
use crate::{Error, ErrorKind, Record, Source, SourceOptions};

/// What all the items of a source share.
#[derive(Clone)]
pub(crate) struct Common {
    /// With the options of any puzzle file.
    pub(crate) source: Source,
    pub(crate) record: Record,
    pub(crate) title: Option<String>,
    pub(crate) maker: Maker,
    /// Whether it is a level with something taken away, or one of many, in which a forbidden move need not occur.
    pub(crate) is_variant: bool,
}

#[derive(Clone)]
pub(crate) enum Item {
    Puzzle(SharedLevel),
    Graph(Box<Loaded>),
    Line(Line),
}

#[derive(Clone)]
pub(crate) struct SharedLevel {
    pub(crate) number: Option<usize>,
    pub(crate) title: Option<String>,
    pub(crate) instance: Result<Arc<Instance>, Error>,
}

impl From<Level> for Item {
    fn from(Level { number, title, instance }: Level) -> Self {
        let instance = instance.map(Arc::new).map_err(Error::invalid);
        Self::Puzzle(SharedLevel { number, title, instance })
    }
}

impl From<Loaded> for Item {
    fn from(loaded: Loaded) -> Self {
        Self::Graph(Box::new(loaded))
    }
}

impl Item {
    /// The graph with its start and goals, and the warnings of its reader.
    pub(crate) fn into_graph(self, source: &Source) -> Result<(Graph, Vec<String>), Error> {
        let instance = if let Self::Puzzle(level) = &self { Some(level.instance.clone()?) } else { None };
        let start = start(&source.options, instance.as_deref())?;
        let start = start.as_deref();
        let goals = &source.options.goals;
        let mut loaded = match self {
            Self::Puzzle(level) => {
                let instance = level.instance?;
                let graph = instance.graph(start, goals, source.memory);
                return Ok((
                    graph.map_err(|error| with_ways_round(Error::building(error), &instance))?,
                    Vec::new(),
                ));
            }
            Self::Graph(loaded) => *loaded,
            Self::Line(line) => line.read(&source.read_options()).map_err(Error::reading)?,
        };
        loaded.graph.mark_ends(start, goals).map_err(Error::invalid)?;
        Ok((loaded.graph, loaded.warnings))
    }
}

/// The name of the start that the options give, if they give one.
pub(crate) fn start(options: &SourceOptions, instance: Option<&Instance>) -> Result<Option<String>, Error> {
    let Some(scramble) = &options.scramble else { return Ok(options.start.clone()) };
    let refusal = || Error::invalid(format!("{} applies only to a twisty puzzle", Setting::Scramble));
    let instance = instance.filter(|instance| instance.rules().is_some()).ok_or_else(refusal)?;
    let task = instance.pose(options.start.as_deref(), &[], 0).map_err(Error::building)?.task;
    match instance.expert().scrambled(&task.start, &alcuin_formats::pasted(scramble)).ok_or_else(refusal)? {
        Ok(state) => Ok(Some(task.rules.name_state(&state))),
        Err(reason) => Err(Error::invalid(format!("in {}: {reason}", Setting::Scramble))),
    }
}

/// Adds what can be done with a puzzle whose graph is too large.
fn with_ways_round(error: Error, instance: &Instance) -> Error {
    let has_goals = instance.rules().is_some_and(|rules| rules.outline().goals != Goals::None);
    if error.kind() != ErrorKind::TooLarge || !has_goals {
        return error;
    }
    let jobs = match instance.expert().group(&mut Budget::steps(0)) {
        Some(_) => format!("`solve`, `census` and `analyze` with {}", Setting::Only.with("group")),
        None => "`solve` and `census`".into(),
    };
    Error::new(ErrorKind::TooLarge, format!("{error}. {jobs} need no graph"))
}
