//! Matrix Market. An entry is an edge whose cost is its value, and the diagonal holds loops.

use std::io::{self, Write};

use alcuin_graph::words::{counted, grouped};
use alcuin_graph::{Cost, Graph, Vertex};

use crate::draft::Draft;
use crate::error::{Fault, Result, end_of, quoted};
use crate::first_lines::{begins_with, filled_lines};
use crate::loading::{Loaded, ReadOptions};
use crate::meanings::EdgeKey;
use crate::mirrors::{MIRRORED, Mirrors};
use crate::numbered::{Words, numbers};

/// The line that names the format, without its marks. Writers differ in those, and may put comments above it.
pub(crate) fn banner(text: &str) -> Option<&str> {
    let comments = filled_lines(text).take_while(|line| line.starts_with('%'));
    comments.map(|line| line.trim_start_matches(['%', ' ', '\t'])).find(|line| {
        begins_with(line, "MatrixMarket")
            && line.split_whitespace().nth(1).is_some_and(|word| begins_with(word, "matrix"))
    })
}

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Loaded> {
    let first = filled_lines(text).next().unwrap_or(text);
    let banner = banner(text).unwrap_or(first.trim_start_matches('%'));
    let mut words = Words::new(banner);
    let mut choose = |choices: &[&'static str]| {
        let word = words.word(&format!("`{}`", choices[0]))?;
        let choice = choices.iter().copied().find(|choice| choice.eq_ignore_ascii_case(word));
        choice.ok_or_else(|| {
            Fault::at(word, format!("expected {}, not {}", choices.join(" or "), quoted(word)))
        })
    };
    choose(&["MatrixMarket"])?;
    choose(&["matrix"])?;
    let dense = choose(&["coordinate", "array"])? == "array";
    let field = choose(&["real", "integer", "pattern", "complex", "double"])?;
    let symmetry = choose(&["general", "symmetric", "skew-symmetric", "hermitian"])?;

    let mut lines = filled_lines(text).skip(1).filter(|line| !line.starts_with('%'));
    let sizes = lines.next().ok_or_else(|| Fault::at(end_of(text), "the line with the sizes is missing"))?;
    let mut words = Words::new(sizes);
    let (rows, columns) = (words.count("the number of rows")?, words.count("the number of columns")?);
    if rows != columns {
        return Err(Fault::at(sizes, format!("a graph needs a square matrix, and this is {rows}×{columns}")));
    }
    let mut draft = Draft::new(options);
    if !begins_with(first, "%%MatrixMarket") {
        draft.correction = Some("its banner now marks it as Matrix Market, whatever its name");
    }
    let promised = if dense { 0 } else { words.count("the number of entries")? };
    draft.require_room(rows, promised, sizes)?;
    let order = rows as u32;

    // A dense matrix comes column by column, and only below the diagonal if that implies the rest.
    let first_row = |column: Vertex| {
        if symmetry == "general" { 0 } else { column + u32::from(symmetry == "skew-symmetric") }
    };
    let mut places = (0..order).flat_map(|column| (first_row(column)..order).map(move |row| (row, column)));
    let mut found = 0;
    let mut mirrors = Mirrors::default();
    for line in lines {
        let mut words = Words::new(line);
        let place = if dense {
            places.next()
        } else {
            (found < promised).then_some((words.vertex(order)?, words.vertex(order)?))
        };
        let (row, column) =
            place.ok_or_else(|| Fault::at(line, "there are more entries than the sizes promise"))?;
        found += 1;
        let value = if field == "pattern" && !dense { "" } else { words.word("the value")? };
        let imaginary = if field == "complex" { words.word("the imaginary part")? } else { "0" };
        words.finish()?;
        if dense && [value, imaginary].iter().all(|part| part.parse() == Ok(0.0)) {
            continue;
        }
        // Some writers give both triangles of a symmetric matrix.
        if symmetry == "symmetric" && !dense && mirrors.is_mirror(row, column, Some(value)) {
            draft.correction = Some(MIRRORED);
            continue;
        }
        let edge = draft.add_edge(row, column, line)?;
        if field != "complex" {
            draft.set_edge(edge, EdgeKey::Cost, value, value)?;
        }
        if symmetry == "skew-symmetric" {
            let opposite = draft.add_edge(column, row, line)?;
            let negated = value
                .parse::<Cost>()
                .ok()
                .filter(|_| field != "complex")
                .map(|cost| (Cost::ZERO - cost).to_string());
            draft.set_edge(opposite, EdgeKey::Cost, &negated.unwrap_or_default(), value)?;
        }
    }
    if found < promised || (dense && places.next().is_some()) {
        let promise = if dense { "a full matrix".into() } else { counted(promised, "value") };
        return Err(Fault::at(
            sizes,
            format!("this promises {promise}, but the file ends after {}", grouped(found)),
        ));
    }
    if field == "complex" && !options.ignore_costs {
        draft.warnings.push("complex values are no costs, so each edge costs 1".into());
    }
    let directed = draft.direction(Some(["general", "skew-symmetric"].contains(&symmetry)), banner)?;
    draft.finish_numbered(directed, 1, order)
}

pub(crate) fn write(graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    let (number, order) = (numbers(graph, 1), graph.vertex_count());
    let field = if graph.has_costs() { "real" } else { "pattern" };
    let symmetry = if graph.is_directed() { "general" } else { "symmetric" };
    writeln!(
        out,
        "%%MatrixMarket matrix coordinate {field} {symmetry}\n{order} {order} {}",
        graph.edge_count()
    )?;
    for edge in graph.edges() {
        let [row, column] = [edge.tail, edge.head].map(|end| number[end as usize] + 1);
        let [row, column] = if graph.is_directed() || row >= column { [row, column] } else { [column, row] };
        match graph.has_costs() {
            true => writeln!(out, "{row} {column} {}", graph.cost(edge.arc))?,
            false => writeln!(out, "{row} {column}")?,
        }
    }
    Ok(())
}
