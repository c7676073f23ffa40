//! Tours whose numbers have one sum in every row and one in every column.
//!
//! Numbers are placed in turn, while every line can still reach its sum and every free cell can still be passed
//! through. A whole search of the 8×8 board is out of reach, so the first try keeps to Beverley's plan: each four
//! numbers lie in one 4×4 block, in different rows and columns.

use std::ops::ControlFlow;

use alcuin_graph::{Graph, Rows, Vertex};
use alcuin_witness::Tour;
use itertools::Itertools;

use super::board::Board;
use super::question::Question;
use crate::{Budget, Spent};

/// Hands over each semimagic numbering until `visit` breaks off. A numbering and its reverse are both semimagic,
/// and a cycle may have several, so a tour can come more than once.
pub fn each(
    graph: &Graph,
    board: &Board,
    question: &Question,
    budget: &mut Budget,
    mut visit: impl FnMut(Tour) -> ControlFlow<()>,
) -> Result<(), Spent> {
    let Some(mut search) = Search::new(graph, board, question) else { return Ok(()) };
    let has_blocks = board.size.iter().all(|length| length % 4 == 0 && *length > 4);
    for in_fours in [true, false].into_iter().filter(|&in_fours| has_blocks || !in_fours) {
        if search.run(in_fours, budget, &mut visit)?.is_break() {
            break;
        }
    }
    Ok(())
}

struct Search<'a> {
    board: &'a Board,
    question: &'a Question,
    arcs: &'a Rows,
    around: &'a Rows,
    /// For each vertex its column and its row, as places in `lines`.
    lines_of: Vec<[usize; 2]>,
    /// For each line, its free cells and what their numbers must add up to.
    lines: Vec<[i64; 2]>,
    /// For each vertex, its neighbours that are free.
    free: Vec<u32>,
    is_visited: Vec<bool>,
    path: Vec<Vertex>,
}

impl<'a> Search<'a> {
    /// `None` if the numbers cannot be shared evenly among the lines.
    fn new(graph: &'a Graph, board: &'a Board, question: &'a Question) -> Option<Self> {
        let order = graph.vertex_count() as i64;
        let (total, mut lines, mut lines_of) =
            (order * (order + 1) / 2, Vec::new(), vec![[0; 2]; order as usize]);
        for axis in [0, 1] {
            let members = graph.vertices().into_group_map_by(|&vertex| board.cells[vertex as usize][axis]);
            let count = Some(members.len() as i64).filter(|count| total % count == 0)?;
            for (_, line) in members.into_iter().sorted() {
                line.iter().for_each(|&vertex| lines_of[vertex as usize][axis] = lines.len());
                lines.push([line.len() as i64, total / count]);
            }
        }
        let (arcs, around) = (graph.simple_arcs(), graph.underlying());
        let free = around.iter().map(|row| row.len() as u32).collect();
        Some(Self {
            board,
            question,
            arcs,
            around,
            lines_of,
            lines,
            free,
            is_visited: vec![false; arcs.len()],
            path: Vec::new(),
        })
    }

    fn run(
        &mut self,
        in_fours: bool,
        budget: &mut Budget,
        visit: &mut impl FnMut(Tour) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, Spent> {
        let starts =
            self.arcs.vertices().filter(|&vertex| self.question.ends.may_start(vertex)).collect_vec();
        // For each place in the path, how many of its candidates have been tried.
        let mut tried = vec![0];
        while let Some(count) = tried.last_mut() {
            let candidates = self.path.last().map_or(&starts[..], |&last| &self.arcs[last]);
            let Some(&vertex) = candidates.get(*count) else {
                tried.pop();
                self.path.last().copied().into_iter().for_each(|last| self.set(last, false));
                continue;
            };
            *count += 1;
            if self.is_visited[vertex as usize] || (in_fours && !self.keeps_to_fours(vertex)) {
                continue;
            }
            budget.spend(10 + self.lines.len())?;
            self.set(vertex, true);
            if !self.is_hopeful() {
                self.set(vertex, false);
                continue;
            }
            tried.push(0);
            if self.is_finished()
                && visit(Tour { vertices: self.path.clone(), closed: self.question.closed }).is_break()
            {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Gives a vertex the next number, or takes the last back.
    fn set(&mut self, vertex: Vertex, is_visited: bool) {
        let (number, change) =
            ((self.path.len() + usize::from(is_visited)) as i64, if is_visited { -1 } else { 1 });
        if is_visited {
            self.path.push(vertex)
        } else {
            self.path.truncate(number as usize - 1)
        }
        self.is_visited[vertex as usize] = is_visited;
        for line in self.lines_of[vertex as usize] {
            self.lines[line] = [self.lines[line][0] + change, self.lines[line][1] + change * number];
        }
        for &other in &self.around[vertex] {
            self.free[other as usize] = self.free[other as usize].wrapping_add_signed(change as i32);
        }
    }

    fn keeps_to_fours(&self, vertex: Vertex) -> bool {
        let cell = self.board.cells[vertex as usize];
        self.path[self.path.len() / 4 * 4..].iter().all(|&earlier| {
            let other = self.board.cells[earlier as usize];
            (0..2).all(|axis| cell[axis] != other[axis] && cell[axis] / 4 == other[axis] / 4)
        })
    }

    fn is_hopeful(&self) -> bool {
        let (next, last) = (self.path.len() as i64 + 1, self.arcs.len() as i64);
        let can_add_up = |&[cells, sum]: &[i64; 2]| {
            let spread = cells * (cells - 1) / 2;
            (cells * next + spread..=cells * last - spread).contains(&sum)
        };
        // A cell that the path has just passed by needs a neighbour to be entered from.
        let passed = self.path.len().checked_sub(2).map_or(&[][..], |before| &self.around[self.path[before]]);
        let is_cut_off =
            |&cell: &Vertex| !self.is_visited[cell as usize] && self.free[cell as usize] == 0 && next < last;
        self.lines.iter().all(can_add_up) && !passed.iter().any(is_cut_off)
    }

    fn is_finished(&self) -> bool {
        let (first, last) = (self.path[0], self.path[self.path.len() - 1]);
        let ends_well = if self.question.closed {
            self.arcs[last].contains(&first)
        } else {
            self.question.ends.may_end(last)
        };
        self.path.len() == self.arcs.len() && ends_well
    }
}
