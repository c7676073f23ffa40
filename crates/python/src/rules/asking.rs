//! Calls the functions, on the caller's thread, and numbers the states that they give.

use std::ops::Range;
use std::time::Instant;

use alcuin_graph::Setting::{MaxStates, TimeLimit};
use alcuin_graph::words::grouped;
use alcuin_puzzle::{Outline, RulesError};
use hashbrown::HashTable;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString, PyTuple};

use super::chart::ONE;
use super::{PLACES, Puzzle, Space};
use crate::crew::locked;
use crate::error::{invalid, misuse, quoted};
use crate::nodes::plain_name;

/// The first so many states are weighed, and then one in so many.
const SAMPLE: usize = 256;

/// What each of the most states may take, so that states which grow without end are stopped as soon.
const BYTES_OF_A_STATE: u64 = 1024;

/// However few states are allowed, they may take so many bytes, and one may have so many moves.
const FEWEST_BYTES: u64 = 1 << 26;
const FEWEST_MOVES: u64 = 1 << 20;

const LARGEST_COST: f64 = 1e10;

/// The most states that one errand names.
const NAMES_AT_ONCE: u32 = 256;

const MOVE_SHAPES: &str = "`moves` must give each move as (name, state) or (name, state, cost)";

/// An exception, or else what came of it.
type Asked<T> = PyResult<Result<T, RulesError>>;

pub struct Asker {
    moves: Py<PyAny>,
    is_goal: Option<Py<PyAny>>,
    most_states: u64,
    deadline: Option<Instant>,
    states: Vec<Py<PyAny>>,
    /// The number of each state, with a part of its hash, so that a state is hashed once and seldom compared in vain.
    numbers: HashTable<(u32, u32)>,
    /// The states that moves have led to, in order. One that was only named in a keyword may not be among them.
    reached: Vec<u32>,
    is_reached: Vec<bool>,
    /// All of those before this place have been expanded.
    front: usize,
    /// About what they take.
    bytes: u64,
}

struct Move<'py> {
    name: Bound<'py, PyString>,
    head: u32,
    cost: Option<u64>,
}

impl Asker {
    pub fn new(
        puzzle: &Puzzle,
        start: &Bound<PyAny>,
        most_states: u64,
        deadline: Option<Instant>,
    ) -> PyResult<Self> {
        let mut asker = Self {
            moves: puzzle.moves.clone().unbind(),
            is_goal: puzzle.is_goal.clone().map(Bound::unbind),
            most_states: most_states.min(alcuin_graph::MAX_VERTICES),
            deadline,
            states: Vec::new(),
            numbers: HashTable::new(),
            reached: vec![0],
            is_reached: Vec::new(),
            front: 0,
            bytes: 0,
        };
        asker.number(start, hash(start, || "the start is".into())?)?;
        asker.is_reached[0] = true;
        Ok(asker)
    }

    pub fn state<'py>(&self, py: Python<'py>, number: u32) -> Bound<'py, PyAny> {
        self.states[number as usize].bind(py).clone()
    }

    /// The number of a state, which is added if it is new. States are the same if a `dict` would take them to be.
    pub fn number(&mut self, state: &Bound<PyAny>, hash: isize) -> PyResult<u32> {
        let hash = ((hash as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as u32;
        for &(number, own_hash) in self.numbers.iter_hash(widened(hash)) {
            if own_hash == hash {
                let known = self.states[number as usize].bind(state.py());
                if known.is(state) || known.eq(state)? {
                    return Ok(number);
                }
            }
        }
        let number = self.states.len() as u32;
        self.numbers.insert_unique(widened(hash), (number, hash), |&(_, hash)| widened(hash));
        self.states.push(state.clone().unbind());
        self.is_reached.push(false);
        Ok(number)
    }

    /// Puts the moves from these states on the chart, and those from some that are likely to be wanted next.
    pub fn expand(&mut self, py: Python, space: &Space, wanted: &[u32]) -> Asked<()> {
        let mut moves = Vec::new();
        let ahead = locked(&space.chart).room_ahead();
        for &state in wanted {
            // Batches come from a breadth-first search on several threads. Going in order makes their order no matter.
            let in_order = wanted.len() > 1 && self.is_reached[state as usize];
            while !locked(&space.chart).has(state) {
                let next = if in_order { self.next_in_order(space).unwrap_or(state) } else { state };
                if let Err(limit) = self.expand_one(py, space, next, &mut moves)? {
                    return Ok(Err(limit));
                }
            }
        }
        for _ in 0..ahead {
            let Some(next) = self.next_in_order(space) else { break };
            if self.expand_one(py, space, next, &mut moves)?.is_err() {
                break;
            }
        }
        Ok(Ok(()))
    }

    fn next_in_order(&mut self, space: &Space) -> Option<u32> {
        let chart = locked(&space.chart);
        while chart.has(*self.reached.get(self.front)?) {
            self.front += 1;
        }
        Some(self.reached[self.front])
    }

    /// `moves` is only room to work in.
    fn expand_one<'py>(
        &mut self,
        py: Python<'py>,
        space: &Space,
        number: u32,
        moves: &mut Vec<Move<'py>>,
    ) -> Asked<()> {
        if let Some(limit) = self.limit(py) {
            return Ok(Err(limit));
        }
        let state = self.state(py, number);
        let is_goal = match &self.is_goal {
            Some(is_goal) => is_goal.bind(py).call1((&state,))?.is_truthy()?,
            None => false,
        };
        let mut given = self.moves.bind(py).call1((&state,))?;
        if let Ok(table) = given.cast::<PyDict>() {
            given = table.items().into_any();
        }
        let refusal =
            |_| misuse(format!("{MOVE_SHAPES}, and from {} it returns {}", quoted(&state), quoted(&given)));
        moves.clear();
        for item in given.try_iter().map_err(refusal)? {
            if moves.len() as u64 > self.most_states.max(FEWEST_MOVES) {
                let (state, count) = (quoted(&state), grouped(moves.len() - 1));
                let message =
                    format!("the moves from {state} may be endless: there are over {count}; see {MaxStates}");
                return Ok(Err(RulesError::limit(message)));
            }
            moves.push(self.read_move(&state, &item?)?);
        }

        let mut chart = locked(&space.chart);
        for played in moves.iter() {
            chart.add_move(&played.name.to_string_lossy(), played.head, played.cost);
        }
        chart.add_row(number, moves.len(), is_goal);
        if chart.has_costs() {
            space.priced.get_or_init(|| Outline { cost_places: Some(PLACES), ..space.outline.clone() });
        }
        Ok(Ok(()))
    }

    fn read_move<'py>(&mut self, from: &Bound<'py, PyAny>, item: &Bound<'py, PyAny>) -> PyResult<Move<'py>> {
        let listed;
        let parts = match item.cast::<PyTuple>() {
            Ok(parts) => Some(parts),
            Err(_) => {
                listed = item.cast::<PyList>().ok().map(|parts| parts.to_tuple());
                listed.as_ref()
            }
        };
        let Some((parts, length @ 2..=3)) = parts.map(|parts| (parts, parts.len())) else {
            return Err(misuse(format!(
                "{MOVE_SHAPES}, and from {} it gives {}",
                quoted(from),
                quoted(item)
            )));
        };
        let name = match parts.get_item(0)?.cast_into::<PyString>() {
            Ok(name) => name,
            Err(other) => other.into_inner().str()?,
        };
        let the_move = || format!("the move {} from {}", quoted(&name), quoted(from));
        let cost = if length == 3 { Some(cost(&parts.get_item(2)?, the_move)?) } else { None };
        let state = parts.get_borrowed_item(1)?;
        let head = self.number(&state, hash(&state, || format!("{} leads to", the_move()))?)?;
        if !self.is_reached[head as usize] {
            self.is_reached[head as usize] = true;
            self.reached.push(head);
            self.weigh(&state, from)?;
        }
        Ok(Move { name, head, cost })
    }

    fn weigh(&mut self, state: &Bound<PyAny>, parent: &Bound<PyAny>) -> PyResult<()> {
        let stands_for = match self.reached.len() {
            count if count <= SAMPLE => 1,
            count if count % SAMPLE == 0 => SAMPLE as u64,
            _ => return Ok(()),
        };
        // Functions that are built in would not look.
        state.py().check_signals()?;
        let size = state.py().import("alcuin._puzzle")?.call_method1("added_bytes", (state, parent))?;
        self.bytes = self.bytes.saturating_add(size.extract::<u64>()?.saturating_mul(stands_for));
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
    pub fn name_from(&self, py: Python, space: &Space, first: u32) -> PyResult<()> {
        self.name(py, space, first..(self.states.len() as u32).min(first + NAMES_AT_ONCE))
    }

    pub fn name(&self, py: Python, space: &Space, states: Range<u32>) -> PyResult<()> {
        for number in states {
            if locked(&space.chart).name(number).is_none() {
                let name = plain_name(&self.state(py, number))?;
                locked(&space.chart).add_name(number, &name);
            }
        }
        Ok(())
    }

    /// Looks outwards from the start for the state of a name, as a stored answer gives it.
    pub fn search(&mut self, py: Python, space: &Space, name: &str) -> PyResult<Result<u32, String>> {
        let mut moves = Vec::new();
        let mut named = 0;
        loop {
            self.name(py, space, named..self.states.len() as u32)?;
            named = self.states.len() as u32;
            if let Some(number) = locked(&space.chart).named(name) {
                return Ok(Ok(number));
            }
            let Some(next) = self.next_in_order(space) else {
                return Ok(Err("the start reaches no state of that name".into()));
            };
            if let Err(limit) = self.expand_one(py, space, next, &mut moves)? {
                return Ok(Err(limit.message));
            }
        }
    }
}

/// The table uses both ends of a hash.
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

fn hash(state: &Bound<PyAny>, lead: impl FnOnce() -> String) -> PyResult<isize> {
    state.hash().map_err(|error| {
        if !error.is_instance_of::<PyTypeError>(state.py()) {
            return error;
        }
        let remedy = "use a tuple for a list, and a frozenset for a set";
        let refusal = misuse(format!("{} {}, which is not hashable; {remedy}", lead(), quoted(state)));
        refusal.set_cause(state.py(), Some(error));
        refusal
    })
}

fn cost(given: &Bound<PyAny>, the_move: impl FnOnce() -> String) -> PyResult<u64> {
    match given.extract::<f64>() {
        Ok(cost) if (0.0..=LARGEST_COST).contains(&cost) => {
            Ok(cost as u64 * ONE + (cost.fract() * ONE as f64).round() as u64)
        }
        _ => Err(invalid(format!(
            "{} costs {}, and a cost is a number from 0 to 10^10",
            the_move(),
            quoted(given)
        ))),
    }
}
