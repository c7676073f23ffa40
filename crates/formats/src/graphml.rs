//! GraphML. The nodes of nested graphs, and yEd's groups that hold them, are all vertices of one graph.

use std::borrow::Cow;
use std::io::{self, Write};

use alcuin_graph::{Graph, Vertex, escape};
use foldhash::HashMap;
use quick_xml::events::{BytesStart, Event};

use crate::attributes::{EdgeKey, VertexKey, is_true};
use crate::draft::{Declarations, Draft, require_shallow};
use crate::error::{Fault, Result, from_offset, quoted};
use crate::writing::{edge_attributes, marks};
use crate::{Loaded, ReadOptions};

/// What a `<key>` means, for the kinds of element that it is declared for.
#[derive(Clone, Copy, Default)]
struct Meaning {
    vertex: Option<VertexKey>,
    edge: Option<EdgeKey>,
}

#[derive(Clone, Copy)]
enum Owner {
    Node(Vertex),
    Edge(usize),
}

/// An element that is open.
#[derive(Clone, Copy)]
enum Element {
    Key(Meaning),
    Default(Meaning),
    Graph {
        directed: Option<bool>,
    },
    Item(Owner),
    /// A `<data>`, or one of yEd's labels: its text is a value.
    Value(Owner, Meaning),
    Other,
}

/// A graph of the top level.
struct Open<'t> {
    draft: Draft<'t>,
    declared: Declarations<'t>,
    has_arcs: bool,
    undirected: Vec<usize>,
}

struct Reader<'t> {
    options: &'t ReadOptions,
    keys: HashMap<String, Meaning>,
    defaults: Vec<(Meaning, String, &'t str)>,
    elements: Vec<(Element, &'t str)>,
    open: Option<Open<'t>>,
    graphs: Vec<Loaded>,
    text: String,
    /// yEd draws a group twice, open and closed, and may give an item several labels. The first of each counts.
    yed_has: [bool; 2],
}

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Vec<Loaded>> {
    let mut reader = Reader {
        options,
        keys: HashMap::default(),
        defaults: Vec::new(),
        elements: Vec::new(),
        open: None,
        graphs: Vec::new(),
        text: String::new(),
        yed_has: [false; 2],
    };
    let mut xml = quick_xml::Reader::from_str(text);
    xml.config_mut().expand_empty_elements = true;
    loop {
        let at = from_offset(text, xml.buffer_position() as usize);
        let event = xml.read_event();
        let event = event.map_err(|error| {
            Fault::at(
                from_offset(text, xml.error_position() as usize),
                format!("this is not valid XML: {error}"),
            )
        })?;
        let wanted = matches!(reader.elements.last(), Some((Element::Default(_) | Element::Value(..), _)));
        match event {
            Event::Start(tag) => reader.start(&tag, at)?,
            Event::End(_) => reader.end()?,
            Event::Text(content) if wanted => reader.text.push_str(&String::from_utf8_lossy(&content)),
            Event::CData(content) if wanted => reader.text.push_str(&String::from_utf8_lossy(&content)),
            Event::GeneralRef(name) if wanted => {
                reader.text.push_str(&unescape(&format!("&{};", String::from_utf8_lossy(&name)), at)?)
            }
            Event::Eof => break,
            _ => {}
        }
    }
    reader
        .elements
        .last()
        .map_or(Ok(reader.graphs), |(_, at)| Err(Fault::at(at, "this element is never closed")))
}

fn unescape<'a>(text: &'a str, at: &str) -> Result<Cow<'a, str>> {
    quick_xml::escape::unescape(text).map_err(|_| {
        Fault::at(at, format!("{} has an `&` that begins no known entity; write `&amp;`", quoted(text)))
    })
}

fn attribute(tag: &BytesStart, name: &str, at: &str) -> Result<Option<String>> {
    let found = tag
        .try_get_attribute(name)
        .map_err(|error| Fault::at(at, format!("this is not valid XML: {error}")))?;
    found.map(|found| unescape(&String::from_utf8_lossy(&found.value), at).map(Cow::into_owned)).transpose()
}

impl<'t> Reader<'t> {
    fn start(&mut self, tag: &BytesStart, at: &'t str) -> Result<()> {
        require_shallow(self.elements.len(), at)?;
        let optional = |name: &str| attribute(tag, name, at);
        let required = |name: &str| {
            optional(name)?.ok_or_else(|| Fault::at(at, format!("this element has no `{name}`")))
        };
        let parent = self.elements.last().map(|entry| entry.0);
        let owner = || {
            self.elements
                .iter()
                .rev()
                .find_map(|entry| if let Element::Item(owner) = entry.0 { Some(owner) } else { None })
        };
        let element = match (tag.local_name().as_ref(), parent, &mut self.open) {
            (b"gexf", None, _) => return Err(Fault::at(at, "this is GEXF; export it from Gephi as GraphML")),
            (b"key", _, None) => {
                let (id, domain) = (required("id")?, optional("for")?.unwrap_or("all".into()));
                let name = optional("attr.name")?.unwrap_or(id.clone());
                let meaning = Meaning {
                    vertex: VertexKey::named(&name).filter(|_| domain == "node" || domain == "all"),
                    edge: EdgeKey::named(&name).filter(|_| domain == "edge" || domain == "all"),
                };
                self.keys.insert(id, meaning);
                Element::Key(meaning)
            }
            (b"default", Some(Element::Key(meaning)), _) => Element::Default(meaning),
            (b"graph", _, open @ None) | (b"graph", Some(Element::Item(_)), open) => {
                let fresh = || Open {
                    draft: Draft::new(self.options),
                    declared: Declarations::default(),
                    has_arcs: false,
                    undirected: Vec::new(),
                };
                open.get_or_insert_with(fresh);
                Element::Graph {
                    directed: optional("edgedefault")?
                        .map(|word| word.trim().eq_ignore_ascii_case("directed")),
                }
            }
            (b"node", Some(Element::Graph { .. }), Some(open)) => {
                Element::Item(Owner::Node(open.declared.declare(&mut open.draft, &required("id")?, at)?))
            }
            (b"edge", Some(Element::Graph { directed }), Some(open)) => {
                let [tail, head] = [required("source")?, required("target")?]
                    .map(|id| open.declared.mention(&mut open.draft, &id, at));
                let edge = open.draft.add_edge(tail, head, at)?;
                match optional("directed")?.map(|word| is_true(&word)).or(directed) {
                    Some(true) => open.has_arcs = true,
                    Some(false) => open.undirected.push(edge),
                    None => {}
                }
                Element::Item(Owner::Edge(edge))
            }
            (b"hyperedge", Some(Element::Graph { .. }), _) => {
                return Err(Fault::at(at, "a hyperedge has no place in a graph"));
            }
            (b"data", Some(Element::Item(owner)), _) => {
                let key = required("key")?;
                Element::Value(
                    owner,
                    self.keys
                        .get(&key)
                        .copied()
                        .unwrap_or(Meaning { vertex: VertexKey::named(&key), edge: EdgeKey::named(&key) }),
                )
            }
            (b"NodeLabel" | b"EdgeLabel" | b"Label.Text", ..) if !self.yed_has[0] => {
                let meaning = Meaning { vertex: Some(VertexKey::Label), edge: Some(EdgeKey::Label) };
                owner().map_or(Element::Other, |owner| Element::Value(owner, meaning))
            }
            (b"Geometry", _, Some(open)) if !std::mem::replace(&mut self.yed_has[1], true) => {
                let number =
                    |name| optional(name).map(|value| value.and_then(|value| value.parse::<f64>().ok()));
                if let (Some(Owner::Node(vertex)), Some(x), Some(y)) = (owner(), number("x")?, number("y")?) {
                    open.draft.place(
                        vertex,
                        [
                            x + number("width")?.unwrap_or(0.0) / 2.0,
                            y + number("height")?.unwrap_or(0.0) / 2.0,
                        ],
                    );
                }
                Element::Other
            }
            _ => Element::Other,
        };
        match (element, &mut self.open) {
            (Element::Item(owner), Some(open)) => {
                self.yed_has = [false; 2];
                self.defaults
                    .iter()
                    .try_for_each(|(meaning, value, at)| set(&mut open.draft, owner, *meaning, value, at))?;
            }
            (Element::Value(..) | Element::Default(_), _) => self.text.clear(),
            _ => {}
        }
        self.elements.push((element, at));
        Ok(())
    }

    fn end(&mut self) -> Result<()> {
        let Some((element, at)) = self.elements.pop() else { return Ok(()) };
        let in_graph = || self.elements.iter().any(|entry| matches!(entry.0, Element::Graph { .. }));
        match (element, &mut self.open) {
            (Element::Default(meaning), _) if meaning.vertex.is_some() || meaning.edge.is_some() => {
                self.defaults
                    .retain(|(other, ..)| (other.vertex, other.edge) != (meaning.vertex, meaning.edge));
                self.defaults.push((meaning, std::mem::take(&mut self.text), at));
            }
            (Element::Value(owner, meaning), Some(open)) => {
                let is_yed = !matches!(self.elements.last(), Some((Element::Item(_), _)));
                let value = std::mem::take(&mut self.text);
                self.yed_has[0] |= is_yed && !value.trim().is_empty();
                set(&mut open.draft, owner, meaning, if is_yed { value.trim() } else { &value }, at)?;
            }
            (Element::Graph { directed }, open) if !in_graph() => {
                self.graphs.extend(open.take().map(|open| open.finish(directed, at)).transpose()?);
            }
            _ => {}
        }
        Ok(())
    }
}

fn set(draft: &mut Draft, owner: Owner, meaning: Meaning, value: &str, at: &str) -> Result<()> {
    match (owner, meaning.vertex, meaning.edge) {
        (Owner::Node(vertex), Some(key), _) => draft.set_vertex(vertex, key, value),
        (Owner::Edge(edge), _, Some(key)) => draft.set_edge(edge, key, value, at)?,
        _ => {}
    }
    Ok(())
}

impl Open<'_> {
    fn finish(mut self, default: Option<bool>, at: &str) -> Result<Loaded> {
        self.declared.require_all(&self.draft)?;
        self.draft.note_missing_costs();
        let stated = (self.has_arcs || !self.undirected.is_empty()).then_some(self.has_arcs).or(default);
        let directed = self.draft.direction(stated, at)?;
        if directed {
            self.draft.settle_mixed(&self.undirected);
        }
        self.draft.finish(directed, true)
    }
}

pub(crate) fn write(graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">"
    )?;
    let placed = graph.vertices().any(|vertex| graph.position(vertex).is_some());
    for (name, domain, kind, used) in [
        ("start", "node", "boolean", graph.start().is_some()),
        ("goal", "node", "boolean", graph.goals().is_some()),
        ("x", "node", "double", placed),
        ("y", "node", "double", placed),
        ("weight", "edge", "double", graph.has_costs()),
        ("label", "edge", "string", graph.has_labels()),
    ] {
        if used {
            writeln!(
                out,
                "  <key id=\"{name}\" for=\"{domain}\" attr.name=\"{name}\" attr.type=\"{kind}\"/>"
            )?;
        }
    }
    let name = |vertex| escape::xml(&graph.name(vertex)).into_owned();
    let data = |(key, value): (&str, String)| format!("<data key=\"{key}\">{value}</data>");
    writeln!(
        out,
        "  <graph edgedefault=\"{}\">",
        if graph.is_directed() { "directed" } else { "undirected" }
    )?;
    for vertex in graph.vertices() {
        let place = graph
            .position(vertex)
            .into_iter()
            .flat_map(|[x, y]| [("x", x.to_string()), ("y", y.to_string())]);
        let values: String =
            marks(graph, vertex).map(|mark| (mark, "true".into())).chain(place).map(data).collect();
        writeln!(out, "    <node id=\"{}\">{values}</node>", name(vertex))?;
    }
    for (edge, label) in graph.labelled_edges() {
        let values: String =
            edge_attributes(graph, edge, label, |text| escape::xml(text).into_owned()).map(data).collect();
        writeln!(
            out,
            "    <edge source=\"{}\" target=\"{}\">{values}</edge>",
            name(edge.tail),
            name(edge.head)
        )?;
    }
    writeln!(out, "  </graph>\n</graphml>")
}
