//! Reasons, found in linear time, why a graph has no tour.

use alcuin_graph::{Graph, Vertex};
use alcuin_witness::{Clash, DeadEnds, ForcedEdges, Judge, OneWay, Pockets, Shatter, Witness};
use itertools::Itertools;

use super::circuit::Circuit;
use super::partial::Partial;
use super::question::Question;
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
    /// A path would need an end in each of these parts, given by its door and a vertex inside.
    Pockets(Vec<[Vertex; 2]>),
    /// Without these vertices the graph falls into too many pieces.
    Shatters {
        /// The vertices to remove.
        removed: Vec<Vertex>,
        /// The number of pieces that they leave.
        pieces: usize,
    },
    /// The graph is bipartite, and this side has too few vertices to come between those of the other.
    UnequalSides(Vec<Vertex>),
    /// The first vertex cannot reach the second; for a path, neither can reach the other.
    OneWay(Vertex, Vertex),
    /// Edges are forced until they clash.
    Forced(ForcedEdges, Clash),
}

impl Obstruction {
    /// The proof.
    pub fn witness(&self) -> Witness {
        match self.clone() {
            Self::TooSmall | Self::Disconnected(_) => Shatter { removed: Vec::new() }.into(),
            Self::DeadEnds(vertices) => DeadEnds { vertices }.into(),
            Self::Pockets(doors) => Pockets { doors }.into(),
            Self::Shatters { removed, .. } | Self::UnequalSides(removed) => Shatter { removed }.into(),
            Self::OneWay(from, to) => OneWay { from, to }.into(),
            Self::Forced(forced, _) => forced.into(),
        }
    }
}

impl Question {
    /// The most pieces into which a tour falls without these vertices.
    pub fn most_pieces(&self, removed: &[Vertex]) -> usize {
        if self.closed {
            return removed.len().max(1);
        }
        let has_first = self.ends.first.is_some_and(|first| removed.contains(&first));
        let among = removed.iter().filter(|&&vertex| self.ends.may_end(vertex)).count();
        let has_last = self.ends.last.as_ref().is_some_and(|last| last.len() == among);
        (removed.len() + 1).saturating_sub(usize::from(has_first) + usize::from(has_last))
    }
}

/// The simplest reason why there is no tour, if a simple one exists. `blocks` are those of the underlying graph.
pub fn obstruction(graph: &Graph, blocks: &Blocks, question: &Question) -> Option<Obstruction> {
    let (order, closed) = (graph.vertex_count(), question.closed);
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
    let mut blocks_at = vec![0; order];
    blocks.members.items().iter().for_each(|&vertex| blocks_at[vertex as usize] += 1);
    let crowded =
        graph.vertices().find(|&vertex| blocks_at[vertex as usize] > question.most_pieces(&[vertex]));
    crowded
        .map(|vertex| Obstruction::Shatters { removed: vec![vertex], pieces: blocks_at[vertex as usize] })
        .or_else(|| pockets(blocks, &blocks_at, question))
        .or_else(|| unequal_sides(graph, question))
        .or_else(|| one_way(graph, closed))
}

/// A block with only one cut vertex must hold an end of the path.
fn pockets(blocks: &Blocks, blocks_at: &[usize], question: &Question) -> Option<Obstruction> {
    let pocket = |members: &[Vertex]| {
        let door = *members.iter().filter(|&&vertex| blocks_at[vertex as usize] > 1).exactly_one().ok()?;
        let inside = || members.iter().copied().filter(|&vertex| vertex != door);
        let ends = [inside().any(|v| question.ends.may_start(v)), inside().any(|v| question.ends.may_end(v))];
        Some(([door, inside().next()?], ends))
    };
    let pockets = blocks.members.iter().filter_map(pocket).take(3).collect_vec();
    let named = match pockets[..] {
        [] => return None,
        [(_, one), (_, other)] if (one[0] && other[1]) || (other[0] && one[1]) => return None,
        _ => pockets.iter().find(|pocket| pocket.1 == [false; 2]).map_or(&pockets[..], std::slice::from_ref),
    };
    Some(Obstruction::Pockets(named.iter().map(|pocket| pocket.0).collect()))
}

fn unequal_sides(graph: &Graph, question: &Question) -> Option<Obstruction> {
    let Bipartition::Bipartite(colouring) =
        bipartition(graph, &BreadthFirst::spanning(graph.underlying(), None))
    else {
        return None;
    };
    let mut is_other = vec![true; graph.vertex_count()];
    colouring.side.iter().for_each(|&vertex| is_other[vertex as usize] = false);
    let other = graph.vertices().filter(|&vertex| is_other[vertex as usize]).collect();
    let is_short = |side: &Vec<Vertex>| graph.vertex_count() - side.len() > question.most_pieces(side);
    [colouring.side, other].into_iter().find(is_short).map(Obstruction::UnequalSides)
}

/// Edges that are forced and clash, if the rules of [`Partial`] find some in a plain circuit.
pub(super) fn forced_edges(graph: &Graph, question: &Question, circuit: &Circuit) -> Option<Obstruction> {
    let mut partial = Partial::new(circuit);
    partial.record = Some(Vec::new());
    partial.begin().err()?;
    let looked_at =
        partial.record.take()?.into_iter().chain([partial.latest]).map(|vertex| circuit.origin(vertex));
    let vertices = looked_at.filter(|&vertex| vertex < circuit.ring.order).dedup().collect();
    let mut forced = ForcedEdges { vertices, closed: question.closed };
    // A clash that turns on the apex has no witness in the graph's own terms.
    let judge = Judge::new(graph).with_tour_ends(question.ends.clone());
    let mut clash = forced.clash(&judge).ok()?;
    if forced.vertices.len() * (forced.vertices.len() + graph.vertex_count()) < 1 << 20 {
        for index in (0..forced.vertices.len()).rev() {
            let vertex = forced.vertices.remove(index);
            match forced.clash(&judge) {
                Ok(shorter) => clash = shorter,
                Err(_) => forced.vertices.insert(index, vertex),
            }
        }
    }
    Some(Obstruction::Forced(forced, clash))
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
