//! What the engines have in common.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use alcuin_puzzle::Dynamics;
use dashu_int::UBig;
use rayon::prelude::*;

use super::peers::Team;
use super::shelf::{Layer, Stock};
use super::{CensusError, Job};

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

    /// Hands over each packed state of the current layer.
    fn each_state(&mut self, front: &Front, visit: &mut dyn FnMut(&[u64])) -> Result<(), CensusError>;
}

/// All that the search needs to go on.
pub(super) struct Front {
    pub(super) current: Arc<Layer>,
    /// The earlier states to which a move could lead back: none if moves are graded, the layer before if they are
    /// reversible, and otherwise all.
    pub(super) older: Arc<Layer>,
}

/// The size of a new layer, and the shortest ways to the goals of the one before it.
#[derive(Default)]
pub(super) struct Count {
    pub(super) states: u64,
    pub(super) classes: u64,
    pub(super) ways: UBig,
}

impl From<UBig> for Count {
    fn from(ways: UBig) -> Self {
        Self { ways, ..Self::default() }
    }
}

impl std::iter::Sum for Count {
    fn sum<Counts: Iterator<Item = Self>>(counts: Counts) -> Self {
        counts.fold(Self::default(), |sum, count| Self {
            states: sum.states + count.states,
            classes: sum.classes + count.classes,
            ways: sum.ways + count.ways,
        })
    }
}

/// Where an engine works.
pub(super) struct Site<'a> {
    pub(super) job: &'a Job,
    pub(super) dynamics: Dynamics,
    pub(super) stock: Arc<Stock>,
}

impl<'a> Site<'a> {
    pub(super) fn new(job: &'a Job, folder: Option<PathBuf>) -> Self {
        // A false claim would give wrong counts, and a program's claim cannot be tested beforehand.
        let dynamics =
            if job.rules.is_external() { Dynamics::Directed } else { job.rules.outline().dynamics };
        Self { job, dynamics, stock: Stock::new(folder, job.memory, job.progress.clone()) }
    }

    /// Fails if it is time to stop.
    pub(super) fn go_on(&self) -> Result<(), CensusError> {
        self.job.go_on().map_err(CensusError::Stopped)
    }

    /// About how many bytes to send to other processes in one round.
    pub(super) fn batch(&self) -> usize {
        (self.job.memory as usize / 64).min(1 << 20)
    }

    /// The front after `front`, given the next layer and, if moves are merely directed, all before that.
    pub(super) fn next_front(&self, front: &Front, next: Layer, all_before: Layer) -> Front {
        let older =
            if self.dynamics == Dynamics::Reversible { front.current.clone() } else { all_before.into() };
        Front { current: next.into(), older }
    }

    /// Has the hands, each on a thread, take tasks in turn until none is left or one fails.
    pub(super) fn share<Hand: Send>(
        &self,
        hands: &mut [Hand],
        tasks: usize,
        work: impl Fn(&mut Hand, usize) -> Result<(), CensusError> + Sync,
    ) -> Result<(), CensusError> {
        let (next, has_failed) = (AtomicUsize::new(0), AtomicBool::new(false));
        let toil = |hand: &mut Hand| {
            let mine = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            for task in mine.take_while(|&task| task < tasks && !has_failed.load(Relaxed)) {
                self.go_on()
                    .and_then(|()| work(hand, task))
                    .inspect_err(|_| has_failed.store(true, Relaxed))?;
            }
            Ok(())
        };
        let busy = hands.len().min(tasks);
        match &mut hands[..busy] {
            [hand] => toil(hand),
            hands => hands.par_iter_mut().try_for_each(toil),
        }
    }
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
