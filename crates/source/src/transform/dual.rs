//! The dual of a planar graph, whose vertices are the faces of one of its drawings.
//!
//! In that drawing the components lie side by side, each with its longest face outwards. Parallel edges lie next to
//! each other, and a loop encloses nothing. A directed graph is taken as its underlying graph.

use std::sync::Arc;

use alcuin_analysis::breadth_first::BreadthFirst;
use alcuin_analysis::planarity::{Planarity, planarity};
use alcuin_graph::{Cost, Graph, GraphBuilder, NONE, Rows, Vertex};
use itertools::Itertools;

use super::names::{distinct, part};

/// The most corners that the name of a face lists in full.
const MOST_CORNERS: usize = 6;

/// Edge `e` has the *sides* `2e`, which leaves its tail, and `2e + 1`, which leaves its head.
pub(super) struct Faces<'a> {
    graph: &'a Graph,
    edges: Vec<Edge>,
    /// The sides round each face. The first is the outer face, which every component shares.
    faces: Rows,
}

struct Edge {
    ends: [Vertex; 2],
    cost: Cost,
    label: Option<String>,
}

impl<'a> Faces<'a> {
    /// `None` if the graph is not planar.
    pub(super) fn of(graph: &'a Graph) -> Option<Self> {
        let Planarity::Planar(embedding) = planarity(graph.underlying()) else { return None };
        let edges = edges_of(graph);
        let walks = walks(next_sides(&edges, &embedding.rotations));
        let mut faces = Self { graph, edges, faces: Rows::default() };
        let is_outer = faces.longest_of_each_component(&walks);
        let with = |wanted: bool| {
            walks.iter().zip(&is_outer).filter(move |(_, is)| **is == wanted).map(|pair| pair.0)
        };
        faces.faces.push_row(with(true).flatten().copied());
        for walk in with(false) {
            faces.faces.push_row(walk.iter().copied());
        }
        Some(faces)
    }

    pub(super) fn count(&self) -> usize {
        self.faces.len()
    }

    /// The dual.
    pub(super) fn graph(&self) -> Graph {
        let mut face_of = vec![NONE; 2 * self.edges.len()];
        for (face, side) in self.faces.pairs() {
            face_of[side as usize] = face;
        }
        let mut builder = GraphBuilder::default();
        for (edge, (&left, &right)) in self.edges.iter().zip(face_of.iter().tuples()) {
            let across = builder.add_edge(left, right);
            builder.set_cost(across, edge.cost);
            if let Some(label) = &edge.label {
                builder.set_label(across, label);
            }
        }
        builder.build(false, self.count(), Arc::new(distinct(self.faces.iter().map(|face| self.name(face)))))
    }

    fn corner(&self, side: u32) -> Vertex {
        self.edges[side as usize / 2].ends[side as usize % 2]
    }

    fn longest_of_each_component(&self, walks: &Rows) -> Vec<bool> {
        let forest = BreadthFirst::spanning(self.graph.underlying(), None);
        let mut root = forest.parent;
        for vertex in forest.order {
            root[vertex as usize] = root[root[vertex as usize] as usize];
        }
        let mut longest = vec![NONE; root.len()];
        for walk in walks.vertices() {
            let best = &mut longest[root[self.corner(walks[walk][0]) as usize] as usize];
            if *best == NONE || walks.degree(walk) > walks.degree(*best) {
                *best = walk;
            }
        }
        let mut is_longest = vec![false; walks.len()];
        for walk in longest.into_iter().filter(|&walk| walk != NONE) {
            is_longest[walk as usize] = true;
        }
        is_longest
    }

    /// Its corners from the least, towards the lesser of that one's neighbours.
    fn name(&self, face: &[u32]) -> String {
        let mut corners = face.iter().map(|&side| self.corner(side)).collect_vec();
        let Some(least) = corners.iter().position_min() else { return "plane".into() };
        corners.rotate_left(least);
        if corners.get(1) > corners.last() {
            corners[1..].reverse();
        }
        let mut parts = corners.iter().map(|&corner| part(self.graph, corner));
        if corners.len() <= MOST_CORNERS { parts.join("-") } else { parts.take(3).join("-") + "-..." }
    }
}

fn edges_of(graph: &Graph) -> Vec<Edge> {
    if graph.is_directed() {
        let pairs = graph.underlying().pairs().filter(|(a, b)| a < b);
        return pairs.map(|ends| Edge { ends: ends.into(), cost: Cost::ONE, label: None }).collect();
    }
    let edges = graph.labelled_edges();
    edges
        .map(|(edge, label)| Edge { ends: [edge.tail, edge.head], cost: graph.cost(edge.arc), label })
        .collect()
}

/// For each side, the next round its face. A rotation is a vertex and then its neighbours in order.
fn next_sides(edges: &[Edge], rotations: &Rows) -> Vec<u32> {
    let ends = edges.iter().flat_map(|edge| edge.ends);
    let leaving = Rows::grouped(rotations.len(), || ends.clone().zip(0..));
    let mut next = vec![NONE; 2 * edges.len()];
    let mut place = vec![0; rotations.len()];
    let mut sides = Vec::new();
    for rotation in rotations.iter() {
        for (index, &vertex) in rotation.iter().enumerate() {
            place[vertex as usize] = index;
        }
        leaving[rotation[0]].clone_into(&mut sides);
        // Parallel edges come in one order at their tail, and in the opposite order at their head.
        sides.sort_unstable_by_key(|&side| {
            let [tail, head] = edges[side as usize / 2].ends;
            if tail == rotation[0] { (place[head as usize], side) } else { (place[tail as usize], !side) }
        });
        for (&side, &after) in sides.iter().circular_tuple_windows() {
            next[side as usize ^ 1] = after;
        }
    }
    next
}

/// The cycles of a permutation.
fn walks(mut next: Vec<u32>) -> Rows {
    let mut walks = Rows::default();
    for first in 0..next.len() as u32 {
        let mut side = first;
        if next[side as usize] == NONE {
            continue;
        }
        while next[side as usize] != NONE {
            walks.push_item(side);
            side = std::mem::replace(&mut next[side as usize], NONE);
        }
        walks.end_row();
    }
    walks
}
