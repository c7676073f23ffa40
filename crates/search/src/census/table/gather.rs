//! The second half of a step: a shard's table and runs are merged, less the states that are known.

use std::cell::OnceCell;
use std::sync::Arc;

use alcuin_puzzle::{Dynamics, States};
use itertools::{Either, Itertools};

use super::key::{Key, Ways};
use super::runs::{self, Reader};
use super::{BATCH, Hand, MOST_RUNS, SHARD_SHIFT, Shard, Shared, pages_of};
use crate::census::count::Count;
use crate::census::engine::Front;
use crate::census::shelf::{Layer, Page, Shelf};
use crate::census::{CensusError, Ending};

impl<K: Key, W: Ways> Shared<'_, K, W> {
    /// Merges some of the runs ahead, until they are few enough.
    fn shortened(&self, runs: &[(&Shelf, &[Page])]) -> Result<Layer, CensusError> {
        let (shelf, failure, mut pages) = (self.site.stock.shelf(), OnceCell::new(), Vec::new());
        for (key, some) in (0..).zip(runs.chunks(MOST_RUNS)) {
            let readers = some.iter().map(|(shelf, pages)| Reader::<K, W>::new(shelf, pages, &failure));
            self.site.go_on()?;
            runs::write(
                &mut runs::merged(readers.collect(), &mut Vec::new()),
                (&shelf, key),
                self.page_bytes,
                &mut pages,
            )?;
        }
        let layer = failure.into_inner().map_or_else(|| Ok(Layer::new(shelf, pages)), Err)?;
        let runs = runs_in(&layer.shelf, &layer.pages).collect_vec();
        if runs.len() > MOST_RUNS { self.shortened(&runs) } else { Ok(layer) }
    }

    /// Makes one shard's part of the next layer.
    pub(super) fn gather(
        &self,
        hand: &mut Hand<K, W>,
        number: usize,
        front: &Front,
        (own, guests): (&Shelf, &Layer),
        shelf: &Shelf,
    ) -> Result<(), CensusError> {
        let (Shard { table, runs, seen }, failure) = (&mut *self.shard(number), OnceCell::new());
        let (spilled, key) = (std::mem::take(runs), (number as u64) << SHARD_SHIFT);
        let mut runs =
            runs_in(own, &spilled).chain(runs_in(&guests.shelf, pages_of(guests, number))).collect_vec();
        let shortened = (runs.len() > MOST_RUNS).then(|| self.shortened(&runs)).transpose()?;
        shortened.iter().for_each(|layer| runs = runs_in(&layer.shelf, &layer.pages).collect());
        let is_needed = self.site.dynamics != Dynamics::Graded && !self.remembers;
        let reader = |&(shelf, pages): &(_, _)| Reader::<K, W>::new(shelf, pages, &failure);
        let known = front.layers().filter(|_| is_needed);
        let mut known =
            known.map(|layer| reader(&(&layer.shelf, pages_of(layer, number))).peekable()).collect_vec();

        // Order is needed for merging, and keeps a stored layer small.
        let is_sorted = is_needed || !runs.is_empty() || self.site.job.store.is_some();
        table.take(&mut hand.sorted, is_sorted);
        let mut found = if runs.is_empty() {
            Either::Left(hand.sorted.drain(..))
        } else {
            Either::Right(runs::merged(runs.iter().map(reader).collect(), &mut hand.sorted))
        };
        let bytes = seen.bytes();
        let mut is_new = |state: &K| {
            if self.remembers {
                seen.reserve(1);
                return seen.add(state.clone(), ());
            }
            !known.iter_mut().any(|run| runs::has(run, state))
        };
        let mut new = std::iter::from_fn(|| {
            loop {
                let entry = found.next()?;
                if is_new(&entry.0) {
                    hand.states.push(entry.0.words());
                    if hand.states.len() == BATCH {
                        self.count_classes(&mut hand.states, &mut hand.count);
                    }
                    return Some(entry);
                }
            }
        });
        runs::write(&mut new, (shelf, key), self.page_bytes, &mut hand.pages)?;
        self.count_classes(&mut hand.states, &mut hand.count);
        if self.remembers && !self.site.stock.take((seen.bytes() - bytes) as u64) {
            return Err(CensusError::Stopped(Ending::Memory));
        }
        failure.get().cloned().map_or(Ok(()), Err)
    }

    /// Counts and forgets some states, each of which stands for its class.
    fn count_classes(&self, states: &mut States, count: &mut Count) {
        let classes = states.len() as u64;
        count.fixings += classes * self.site.symmetry.map_or(1, |(_, kept)| kept.len() as u64);
        count.states +=
            self.site.symmetry.map_or(classes, |(symmetry, kept)| symmetry.weigh(states, kept).images);
        states.clear();
    }

    /// Makes one shard's part of the union of some older layers, whose ways no longer matter.
    pub(super) fn merge(
        &self,
        hand: &mut Hand<K, W>,
        number: usize,
        layers: &[Arc<Layer>],
        shelf: &Shelf,
    ) -> Result<(), CensusError> {
        let (failure, key) = (OnceCell::new(), (number as u64) << SHARD_SHIFT);
        let readers =
            layers.iter().map(|layer| Reader::<K, W>::new(&layer.shelf, pages_of(layer, number), &failure));
        hand.sorted.clear();
        let mut all =
            runs::merged(readers.collect(), &mut hand.sorted).map(|(state, _)| (state, W::default()));
        runs::write(&mut all, (shelf, key), self.page_bytes, &mut hand.pages)?;
        failure.get().cloned().map_or(Ok(()), Err)
    }
}

fn runs_in<'a>(shelf: &'a Shelf, pages: &'a [Page]) -> impl Iterator<Item = (&'a Shelf, &'a [Page])> {
    pages.chunk_by(|a, b| a.key == b.key).map(move |run| (shelf, run))
}
