//! Calls the functions, on the caller's thread, and puts what they say on the chart.

use std::ops::Range;
use std::time::Instant;

use alcuin_graph::NONE;
use alcuin_graph::Setting::{MaxStates, TimeLimit};
use alcuin_graph::words::grouped;
use alcuin_puzzle::RulesError;
use pyo3::prelude::*;

use super::labels::Labels;
use super::numbers::{Hash, Numbers};
use super::puzzle::Puzzle;
use super::reply::{self, Move};
use super::shared::Shared;
use crate::crew::locked;
use crate::error::quoted;
use crate::names::plain_name;

/// The states whose moves are gathered before they are numbered, so that the table can be told of them ahead.
const BATCH: usize = 32;

/// So many states are weighed each time that their number doubles, and at least one in so many.
const SAMPLES: usize = 16;
const WIDEST_GAP: usize = 4096;

/// What each of the most states may take, so that states which grow without end are stopped as soon.
const BYTES_OF_A_STATE: u64 = 1024;

/// However few states are allowed, they may take so many bytes, and one may have so many moves.
const FEWEST_BYTES: u64 = 1 << 26;
const FEWEST_MOVES: u64 = 1 << 20;

/// The most states that one errand names.
const NAMES_AT_ONCE: u32 = 256;

/// An exception, or else what came of it.
type Asked<T> = PyResult<Result<T, RulesError>>;

pub struct Asker {
    moves: Py<PyAny>,
    is_goal: Option<Py<PyAny>>,
    most_states: u64,
    deadline: Option<Instant>,
    states: Numbers,
    labels: Labels,
    /// The states that moves have led to, in order. One that was only named in a keyword may not be among them.
    reached: Vec<u32>,
    /// The place of each state among those, or `NONE`.
    places: Vec<u32>,
    /// All of those before this place have been expanded.
    front: usize,
    /// About what they take.
    bytes: u64,
}

/// What the functions say of a state.
struct Said {
    state: u32,
    is_goal: bool,
    /// Its places among the moves of its batch.
    moves: Range<usize>,
}

impl Asker {
    pub fn new(
        puzzle: &Puzzle,
        start: &Bound<PyAny>,
        most_states: u64,
        deadline: Option<Instant>,
    ) -> PyResult<Self> {
        let mut states = Numbers::new();
        states.number(start, reply::hash(start, || "the start is".into())?)?;
        Ok(Self {
            moves: puzzle.moves.clone().unbind(),
            is_goal: puzzle.is_goal.clone().map(Bound::unbind),
            most_states: most_states.min(alcuin_graph::MAX_VERTICES),
            deadline,
            states,
            labels: Labels::default(),
            reached: vec![0],
            places: vec![0],
            front: 0,
            bytes: 0,
        })
    }

    pub fn state<'py>(&self, py: Python<'py>, number: u32) -> Bound<'py, PyAny> {
        self.states.object(py, number).clone()
    }

    /// The number of a state, which is added if it is new.
    pub fn number(&mut self, state: &Bound<PyAny>, hash: Hash) -> PyResult<u32> {
        let number = self.states.number(state, hash)?;
        if number as usize == self.places.len() {
            self.places.push(NONE);
        }
        Ok(number)
    }

    /// Puts the moves from these states on the chart.
    pub fn expand(&mut self, py: Python, shared: &Shared, wanted: &[u32]) -> Asked<()> {
        // Several come from a breadth-first search on several threads. Going in order makes their order no matter.
        if wanted.len() > 1 {
            let places =
                wanted.iter().map(|&state| self.places[state as usize]).filter(|&place| place != NONE);
            let end = places.max().map_or(0, |last| last as usize + 1);
            if let Err(limit) = self.expand_in_order(py, shared, end, usize::MAX)? {
                return Ok(Err(limit));
            }
        }
        let missing = locked(&shared.chart).missing(wanted.iter().copied());
        for state in missing {
            // A state may be wanted twice.
            let is_known = locked(&shared.chart).has(state);
            if !is_known && let Err(limit) = self.expand_batch(py, shared, &[state])? {
                return Ok(Err(limit));
            }
        }
        Ok(Ok(()))
    }

    /// Expands so many states that are likely to be wanted next. A limit is told only when one beyond it is wanted.
    pub fn expand_ahead(&mut self, py: Python, shared: &Shared, count: usize) -> PyResult<()> {
        self.expand_in_order(py, shared, usize::MAX, count).map(drop)
    }

    /// Expands at most so many of the reached states before a place.
    fn expand_in_order(&mut self, py: Python, shared: &Shared, end: usize, mut most: usize) -> Asked<()> {
        loop {
            let batch = self.next_in_order(shared, end, most.min(BATCH));
            if batch.is_empty() {
                return Ok(Ok(()));
            }
            if let Err(limit) = self.expand_batch(py, shared, &batch)? {
                return Ok(Err(limit));
            }
            most -= batch.len();
        }
    }

    fn next_in_order(&mut self, shared: &Shared, end: usize, most: usize) -> Vec<u32> {
        let chart = locked(&shared.chart);
        self.front += self.reached[self.front..].iter().take_while(|&&state| chart.has(state)).count();
        let open = self.reached.get(self.front..end.min(self.reached.len())).unwrap_or_default();
        open.iter().copied().take_while(|&state| !chart.has(state)).take(most).collect()
    }

    fn expand_batch(&mut self, py: Python, shared: &Shared, batch: &[u32]) -> Asked<()> {
        let mut moves = Vec::with_capacity(4 * batch.len());
        let mut all_said = Vec::with_capacity(batch.len());
        for &state in batch {
            match self.ask_about(py, state, &mut moves)? {
                Ok(said) => all_said.push(said),
                Err(limit) => return Ok(Err(limit)),
            }
        }
        self.states.warm(py, moves.iter().map(|played| played.hash));
        let mut heads = Vec::with_capacity(moves.len());
        for said in &all_said {
            if let Some(limit) = self.limit(py) {
                return Ok(Err(limit));
            }
            for played in &moves[said.moves.clone()] {
                heads.push(self.reach(played, said.state)?);
            }
        }

        let mut chart = locked(&shared.chart);
        for said in all_said {
            for place in said.moves.clone() {
                let label = self.labels.number(&moves[place].name, &mut chart);
                chart.add_move(label, heads[place], moves[place].cost);
            }
            chart.add_row(said.state, said.moves.len(), said.is_goal);
        }
        if chart.has_costs() {
            shared.admit_costs();
        }
        Ok(Ok(()))
    }

    /// Appends the moves from a state.
    fn ask_about<'py>(&self, py: Python<'py>, number: u32, moves: &mut Vec<Move<'py>>) -> Asked<Said> {
        if let Some(limit) = self.limit(py) {
            return Ok(Err(limit));
        }
        let state = self.states.object(py, number);
        let arguments = (state,).into_pyobject(py)?;
        let is_goal = match &self.is_goal {
            Some(is_goal) => is_goal.bind(py).call1(&arguments)?.is_truthy()?,
            None => false,
        };
        let first = moves.len();
        let most = self.most_states.max(FEWEST_MOVES);
        for item in reply::items(state, &self.moves.bind(py).call1(&arguments)?)? {
            if (moves.len() - first) as u64 == most {
                let (state, most) = (quoted(state), grouped(most));
                let message =
                    format!("the moves from {state} may be endless: there are over {most}; see {MaxStates}");
                return Ok(Err(RulesError::limit(message)));
            }
            let played = Move::read(state, &item?)?;
            self.states.expect(played.hash);
            moves.push(played);
        }
        Ok(Ok(Said { state: number, is_goal, moves: first..moves.len() }))
    }

    /// The number of the state that a move leads to.
    fn reach(&mut self, played: &Move, from: u32) -> PyResult<u32> {
        let head = self.number(&played.state, played.hash)?;
        // Mostly all are reached, and then its place need not be fetched.
        if self.reached.len() < self.places.len() && self.places[head as usize] == NONE {
            self.places[head as usize] = self.reached.len() as u32;
            self.reached.push(head);
            self.weigh(&played.state, from)?;
        }
        Ok(head)
    }

    fn weigh(&mut self, state: &Bound<PyAny>, parent: u32) -> PyResult<()> {
        let count = self.reached.len();
        let gap = (count / (2 * SAMPLES)).next_power_of_two().min(WIDEST_GAP);
        if count & (gap - 1) != 0 {
            return Ok(());
        }
        // Functions that are built in would not look.
        state.py().check_signals()?;
        let parent = self.state(state.py(), parent);
        let size = state.py().import("alcuin._puzzle")?.call_method1("added_bytes", (state, parent))?;
        self.bytes = self.bytes.saturating_add(size.extract::<u64>()?.saturating_mul(gap as u64));
        Ok(())
    }

    /// Why no more states are to be expanded, if that is so.
    fn limit(&self, py: Python) -> Option<RulesError> {
        let count = self.reached.len();
        let is_full = count as u64 > self.most_states;
        let is_heavy = self.bytes > FEWEST_BYTES.max(self.most_states * BYTES_OF_A_STATE);
        let is_late = self.deadline.is_some_and(|deadline| Instant::now() > deadline);
        if !(is_full || is_heavy || is_late) {
            return None;
        }
        let last = quoted(&self.state(py, self.reached[count - 1]));
        let count = grouped((count as u64).min(self.most_states));
        Some(RulesError::limit(if is_late {
            format!(
                "time ran out after {count} states, of which the last was {last}; try a longer {TimeLimit}"
            )
        } else {
            format!(
                "the states may be endless: they had not run out after {count}{}\n  the last was {last}\n  \
                 A counter or a history in the state does that. If there really are so many, raise {MaxStates}.",
                if is_full { "" } else { " large ones" }
            )
        }))
    }

    /// Names a state and some after it, since a witness names many in order.
    pub fn name_from(&self, py: Python, shared: &Shared, first: u32) -> PyResult<()> {
        self.name(py, shared, first..self.states.len().min(first + NAMES_AT_ONCE))
    }

    pub fn name(&self, py: Python, shared: &Shared, states: Range<u32>) -> PyResult<()> {
        for number in states {
            if locked(&shared.chart).name(number).is_none() {
                let name = plain_name(&self.state(py, number))?;
                locked(&shared.chart).add_name(number, &name);
            }
        }
        Ok(())
    }

    /// Looks outwards from the start for the state of a name, as a stored answer gives it.
    pub fn search(&mut self, py: Python, shared: &Shared, name: &str) -> PyResult<Result<u32, String>> {
        let mut named = 0;
        loop {
            self.name(py, shared, named..self.states.len())?;
            named = self.states.len();
            if let Some(number) = locked(&shared.chart).named(name) {
                return Ok(Ok(number));
            }
            let next = self.next_in_order(shared, usize::MAX, BATCH);
            if next.is_empty() {
                return Ok(Err("the start reaches no state of that name".into()));
            }
            if let Err(limit) = self.expand_batch(py, shared, &next)? {
                return Ok(Err(limit.message));
            }
        }
    }
}
