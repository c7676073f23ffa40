//! An ordered partition of the vertices, refined until the vertices of a cell cannot be told apart by counting
//! their arcs to other cells. Where a cell splits depends only on positions and counts, never on the numbers of
//! the vertices, so isomorphic situations leave the same *trace*.
//!
//! Canonical forms, which users store, depend on the order of the cells and on the events of the trace.

use std::collections::VecDeque;

use alcuin_graph::{Graph, Rows, Vertex};

use crate::{Budget, Spent};

/// A cell is named by the position at which it starts.
pub(super) struct Partition<'a> {
    sides: Vec<&'a Rows>,
    pub(super) elements: Vec<Vertex>,
    position: Vec<u32>,
    cell_of: Vec<u32>,
    length: Vec<u32>,
    /// Each cell that was split off, with the cell that it came from.
    pub(super) splits: Vec<(u32, u32)>,
    queue: VecDeque<u32>,
    is_queued: Vec<bool>,
    counts: Vec<u32>,
    touched: Vec<(u32, u32, Vertex)>,
}

/// Takes each event of a refinement, and says whether it is worth going on.
pub(super) type Trace<'t> = &'t mut dyn FnMut(u32) -> bool;

impl<'a> Partition<'a> {
    /// One cell, still to be refined.
    pub(super) fn new(graph: &'a Graph) -> Self {
        let order = graph.vertex_count();
        let mut length = vec![0; order + 1];
        length[0] = order as u32;
        Self {
            sides: std::iter::once(graph.arcs())
                .chain(graph.is_directed().then(|| graph.reversed()))
                .collect(),
            elements: graph.vertices().collect(),
            position: graph.vertices().collect(),
            cell_of: vec![0; order],
            length,
            splits: Vec::new(),
            queue: VecDeque::from([0]),
            is_queued: (0..=order).map(|cell| cell == 0).collect(),
            counts: vec![0; order],
            touched: Vec::new(),
        }
    }

    pub(super) fn cell(&self, start: u32) -> &[Vertex] {
        &self.elements[start as usize..][..self.length[start as usize] as usize]
    }

    pub(super) fn cell_of(&self, vertex: Vertex) -> u32 {
        self.cell_of[vertex as usize]
    }

    /// Splits each cell by a key for each vertex. [`Partition::refine`] must follow.
    pub(super) fn separate(&mut self, keys: &[u32]) {
        let keyed = |&vertex: &Vertex| (self.cell_of(vertex), keys[vertex as usize], vertex);
        let mut keyed: Vec<_> = self.elements.iter().map(keyed).collect();
        keyed.sort_unstable();
        for members in keyed.chunk_by(|a, b| a.0 == b.0) {
            self.split(members[0].0, members);
        }
    }

    /// Merges cells again until only so many splits remain.
    pub(super) fn undo(&mut self, mark: usize) {
        for (cell, parent) in self.splits.drain(mark..).rev() {
            let length = self.length[cell as usize];
            self.elements[cell as usize..][..length as usize]
                .iter()
                .for_each(|&vertex| self.cell_of[vertex as usize] = parent);
            self.length[parent as usize] += length;
        }
    }

    /// Gives a vertex a cell of its own. [`Partition::refine`] must follow.
    pub(super) fn individualise(&mut self, vertex: Vertex) {
        let cell = self.cell_of[vertex as usize];
        self.split(cell, &[(cell, 1, vertex)]);
    }

    /// Returns whether the trace accepted every event.
    pub(super) fn refine(&mut self, trace: Trace, budget: &mut Budget) -> Result<bool, Spent> {
        let (mut touched, mut accepted) = (std::mem::take(&mut self.touched), true);
        while let Some(splitter) = self.queue.pop_front() {
            self.is_queued[splitter as usize] = false;
            // The splitter may itself be split below, but its vertices stay in this stretch.
            let stretch = splitter as usize..(splitter + self.length[splitter as usize]) as usize;
            for side in 0..if accepted { self.sides.len() } else { 0 } {
                let mut arcs = 0;
                for &other in
                    self.elements[stretch.clone()].iter().flat_map(|&vertex| &self.sides[side][vertex])
                {
                    let cell = self.cell_of[other as usize];
                    if self.length[cell as usize] > 1 {
                        touched.extend((self.counts[other as usize] == 0).then_some((cell, 0, other)));
                        self.counts[other as usize] += 1;
                    }
                    arcs += 1;
                }
                touched.iter_mut().for_each(|(_, count, vertex)| {
                    *count = std::mem::take(&mut self.counts[*vertex as usize])
                });
                touched.sort_unstable_by_key(|&(cell, count, _)| (cell, count));
                budget.spend(4 + 3 * arcs + 6 * touched.len())?;
                let mix = |hash: u32, value: u32| (hash.rotate_left(13) ^ value).wrapping_mul(0x9E37_79B1);
                accepted &=
                    trace(touched.iter().fold(mix(splitter, arcs as u32), |hash, &(cell, count, _)| {
                        mix(mix(hash, cell), count)
                    }));
                touched.chunk_by(|a, b| a.0 == b.0).for_each(|members| self.split(members[0].0, members));
                touched.clear();
            }
        }
        self.touched = touched;
        Ok(accepted)
    }

    /// Moves the members, which are sorted by count, to the end of their cell, and gives each count a cell.
    fn split(&mut self, cell: u32, members: &[(u32, u32, Vertex)]) {
        let end = cell + self.length[cell as usize];
        let first = end - members.len() as u32;
        for (place, &(.., vertex)) in (first..).zip(members) {
            let (old, displaced) = (self.position[vertex as usize], self.elements[place as usize]);
            self.elements.swap(old as usize, place as usize);
            (self.position[displaced as usize], self.position[vertex as usize]) = (old, place);
        }
        let (mark, mut start) = (self.splits.len(), end);
        for group in members.chunk_by(|a, b| a.1 == b.1).rev() {
            start -= group.len() as u32;
            if start > cell {
                group.iter().for_each(|&(.., vertex)| self.cell_of[vertex as usize] = start);
                self.length[start as usize] = group.len() as u32;
                self.length[cell as usize] -= group.len() as u32;
                self.splits.push((start, cell));
            }
        }
        // Hopcroft's saving: what one part would tell follows from the whole and the other parts.
        let parts = || std::iter::once(cell).chain(self.splits[mark..].iter().map(|split| split.0));
        let spared = if self.is_queued[cell as usize] {
            Some(cell)
        } else {
            parts().min_by_key(|&part| !self.length[part as usize])
        };
        for part in parts().filter(|&part| Some(part) != spared) {
            self.is_queued[part as usize] = true;
            self.queue.push_back(part);
        }
    }
}
