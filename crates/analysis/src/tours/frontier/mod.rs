//! Counts, or finds the best of, all Hamiltonian cycles without following them.
//!
//! Vertices are taken one at a time, and each chooses its edges to later ones. All that the future needs to know
//! is how the *frontier*, the later vertices with an earlier neighbour, is paired off by the pieces of tour so
//! far. Partial tours that agree on that share a *state*.
//!
//! A step changes the degrees of only a few vertices. So states are kept in groups by the degrees of the others,
//! and each group is stepped by one thread, through a table that fits in its cache.

mod order;
mod step;
mod tally;

use std::hash::BuildHasher;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use alcuin_graph::{Cost, Graph};
use foldhash::fast::FixedState;
use rayon::prelude::*;

use self::step::{Mates, Sequel, Step};
use super::circuit::Circuit;
use crate::{Budget, Spent};

pub(super) use self::tally::{Best, Example, Tally};

/// About how many states a group should have, and the most groups.
const GROUP: usize = 8192;
const MOST_GROUPS: usize = 4096;

pub(super) struct Plan {
    steps: Vec<Step>,
}

impl Plan {
    /// A plan, if the graph is narrow enough. With `may_skip`, it is for all cycles through the apex.
    pub(super) fn new(graph: &Graph, circuit: &Circuit, may_skip: bool, budget: &mut Budget) -> Option<Self> {
        let order = circuit.is_plain().then(|| order::best(graph, circuit, budget))??;
        Some(Self { steps: step::plan(circuit, &order, may_skip) })
    }
}

/// A state in two words, which unlike a `u128` leave no padding beside a count.
type Entry<T> = ([u64; 2], T);

/// A group's states, in the pieces in which they came.
type Group<T> = Vec<Vec<Entry<T>>>;

/// A sweep over a plan, which can pause and go on.
pub(super) struct Sweep<'a, T> {
    steps: &'a [Step],
    costs: &'a [Cost],
    groups: Vec<Group<T>>,
    size: usize,
    total: Option<T>,
    most_states: usize,
}

/// Why a sweep or an elimination stopped early. Only a spent budget lets it go on later.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    Spent,
    TooWide,
}

impl From<Spent> for Stop {
    fn from(Spent: Spent) -> Self {
        Self::Spent
    }
}

impl<'a, T: Tally> Sweep<'a, T> {
    pub(super) fn new(plan: &'a Plan, costs: &'a [Cost], memory: u64) -> Self {
        let most_states = (0.9 * memory as f64) as usize / (size_of::<Entry<T>>() + T::HELD);
        let groups = vec![vec![vec![([0; 2], T::empty())]]];
        Self { steps: &plan.steps, costs, groups, size: 1, total: None, most_states }
    }

    /// The tally of all cycles, or `None` if there is none.
    pub(super) fn run(&mut self, budget: &mut Budget) -> Result<Option<T>, Stop> {
        while let [step, later @ ..] = self.steps {
            budget.spend(0)?;
            let before = self.size;
            self.advance(step, later.first().unwrap_or(step), budget.deadline())?;
            self.steps = later;
            _ = budget.spend((before + self.size) * (4 + T::HELD / 4) + 20);
        }
        Ok(self.total.clone())
    }

    fn advance(&mut self, step: &Step, next: &Step, deadline: Option<Instant>) -> Result<(), Stop> {
        let count = (self.size / GROUP).next_power_of_two().min(MOST_GROUPS);
        let (held, most, costs) = (AtomicUsize::new(self.size), self.most_states, self.costs);
        let stepped = |group: Group<T>| {
            alcuin_graph::interrupt::check();
            if held.load(Relaxed) > most || deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return Err(Stop::TooWide);
            }
            let before = group.iter().map(Vec::len).sum();
            let (states, closed) = expand(group, before, step, costs);
            held.fetch_add(states.len(), Relaxed);
            held.fetch_sub(before, Relaxed);
            Ok((regroup(states, next, count), closed))
        };
        let mut pending = std::mem::replace(&mut self.groups, vec![Vec::new(); count]);
        while !pending.is_empty() {
            let batch = pending.split_off(pending.len().saturating_sub(64));
            for (pieces, closed) in batch.into_par_iter().map(stepped).collect::<Result<Vec<_>, _>>()? {
                let filled = self.groups.iter_mut().zip(pieces).filter(|(_, piece)| !piece.is_empty());
                filled.for_each(|(group, piece)| group.push(piece));
                closed.into_iter().for_each(|closed| add(&mut self.total, closed));
            }
        }
        self.size = held.into_inner();
        Ok(())
    }
}

fn add<T: Tally>(total: &mut Option<T>, more: T) {
    match total {
        Some(total) => total.absorb(more),
        None => *total = Some(more),
    }
}

/// The states that follow from a group, and the cycles that close.
fn expand<T: Tally>(group: Group<T>, size: usize, step: &Step, costs: &[Cost]) -> (Vec<Entry<T>>, Option<T>) {
    let (mut states, mut closed) = (Vec::<Entry<T>>::with_capacity(2 * size), None);
    let mut places = hashbrown::HashTable::<u32>::with_capacity(2 * size);
    let hash = |key: [u64; 2]| FixedState::with_seed(0).hash_one(joined(key));
    for (key, tally) in group.into_iter().flatten() {
        step.expand(joined(key), |sequel, edges| {
            let tally = || tally.extended(edges, costs);
            let Sequel::Open(mates) = sequel else { return add(&mut closed, tally()) };
            let key = [mates as u64, (mates >> 64) as u64];
            match places.find(hash(key), |&place| states[place as usize].0 == key) {
                Some(_) if T::KEEPS_FIRST => {}
                Some(&place) => states[place as usize].1.absorb(tally()),
                None => {
                    places.insert_unique(hash(key), states.len() as u32, |&place| {
                        hash(states[place as usize].0)
                    });
                    states.push((key, tally()));
                }
            }
        });
    }
    (states, closed)
}

fn joined([low, high]: [u64; 2]) -> Mates {
    Mates::from(high) << 64 | Mates::from(low)
}

/// Deals states out to the groups of the next step, in pieces with no room to spare.
fn regroup<T>(states: Vec<Entry<T>>, next: &Step, count: usize) -> Vec<Vec<Entry<T>>> {
    if count == 1 {
        return vec![states];
    }
    let group_of = |entry: &Entry<T>| {
        FixedState::with_seed(1).hash_one(next.kinship(joined(entry.0))) as usize & (count - 1)
    };
    let (groups, mut sizes) = (states.iter().map(group_of).collect::<Vec<_>>(), vec![0; count]);
    groups.iter().for_each(|&group| sizes[group] += 1);
    let mut pieces: Vec<_> = sizes.into_iter().map(Vec::with_capacity).collect();
    states.into_iter().zip(groups).for_each(|(entry, group)| pieces[group].push(entry));
    pieces
}
