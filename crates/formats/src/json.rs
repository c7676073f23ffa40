//! NetworkX's node-link JSON, with `links` or `edges`, and D3's variant in which links give indices.
//!
//! Values are kept as slices of the text. That keeps costs exact, and lets a fault point at its place.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{self, Write};

use alcuin_graph::attributes::{Domain, ValueKind};
use alcuin_graph::{Graph, Vertex};
use itertools::Itertools;
use serde_json::value::RawValue;

use crate::Format;
use crate::draft::{Declarations, Draft};
use crate::error::{Fault, Result, from_offset, quoted};
use crate::fields::{Field, Fields};
use crate::hoard::Hoard;
use crate::keeper::kind_of_literal;
use crate::loading::{Loaded, ReadOptions};
use crate::meanings::is_true;
use crate::names::Called;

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

    /// Takes in every field as an attribute, but for those that give the `structure` of the graph.
    fn add_attributes(
        &self,
        draft: &mut Draft,
        domain: Domain,
        owner: usize,
        structure: &[&str],
    ) -> Result<()> {
        for (key, value) in self.fields.iter().filter(|(key, _)| !structure.contains(&key.as_str())) {
            let value = value.get();
            if value.starts_with(['[', '{']) {
                draft.heed(domain, owner, key, &text_of(value), value)?;
                draft.keeper.give_up(&format!("what is in `{key}`"));
            } else if value != "null" {
                let kind = if value.starts_with('"') { ValueKind::Text } else { kind_of_literal(value) };
                draft.attribute(domain, owner, key, &text_of(value), kind, value)?;
            }
        }
        Ok(())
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
    let mut hoard = Hoard::new(options);
    documents
        .map(|document| {
            hoard.admit(graph(&Object::read(document.map_err(syntax)?.get(), "a graph")?, options)?)
        })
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
        node.add_attributes(&mut draft, Domain::Vertex, vertex as usize, &["id", "pos"])?;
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
        link.add_attributes(&mut draft, Domain::Edge, edge, &["source", "from", "target", "to", "key"])?;
    }
    if let Some(own) = document.get(&["graph"]).and_then(|own| Object::read(own, "").ok()) {
        own.add_attributes(&mut draft, Domain::Graph, 0, &[])?;
    }
    declared.require_all(&draft)?;
    draft.note_missing_costs();
    let stated = document.get(&["directed"]);
    let directed = draft.direction(stated.map(|value| is_true(&text_of(value))), stated.unwrap_or(""))?;
    draft.finish(directed, Called::ById)
}

fn string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn member(field: &Field) -> String {
    let value = field.literal().map_or_else(|| string(&field.text), String::from);
    format!("{}: {value}", string(&field.column.name))
}

/// Members of an object that has others before them.
fn further_members(fields: &[Field]) -> String {
    fields.iter().map(|field| format!(", {}", member(field))).collect()
}

pub(crate) fn write(graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    let fields = Fields::new(graph, Format::Json);
    let directed = graph.is_directed();
    let multigraph = !graph.parallel_edges().is_empty();
    let own = fields.of_group(0).iter().map(member).join(", ");
    write!(out, r#"{{"directed": {directed}, "multigraph": {multigraph}, "graph": {{{own}}}, "nodes": ["#)?;
    for vertex in graph.vertices() {
        let comma = if vertex == 0 { "" } else { "," };
        let members = further_members(&fields.of_vertex(vertex));
        write!(out, "{comma}\n  {{\"id\": {}{members}}}", string(&graph.name(vertex)))?;
    }
    write!(out, "\n], \"edges\": [")?;
    for (index, (edge, label)) in graph.labelled_edges().enumerate() {
        let comma = if index == 0 { "" } else { "," };
        let [tail, head] = [edge.tail, edge.head].map(|end| string(&graph.name(end)));
        let members = further_members(&fields.of_edge(edge, label));
        write!(out, "{comma}\n  {{\"source\": {tail}, \"target\": {head}{members}}}")?;
    }
    writeln!(out, "\n]}}")
}
