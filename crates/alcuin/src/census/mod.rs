//! Counting a puzzle's states by depth, without its graph.

mod options;
#[cfg(test)]
mod tests;
mod text;

use std::io::{self, Write};
use std::time::Instant;

use alcuin_report::FORMAT;
use alcuin_search::census::{CensusError, Ending, Job, Outcome, Peers, checksum, take};
use serde_json::{Value, json};

pub use self::options::CensusOptions;
use crate::solve::{goes_farthest, task};
use crate::{Error, ErrorKind, Graph, Source};

/// The states at each depth. It displays as the text that `alcuin census` prints.
#[derive(Clone, Debug)]
pub struct Census {
    subject: Graph,
    options: CensusOptions,
    outcome: Outcome,
    farthest: Vec<String>,
    goes_farthest: bool,
}

/// Counts the states that the start can reach, by the fewest moves to each.
///
/// A census that is stopped by the clock, by memory or through its [`Progress`](crate::Progress) is no error: it
/// has the layers that it finished, and is not [decided](Census::is_decided).
///
/// ```
/// use alcuin::{CensusOptions, Source, census};
///
/// let census = census(&Source::new("sliding:size=3x3"), &CensusOptions::new())?;
/// assert_eq!((census.states(), census.depth()), (Some(181_440), Some(31)));
/// assert_eq!(census.farthest_states(), ["8 6 7/2 5 4/3 0 1", "6 4 7/8 5 0/3 2 1"]);
/// # Ok::<(), alcuin::Error>(())
/// ```
pub fn census(source: &Source, options: &CensusOptions) -> Result<Census, Error> {
    let deadline = options.time_limit.and_then(|limit| Instant::now().checked_add(limit));
    let subject = source.unbuilt_if(true).graph()?;
    let count = || {
        let (task, goes_farthest) = (task(&subject, options.solutions)?, goes_farthest(&subject));
        let job = Job {
            rules: task.rules,
            start: task.start,
            goals: task.goals,
            goals_are_deepest: goes_farthest,
            recipe: subject.label(),
            fingerprint: fingerprint(&subject),
            symmetry: options.symmetry,
            solutions: options.solutions,
            max_depth: options.max_depth,
            limit: options.limit.unwrap_or(100),
            memory: task.memory,
            store: options.store.clone(),
            deadline,
            progress: options.progress.clone().unwrap_or_default(),
        };
        let peers = options.hosts.as_ref().map(|(file, process)| join(file, *process, &job)).transpose()?;
        let outcome = take(&job, peers).map_err(error)?;
        let farthest = outcome.farthest.iter().map(|state| job.rules.name_state(state)).collect();
        Ok(Census { subject: subject.clone(), options: options.clone(), outcome, farthest, goes_farthest })
    };
    count().map_err(|error: Error| error.about(&subject.label()))
}

fn fingerprint(subject: &Graph) -> u64 {
    let arcs = subject
        .0
        .graph
        .arcs()
        .iter()
        .map(|row| checksum(&row.iter().flat_map(|head| head.to_le_bytes()).collect::<Vec<_>>()));
    match &subject.0.instance {
        Some(instance) if subject.0.is_unbuilt && instance.fingerprint != 0 => instance.fingerprint,
        Some(_) if subject.0.is_unbuilt => checksum(subject.label().as_bytes()),
        _ => checksum(&arcs.flat_map(u64::to_le_bytes).collect::<Vec<_>>()),
    }
}

#[cfg(feature = "cluster")]
fn join(file: &std::path::Path, process: usize, job: &Job) -> Result<Box<dyn Peers>, Error> {
    let hosts = alcuin_cluster::read_hosts(&crate::source::read_text(file)?, process)
        .map_err(|reason| Error::invalid(reason).about(&file.to_string_lossy()))?;
    alcuin_cluster::join(hosts, process, job).map_err(error)
}

#[cfg(not(feature = "cluster"))]
fn join(_: &std::path::Path, _: usize, _: &Job) -> Result<Box<dyn Peers>, Error> {
    Err(Error::invalid(
        "--hosts needs the feature `cluster`; build or install Alcuin with `--features cluster`",
    ))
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
        let none = (self.options.solutions && self.is_complete()).then(|| "0".into());
        self.solved().map(|solved| solved.1.clone()).or(none)
    }

    /// The number of moves in those solutions.
    pub fn solution_length(&self) -> Option<usize> {
        self.solved().map(|solved| solved.0)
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
        self.subject.warnings()
    }

    /// Writes it as one line of JSON.
    pub fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        let decimal = |count: Option<u64>| count.map(|count| count.to_string());
        let source: Value = self.subject.0.record.clone().into_iter().chain(self.options.record()).collect();
        let mut json = json!({
            "format": FORMAT,
            "source": source,
            "states": decimal(self.states()),
            "depth": self.depth(),
            "farthest": decimal(self.states().and(self.layers().last().copied())),
            "farthest_states": self.is_complete().then_some(&self.farthest),
            "layers": self.layers(),
        });
        if let Some(classes) = &self.outcome.tally.classes {
            json["classes"] = decimal(self.classes()).into();
            json["class_layers"] = classes[..].into();
            json["symmetries"] = self.outcome.symmetries.into();
        }
        if self.options.solutions {
            json["solutions"] = self.solutions().into();
            json["solution_length"] = self.solution_length().into();
        }
        json["complete"] = self.is_complete().into();
        json["resumed_from"] = self.resumed_from().into();
        json["reason"] = self.remedy().into();
        json["basis"] = if self.is_decided() { "exhaustive" } else { "undecided" }.into();
        writeln!(out, "{json}")
    }

    /// Where the goals are the last layer, they are not known until that is.
    fn solved(&self) -> Option<&(usize, String)> {
        self.outcome.tally.solved.as_ref().filter(|_| !self.goes_farthest || self.is_complete())
    }

    /// Why it is undecided, and what would settle it.
    fn remedy(&self) -> Option<String> {
        let (cause, remedy) = match &self.outcome.ending {
            Ending::Complete | Ending::MaxDepth => return None,
            Ending::Interrupted => ("it was interrupted", "with --store DIR it could be resumed"),
            Ending::Time => ("time ran out", "try a longer --time-limit"),
            Ending::Memory => ("memory ran out", "try --store DIR or more --memory"),
            Ending::Lost(how) => (how.as_str(), "with --store DIR it could be resumed"),
        };
        Some(format!(
            "{cause}; {}",
            if self.options.store.is_some() { "run it again to resume" } else { remedy }
        ))
    }
}
