//! The jobs that build graphs to keep, or write them to a file.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use pyo3::prelude::*;

use crate::crew::{self, Threads, locked};
use crate::error::guarded;
use crate::files::require_other_file;
use crate::given::Given;
use crate::graph::Graph;
use crate::input::{Input, Need};
use crate::keywords::{Dict, Keywords};
use crate::selection::Selection;

#[pyfunction]
pub fn graph<'py>(py: Python<'py>, source: Given<'py>, keywords: &Dict<'py>) -> PyResult<Graph> {
    guarded(|| {
        let mut keywords = Keywords::new("graph", keywords);
        keywords.take_time_limit()?;
        let input = Input::take(&source, &mut keywords, Need::Graph)?;
        crew::run(py, keywords.finish()?, move || Ok(Graph::new(&input, input.graph()?)))
    })
}

#[pyfunction]
pub fn graphs<'py>(py: Python<'py>, source: Given<'py>, keywords: &Dict<'py>) -> PyResult<Graphs> {
    guarded(|| {
        let mut keywords = Keywords::new("graphs", keywords);
        let selection = Selection::take(&mut keywords)?;
        let input = Input::take(&source, &mut keywords, Need::Source)?;
        let threads = keywords.finish()?;
        crew::run(py, threads, move || {
            let unread = Arc::new(Mutex::new(selection.graphs(&input.source)?));
            Ok(Graphs { input, threads, unread })
        })
    })
}

#[pyfunction]
pub fn export<'py>(
    py: Python<'py>,
    source: Given<'py>,
    output: PathBuf,
    keywords: &Dict<'py>,
) -> PyResult<()> {
    guarded(|| {
        let mut keywords = Keywords::new("export", keywords);
        let format: Option<String> = keywords.take("as_")?;
        let selection = Selection::take(&mut keywords)?;
        let input = Input::take(&source, &mut keywords, selection.need())?;
        require_other_file(&input.source.name, &output)?;
        crew::run(py, keywords.finish()?, move || {
            let warnings = match &input.built {
                Some(graph) => alcuin::export(graph, output, format.as_deref()),
                None => selection.graphs(&input.source)?.export(output, format.as_deref()),
            };
            warnings.map(|warnings| crew::warn(&warnings))
        })
    })
}

/// The graphs of a source that are yet to be read.
#[pyclass(frozen, module = "alcuin._native")]
pub struct Graphs {
    input: Input,
    threads: Threads,
    unread: Arc<Mutex<alcuin::Graphs>>,
}

#[pymethods]
impl Graphs {
    /// The next, unless there is no more.
    fn read(&self, py: Python) -> PyResult<Option<Graph>> {
        let unread = self.unread.clone();
        let graph = crew::run(py, self.threads, move || {
            let graph = locked(&unread).next().transpose()?;
            Ok(graph.inspect(|graph| crew::warn(graph.warnings())))
        })?;
        Ok(graph.map(|graph| Graph::new(&self.input, graph)))
    }
}
