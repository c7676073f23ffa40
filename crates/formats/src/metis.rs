//! METIS: the numbers of vertices and edges, perhaps a code for weights, and then a line of neighbours for each
//! vertex from 1. Every edge is there from both its ends.

use std::io::{self, Write};

use alcuin_graph::words::{counted, grouped};
use alcuin_graph::{Cost, Graph};
use itertools::Itertools;

use crate::draft::Draft;
use crate::error::{Fault, Result, quoted};
use crate::loading::{Loaded, ReadOptions};
use crate::meanings::EdgeKey;
use crate::mirrors::Mirrors;
use crate::numbered::{Words, numbers, vertex};

struct Header {
    order: u64,
    size: u64,
    /// How many numbers come before the neighbours on each line.
    vertex_values: u64,
    has_costs: bool,
}

impl Header {
    fn read(line: &str) -> Result<Self> {
        let mut words = Words::new(line);
        let order = words.count("the number of vertices")?;
        let size = words.count("the number of edges")?;
        let code = words.optional().unwrap_or("0");
        if code.len() > 3 || code.contains(|digit| digit != '0' && digit != '1') {
            return Err(Fault::at(
                code,
                format!("the code for weights is up to three of 0 and 1, not {}", quoted(code)),
            ));
        }
        let has = |place: usize| code.bytes().rev().nth(place) == Some(b'1');
        let weights =
            words.optional().map(|word| Words::new(word).count("the number of weights")).transpose()?;
        words.finish()?;
        let weights = if has(1) { weights.unwrap_or(1).max(1) } else { 0 };
        Ok(Self { order, size, vertex_values: weights.saturating_add(has(2).into()), has_costs: has(0) })
    }
}

/// The header and then the vertices. A blank line is a vertex without neighbours.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.trim_end().lines().filter(|line| !line.trim_ascii_start().starts_with('%'));
    lines.skip_while(|line| line.trim().is_empty())
}

/// Whether the first line counts those below it, as a header would.
pub(crate) fn has_header(text: &str) -> bool {
    let mut lines = lines(text);
    lines
        .next()
        .and_then(|line| Header::read(line).ok())
        .is_some_and(|header| header.order == lines.count() as u64)
}

/// Whether a text keeps all the rules, as next to no edge list does.
pub(crate) fn fits(text: &str, options: &ReadOptions) -> bool {
    let Some(header) = lines(text).next().and_then(|line| Header::read(line).ok()) else { return false };
    // This spares reading nearly every edge list twice: one has more lines than its first name counts.
    let most_lines = header.order.saturating_add(1000);
    let has_room = memchr::memchr_iter(b'\n', text.trim_end().as_bytes()).count() as u64 <= most_lines;
    if header.size == 0 || !has_room {
        return false;
    }
    match read(text, &ReadOptions { directed: None, ..options.clone() }) {
        Ok(_) => true,
        Err(fault) => fault.is_too_large() && has_header(text),
    }
}

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Loaded> {
    let mut lines = lines(text);
    let first = lines
        .next()
        .ok_or_else(|| Fault::at("", "there is no line with the numbers of vertices and edges"))?;
    let header = Header::read(first)?;
    let mut draft = Draft::new(options);
    draft.require_room(header.order, header.size, first)?;
    draft.correction = Some("it is now read as METIS, and not as an edge list");
    let order = header.order as u32;
    let mut mirrors = Mirrors::default();
    for (tail, line) in (0..).zip(lines) {
        if tail == order {
            return Err(Fault::at(
                line,
                format!("the header promises {}, and this is one more", counted(order, "vertex")),
            ));
        }
        let mut words = Words::new(line);
        for _ in 0..header.vertex_values {
            words.count("a weight of the vertex")?;
        }
        while let Some(word) = words.optional() {
            let head = vertex(word, order)?;
            let cost = header.has_costs.then(|| words.word("the weight of the edge")).transpose()?;
            if mirrors.is_mirror(tail, head, cost) {
                continue;
            }
            let edge = draft.add_edge(tail, head, word)?;
            if let Some(cost) = cost {
                draft.set_edge(edge, EdgeKey::Weight, cost, cost)?;
            }
        }
    }
    if let Some([tail, head]) = mirrors.first_unmatched().map(|ends| ends.map(|end| end + 1)) {
        let weight = if header.has_costs { " with the same weight" } else { "" };
        return Err(Fault::at(
            "",
            format!("vertex {tail} lists {head}, but {head} does not list {tail}{weight}, as METIS needs"),
        ));
    }
    if mirrors.matched as u64 != header.size {
        let promised = counted(header.size, "edge");
        return Err(Fault::at(
            first,
            format!("this promises {promised}, but the file has {}", grouped(mirrors.matched)),
        ));
    }
    if header.vertex_values > 0 {
        draft.warnings.push("the weights of the vertices were left unread".into());
    }
    let directed = draft.direction(Some(false), first)?;
    draft.finish_numbered(directed, 1, order)
}

/// METIS takes only weights that are whole and above zero.
pub(crate) fn holds_costs(graph: &Graph) -> bool {
    let is_weight = |cost: Cost| cost.whole().is_some_and(|whole| whole > 0);
    graph.has_costs() && !graph.is_directed() && graph.edges().all(|edge| is_weight(graph.cost(edge.arc)))
}

pub(crate) fn write(graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    let number = numbers(graph, 1);
    let has_costs = holds_costs(graph);
    let simple = graph.simplified();
    let code = if has_costs { " 1" } else { "" };
    writeln!(out, "{} {}{code}", graph.vertex_count(), graph.underlying().items().len() / 2)?;
    for tail in graph.vertices().sorted_by_key(|&vertex| number[vertex as usize]) {
        let words = if has_costs {
            simple
                .arcs_from(tail)
                .map(|edge| format!("{} {}", number[edge.head as usize] + 1, simple.cost(edge.arc)))
                .join(" ")
        } else {
            graph.underlying()[tail].iter().map(|&head| number[head as usize] + 1).join(" ")
        };
        writeln!(out, "{words}")?;
    }
    Ok(())
}
