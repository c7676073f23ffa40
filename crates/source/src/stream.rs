//! The puzzles or graphs of an opened source, in order.

use std::collections::VecDeque;
use std::sync::Arc;

use alcuin_family::Level;
use alcuin_formats::{Lines, Loaded};
use alcuin_graph::Setting;

use crate::blueprint::Maker;
use crate::item::{Common, Item};
use crate::parcel::Contents;
use crate::{Error, Parcel, Pending, Record, Source};

/// Enough parcels for each thread that none waits long for the last.
const PARCELS_FOR_A_THREAD: usize = 32;

/// What an opened source holds.
pub(crate) enum Content {
    Puzzles(Vec<Level>),
    Graphs(Vec<Loaded>),
    /// Graphs that are read as they come.
    Lines(Lines),
}

/// The items of a [`Source`].
pub struct Stream {
    common: Arc<Common>,
    unread: Option<Lines>,
    ready: VecDeque<Pending>,
    /// How many there were from the first, which is none if they come as lines.
    count: usize,
}

impl Stream {
    pub(crate) fn new(
        source: Source,
        record: Record,
        title: Option<String>,
        maker: Maker,
        content: Content,
    ) -> Self {
        let (items, unread): (Vec<Item>, _) = match content {
            Content::Puzzles(levels) => (levels.into_iter().map(Item::from).collect(), None),
            Content::Graphs(graphs) => (graphs.into_iter().map(Item::from).collect(), None),
            Content::Lines(lines) => (Vec::new(), Some(lines)),
        };
        let count = items.len();
        let common = Arc::new(Common {
            source,
            record,
            title: title.filter(|_| count == 1),
            maker,
            is_variant: false,
        });
        let pending =
            |(index, item)| Pending { common: common.clone(), index: (count > 1).then_some(index), item };
        let ready = (1..).zip(items).map(pending).collect();
        Self { common, unread, ready, count }
    }

    /// The one item. A source that holds several is refused.
    pub fn single(self) -> Result<Pending, Error> {
        self.single_because("one is needed here")
    }

    /// The same, with the reason to give why several will not do.
    pub fn single_because(mut self, reason: &str) -> Result<Pending, Error> {
        if self.count > 1 && self.has_puzzles() {
            return Err(self.choice_of_level(reason));
        }
        let first = self.next().ok_or_else(|| self.refusal("it holds no graph"))??;
        match self.next() {
            None => Ok(first),
            Some(second) => {
                // What follows may be no graph at all, and then that is the thing to say.
                first.build()?;
                second?.build()?;
                Err(self.refusal(&format!("it holds more than one graph, and {reason}")))
            }
        }
    }

    /// The items that are at hand, in parcels to be worked on side by side. There are none at the end.
    pub fn next_parcels(&mut self) -> Result<Vec<Parcel>, Error> {
        let threads = rayon::current_num_threads();
        if self.ready.is_empty() {
            return self.read_parcels(PARCELS_FOR_A_THREAD * threads);
        }
        // Any puzzle's graph may be large, so no more are built at once than there are threads.
        let most = if self.has_puzzles() { threads } else { PARCELS_FOR_A_THREAD * threads };
        let items = self.ready.drain(..most.min(self.ready.len()));
        Ok(items.map(|pending| Parcel(Contents::One(pending.into()))).collect())
    }

    fn read_parcels(&mut self, count: usize) -> Result<Vec<Parcel>, Error> {
        let Some(mut lines) = self.unread.take() else { return Ok(Vec::new()) };
        let runs = lines
            .next_runs(count)
            .map_err(|error| Error::reading(error).about(self.common.record.label()))?;
        if runs.is_empty() && lines.graph_count() == 0 {
            return Err(self.refusal("it holds no graph"));
        }
        self.unread = (!runs.is_empty()).then_some(lines);
        Ok(runs.into_iter().map(|run| Parcel(Contents::Lines(self.common.clone(), run))).collect())
    }

    fn refill(&mut self) -> Result<(), Error> {
        while self.ready.is_empty() && self.unread.is_some() {
            self.ready = self.read_parcels(1)?.into_iter().flat_map(Parcel::into_items).collect();
        }
        Ok(())
    }

    /// Whether it is known to have nothing left.
    pub fn is_empty(&self) -> bool {
        self.ready.is_empty() && self.unread.is_none()
    }

    /// Whether its next item is a puzzle.
    pub fn has_puzzles(&self) -> bool {
        self.ready.front().is_some_and(|pending| matches!(pending.item, Item::Puzzle(_)))
    }

    fn choice_of_level(&self, reason: &str) -> Error {
        let how = Setting::Level.with("1");
        self.refusal(&format!("it holds {} levels, and {reason}; choose it with {how}", self.count))
    }

    fn refusal(&self, reason: &str) -> Error {
        Error::invalid(reason).about(self.common.record.label())
    }
}

impl Iterator for Stream {
    type Item = Result<Pending, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.refill().map(|()| self.ready.pop_front()).transpose()
    }

    /// A fault in reading is not skipped.
    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        for _ in 0..skipped {
            if let Err(error) = self.next()? {
                return Some(Err(error));
            }
        }
        self.next()
    }
}
