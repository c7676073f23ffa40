//! Copies a graph of the caller's.

use std::sync::Arc;

use alcuin_graph::{Cost, Graph, GraphBuilder, NameTable, Vertex};
use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyFrozenSet, PyMapping, PySet, PyString, PyTuple};

use crate::error::{invalid, misuse, quoted};
use crate::keywords::Keywords;
use crate::names::plain_name;
use crate::nodes::GivenNodes;

/// Items between looks for Ctrl-C.
const GLANCE: usize = 1 << 12;

/// `alcuin._sources.Edges`.
#[derive(FromPyObject)]
pub struct Edges<'py> {
    pub name: String,
    nodes: Bound<'py, PyAny>,
    edges: Bound<'py, PyAny>,
    /// A list of edges does not say.
    directed: Option<bool>,
}

/// Where the costs of edges come from.
enum Weight<'py> {
    Nowhere,
    /// A number after the ends, or the attribute `weight`.
    Usual,
    Attribute(Bound<'py, PyAny>),
}

struct Reader<'py> {
    objects: Vec<Py<PyAny>>,
    vertices: Bound<'py, PyDict>,
    names: NameTable,
    builder: GraphBuilder,
    weight: Weight<'py>,
    has_costs: bool,
}

impl<'py> Edges<'py> {
    /// Takes the keywords `weight` and, for a list of edges, `directed`.
    pub fn read(&self, keywords: &mut Keywords<'py>) -> PyResult<(Graph, GivenNodes)> {
        let py = self.edges.py();
        let directed = match self.directed {
            Some(directed) => directed,
            None => keywords.take("directed")?.unwrap_or(false),
        };
        let ignores_costs =
            keywords.peek("ignore_costs").is_some_and(|value| value.is_truthy().unwrap_or(false));
        let weight = match keywords.any("weight") {
            _ if ignores_costs => Weight::Nowhere,
            Some(name) if name.is_none() => Weight::Nowhere,
            Some(name) if name.hash().is_err() || name.is_callable() => {
                return Err(misuse(format!(
                    "`weight` cannot be {}: expected the name of an attribute",
                    quoted(&name)
                )));
            }
            Some(name) if name.ne("weight")? => Weight::Attribute(name),
            _ => Weight::Usual,
        };
        let mut reader = Reader {
            objects: Vec::new(),
            vertices: PyDict::new(py),
            names: NameTable::default(),
            builder: GraphBuilder::default(),
            weight,
            has_costs: false,
        };
        for_each(&self.nodes, |node| reader.vertex(&node).map(drop))?;
        for_each(&self.edges, |edge| reader.edge(&edge))?;

        let Reader { objects, vertices, names, builder, weight, has_costs } = reader;
        if let Weight::Attribute(name) = weight
            && !has_costs
            && !builder.ends().is_empty()
        {
            return Err(invalid(format!("`weight`: no edge has the attribute {}", quoted(&name))));
        }
        let names = Arc::new(names);
        let graph = builder.build(directed, objects.len(), names.clone());
        Ok((graph, GivenNodes { objects, vertices: vertices.unbind(), names }))
    }
}

fn for_each<'py>(
    items: &Bound<'py, PyAny>,
    mut visit: impl FnMut(Bound<'py, PyAny>) -> PyResult<()>,
) -> PyResult<()> {
    for (index, item) in items.try_iter()?.enumerate() {
        if index % GLANCE == 0 {
            items.py().check_signals()?;
        }
        visit(item?)?;
    }
    Ok(())
}

impl<'py> Reader<'py> {
    fn vertex(&mut self, node: &Bound<'py, PyAny>) -> PyResult<Vertex> {
        match self.vertices.get_item(node) {
            Ok(Some(vertex)) => return vertex.extract(),
            Ok(None) => {}
            Err(error) if error.is_instance_of::<PyTypeError>(node.py()) => {
                return Err(misuse(format!("a node must be hashable, unlike {}", quoted(node))));
            }
            Err(error) => return Err(error),
        }
        let vertex = self.names.add_distinct(&plain_name(node)?);
        self.vertices.set_item(node, vertex)?;
        self.objects.push(node.clone().unbind());
        Ok(vertex)
    }

    fn edge(&mut self, edge: &Bound<'py, PyAny>) -> PyResult<()> {
        let parts = parts(edge).ok_or_else(|| {
            misuse(format!("an edge is (tail, head) or (tail, head, cost), unlike {}", quoted(edge)))
        })?;
        let ends = [parts.get_item(0)?, parts.get_item(1)?];
        let tail = self.vertex(&ends[0])?;
        let head = self.vertex(&ends[1])?;
        let number = self.builder.add_edge(tail, head);
        if parts.len() == 2 {
            return Ok(());
        }
        if let Some(weight) = self.read_data(number, parts.get_item(2)?)? {
            let cost = cost(&weight).map_err(|reason| {
                let [tail, head] = ends.each_ref().map(quoted);
                let weight = quoted(&weight);
                invalid(format!(
                    "the edge from {tail} to {head} costs {weight}, which {reason}; see `weight`"
                ))
            })?;
            self.builder.set_cost(number, cost);
            self.has_costs = true;
        }
        Ok(())
    }

    /// Takes the label from what follows an edge's ends, and gives the weight.
    fn read_data(&mut self, edge: usize, data: Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let py = data.py();
        if !data.is_instance_of::<PyDict>() && data.cast::<PyMapping>().is_err() {
            return Ok(Some(data).filter(|data| matches!(self.weight, Weight::Usual) && !data.is_none()));
        }
        if data.is_empty()? {
            return Ok(None);
        }
        let attribute = |name: &Bound<'py, PyAny>| {
            let value = match data.cast::<PyDict>() {
                Ok(table) => table.get_item(name)?,
                Err(_) => Some(data.call_method1("get", (name,))?),
            };
            PyResult::Ok(value.filter(|value| !value.is_none()))
        };
        if let Some(label) = attribute(intern!(py, "label"))? {
            self.builder.set_label(edge, &plain_name(&label)?);
        }
        match &self.weight {
            Weight::Nowhere => Ok(None),
            Weight::Usual => attribute(intern!(py, "weight")),
            Weight::Attribute(name) => attribute(name),
        }
    }
}

/// The two or three parts of an edge. A set has no order, so it can hold only the ends.
fn parts<'py>(edge: &Bound<'py, PyAny>) -> Option<Bound<'py, PyTuple>> {
    let is_set = || edge.is_instance_of::<PySet>() || edge.is_instance_of::<PyFrozenSet>();
    let is_other = || {
        edge.is_instance_of::<PyString>()
            || edge.is_instance_of::<PyBytes>()
            || edge.is_instance_of::<PyDict>()
    };
    let parts = match edge.cast::<PyTuple>() {
        Ok(parts) => parts.clone(),
        Err(_) if is_other() || (is_set() && edge.len().ok()? != 2) => return None,
        Err(_) => {
            PyTuple::new(edge.py(), edge.try_iter().ok()?.take(4).collect::<PyResult<Vec<_>>>().ok()?).ok()?
        }
    };
    (2..=3).contains(&parts.len()).then_some(parts)
}

/// A number as a cost, or what is wrong with it. A float counts as the decimal that it prints as.
fn cost(weight: &Bound<PyAny>) -> Result<Cost, alcuin_graph::CostError> {
    match weight.extract::<f64>() {
        Ok(value) if value.fract() == 0.0 && (0.0..1e13).contains(&value) => {
            Ok(Cost::from_fixed(value as u64, 0))
        }
        Ok(value) if value.is_infinite() => Err(alcuin_graph::CostError::TooLarge),
        Ok(value) => Cost::from_float(value),
        Err(_) => Err(alcuin_graph::CostError::Malformed),
    }
}
