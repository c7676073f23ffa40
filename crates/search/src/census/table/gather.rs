//! The second half of a step: a shard's table and runs are merged, less the states that are known.

use std::cell::OnceCell;

use alcuin_puzzle::{Dynamics, States};
use itertools::{Either, Itertools};

use super::key::{Key, Ways};
use super::runs::{self, Reader};
use super::{BATCH, Hand, MOST_RUNS, SHARD_SHIFT, Shard, Shared, pages_of};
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
            runs::write(runs::merged(readers), (&shelf, key), self.page_bytes, &mut pages)?;
        }
        let layer = failure.into_inner().map_or_else(|| Ok(Layer::new(shelf, pages)), Err)?;
        let runs = runs_in(&layer.shelf, &layer.pages).collect_vec();
        if runs.len() > MOST_RUNS { self.shortened(&runs) } else { Ok(layer) }
    }

    /// Makes one shard's part of the next layer, and of all the layers before that.
    pub(super) fn gather(
        &self,
        hand: &mut Hand<K, W>,
        number: usize,
        front: &Front,
        (own, guests): (&Shelf, &Layer),
        shelves: &[Shelf; 2],
    ) -> Result<(), CensusError> {
        let (Shard { table, runs, seen }, failure) = (&mut *self.shard(number), OnceCell::new());
        let (spilled, key) = (std::mem::take(runs), (number as u64) << SHARD_SHIFT);
        let mut runs =
            runs_in(own, &spilled).chain(runs_in(&guests.shelf, pages_of(guests, number))).collect_vec();
        let shortened = (runs.len() > MOST_RUNS).then(|| self.shortened(&runs)).transpose()?;
        shortened.iter().for_each(|layer| runs = runs_in(&layer.shelf, &layer.pages).collect());
        let is_needed = self.site.dynamics != Dynamics::Graded && !self.remembers;
        let known = || {
            [&front.current, &front.older].map(|layer| {
                Reader::<K, W>::new(
                    &layer.shelf,
                    if is_needed { pages_of(layer, number) } else { &[] },
                    &failure,
                )
            })
        };

        if !table.is_empty() || !runs.is_empty() {
            // Order is needed for merging, and keeps a stored layer small.
            let is_sorted = is_needed || !runs.is_empty() || self.site.job.store.is_some();
            table.take(&mut hand.sorted, is_sorted);
            let found = if runs.is_empty() {
                Either::Left(hand.sorted.drain(..))
            } else {
                let readers =
                    runs.iter().map(|(shelf, pages)| Either::Right(Reader::new(shelf, pages, &failure)));
                Either::Right(runs::merged(readers.chain([Either::Left(hand.sorted.drain(..))])))
            };
            let (count, bytes) = (&mut hand.count, seen.bytes());
            let [current, older] = known();
            let new = runs::without(runs::without(found, current), older);
            let new = new.filter(|(state, _)| {
                !self.remembers || {
                    seen.reserve(1);
                    seen.add(state.clone(), ())
                }
            });
            let states = &mut hand.states;
            let mut count_classes = |states: &mut States| {
                let classes = states.len() as u64;
                count.classes += classes;
                count.states +=
                    self.symmetry.map_or(classes, |(symmetry, kept)| symmetry.class_sizes(states, kept));
                states.clear();
            };
            let counted = new.inspect(|(state, _)| {
                states.push(state.words());
                if states.len() == BATCH {
                    count_classes(states);
                }
            });
            runs::write(counted, (&shelves[0], key), self.page_bytes, &mut hand.pages[0])?;
            count_classes(states);
            if self.remembers && !self.site.stock.take((seen.bytes() - bytes) as u64) {
                return Err(CensusError::Stopped(Ending::Memory));
            }
        }
        if is_needed && self.site.dynamics != Dynamics::Reversible {
            let all = runs::merged(known()).map(|(state, _)| (state, W::default()));
            runs::write(all, (&shelves[1], key), self.page_bytes, &mut hand.pages[1])?;
        }
        failure.into_inner().map_or(Ok(()), Err)
    }
}

fn runs_in<'a>(shelf: &'a Shelf, pages: &'a [Page]) -> impl Iterator<Item = (&'a Shelf, &'a [Page])> {
    pages.chunk_by(|a, b| a.key == b.key).map(move |run| (shelf, run))
}
