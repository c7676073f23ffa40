//! The grammar of DOT, and its rules for defaults, subgraphs and repeated edges.

use std::ops::Range;

use alcuin_graph::Vertex;
use foldhash::HashMap;
use itertools::{Itertools, iproduct};

use super::lexer::{Kind, Lexer, Token};
use crate::attributes::{EdgeKey, VertexKey};
use crate::draft::{Draft, require_shallow};
use crate::error::{Fault, Result, line_of, quoted};
use crate::{Loaded, ReadOptions};

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Vec<Loaded>> {
    let mut lexer = Lexer::new(text);
    let mut token = lexer.next()?;
    let mut graphs = Vec::new();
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
        (lexer, token) = (parser.lexer, parser.token);
        if let Some(number) = lexer.split_number.take() {
            let line = line_of(text, number);
            draft.warnings.push(format!(
                "line {line}: a number runs into a word, which makes two names; quotes would make one"
            ));
        }
        graphs.push(draft.finish(directed, false)?);
    }
    Ok(graphs)
}

/// The attributes that matter here. The rest only affect drawing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Key {
    Label,
    Position,
    Mark(VertexKey),
    Cost(EdgeKey),
    /// Edges with the same ends and the same `key` are one.
    Identity,
}

type Attributes<'t> = Vec<(Key, Token<'t>)>;

/// The graph or a subgraph.
#[derive(Default)]
struct Scope<'t> {
    /// The defaults for nodes and for edges that it sets itself.
    defaults: [Attributes<'t>; 2],
    /// Its nodes, as stretches of the list of mentions. A named subgraph can be opened more than once.
    mentions: Vec<Range<usize>>,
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
    /// The ends of the statements in hand, each with the number of the operand that it belongs to.
    ends: Vec<(usize, Vertex)>,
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

    fn graph(&mut self) -> Result<()> {
        self.strict = self.accept(Kind::Strict)?;
        let keyword = self.token.at;
        let directed = self.accept(Kind::Digraph)?;
        if !directed {
            self.expect(Kind::Graph, "`graph` or `digraph`")?;
        }
        self.directed = self.draft.direction(Some(directed), keyword)?;
        self.accept(Kind::Id)?;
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
        let attributes = self.attributes()?;
        if subject.kind != Kind::Graph {
            let defaults = &mut self.scopes[self.open[self.open.len() - 1]].defaults
                [usize::from(subject.kind == Kind::Edge)];
            for attribute in attributes {
                defaults.retain(|(key, _)| *key != attribute.0);
                defaults.push(attribute);
            }
        }
        Ok(())
    }

    /// Nodes or subgraphs, perhaps joined by edges, and then their attributes; or `name = value`.
    fn statement(&mut self) -> Result<()> {
        self.draft.look_ahead(self.lexer.rest);
        let (first, at) = (self.ends.len(), self.token.at);
        let (mut operand, mut has_subgraph) = (0, false);
        loop {
            if matches!(self.token.kind, Kind::Subgraph | Kind::Symbol(b'{')) {
                has_subgraph = true;
                let members = self.subgraph(operand > 0)?;
                self.ends.extend(members.into_iter().map(|vertex| (operand, vertex)));
            } else {
                let name = self.expect(Kind::Id, "a name")?;
                if operand == 0 && self.accept(Kind::Symbol(b'='))? {
                    return self.expect(Kind::Id, "a value").map(drop);
                }
                self.nodes(name, operand)?;
            }
            match self.token.kind {
                Kind::Link(directed) if directed == self.directed => drop(self.advance()?),
                Kind::Link(true) => {
                    return Err(Fault::at(self.token.at, "`->` needs a `digraph`; a `graph` has `--`"));
                }
                Kind::Link(false) => {
                    return Err(Fault::at(self.token.at, "`--` needs a `graph`; a `digraph` has `->`"));
                }
                _ => break,
            }
            operand += 1;
        }
        let attributes = self.attributes()?;
        let mut ends = std::mem::take(&mut self.ends);
        if operand == 0 && !has_subgraph {
            iproduct!(&ends[first..], &attributes)
                .for_each(|(end, attribute)| set_on_vertex(&mut self.draft, end.1, attribute));
        }
        for (tails, heads) in
            ends[first..].chunk_by(|a, b| a.0 == b.0).tuple_windows().filter(|(a, b)| a[0].0 + 1 == b[0].0)
        {
            if tails.len() * heads.len() > 1 {
                self.draft.require_room(
                    0,
                    (self.draft.edges.ends().len() + tails.len() * heads.len()) as u64,
                    at,
                )?;
            }
            iproduct!(tails, heads)
                .try_for_each(|(tail, head)| self.edge(tail.1, head.1, &attributes, at))?;
        }
        ends.truncate(first);
        self.ends = ends;
        Ok(())
    }

    /// One or more nodes parted by commas, each perhaps with a port.
    fn nodes(&mut self, mut name: Token<'t>, operand: usize) -> Result<()> {
        loop {
            let known = self.draft.ids.len();
            let vertex = self.draft.ids.intern(&name.value);
            if vertex as usize == known {
                for attribute in self.open.iter().flat_map(|&scope| &self.scopes[scope].defaults[0]) {
                    set_on_vertex(&mut self.draft, vertex, attribute);
                }
            }
            self.mentions.extend((self.open.len() > 1).then_some(vertex));
            self.ends.push((operand, vertex));
            for _ in 0..2 {
                if self.accept(Kind::Symbol(b':'))? {
                    self.expect(Kind::Id, "a port")?;
                }
            }
            if !self.accept(Kind::Symbol(b','))? {
                return Ok(());
            }
            name = self.expect(Kind::Id, "a name")?;
        }
    }

    /// Reads a subgraph, and returns its nodes if an edge needs them.
    fn subgraph(&mut self, follows_link: bool) -> Result<Vec<Vertex>> {
        let fresh = self.scopes.len();
        let mut scope = fresh;
        if self.accept(Kind::Subgraph)? && self.token.kind == Kind::Id {
            let name = self.advance()?.value.into_owned();
            scope = *self.named_scopes.entry((self.open[self.open.len() - 1], name)).or_insert(fresh);
        }
        if scope == fresh {
            self.scopes.push(Scope::default());
        }
        let first = self.mentions.len();
        self.open.push(scope);
        self.body()?;
        self.open.pop();
        let stretches = &mut self.scopes[scope].mentions;
        stretches.extend(Some(first..self.mentions.len()).filter(|stretch| !stretch.is_empty()));
        if !follows_link && !matches!(self.token.kind, Kind::Link(_)) {
            return Ok(Vec::new());
        }
        Ok(stretches
            .iter()
            .flat_map(|stretch| &self.mentions[stretch.clone()])
            .copied()
            .sorted_unstable()
            .dedup()
            .collect())
    }

    fn attributes(&mut self) -> Result<Attributes<'t>> {
        let mut attributes = Attributes::new();
        while self.accept(Kind::Symbol(b'['))? {
            while !self.accept(Kind::Symbol(b']'))? {
                let name = self.expect(Kind::Id, "an attribute or `]`")?;
                self.expect(Kind::Symbol(b'='), "`=`")?;
                let value = self.expect(Kind::Id, "a value")?;
                let key = match (&*name.value, VertexKey::named(&name.value), EdgeKey::named(&name.value)) {
                    ("label", ..) => Some(Key::Label),
                    ("pos", ..) => Some(Key::Position),
                    ("key", ..) => Some(Key::Identity),
                    (_, Some(mark @ (VertexKey::Start | VertexKey::Goal)), _) => Some(Key::Mark(mark)),
                    (.., Some(cost @ (EdgeKey::Weight | EdgeKey::Cost))) => Some(Key::Cost(cost)),
                    _ => None,
                };
                attributes.retain(|(other, _)| Some(*other) != key);
                attributes.extend(key.map(|key| (key, value)));
                if !self.accept(Kind::Symbol(b','))? {
                    self.accept(Kind::Symbol(b';'))?;
                }
            }
        }
        Ok(attributes)
    }

    fn edge(&mut self, tail: Vertex, head: Vertex, attributes: &Attributes<'t>, at: &str) -> Result<()> {
        let fresh = self.draft.edges.ends().len();
        let key = attributes.iter().find(|(key, _)| *key == Key::Identity).map(|(_, value)| &*value.value);
        let edge = match if self.strict { Some("") } else { key } {
            Some(key) if self.directed || tail < head => {
                *self.known_edges.entry((tail, head, key.into())).or_insert(fresh)
            }
            Some(key) => *self.known_edges.entry((head, tail, key.into())).or_insert(fresh),
            None => fresh,
        };
        if edge == fresh {
            self.draft.add_edge(tail, head, at)?;
        }
        let defaults =
            self.open.iter().filter(|_| edge == fresh).flat_map(|&scope| &self.scopes[scope].defaults[1]);
        for (key, token) in defaults.chain(attributes) {
            match *key {
                Key::Label => self.draft.set_edge(edge, EdgeKey::Label, &token.value, token.at)?,
                Key::Cost(kind) => self.draft.set_edge(edge, kind, &token.value, token.at)?,
                _ => {}
            }
        }
        Ok(())
    }
}

fn set_on_vertex(draft: &mut Draft, vertex: Vertex, (key, token): &(Key, Token)) {
    match *key {
        Key::Label if token.value != "\\N" => draft.set_vertex(vertex, VertexKey::Label, &token.value),
        Key::Mark(mark) => draft.set_vertex(vertex, mark, &token.value),
        // Graphviz's y grows upwards.
        Key::Position => {
            let numbers = token.value.trim_end_matches('!').split(',').map(|part| part.trim().parse::<f64>());
            if let Some((Ok(x), Ok(y))) = numbers.take(2).collect_tuple() {
                draft.place(vertex, [x, 0.0 - y]);
            }
        }
        _ => {}
    }
}
