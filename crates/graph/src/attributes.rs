//! What the author of a file said about its graph, beyond the edges: labels, colours and any other attribute.
//!
//! No algorithm looks at these. They are kept so that a graph can be written or drawn as it was given.

use std::sync::Arc;

use crate::{NameTable, Vertex};

/// What an attribute is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Domain {
    /// The file as a whole.
    Document,
    /// The graph, or one of its groups.
    Graph,
    /// A vertex.
    Vertex,
    /// An edge.
    Edge,
}

/// What the values of an attribute are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueKind {
    /// True or false.
    Boolean,
    /// Whole numbers.
    Integer,
    /// Any numbers.
    Real,
    /// Anything.
    Text,
    /// The names by which the file itself refers to its items.
    Identifier,
}

/// One attribute, which any item of its domain may have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// What it is about.
    pub domain: Domain,
    /// Its name.
    pub name: String,
    /// What its values are.
    pub kind: ValueKind,
    /// How its own format declared it, if that says more than the name and the kind.
    pub declaration: Option<String>,
    /// What the file declared for the items that give no value.
    pub default: Option<String>,
}

/// How a value was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// As text.
    Plain,
    /// In markup that only its own format understands, such as a label in HTML.
    Markup,
    /// Not at all: it is the column's default.
    Default,
}

/// The formats whose attributes can be written back exactly as they came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// Graphviz's, in which a backslash begins an escape.
    Dot,
    /// GraphML.
    GraphMl,
}

/// A subgraph or cluster. It is the owner of attributes with its place in the list plus one, and the graph is 0.
#[derive(Clone, Debug)]
pub struct Group {
    /// Its name, if it has one.
    pub name: Option<String>,
    /// The owner that it lies in, which comes before it.
    pub parent: u32,
    /// The vertices that are named directly in it, numbered as in the file.
    pub members: Vec<Vertex>,
}

/// The value that one item has for one attribute.
#[derive(Clone, Copy, Debug)]
pub struct Value<'a> {
    /// The attribute.
    pub column: &'a Column,
    /// Its place among the columns.
    pub index: usize,
    /// The value.
    pub text: &'a str,
    /// How it was written.
    pub form: Form,
}

/// The attributes of a file's graph, whose vertices and edges are numbered as the file gave them.
#[derive(Clone, Debug, Default)]
pub struct Attributes {
    /// The format, if they can go back to it unchanged.
    pub dialect: Option<Dialect>,
    /// Every attribute.
    pub columns: Vec<Column>,
    /// The subgraphs.
    pub groups: Vec<Group>,
    /// The graph's own name.
    pub name: Option<String>,
    /// What markup needs to be declared before it, such as namespaces.
    pub preamble: String,
    /// What the file had that is not kept here.
    pub unkept: Vec<String>,
    texts: NameTable,
    /// Sorted, once they are attached to a graph.
    entries: Vec<Entry>,
    /// The end that was written first, for each edge of an undirected graph.
    pub(crate) tails: Vec<Vertex>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    domain: Domain,
    form: Form,
    column: u16,
    owner: u32,
    text: u32,
}

impl Attributes {
    /// Gives an item a value. Of several for one attribute, the last counts.
    pub fn set(&mut self, owner: u32, column: u16, text: &str, form: Form) {
        let domain = self.columns[usize::from(column)].domain;
        let text = self.texts.intern(text);
        self.entries.push(Entry { domain, form, column, owner, text });
    }

    /// Gives the second edge of each pair the values of the first. The pairs are sorted.
    pub fn copy_between_edges(&mut self, pairs: &[[usize; 2]]) {
        for place in 0..self.entries.len() {
            let entry = self.entries[place];
            if entry.domain == Domain::Edge
                && let Ok(pair) = pairs.binary_search_by_key(&(entry.owner as usize), |&[from, _]| from)
            {
                self.entries.push(Entry { owner: pairs[pair][1] as u32, ..entry });
            }
        }
    }

    /// About how much memory the values take.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.entries[..]) + 40 * self.texts.len()
    }

    /// Whether the file had nothing but its graph.
    pub fn is_empty(&self) -> bool {
        let is_id = |entry: &Entry| self.columns[usize::from(entry.column)].kind == ValueKind::Identifier;
        self.entries.iter().all(is_id) && self.groups.is_empty() && self.unkept.is_empty()
    }

    /// The values of one item, in the order of the columns.
    pub fn of(&self, domain: Domain, owner: u32) -> impl Iterator<Item = Value<'_>> {
        let first = self.entries.partition_point(|entry| (entry.domain, entry.owner) < (domain, owner));
        let own = self.entries[first..]
            .iter()
            .take_while(move |entry| (entry.domain, entry.owner) == (domain, owner));
        own.map(|entry| {
            let index = usize::from(entry.column);
            Value { column: &self.columns[index], index, text: self.texts.name(entry.text), form: entry.form }
        })
    }

    fn sort(&mut self) {
        // The sort is stable, so after reversing the last value comes first, and stays.
        self.entries.reverse();
        self.entries.sort_by_key(|entry| (entry.domain, entry.owner, entry.column));
        self.entries.dedup_by_key(|entry| (entry.owner, entry.column));
    }
}

/// A file's attributes, and where the vertices and arcs of a graph, or of a part of it, stood in that file.
#[derive(Clone)]
pub(crate) struct Attached {
    pub(crate) all: Arc<Attributes>,
    /// Sorted.
    pub(crate) vertices: Vec<Vertex>,
    pub(crate) edge_of_arc: Vec<u32>,
}

impl Attached {
    pub(crate) fn new(mut all: Attributes, order: usize, tails: Vec<Vertex>, edge_of_arc: Vec<u32>) -> Self {
        all.sort();
        all.tails = tails;
        Self { all: Arc::new(all), vertices: (0..order as Vertex).collect(), edge_of_arc }
    }

    /// The same for some sorted vertices and some arcs.
    pub(crate) fn part(&self, vertices: &[Vertex], arcs: impl Iterator<Item = usize>) -> Self {
        Self {
            all: self.all.clone(),
            vertices: vertices.iter().map(|&vertex| self.vertices[vertex as usize]).collect(),
            edge_of_arc: arcs.map(|arc| self.edge_of_arc[arc]).collect(),
        }
    }
}
