//! Reads GraphML.

use alcuin_graph::Vertex;
use alcuin_graph::attributes::{Column, Dialect, Domain, Form, ValueKind};
use foldhash::HashMap;

use super::keys::{Keys, written};
use crate::draft::{Declarations, Directions, Draft};
use crate::error::{Fault, Result};
use crate::hoard::Hoard;
use crate::keeper::MOST_COLUMNS;
use crate::loading::{Loaded, ReadOptions};
use crate::meanings::{EdgeKey, VertexKey, is_true};
use crate::names::Called;
use crate::xml::{Content, Tag, Xml};

const MISDECLARED: &str = "a GraphML key now counts for the element that uses it";

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Vec<Loaded>> {
    let mut document = Document::default();
    document.read_children(&mut Xml::new(text), options)?;
    let Document { keys, namespaces, data, graphs } = document;
    let finish = |mut graph: Open| {
        graph.draft.keeper.attributes.preamble.clone_from(&namespaces);
        for (id, content) in &data {
            graph.set(&keys, Item { domain: Domain::Document, number: 0 }, id, content, "")?;
        }
        graph.finish()
    };
    graphs.into_iter().map(finish).collect()
}

#[derive(Default)]
struct Document<'t> {
    keys: Keys<'t>,
    namespaces: String,
    /// What is said of the whole file, such as yEd's pictures, by the id of its key.
    data: Vec<(String, Content<'t>)>,
    graphs: Vec<Open<'t>>,
}

impl<'t> Document<'t> {
    /// Finds keys and graphs inside any other elements. It does not recurse, since a graph takes much of the stack.
    fn read_children(&mut self, xml: &mut Xml<'t>, options: &'t ReadOptions) -> Result<()> {
        let mut hoard = Hoard::new(options);
        let mut levels = 1;
        while levels > 0 {
            let Some(tag) = xml.child()? else {
                levels -= 1;
                continue;
            };
            match tag.name() {
                "key" => self.keys.read(xml, &tag)?,
                "graph" => {
                    let graph = Open::read(xml, &tag, &self.keys, options)?;
                    hoard.count(graph.draft.ids.len(), graph.draft.edges.ends().len())?;
                    self.graphs.push(graph);
                }
                "data" => self.data.push((tag.require("key")?, xml.content(|xml, _| xml.skip())?)),
                "graphml" => {
                    let mut namespaces = tag.all()?;
                    namespaces.retain(|(name, _)| name.starts_with("xmlns:"));
                    self.namespaces = written(&namespaces);
                    levels += 1;
                }
                _ => levels += 1,
            }
        }
        Ok(())
    }
}

/// The graph, a vertex or an edge.
#[derive(Clone, Copy)]
struct Item {
    domain: Domain,
    number: usize,
}

/// A graph of the top level.
struct Open<'t> {
    draft: Draft<'t>,
    declared: Declarations<'t>,
    directions: Directions,
    /// What its own `edgedefault` says.
    directed: Option<bool>,
    /// The column for each key in each domain where it is used.
    columns: HashMap<(usize, Domain), Option<u16>>,
    /// The keys that have a default.
    defaults: Vec<usize>,
    node_ids: Option<u16>,
    edge_ids: Option<u16>,
    at: &'t str,
}

impl<'t> Open<'t> {
    fn read(xml: &mut Xml<'t>, tag: &Tag<'t>, keys: &Keys<'t>, options: &'t ReadOptions) -> Result<Self> {
        let mut draft = Draft::new(options);
        draft.keeper.attributes.dialect = Some(Dialect::GraphMl);
        draft.keeper.attributes.name = tag.get("id")?;
        let [node_ids, edge_ids] = [Domain::Vertex, Domain::Edge].map(|domain| {
            let kind = ValueKind::Identifier;
            draft.keeper.add(Column { domain, name: "id".into(), kind, declaration: None, default: None })
        });
        let defaults = (0..keys.all.len()).filter(|&key| keys.all[key].default.is_some()).take(MOST_COLUMNS);
        let mut graph = Self {
            draft,
            declared: Declarations::default(),
            directions: Directions::default(),
            directed: edge_default(tag)?,
            columns: HashMap::default(),
            defaults: defaults.collect(),
            node_ids,
            edge_ids,
            at: tag.at,
        };
        let whole = Item { domain: Domain::Graph, number: 0 };
        graph.set_defaults(keys, whole)?;
        graph.read_graph(xml, tag, keys, Some(whole))?;
        Ok(graph)
    }

    /// Reads a `<graph>` to its end. A nested one is no item.
    fn read_graph(
        &mut self,
        xml: &mut Xml<'t>,
        graph: &Tag<'t>,
        keys: &Keys<'t>,
        item: Option<Item>,
    ) -> Result<()> {
        let directed = edge_default(graph)?;
        while let Some(tag) = xml.child()? {
            match (tag.name(), item) {
                ("node", _) => {
                    let id = tag.require("id")?;
                    let number = self.declared.declare(&mut self.draft, &id, tag.at)? as usize;
                    self.draft.keeper.set(number, self.node_ids, &id, Form::Plain);
                    self.read_item(xml, keys, Item { domain: Domain::Vertex, number })?;
                }
                ("edge", _) => {
                    let number = self.add_edge(&tag, directed)?;
                    self.read_item(xml, keys, Item { domain: Domain::Edge, number })?;
                }
                ("data", Some(item)) => self.read_data(xml, &tag, keys, item, &mut Drawing::default())?,
                ("hyperedge", _) => return Err(Fault::at(tag.at, "a hyperedge has no place in a graph")),
                _ => xml.skip()?,
            }
        }
        Ok(())
    }

    fn add_edge(&mut self, tag: &Tag<'t>, directed: Option<bool>) -> Result<usize> {
        let tail = self.declared.mention(&mut self.draft, &tag.require("source")?, tag.at);
        let head = self.declared.mention(&mut self.draft, &tag.require("target")?, tag.at);
        let edge = self.draft.add_edge(tail, head, tag.at)?;
        self.directions.note(edge, tag.get("directed")?.map(|word| is_true(&word)).or(directed));
        if let Some(id) = tag.get("id")? {
            self.draft.keeper.set(edge, self.edge_ids, &id, Form::Plain);
        }
        Ok(edge)
    }

    /// Reads a `<node>` or an `<edge>` to its end.
    fn read_item(&mut self, xml: &mut Xml<'t>, keys: &Keys<'t>, item: Item) -> Result<()> {
        self.set_defaults(keys, item)?;
        let mut drawing = Drawing::default();
        while let Some(tag) = xml.child()? {
            match tag.name() {
                "data" => self.read_data(xml, &tag, keys, item, &mut drawing)?,
                "graph" => {
                    self.draft.keeper.give_up("the nesting of graphs");
                    self.read_graph(xml, &tag, keys, None)?;
                }
                "port" => {
                    self.draft.keeper.give_up("ports");
                    xml.skip()?;
                }
                _ => xml.skip()?,
            }
        }
        Ok(())
    }

    fn read_data(
        &mut self,
        xml: &mut Xml<'t>,
        tag: &Tag<'t>,
        keys: &Keys<'t>,
        item: Item,
        drawing: &mut Drawing,
    ) -> Result<()> {
        let content = xml.content(|xml, inner| drawing.read(xml, &inner, &mut self.draft, item))?;
        self.set(keys, item, &tag.require("key")?, &content, tag.at)
    }

    fn set(&mut self, keys: &Keys, item: Item, id: &str, content: &Content, at: &str) -> Result<()> {
        let key = keys.find(id, item.domain);
        let name = key.map_or(id, |key| &keys.all[key].name);
        let has_meaning = match item.domain {
            Domain::Vertex => VertexKey::named(name).is_some(),
            Domain::Edge => EdgeKey::named(name).is_some(),
            Domain::Graph | Domain::Document => false,
        };
        if has_meaning && keys.is_misdeclared(id, item.domain) {
            self.draft.correction = Some(MISDECLARED);
        }
        if self.draft.heed(item.domain, item.number, name, &content.text, at)? {
            let column = match key {
                Some(key) => self.column(keys, key, item.domain),
                None => self.draft.keeper.named(item.domain, name, ValueKind::Text),
            };
            match content.markup {
                Some(markup) => self.draft.keeper.set(item.number, column, markup, Form::Markup),
                None => self.draft.keeper.set(item.number, column, &content.text, Form::Plain),
            }
        }
        Ok(())
    }

    fn set_defaults(&mut self, keys: &Keys, item: Item) -> Result<()> {
        for place in 0..self.defaults.len() {
            let number = self.defaults[place];
            let key = &keys.all[number];
            if let Some(default) = key.default.as_ref().filter(|_| key.is_for(item.domain))
                && self.draft.heed(item.domain, item.number, &key.name, default, key.at)?
            {
                let column = self.column(keys, number, item.domain);
                self.draft.keeper.set(item.number, column, default, Form::Default);
            }
        }
        Ok(())
    }

    fn column(&mut self, keys: &Keys, key: usize, domain: Domain) -> Option<u16> {
        *self
            .columns
            .entry((key, domain))
            .or_insert_with(|| self.draft.keeper.add(keys.all[key].column(domain)))
    }

    fn finish(mut self) -> Result<Loaded> {
        self.declared.require_all(&self.draft)?;
        self.draft.note_missing_costs();
        let directed = self.directions.settle(&mut self.draft, self.directed, self.at)?;
        self.draft.finish(directed, Called::ByLabel)
    }
}

fn edge_default(graph: &Tag) -> Result<Option<bool>> {
    Ok(graph.get("edgedefault")?.map(|word| word.trim().eq_ignore_ascii_case("directed")))
}

/// What yEd's markup has said of an item. It draws a group twice, open and closed, and may give an item several
/// labels. The first of each counts.
#[derive(Default)]
struct Drawing {
    has_label: bool,
    has_place: bool,
}

impl Drawing {
    fn read<'t>(&mut self, xml: &mut Xml<'t>, tag: &Tag<'t>, draft: &mut Draft, item: Item) -> Result<()> {
        if tag.name() == "Geometry" && item.domain == Domain::Vertex && !self.has_place {
            self.has_place = true;
            if let (Some(left), Some(top)) = (tag.number("x")?, tag.number("y")?) {
                let x = left + tag.number("width")?.unwrap_or(0.0) / 2.0;
                let y = top + tag.number("height")?.unwrap_or(0.0) / 2.0;
                draft.place(item.number as Vertex, [x, y]);
            }
        }
        if !["NodeLabel", "EdgeLabel", "Label.Text"].contains(&tag.name()) || self.has_label {
            while let Some(inner) = xml.child()? {
                self.read(xml, &inner, draft, item)?;
            }
            return Ok(());
        }
        let label = xml.text()?;
        self.has_label = !label.trim().is_empty();
        draft.heed(item.domain, item.number, "label", label.trim(), tag.at)?;
        Ok(())
    }
}
