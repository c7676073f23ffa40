//! Runs: states in order, each once, over consecutive pages of one key.

use std::cell::OnceCell;

use itertools::Itertools;

use super::key::{Key, Ways};
use crate::census::CensusError;
use crate::census::shelf::{Page, Shelf};

/// The states of one page.
pub(super) fn entries<K: Key, W: Ways>(mut bytes: &[u8]) -> impl Iterator<Item = (K, W)> {
    let mut key = K::blank();
    std::iter::from_fn(move || {
        (!bytes.is_empty()).then(|| {
            key.read_next(&mut bytes);
            (key.clone(), W::read(&mut bytes))
        })
    })
}

/// Writes a run in pages of about `size` bytes.
pub(super) fn write<K: Key, W: Ways>(
    run: impl Iterator<Item = (K, W)>,
    (shelf, key): (&Shelf, u64),
    size: usize,
    pages: &mut Vec<Page>,
) -> Result<(), CensusError> {
    let (mut bytes, mut previous) = (Vec::new(), K::blank());
    for (state, ways) in run {
        state.write(&previous, &mut bytes);
        ways.write(&mut bytes);
        previous = state;
        if bytes.len() >= size {
            pages.push(shelf.put(key, &bytes)?);
            bytes.clear();
            previous = K::blank();
        }
    }
    pages.extend((!bytes.is_empty()).then(|| shelf.put(key, &bytes)).transpose()?);
    Ok(())
}

/// Reads a run a page at a time. If a page cannot be read it ends early, and leaves the reason in `failure`.
pub(super) struct Reader<'a, K, W> {
    shelf: &'a Shelf,
    pages: &'a [Page],
    room: Vec<u8>,
    ready: std::vec::IntoIter<(K, W)>,
    failure: &'a OnceCell<CensusError>,
}

impl<'a, K: Key, W: Ways> Reader<'a, K, W> {
    pub(super) fn new(shelf: &'a Shelf, pages: &'a [Page], failure: &'a OnceCell<CensusError>) -> Self {
        Self { shelf, pages, room: Vec::new(), ready: Vec::new().into_iter(), failure }
    }

    #[cold]
    fn turn_page(&mut self) -> Option<(K, W)> {
        let bytes = self.shelf.get(self.pages.split_off_first()?, &mut self.room);
        self.ready = entries(bytes.map_err(|error| self.failure.set(error)).ok()?).collect_vec().into_iter();
        self.ready.next()
    }
}

impl<K: Key, W: Ways> Iterator for Reader<'_, K, W> {
    type Item = (K, W);

    #[inline]
    fn next(&mut self) -> Option<(K, W)> {
        self.ready.next().or_else(|| self.turn_page())
    }
}

/// The union of runs, with the ways to equal states added up.
pub(super) fn merged<K: Key, W: Ways>(
    runs: impl IntoIterator<Item: Iterator<Item = (K, W)>>,
) -> impl Iterator<Item = (K, W)> {
    runs.into_iter().kmerge_by(|a, b| a.0 < b.0).coalesce(|mut a, b| {
        if a.0 == b.0 {
            a.1.add(b.1);
            Ok(a)
        } else {
            Err((a, b))
        }
    })
}

/// The states of one run that are not in another.
pub(super) fn without<K: Key, W>(
    run: impl Iterator<Item = (K, W)>,
    known: impl Iterator<Item = (K, W)>,
) -> impl Iterator<Item = (K, W)> {
    let mut known = known.peekable();
    run.filter(move |entry| {
        while known.next_if(|old| old.0 < entry.0).is_some() {}
        known.peek().is_none_or(|old| old.0 != entry.0)
    })
}
