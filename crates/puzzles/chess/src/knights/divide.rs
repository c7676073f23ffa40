//! Tours any rectangle that has a tour, in linear time, after Conrad and others.
//!
//! The board is cut into small blocks, and each shape of block is toured once, by search. A knight in a corner has
//! only two moves, so a cycle round a block is sure to use both. One of them is given up, together with a nearby
//! edge that the block to its left or above was asked to have, and two moves across the border join the tours:
//!
//! ```text
//! . . | c .      a–b and c–d become a–c and b–d
//! a . | . .
//! . . | . d
//! . b | . .
//! ```
//!
//! A board of three or four rows grows instead by strips of twelve cells, which are spliced in likewise.

use std::collections::HashMap;

use alcuin_analysis::tours::{Question, follow, relink};
use alcuin_family::Constructed;
use alcuin_family::words::counted;
use alcuin_graph::{Graph, NONE, Vertex};
use itertools::{Itertools, iproduct};

use super::rectangle::search;

/// A row and a column.
type Cell = [u32; 2];

/// A tour in the making, on a board that is turned if need be so that it has no more rows than columns.
struct Work {
    size: Cell,
    is_turned: bool,
    links: Vec<[Vertex; 2]>,
}

pub(super) fn build(graph: &Graph, closed: bool) -> Result<Option<Constructed>, String> {
    let [rows, columns] = super::rectangle(graph)?;
    let size = [rows.min(columns), rows.max(columns)];
    let can_close = has_closed_tour(size);
    if !can_close && (closed || !has_open_tour(size)) {
        return Ok(None);
    }
    let mut work = Work { size, is_turned: rows > columns, links: vec![[NONE; 2]; graph.vertex_count()] };
    let trace = if size[0] < 5 { work.by_strips(can_close) } else { work.by_blocks() };
    let trace = trace.ok_or("a block has no tour with the edges that join it to the next")?;
    let first = work.links.iter().position(|links| links.contains(&NONE)).unwrap_or(0);
    // Following leads away from the first link.
    work.links[first].sort_unstable_by(|a, b| b.cmp(a));
    Ok(Some(Constructed {
        circuits: Default::default(),
        vertices: follow(&work.links, first as Vertex).collect(),
        closed: can_close,
        trace,
    }))
}

/// Schwenk's theorem.
fn has_closed_tour([short, long]: Cell) -> bool {
    (short % 2 == 0 || long % 2 == 0) && (short > 4 || (short == 3 && long > 8))
}

fn has_open_tour([short, long]: Cell) -> bool {
    long == 1 || (short == 3 && long == 4) || (short == 3 && long > 6) || (short > 3 && long > 4)
}

impl Work {
    fn vertex(&self, [row, column]: Cell) -> Vertex {
        if self.is_turned { column * self.size[0] + row } else { row * self.size[1] + column }
    }

    fn lay(&mut self, [top, left]: Cell, cells: &[Cell], closed: bool) {
        let vertices =
            cells.iter().map(|[row, column]| self.vertex([top + row, left + column])).collect_vec();
        for (&a, &b) in vertices.iter().circular_tuple_windows().take(cells.len() - usize::from(!closed)) {
            relink(&mut self.links, a, NONE, b);
            relink(&mut self.links, b, NONE, a);
        }
    }

    /// Gives up two edges, and joins their first ends and their second.
    fn splice(&mut self, one: [Cell; 2], other: [Cell; 2]) {
        let [[a, b], [c, d]] = [one, other].map(|edge| edge.map(|cell| self.vertex(cell)));
        for (vertex, old, new) in [(a, b, c), (b, a, d), (c, d, a), (d, c, b)] {
            relink(&mut self.links, vertex, old, new);
        }
    }

    fn by_blocks(&mut self) -> Option<Vec<String>> {
        // Only the first part of a side can be odd, so only the first block can lack a closed tour.
        let [down, across] = self.size.map(|length| {
            let first = if length < 11 { length } else { 5 + (length - 5) % 6 };
            std::iter::once((0, first))
                .chain((first..length).step_by(6).map(|start| (start, 6)))
                .collect_vec()
        });
        let mut tours = HashMap::new();
        for (&(top, height), &(left, width)) in iproduct!(&down, &across) {
            let (closed, right, below) = (
                height * width % 2 == 0,
                left + width < self.size[1],
                left == 0 && top + height < self.size[0],
            );
            let key = ([height, width], right, below);
            let required =
                [(right, [[1, width - 2], [3, width - 1]]), (below, [[height - 2, 1], [height - 1, 3]])];
            let required = required.into_iter().filter(|edge| edge.0).map(|edge| edge.1);
            let tour = tours.entry(key).or_insert_with(|| tour_block([height, width], closed, required));
            self.lay([top, left], tour.as_ref()?, closed);
            match [top, left] {
                [0, 0] => {}
                [_, 0] => self.splice([[top - 2, 1], [top - 1, 3]], [[top, 0], [top + 1, 2]]),
                _ => self
                    .splice([[top + 1, left - 2], [top + 3, left - 1]], [[top, left], [top + 2, left + 1]]),
            }
        }
        let sizes = iproduct!(&down, &across).counts_by(|(rows, columns)| [rows.1, columns.1]);
        let lines = sizes
            .into_iter()
            .sorted()
            .map(|(size, count)| format!("{} of {}", counted(count, "block"), self.name(size)));
        Some(
            lines
                .chain([format!(
                    "joined by {} of two edges",
                    counted(down.len() * across.len() - 1, "exchange")
                )])
                .collect(),
        )
    }

    fn by_strips(&mut self, closed: bool) -> Option<Vec<String>> {
        let [rows, columns] = self.size;
        let (step, least) = match (rows, closed) {
            (4, _) => (3, 5),
            (_, true) => (4, 10),
            _ => (4, 7),
        };
        let first = columns.checked_sub(least).map_or(columns, |extra| least + extra % step);
        // For each cycle of a strip: an edge before the border, and the edge of the cycle for which it is given up.
        let joins = |left: u32| match rows {
            4 => [
                ([[1, left - 2], [3, left - 1]], [[0, left], [2, left + 1]]),
                ([[2, left - 2], [0, left - 1]], [[3, left], [1, left + 1]]),
            ]
            .to_vec(),
            _ => [([[0, left - 1], [2, left - 2]], [[2, left], [1, left]])].to_vec(),
        };
        let required = (first < columns).then(|| joins(first)).into_iter().flatten().map(|join| join.0);
        self.lay([0, 0], &tour_block([rows, first], closed, required)?, closed);
        let strip = if rows == 4 { six_cycles() } else { vec![three_by_four()?] };
        for left in (first..columns).step_by(step as usize) {
            strip.iter().for_each(|cycle| self.lay([0, left], cycle, true));
            joins(left).into_iter().for_each(|(before, within)| self.splice(before, within));
        }
        let strips = counted((columns - first) / step, "strip");
        Some(vec![
            format!("1 block of {}", self.name([rows, first])),
            format!("{strips} of {}", self.name([rows, step])),
        ])
    }

    fn name(&self, [rows, columns]: Cell) -> String {
        if self.is_turned { format!("{columns}×{rows}") } else { format!("{rows}×{columns}") }
    }
}

/// The two cycles that cover four rows and three columns.
fn six_cycles() -> Vec<Vec<Cell>> {
    let upper = [[0, 0], [1, 2], [3, 1], [1, 0], [0, 2], [2, 1]];
    vec![upper.to_vec(), upper.map(|[row, column]| [3 - row, column]).to_vec()]
}

/// A path over three rows and four columns whose ends are the lower two of the first column.
fn three_by_four() -> Option<Vec<Cell>> {
    let mut question = Question::new(false);
    (question.ends.first, question.ends.last) = (Some(8), Some(vec![4]));
    toured([3, 4], &question)
}

fn tour_block(size: Cell, closed: bool, required: impl Iterator<Item = [Cell; 2]>) -> Option<Vec<Cell>> {
    let mut question = Question::new(closed);
    question.pattern.required =
        required.map(|edge| edge.map(|[row, column]| row * size[1] + column)).collect();
    toured(size, &question)
}

fn toured([rows, columns]: Cell, question: &Question) -> Option<Vec<Cell>> {
    let cell = |vertex: Vertex| [vertex / columns, vertex % columns];
    let is_leap =
        |&(a, b): &(Vertex, Vertex)| cell(a)[0].abs_diff(cell(b)[0]) * cell(a)[1].abs_diff(cell(b)[1]) == 2;
    let graph = Graph::undirected(
        (rows * columns) as usize,
        (0..rows * columns).tuple_combinations().filter(is_leap),
    );
    Some(search(&graph, question)?.into_iter().map(cell).collect())
}
