//! The tree of partitions of a simple graph of any size, directed or not, whose vertices have colours.
//!
//! Real graphs owe most of their automorphisms to twins and to trees that hang from the rest. Refinement tells apart
//! all that differs in those, so the search chooses only among the other vertices.

use alcuin_graph::{Graph, NONE, Rows, Vertex};

use super::search::{Leaf, Search, Trace, Tree};
use crate::symmetry::partition::Partition;
use crate::{Budget, Spent};

/// The most doubtful vertices, times the vertices and arcs of the graph, that are probed. Forms depend on it.
const MOST_TO_PROBE: u64 = 1 << 22;

pub(super) fn order(graph: &Graph, colours: &[u32], budget: &mut Budget) -> Result<Vec<Vertex>, Spent> {
    budget.spend(16 * graph.vertex_count() + graph.arcs().items().len())?;
    let mut tree = Sparse {
        graph,
        partition: Partition::new(graph),
        is_in_core: core(graph),
        nodes: vec![Node { splits: 0, listed: 1, top: 0, chosen: 0 }],
        pending: vec![Pending { cell: 0, below: NONE }],
        cells: Vec::new(),
    };
    tree.separate(colours, budget)?;
    let mut search = Search::default();
    search.run(&mut tree, budget)?;
    Ok(search.best.order)
}

struct Sparse<'a> {
    graph: &'a Graph,
    partition: Partition<'a>,
    is_in_core: Vec<bool>,
    nodes: Vec<Node>,
    /// For each node a stack of the cells that may need a choice, the latest on top. They share their lower parts.
    pending: Vec<Pending>,
    /// Spare memory.
    cells: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Node {
    /// How many splits have made it.
    splits: usize,
    /// How much of `pending` is its own or its ancestors'.
    listed: usize,
    top: u32,
    chosen: u32,
}

#[derive(Clone, Copy)]
struct Pending {
    cell: u32,
    below: u32,
}

fn sides(graph: &Graph) -> impl Iterator<Item = &Rows> {
    std::iter::once(graph.arcs()).chain(graph.is_directed().then(|| graph.reversed()))
}

/// For each vertex, whether it remains when those with one edge are taken away again and again.
fn core(graph: &Graph) -> Vec<bool> {
    let degree = |vertex| sides(graph).map(|side| side.degree(vertex)).sum();
    let mut degrees: Vec<usize> = graph.vertices().map(degree).collect();
    let mut ends: Vec<Vertex> = graph.vertices().filter(|&vertex| degrees[vertex as usize] < 2).collect();
    while let Some(end) = ends.pop() {
        for &other in sides(graph).flat_map(|side| &side[end]) {
            degrees[other as usize] -= 1;
            if degrees[other as usize] == 1 {
                ends.push(other);
            }
        }
    }
    degrees.into_iter().map(|degree| degree > 1).collect()
}

impl Sparse<'_> {
    /// The largest among a cell of the core and those to which it is joined in part. If there are none of those, the
    /// order of its vertices is of no matter.
    fn largest_about(&mut self, cell: u32) -> Option<u32> {
        let Self { graph, partition, is_in_core, cells, .. } = self;
        let &[vertex, _, ..] = partition.cell(cell) else { return None };
        if !is_in_core[vertex as usize] {
            return None;
        }
        let by_size = |cell: u32| (partition.cell(cell).len(), cell);
        let mut largest = None;
        for side in sides(graph) {
            let neighbours = side[vertex].iter().filter(|&&other| is_in_core[other as usize]);
            cells.clear();
            cells.extend(neighbours.map(|&other| partition.cell_of(other)));
            cells.sort_unstable();
            for arcs in cells.chunk_by(|a, b| a == b) {
                if arcs.len() + usize::from(arcs[0] == cell) < partition.cell(arcs[0]).len() {
                    largest = largest.max(Some(by_size(arcs[0])));
                }
            }
        }
        largest.map(|largest| largest.max(by_size(cell)).1)
    }

    fn node(&self) -> Node {
        self.nodes[self.nodes.len() - 1]
    }
}

impl Tree for Sparse<'_> {
    fn vertex_count(&self) -> usize {
        self.graph.vertex_count()
    }

    /// It stays near the cells that were split last, so that a poor choice shows before others multiply it.
    fn choose_cell(&mut self, budget: &mut Budget) -> Result<Option<Vertex>, Spent> {
        let depth = self.nodes.len() - 1;
        let Node { mut top, .. } = self.node();
        let inherited = depth.checked_sub(1).map_or(0, |parent| self.nodes[parent].splits);
        for &(cell, _) in self.partition.splits[inherited..].iter().rev() {
            if self.partition.cell(cell).len() > 1 {
                self.pending.push(Pending { cell, below: top });
                top = self.pending.len() as u32 - 1;
            }
        }
        while top != NONE {
            let Pending { cell, below } = self.pending[top as usize];
            self.cells.clear();
            let largest = self.largest_about(cell);
            budget.spend(4 + 4 * self.cells.len())?;
            if let Some(chosen) = largest {
                self.nodes[depth] = Node { listed: self.pending.len(), top, chosen, ..self.node() };
                return Ok(Some(self.partition.cell(chosen)[0]));
            }
            top = below;
        }
        Ok(None)
    }

    fn write_cell(&self, out: &mut Vec<Vertex>) {
        out.extend_from_slice(self.partition.cell(self.node().chosen));
    }

    fn descend(&mut self, vertex: Vertex, trace: Trace, budget: &mut Budget) -> Result<bool, Spent> {
        self.partition.individualise(vertex);
        let is_accepted = self.partition.refine(trace, budget)?;
        self.nodes.push(Node { splits: self.partition.splits.len(), ..self.node() });
        Ok(is_accepted)
    }

    fn back_to(&mut self, depth: usize) {
        self.nodes.truncate(depth + 1);
        self.partition.undo(self.node().splits);
        self.pending.truncate(self.node().listed);
    }

    fn write_leaf(&mut self, leaf: &mut Leaf, budget: &mut Budget) -> Result<(), Spent> {
        let Self { graph, partition, .. } = self;
        for position in graph.vertices() {
            while let &[vertex, _, ..] = partition.cell(position) {
                partition.individualise(vertex);
                partition.refine(&mut |_| true, budget)?;
            }
        }
        budget.spend(4 * (graph.vertex_count() + graph.arcs().items().len()))?;
        leaf.order.clone_from(&partition.elements);
        leaf.graph.clear();
        for (tail, &vertex) in (0u32..).zip(&leaf.order) {
            let heads = graph.arcs()[vertex].iter().map(|&head| partition.cell_of(head));
            let heads = heads.filter(|&head| graph.is_directed() || head < tail);
            let start = leaf.graph.len();
            leaf.graph.extend(heads.map(|head| u64::from(tail) << 32 | u64::from(head)));
            leaf.graph[start..].sort_unstable();
        }
        Ok(())
    }

    fn write_doubtful(&mut self, out: &mut Vec<Vertex>) {
        let mut cell = 0;
        while (cell as usize) < self.vertex_count() {
            if self.largest_about(cell).is_some() {
                out.extend_from_slice(self.partition.cell(cell));
            }
            cell += self.partition.cell(cell).len() as u32;
        }
        let size = self.vertex_count() + self.graph.arcs().items().len();
        if out.len() as u64 * size as u64 > MOST_TO_PROBE {
            out.clear();
        }
    }

    fn separate(&mut self, keys: &[u32], budget: &mut Budget) -> Result<(), Spent> {
        self.partition.separate(keys);
        self.partition.refine(&mut |_| true, budget)?;
        self.nodes[0].splits = self.partition.splits.len();
        Ok(())
    }
}
