//! Ends the work of some threads from outside, for a front that must outlive a Ctrl-C.
//!
//! Long loops call [`check`], which unwinds. So nothing that was cut short can be taken for an answer or written to
//! a file, and no function needs an error for it. A thread that [obeys](Signal::obey) no signal is never interrupted.

use std::cell::OnceCell;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

thread_local! {
    static OBEYED: OnceCell<Signal> = const { OnceCell::new() };
}

/// Tells the threads that obey it to stop. Its clones are the same signal.
#[derive(Clone, Debug, Default)]
pub struct Signal(Arc<AtomicBool>);

/// What an interrupted thread unwinds with.
#[derive(Debug)]
pub struct Interrupted;

impl Signal {
    /// Has this thread obey it for the rest of its life.
    pub fn obey(&self) {
        OBEYED.with(|obeyed| _ = obeyed.set(self.clone()));
    }

    /// Tells them to stop. It cannot be taken back.
    pub fn raise(&self) {
        self.0.store(true, Relaxed);
    }
}

/// Whether this thread has been told to stop, for work that must end in good order or that C has called.
pub fn is_raised() -> bool {
    OBEYED.with(|obeyed| obeyed.get().is_some_and(|signal| signal.0.load(Relaxed)))
}

/// Unwinds, with no message, if this thread has been told to stop.
pub fn check() {
    if is_raised() {
        std::panic::resume_unwind(Box::new(Interrupted));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Budget;

    #[test]
    fn a_signal_ends_an_unlimited_budget_only_on_the_threads_that_obey_it() {
        let signal = Signal::default();
        signal.raise();
        let obedient = std::thread::spawn(move || {
            signal.obey();
            Budget::unlimited().spend(1)
        });
        assert!(obedient.join().unwrap_err().is::<Interrupted>());
        assert_eq!(Budget::unlimited().spend(1), Ok(()));
    }
}
