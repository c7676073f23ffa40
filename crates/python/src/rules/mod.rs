//! Rules that are Python functions.
//!
//! To the engines a state is its number, in the order in which states turn up. The objects stay with the caller's
//! thread, which asks the functions about each at most once and writes what they say on a chart. The engines read the
//! chart, and send an errand for whatever is not on it yet.

mod asking;
mod chart;
mod labels;
mod numbers;
mod puzzle;
mod reply;
mod shared;

use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use alcuin_puzzle::{Dynamics, Goals, Outline, Rules, RulesError, States, Successors, Worker};
use pyo3::prelude::*;
use pyo3::sync::MutexExt;

use self::asking::Asker;
use self::chart::Chart;
use self::numbers::Hash;
pub use self::puzzle::Puzzle;
use self::shared::Shared;
use crate::crew::{ask, leave, locked};

/// What one job has seen of a puzzle. Each job begins afresh, since the functions may have changed.
pub struct Space {
    /// Locked only by a thread that has the interpreter's lock.
    asker: Mutex<Asker>,
    shared: Shared,
}

impl Space {
    pub fn new<'py>(
        puzzle: &Puzzle<'py>,
        start: Option<&Bound<'py, PyAny>>,
        most_states: Option<u64>,
        time_limit: Option<Duration>,
    ) -> PyResult<Self> {
        let most_states = most_states.unwrap_or(puzzle.max_states);
        let deadline = time_limit.and_then(|limit| Instant::now().checked_add(limit));
        let outline = Outline {
            start: vec![0],
            goals: if puzzle.is_goal.is_some() { Goals::ByTest } else { Goals::None },
            dynamics: if puzzle.reversible { Dynamics::Reversible } else { Dynamics::Directed },
            cost_places: None,
            width: Some(1),
            size: None,
        };
        let asker = Asker::new(puzzle, start.unwrap_or(&puzzle.start), most_states, deadline)?;
        Ok(Self { asker: asker.into(), shared: Shared::new(outline) })
    }

    pub fn rules(self: &Arc<Self>) -> Arc<dyn Rules> {
        Arc::new(Functions(self.clone()))
    }

    /// The state that has been given this name.
    pub fn named<'py>(&self, py: Python<'py>, name: &str) -> Option<Bound<'py, PyAny>> {
        let number = locked(&self.shared.chart).named(name)?;
        Some(self.asker(py).state(py, number))
    }

    /// The name of any hashable object, which need not be a state that the start can reach.
    pub fn name_of(&self, state: &Bound<PyAny>) -> PyResult<String> {
        let mut asker = self.asker(state.py());
        let number = asker.number(state, Hash::of(state)?)?;
        asker.name(state.py(), &self.shared, number..number + 1)?;
        Ok(locked(&self.shared.chart).name(number).unwrap_or_default().into())
    }

    fn asker(&self, py: Python) -> MutexGuard<'_, Asker> {
        self.asker.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner)
    }
}

/// A space, for a crew's threads.
#[derive(Clone)]
struct Functions(Arc<Space>);

impl Functions {
    fn ask<T: Send + 'static>(
        &self,
        errand: impl FnOnce(Python, &mut Asker, &Shared) -> PyResult<T> + Send + 'static,
    ) -> T {
        let space = self.0.clone();
        ask(move |py| errand(py, &mut space.asker(py), &space.shared))
    }

    /// The chart, with the moves from these states on it.
    fn chart_with(&self, states: &[u64]) -> Result<MutexGuard<'_, Chart>, RulesError> {
        let chart = locked(&self.0.shared.chart);
        let missing = chart.missing(states.iter().map(|&state| state as u32));
        if missing.is_empty() {
            return Ok(chart);
        }
        let ahead = chart.room_ahead();
        drop(chart);
        if states.len() > 1 {
            self.ask(move |py, asker, shared| asker.expand(py, shared, &missing))?;
            // The functions go on while the engine numbers this batch.
            let space = self.0.clone();
            leave(move |py| space.asker(py).expand_ahead(py, &space.shared, ahead));
        } else {
            // A solver waits for that too, so that what the functions are asked does not depend on timing.
            self.ask(move |py, asker, shared| match asker.expand(py, shared, &missing)? {
                Ok(()) => asker.expand_ahead(py, shared, ahead).map(Ok),
                limit => Ok(limit),
            })?;
        }
        Ok(locked(&self.0.shared.chart))
    }
}

impl Worker for Functions {
    fn expand(
        &mut self,
        states: &States,
        range: Range<usize>,
        out: &mut Successors,
    ) -> Result<(), RulesError> {
        let states = &states.words()[range];
        let mut chart = self.chart_with(states)?;
        out.clear();
        for &state in states {
            chart.hand_over(state as u32, out);
        }
        Ok(())
    }
}

impl Rules for Functions {
    fn outline(&self) -> &Outline {
        self.0.shared.outline()
    }

    fn worker(&self) -> Result<Box<dyn Worker + '_>, RulesError> {
        Ok(Box::new(self.clone()))
    }

    fn write_state(&self, state: &[u64], out: &mut String) {
        let number = state[0] as u32;
        if locked(&self.0.shared.chart).name(number).is_none() {
            self.ask(move |py, asker, shared| asker.name_from(py, shared, number));
        }
        *out += locked(&self.0.shared.chart).name(number).unwrap_or_default();
    }

    fn parse_state(&self, text: &str) -> Result<Vec<u64>, String> {
        let known = locked(&self.0.shared.chart).named(text);
        let name = text.to_owned();
        let number = match known {
            Some(number) => number,
            None => self.ask(move |py, asker, shared| asker.search(py, shared, &name))?,
        };
        Ok(vec![number.into()])
    }

    fn name_moves(&self, state: &[u64]) -> Vec<String> {
        self.chart_with(state).map(|chart| chart.move_names(state[0] as u32)).unwrap_or_default()
    }

    fn is_external(&self) -> bool {
        true
    }
}
