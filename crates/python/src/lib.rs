//! `alcuin._native`: the half of the Python package that calls the library. The other half, in `../alcuin`, is all
//! that a user sees.
//!
//! A call reads its keywords and its source with the interpreter's lock held, and then hands the job to a crew of
//! threads. Only the caller's own thread ever runs Python.

mod analysis;
mod answer;
mod argument;
mod building;
mod checking;
mod crew;
mod edges;
mod error;
mod files;
mod given;
mod graph;
mod input;
mod jobs;
mod keywords;
mod names;
mod nodes;
mod picture;
mod rules;
mod selection;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::analysis::analyze;
    #[pymodule_export]
    use crate::answer::{Answer, report_schema, witness_shapes};
    #[pymodule_export]
    use crate::building::{Graphs, export, graph, graphs};
    #[pymodule_export]
    use crate::checking::{check, verify};
    #[pymodule_export]
    use crate::graph::Graph;
    #[pymodule_export]
    use crate::jobs::{census, compare, explain, hardest, replay, solve, tour};
    #[pymodule_export]
    use crate::picture::{Picture, draw};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Says that a word is none of some choices, and offers the nearest.
    #[pyfunction]
    fn unknown(kind: &str, word: &str, choices: Vec<String>) -> String {
        alcuin_graph::words::unknown(kind, word, &choices.iter().map(String::as_str).collect::<Vec<_>>())
    }

    #[pymodule_init]
    fn init(_module: &Bound<'_, PyModule>) -> PyResult<()> {
        alcuin_graph::settings::spell_by(crate::keywords::spell);
        Ok(())
    }
}
