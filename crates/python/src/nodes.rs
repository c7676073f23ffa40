//! Between the caller's objects and the names by which the library knows vertices.

use std::sync::Arc;

use alcuin_graph::words::{did_you_mean, nearest};
use alcuin_graph::{NameTable, Vertex};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyFrozenSet, PyString, PyTuple};

use crate::error::{invalid, misuse, quoted};
use crate::names::plain_name;
use crate::rules::Space;

/// The most names among which to look for a mistyped one.
const NAMES_TO_COMPARE: usize = 20_000;

/// What the vertices of a source are to the caller.
#[derive(Clone)]
pub enum Nodes {
    /// Those of a recipe or a file are their names.
    Names,
    Given(Arc<GivenNodes>),
    States(Arc<Space>),
}

/// The nodes of a graph of the caller's.
pub struct GivenNodes {
    pub objects: Vec<Py<PyAny>>,
    /// From each object to its vertex.
    pub vertices: Py<PyDict>,
    pub names: Arc<NameTable>,
}

impl Nodes {
    /// The object that a vertex stands for.
    pub fn object<'py>(&self, py: Python<'py>, name: &str) -> Bound<'py, PyAny> {
        let own = match self {
            Self::Names => None,
            Self::Given(given) => {
                given.names.get(name).map(|vertex| given.objects[vertex as usize].bind(py).clone())
            }
            Self::States(space) => space.named(py, name),
        };
        own.unwrap_or_else(|| PyString::new(py, name).into_any())
    }

    /// The name of the vertex that a keyword gives.
    pub fn name(&self, keyword: &str, object: &Bound<PyAny>) -> PyResult<String> {
        self.find(object)?.ok_or_else(|| {
            let value = quoted(object);
            match self {
                Self::Names => {
                    misuse(format!("`{keyword}` cannot be {value}: expected the name of a vertex"))
                }
                Self::States(_) => misuse(format!("`{keyword}` cannot be {value}: a state must be hashable")),
                Self::Given(given) => invalid(format!(
                    "`{keyword}`: there is no node {value} in the graph{}",
                    given.guess(object)
                )),
            }
        })
    }

    /// The names of one vertex, or of a collection. What is itself a node is never taken apart.
    pub fn names(&self, keyword: &str, value: &Bound<PyAny>) -> PyResult<Vec<String>> {
        if let Some(name) = self.find(value)? {
            return Ok(vec![name]);
        }
        let is_text = value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>();
        let Some(items) = value.try_iter().ok().filter(|_| !is_text) else {
            return Ok(vec![self.name(keyword, value)?]);
        };
        let names = items.map(|item| self.name(keyword, &item?)).collect();
        let may_be_a_node = value.is_instance_of::<PyTuple>() || value.is_instance_of::<PyFrozenSet>();
        match names {
            Err(_) if may_be_a_node => Ok(vec![self.name(keyword, value)?]),
            names => names,
        }
    }

    fn find(&self, object: &Bound<PyAny>) -> PyResult<Option<String>> {
        match self {
            Self::Names if object.is_instance_of::<PyString>() || object.extract::<i128>().is_ok() => {
                plain_name(object).map(Some)
            }
            Self::Names => Ok(None),
            _ if object.hash().is_err() => Ok(None),
            Self::Given(given) => {
                let vertex = given.vertices.bind(object.py()).get_item(object)?;
                vertex.map(|vertex| Ok(given.names.name(vertex.extract()?).into())).transpose()
            }
            Self::States(space) => space.name_of(object).map(Some),
        }
    }
}

impl GivenNodes {
    /// Offers the node that reads most like an object which is none.
    fn guess(&self, object: &Bound<PyAny>) -> String {
        let names =
            (0..self.names.len().min(NAMES_TO_COMPARE)).map(|vertex| self.names.name(vertex as Vertex));
        let like = plain_name(object).ok().and_then(|name| self.names.get(nearest(&name, names)?));
        did_you_mean(like.map(|vertex| quoted(self.objects[vertex as usize].bind(object.py()))).as_deref())
    }
}
