//! GEXF, Gephi's format. Nested nodes are all vertices of one graph, and a graph that changes is read as all of it at once.

use std::io::{self, Write};

use alcuin_graph::attributes::{Column, Domain, ValueKind};
use alcuin_graph::{Graph, Vertex, escape};
use foldhash::HashMap;
use itertools::Itertools;

use crate::Format;
use crate::draft::{Declarations, Directions, Draft};
use crate::error::{Fault, Result};
use crate::fields::{Field, Fields};
use crate::keeper::MOST_COLUMNS;
use crate::loading::{Loaded, ReadOptions};
use crate::meanings::lookup;
use crate::names::Called;
use crate::xml::{Tag, Xml};

const KINDS: [(&str, ValueKind); 6] = [
    ("boolean", ValueKind::Boolean),
    ("long", ValueKind::Integer),
    ("double", ValueKind::Real),
    ("string", ValueKind::Text),
    ("integer", ValueKind::Integer),
    ("float", ValueKind::Real),
];

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Loaded> {
    let mut xml = Xml::new(text);
    if xml.child()?.is_none_or(|root| root.name() != "gexf") {
        return Err(Fault::at(text.trim_start(), "a GEXF file begins with `<gexf>`"));
    }
    let mut loaded = None;
    while let Some(tag) = xml.child()? {
        match tag.name() {
            "graph" if loaded.is_some() => return Err(Fault::at(tag.at, "a GEXF file has one `<graph>`")),
            "graph" => loaded = Some(Reader::graph(&mut xml, &tag, options)?),
            _ => xml.skip()?,
        }
    }
    loaded.ok_or_else(|| Fault::at("", "the file has no `<graph>`"))
}

struct Attribute {
    title: String,
    kind: ValueKind,
}

struct Reader<'t> {
    draft: Draft<'t>,
    declared: Declarations<'t>,
    directions: Directions,
    directed: Option<bool>,
    /// By their class and id.
    attributes: HashMap<(Domain, String), Attribute>,
    /// The class and id of each that has a default, with that.
    defaults: Vec<(Domain, String, String)>,
}

impl<'t> Reader<'t> {
    fn graph(xml: &mut Xml<'t>, tag: &Tag<'t>, options: &'t ReadOptions) -> Result<Loaded> {
        let mut reader = Self {
            draft: Draft::new(options),
            declared: Declarations::default(),
            directions: Directions::default(),
            directed: direction(tag, "defaultedgetype")?,
            attributes: HashMap::default(),
            defaults: Vec::new(),
        };
        if let Some(name) = tag.get("name")?.filter(|name| !name.is_empty()) {
            reader.draft.keeper.keep(Domain::Graph, 0, "name", &name, ValueKind::Text);
        }
        reader.children(xml, Domain::Graph, 0)?;
        let Self { mut draft, declared, directions, directed, .. } = reader;
        declared.require_all(&draft)?;
        if tag.get("mode")?.is_some_and(|mode| mode == "dynamic") {
            draft
                .warnings
                .push("the graph changes with time, and every edge that it ever has was read".into());
        }
        let directed = directions.settle(&mut draft, directed, tag.at)?;
        draft.finish(directed, Called::ByLabel)
    }

    /// Reads to the end of an element that is, or lies in, this item.
    fn children(&mut self, xml: &mut Xml<'t>, domain: Domain, owner: usize) -> Result<()> {
        while let Some(tag) = xml.child()? {
            match (tag.name(), domain) {
                ("attributes", _) => self.declare(xml, &tag)?,
                ("node", _) => self.node(xml, &tag)?,
                ("edge", _) => self.edge(xml, &tag)?,
                ("nodes" | "edges" | "attvalues", _) => self.children(xml, domain, owner)?,
                (_, Domain::Vertex | Domain::Edge) => {
                    self.detail(&tag, domain, owner)?;
                    xml.skip()?;
                }
                _ => xml.skip()?,
            }
        }
        Ok(())
    }

    fn declare(&mut self, xml: &mut Xml<'t>, list: &Tag) -> Result<()> {
        let domain = if list.get("class")?.is_some_and(|class| class == "edge") {
            Domain::Edge
        } else {
            Domain::Vertex
        };
        while let Some(tag) = xml.child()? {
            let id = tag.require("id")?;
            while let Some(child) = xml.child()? {
                let text = xml.text()?;
                if child.name() == "default" && self.defaults.len() < MOST_COLUMNS {
                    self.defaults.push((domain, id.clone(), text));
                }
            }
            let title = tag.get("title")?.unwrap_or(id.clone());
            let kind = tag.get("type")?.and_then(|kind| lookup(&kind, &KINDS)).unwrap_or(ValueKind::Text);
            self.attributes.insert((domain, id), Attribute { title, kind });
        }
        Ok(())
    }

    fn node(&mut self, xml: &mut Xml<'t>, tag: &Tag<'t>) -> Result<()> {
        let vertex = self.declared.declare(&mut self.draft, &tag.require("id")?, tag.at)?;
        self.item(xml, tag, Domain::Vertex, vertex as usize)
    }

    fn edge(&mut self, xml: &mut Xml<'t>, tag: &Tag<'t>) -> Result<()> {
        let tail = self.declared.mention(&mut self.draft, &tag.require("source")?, tag.at);
        let head = self.declared.mention(&mut self.draft, &tag.require("target")?, tag.at);
        let edge = self.draft.add_edge(tail, head, tag.at)?;
        self.directions.note(
            edge,
            direction(tag, "type")?.or(self.directed).or(self.draft.options.directed).or(Some(false)),
        );
        self.item(xml, tag, Domain::Edge, edge)
    }

    fn item(&mut self, xml: &mut Xml<'t>, tag: &Tag<'t>, domain: Domain, owner: usize) -> Result<()> {
        for (_, id, default) in self.defaults.iter().filter(|(class, ..)| *class == domain) {
            let Attribute { title, kind } = &self.attributes[&(domain, id.clone())];
            self.draft.attribute(domain, owner, title, default, *kind, tag.at)?;
        }
        for (name, kind) in
            [("label", ValueKind::Text), ("weight", ValueKind::Real), ("kind", ValueKind::Text)]
        {
            if let Some(value) = tag.get(name)? {
                self.draft.attribute(domain, owner, name, &value, kind, tag.at)?;
            }
        }
        self.children(xml, domain, owner)
    }

    /// A value of an attribute, or something of how the item is drawn.
    fn detail(&mut self, tag: &Tag, domain: Domain, owner: usize) -> Result<()> {
        match tag.name() {
            "attvalue" => {
                let id = tag.get("for")?.map_or_else(|| tag.require("id"), Ok)?;
                let declared = self.attributes.get(&(domain, id.clone()));
                let (title, kind) =
                    declared.map_or((&id, ValueKind::Text), |known| (&known.title, known.kind));
                self.draft.attribute(domain, owner, title, &tag.require("value")?, kind, tag.at)?;
            }
            // Gephi's y grows upwards.
            "position" if domain == Domain::Vertex => {
                if let (Some(x), Some(y)) = (tag.number("x")?, tag.number("y")?) {
                    self.draft.place(owner as Vertex, [x, 0.0 - y]);
                }
            }
            "color" => {
                let parts = [tag.number("r")?, tag.number("g")?, tag.number("b")?];
                let by_parts = parts.map(|part| format!("{:02x}", part.unwrap_or(0.0) as u8)).concat();
                let colour = tag.get("hex")?.unwrap_or(format!("#{by_parts}"));
                self.draft.keeper.keep(domain, owner, "color", &colour, ValueKind::Text);
            }
            name => match tag.get("value")? {
                Some(value) => self.draft.keeper.keep(domain, owner, name, &value, ValueKind::Text),
                None => self.draft.keeper.give_up(&format!("GEXF's `{name}`")),
            },
        }
        Ok(())
    }
}

/// Whether an attribute says that edges are arcs. A `mutual` edge goes both ways.
fn direction(tag: &Tag, name: &str) -> Result<Option<bool>> {
    let Some(word) = tag.get(name)? else { return Ok(None) };
    let directed = lookup(word.trim(), &[("directed", true), ("undirected", false), ("mutual", false)]);
    directed
        .map(Some)
        .ok_or_else(|| Fault::at(tag.at, format!("`{name}` must be directed, undirected or mutual")))
}

pub(crate) fn write(graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    let fields = Fields::new(graph, Format::Gexf);
    let columns = fields.columns().filter(|column| !is_built_in(column)).collect_vec();
    let direction = if graph.is_directed() { "directed" } else { "undirected" };
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(
        out,
        r#"<gexf xmlns="http://www.gexf.net/1.2draft" xmlns:viz="http://www.gexf.net/1.2draft/viz" version="1.2">"#
    )?;
    writeln!(
        out,
        r#"  <graph mode="static" defaultedgetype="{direction}"{}>"#,
        built_in(&fields.of_group(0))
    )?;
    write_declarations(&columns, out)?;

    let name = |vertex| escape::xml(&graph.name(vertex)).into_owned();
    writeln!(out, "    <nodes>")?;
    for vertex in graph.vertices() {
        let values = fields.of_vertex(vertex);
        let id = name(vertex);
        let own = built_in(&values);
        let label = if own.is_empty() { format!(r#" label="{id}""#) } else { own };
        let place =
            graph.position(vertex).map(|[x, y]| format!(r#"<viz:position x="{x}" y="{}" z="0"/>"#, 0.0 - y));
        let inside = attvalues(&values, &columns) + &place.unwrap_or_default();
        writeln!(out, r#"      <node id="{id}"{label}>{inside}</node>"#)?;
    }
    writeln!(out, "    </nodes>\n    <edges>")?;
    for (id, (edge, label)) in graph.labelled_edges().enumerate() {
        let values = fields.of_edge(edge, label);
        let ends = format!(r#"source="{}" target="{}""#, name(edge.tail), name(edge.head));
        writeln!(
            out,
            r#"      <edge id="{id}" {ends}{}>{}</edge>"#,
            built_in(&values),
            attvalues(&values, &columns)
        )?;
    }
    writeln!(out, "    </edges>\n  </graph>\n</gexf>")
}

fn write_declarations(columns: &[&Column], out: &mut dyn Write) -> io::Result<()> {
    for (domain, class) in [(Domain::Vertex, "node"), (Domain::Edge, "edge")] {
        if columns.iter().all(|column| column.domain != domain) {
            continue;
        }
        writeln!(out, r#"    <attributes class="{class}">"#)?;
        for (id, column) in columns.iter().enumerate().filter(|(_, column)| column.domain == domain) {
            let kind =
                KINDS.into_iter().find(|&(_, kind)| kind == column.kind).map_or("string", |(name, _)| name);
            writeln!(
                out,
                r#"      <attribute id="{id}" title="{}" type="{kind}"/>"#,
                escape::xml(&column.name)
            )?;
        }
        writeln!(out, "    </attributes>")?;
    }
    Ok(())
}

/// Whether it is an attribute of the element itself, which needs no declaring.
fn is_built_in(column: &Column) -> bool {
    column.domain == Domain::Graph
        || column.name == "label"
        || (column.name == "weight" && column.domain == Domain::Edge)
}

fn built_in(values: &[Field]) -> String {
    let own = values.iter().filter(|field| is_built_in(field.column));
    own.map(|field| format!(r#" {}="{}""#, field.column.name, escape::xml(&field.text))).collect()
}

fn attvalues(values: &[Field], columns: &[&Column]) -> String {
    let element = |field: &Field| {
        let id = columns.iter().position(|&column| column == field.column)?;
        Some(format!(
            r#"<attvalue for="{id}" value="{}"/>"#,
            escape::xml(field.literal().unwrap_or(&field.text))
        ))
    };
    let elements: String = values.iter().filter_map(element).collect();
    if elements.is_empty() { elements } else { format!("<attvalues>{elements}</attvalues>") }
}
