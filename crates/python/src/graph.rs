//! Graphs that are built once and kept, or written to a file.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use alcuin::Error;
use alcuin_graph::{Cost, Vertex};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::crew::{self, Threads, locked};
use crate::error::{guarded, invalid};
use crate::input::{Given, Input, Need};
use crate::keywords::{Dict, Keywords};
use crate::selection::Selection;

#[pyclass(frozen, module = "alcuin._native")]
pub struct Graph {
    pub input: Input,
    pub graph: alcuin::Graph,
}

/// The graphs of a source that are yet to be read.
#[pyclass(frozen, module = "alcuin._native")]
pub struct Graphs {
    input: Input,
    threads: Threads,
    unread: Arc<Mutex<alcuin::Graphs>>,
}

/// The ends, the cost if any edge has one, and the label.
type PlainEdge<'py> = (Vertex, Vertex, Option<Bound<'py, PyAny>>, Option<String>);

/// A graph in plain values, with vertices by their numbers.
#[derive(IntoPyObject)]
struct Parts<'py> {
    nodes: Vec<Bound<'py, PyAny>>,
    edges: Vec<PlainEdge<'py>>,
    has_parallel_edges: bool,
    start: Option<Vertex>,
    goals: Option<Vec<Vertex>>,
}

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

/// Writing over the source would lose whatever in it was not read.
pub fn require_other_file(source: impl AsRef<Path>, output: &Path) -> PyResult<()> {
    match (source.as_ref().canonicalize(), output.canonicalize()) {
        (Ok(read), Ok(written)) if read == written => {
            Err(invalid(format!("{} is the source, so write to another file", source.as_ref().display())))
        }
        _ => Ok(()),
    }
}

impl Graph {
    fn new(input: &Input, graph: alcuin::Graph) -> Self {
        Self { input: Input { built: Some(graph.clone()), ..input.clone() }, graph }
    }
}

#[pymethods]
impl Graph {
    #[getter]
    fn heading(&self) -> String {
        alcuin_jobs::built(&self.graph).about.heading()
    }

    #[getter]
    fn vertex_count(&self) -> usize {
        self.graph.vertex_count()
    }

    #[getter]
    fn edge_count(&self) -> usize {
        self.graph.edge_count()
    }

    #[getter]
    fn is_directed(&self) -> bool {
        self.graph.is_directed()
    }

    fn parts<'py>(&self, py: Python<'py>) -> PyResult<Parts<'py>> {
        let graph = &alcuin_jobs::built(&self.graph).graph;
        let shared = graph.clone();
        let (names, edges, has_parallel_edges) = crew::run(py, Threads::default(), move || {
            let look = || alcuin_graph::interrupt::check();
            let names: Vec<_> =
                shared.vertices().inspect(|_| look()).map(|vertex| shared.name(vertex)).collect();
            let edges: Vec<_> = shared.labelled_edges().inspect(|_| look()).collect();
            Ok::<_, Error>((names, edges, !shared.parallel_edges().is_empty()))
        })?;
        let mut plain_edges = Vec::with_capacity(edges.len());
        for (edge, label) in edges {
            let cost = graph.has_costs().then(|| number(py, graph.cost(edge.arc))).transpose()?;
            plain_edges.push((edge.tail, edge.head, cost, label));
        }
        Ok(Parts {
            nodes: names.iter().map(|name| self.input.nodes.object(py, name)).collect(),
            edges: plain_edges,
            has_parallel_edges,
            start: graph.start(),
            goals: graph.goals().map(<[Vertex]>::to_vec),
        })
    }
}

fn number(py: Python, cost: Cost) -> PyResult<Bound<PyAny>> {
    match cost.whole() {
        Some(whole) => whole.into_bound_py_any(py),
        None => cost.to_float().into_bound_py_any(py),
    }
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
