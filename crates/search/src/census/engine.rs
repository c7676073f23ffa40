//! What the engines have in common.

use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, PoisonError};

use alcuin_puzzle::{Dynamics, Symmetry};
use dashu_int::UBig;
use rayon::prelude::*;

use super::count::Count;
use super::peers::Team;
use super::shelf::{Layer, Stock};
use super::{CensusError, Job};

/// The most goals that are looked up in each layer, or searched from.
pub(super) const FEW_GOALS: usize = 1024;

/// The most older layers on disk. Each is read at every step, and to have fewer they must be written again.
const MOST_OLDER: usize = 8;

/// Makes each layer from the one before.
pub(super) trait Engine {
    /// The layer of the start.
    fn begin(&mut self, team: &Team) -> Result<Front, CensusError>;

    /// This process's share of the next layer, and its size. If it fails, `front` still holds.
    fn advance(
        &mut self,
        front: &Front,
        seeks_goals: bool,
        team: &mut Team,
    ) -> Result<(Front, Count), CensusError>;

    /// How many shortest ways lead to the goals of the current layer. Only an engine that counts ways knows.
    fn ways_to_goals(&mut self, _front: &Front) -> Result<UBig, CensusError> {
        Ok(UBig::ZERO)
    }

    /// The goals in this process's share of the current layer, or some more than [`FEW_GOALS`] of them. Only an engine
    /// that does not count ways is asked.
    fn goals(&mut self, _front: &Front) -> Result<Vec<Vec<u64>>, CensusError> {
        Ok(Vec::new())
    }

    /// Hands over each packed state of the current layer.
    fn each_state(&mut self, front: &Front, visit: &mut dyn FnMut(&[u64])) -> Result<(), CensusError>;
}

/// All that the search needs to go on.
#[derive(Clone)]
pub(super) struct Front {
    pub(super) current: Arc<Layer>,
    /// The earlier states to which a move could lead back: none if moves are graded, the layer before if they are
    /// reversible, and otherwise all, in a few layers from the oldest.
    pub(super) older: Vec<Arc<Layer>>,
}

impl Front {
    pub(super) fn first(layer: Layer) -> Self {
        Self { current: layer.into(), older: Vec::new() }
    }

    /// The older layers and the current one.
    pub(super) fn layers(&self) -> impl Iterator<Item = &Arc<Layer>> {
        self.older.iter().chain([&self.current])
    }
}

/// Where an engine works.
pub(super) struct Site<'a> {
    pub(super) job: &'a Job,
    pub(super) dynamics: Dynamics,
    pub(super) stock: Arc<Stock>,
    /// The symmetries with the numbers of those in use, unless that is the identity alone.
    pub(super) symmetry: Option<(&'a dyn Symmetry, &'a [usize])>,
}

impl<'a> Site<'a> {
    pub(super) fn new(job: &'a Job, kept: &'a [usize], folder: Option<PathBuf>) -> Self {
        // A false claim would give wrong counts, and a program's claim cannot be tested beforehand.
        let dynamics =
            if job.rules.is_external() { Dynamics::Directed } else { job.rules.outline().dynamics };
        let symmetry = job.rules.symmetry().filter(|_| kept.len() > 1).map(|symmetry| (symmetry, kept));
        Self { job, dynamics, stock: Stock::new(folder, job.memory, job.progress.clone()), symmetry }
    }

    /// Fails if it is time to stop.
    pub(super) fn go_on(&self) -> Result<(), CensusError> {
        self.job.go_on().map_err(CensusError::Stopped)
    }

    /// About how many bytes to send to other processes in one round.
    pub(super) fn batch(&self) -> usize {
        (self.job.memory as usize / 64).min(1 << 20)
    }

    /// Whether a move may lead back to any earlier layer.
    pub(super) fn is_directed(&self) -> bool {
        !matches!(self.dynamics, Dynamics::Reversible | Dynamics::Graded)
    }

    /// The front after `front`, given the next layer and a way to make the union of some.
    pub(super) fn next_front(
        &self,
        front: &Front,
        next: Layer,
        union: impl FnOnce(&[Arc<Layer>]) -> Result<Layer, CensusError>,
    ) -> Result<Front, CensusError> {
        let mut older: Vec<_> = match self.dynamics {
            Dynamics::Graded => Vec::new(),
            Dynamics::Reversible => vec![front.current.clone()],
            _ => front.layers().filter(|layer| !layer.pages.is_empty()).cloned().collect(),
        };
        if older.len() > if self.job.store.is_some() { MOST_OLDER } else { 1 } {
            let sizes: Vec<_> = older.iter().map(|layer| layer.bytes()).collect();
            let newest = older.split_off(first_to_merge(&sizes));
            older.push(union(&newest)?.into());
        }
        Ok(Front { current: next.into(), older })
    }

    /// Has the hands, each on a thread, take tasks in turn until none is left or one fails.
    pub(super) fn share<Hand: Send>(
        &self,
        hands: &mut [Hand],
        tasks: usize,
        work: impl Fn(&mut Hand, usize) -> Result<(), CensusError> + Sync,
    ) -> Result<(), CensusError> {
        // No lock is ever waited for. They let the threads be run by code that is compiled once.
        let hands: Vec<_> = hands.iter_mut().map(Mutex::new).collect();
        self.spread(hands.len(), tasks, &|hand, task| {
            work(&mut hands[hand].lock().unwrap_or_else(PoisonError::into_inner), task)
        })
    }

    /// Has so many threads take tasks in turn. `work` is given the numbers of a thread and a task.
    pub(super) fn spread(
        &self,
        threads: usize,
        tasks: usize,
        work: &(dyn Fn(usize, usize) -> Result<(), CensusError> + Sync),
    ) -> Result<(), CensusError> {
        let (next, has_failed) = (AtomicUsize::new(0), AtomicBool::new(false));
        let toil = |thread: usize| {
            let mine = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            for task in mine.take_while(|&task| task < tasks && !has_failed.load(Relaxed)) {
                self.go_on()
                    .and_then(|()| work(thread, task))
                    .inspect_err(|_| has_failed.store(true, Relaxed))?;
            }
            Ok(())
        };
        match threads.min(tasks) {
            ..=1 => toil(0),
            busy => (0..busy).into_par_iter().try_for_each(toil),
        }
    }
}

/// The newest two layers are merged, and with them each older one that is no larger than all after it. So a large
/// layer is written again only when it at least doubles.
fn first_to_merge(sizes: &[usize]) -> usize {
    let mut first = sizes.len() - 2;
    while first > 0 && sizes[first - 1] <= sizes[first..].iter().sum() {
        first -= 1;
    }
    first
}

/// Cuts items into ranges that each weigh at least `least`, but for the last.
pub(super) fn batches(weights: impl Iterator<Item = usize>, least: usize) -> Vec<std::ops::Range<usize>> {
    let (mut ranges, mut open, mut weight) = (Vec::new(), 0..0, 0);
    for item in weights {
        (open.end, weight) = (open.end + 1, weight + item);
        if weight >= least {
            ranges.push(open.clone());
            (open.start, weight) = (open.end, 0);
        }
    }
    ranges.extend((!open.is_empty()).then_some(open));
    ranges
}

/// Spreads the bits of a number. Stored layers are parted by it, so it is a part of their format.
#[inline(always)]
pub(super) fn scrambled(number: u64) -> u64 {
    let product = u128::from(number ^ 0x243F_6A88_85A3_08D3) * 0x9E37_79B9_7F4A_7C15;
    (product as u64 ^ (product >> 64) as u64).wrapping_mul(0xBF58_476D_1CE4_E5B9)
}
