//! GML: nested lists of keys and values, as igraph, NetworkX, Gephi and yEd write them.

use std::borrow::Cow;
use std::fmt::Write as _;
use std::io::{self, Write};

use alcuin_graph::Graph;
use alcuin_graph::attributes::{Domain, ValueKind};

use crate::Format;
use crate::draft::{Declarations, Draft, require_shallow};
use crate::error::{Fault, Result, quoted};
use crate::fields::{Field, Fields};
use crate::first_lines::{begins_with, filled_lines};
use crate::hoard::Hoard;
use crate::keeper::kind_of_literal;
use crate::loading::{Loaded, ReadOptions};
use crate::meanings::{is_true, lookup};
use crate::names::Called;

struct Reader<'t> {
    rest: &'t str,
}

impl<'t> Reader<'t> {
    /// A word, a bracket or a string with its quotes; empty at the end.
    fn token(&mut self) -> Result<&'t str> {
        self.rest = self.rest.trim_start();
        while self.rest.starts_with('#') {
            self.rest = self.rest[self.rest.find('\n').unwrap_or(self.rest.len())..].trim_start();
        }
        let length = match self.rest.as_bytes() {
            [b'[' | b']', ..] => 1,
            [b'"', ..] => {
                2 + self.rest[1..].find('"').ok_or_else(|| Fault::at(self.rest, "this string never ends"))?
            }
            _ => self
                .rest
                .find(|symbol: char| symbol.is_whitespace() || "[]\"".contains(symbol))
                .unwrap_or(self.rest.len()),
        };
        let (token, rest) = self.rest.split_at(length);
        self.rest = rest;
        Ok(token)
    }

    /// The next key of the list that `bracket` opened, or of the file, with the first token of its value.
    fn entry(&mut self, bracket: Option<&str>) -> Result<Option<(&'t str, &'t str)>> {
        match (self.token()?, bracket) {
            ("", None) | ("]", Some(_)) => Ok(None),
            ("", Some(bracket)) => Err(Fault::at(bracket, "this `[` is never closed")),
            (key, _) if !key.starts_with(|first: char| first.is_alphabetic() || first == '_') => {
                Err(Fault::at(key, format!("expected a key, not {}", quoted(key))))
            }
            (key, _) => match self.token()? {
                "" | "]" => Err(Fault::at(key, format!("{} has no value", quoted(key)))),
                value => Ok(Some((key, value))),
            },
        }
    }

    /// Hands over each plain value in a list and the lists inside it, with the key of the list that holds it.
    fn flatten(
        &mut self,
        bracket: &'t str,
        mut visit: impl FnMut(Option<&'t str>, &'t str, &'t str),
    ) -> Result<()> {
        let mut open = vec![(None, bracket)];
        while let Some(&(holder, bracket)) = open.last() {
            match self.entry(Some(bracket))? {
                None => drop(open.pop()),
                Some((key, value @ "[")) => {
                    require_shallow(open.len() + 2, value)?;
                    open.push((Some(if open.len() == 1 { key } else { "" }), value));
                }
                Some((key, value)) => visit(holder, key, value),
            }
        }
        Ok(())
    }

    fn graph(&mut self, bracket: &'t str, options: &ReadOptions) -> Result<Loaded> {
        let mut draft = Draft::new(options);
        let mut declared = Declarations::default();
        let mut directed = None;
        while let Some((key, value)) = self.entry(Some(bracket))? {
            if value == "[" {
                let fields = self.fields(value, &mut draft)?;
                add_item(key, &fields, &mut draft, &mut declared)?;
            } else if key.eq_ignore_ascii_case("directed") {
                directed = Some(is_true(&text_of(value)));
            } else if !key.eq_ignore_ascii_case("multigraph") {
                draft.attribute(Domain::Graph, 0, key, &text_of(value), kind_of(value), value)?;
            }
        }
        declared.require_all(&draft)?;
        draft.note_missing_costs();
        let directed = draft.direction(directed, bracket)?;
        draft.finish(directed, Called::ByLabel)
    }

    /// The keys and values of a list. Of those in lists inside it, only a place and yEd's label count.
    fn fields(&mut self, bracket: &'t str, draft: &mut Draft) -> Result<Vec<(&'t str, &'t str)>> {
        let mut fields = Vec::new();
        self.flatten(bracket, |holder, key, value| match holder {
            None => fields.push((key, value)),
            Some("graphics") if ["x", "y"].contains(&key) => fields.push((key, value)),
            Some("LabelGraphics") if key == "text" => fields.insert(0, ("label", value)),
            Some("") => draft.keeper.give_up("lists within lists"),
            Some(holder) => draft.keeper.give_up(&format!("what is in `{holder}`")),
        })?;
        Ok(fields)
    }
}

/// Adds a `node` or an `edge`.
fn add_item<'t>(
    kind: &'t str,
    fields: &[(&'t str, &'t str)],
    draft: &mut Draft,
    declared: &mut Declarations<'t>,
) -> Result<()> {
    let field = |name: &str| {
        lookup(name, fields).ok_or_else(|| Fault::at(kind, format!("this {kind} has no `{name}`")))
    };
    let (domain, owner, structure) = if kind.eq_ignore_ascii_case("node") {
        let id = field("id")?;
        (Domain::Vertex, declared.declare(draft, &text_of(id), id)? as usize, &["id"][..])
    } else if kind.eq_ignore_ascii_case("edge") {
        let [tail, head] =
            [field("source")?, field("target")?].map(|id| declared.mention(draft, &text_of(id), id));
        (Domain::Edge, draft.add_edge(tail, head, kind)?, &["source", "target", "key"][..])
    } else {
        draft.keeper.give_up(&format!("what is in `{kind}`"));
        return Ok(());
    };
    for &(key, value) in fields {
        if !structure.iter().any(|word| word.eq_ignore_ascii_case(key)) {
            draft.attribute(domain, owner, key, &text_of(value), kind_of(value), value)?;
        }
    }
    Ok(())
}

fn kind_of(token: &str) -> ValueKind {
    if token.starts_with('"') { ValueKind::Text } else { kind_of_literal(token) }
}

/// Whether a text opens a graph, perhaps after comments and the name of its writer.
pub(crate) fn begins(text: &str) -> bool {
    let is_preface = |line: &&str| ["#", "Creator", "Version"].iter().any(|word| begins_with(line, word));
    let mut lines = filled_lines(text).filter(|line| !is_preface(line));
    let Some(first) = lines.next().filter(|line| begins_with(line, "graph")) else { return false };
    first[5..].trim_start().chars().chain(lines.flat_map(str::chars)).next() == Some('[')
}

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Vec<Loaded>> {
    let (mut reader, mut graphs) = (Reader { rest: text }, Vec::new());
    let mut hoard = Hoard::new(options);
    while let Some((key, value)) = reader.entry(None)? {
        match value {
            "[" if key.eq_ignore_ascii_case("graph") => {
                graphs.push(hoard.admit(reader.graph(value, options)?)?)
            }
            "[" => reader.flatten(value, |_, _, _| {})?,
            _ => {}
        }
    }
    Ok(graphs)
}

/// The names that HTML gives the characters from U+00A0 to U+00FF, which GML borrows.
const LATIN_1: &str = "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 \
    sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring \
    AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash \
    Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml \
    igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml";

fn entity(name: &str) -> Option<char> {
    match name.strip_prefix('#') {
        Some(number) => char::from_u32(
            number
                .strip_prefix(['x', 'X'])
                .map_or(number.parse(), |hex| u32::from_str_radix(hex, 16))
                .ok()?,
        ),
        None => lookup(name, &[("amp", '&'), ("quot", '"'), ("lt", '<'), ("gt", '>'), ("apos", '\'')])
            .or_else(|| {
                ('\u{a0}'..).zip(LATIN_1.split(' ')).find(|entry| entry.1 == name).map(|entry| entry.0)
            }),
    }
}

/// A value without its quotes and entities.
fn text_of(token: &str) -> Cow<'_, str> {
    decoded(token.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(token))
}

/// A text with its entities made characters.
pub(crate) fn decoded(inside: &str) -> Cow<'_, str> {
    let Some((first, rest)) = inside.split_once('&') else { return inside.into() };
    let mut text = first.to_owned();
    for part in rest.split('&') {
        let (symbol, after) = part
            .split_once(';')
            .and_then(|(name, after)| Some((entity(name)?, after)))
            .unwrap_or(('&', part));
        text.push(symbol);
        text.push_str(after);
    }
    text.into()
}

/// A string in the printable ASCII that every reader of GML accepts.
fn string(text: &str) -> String {
    let mut escaped = String::from('"');
    for symbol in text.chars() {
        _ = match symbol {
            '"' => write!(escaped, "&quot;"),
            '&' => write!(escaped, "&amp;"),
            ' '..='~' => escaped.write_char(symbol),
            _ => write!(escaped, "&#{};", u32::from(symbol)),
        };
    }
    escaped + "\""
}

/// Keys and values, each after a space.
fn pairs(fields: &[Field]) -> String {
    let pair = |field: &Field| {
        let value = match field.literal() {
            Some("true") => "1".into(),
            Some("false") => "0".into(),
            // A real number needs its point even before an exponent.
            Some(number) if !number.contains('.') => number.to_lowercase().replace('e', ".0e"),
            Some(number) => number.into(),
            None => string(&field.text),
        };
        format!(" {} {value}", field.column.name)
    };
    fields.iter().map(pair).collect()
}

pub(crate) fn write(graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    let fields = Fields::new(graph, Format::Gml);
    writeln!(out, "graph [\n  directed {}{}", u8::from(graph.is_directed()), pairs(&fields.of_group(0)))?;
    if !graph.parallel_edges().is_empty() {
        writeln!(out, "  multigraph 1")?;
    }
    let real = |number: f64| if number.fract() == 0.0 { format!("{number}.0") } else { number.to_string() };
    for vertex in graph.vertices() {
        write!(
            out,
            "  node [ id {vertex} label {}{}",
            string(&graph.name(vertex)),
            pairs(&fields.of_vertex(vertex))
        )?;
        if let Some([x, y]) = graph.position(vertex) {
            write!(out, " graphics [ x {} y {} ]", real(x), real(y))?;
        }
        writeln!(out, " ]")?;
    }
    for (edge, label) in graph.labelled_edges() {
        writeln!(
            out,
            "  edge [ source {} target {}{} ]",
            edge.tail,
            edge.head,
            pairs(&fields.of_edge(edge, label))
        )?;
    }
    writeln!(out, "]")
}
