//! DIMACS: `p edge N M` with lines `e u v`, or `p sp N M` with arcs `a u v cost`. The PACE challenges have a line
//! such as `p tw N M`, and leave out the `e`.

use std::io::{self, Write};

use alcuin_graph::Graph;
use alcuin_graph::words::{counted, grouped};

use crate::draft::{Directions, Draft};
use crate::error::{Fault, Result, quoted};
use crate::first_lines::filled_lines;
use crate::loading::{Loaded, ReadOptions};
use crate::meanings::{EdgeKey, VertexKey};
use crate::mirrors::{MIRRORED, Mirrors};
use crate::numbered::{Words, numbers};

/// Whether the first line that is no comment states a problem and its sizes.
pub(crate) fn begins(text: &str) -> bool {
    let first = filled_lines(text).find(|line| !line.starts_with('c')).unwrap_or("");
    let is_size = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    match &first.split_whitespace().collect::<Vec<_>>()[..] {
        ["p", _, sizes @ ..] if sizes.len() == 2 => sizes.iter().all(is_size),
        ["p", "ocr", sizes @ ..] => sizes.iter().all(is_size),
        _ => false,
    }
}

/// What the `p` line says.
struct Problem<'t> {
    order: u32,
    size: u64,
    has_arcs: bool,
    /// Whether the edges follow a line for each vertex, which puts them in an order.
    has_ordering: bool,
    line: &'t str,
}

impl<'t> Problem<'t> {
    fn read(line: &'t str, draft: &Draft) -> Result<Self> {
        let mut words = Words::new(line);
        if !words.optional().is_some_and(|word| word.eq_ignore_ascii_case("p")) {
            return Err(Fault::at(line, "a line such as `p edge 10 15` must come first"));
        }
        let kind = words.word("the kind of problem")?.to_lowercase();
        if ["hs", "cnf", "wcnf"].contains(&kind.as_str()) {
            return Err(Fault::at(line, format!("a problem of the kind `{kind}` lists sets, and not edges")));
        }
        let mut order = words.count("the number of vertices")?;
        if kind == "ocr" {
            order = order.saturating_add(words.count("the number of vertices on the second side")?);
        }
        let size = words.count("the number of edges")?;
        draft.require_room(order, size, line)?;
        let has_ordering = kind == "ocr" && words.optional().is_some();
        Ok(Self { order: order as u32, size, has_arcs: kind == "sp" || kind == "max", has_ordering, line })
    }
}

struct Reader<'t> {
    draft: Draft<'t>,
    problem: Problem<'t>,
    directions: Directions,
    mirrors: Mirrors,
    vertex_values: usize,
}

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Loaded> {
    let draft = Draft::new(options);
    let mut lines = filled_lines(text).filter(|line| !line.starts_with(['c', 'C', '#', '%']));
    let first = lines.next().ok_or_else(|| Fault::at("", "there is no line such as `p edge 10 15`"))?;
    let problem = Problem::read(first, &draft)?;
    let ordering = if problem.has_ordering { problem.order as usize } else { 0 };
    let mut reader = Reader {
        draft,
        problem,
        directions: Directions::default(),
        mirrors: Mirrors::default(),
        vertex_values: 0,
    };
    for line in lines.skip(ordering) {
        reader.read_line(line)?;
    }
    reader.finish()
}

impl Reader<'_> {
    fn read_line(&mut self, line: &str) -> Result<()> {
        let mut words = Words::new(line);
        if line.starts_with(|first: char| first.is_ascii_digit()) {
            return self.read_edge(words, false, line);
        }
        match words.word("the kind of line")? {
            "e" | "E" => self.read_edge(words, false, line)?,
            "a" | "A" => self.read_edge(words, true, line)?,
            "n" | "N" | "v" | "V" => match (words.vertex(self.problem.order)?, words.optional()) {
                (vertex, Some("s")) => self.draft.set_vertex(vertex, VertexKey::Start, "true"),
                (vertex, Some("t")) => self.draft.set_vertex(vertex, VertexKey::Goal, "true"),
                _ => self.vertex_values += 1,
            },
            "p" | "P" => return Err(Fault::at(line, "a second `p` line")),
            kind => {
                return Err(Fault::at(
                    line,
                    format!("a line begins with `c`, `p`, `e`, `a` or `n`, not {}", quoted(kind)),
                ));
            }
        }
        Ok(())
    }

    fn read_edge(&mut self, mut words: Words, is_arc: bool, line: &str) -> Result<()> {
        let tail = words.vertex(self.problem.order)?;
        let head = words.vertex(self.problem.order)?;
        let cost = words.optional();
        words.finish()?;
        // An `e` line says nothing of direction, so the options may.
        let is_edge = !is_arc && (self.problem.has_arcs || self.draft.options.directed != Some(true));
        if is_edge && self.mirrors.is_mirror(tail, head, cost) {
            self.draft.correction = Some(MIRRORED);
            return Ok(());
        }
        let edge = self.draft.add_edge(tail, head, line)?;
        self.directions.note(edge, Some(!is_edge));
        cost.map_or(Ok(()), |cost| self.draft.set_edge(edge, EdgeKey::Cost, cost, cost))
    }

    fn finish(self) -> Result<Loaded> {
        let Self { mut draft, problem, mut directions, mirrors, vertex_values } = self;
        // Several benchmark sets count each edge twice in the header, or list it twice below.
        let edges = draft.edges.ends().len() as u64;
        let listed = edges + mirrors.matched as u64;
        let promised = counted(problem.size, "edge");
        if listed < problem.size && 2 * listed != problem.size {
            let message = format!("this promises {promised}, but the file ends after {}", grouped(listed));
            return Err(Fault::at(problem.line, message));
        }
        if listed != problem.size && edges != problem.size {
            draft
                .warnings
                .push(format!("the header promises {promised}, and the file has {}", grouped(edges)));
        }
        if vertex_values > 0 {
            draft.warnings.push(format!("{} of vertices were left unread", counted(vertex_values, "value")));
        }
        draft.note_missing_costs();
        directions.has_arcs |= problem.has_arcs;
        let directed = directions.settle(&mut draft, None, problem.line)?;
        draft.finish_numbered(directed, 1, problem.order)
    }
}

/// The simple graph that underlies this one.
pub(crate) fn write_pace(graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    let number = numbers(graph, 1);
    writeln!(out, "p tw {} {}", graph.vertex_count(), graph.underlying().items().len() / 2)?;
    for (tail, head) in graph.underlying().pairs().filter(|(tail, head)| tail < head) {
        writeln!(out, "{} {}", number[tail as usize] + 1, number[head as usize] + 1)?;
    }
    Ok(())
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
