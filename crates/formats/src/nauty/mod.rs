//! graph6, sparse6 and digraph6: a graph to a line, six bits to a character, counted from `?`.

pub(crate) mod rows;

use std::io::{self, Write};

use alcuin_graph::six_bits::{digraph6, graph6, sparse6, width};
use alcuin_graph::words::{counted, grouped};
use alcuin_graph::{Graph, Vertex};
use itertools::Itertools;

use crate::Format;
use crate::draft::Draft;
use crate::error::{Fault, Result, end_of, from_offset};
use crate::hoard::Hoard;
use crate::loading::{Loaded, ReadOptions};
use crate::numbered::numbers;

const HEADERS: [&str; 3] = [">>graph6<<", ">>sparse6<<", ">>digraph6<<"];

/// Whether the first lines of a file are made of these formats' characters alone.
pub(crate) fn begins(head: &[u8]) -> bool {
    let is_code = |line: &[u8]| {
        let line = line.strip_prefix(b"&").unwrap_or(line);
        let line = line.strip_prefix(b":").unwrap_or(line);
        line.iter().all(|byte| (63..=126).contains(byte))
    };
    let mut lines = head
        .split(|&byte| byte == b'\n')
        .map(<[u8]>::trim_ascii)
        .filter(|line| !line.is_empty())
        .take(20)
        .peekable();
    // A lone brace opens JSON, and a lone word DOT or GML: no graph6 line is that short for its first character.
    let opens_other = |line: &&[u8]| {
        [&b"{"[..], b"graph", b"digraph", b"strict"].iter().any(|word| word.eq_ignore_ascii_case(line))
    };
    HEADERS.iter().any(|header| head.starts_with(header.as_bytes()))
        || (lines.peek().is_some_and(|line| !opens_other(line)) && lines.all(is_code))
}

/// Whether a line that begins so is neither blank nor a header.
#[inline]
pub(crate) fn opens_code(byte: u8) -> bool {
    (byte.wrapping_sub(63) < 64) | (byte == b':') | (byte == b'&')
}

/// A line without its header and white space.
pub(crate) fn payload(line: &str) -> &str {
    HEADERS.iter().find_map(|header| line.trim().strip_prefix(header)).unwrap_or(line.trim())
}

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Vec<Loaded>> {
    let mut hoard = Hoard::new(options);
    text.lines()
        .map(payload)
        .filter(|line| !line.is_empty())
        .map(|line| hoard.admit(read_line(line, options)?))
        .collect()
}

pub(crate) fn read_line(line: &str, options: &ReadOptions) -> Result<Loaded> {
    if line.starts_with(';') {
        return Err(Fault::at(line, "incremental sparse6 cannot be read; `copyg -s` from nauty converts it"));
    }
    let marked = line.strip_prefix('&').unwrap_or(line);
    let code = marked.strip_prefix(':').unwrap_or(marked);
    if let Some(offset) = code.bytes().position(|byte| !(63..=126).contains(&byte)) {
        return Err(Fault::at(
            from_offset(code, offset),
            "graph6 and its kin use only the characters from `?` to `~`",
        ));
    }
    let (skip, digits) = match code.as_bytes() {
        [126, 126, ..] => (2, 6),
        [126, ..] => (1, 3),
        _ => (0, 1),
    };
    let (size, body) = code
        .split_at_checked(skip + digits)
        .ok_or_else(|| Fault::at(end_of(line), "the line ends inside the number of vertices"))?;
    let order = size.bytes().skip(skip).fold(0u64, |order, byte| order << 6 | u64::from(byte - 63));

    let mut draft = Draft::new(options);
    let directed = draft.direction(Some(line.starts_with('&')), line)?;
    if line.starts_with("&:") {
        read_sparse_arcs(&mut draft, body, order, line)?;
        return draft.finish_numbered(directed, 0, (order / 2) as u32);
    }
    if line.starts_with(':') {
        draft.require_room(order, 0, line)?;
        sparse_edges(body.as_bytes(), order, |low, high| {
            draft.add_edge(low as Vertex, high as Vertex, body).map(drop)
        })?;
    } else {
        let bits = if directed {
            u128::from(order).pow(2)
        } else {
            u128::from(order) * u128::from(order.saturating_sub(1)) / 2
        };
        if bits.div_ceil(6) != body.len() as u128 {
            let (needed, found) = (counted(bits.div_ceil(6), "character"), grouped(body.len()));
            return Err(Fault::at(
                body,
                format!(
                    "a graph of {} needs {needed} here, and the line has {found}",
                    counted(order, "vertex")
                ),
            ));
        }
        read_dense(&mut draft, body, order, directed)?;
    }
    draft.finish_numbered(directed, 0, order as u32)
}

/// The canonical form of a sparse digraph of `n` vertices: sparse6 with an edge from `i` to `n + j` for each arc.
fn read_sparse_arcs(draft: &mut Draft, body: &str, doubled: u64, line: &str) -> Result<()> {
    let misshapen =
        || Fault::at(line, "after `&:`, each edge must join the first half of the vertices to the second");
    if !doubled.is_multiple_of(2) {
        return Err(misshapen());
    }
    let order = doubled / 2;
    draft.require_room(order, 0, line)?;
    sparse_edges(body.as_bytes(), doubled, |tail, shifted| match shifted.checked_sub(order) {
        Some(head) if tail < order => draft.add_edge(tail as Vertex, head as Vertex, body).map(drop),
        _ => Err(misshapen()),
    })
}

/// The matrix by rows, or its upper triangle by columns.
fn read_dense(draft: &mut Draft, body: &str, order: u64, directed: bool) -> Result<()> {
    let (mut line, mut line_start) = (0, 0);
    for (index, byte) in (0u64..).zip(body.bytes()).filter(|&(_, byte)| byte != 63) {
        for bit in (0..6).filter(|bit| (byte - 63) >> (5 - bit) & 1 == 1).map(|bit| 6 * index + bit) {
            while bit >= line_start + if directed { order } else { line } {
                line_start += if directed { order } else { line };
                line += 1;
            }
            if line < order {
                draft.add_edge(line as Vertex, (bit - line_start) as Vertex, body)?;
            }
        }
    }
    Ok(())
}

/// Each unit is a bit that moves on to the next vertex, and a number: either a neighbour, or a vertex to jump to.
fn sparse_edges<E>(
    body: &[u8],
    order: u64,
    mut add: impl FnMut(u64, u64) -> std::result::Result<(), E>,
) -> std::result::Result<(), E> {
    let unit = width(order) + 1;
    let (mut current, mut buffer, mut buffered) = (0, 0u64, 0);
    for byte in body {
        (buffer, buffered) = (buffer << 6 | u64::from(byte - 63), buffered + 6);
        while buffered >= unit {
            buffered -= unit;
            let other = buffer >> buffered & ((1 << (unit - 1)) - 1);
            current += buffer >> (buffered + unit - 1) & 1;
            if other > current {
                current = other;
            } else if current < order {
                add(other, current)?;
            }
        }
    }
    Ok(())
}

pub(crate) fn write(graph: &Graph, format: Format, out: &mut dyn Write) -> io::Result<()> {
    let order = graph.vertex_count();
    let number = numbers(graph, 0);
    let renumber = |(a, b): (Vertex, Vertex)| [number[a as usize], number[b as usize]];
    let line = match format {
        Format::Digraph6 => digraph6(order, graph.arcs().pairs().map(renumber)),
        Format::Sparse6 => {
            let edges = graph.edges().map(|edge| renumber((edge.tail, edge.head)));
            sparse6(order, edges.map(|[a, b]| [a.max(b), a.min(b)]).sorted_unstable())
        }
        _ => graph6(order, graph.underlying().pairs().map(renumber).filter(|[a, b]| a > b)),
    };
    writeln!(out, "{line}")
}
