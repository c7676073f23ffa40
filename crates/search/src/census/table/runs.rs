//! Runs: states in order, each once, over consecutive pages of one key.

use std::cell::OnceCell;
use std::iter::Peekable;
use std::marker::PhantomData;
use std::ops::Range;

use itertools::{Either, Itertools};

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
    run: &mut dyn Iterator<Item = (K, W)>,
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
    /// The page being read, and the part of it that is left.
    page: Vec<u8>,
    rest: Range<usize>,
    previous: K,
    failure: &'a OnceCell<CensusError>,
    ways: PhantomData<W>,
}

impl<'a, K: Key, W: Ways> Reader<'a, K, W> {
    pub(super) fn new(shelf: &'a Shelf, pages: &'a [Page], failure: &'a OnceCell<CensusError>) -> Self {
        Self { shelf, pages, page: Vec::new(), rest: 0..0, previous: K::blank(), failure, ways: PhantomData }
    }

    #[cold]
    fn turn_page(&mut self) -> Option<()> {
        let page = self.pages.split_off_first()?;
        match page.held() {
            Some(bytes) => bytes.clone_into(&mut self.page),
            None => _ = self.shelf.get(page, &mut self.page).map_err(|error| self.failure.set(error)).ok()?,
        }
        (self.rest, self.previous) = (0..page.len(), K::blank());
        Some(())
    }
}

impl<K: Key, W: Ways> Iterator for Reader<'_, K, W> {
    type Item = (K, W);

    #[inline]
    fn next(&mut self) -> Option<(K, W)> {
        if self.rest.is_empty() {
            self.turn_page()?;
        }
        let mut bytes = &self.page[self.rest.clone()];
        self.previous.read_next(&mut bytes);
        let ways = W::read(&mut bytes);
        self.rest.start = self.rest.end - bytes.len();
        Some((self.previous.clone(), ways))
    }
}

/// The union of some runs and some sorted states, with the ways to equal states added up.
pub(super) fn merged<K: Key, W: Ways>(
    runs: Vec<Reader<K, W>>,
    sorted: &mut Vec<(K, W)>,
) -> impl Iterator<Item = (K, W)> {
    let all = runs.into_iter().map(Either::Left).chain([Either::Right(sorted.drain(..))]);
    all.kmerge_by(|a, b| a.0 < b.0).coalesce(|mut a, b| {
        if a.0 == b.0 {
            a.1.add(b.1);
            Ok(a)
        } else {
            Err((a, b))
        }
    })
}

/// Whether a run has a state. States must be asked for in order.
#[inline]
pub(super) fn has<K: Key, W: Ways>(run: &mut Peekable<Reader<K, W>>, state: &K) -> bool {
    while run.peek().is_some_and(|old| old.0 < *state) {
        run.next();
    }
    run.peek().is_some_and(|old| old.0 == *state)
}
