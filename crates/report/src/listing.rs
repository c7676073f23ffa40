//! A listing whose items come from a search that a budget may cut short.

use alcuin_analysis::Spent;
use alcuin_graph::words::grouped;
use serde_json::{Value, json};

use crate::Basis::Exhaustive;
use crate::phrases::{abridge, tally};
use crate::sheet::Sheet;

/// The text has room for no more items than this, whatever the limit on the JSON.
const FOR_TEXT: usize = 60;

/// A count of all the items, and the first few.
pub(crate) struct Listing<T> {
    count: usize,
    items: Vec<T>,
    room: usize,
}

impl<T> Listing<T> {
    pub(crate) fn new(limit: usize) -> Self {
        Self { count: 0, items: Vec::new(), room: limit.max(FOR_TEXT) }
    }

    pub(crate) fn add(&mut self, item: impl FnOnce() -> T) {
        self.count += 1;
        self.items.extend((self.items.len() < self.room).then(item));
    }

    pub(crate) fn shown(&self, limit: usize) -> &[T] {
        &self.items[..self.items.len().min(limit)]
    }
}

impl Sheet<'_> {
    pub(crate) fn answer_listing<T>(
        &mut self,
        key: &str,
        listing: &Listing<T>,
        outcome: Result<(), Spent>,
        phrase: impl Fn(&T) -> String,
        value: impl Fn(&T) -> Value,
    ) {
        let Listing { count, items, .. } = listing;
        let shown: Value = listing.shown(self.options.limit).iter().map(value).collect();
        if outcome.is_ok() {
            self.answer(
                key,
                json!({ "count": count, "items": shown }),
                Exhaustive,
                tally(*count, abridge(*count, items.iter().map(phrase), ", ")),
            );
        } else {
            let known = if *count == 0 { String::new() } else { format!("at least {}", grouped(count)) };
            self.spent(key, &known).value = json!({ "count": null, "at_least": count, "items": shown });
        }
    }
}
