//! Judges a board of visit numbers.

use std::{fmt, io};

use alcuin_analysis::tours::board::Board;
use alcuin_graph::{Graph, Vertex};
use alcuin_witness::{Judge, Shape, Tour, Witness};
use itertools::Itertools;
use serde_json::{Value, json};

use super::json::write_line;
use crate::grid;
use crate::phrases::yes_no;

/// What a numbered board is.
#[derive(Clone, Debug)]
pub struct Judgement {
    /// The numbered cells in order, or why they make no path.
    path: Result<Tour, String>,
    /// Whether crossings and symmetries mean anything on its board.
    is_flat: bool,
}

/// Judges a text with a number for each cell, counting from 0 or 1, and `.`, `-` or `#` for a cell left out.
/// An error means that the text is no such board.
pub fn judge(graph: &Graph, text: &str, is_flat: bool) -> Result<Judgement, String> {
    let board =
        Board::of(graph).ok_or("--judge needs a board: every vertex at whole coordinates of its own")?;
    let number = |(vertex, word): (Vertex, &str)| match word.parse::<u64>() {
        Ok(number) => Some(Ok((number, vertex))),
        Err(_) if [".", "·", "-", "#"].contains(&word) => None,
        Err(_) => Some(Err(format!("`{word}`, on {}, is not a number", graph.name(vertex)))),
    };
    let mut visits: Vec<_> = (0..).zip(grid::read(&board, text)?).filter_map(number).try_collect()?;
    visits.sort_unstable();
    Ok(Judgement { path: path(graph, &visits), is_flat })
}

fn path(graph: &Graph, visits: &[(u64, Vertex)]) -> Result<Tour, String> {
    visits.first().filter(|first| first.0 <= 1).ok_or("no cell has the number 1")?;
    for (&(number, tail), &(next, head)) in visits.iter().tuple_windows() {
        let ends = || [tail, head].map(|vertex| graph.name(vertex));
        match next - number {
            0 => return Err(format!("{} both have the number {number}", ends().join(" and "))),
            2.. => return Err(format!("no cell has the number {}", number + 1)),
            _ if graph.arcs()[tail].contains(&head) => {}
            _ => {
                return Err(format!(
                    "no move leads from {number} to {next}, that is from {}",
                    ends().join(" to ")
                ));
            }
        }
    }
    let closed = Tour { vertices: visits.iter().map(|visit| visit.1).collect(), closed: true };
    Ok(Tour { closed: Witness::from(closed.clone()).check(&Judge::new(graph)).is_ok(), ..closed })
}

/// The keys of a judgement, from the path that the numbers make.
pub(super) fn verdicts(graph: &Graph, path: Option<&Tour>, is_flat: bool) -> Value {
    let shape = path.and_then(|path| Shape::of(graph, path));
    let figure = shape.as_ref().filter(|_| is_flat);
    json!({
        "valid": path.is_some_and(|path| path.vertices.len() == graph.vertex_count()),
        "vertices": path.map(|path| path.vertices.len()),
        "closed": path.map(|path| path.closed),
        "semimagic": figure.map(Shape::is_semimagic),
        "magic": figure.map(Shape::is_magic),
        "uncrossed": figure.map(Shape::is_uncrossed),
        "symmetries": figure.map(Shape::symmetries),
    })
}

impl Judgement {
    /// The path that the numbers make, if they make one.
    pub fn path(&self) -> Option<&Tour> {
        self.path.as_ref().ok()
    }

    /// The keys of the JSON, but for the witness.
    pub fn fields(&self, graph: &Graph) -> Value {
        let mut fields = verdicts(graph, self.path(), self.is_flat);
        fields["explanation"] =
            match self.path.as_ref().map(|path| graph.vertex_count() - path.vertices.len()) {
                Ok(0) => Value::Null,
                Ok(left_out) => {
                    format!("it leaves out {}", alcuin_graph::words::counted(left_out, "cell")).into()
                }
                Err(reason) => reason.as_str().into(),
            };
        fields
    }

    /// Writes the judgement as one line of JSON, with `source` as its record of the question.
    pub fn write_json(&self, graph: &Graph, source: &Value, out: &mut impl io::Write) -> io::Result<()> {
        write_line(
            graph,
            source,
            &self.fields(graph),
            self.path().cloned().map(Witness::from).as_slice(),
            out,
        )
    }

    /// Writes the judgement under a title.
    pub fn write_text(&self, graph: &Graph, title: &str, out: &mut impl fmt::Write) -> fmt::Result {
        let fields = self.fields(graph);
        match fields["explanation"].as_str() {
            None => writeln!(out, "{title}\nThe numbers make a tour."),
            Some(reason) => writeln!(
                out,
                "{title}\nThe numbers make no tour: {}.",
                alcuin_graph::escape::terminal(reason)
            ),
        }?;
        for key in ["closed", "semimagic", "magic", "uncrossed", "symmetries"] {
            match &fields[key] {
                Value::Bool(answer) => writeln!(out, "  {key:12}{}", yes_no(*answer)),
                Value::Array(names) if names.is_empty() => writeln!(out, "  {key:12}none"),
                Value::Array(names) => {
                    writeln!(out, "  {key:12}{}", names.iter().filter_map(Value::as_str).join(", "))
                }
                _ => Ok(()),
            }?;
        }
        Ok(())
    }
}
