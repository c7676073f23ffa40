//! The grammar of DOT, and its rules for defaults, subgraphs and repeated edges.

use std::ops::Range;

use alcuin_graph::Vertex;
use alcuin_graph::attributes::{Dialect, Domain, Group, ValueKind};
use foldhash::HashMap;
use itertools::{Itertools, iproduct};

use super::lexer::{Kind, Lexer, Token};
use super::values::{Attribute, replace_in};
use crate::draft::{Draft, require_shallow};
use crate::error::{Fault, Result, line_of, quoted};
use crate::hoard::Hoard;
use crate::loading::{Loaded, ReadOptions};
use crate::names::Called;

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Vec<Loaded>> {
    let mut lexer = Lexer::new(text);
    let mut token = lexer.next()?;
    let mut graphs = Vec::new();
    let mut hoard = Hoard::new(options);
    while token.kind != Kind::End {
        let mut parser = Parser {
            lexer,
            token,
            draft: Draft::new(options),
            directed: false,
            strict: false,
            scopes: vec![Scope::default()],
            named_scopes: HashMap::default(),
            open: vec![0],
            mentions: Vec::new(),
            known_edges: HashMap::default(),
            ends: Vec::new(),
        };
        parser.graph()?;
        let Parser { mut draft, directed, .. } = parser;
        lexer = parser.lexer;
        token = parser.token;
        if let Some(number) = lexer.split_number.take() {
            let line = line_of(text, number);
            draft.warnings.push(format!(
                "line {line}: a number runs into a word, which makes two names; quotes would make one"
            ));
        }
        graphs.push(hoard.admit(draft.finish(directed, Called::ById)?)?);
    }
    Ok(graphs)
}

/// The graph or a subgraph. Its number is also that of its group.
#[derive(Default)]
struct Scope<'t> {
    /// The defaults that it sets itself. Its own attributes are those of the subgraphs that are opened in it later.
    for_graphs: Vec<Attribute<'t>>,
    for_nodes: Vec<Attribute<'t>>,
    for_edges: Vec<Attribute<'t>>,
    /// Its nodes, as stretches of the list of mentions. A named subgraph can be opened more than once.
    mentions: Vec<Range<usize>>,
}

/// A node in a statement.
struct End {
    /// The number of the operand that it belongs to, between the `->`.
    operand: usize,
    vertex: Vertex,
    port: Option<Box<str>>,
}

struct Parser<'t, 'a> {
    lexer: Lexer<'t>,
    token: Token<'t>,
    draft: Draft<'a>,
    directed: bool,
    strict: bool,
    scopes: Vec<Scope<'t>>,
    named_scopes: HashMap<(usize, String), usize>,
    /// The scopes that are open, outermost first.
    open: Vec<usize>,
    /// Each node that was named inside a subgraph.
    mentions: Vec<Vertex>,
    known_edges: HashMap<(Vertex, Vertex, Box<str>), usize>,
    /// The ends of the statements in hand.
    ends: Vec<End>,
}

impl<'t> Parser<'t, '_> {
    fn advance(&mut self) -> Result<Token<'t>> {
        Ok(std::mem::replace(&mut self.token, self.lexer.next()?))
    }

    fn accept(&mut self, kind: Kind) -> Result<bool> {
        if self.token.kind == kind { self.advance().map(|_| true) } else { Ok(false) }
    }

    fn expect(&mut self, kind: Kind, what: &str) -> Result<Token<'t>> {
        match self.token.kind {
            found if found == kind => self.advance(),
            Kind::End => Err(Fault::at(self.token.at, format!("the file ends where {what} should be"))),
            _ => Err(Fault::at(self.token.at, format!("expected {what}, not {}", quoted(self.token.at)))),
        }
    }

    fn scope(&self) -> usize {
        self.open[self.open.len() - 1]
    }

    fn graph(&mut self) -> Result<()> {
        self.strict = self.accept(Kind::Strict)?;
        let keyword = self.token.at;
        let directed = self.accept(Kind::Digraph)?;
        if !directed {
            self.expect(Kind::Graph, "`graph` or `digraph`")?;
        }
        self.directed = self.draft.direction(Some(directed), keyword)?;
        self.draft.keeper.attributes.dialect = Some(Dialect::Dot);
        if self.token.kind == Kind::Id {
            self.draft.keeper.attributes.name = Some(self.advance()?.value.into());
        }
        self.body()?;
        self.accept(Kind::Symbol(b';')).map(drop)
    }

    fn body(&mut self) -> Result<()> {
        let brace = self.expect(Kind::Symbol(b'{'), "`{`")?.at;
        require_shallow(self.open.len(), brace)?;
        while !self.accept(Kind::Symbol(b'}'))? {
            match self.token.kind {
                Kind::End => return Err(Fault::at(brace, "this `{` is never closed")),
                Kind::Symbol(b';') => drop(self.advance()?),
                Kind::Graph | Kind::Node | Kind::Edge => self.defaults()?,
                _ => self.statement()?,
            }
        }
        Ok(())
    }

    fn defaults(&mut self) -> Result<()> {
        let subject = self.advance()?;
        if self.token.kind != Kind::Symbol(b'[') {
            return Err(Fault::at(
                subject.at,
                format!("{} is a keyword, so `[` must follow; as a name it needs quotes", quoted(subject.at)),
            ));
        }
        let scope = self.scope();
        for attribute in self.attributes()? {
            match subject.kind {
                Kind::Node => replace_in(&mut self.scopes[scope].for_nodes, attribute, &mut self.draft),
                Kind::Edge => replace_in(&mut self.scopes[scope].for_edges, attribute, &mut self.draft),
                _ => self.set_on_graph(attribute),
            }
        }
        Ok(())
    }

    fn set_on_graph(&mut self, attribute: Attribute<'t>) {
        let scope = self.scope();
        attribute.keep(&mut self.draft, Domain::Graph, scope);
        replace_in(&mut self.scopes[scope].for_graphs, attribute, &mut self.draft);
    }

    /// Nodes or subgraphs, perhaps joined by edges, and then their attributes; or `name = value`.
    fn statement(&mut self) -> Result<()> {
        self.draft.look_ahead(self.lexer.rest);
        let first = self.ends.len();
        let at = self.token.at;
        let mut operand = 0;
        let mut has_subgraph = false;
        loop {
            if matches!(self.token.kind, Kind::Subgraph | Kind::Symbol(b'{')) {
                has_subgraph = true;
                let members = self.subgraph(operand > 0)?;
                self.ends.extend(members.into_iter().map(|vertex| End { operand, vertex, port: None }));
            } else {
                let name = self.expect(Kind::Id, "a name")?;
                if operand == 0 && self.accept(Kind::Symbol(b'='))? {
                    let value = self.expect(Kind::Id, "a value")?;
                    self.set_on_graph(Attribute { name: name.value, value });
                    return Ok(());
                }
                self.nodes(name, operand)?;
            }
            if !self.link()? {
                break;
            }
            operand += 1;
        }
        let has_attributes = self.token.kind == Kind::Symbol(b'[');
        let attributes = if has_attributes { self.attributes()? } else { Vec::new() };
        let mut ends = std::mem::take(&mut self.ends);
        if operand == 0 && !has_subgraph {
            for (end, attribute) in iproduct!(&ends[first..], &attributes) {
                attribute.set_on_vertex(&mut self.draft, end.vertex)?;
            }
        }
        self.edges(&ends[first..], &attributes, at)?;
        ends.truncate(first);
        self.ends = ends;
        Ok(())
    }

    /// Takes a `->` or a `--`, if one comes next.
    fn link(&mut self) -> Result<bool> {
        match self.token.kind {
            Kind::Link(directed) if directed == self.directed => self.advance().map(|_| true),
            Kind::Link(true) => Err(Fault::at(self.token.at, "`->` needs a `digraph`; a `graph` has `--`")),
            Kind::Link(false) => Err(Fault::at(self.token.at, "`--` needs a `graph`; a `digraph` has `->`")),
            _ => Ok(false),
        }
    }

    /// One or more nodes parted by commas, each perhaps with a port.
    fn nodes(&mut self, mut name: Token<'t>, operand: usize) -> Result<()> {
        loop {
            let vertex = self.vertex(&name)?;
            if let Some(group) = self.scope().checked_sub(1) {
                self.mentions.push(vertex);
                self.draft.keeper.attributes.groups[group].members.push(vertex);
            }
            let port = if self.token.kind == Kind::Symbol(b':') { Some(self.port()?) } else { None };
            self.ends.push(End { operand, vertex, port });
            if !self.accept(Kind::Symbol(b','))? {
                return Ok(());
            }
            name = self.expect(Kind::Id, "a name")?;
        }
    }

    /// The vertex of a name. A new one gets the defaults.
    fn vertex(&mut self, name: &Token) -> Result<Vertex> {
        let known = self.draft.ids.len();
        let vertex = self.draft.ids.intern(&name.value);
        if vertex as usize == known {
            if name.at.starts_with('"') && name.value.contains("\\\\") {
                self.draft.correction = Some("two backslashes in a DOT name now stay two");
            }
            for attribute in self.open.iter().flat_map(|&scope| &self.scopes[scope].for_nodes) {
                attribute.set_on_vertex(&mut self.draft, vertex)?;
            }
        }
        Ok(vertex)
    }

    /// A name, a point of the compass, or both, each after a colon.
    fn port(&mut self) -> Result<Box<str>> {
        let mut parts = Vec::new();
        while parts.len() < 2 && self.accept(Kind::Symbol(b':'))? {
            parts.push(self.expect(Kind::Id, "a port")?.value);
        }
        Ok(parts.join(":").into())
    }

    /// Reads a subgraph, and returns its nodes if an edge needs them.
    fn subgraph(&mut self, follows_link: bool) -> Result<Vec<Vertex>> {
        let has_name = self.accept(Kind::Subgraph)? && self.token.kind == Kind::Id;
        let name = if has_name { Some(self.advance()?.value.into_owned()) } else { None };
        let parent = self.scope();
        let fresh = self.scopes.len();
        let scope = name
            .as_ref()
            .map_or(fresh, |name| *self.named_scopes.entry((parent, name.clone())).or_insert(fresh));
        if scope == fresh {
            self.scopes.push(Scope::default());
            self.draft.keeper.attributes.groups.push(Group {
                name,
                parent: parent as u32,
                members: Vec::new(),
            });
            for attribute in self.open.iter().flat_map(|&outer| &self.scopes[outer].for_graphs) {
                attribute.keep(&mut self.draft, Domain::Graph, scope);
            }
        }
        let first = self.mentions.len();
        self.open.push(scope);
        self.body()?;
        self.open.pop();

        let stretches = &mut self.scopes[scope].mentions;
        if first < self.mentions.len() {
            stretches.push(first..self.mentions.len());
        }
        if !follows_link && !matches!(self.token.kind, Kind::Link(_)) {
            return Ok(Vec::new());
        }
        let members = stretches.iter().flat_map(|stretch| &self.mentions[stretch.clone()]);
        Ok(members.copied().sorted_unstable().dedup().collect())
    }

    fn attributes(&mut self) -> Result<Vec<Attribute<'t>>> {
        let mut attributes = Vec::new();
        while self.accept(Kind::Symbol(b'['))? {
            while !self.accept(Kind::Symbol(b']'))? {
                let name = self.expect(Kind::Id, "an attribute or `]`")?.value;
                self.expect(Kind::Symbol(b'='), "`=`")?;
                let value = self.expect(Kind::Id, "a value")?;
                replace_in(&mut attributes, Attribute { name, value }, &mut self.draft);
                if !self.accept(Kind::Symbol(b','))? {
                    self.accept(Kind::Symbol(b';'))?;
                }
            }
        }
        Ok(attributes)
    }

    /// Joins each node of an operand to each of the next.
    fn edges(&mut self, ends: &[End], attributes: &[Attribute<'t>], at: &str) -> Result<()> {
        for (tails, heads) in ends.chunk_by(|a, b| a.operand == b.operand).tuple_windows() {
            // An empty subgraph may lie between them.
            if tails[0].operand + 1 != heads[0].operand {
                continue;
            }
            if tails.len() * heads.len() > 1 {
                let count = self.draft.edges.ends().len() + tails.len() * heads.len();
                self.draft.require_room(0, count as u64, at)?;
            }
            for (tail, head) in iproduct!(tails, heads) {
                self.edge(tail, head, attributes, at)?;
            }
        }
        Ok(())
    }

    fn edge(&mut self, tail: &End, head: &End, attributes: &[Attribute<'t>], at: &str) -> Result<()> {
        let fresh = self.draft.edges.ends().len();
        let key = attributes.iter().find(|attribute| attribute.name == "key").map(|key| &*key.value.value);
        let edge = match if self.strict { Some("") } else { key } {
            Some(key) if self.directed || tail.vertex < head.vertex => {
                *self.known_edges.entry((tail.vertex, head.vertex, key.into())).or_insert(fresh)
            }
            Some(key) => *self.known_edges.entry((head.vertex, tail.vertex, key.into())).or_insert(fresh),
            None => fresh,
        };
        if edge == fresh {
            self.draft.add_edge(tail.vertex, head.vertex, at)?;
            for attribute in self.open.iter().flat_map(|&scope| &self.scopes[scope].for_edges) {
                attribute.set_on_edge(&mut self.draft, edge)?;
            }
        }
        for (name, end) in [("tailport", tail), ("headport", head)] {
            if let Some(port) = &end.port {
                self.draft.keeper.keep(Domain::Edge, edge, name, port, ValueKind::Text);
            }
        }
        for attribute in attributes {
            attribute.set_on_edge(&mut self.draft, edge)?;
        }
        Ok(())
    }
}
