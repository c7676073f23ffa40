//! DIMACS: `p edge N M` with lines `e u v`, or `p sp N M` with arcs `a u v cost`.

use std::io::{self, Write};

use alcuin_graph::Graph;
use alcuin_graph::words::{counted, grouped};

use crate::attributes::{EdgeKey, VertexKey};
use crate::draft::Draft;
use crate::error::{Fault, Result, quoted};
use crate::numbered::{Words, numbers};
use crate::{Loaded, ReadOptions};

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Loaded> {
    let mut draft = Draft::new(options);
    let mut problem: Option<(u32, u64, &str)> = None;
    let (mut has_arcs, mut undirected, mut vertex_values) = (false, Vec::new(), 0);
    for line in text.lines() {
        let mut words = Words::new(line);
        let Some(kind) = words.optional().filter(|word| !word.starts_with(['c', 'C', '#', '%'])) else {
            continue;
        };
        match (kind, problem) {
            ("p" | "P", None) => {
                has_arcs =
                    ["sp", "max"].contains(&words.word("the kind of problem")?.to_lowercase().as_str());
                let (order, size) =
                    (words.count("the number of vertices")?, words.count("the number of edges")?);
                draft.require_room(order, size, line)?;
                problem = Some((order as u32, size, line));
            }
            ("p" | "P", Some(_)) => return Err(Fault::at(line, "a second `p` line")),
            (_, None) => return Err(Fault::at(line, "a line such as `p edge 10 15` must come first")),
            ("e" | "E" | "a" | "A", Some((order, ..))) => {
                let edge = draft.add_edge(words.vertex(order)?, words.vertex(order)?, line)?;
                if let Some(cost) = words.optional() {
                    draft.set_edge(edge, EdgeKey::Cost, cost, cost)?;
                }
                words.finish()?;
                has_arcs |= kind.eq_ignore_ascii_case("a");
                undirected.extend(kind.eq_ignore_ascii_case("e").then_some(edge));
            }
            ("n" | "N" | "v" | "V", Some((order, ..))) => match (words.vertex(order)?, words.optional()) {
                (vertex, Some("s")) => draft.set_vertex(vertex, VertexKey::Start, "true"),
                (vertex, Some("t")) => draft.set_vertex(vertex, VertexKey::Goal, "true"),
                _ => vertex_values += 1,
            },
            _ => {
                return Err(Fault::at(
                    line,
                    format!("a line begins with `c`, `p`, `e`, `a` or `n`, not {}", quoted(kind)),
                ));
            }
        }
    }
    let (order, size, header) =
        problem.ok_or_else(|| Fault::at("", "there is no line such as `p edge 10 15`"))?;
    // Several benchmark sets count each edge twice in the header, or list it twice below.
    let found = draft.edges.ends().len() as u64;
    if found < size && 2 * found != size {
        return Err(Fault::at(
            header,
            format!("this promises {}, but the file ends after {}", counted(size, "edge"), grouped(found)),
        ));
    } else if found != size {
        draft.warnings.push(format!(
            "the header promises {}, and the file has {}",
            counted(size, "edge"),
            grouped(found)
        ));
    }
    if vertex_values > 0 {
        draft.warnings.push(format!("{} of vertices were left unread", counted(vertex_values, "value")));
    }
    let directed = draft.direction(has_arcs.then_some(true), header)?;
    draft.note_missing_costs();
    draft.note_doubled_edges(directed);
    if has_arcs {
        draft.settle_mixed(&undirected);
    }
    draft.finish_numbered(directed, 1, order)
}

pub(crate) fn write(graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    let number = numbers(graph, 1);
    let (problem, kind) = if graph.is_directed() { ("sp", 'a') } else { ("edge", 'e') };
    writeln!(out, "p {problem} {} {}", graph.vertex_count(), graph.edge_count())?;
    for edge in graph.edges() {
        write!(out, "{kind} {} {}", number[edge.tail as usize] + 1, number[edge.head as usize] + 1)?;
        if graph.has_costs() || graph.is_directed() {
            write!(out, " {}", graph.cost(edge.arc))?;
        }
        writeln!(out)?;
    }
    Ok(())
}
