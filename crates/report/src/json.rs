//! The report as one line of JSON. Witnesses can be far larger than the graph's own memory, so they are
//! written as they are walked.

use std::io::{self, Write};

use alcuin_graph::{Graph, Vertex};
use alcuin_witness::{Field, Witness};
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

use crate::page::Page;
use crate::{Answer, Report};

/// The version of the report's JSON.
pub const FORMAT: u64 = 1;

impl Report {
    /// Writes the report about `graph`, with the JSON `source` as its record of the question.
    pub fn write_json(&self, graph: &Graph, source: &str, out: &mut impl Write) -> io::Result<()> {
        write!(out, "{{\"format\":{FORMAT},\"source\":{source}")?;
        let mut names = NameWriter::new(graph, self.pages.iter().flat_map(|page| &page.witnesses));
        for page in &self.pages {
            write!(out, ",\"{}\":{{", page.section.name)?;
            for (key, value) in fields(page) {
                write!(out, "\"{key}\":")?;
                serde_json::to_writer(&mut *out, &value)?;
                out.write_all(b",")?;
            }
            out.write_all(b"\"witnesses\":")?;
            write_list(out, &page.witnesses, |out, witness| names.write_witness(witness, out))?;
            out.write_all(b"}")?;
        }
        out.write_all(b"}\n")
    }
}

/// One witness, for another job to put in its JSON.
pub fn witness_json(graph: &Graph, witness: &Witness) -> Box<RawValue> {
    let mut bytes = Vec::new();
    let mut names = NameWriter::new(graph, std::iter::once(witness));
    names.write_witness(witness, &mut bytes).expect("writing to memory cannot fail");
    serde_json::from_slice(&bytes).expect("a witness is written as JSON")
}

/// All of a section but its witnesses. A key with a dot in it becomes an object inside an object.
fn fields(page: &Page) -> Map<String, Value> {
    let mut fields = Map::new();
    for answer in &page.answers {
        match answer.key.name.split_once('.') {
            Some((group, key)) => fields.entry(group).or_insert(json!({}))[key] = answer.value.clone(),
            None => drop(fields.insert(answer.key.name.into(), answer.value.clone())),
        }
    }
    fields.insert(
        "evidence".into(),
        page.answers.iter().map(|answer| (answer.key.name, evidence(answer))).collect(),
    );
    if !page.remarks.is_empty() {
        fields.insert("remarks".into(), page.remarks.clone().into());
    }
    if page.abridged {
        fields.insert("witnesses_left_out".into(), true.into());
    }
    fields
}

fn evidence(answer: &Answer) -> Value {
    let mut evidence = json!({ "basis": answer.basis.name() });
    for (side, bound) in ["lower", "upper"].into_iter().zip(answer.bounds.into_iter().flatten()) {
        evidence[side] = json!({ "value": bound.value, "basis": bound.basis.name() });
    }
    if let Some(reason) = &answer.reason {
        evidence["reason"] = reason.as_str().into();
    }
    evidence
}

fn write_list<W: Write, T>(
    out: &mut W,
    items: impl IntoIterator<Item = T>,
    mut write: impl FnMut(&mut W, T) -> io::Result<()>,
) -> io::Result<()> {
    out.write_all(b"[")?;
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            out.write_all(b",")?;
        }
        write(out, item)?;
    }
    out.write_all(b"]")
}

/// Writes names as JSON strings. Where most are mentioned several times, each is made only once.
struct NameWriter<'a> {
    graph: &'a Graph,
    name: String,
    strings: Vec<u8>,
    starts: Vec<usize>,
}

impl<'a> NameWriter<'a> {
    fn new<'w>(graph: &'a Graph, witnesses: impl Iterator<Item = &'w Witness>) -> Self {
        let mut writer = Self { graph, name: String::new(), strings: Vec::new(), starts: Vec::new() };
        if witnesses.map(Witness::size).sum::<usize>() > 2 * graph.vertex_count() {
            let (mut strings, mut starts) = (Vec::new(), vec![0]);
            for vertex in graph.vertices() {
                writer.write_name(vertex, &mut strings).expect("writing to memory cannot fail");
                starts.push(strings.len());
            }
            (writer.strings, writer.starts) = (strings, starts);
        }
        writer
    }

    #[inline]
    fn write_name(&mut self, vertex: Vertex, out: &mut impl Write) -> io::Result<()> {
        if let Some(&[start, end]) = self.starts.get(vertex as usize..vertex as usize + 2) {
            return out.write_all(&self.strings[start..end]);
        }
        self.name.clear();
        self.graph.write_name(vertex, &mut self.name);
        Ok(serde_json::to_writer(out, &self.name)?)
    }

    fn write_names<W: Write>(&mut self, vertices: &[Vertex], out: &mut W) -> io::Result<()> {
        write_list(out, vertices, |out, &vertex| self.write_name(vertex, out))
    }

    fn write_witness<W: Write>(&mut self, witness: &Witness, out: &mut W) -> io::Result<()> {
        write!(out, "{{\"kind\":\"{}\"", witness.kind())?;
        for (name, field) in witness.fields() {
            write!(out, ",\"{name}\":")?;
            match field {
                Field::Flag(flag) => write!(out, "{flag}"),
                Field::Count(count) => write!(out, "{count}"),
                Field::Word(word) => Ok(serde_json::to_writer(&mut *out, word)?),
                Field::Vertex(&vertex) => self.write_name(vertex, out),
                Field::Vertices(vertices) => self.write_names(vertices, out),
                Field::Edges(edges) => write_list(out, edges, |out, edge| self.write_names(edge, out)),
                Field::Rows(rows) => write_list(out, rows.iter(), |out, row| self.write_names(row, out)),
                Field::Costs(costs) => write_list(out, costs, |out, cost| write!(out, "\"{cost}\"")),
                Field::Words(words) => {
                    write_list(out, words, |out, word| Ok(serde_json::to_writer(out, word)?))
                }
            }?;
        }
        out.write_all(b"}")
    }
}
