//! Faults of a program that stop nothing. Each is told once, however many states and levels show it.

use std::sync::Mutex;

use foldhash::HashSet;

use crate::process::locked;

/// A program that has a new unknown key for each state would otherwise bury everything else.
const MOST: usize = 100;

type Listener = Box<dyn Fn(&str) + Send + Sync>;

/// Whoever listens, and what they have been told.
#[derive(Default)]
pub struct Warnings {
    listener: Option<Listener>,
    told: Mutex<HashSet<String>>,
}

impl Warnings {
    /// Warnings that go to this listener.
    pub fn to(listener: Listener) -> Self {
        Self { listener: Some(listener), told: Mutex::default() }
    }

    pub(crate) fn tell(&self, warning: &str) {
        let Some(listener) = &self.listener else { return };
        let mut told = locked(&self.told);
        if told.len() < MOST && !told.contains(warning) {
            told.insert(warning.into());
            listener(warning);
        }
    }
}
