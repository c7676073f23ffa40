//! Counting a puzzle's states by depth, without its graph.

mod json;
mod request;
mod text;
mod verify;

use std::path::Path;
use std::time::Instant;

use alcuin_graph::Setting::{Memory, Store, TimeLimit};
use alcuin_search::census::{CensusError, Ending, Job, Outcome, Peers, take};
use alcuin_source::{Error, ErrorKind, Source, Subject};

pub(crate) use self::json::Json;
pub use self::request::CensusOptions;
use self::request::Request;
pub(crate) use self::verify::verify;
use crate::text::USUAL_LIMIT;

/// The states at each depth. It displays as the text that `alcuin census` prints.
#[derive(Clone, Debug)]
pub struct Census {
    subject: Subject,
    request: Request,
    outcome: Outcome,
    farthest: Vec<String>,
}

/// Counts the states that the start can reach, by the fewest moves to each.
pub fn census(source: &Source, options: &CensusOptions) -> Result<Census, Error> {
    let request = &options.0;
    let deadline = request.time_limit.and_then(|limit| Instant::now().checked_add(limit));
    let subject = source.open()?.single()?.subject()?;
    count(&subject, request, deadline).map_err(|error| error.about(&subject.about().label))
}

fn count(subject: &Subject, request: &Request, deadline: Option<Instant>) -> Result<Census, Error> {
    let task = if request.solutions { subject.task() } else { subject.exploration() }?;
    let job = Job {
        rules: task.rules.confined_to(&task.start).unwrap_or(task.rules),
        start: task.start,
        goals: task.goals,
        goals_are_deepest: subject.goes_farthest(),
        recipe: subject.about().label.clone(),
        fingerprint: subject.fingerprint(),
        symmetry: request.symmetry,
        solutions: request.solutions,
        max_depth: request.max_depth,
        limit: request.limit.unwrap_or(USUAL_LIMIT),
        memory: task.memory,
        store: request.store.clone(),
        deadline,
        progress: request.progress.clone().unwrap_or_default(),
    };
    let peers = request.hosts.as_ref().map(|(file, process)| join(file, *process, &job)).transpose()?;
    let outcome = take(&job, peers).map_err(error)?;
    let farthest = outcome.farthest.iter().map(|state| job.rules.name_state(state)).collect();
    Ok(Census { subject: subject.clone(), request: request.clone(), outcome, farthest })
}

#[cfg(feature = "cluster")]
fn join(file: &Path, process: usize, job: &Job) -> Result<Box<dyn Peers>, Error> {
    let hosts = alcuin_cluster::read_hosts(&alcuin_source::read_text(file)?, process)
        .map_err(|reason| Error::invalid(reason).about(&file.to_string_lossy()))?;
    alcuin_cluster::join(hosts, process, job).map_err(error)
}

#[cfg(not(feature = "cluster"))]
fn join(_: &Path, _: usize, _: &Job) -> Result<Box<dyn Peers>, Error> {
    Err(Error::invalid(format!(
        "{} needs a build of Alcuin with the feature `cluster`",
        alcuin_graph::Setting::Hosts
    )))
}

fn error(error: CensusError) -> Error {
    match error {
        CensusError::TooLarge { .. } => Error::new(ErrorKind::TooLarge, error),
        CensusError::Refused(_) => Error::invalid(error),
        CensusError::Storage(_) => Error::new(ErrorKind::Io, error),
        CensusError::Rules(error) => Error::of_rules(error),
        CensusError::Stopped(_) => Error::new(ErrorKind::Undecided, error),
    }
}

impl Census {
    /// Whether it counted all that was asked for: every state, or all within the greatest depth.
    pub fn is_decided(&self) -> bool {
        matches!(self.outcome.ending, Ending::Complete | Ending::MaxDepth)
    }

    /// Whether it is known that there is no further state.
    pub fn is_complete(&self) -> bool {
        self.outcome.ending == Ending::Complete
    }

    /// The number of states at each finished depth, from 0.
    pub fn layers(&self) -> &[u64] {
        &self.outcome.tally.layers
    }

    /// The number of states, if it is decided.
    pub fn states(&self) -> Option<u64> {
        self.is_decided().then(|| self.layers().iter().sum())
    }

    /// The depth of the last layer, if it is decided.
    pub fn depth(&self) -> Option<usize> {
        self.is_decided().then(|| self.outcome.tally.depth())
    }

    /// The number of classes of symmetric states, if they were asked for and it is decided.
    pub fn classes(&self) -> Option<u64> {
        self.outcome.tally.classes.as_ref().filter(|_| self.is_decided()).map(|classes| classes.iter().sum())
    }

    /// The number of solutions with the fewest moves in decimal, if it was asked for and is known.
    pub fn solutions(&self) -> Option<String> {
        let none = (self.request.solutions && self.is_complete()).then(|| "0".into());
        self.solved().map(|(_, count)| count.clone()).or(none)
    }

    /// The number of moves in those solutions.
    pub fn solution_length(&self) -> Option<usize> {
        self.solved().map(|&(length, _)| length)
    }

    /// The names of the last layer's states, up to the limit, if the census is complete.
    pub fn farthest_states(&self) -> &[String] {
        &self.farthest
    }

    /// The depth of the checkpoint from which it went on, or 0.
    pub fn resumed_from(&self) -> usize {
        self.outcome.resumed_from
    }

    /// Whatever was skipped or had to be guessed when the source's file was read.
    pub fn warnings(&self) -> &[String] {
        &self.subject.about().warnings
    }

    /// The number of states at the last finished depth.
    fn last_layer(&self) -> u64 {
        self.layers().last().copied().unwrap_or(0)
    }

    /// Where the goals are the last layer, they are not known until that is.
    fn solved(&self) -> Option<&(usize, String)> {
        self.outcome.tally.solved.as_ref().filter(|_| !self.subject.goes_farthest() || self.is_complete())
    }

    /// Why it is undecided, and what would settle it.
    fn remedy(&self) -> Option<String> {
        let resumable = format!("with {} it could be resumed", Store.with("DIR"));
        let (cause, remedy) = match &self.outcome.ending {
            Ending::Complete | Ending::MaxDepth => return None,
            Ending::Interrupted => ("it was interrupted", resumable),
            Ending::Time => ("time ran out", format!("try a longer {TimeLimit}")),
            Ending::Memory => ("memory ran out", format!("try {} or more {Memory}", Store.with("DIR"))),
            Ending::Lost(how) => (how.as_str(), resumable),
        };
        let remedy = if self.request.store.is_some() { "run it again to resume" } else { &remedy };
        Some(format!("{cause}; {remedy}"))
    }
}
