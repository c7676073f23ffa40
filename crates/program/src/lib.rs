//! A puzzle whose rules are a program in any language, which exchanges one line of JSON each way per request.
//!
//! ```text
//! → {"start": null}   or   {"start": {"path": "l1.txt", "text": "..."}}
//! ← {"state": S}   or   {"levels": [{"title": "...", "text": "..."}, ...]}   or   {"error": "..."}
//! → {"expand": [S, ...]}
//! ← [{"goal": false, "moves": [["name", S], ["name", S, cost], ...]}, ...]
//! ```
//!
//! A state is its JSON in one canonical spelling, eight bytes to a word. A thread borrows a process for one request
//! at a time, so there are never more processes than threads, and each serves any number of levels.
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

mod canonical;
mod level;
mod notes;
mod process;
mod protocol;
mod reply;
mod start;
mod warnings;

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use process::{Process, locked};

pub use level::Level;
pub use reply::Listed;
pub use start::{LevelFile, Opened, open};
pub use warnings::Warnings;

/// A command, and those of its processes that are idle.
pub struct Program {
    /// The command, as a shell reads it.
    pub command: String,
    /// How long a reply may take.
    pub patience: Duration,
    /// The most states of one level, beyond which its state space is taken to be endless.
    pub most_states: u64,
    /// Where its warnings go.
    pub warnings: Arc<Warnings>,
    /// Each with the number of the level that it was last given.
    idle: Mutex<Vec<(u64, Process)>>,
    levels: AtomicU64,
}

impl Program {
    /// Nothing is started until a level is opened.
    pub fn new(command: String, patience: Duration, most_states: u64, warnings: Arc<Warnings>) -> Self {
        Self { command, patience, most_states, warnings, idle: Mutex::default(), levels: AtomicU64::new(0) }
    }

    fn next_level(&self) -> u64 {
        self.levels.fetch_add(1, Ordering::Relaxed)
    }

    /// An idle process, if possible one that has this level.
    fn borrow(&self, level: u64) -> Option<(u64, Process)> {
        let mut idle = locked(&self.idle);
        let index = idle.iter().position(|entry| entry.0 == level).or(idle.len().checked_sub(1))?;
        Some(idle.swap_remove(index))
    }

    fn give_back(&self, level: u64, process: Process) {
        locked(&self.idle).push((level, process));
    }
}
