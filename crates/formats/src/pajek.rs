//! Pajek: numbered vertices under `*Vertices`, and then `*Edges`, `*Arcs`, their lists or a `*Matrix`.

use std::io::{self, Write};

use alcuin_graph::attributes::{Domain, ValueKind};
use alcuin_graph::words::counted;
use alcuin_graph::{Graph, Vertex};
use itertools::Itertools;

use crate::Format;
use crate::draft::{Directions, Draft};
use crate::error::{Fault, Result, quoted};
use crate::gml::decoded;
use crate::hoard::Hoard;
use crate::loading::{Loaded, ReadOptions};
use crate::meanings::{EdgeKey, VertexKey, lookup};
use crate::mirrors::Mirrors;
use crate::names::Called;
use crate::numbered::{Words, vertex};
use crate::renaming::{Renamed, is_unsafe_in_pajek};

const CORRECTION: &str = "it is now read as Pajek, and not as an edge list";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Network,
    Vertices,
    Links {
        directed: bool,
    },
    Lists {
        directed: bool,
    },
    Matrix,
    /// A project's partitions, vectors and the like, which have a `*Vertices` of their own.
    Other,
}

const SECTIONS: [(&str, Section); 12] = [
    ("*network", Section::Network),
    ("*vertices", Section::Vertices),
    ("*edges", Section::Links { directed: false }),
    ("*arcs", Section::Links { directed: true }),
    ("*edgeslist", Section::Lists { directed: false }),
    ("*arcslist", Section::Lists { directed: true }),
    ("*matrix", Section::Matrix),
    ("*partition", Section::Other),
    ("*vector", Section::Other),
    ("*permutation", Section::Other),
    ("*cluster", Section::Other),
    ("*hierarchy", Section::Other),
];

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with(['%', '#']))
}

fn heading(line: &str) -> Option<Section> {
    lookup(line.split_whitespace().next()?, &SECTIONS)
}

/// Whether a text opens a network, perhaps below a title.
pub(crate) fn begins(text: &str) -> bool {
    lines(text).take(4).any(|line| {
        heading(line) == Some(Section::Vertices)
            && line.split_whitespace().nth(1).is_some_and(|order| order.parse::<u64>().is_ok())
    })
}

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Vec<Loaded>> {
    let mut graphs = Vec::new();
    let mut hoard = Hoard::new(options);
    let mut network: Option<Network> = None;
    let mut section = Section::Network;
    for line in lines(text) {
        if !line.starts_with('*') {
            match (&mut network, section) {
                (_, Section::Other) => {}
                (Some(network), _) => network.read_line(section, line)?,
                (None, _) => return Err(Fault::at(line, "a line such as `*Vertices 10` must come first")),
            }
            continue;
        }
        let unknown = || Fault::at(line, format!("{} is no section of a Pajek network", quoted(line)));
        let next = heading(line).ok_or_else(unknown)?;
        if let Some(network) = &mut network {
            network.close(section, line)?;
        }
        match (next, &mut network) {
            (Section::Vertices, _) if section == Section::Other => continue,
            (Section::Network | Section::Vertices, _) => {
                if let Some(network) = network.take() {
                    graphs.push(hoard.admit(network.finish()?)?);
                }
                if next == Section::Vertices {
                    network = Some(Network::new(line, options)?);
                }
            }
            (Section::Other, Some(network)) => network.draft.keeper.give_up("Pajek's partitions and vectors"),
            (Section::Other, None) | (_, Some(_)) => {}
            (_, None) => return Err(Fault::at(line, "a line such as `*Vertices 10` must come first")),
        }
        section = next;
    }
    if let Some(mut network) = network {
        network.close(section, crate::error::end_of(text))?;
        graphs.push(hoard.admit(network.finish()?)?);
    }
    Ok(graphs)
}

struct Network<'t> {
    draft: Draft<'t>,
    order: u32,
    /// In a network of two modes, the number of vertices of the first, which are the rows of its matrix.
    first_mode: Option<u32>,
    directions: Directions,
    mirrors: Mirrors,
    places: Vec<(Vertex, [f64; 2])>,
    has_labels: bool,
    /// The entries of the matrix that have been read.
    entries: u64,
    header: &'t str,
}

impl<'t> Network<'t> {
    fn new(header: &'t str, options: &'t ReadOptions) -> Result<Self> {
        let mut words = Words::new(header);
        words.optional();
        let order = words.count("the number of vertices")?;
        let mut draft = Draft::new(options);
        draft.require_room(order, 0, header)?;
        draft.correction = Some(CORRECTION);
        let order = order as u32;
        Ok(Self {
            draft,
            order,
            first_mode: words
                .optional()
                .and_then(|word| word.parse().ok())
                .filter(|count| (1..order).contains(count)),
            directions: Directions::default(),
            mirrors: Mirrors::default(),
            places: Vec::new(),
            has_labels: false,
            entries: 0,
            header,
        })
    }

    fn read_line(&mut self, section: Section, line: &str) -> Result<()> {
        let words = split(line)?;
        match section {
            Section::Vertices => self.read_vertex(&words),
            Section::Links { directed } => self.read_link(&words, directed, line),
            Section::Lists { directed } => self.read_list(&words, directed),
            Section::Matrix => words.into_iter().try_for_each(|entry| self.read_entry(entry)),
            Section::Network | Section::Other => Ok(()),
        }
    }

    /// A number, a label, coordinates, a shape, and then names and values, each optional from some point on.
    fn read_vertex(&mut self, words: &[&str]) -> Result<()> {
        let vertex = vertex(words[0], self.order)?;
        let [_, label, rest @ ..] = words else { return Ok(()) };
        self.draft.set_vertex(vertex, VertexKey::Label, &decoded(label));
        self.has_labels = true;
        let coordinates = rest.iter().take(3).map_while(|word| word.parse::<f64>().ok()).collect_vec();
        if let [x, y, ..] = coordinates[..] {
            self.places.push((vertex, [x, y]));
        }
        let mut rest = &rest[coordinates.len()..];
        if rest.len() % 2 == 1 {
            self.draft.keeper.keep(Domain::Vertex, vertex as usize, "shape", rest[0], ValueKind::Text);
            rest = &rest[1..];
        }
        self.read_pairs(Domain::Vertex, vertex as usize, rest)
    }

    fn read_link(&mut self, words: &[&str], directed: bool, line: &str) -> Result<()> {
        // A network of several relations may begin each line with the number of one.
        let words = if words[0].ends_with(':') { &words[1..] } else { words };
        let [tail, head, rest @ ..] = words else {
            return Err(Fault::at(line, "an edge needs two vertices"));
        };
        let edge = self.add(vertex(tail, self.order)?, vertex(head, self.order)?, directed, line)?;
        let (cost, pairs) = rest.split_at(rest.len() % 2);
        if let [cost] = cost {
            self.draft.set_edge(edge, EdgeKey::Weight, cost, cost)?;
        }
        self.read_pairs(Domain::Edge, edge, pairs)
    }

    fn read_pairs(&mut self, domain: Domain, owner: usize, words: &[&str]) -> Result<()> {
        for (&name, value) in words.iter().tuples() {
            if name.parse::<f64>().is_ok() {
                return Err(Fault::at(
                    name,
                    format!("expected the name of an attribute, not {}", quoted(name)),
                ));
            }
            let name = if name == "l" && domain == Domain::Edge { "label" } else { name };
            self.draft.attribute(domain, owner, name, &decoded(value), ValueKind::Text, value)?;
        }
        Ok(())
    }

    fn read_list(&mut self, words: &[&str], directed: bool) -> Result<()> {
        let tail = vertex(words[0], self.order)?;
        for word in &words[1..] {
            let head = vertex(word, self.order)?;
            if directed || !self.mirrors.is_mirror(tail, head, None) {
                self.add(tail, head, directed, word)?;
            }
        }
        Ok(())
    }

    /// The numbers of rows and columns.
    fn matrix_size(&self) -> [u64; 2] {
        self.first_mode.map_or([self.order; 2], |rows| [rows, self.order - rows]).map(u64::from)
    }

    fn read_entry(&mut self, entry: &str) -> Result<()> {
        let [rows, columns] = self.matrix_size();
        if self.entries == rows * columns {
            return Err(Fault::at(entry, format!("the matrix has more than its {rows}×{columns} entries")));
        }
        let tail = (self.entries / columns) as Vertex;
        let head = (self.entries % columns) as Vertex + self.first_mode.unwrap_or(0);
        self.entries += 1;
        if entry.parse() != Ok(0.0) {
            let edge = self.add(tail, head, self.first_mode.is_none(), entry)?;
            self.draft.set_edge(edge, EdgeKey::Weight, entry, entry)?;
        }
        Ok(())
    }

    fn add(&mut self, tail: Vertex, head: Vertex, directed: bool, at: &str) -> Result<usize> {
        let edge = self.draft.add_edge(tail, head, at)?;
        self.directions.note(edge, Some(directed));
        Ok(edge)
    }

    fn close(&mut self, section: Section, at: &str) -> Result<()> {
        let [rows, columns] = self.matrix_size();
        let found = std::mem::take(&mut self.entries);
        if section == Section::Matrix && found < rows * columns {
            let found = counted(found, "value");
            return Err(Fault::at(at, format!("the matrix of {rows}×{columns} ends after {found}")));
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Loaded> {
        // NetworkX puts every vertex at the origin if it knows no better.
        if !self.places.iter().map(|(_, place)| place).all_equal() {
            for (vertex, place) in self.places {
                self.draft.place(vertex, place);
            }
        }
        let directed = self.directions.settle(&mut self.draft, None, self.header)?;
        if !self.has_labels {
            return self.draft.finish_numbered(directed, 1, self.order);
        }
        for number in 1..=self.order {
            self.draft.ids.intern(&number.to_string());
        }
        self.draft.finish(directed, Called::ByLabel)
    }
}

/// The words of a line that is not blank. Quotes make one of several.
fn split(mut line: &str) -> Result<Vec<&str>> {
    let mut words = Vec::new();
    while !line.is_empty() {
        let (word, rest) = match line.strip_prefix('"') {
            Some(inside) => {
                inside.split_once('"').ok_or_else(|| Fault::at(line, "this quote is never closed"))?
            }
            None => line.split_once(char::is_whitespace).unwrap_or((line, "")),
        };
        words.push(word);
        line = rest.trim_start();
    }
    Ok(words)
}

pub(crate) fn write(graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    let names = Renamed::new(graph, Format::Pajek);
    writeln!(out, "*Vertices {}", graph.vertex_count())?;
    for vertex in graph.vertices() {
        writeln!(out, "{} \"{}\"", vertex + 1, names.of(vertex))?;
    }
    writeln!(out, "{}", if graph.is_directed() { "*Arcs" } else { "*Edges" })?;
    for (edge, label) in graph.labelled_edges() {
        write!(out, "{} {}", edge.tail + 1, edge.head + 1)?;
        if graph.has_costs() || label.is_some() {
            write!(out, " {}", graph.cost(edge.arc))?;
        }
        if let Some(label) = label {
            write!(out, " l \"{}\"", label.replace(is_unsafe_in_pajek, "_"))?;
        }
        writeln!(out)?;
    }
    Ok(())
}
