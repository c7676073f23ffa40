//! What a job works on: a graph that has been built, or a puzzle that need not be.

use std::fmt;
use std::sync::Arc;

use alcuin_family::solve::Task;
use alcuin_family::{Expert, Instance, NoExpert, Posed, Touring};
use alcuin_graph::Setting::{Goal, Start};
use alcuin_graph::escape::terminal;
use alcuin_graph::{Graph, Wording};
use alcuin_search::census::checksum;
use itertools::Itertools;

use crate::{Error, Record};

/// What is known of a puzzle or graph beside its moves.
#[derive(Clone, Debug)]
pub struct Description {
    /// What it is, in a few words, or nothing.
    pub title: String,
    /// The source as it was given, and which of its items this is.
    pub label: String,
    /// What a report keeps, from which it can be made again.
    pub record: Record,
    /// Whatever was skipped or had to be guessed when its file was read.
    pub warnings: Vec<String>,
    /// How players speak of its moves.
    pub wording: Wording,
    /// The bytes that a job may take.
    pub memory: u64,
    /// Whether the start was given by name, rather than by the puzzle or the graph file.
    pub has_named_start: bool,
    /// Whether the goals were.
    pub has_named_goals: bool,
}

impl Description {
    /// What it is and where it came from, as the first line of a text.
    pub fn heading(&self) -> String {
        let Self { title, label, .. } = self;
        let heading = if title.is_empty() { label } else { &format!("{title} ({label})") };
        terminal(heading).into_owned()
    }
}

/// A graph, with where it came from.
pub struct Built {
    /// Where it came from.
    pub about: Description,
    /// The graph.
    pub graph: Arc<Graph>,
    /// The puzzle that it is the graph of.
    pub instance: Option<Arc<Instance>>,
    /// Whether it is exactly that puzzle's graph, with nothing left out or merged.
    pub is_whole: bool,
}

impl Built {
    /// What its family knows, unless options have changed the puzzle.
    pub fn expert(&self) -> &dyn Expert {
        match &self.instance {
            Some(instance) if self.is_whole => instance.expert(),
            _ => &NoExpert,
        }
    }

    /// The state of this name drawn in lines of text, if its puzzle has boards.
    pub fn board(&self, name: &str) -> Option<String> {
        let rules = self.instance.as_ref()?.rules()?;
        rules.board(&rules.parse_state(name).ok()?)
    }

    /// What its family knows about tours.
    pub fn touring(&self) -> Touring {
        self.instance.as_ref().map(|instance| instance.touring()).unwrap_or_default()
    }
}

/// A puzzle that is known by its rules alone.
pub struct Unbuilt {
    /// Where it came from.
    pub about: Description,
    /// The puzzle.
    pub instance: Arc<Instance>,
    pub(crate) posed: Posed,
}

/// Something to search. Cloning it is cheap.
#[derive(Clone)]
pub enum Subject {
    /// A puzzle whose moves no option has changed.
    Puzzle(Arc<Unbuilt>),
    /// Anything else.
    Graph(Arc<Built>),
}

impl Subject {
    /// Where it came from.
    pub fn about(&self) -> &Description {
        match self {
            Self::Puzzle(puzzle) => &puzzle.about,
            Self::Graph(built) => &built.about,
        }
    }

    /// The puzzle that it is, or is the graph of.
    pub fn instance(&self) -> Option<&Instance> {
        match self {
            Self::Puzzle(puzzle) => Some(&puzzle.instance),
            Self::Graph(built) => built.instance.as_deref(),
        }
    }

    /// The search from its start to its goals. It must have both.
    pub fn task(&self) -> Result<Task, Error> {
        self.search(self.has_goals())
    }

    /// The search from its start, for a job that needs no goal.
    pub fn exploration(&self) -> Result<Task, Error> {
        self.search(true)
    }

    fn search(&self, has_goals: bool) -> Result<Task, Error> {
        let from_start = match self {
            Self::Puzzle(puzzle) => puzzle.posed.has_start.then(|| puzzle.posed.task.clone()),
            Self::Graph(built) => Task::of_graph(built.graph.clone(), built.about.memory),
        };
        Err(Error::invalid(match (from_start, has_goals) {
            (Some(task), true) => return Ok(task),
            (Some(_), false) => format!("there is no goal; give {Goal}"),
            (None, true) => format!("there is no start, or it is left out; give {Start}"),
            (None, false) => format!("there is no start or goal; give {Start} and {Goal}"),
        }))
    }

    fn has_goals(&self) -> bool {
        match self {
            Self::Puzzle(puzzle) => puzzle.posed.has_goals,
            Self::Graph(built) => built.graph.goals().is_some(),
        }
    }

    /// What its family knows about solving. That is of packed states, which a graph does not have.
    pub fn expert(&self) -> &dyn Expert {
        match self {
            Self::Puzzle(puzzle) => puzzle.instance.expert(),
            Self::Graph(_) => &NoExpert,
        }
    }

    /// Whether the goal is to go as far as possible, so that the goals are not known before the search ends.
    pub fn goes_farthest(&self) -> bool {
        matches!(self, Self::Puzzle(puzzle) if puzzle.instance.goals_are_deepest() && !puzzle.about.has_named_goals)
    }

    /// A checksum by which a stored or shared census tells that it is of the same moves.
    pub fn fingerprint(&self) -> u64 {
        match self {
            Self::Puzzle(puzzle) if puzzle.instance.fingerprint != 0 => puzzle.instance.fingerprint,
            Self::Puzzle(puzzle) => checksum(puzzle.about.label.as_bytes()),
            Self::Graph(built) => {
                let of_row =
                    |row: &[u32]| checksum(&row.iter().flat_map(|head| head.to_le_bytes()).collect_vec());
                checksum(&built.graph.arcs().iter().map(of_row).flat_map(u64::to_le_bytes).collect_vec())
            }
        }
    }
}

impl fmt::Debug for Subject {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Subject").field(&self.about().label).finish()
    }
}
