//! What another thread can see of a census, and how it stops one.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// A view of a running census. Its clones share it, so one can be read, or told to stop, from another thread.
#[derive(Clone, Debug, Default)]
pub struct Progress(pub(super) Arc<Gauges>);

#[derive(Debug, Default)]
pub(super) struct Gauges {
    depth: AtomicU64,
    states: AtomicU64,
    /// The states that earlier runs counted.
    pub(super) inherited: AtomicU64,
    /// The bytes of layers in memory, and of the engine's tables.
    pub(super) held: AtomicU64,
    pub(super) working: AtomicU64,
    pub(super) stored: AtomicU64,
    pub(super) sent: AtomicU64,
    is_stopped: AtomicBool,
}

impl Progress {
    /// The view of a census that has not begun.
    pub fn new() -> Self {
        Self::default()
    }

    /// The depth of the last finished layer.
    pub fn depth(&self) -> u64 {
        self.0.depth.load(Relaxed)
    }

    /// The states in the finished layers.
    pub fn states(&self) -> u64 {
        self.0.states.load(Relaxed)
    }

    /// How many of those were counted before this run resumed.
    pub fn resumed_states(&self) -> u64 {
        self.0.inherited.load(Relaxed)
    }

    /// The bytes that its layers and tables take now.
    pub fn memory(&self) -> u64 {
        self.0.held.load(Relaxed) + self.0.working.load(Relaxed)
    }

    /// The bytes that this run has written to its folder, whether or not they are still there.
    pub fn bytes_stored(&self) -> u64 {
        self.0.stored.load(Relaxed)
    }

    /// The bytes that this process has sent to the others.
    pub fn bytes_sent(&self) -> u64 {
        self.0.sent.load(Relaxed)
    }

    /// Has the census end soon, with the layers that it has finished.
    pub fn stop(&self) {
        self.0.is_stopped.store(true, Relaxed);
    }

    /// Whether it has been told to stop.
    pub fn is_stopped(&self) -> bool {
        self.0.is_stopped.load(Relaxed)
    }

    pub(super) fn reach(&self, depth: usize, states: u64) {
        self.0.depth.store(depth as u64, Relaxed);
        self.0.states.store(states, Relaxed);
    }
}
