//! NetworkX's node-link JSON, with `links` or `edges`, and D3's variant in which links give indices.
//!
//! Values are kept as slices of the text. That keeps costs exact, and lets a fault point at its place.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{self, Write};

use alcuin_graph::{Graph, Vertex};
use itertools::Itertools;
use serde_json::value::RawValue;

use crate::attributes::{EdgeKey, VertexKey, is_true};
use crate::draft::{Declarations, Draft};
use crate::error::{Fault, Result, from_offset, quoted};
use crate::writing::{edge_attributes, marks};
use crate::{Loaded, ReadOptions};

struct Object<'t> {
    at: &'t str,
    fields: BTreeMap<String, &'t RawValue>,
}

impl<'t> Object<'t> {
    fn read(at: &'t str, what: &str) -> Result<Self> {
        let fields = serde_json::from_str(at)
            .map_err(|_| Fault::at(at, format!("{what} must be an object, not {}", quoted(at))))?;
        Ok(Self { at, fields })
    }

    fn get(&self, keys: &[&str]) -> Option<&'t str> {
        keys.iter().find_map(|key| self.fields.get(*key)).map(|value| value.get())
    }

    fn require(&self, keys: &[&str]) -> Result<&'t str> {
        self.get(keys).ok_or_else(|| {
            Fault::at(
                self.at,
                format!("this object has no `{}`, as node-link JSON needs", keys.join("` or `")),
            )
        })
    }
}

fn items(list: &str) -> Result<impl Iterator<Item = &str>> {
    let items: Vec<&RawValue> = serde_json::from_str(list)
        .map_err(|_| Fault::at(list, format!("expected a list, not {}", quoted(list))))?;
    Ok(items.into_iter().map(RawValue::get))
}

/// A string's content, or any other value as it is written. A list, which was a tuple in Python, is `0,1`.
fn text_of(value: &str) -> Cow<'_, str> {
    let scalar = |value| match value {
        "null" => "".into(),
        _ => serde_json::from_str::<String>(value).map_or(Cow::Borrowed(value), Cow::Owned),
    };
    if value.starts_with('[') {
        items(value).into_iter().flatten().map(scalar).join(",").into()
    } else {
        scalar(value)
    }
}

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Vec<Loaded>> {
    let syntax = |error: serde_json::Error| {
        let line_start: usize =
            text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let message = error.to_string();
        let cause = message.split(" at line").next().unwrap_or("");
        let at = from_offset(text, line_start + error.column().saturating_sub(1));
        let hint = match at {
            _ if at.starts_with('/') => ", and JSON has no comments",
            _ if at.starts_with([']', '}']) => ", and JSON allows no comma after the last item",
            _ if at.starts_with("NaN") || at.starts_with("Infinity") => ", and JSON has no NaN or Infinity",
            _ => "",
        };
        Fault::at(at, format!("this is not valid JSON: {cause}{hint}"))
    };
    let documents = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    documents
        .map(|document| graph(&Object::read(document.map_err(syntax)?.get(), "a graph")?, options))
        .collect()
}

fn graph(document: &Object, options: &ReadOptions) -> Result<Loaded> {
    let (mut draft, mut declared) = (Draft::new(options), Declarations::default());
    let mut has_ids = false;
    for (index, node) in items(document.require(&["nodes"])?)?.enumerate() {
        if !node.starts_with('{') {
            has_ids = true;
            declared.declare(&mut draft, &text_of(node), node)?;
            continue;
        }
        let node = Object::read(node, "a node")?;
        has_ids |= node.get(&["id"]).is_some();
        let id = node.get(&["id", "name"]).map_or_else(|| index.to_string().into(), text_of);
        let vertex = declared.declare(&mut draft, &id, node.at)?;
        let known = node.fields.iter().filter_map(|(key, value)| Some((VertexKey::named(key)?, value.get())));
        known.for_each(|(key, value)| draft.set_vertex(vertex, key, &text_of(value)));
        let numbers = node.get(&["pos"]).and_then(|place| serde_json::from_str::<Vec<f64>>(place).ok());
        if let Some(&[x, y, ..]) = numbers.as_deref() {
            draft.place(vertex, [x, 0.0 - y]);
        }
    }
    let order = draft.ids.len();
    let links: Vec<_> = items(document.require(&["links", "edges"])?)?.collect();
    let mut by_index = None;
    for link in links {
        let link = Object::read(link, "a link")?;
        let ends = [link.require(&["source", "from"])?, link.require(&["target", "to"])?];
        let index = |end: &str| end.parse::<Vertex>().ok().filter(|&index| (index as usize) < order);
        // NetworkX 1 wrote indices although its nodes had ids. That shows when no id is a number.
        let no_numbers =
            || !has_ids || (0..order as Vertex).all(|vertex| draft.ids.name(vertex).parse::<f64>().is_err());
        let by_index = *by_index.get_or_insert_with(no_numbers);
        let [tail, head] = ends.map(|end| {
            index(end)
                .filter(|_| by_index)
                .unwrap_or_else(|| declared.mention(&mut draft, &text_of(end), end))
        });
        let edge = draft.add_edge(tail, head, link.at)?;
        let mut known =
            link.fields.iter().filter_map(|(key, value)| Some((EdgeKey::named(key)?, value.get())));
        known.try_for_each(|(key, value)| draft.set_edge(edge, key, &text_of(value), value))?;
    }
    declared.require_all(&draft)?;
    draft.note_missing_costs();
    let stated = document.get(&["directed"]);
    let directed = draft.direction(stated.map(|value| is_true(&text_of(value))), stated.unwrap_or(""))?;
    draft.finish(directed, false)
}

pub(crate) fn write(graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    let string = |text: &str| serde_json::Value::from(text).to_string();
    let (directed, multigraph) = (graph.is_directed(), !graph.parallel_edges().is_empty());
    write!(out, "{{\"directed\": {directed}, \"multigraph\": {multigraph}, \"graph\": {{}}, \"nodes\": [")?;
    for vertex in graph.vertices() {
        write!(out, "{}\n  {{\"id\": {}", if vertex == 0 { "" } else { "," }, string(&graph.name(vertex)))?;
        marks(graph, vertex).try_for_each(|mark| write!(out, ", \"{mark}\": true"))?;
        graph.position(vertex).iter().try_for_each(|[x, y]| write!(out, ", \"x\": {x}, \"y\": {y}"))?;
        write!(out, "}}")?;
    }
    write!(out, "\n], \"edges\": [")?;
    for (index, (edge, label)) in graph.labelled_edges().enumerate() {
        let [tail, head] = [edge.tail, edge.head].map(|end| string(&graph.name(end)));
        write!(out, "{}\n  {{\"source\": {tail}, \"target\": {head}", if index == 0 { "" } else { "," })?;
        edge_attributes(graph, edge, label, string)
            .try_for_each(|(key, value)| write!(out, ", \"{key}\": {value}"))?;
        write!(out, "}}")?;
    }
    writeln!(out, "\n]}}")
}
