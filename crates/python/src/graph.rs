//! A graph that is built once and kept.

use alcuin::Error;
use alcuin_graph::{Cost, Vertex};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::crew::{self, Threads};
use crate::input::Input;

#[pyclass(frozen, module = "alcuin._native")]
pub struct Graph {
    pub input: Input,
    pub graph: alcuin::Graph,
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

impl Graph {
    pub fn new(input: &Input, graph: alcuin::Graph) -> Self {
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
