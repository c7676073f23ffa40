//! Reads the moves that a function gives.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator, PyList, PyString, PyTuple};

use super::chart::ONE;
use super::numbers::Hash;
use crate::error::{invalid, misuse, quoted};

const LARGEST_COST: f64 = 1e10;

const SHAPES: &str = "`moves` must give each move as (name, state) or (name, state, cost)";

pub struct Move<'py> {
    pub name: Bound<'py, PyString>,
    pub state: Bound<'py, PyAny>,
    pub hash: Hash,
    pub cost: Option<u64>,
}

/// The items of what the function returns for a state.
pub fn items<'py>(
    from: &Bound<'py, PyAny>,
    returned: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyIterator>> {
    if let Ok(table) = returned.cast::<PyDict>() {
        return table.items().try_iter();
    }
    returned.try_iter().map_err(|error| {
        in_place_of(
            error,
            from.py(),
            format!("{SHAPES}, and from {} it returns {}", quoted(from), quoted(returned)),
        )
    })
}

impl<'py> Move<'py> {
    #[inline]
    pub fn read(from: &Bound<'py, PyAny>, item: &Bound<'py, PyAny>) -> PyResult<Self> {
        let listed;
        let parts = match item.cast_exact::<PyTuple>().or_else(|_| item.cast::<PyTuple>()) {
            Ok(parts) => Some(parts),
            Err(_) => {
                listed = item.cast::<PyList>().ok().map(|parts| parts.to_tuple());
                listed.as_ref()
            }
        };
        let Some((parts, length @ 2..=3)) = parts.map(|parts| (parts, parts.len())) else {
            return Err(misuse(format!("{SHAPES}, and from {} it gives {}", quoted(from), quoted(item))));
        };
        let name = match parts.get_item(0)?.cast_into_exact::<PyString>() {
            Ok(name) => name,
            Err(other) => other.into_inner().str()?,
        };
        let the_move = || format!("the move {} from {}", quoted(&name), quoted(from));
        let cost = if length == 3 { Some(cost(&parts.get_item(2)?, the_move)?) } else { None };
        let state = parts.get_item(1)?;
        let hash = hash(&state, || format!("{} leads to", the_move()))?;
        Ok(Self { name, state, hash, cost })
    }
}

/// `lead` says where the state comes from.
pub fn hash(state: &Bound<PyAny>, lead: impl FnOnce() -> String) -> PyResult<Hash> {
    Hash::of(state).map_err(|error| {
        let remedy = "use a tuple for a list, and a frozenset for a set";
        in_place_of(
            error,
            state.py(),
            format!("{} {}, which is not hashable; {remedy}", lead(), quoted(state)),
        )
    })
}

/// A clearer error for a `TypeError`. Any other is the caller's own.
fn in_place_of(error: PyErr, py: Python, message: String) -> PyErr {
    if !error.is_instance_of::<PyTypeError>(py) {
        return error;
    }
    let refusal = misuse(message);
    refusal.set_cause(py, Some(error));
    refusal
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
