//! What the caller gave to `explore`.

use pyo3::prelude::*;

/// `alcuin.Puzzle`.
#[derive(FromPyObject)]
pub struct Puzzle<'py> {
    #[pyo3(attribute("_name"))]
    pub name: String,
    #[pyo3(attribute("_start"))]
    pub start: Bound<'py, PyAny>,
    #[pyo3(attribute("_moves"))]
    pub moves: Bound<'py, PyAny>,
    #[pyo3(attribute("_is_goal"))]
    pub is_goal: Option<Bound<'py, PyAny>>,
    #[pyo3(attribute("_reversible"))]
    pub reversible: bool,
    #[pyo3(attribute("_max_states"))]
    pub max_states: u64,
}
