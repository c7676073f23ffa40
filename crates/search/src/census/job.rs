//! What a census is asked, and what it finds.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use alcuin_graph::Setting::{MaxDepth, Memory, Store};
use alcuin_graph::interrupt;
use alcuin_graph::words::{bytes, magnitude};
use alcuin_puzzle::{Rules, RulesError};
use dashu_int::UBig;
use serde::{Deserialize, Serialize};

use super::Progress;

/// What to count, and with what means.
#[derive(Clone)]
pub struct Job {
    /// The rules.
    pub rules: Arc<dyn Rules>,
    /// The packed start.
    pub start: Vec<u64>,
    /// The packed goals, sorted, or `None` if they are known only by the rules' test.
    pub goals: Option<Vec<Vec<u64>>>,
    /// Whether the goals are instead the states of the last layer.
    pub goals_are_deepest: bool,
    /// The source as the user gave it.
    pub recipe: String,
    /// A checksum of whatever the rules were made from.
    pub fingerprint: u64,
    /// Whether to count the classes of symmetric states.
    pub symmetry: bool,
    /// Whether to count the shortest solutions.
    pub solutions: bool,
    /// The last layer to count.
    pub max_depth: Option<usize>,
    /// How many of the farthest states to list.
    pub limit: usize,
    /// The bytes allowed.
    pub memory: u64,
    /// The folder for checkpoints, and for what does not fit in memory.
    pub store: Option<PathBuf>,
    /// When to give up.
    pub deadline: Option<Instant>,
    /// Where it tells how far it is, and is told to stop.
    pub progress: Progress,
}

impl Job {
    /// Fails if it is time to stop.
    pub fn go_on(&self) -> Result<(), Ending> {
        match self.deadline {
            _ if self.progress.is_stopped() || interrupt::is_raised() => Err(Ending::Interrupted),
            Some(deadline) if Instant::now() > deadline => Err(Ending::Time),
            _ => Ok(()),
        }
    }
}

/// What is known so far. This is what a checkpoint keeps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// The states at each depth.
    pub layers: Vec<u64>,
    /// With symmetry, the classes at each depth.
    pub classes: Option<Vec<u64>>,
    /// The depth of the nearest goal, and the number of shortest solutions in decimal.
    pub solved: Option<(usize, String)>,
    /// Whether there is no further layer.
    pub is_complete: bool,
}

impl Tally {
    pub(super) fn new(job: &Job) -> Self {
        Self { layers: vec![1], classes: job.symmetry.then(|| vec![1]), solved: None, is_complete: false }
    }

    /// The depth of the last layer.
    pub fn depth(&self) -> usize {
        self.layers.len() - 1
    }

    /// Notes how many ways lead to goals in the last layer.
    pub(super) fn note_ways(&mut self, ways: UBig) {
        if self.solved.is_none() && !ways.is_zero() {
            self.solved = Some((self.depth(), ways.to_string()));
        }
    }

    /// Forgets what an earlier run found beyond a depth.
    pub(super) fn cut_to(&mut self, depth: usize) {
        self.is_complete &= depth > self.depth();
        self.layers.truncate(depth.saturating_add(1));
        self.classes.iter_mut().for_each(|classes| classes.truncate(depth.saturating_add(1)));
        self.solved.take_if(|solved| solved.0 > depth);
    }
}

/// Why a census ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Every state is counted.
    Complete,
    /// It reached the depth that was asked for.
    MaxDepth,
    /// It was told to stop.
    Interrupted,
    /// The deadline passed.
    Time,
    /// The next layer did not fit.
    Memory,
    /// Another process was lost, as this says.
    Lost(String),
}

/// A census, whole or as far as it came.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// The counts.
    pub tally: Tally,
    /// Why it ended.
    pub ending: Ending,
    /// The least packed states of the last layer, if it is complete.
    pub farthest: Vec<Vec<u64>>,
    /// The depth of the checkpoint from which it went on.
    pub resumed_from: usize,
    /// How many symmetries were used, the identity included.
    pub symmetries: usize,
}

/// Why there are no counts.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum CensusError {
    /// It was known beforehand not to fit.
    #[error("{}", too_large(*states, *needed, *limit, *is_stored))]
    TooLarge {
        /// How many states there are.
        states: f64,
        /// The bytes that they would take.
        needed: f64,
        /// The bytes allowed.
        limit: u64,
        /// Whether that is with a folder to store in.
        is_stored: bool,
    },
    /// The options, the folder or the other processes do not suit.
    #[error("{0}")]
    Refused(String),
    /// A stored file could not be read or written, or is damaged.
    #[error("{0}")]
    Storage(String),
    /// The rules failed, or broke a promise.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// It had to stop. Once the first layer is there, this becomes an [`Outcome`].
    #[error("{}", if let Ending::Lost(how) = .0 { how } else { "it was stopped before it began" })]
    Stopped(Ending),
}

fn too_large(states: f64, needed: f64, limit: u64, is_stored: bool) -> String {
    let (states, limit) = (magnitude(states), bytes(limit as f64));
    let shallower = MaxDepth.with("N");
    let remedy = if is_stored { shallower.clone() } else { format!("{}, {shallower}", Store.with("DIR")) };
    match needed {
        ..1e18 => format!(
            "its {states} states need about {} of memory, and the limit is {limit}; try {remedy} or more {Memory}",
            bytes(needed)
        ),
        _ => format!("its {states} states are too many for any machine; try {shallower}"),
    }
}
