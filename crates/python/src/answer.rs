//! What a job found, as JSON, as text and as a picture.

use std::fmt::Display;
use std::io;
use std::sync::Arc;

use alcuin::{DrawOptions, Error, Picture};
use pyo3::prelude::*;

use crate::crew::{self, Threads};
use crate::input::Input;

/// What the library's answers have in common.
pub trait Outcome: Display + Send + Sync + 'static {
    fn write_json(&self, out: &mut Vec<u8>) -> io::Result<()>;

    fn picture(&self, _: &DrawOptions) -> Option<Picture> {
        None
    }
}

macro_rules! outcomes {
    ($($type:ident $(with $picture:ident)?,)*) => {$(
        impl Outcome for alcuin::$type {
            fn write_json(&self, out: &mut Vec<u8>) -> io::Result<()> {
                Self::write_json(self, out)
            }

            $(fn picture(&self, options: &DrawOptions) -> Option<Picture> {
                Some(Self::$picture(self, options))
            })?
        }
    )*};
}

outcomes! {
    Census,
    Checks,
    Comparison with picture,
    Explanation with picture,
    Hardest,
    Judgement with picture,
    Replay,
    Report,
    Solution with picture,
    Tally,
    Tour with picture,
    Verdict,
}

impl Outcome for alcuin::SolutionTable {
    fn write_json(&self, out: &mut Vec<u8>) -> io::Result<()> {
        self.rows().iter().try_for_each(|(_, solution)| solution.write_json(&mut *out))
    }
}

/// Outcomes that are each a line of JSON.
pub struct Several<T>(pub Vec<T>);

impl<T: Display> Display for Several<T> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.iter().try_for_each(|outcome| writeln!(out, "{outcome}"))
    }
}

impl<T: Outcome> Outcome for Several<T> {
    fn write_json(&self, out: &mut Vec<u8>) -> io::Result<()> {
        self.0.iter().try_for_each(|outcome| outcome.write_json(out))
    }
}

/// An outcome, with the sources that it is about.
#[pyclass(frozen, module = "alcuin._native")]
pub struct Answer {
    /// Its name in the schema.
    #[pyo3(get)]
    job: &'static str,
    /// As the command prints it.
    #[pyo3(get)]
    pub json: String,
    /// For a tally, the schemas of the values in a row, as JSON.
    #[pyo3(get)]
    pub row_schema: Option<String>,
    pub outcome: Arc<dyn Outcome>,
    pub inputs: Vec<Input>,
}

impl Answer {
    /// It is for a crew's thread, since naming states may need Python.
    pub fn new(job: &'static str, outcome: impl Outcome, inputs: Vec<Input>) -> Result<Self, Error> {
        let mut json = Vec::new();
        outcome.write_json(&mut json).map_err(Error::invalid)?;
        let json = String::from_utf8(json).map_err(Error::invalid)?;
        Ok(Self { job, json, row_schema: None, outcome: Arc::new(outcome), inputs })
    }
}

#[pymethods]
impl Answer {
    fn text(&self, py: Python) -> PyResult<String> {
        let outcome = self.outcome.clone();
        crew::run(py, Threads::default(), move || Ok(outcome.to_string()))
    }

    /// The caller's object for a vertex of the first source or the second.
    fn node<'py>(
        &self,
        py: Python<'py>,
        name: Bound<'py, PyAny>,
        source: usize,
    ) -> PyResult<Bound<'py, PyAny>> {
        match self.inputs.get(source) {
            Some(input) => Ok(input.nodes.object(py, name.extract()?)),
            None => Ok(name),
        }
    }
}

/// The JSON Schema of every answer, whose formats say which strings are vertices and fractions.
#[pyfunction]
pub fn report_schema() -> String {
    format!("{:#}", alcuin::report_schema())
}

/// Each kind of witness with each of its fields, and what that holds.
#[pyfunction]
pub fn witness_shapes() -> Vec<(&'static str, &'static str, &'static str)> {
    alcuin_witness::Witness::SHAPES.to_vec()
}
