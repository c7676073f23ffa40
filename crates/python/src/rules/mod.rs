//! Rules that are Python functions.
//!
//! To the engines a state is its number, in the order in which states turn up. The objects stay with the caller's
//! thread, which asks the functions about each at most once and writes what they say on a chart. The engines read the
//! chart, and send an errand for whatever is not on it yet.

mod asking;
mod chart;
mod labels;
mod numbers;
mod reply;

use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Instant;

use alcuin_puzzle::{Dynamics, Goals, Outline, Rules, RulesError, States, Successors, Worker};
use pyo3::prelude::*;
use pyo3::sync::MutexExt;

use self::asking::Asker;
use self::chart::Chart;
use self::numbers::Hash;
use crate::crew::{ask, leave, locked};
use crate::input::Need;
use crate::keywords::Keywords;

/// The decimal places of a move's cost, as for a program's rules.
const PLACES: u32 = 9;

/// `alcuin.Puzzle`.
#[derive(FromPyObject)]
pub struct Puzzle<'py> {
    #[pyo3(attribute("_name"))]
    pub name: String,
    #[pyo3(attribute("_start"))]
    start: Bound<'py, PyAny>,
    #[pyo3(attribute("_moves"))]
    moves: Bound<'py, PyAny>,
    #[pyo3(attribute("_is_goal"))]
    is_goal: Option<Bound<'py, PyAny>>,
    #[pyo3(attribute("_reversible"))]
    reversible: bool,
    #[pyo3(attribute("_max_states"))]
    max_states: u64,
}

/// What one job has seen of a puzzle. Each job begins afresh, since the functions may have changed.
pub struct Space {
    outline: Outline,
    /// The outline once some move has had a cost.
    priced: OnceLock<Outline>,
    /// Locked only by a thread that has the interpreter's lock.
    asker: Mutex<Asker>,
    /// Never locked while Python runs.
    chart: Mutex<Chart>,
}

impl Space {
    /// Takes the keyword `max_states`.
    pub fn new<'py>(
        puzzle: &Puzzle<'py>,
        start: Option<&Bound<'py, PyAny>>,
        keywords: &mut Keywords<'py>,
        need: Need,
    ) -> PyResult<Self> {
        let most_states = keywords.positive("max_states", u64::MAX)?.unwrap_or(puzzle.max_states);
        // A search watches the clock itself, and then has an answer to give.
        let time_limit = keywords.time_limit.filter(|_| need == Need::Graph);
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
        Ok(Self { outline, priced: OnceLock::new(), asker: asker.into(), chart: Mutex::default() })
    }

    pub fn rules(self: &Arc<Self>) -> Arc<dyn Rules> {
        Arc::new(Functions(self.clone()))
    }

    /// The state that has been given this name.
    pub fn named<'py>(&self, py: Python<'py>, name: &str) -> Option<Bound<'py, PyAny>> {
        let number = locked(&self.chart).named(name)?;
        Some(self.asker(py).state(py, number))
    }

    /// The name of any hashable object, which need not be a state that the start can reach.
    pub fn name_of(&self, state: &Bound<PyAny>) -> PyResult<String> {
        let mut asker = self.asker(state.py());
        let number = asker.number(state, Hash::of(state)?)?;
        asker.name(state.py(), self, number..number + 1)?;
        Ok(locked(&self.chart).name(number).unwrap_or_default().into())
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
        errand: impl FnOnce(Python, &mut Asker, &Space) -> PyResult<T> + Send + 'static,
    ) -> T {
        let space = self.0.clone();
        ask(move |py| errand(py, &mut space.asker(py), &space))
    }

    /// The chart, with the moves from these states on it.
    fn chart_with(&self, states: &[u64]) -> Result<MutexGuard<'_, Chart>, RulesError> {
        let chart = locked(&self.0.chart);
        let missing = chart.missing(states.iter().map(|&state| state as u32));
        if missing.is_empty() {
            return Ok(chart);
        }
        let ahead = chart.room_ahead();
        drop(chart);
        if states.len() > 1 {
            self.ask(move |py, asker, space| asker.expand(py, space, &missing))?;
            // The functions go on while the engine numbers this batch.
            let space = self.0.clone();
            leave(move |py| space.asker(py).expand_ahead(py, &space, ahead));
        } else {
            // A solver waits for that too, so that what the functions are asked does not depend on timing.
            self.ask(move |py, asker, space| match asker.expand(py, space, &missing)? {
                Ok(()) => asker.expand_ahead(py, space, ahead).map(Ok),
                limit => Ok(limit),
            })?;
        }
        Ok(locked(&self.0.chart))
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
        self.0.priced.get().unwrap_or(&self.0.outline)
    }

    fn worker(&self) -> Result<Box<dyn Worker + '_>, RulesError> {
        Ok(Box::new(self.clone()))
    }

    fn write_state(&self, state: &[u64], out: &mut String) {
        let number = state[0] as u32;
        if locked(&self.0.chart).name(number).is_none() {
            self.ask(move |py, asker, space| asker.name_from(py, space, number));
        }
        *out += locked(&self.0.chart).name(number).unwrap_or_default();
    }

    fn parse_state(&self, text: &str) -> Result<Vec<u64>, String> {
        let known = locked(&self.0.chart).named(text);
        let name = text.to_owned();
        let number = match known {
            Some(number) => number,
            None => self.ask(move |py, asker, space| asker.search(py, space, &name))?,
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
