//! Runs a job on other threads, while the caller's waits without the interpreter's lock.
//!
//! The caller's thread wakes to look for Ctrl-C, and to run the errands for which the job needs Python. Each job has
//! a crew to itself, so that interrupting one leaves the jobs of other threads alone.

use std::cell::OnceCell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use alcuin_graph::interrupt::{Interrupted, Signal};
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::error;

/// How often the caller looks for Ctrl-C.
const GLANCE: Duration = Duration::from_millis(40);

/// How long the caller waits for an interrupted job. One that is in a long step goes on to the end of that step.
const PATIENCE: Duration = Duration::from_secs(2);

/// That of a program's main thread, on which the command works.
const STACK_BYTES: usize = 8 << 20;

const MOST_IDLE: usize = 4;

/// Starting threads takes longer than a small job does. This is locked only with the interpreter's lock held, so a
/// fork never finds it locked.
static IDLE: Mutex<Vec<Crew>> = Mutex::new(Vec::new());

thread_local! {
    static CALLER: OnceCell<Sender<Message>> = const { OnceCell::new() };
}

type Errand = Box<dyn FnOnce(Python) -> PyResult<()> + Send>;

enum Message {
    Errand(Errand),
    Done,
}

/// The number of threads. By default there is one for each core.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Threads(pub Option<usize>);

struct Crew {
    pool: ThreadPool,
    threads: Threads,
    /// The process that has its threads.
    process: u32,
    signal: Signal,
    inbox: Receiver<Message>,
}

/// Does some work. An exception in an errand or a signal handler ends it, and is handed on.
pub fn run<T: Send + 'static>(
    py: Python,
    threads: Threads,
    work: impl FnOnce() -> Result<T, alcuin::Error> + Send + 'static,
) -> PyResult<T> {
    let mut crew = Crew::hire(threads)?;
    let (finish, finished) = channel();
    crew.pool.spawn(move || {
        _ = finish.send(catch_unwind(AssertUnwindSafe(work)));
        tell(Message::Done);
    });
    if let Err(exception) = error::guarded(|| crew.serve(py)) {
        crew.signal.raise();
        // Without its inbox, each errand that is waiting or yet to come fails.
        drop(crew);
        py.detach(move || _ = finished.recv_timeout(PATIENCE));
        return Err(exception);
    }
    crew.rest();
    match finished.try_recv() {
        Ok(Ok(outcome)) => outcome.map_err(error::of_library),
        Ok(Err(panic)) => Err(error::of_panic(&*panic)),
        Err(_) => Err(error::of_panic(&"it left no outcome")),
    }
}

/// Has the caller's thread run some Python for the job that this thread works on. An exception ends the job.
pub fn ask<T: Send + 'static>(errand: impl FnOnce(Python) -> PyResult<T> + Send + 'static) -> T {
    let (reply, replied) = channel();
    tell(Message::Errand(Box::new(move |py| errand(py).map(|value| _ = reply.send(value)))));
    replied.recv().unwrap_or_else(|_| resume_unwind(Box::new(Interrupted)))
}

/// Leaves the caller's thread an errand, and does not wait for it.
pub fn leave(errand: impl FnOnce(Python) -> PyResult<()> + Send + 'static) {
    tell(Message::Errand(Box::new(errand)));
}

/// Gives the caller warnings, from the job that this thread works on.
pub fn warn(warnings: &[String]) {
    for warning in warnings.iter().cloned() {
        ask(|py| py.import("alcuin._errors")?.call_method1("warn", (warning,)).map(drop));
    }
}

/// An interruption poisons a lock, and leaves what it guards whole.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn tell(message: Message) {
    CALLER.with(|caller| _ = caller.get().map(|caller| caller.send(message)));
}

impl Crew {
    fn hire(threads: Threads) -> PyResult<Self> {
        let process = std::process::id();
        let mut idle = locked(&IDLE);
        // A forked process has none of its parent's threads, and must not try to wake them.
        idle.extract_if(.., |crew| crew.process != process).for_each(std::mem::forget);
        if let Some(place) = idle.iter().position(|crew| crew.threads == threads) {
            return Ok(idle.remove(place));
        }
        let signal = Signal::default();
        let (outbox, inbox) = channel();
        let obeyed = signal.clone();
        let pool = ThreadPoolBuilder::new()
            .num_threads(threads.0.unwrap_or(0))
            .stack_size(STACK_BYTES)
            .thread_name(|_| "alcuin".into())
            .start_handler(move |_| {
                obeyed.obey();
                CALLER.with(|caller| _ = caller.set(outbox.clone()));
            })
            .build()
            .map_err(|cause| {
                error::invalid(format!("cannot start the threads: {cause}; try fewer `threads`"))
            })?;
        Ok(Self { pool, threads, process, signal, inbox })
    }

    /// Runs errands until the job is done.
    fn serve(&mut self, py: Python) -> PyResult<()> {
        loop {
            let inbox = &mut self.inbox;
            match py.detach(move || inbox.recv_timeout(GLANCE)) {
                Ok(Message::Done) => return Ok(()),
                Ok(Message::Errand(errand)) => errand(py)?,
                Err(_) => {}
            }
            py.check_signals()?;
        }
    }

    fn rest(self) {
        let mut idle = locked(&IDLE);
        if idle.len() == MOST_IDLE {
            idle.remove(0);
        }
        idle.push(self);
    }
}
