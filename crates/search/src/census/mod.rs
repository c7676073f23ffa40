//! Counts the states at each depth, without keeping edges.
//!
//! One of three engines makes each layer from the one before:
//!
//! | Engine | For | A layer is |
//! |---|---|---|
//! | `blocks` | Puzzles that move whole words of states | The words that are not zero, a page for each block |
//! | `ranks` | Puzzles that reach much of their ranking | Two bits for each rank, in memory only |
//! | `table` | Any puzzle | Sorted, compressed states, in pages by shard |
//!
//! Pages lie on a shelf, which is memory while that lasts and then a file, and they are what travels between
//! processes. So the first and last engine work alike in memory, on disk and over several machines.
//!
//! Only the table keeps one state of a class, or the number of ways to a state. The others count classes by the
//! symmetries that fix each state, and on meeting a goal have a table count the ways to it, in `solutions`.

mod blocks;
mod checkpoint;
mod count;
mod engine;
mod identity;
mod job;
mod peers;
mod plan;
mod progress;
mod ranks;
mod shelf;
mod solutions;
mod store;
mod table;

use std::collections::BTreeSet;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use self::engine::{Engine, Front, Site};
use self::identity::Kind;
use self::peers::Team;
use self::plan::Plan;
use self::store::Store;

pub use self::job::{CensusError, Ending, Job, Outcome, Tally};
pub use self::peers::Peers;
pub use self::progress::Progress;
pub use self::shelf::checksum;

/// The least time between checkpoints.
const INTERVAL: Duration = Duration::from_secs(1);

/// Where a disk is slow, the work between two checkpoints takes this many times as long as the first did.
const WORK_PER_CHECKPOINT: u32 = 4;

/// Takes the census, alone or with other processes.
pub fn take(job: &Job, peers: Option<Box<dyn Peers>>) -> Result<Outcome, CensusError> {
    let mut team = Team::new(peers, job.progress.clone());
    let mut plan = Plan::new(job, team.count())?;
    team.require_agreement(&plan.identity, job)?;
    let mut store =
        job.store.as_ref().map(|folder| Store::open(folder, &mut plan.identity, &team)).transpose()?;
    // No folder is made before they agree, and then one may name another engine.
    team.require_agreement(&plan.identity, job)?;
    let site = Site::new(job, &plan.symmetries, store.as_ref().map(Store::folder));
    let mut engine = plan.engine(&site, &team)?;
    let stored = store.as_mut().map(|store| store.resume(&site.stock, &mut team)).transpose()?.flatten();
    let (tally, front) = match stored {
        Some(stored) => stored,
        None => (Tally::new(job), engine.begin(&team)?),
    };
    let resumed_from = tally.depth();
    let mut run = Run {
        job,
        plan: &plan,
        site: &site,
        engine: &mut *engine,
        team,
        store,
        tally,
        front,
        due: Instant::now() + INTERVAL,
    };
    let (ending, farthest) = run.finish()?;
    let mut tally = run.tally;
    job.max_depth.into_iter().for_each(|depth| tally.cut_to(depth));
    let ending = if ending == Ending::Complete && !tally.is_complete { Ending::MaxDepth } else { ending };
    Ok(Outcome { tally, ending, farthest, resumed_from, symmetries: plan.symmetries.len() })
}

struct Run<'a, 'b> {
    job: &'a Job,
    plan: &'a Plan,
    site: &'a Site<'a>,
    engine: &'a mut (dyn Engine + 'b),
    team: Team,
    store: Option<Store>,
    tally: Tally,
    front: Front,
    /// When the next checkpoint is.
    due: Instant,
}

impl Run<'_, '_> {
    /// Goes as far as it can, and returns why it ended, with some of the farthest states.
    fn finish(&mut self) -> Result<(Ending, Vec<Vec<u64>>), CensusError> {
        let finished = self.count_layers().and_then(|ending| {
            self.save()?;
            let is_whole = self.job.max_depth.is_none_or(|depth| depth > self.tally.depth());
            let farthest = if ending == Ending::Complete && is_whole { self.farthest()? } else { Vec::new() };
            self.team.part();
            Ok((ending, farthest))
        });
        match finished {
            // The others cannot be waited for, so a process of several keeps the checkpoint that it has.
            Err(CensusError::Stopped(ending)) if self.team.count() > 1 => Ok((ending, Vec::new())),
            Err(CensusError::Stopped(ending)) => self.save().map(|()| (ending, Vec::new())),
            finished => finished,
        }
    }

    fn count_layers(&mut self) -> Result<Ending, CensusError> {
        let mut states: u64 = self.tally.layers.iter().sum();
        self.job.progress.0.inherited.store(states, Relaxed);
        while !self.tally.is_complete {
            self.job.progress.reach(self.tally.depth(), states);
            let mut seeks_goals =
                self.job.solutions && (self.tally.solved.is_none() || self.job.goals_are_deepest);
            if seeks_goals && self.plan.identity.engine != Kind::Table {
                let goals = self.engine.goals(&self.front)?;
                self.tally.note_ways(solutions::count(self.site, goals, self.tally.depth(), &mut self.team)?);
                seeks_goals = false;
            }
            if self.job.max_depth.is_some_and(|depth| self.tally.depth() >= depth) {
                if seeks_goals && !self.job.goals_are_deepest {
                    let ways = self.engine.ways_to_goals(&self.front)?;
                    self.tally.note_ways(self.team.total(ways.into(), false)?.0.ways);
                }
                return Ok(Ending::MaxDepth);
            }
            self.site.go_on()?;
            let (next, count) = self.engine.advance(&self.front, seeks_goals, &mut self.team)?;
            let (count, is_due) =
                self.team.total(count, self.store.is_some() && Instant::now() >= self.due)?;
            states += count.states;
            if self.job.rules.ranking().is_some_and(|ranking| states > ranking.count()) {
                return Err(alcuin_puzzle::RulesError::fault(
                    "more states were counted than there are ranks, so some move is not as `dynamics` says",
                )
                .into());
            }
            if self.job.goals_are_deepest {
                self.tally.solved = None;
            }
            self.tally.note_ways(count.ways);
            if count.states == 0 {
                self.tally.is_complete = true;
                self.front.older.clear();
            } else {
                self.tally.layers.push(count.states);
                if let Some(classes) = &mut self.tally.classes {
                    classes.push(count.fixings / self.plan.symmetries.len() as u64);
                }
                self.front = next;
            }
            if is_due {
                self.save()?;
            }
        }
        Ok(Ending::Complete)
    }

    fn save(&mut self) -> Result<(), CensusError> {
        let (Some(store), began) = (&mut self.store, Instant::now()) else { return Ok(()) };
        store.save(&self.tally, &self.front, &mut self.team)?;
        self.due = Instant::now() + INTERVAL.max(WORK_PER_CHECKPOINT * began.elapsed());
        Ok(())
    }

    /// The least of the last layer's states, so that every engine lists the same ones.
    fn farthest(&mut self) -> Result<Vec<Vec<u64>>, CensusError> {
        let (mut least, limit) = (BTreeSet::<Vec<u64>>::new(), self.job.limit);
        if limit > 0 {
            self.engine.each_state(&self.front, &mut |state| {
                if least.len() < limit || least.last().is_some_and(|last| state < &last[..]) {
                    least.insert(state.to_vec());
                }
                if least.len() > limit {
                    least.pop_last();
                }
            })?;
        }
        Ok(self
            .team
            .pool(&least)?
            .into_iter()
            .flatten()
            .collect::<BTreeSet<_>>()
            .into_iter()
            .take(limit)
            .collect())
    }
}
