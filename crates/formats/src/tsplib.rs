//! TSPLIB: HCP lists edges; TSP and ATSP give a cost for every pair, outright or by coordinates.

use std::io::{self, Write};

use alcuin_graph::Setting::IgnoreCosts;
use alcuin_graph::{Cost, Graph, Vertex};
use itertools::{Itertools, iproduct};

use crate::draft::Draft;
use crate::error::{Fault, Result, quoted};
use crate::first_lines::{begins_with, filled_lines};
use crate::loading::{Loaded, ReadOptions};
use crate::meanings::{EdgeKey, lookup};
use crate::mirrors::{MIRRORED, Mirrors};
use crate::numbered::{Words, numbers, vertex};

/// Each keyword with what follows it: its value, or a section's numbers.
struct Entries<'t>(Vec<(&'t str, &'t str)>);

impl<'t> Entries<'t> {
    fn read(text: &'t str) -> Result<Self> {
        let mut entries: Vec<(&str, std::ops::Range<usize>)> = Vec::new();
        let mut offset = 0;
        for line in text.split_inclusive('\n') {
            let (start, trimmed) = (offset + line.len() - line.trim_start().len(), line.trim());
            offset += line.len();
            let key = trimmed
                .split(|symbol: char| !symbol.is_ascii_alphabetic() && symbol != '_')
                .next()
                .unwrap_or("");
            match entries.last_mut() {
                _ if key.eq_ignore_ascii_case("EOF") => break,
                _ if !key.is_empty() => entries.push((key, start + key.len()..offset)),
                Some((key, value)) if is_section(key) => value.end = offset,
                _ if trimmed.is_empty() => {}
                _ => {
                    return Err(Fault::at(
                        trimmed,
                        "expected a keyword, such as DIMENSION or EDGE_DATA_SECTION",
                    ));
                }
            }
        }
        Ok(Self(
            entries
                .into_iter()
                .map(|(key, value)| (key, text[value].trim_start().trim_start_matches(':').trim()))
                .collect(),
        ))
    }

    fn get(&self, key: &str) -> Option<&'t str> {
        lookup(key, &self.0)
    }

    fn require(&self, key: &str) -> Result<&'t str> {
        self.get(key).ok_or_else(|| Fault::at("", format!("the file has no {key}")))
    }
}

/// TSPLIB's own `alb4000.hcp` leaves the last word out of its `FIXED_EDGES_SECTION`.
fn is_section(key: &str) -> bool {
    key.to_uppercase().ends_with("_SECTION") || key.eq_ignore_ascii_case("FIXED_EDGES")
}

/// Whether a text begins with keywords, among which is the dimension.
pub(crate) fn begins(text: &str) -> bool {
    let has_keyword = |line: &str| {
        ["NAME", "TYPE", "COMMENT", "DIMENSION"].iter().any(|key| begins_with(line, key))
            && line.contains(':')
    };
    filled_lines(text).next().is_some_and(has_keyword)
        && filled_lines(text).take(30).any(|line| begins_with(line, "DIMENSION"))
}

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Loaded> {
    let entries = Entries::read(text)?;
    let mut draft = Draft::new(options);
    let dimension = entries.require("DIMENSION")?;
    let order = Words::new(dimension).count("the dimension")?;
    let kind = entries.get("TYPE").and_then(|kind| kind.split_whitespace().next()).unwrap_or("TSP");
    let directed = lookup(kind, &[("HCP", false), ("TSP", false), ("ATSP", true)]);
    let directed = directed
        .ok_or_else(|| Fault::at(kind, format!("the type must be HCP, TSP or ATSP, not {}", quoted(kind))))?;
    let listed = entries.get("EDGE_DATA_SECTION");
    if kind.eq_ignore_ascii_case("HCP") {
        entries.require("EDGE_DATA_SECTION")?;
    }
    let pairs = order.saturating_mul(order.saturating_sub(1)) / if directed { 1 } else { 2 };
    draft.require_room(order, if listed.is_some() { 0 } else { pairs }, dimension)?;
    let order = order as u32;

    let coordinates =
        entries.get("NODE_COORD_SECTION").map(|section| read_points(section, order)).transpose()?;
    let display =
        entries.get("DISPLAY_DATA_SECTION").map(|section| read_points(section, order)).transpose()?;
    let metric = entries.get("EDGE_WEIGHT_TYPE").filter(|_| !kind.eq_ignore_ascii_case("HCP"));
    let geographic = metric.is_some_and(|metric| metric.eq_ignore_ascii_case("GEO")) && display.is_none();
    for (vertex, &[x, y, _]) in (0..).zip(display.iter().chain(&coordinates).next().into_iter().flatten()) {
        draft.place(vertex, if geographic { [y, -x] } else { [x, -y] });
    }
    match (listed, metric) {
        (Some(section), _) => {
            read_edges(&mut draft, section, entries.get("EDGE_DATA_FORMAT"), order, directed)?
        }
        (None, Some(metric)) if metric.eq_ignore_ascii_case("EXPLICIT") => {
            read_matrix(&mut draft, &entries, order, directed)?
        }
        (None, _) => {
            entries.require("EDGE_WEIGHT_TYPE")?;
            for (tail, head) in
                iproduct!(0..order, 0..order).filter(|(tail, head)| tail < head || (directed && tail > head))
            {
                draft.add_edge(tail, head, dimension)?;
            }
        }
    }
    if let Some(metric) = metric.filter(|metric| {
        !options.ignore_costs && (listed.is_some() || !metric.eq_ignore_ascii_case("EXPLICIT"))
    }) {
        let distance = distance(metric)?;
        let points = coordinates.ok_or_else(|| Fault::at(metric, "this needs a NODE_COORD_SECTION"))?;
        for edge in 0..draft.edges.ends().len() {
            let [a, b] = draft.edges.ends()[edge].map(|end| points[end as usize]);
            let cost = Some(distance(a, b)).filter(|cost| (0.0..1e13).contains(cost));
            draft.edges.set_cost(
                edge,
                Cost::from_fixed(
                    cost.ok_or_else(|| Fault::at(metric, "a distance is beyond 10^13"))? as u64,
                    0,
                ),
            );
        }
    }
    if entries.get("FIXED_EDGES_SECTION").or(entries.get("FIXED_EDGES")).is_some() {
        draft.warnings.push("the fixed edges were left unread, so a tour need not use them".into());
    }
    let directed = draft.direction(Some(directed), kind)?;
    draft.finish_numbered(directed, 1, order)
}

fn read_points(section: &str, order: u32) -> Result<Vec<[f64; 3]>> {
    let mut points = Vec::new();
    for line in section.lines().filter(|line| !line.trim().is_empty()) {
        let mut words = Words::new(line);
        let number = |word: &str| {
            word.parse()
                .ok()
                .filter(|x: &f64| x.is_finite())
                .ok_or_else(|| Fault::at(word, format!("{} is not a coordinate", quoted(word))))
        };
        let (vertex, x, y) = (words.vertex(order)?, number(words.word("x")?)?, number(words.word("y")?)?);
        points.push((vertex, [x, y, words.optional().map_or(Ok(0.0), number)?]));
        words.finish()?;
    }
    points.sort_by_key(|point| point.0);
    if !points.iter().map(|point| point.0).eq(0..order) {
        return Err(Fault::at(
            section,
            format!(
                "this section must place each of the {order} vertices once, and it has {} lines",
                points.len()
            ),
        ));
    }
    Ok(points.into_iter().map(|point| point.1).collect())
}

fn read_edges(
    draft: &mut Draft,
    section: &str,
    layout: Option<&str>,
    order: u32,
    directed: bool,
) -> Result<()> {
    let by_vertex = layout.is_some_and(|layout| layout.eq_ignore_ascii_case("ADJ_LIST"));
    let mut mirrors = Mirrors::default();
    let mut add = |tail, head, at| {
        if !directed && mirrors.is_mirror(tail, head, None) {
            draft.correction = Some(MIRRORED);
            return Ok(());
        }
        draft.add_edge(tail, head, at).map(drop)
    };
    let mut words = Words::new(section);
    while let Some(first) = words.optional().filter(|&word| word != "-1") {
        let tail = vertex(first, order)?;
        if !by_vertex {
            add(tail, words.vertex(order)?, first)?;
            continue;
        }
        while let Some(word) = words.optional().filter(|&word| word != "-1") {
            add(tail, vertex(word, order)?, word)?;
        }
    }
    words.finish()
}

fn read_matrix(draft: &mut Draft, entries: &Entries, order: u32, directed: bool) -> Result<()> {
    let layout = entries.require("EDGE_WEIGHT_FORMAT")?;
    // For a symmetric matrix, a triangle by columns is the opposite triangle by rows.
    let holds: fn(Vertex, Vertex) -> bool = match layout.to_uppercase().as_str() {
        "FULL_MATRIX" => |_, _| true,
        _ if directed => return Err(Fault::at(layout, "an asymmetric problem needs a FULL_MATRIX")),
        "UPPER_ROW" | "LOWER_COL" => |row, column| row < column,
        "LOWER_ROW" | "UPPER_COL" => |row, column| row > column,
        "UPPER_DIAG_ROW" | "LOWER_DIAG_COL" => |row, column| row <= column,
        "LOWER_DIAG_ROW" | "UPPER_DIAG_COL" => |row, column| row >= column,
        _ => return Err(Fault::at(layout, format!("{} is no layout of a matrix", quoted(layout)))),
    };
    let mut words = Words::new(entries.require("EDGE_WEIGHT_SECTION")?);
    let mut above = Vec::new();
    for (row, column) in iproduct!(0..order, 0..order).filter(|&(row, column)| holds(row, column)) {
        let cost = words.word("a cost of the matrix")?;
        let mirrored = !directed && row > column && holds(column, row);
        if mirrored {
            let (row, column) = (row as usize, column as usize);
            let twin: &str = above[column * (2 * order as usize - column - 1) / 2 + row - column - 1];
            if twin.parse::<Cost>() != cost.parse() {
                return Err(Fault::at(
                    cost,
                    format!("the other way costs {twin}; a matrix that is not symmetric needs TYPE: ATSP"),
                ));
            }
        } else if row != column {
            let edge = draft.add_edge(row, column, cost)?;
            draft.set_edge(edge, EdgeKey::Cost, cost, cost)?;
            above.extend((!directed && holds(column, row)).then_some(cost));
        }
    }
    words.finish()
}

type Distance = fn([f64; 3], [f64; 3]) -> f64;

/// The distances as Reinelt's *TSPLIB 95* defines them. All are whole numbers.
fn distance(metric: &str) -> Result<Distance> {
    fn apart(a: [f64; 3], b: [f64; 3]) -> impl Iterator<Item = f64> {
        (0..3).map(move |axis| (a[axis] - b[axis]).abs())
    }
    fn squared(a: [f64; 3], b: [f64; 3]) -> f64 {
        apart(a, b).map(|length| length * length).sum()
    }
    Ok(match metric.to_uppercase().as_str() {
        "EUC_2D" | "EUC_3D" => |a, b| squared(a, b).sqrt().round(),
        "CEIL_2D" => |a, b| squared(a, b).sqrt().ceil(),
        "MAN_2D" | "MAN_3D" => |a, b| apart(a, b).sum::<f64>().round(),
        "MAX_2D" | "MAX_3D" => |a, b| apart(a, b).fold(0.0, f64::max).round(),
        "ATT" => |a, b| (squared(a, b) / 10.0).sqrt().ceil(),
        "GEO" => |a, b| {
            #[expect(
                clippy::approx_constant,
                reason = "the published optimal tours depend on this value of pi"
            )]
            let [a, b] = [a, b].map(|point| {
                point.map(|minutes| 3.141592 * (minutes.trunc() + 5.0 * minutes.fract() / 3.0) / 180.0)
            });
            let [q1, q2, q3] = [a[1] - b[1], a[0] - b[0], a[0] + b[0]].map(f64::cos);
            (6378.388 * (0.5 * ((1.0 + q1) * q2 - (1.0 - q1) * q3)).clamp(-1.0, 1.0).acos() + 1.0).trunc()
        },
        _ => {
            return Err(Fault::at(
                metric,
                format!(
                    "distances of the type {} cannot be computed; {IgnoreCosts} reads the graph without them",
                    quoted(metric)
                ),
            ));
        }
    })
}

pub(crate) fn write_hcp(graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    let number = numbers(graph, 1);
    writeln!(
        out,
        "NAME : graph\nTYPE : HCP\nDIMENSION : {}\nEDGE_DATA_FORMAT : EDGE_LIST\nEDGE_DATA_SECTION",
        graph.vertex_count()
    )?;
    for (a, b) in graph.underlying().pairs().filter(|(a, b)| a < b) {
        writeln!(out, "{} {}", number[a as usize] + 1, number[b as usize] + 1)?;
    }
    writeln!(out, "-1\nEOF")
}

/// Writes a complete graph.
pub(crate) fn write_tsp(graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    let (number, simple) = (numbers(graph, 1), graph.simplified());
    let kind = if graph.is_directed() { "ATSP" } else { "TSP" };
    writeln!(out, "NAME : graph\nTYPE : {kind}\nDIMENSION : {}", graph.vertex_count())?;
    writeln!(out, "EDGE_WEIGHT_TYPE : EXPLICIT\nEDGE_WEIGHT_FORMAT : FULL_MATRIX")?;
    let in_order = graph.vertices().sorted_by_key(|&vertex| number[vertex as usize]).collect_vec();
    let points: Option<Vec<_>> = in_order.iter().map(|&vertex| graph.position(vertex)).collect();
    let points = points.unwrap_or_default();
    writeln!(
        out,
        "{}EDGE_WEIGHT_SECTION",
        if points.is_empty() { "" } else { "DISPLAY_DATA_TYPE : TWOD_DISPLAY\n" }
    )?;
    for &tail in &in_order {
        let mut row = vec![Cost::ZERO; graph.vertex_count()];
        simple
            .arcs_from(tail)
            .for_each(|edge| row[number[edge.head as usize] as usize] = simple.cost(edge.arc));
        writeln!(out, "{}", row.iter().format(" "))?;
    }
    if !points.is_empty() {
        writeln!(out, "DISPLAY_DATA_SECTION")?;
        (1..).zip(points).try_for_each(|(vertex, [x, y])| writeln!(out, "{vertex} {x} {}", 0.0 - y))?;
    }
    writeln!(out, "EOF")
}
