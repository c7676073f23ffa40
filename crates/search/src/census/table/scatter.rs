//! The first half of a step: successors go through queues into their shards' tables.

use alcuin_puzzle::processor::prefetch;

use super::key::{Key, Ways};
use super::{Hand, SHARD_SHIFT, Shard, Shared, runs, shard_of};
use crate::census::CensusError;
use crate::census::shelf::Shelf;

/// How many entries ahead a queue's memory is asked for.
const QUEUE_AHEAD: usize = 8;

impl<K: Key, W: Ways> Shared<'_, K, W> {
    /// Expands the states in a hand, and notes the ways to those that are goals.
    pub(super) fn expand(
        &self,
        hand: &mut Hand<K, W>,
        seeks_goals: bool,
        runs: Option<&Shelf>,
    ) -> Result<(), CensusError> {
        let Hand { worker, states, ways, successors, shards, queues, sorted, count, .. } = hand;
        let job = self.site.job;
        worker.expand(states, 0..states.len(), successors)?;
        for (place, state) in states.iter().enumerate().filter(|_| seeks_goals) {
            let is_goal = match &job.goals {
                _ if job.goals_are_deepest => true,
                Some(goals) => goals.binary_search_by(|goal| goal[..].cmp(state)).is_ok(),
                None => successors.goals.binary_search(&(place as u32)).is_ok(),
            };
            if is_goal {
                count.ways += ways[place].number();
            }
        }
        // Beyond the nearest goals the numbers would only grow.
        if !seeks_goals {
            ways.fill(W::default());
        }
        if let Some(runs) = runs {
            let mut parents = ways.iter().zip(&successors.counts);
            let (mut carried, mut left) = (&W::default(), 0);
            // Hashing them all first lets the hashes overlap, which the stores below would prevent.
            shards.clear();
            shards.extend(K::each(&successors.states).map(|state| shard_of(&state) as u8));
            for (state, shard) in K::each(&successors.states).zip(shards.iter().copied().map(usize::from)) {
                while size_of::<W>() > 0 && left == 0 {
                    (carried, left) =
                        parents.next().map(|(ways, &moves)| (ways, moves)).expect("each has a parent");
                }
                left = left.saturating_sub(1);
                let queue = &mut queues[shard];
                queue.push((state, carried.clone()));
                // No processor follows so many streams by itself.
                queue.spare_capacity_mut().get(QUEUE_AHEAD).into_iter().for_each(prefetch);
                if queue.len() >= self.queue_length {
                    self.flush(shard, queue, sorted, runs)?;
                }
            }
        }
        states.clear();
        ways.clear();
        Ok(())
    }

    /// Empties a queue into its shard's table, which first becomes a run if it may not grow.
    #[inline(never)]
    pub(super) fn flush(
        &self,
        number: usize,
        queue: &mut Vec<(K, W)>,
        sorted: &mut Vec<(K, W)>,
        runs: &Shelf,
    ) -> Result<(), CensusError> {
        let shard = &mut *self.shard(number);
        if !shard.table.is_empty() && shard.table.would_outgrow(queue.len(), self.table_bytes) {
            self.spill(number, shard, sorted, runs)?;
        }
        shard.table.add_all(queue);
        Ok(())
    }

    /// Writes a table out as a run.
    pub(super) fn spill(
        &self,
        number: usize,
        shard: &mut Shard<K, W>,
        sorted: &mut Vec<(K, W)>,
        runs: &Shelf,
    ) -> Result<(), CensusError> {
        shard.table.take(sorted, true);
        let key = (number as u64) << SHARD_SHIFT | (self.own as u64) << 40 | shard.runs.len() as u64;
        runs::write(&mut sorted.drain(..), (runs, key), self.page_bytes, &mut shard.runs)
    }
}
