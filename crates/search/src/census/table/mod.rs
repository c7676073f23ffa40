//! The engine for any puzzle: packed states, parted into shards by their hashes.
//!
//! Successors are *scattered* into a table for each shard, which drops most duplicates at once. A table that is full,
//! or that another process owns, is written out as a sorted run. Each shard is then *gathered*: its table and runs
//! are merged, less the states that are already known.

mod gather;
mod key;
mod meet;
mod runs;
mod scatter;
mod set;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use alcuin_puzzle::{States, Successors, Worker};
use dashu_int::UBig;
use itertools::Itertools;

use self::key::{Key, Ways};
use self::set::Set;
use super::CensusError;
use super::count::Count;
use super::engine::{Engine, Front, Site, batches};
use super::peers::Team;
use super::shelf::{Layer, Page, Shelf};

pub(super) use self::key::Wide;

/// The top byte of a state's hash is its shard, and the top byte of the keys of that shard's pages.
const SHARDS: usize = 256;
const SHARD_SHIFT: u32 = 56;

/// The bytes of pages that are worth waking a thread for, and the most states that are expanded at once.
const TASK: usize = 4096;
const BATCH: usize = 256;

/// The most bytes in a queue. A long one finds its table in the cache.
const QUEUE: usize = 1 << 17;

/// The most runs that are merged at once, each of which has a page in memory.
const MOST_RUNS: usize = 48;

pub(super) struct Table<'a, K, W> {
    shared: Shared<'a, K, W>,
    hands: Vec<Hand<'a, K, W>>,
}

struct Shared<'a, K, W> {
    site: &'a Site<'a>,
    shards: Vec<Mutex<Shard<K, W>>>,
    /// The number of this process.
    own: usize,
    /// Whether all the states seen stay in tables. Without that, a directed search reads them at every layer.
    remembers: bool,
    /// The most bytes in a table and in a page, and the most states in a queue.
    table_bytes: usize,
    page_bytes: usize,
    queue_length: usize,
}

struct Shard<K, W> {
    table: Set<K, W>,
    runs: Vec<Page>,
    seen: Set<K, ()>,
}

struct Hand<'a, K, W> {
    worker: Box<dyn Worker + 'a>,
    states: States,
    ways: Vec<W>,
    successors: Successors,
    shards: Vec<u8>,
    /// For each shard, the successors that wait to go into its table together.
    queues: Box<[Vec<(K, W)>; SHARDS]>,
    sorted: Vec<(K, W)>,
    /// The pages of the layer that is being made.
    pages: Vec<Page>,
    count: Count,
}

fn shard_of(key: &impl Key) -> usize {
    (key.hash() >> SHARD_SHIFT) as usize
}

fn pages_of(layer: &Layer, shard: usize) -> &[Page] {
    let first = (shard as u64) << SHARD_SHIFT;
    layer.within(first..=first | (u64::MAX >> 8))
}

impl<'a, K: Key, W: Ways> Table<'a, K, W> {
    pub(super) fn new(site: &'a Site, memory: u64, team: &Team) -> Result<Self, CensusError> {
        let (job, threads) = (site.job, rayon::current_num_threads());
        let (memory, width) = (memory as usize, job.rules.outline().width);
        let entry = size_of::<(K, W)>() + K::from_words(&job.start).spilled_bytes();
        let shared = Shared {
            site,
            shards: (0..SHARDS)
                .map(|_| Shard { table: Set::new(), runs: Vec::new(), seen: Set::new() }.into())
                .collect(),
            own: team.index(),
            remembers: job.store.is_none() && site.is_directed(),
            table_bytes: memory / 2 / SHARDS,
            page_bytes: (memory / 8 / threads / MOST_RUNS).clamp(256, 1 << 16),
            queue_length: (memory / 16 / threads / SHARDS).clamp(1, QUEUE).div_ceil(entry),
        };
        let hand = |_| {
            Ok(Hand {
                worker: site
                    .symmetry
                    .map_or_else(|| job.rules.worker(), |(symmetry, kept)| Ok(symmetry.worker(kept)))?,
                states: States::new(width),
                ways: Vec::new(),
                successors: Successors::new(width),
                shards: Vec::new(),
                queues: Box::new([const { Vec::new() }; SHARDS]),
                sorted: Vec::new(),
                pages: Vec::new(),
                count: Count::default(),
            })
        };
        Ok(Self { shared, hands: (0..threads).map(hand).collect::<Result<_, CensusError>>()? })
    }

    /// The layer of this process's share of some states, with one way to each.
    fn front_of(&mut self, states: &[Vec<u64>], team: &Team) -> Result<Front, CensusError> {
        let (shared, hand) = (&self.shared, &mut self.hands[0]);
        let shelf = shared.site.stock.shelf();
        for state in states.iter().map(|words| K::from_words(words)) {
            let shard = &mut *shared.shard(shard_of(&state));
            shard.seen.add_all(&mut vec![(state.clone(), ())]);
            shard.table.add_all(&mut vec![(state, W::one())]);
        }
        for shard in 0..SHARDS {
            shared.shard(shard).table.take(&mut hand.sorted, true);
            if shard % team.count() == team.index() {
                let key = (shard as u64) << SHARD_SHIFT;
                runs::write(&mut hand.sorted.drain(..), (&shelf, key), shared.page_bytes, &mut hand.pages)?;
            }
        }
        Ok(Front::first(self.collected(shelf)))
    }

    /// The union of some older layers.
    fn merged(&mut self, layers: &[Arc<Layer>]) -> Result<Layer, CensusError> {
        let (shared, shelf) = (&self.shared, self.shared.site.stock.shelf());
        shared
            .site
            .share(&mut self.hands, SHARDS, |hand, shard| shared.merge(hand, shard, layers, &shelf))?;
        Ok(self.collected(shelf))
    }

    /// Expands a layer, and notes the ways to its goals. With a shelf for runs, the successors go into the tables.
    fn scatter(
        &mut self,
        layer: &Layer,
        seeks_goals: bool,
        runs: Option<&Shelf>,
    ) -> Result<usize, CensusError> {
        let (shared, tasks) = (&self.shared, batches(layer.pages.iter().map(Page::len), TASK));
        shared.site.share(&mut self.hands, tasks.len(), |hand, task| {
            let mut room = Vec::new();
            for page in &layer.pages[tasks[task].clone()] {
                for (state, ways) in runs::entries::<K, W>(layer.shelf.get(page, &mut room)?) {
                    hand.states.push(state.words());
                    hand.ways.push(ways);
                    if hand.states.bytes() >= 8 * BATCH {
                        shared.expand(hand, seeks_goals, runs)?;
                    }
                }
            }
            shared.expand(hand, seeks_goals, runs)
        })?;
        Ok(tasks.len())
    }

    fn collected(&mut self, shelf: Shelf) -> Layer {
        Layer::new(shelf, self.hands.iter_mut().flat_map(|hand| hand.pages.drain(..)).collect())
    }

    fn count(&mut self) -> Count {
        self.hands.iter_mut().map(|hand| std::mem::take(&mut hand.count)).sum()
    }
}

impl<K: Key, W: Ways> Shared<'_, K, W> {
    fn shard(&self, shard: usize) -> MutexGuard<'_, Shard<K, W>> {
        self.shards[shard].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<K: Key, W: Ways> Engine for Table<'_, K, W> {
    fn begin(&mut self, team: &Team) -> Result<Front, CensusError> {
        self.front_of(std::slice::from_ref(&self.shared.site.job.start), team)
    }

    fn advance(
        &mut self,
        front: &Front,
        seeks_goals: bool,
        team: &mut Team,
    ) -> Result<(Front, Count), CensusError> {
        let (site, runs) = (self.shared.site, self.shared.site.stock.shelf());
        // A layer that one thread expanded is gathered by one too.
        let busy = self.scatter(&front.current, seeks_goals, Some(&runs))?.clamp(1, self.hands.len());
        let (shared, processes) = (&self.shared, team.count());
        let hands: Vec<_> = self.hands[..busy].iter_mut().map(Mutex::new).collect();
        site.spread(busy, busy, &|_, index| {
            let Hand { queues, sorted, .. } =
                &mut **hands[index].lock().unwrap_or_else(PoisonError::into_inner);
            // Each begins at a shard of its own, so that they do not wait for each other.
            for shard in (0..SHARDS).map(|shard| (shard + index * SHARDS / busy) % SHARDS) {
                if !queues[shard].is_empty() {
                    shared.flush(shard, &mut queues[shard], sorted, &runs)?;
                }
            }
            Ok(())
        })?;
        let working: usize =
            (0..SHARDS).filter(|_| busy > 1).map(|shard| shared.shard(shard).table.bytes()).sum();
        site.job.progress.0.working.store(working as u64, Relaxed);

        let (own, foreign): (Vec<_>, Vec<_>) =
            (0..SHARDS).partition(|shard| shard % processes == team.index());
        site.share(&mut self.hands, foreign.len(), |hand, task| {
            shared.spill(foreign[task], &mut shared.shard(foreign[task]), &mut hand.sorted, &runs)
        })?;
        let leaving =
            foreign.iter().flat_map(|&shard| std::mem::take(&mut shared.shard(shard).runs)).collect_vec();
        let orders = leaving.iter().map(|page| ((page.key >> SHARD_SHIFT) as usize % processes, page));
        let guests = team.ship(&runs, orders, site.stock.shelf(), site.batch())?;

        let shelf = site.stock.shelf();
        let is_idle = |&number: &usize| {
            let shard = shared.shard(number);
            shard.table.is_empty() && shard.runs.is_empty() && pages_of(&guests, number).is_empty()
        };
        let own = own.into_iter().filter(|shard| !is_idle(shard)).collect_vec();
        let reads_all = site.is_directed() && !shared.remembers;
        let busy = if reads_all || processes > 1 { self.hands.len() } else { busy };
        site.share(&mut self.hands[..busy], own.len(), |hand, task| {
            shared.gather(hand, own[task], front, (&runs, &guests), &shelf)
        })?;
        let next = self.collected(shelf);
        if self.shared.remembers {
            return Ok((Front::first(next), self.count()));
        }
        Ok((site.next_front(front, next, |layers| self.merged(layers))?, self.count()))
    }

    fn ways_to_goals(&mut self, front: &Front) -> Result<UBig, CensusError> {
        self.scatter(&front.current, true, None)?;
        Ok(self.count().ways)
    }

    fn each_state(&mut self, front: &Front, visit: &mut dyn FnMut(&[u64])) -> Result<(), CensusError> {
        let mut room = Vec::new();
        for page in &front.current.pages {
            self.shared.site.go_on()?;
            for (state, _) in runs::entries::<K, W>(front.current.shelf.get(page, &mut room)?) {
                match self.shared.site.symmetry {
                    Some((symmetry, kept)) => {
                        kept.iter().for_each(|&number| visit(&symmetry.image(state.words(), number)))
                    }
                    None => visit(state.words()),
                }
            }
        }
        Ok(())
    }
}
