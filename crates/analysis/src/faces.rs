//! The faces of a drawing without crossings.
//!
//! Components lie side by side, each with its largest face outside. Parallel edges lie next to each other, with a face
//! of size two between each two. A loop holds a face of size one, and lies in the largest face at its vertex.

use std::cmp::Reverse;

use alcuin_graph::{Graph, NONE, Rows, Vertex};
use alcuin_witness::{Embedding, FaceWalks};
use itertools::Itertools;

use crate::breadth_first::BreadthFirst;
use crate::multigraph;

/// The faces of one drawing of a graph.
#[derive(Clone, Debug)]
pub struct Faces {
    /// The number of edges round each face, in rising order. An edge with one face on both sides counts twice.
    pub sizes: Vec<usize>,
    /// The number of components.
    pub components: usize,
    /// The walks round the faces of the underlying graph, from the longest.
    pub witness: FaceWalks,
}

/// The faces of an embedding of the underlying graph. `O(n + m log m)` time.
pub fn faces(graph: &Graph, embedding: &Embedding) -> Faces {
    let walks = walks(&embedding.rotations);
    let walks: Rows =
        walks.iter().sorted_by_key(|walk| Reverse(walk.len())).map(|walk| walk.iter().copied()).collect();

    let forest = BreadthFirst::spanning(graph.underlying(), None);
    let mut component = vec![0; graph.vertex_count()];
    for (number, tree) in forest.trees().enumerate() {
        for &vertex in tree {
            component[vertex as usize] = number;
        }
    }
    let components = forest.trees().count();
    let mut is_outlined = vec![false; components];
    // The outer face is the first.
    let mut sizes = vec![0];
    let mut face_at = vec![0; graph.vertex_count()];
    let mut is_placed = vec![false; graph.vertex_count()];
    for walk in walks.iter() {
        let is_inner = std::mem::replace(&mut is_outlined[component[walk[0] as usize]], true);
        let face = if is_inner { sizes.len() } else { 0 };
        sizes.extend(is_inner.then_some(0));
        sizes[face] += walk.len();
        for &vertex in walk {
            if !std::mem::replace(&mut is_placed[vertex as usize], true) {
                face_at[vertex as usize] = face;
            }
        }
    }
    for (count, [low, high]) in multigraph::edges(graph).into_iter().dedup_with_count() {
        if low == high {
            sizes[face_at[low as usize]] += count;
            sizes.extend(std::iter::repeat_n(1, count));
        } else {
            sizes.extend(std::iter::repeat_n(2, count - 1));
        }
    }
    sizes.sort_unstable();
    Faces { sizes, components, witness: FaceWalks { walks } }
}

/// The closed walks that leave each vertex by the edge after the one that they came by. There is a row of `rotations`
/// for each vertex: itself, and then its neighbours in order.
fn walks(rotations: &Rows) -> Rows {
    // An arc is known by the place of its head in the row of its tail.
    let items = rotations.items();
    let mut arcs: Vec<(Vertex, Vertex, u32)> = Vec::with_capacity(items.len());
    let mut following = vec![NONE; items.len()];
    for row in rotations.vertices() {
        let span = rotations.span(row);
        let tail = items[span.start];
        for arc in span.start + 1..span.end {
            arcs.push((tail.min(items[arc]), tail.max(items[arc]), arc as u32));
            following[arc] = if arc + 1 < span.end { arc + 1 } else { span.start + 1 } as u32;
        }
    }
    arcs.sort_unstable();
    for &[(.., forth), (.., back)] in arcs.as_chunks().0 {
        following.swap(forth as usize, back as usize);
    }
    let mut walks = Rows::with_capacity(0, arcs.len());
    for first in 0..items.len() {
        if following[first] == NONE {
            continue;
        }
        let mut arc = first;
        while following[arc] != NONE {
            walks.push_item(items[arc]);
            arc = std::mem::replace(&mut following[arc], NONE) as usize;
        }
        walks.end_row();
    }
    walks
}
