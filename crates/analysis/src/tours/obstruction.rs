//! Reasons, found in linear time, why a graph has no tour.

use alcuin_graph::{Graph, Rows, Vertex};
use alcuin_witness::{DeadEnds, OneWay, Shatter, Witness};

use crate::bipartite::{Bipartition, bipartition};
use crate::blocks::Blocks;
use crate::breadth_first::BreadthFirst;
use crate::components::{class_of, strong_components};

/// Why there is no tour.
#[derive(Clone, Debug)]
pub enum Obstruction {
    /// The graph has too few vertices.
    TooSmall,
    /// The graph falls into this many components.
    Disconnected(usize),
    /// A tour cannot pass through these vertices.
    DeadEnds(Vec<Vertex>),
    /// Without these vertices the graph falls into too many pieces.
    Shatters {
        /// The vertices to remove.
        removed: Vec<Vertex>,
        /// The number of pieces that they leave.
        pieces: usize,
    },
    /// The graph is bipartite, and this side is too much the smaller.
    UnequalSides(Vec<Vertex>),
    /// The first vertex cannot reach the second; for a path, neither can reach the other.
    OneWay(Vertex, Vertex),
}

impl Obstruction {
    /// The proof.
    pub fn witness(&self) -> Witness {
        match self.clone() {
            Self::TooSmall | Self::Disconnected(_) => Shatter { removed: Vec::new() }.into(),
            Self::DeadEnds(vertices) => DeadEnds { vertices }.into(),
            Self::Shatters { removed, .. } | Self::UnequalSides(removed) => Shatter { removed }.into(),
            Self::OneWay(from, to) => OneWay { from, to }.into(),
        }
    }
}

/// The simplest reason why there is no Hamiltonian cycle or path, if a simple one exists.
pub fn obstruction(graph: &Graph, blocks: &Blocks, closed: bool) -> Option<Obstruction> {
    let order = graph.vertex_count();
    let loose_ends = if closed { 0 } else { 2 };
    if blocks.forest.tree_count() > 1 {
        return Some(Obstruction::Disconnected(blocks.forest.tree_count()));
    }
    if order < if closed { 3 - usize::from(graph.is_directed()) } else { 1 } {
        return Some(Obstruction::TooSmall);
    }
    let stuck = |row: &[Vertex], vertex| row.iter().all(|&other| other == vertex);
    let is_dead_end = |&vertex: &Vertex| {
        graph.underlying().degree(vertex) < 2
            || stuck(&graph.arcs()[vertex], vertex)
            || stuck(&graph.reversed()[vertex], vertex)
    };
    let dead_ends: Vec<_> = graph.vertices().filter(is_dead_end).take(loose_ends + 1).collect();
    if order > 2 && dead_ends.len() > loose_ends {
        return Some(Obstruction::DeadEnds(dead_ends));
    }
    crowded_cut_vertex(graph.underlying(), blocks, closed)
        .or_else(|| unequal_sides(graph, closed))
        .or_else(|| one_way(graph, closed))
}

/// A cycle can have no cut vertex, and a path none that leaves three pieces.
fn crowded_cut_vertex(edges: &Rows, blocks: &Blocks, closed: bool) -> Option<Obstruction> {
    let mut pieces = vec![0; edges.len()];
    blocks.members.items().iter().for_each(|&vertex| pieces[vertex as usize] += 1);
    let &vertex = blocks.cut_vertices.iter().find(|&&vertex| closed || pieces[vertex as usize] > 2)?;
    Some(Obstruction::Shatters { removed: vec![vertex], pieces: pieces[vertex as usize] })
}

fn unequal_sides(graph: &Graph, closed: bool) -> Option<Obstruction> {
    let Bipartition::Bipartite(colouring) =
        bipartition(graph, &BreadthFirst::spanning(graph.underlying(), None))
    else {
        return None;
    };
    let surplus = graph.vertex_count() - 2 * colouring.side.len();
    (surplus > usize::from(!closed)).then_some(Obstruction::UnequalSides(colouring.side))
}

/// A cycle needs one strong component. A path needs an arc from each to the next.
fn one_way(graph: &Graph, closed: bool) -> Option<Obstruction> {
    if !graph.is_directed() {
        return None;
    }
    let components = strong_components(graph);
    let component = class_of(graph.vertex_count(), &components);
    let leads_on = |index: u32| {
        components[index - 1]
            .iter()
            .flat_map(|&tail| &graph.arcs()[tail])
            .any(|&head| component[head as usize] == index)
    };
    let gap = components.vertices().skip(1).find(|&index| closed || !leads_on(index))?;
    Some(Obstruction::OneWay(components[gap][0], components[gap - 1][0]))
}
