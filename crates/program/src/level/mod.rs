//! One level of a program.

mod asking;
mod rules;

use std::collections::VecDeque;
use std::sync::atomic::AtomicUsize;
use std::sync::{Arc, Mutex, OnceLock};

use alcuin_puzzle::{Dynamics, Goals, Outline, Rules, RulesError, Successors};
use foldhash::HashSet;

use crate::Program;
use crate::notes::{Note, Notes};
use crate::process::locked;
use crate::reply::Start;

/// A level of a program's puzzle.
pub struct Level {
    program: Arc<Program>,
    number: u64,
    /// The request that gives a process this level.
    request: String,
    /// Its title, if the program gave one.
    pub title: Option<String>,
    outline: Outline,
    /// The outline once some move has had a cost.
    priced: OnceLock<Outline>,
    /// How many states to send at once. It grows only while replies are quick, so that slow rules are not taken
    /// for hung ones.
    batch: AtomicUsize,
    notes: Mutex<Notes>,
    /// A breadth-first search for states by their names, which goes on from where it last found one.
    search: Mutex<Search>,
    /// The state that was last found by its name. In a solution, the next name is a move away.
    last_named: Mutex<Vec<u64>>,
}

/// The states that have been seen, and those of them that are yet to be expanded.
type Search = (HashSet<Vec<u64>>, VecDeque<Vec<u64>>);

impl Level {
    /// The level that this request has started, under this number.
    pub(crate) fn new(
        program: Arc<Program>,
        number: u64,
        request: String,
        start: Start,
    ) -> Result<Self, RulesError> {
        let Start { state, title, reversible } = start;
        let level = Self {
            program,
            number,
            request,
            title,
            outline: Outline {
                start: state.clone(),
                goals: Goals::ByTest,
                dynamics: if reversible { Dynamics::Reversible } else { Dynamics::Directed },
                cost_places: None,
                width: None,
                size: None,
            },
            priced: OnceLock::new(),
            batch: AtomicUsize::new(1),
            notes: Mutex::default(),
            search: Mutex::new(([state.clone()].into_iter().collect(), [state.clone()].into())),
            last_named: Mutex::new(state),
        };
        // The first moves mostly show whether there are costs. A fault shows again if the start is needed.
        match level.expand_one(&level.outline.start) {
            Err(error) if error.is_limit => Err(error),
            _ => Ok(level),
        }
    }

    fn expand_one(&self, state: &[u64]) -> Result<Successors, RulesError> {
        let mut out = Successors::new(None);
        self.expand(&[state], &mut out).map(|()| out)
    }

    /// Looks at what the program says of a state, and asks if it has not said.
    fn noted<T>(&self, state: &[u64], look: impl Fn(&Notes, &Note) -> T) -> Option<T> {
        let known = || {
            let notes = locked(&self.notes);
            notes.get(state).map(|note| look(&notes, note))
        };
        known().or_else(|| self.expand_one(state).ok().and_then(|_| known()))
    }

    fn own_name(&self, state: &[u64]) -> Option<String> {
        self.noted(state, |_, note| note.name().map(String::from))?
    }

    fn named(&self, name: &str) -> Result<Option<Vec<u64>>, RulesError> {
        let known = || locked(&self.notes).named(name);
        if known().is_none() {
            let last = locked(&self.last_named).clone();
            self.hints(&self.expand_one(&last)?.states)?;
        }
        let (seen, pending) = &mut *locked(&self.search);
        while let Some(state) = pending.front().filter(|_| known().is_none()) {
            let successors = self.expand_one(state)?;
            pending.pop_front();
            pending.extend(
                successors.states.iter().map(<[u64]>::to_vec).filter(|next| seen.insert(next.clone())),
            );
        }
        Ok(known().inspect(|state| locked(&self.last_named).clone_from(state)))
    }
}
