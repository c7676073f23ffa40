//! Whether a symmetry can keep any tour at all.
//!
//! It must reverse a path. It must reverse a cycle, or turn it by some number of steps. A reversal leaves a vertex
//! or an edge in place wherever its axis meets the tour, and nothing else. A turn moves every vertex, and in a
//! bipartite graph it changes their colours exactly if its number of steps is odd.

use alcuin_graph::{Graph, Vertex};
use itertools::Itertools;

use crate::breadth_first::BreadthFirst;

/// `image` is that of each vertex of a connected graph, under a symmetry of order one, two or four.
pub(super) fn can_keep_a_tour(graph: &Graph, image: &[Vertex], closed: bool) -> bool {
    let (edges, order, moved) =
        (graph.underlying(), graph.vertex_count(), |vertex: Vertex| image[vertex as usize]);
    let fixed = graph.vertices().filter(|&vertex| moved(vertex) == vertex).count();
    let is_involution = graph.vertices().all(|vertex| moved(moved(vertex)) == vertex);
    let flipped = edges.pairs().filter(|&(a, b)| a < b && moved(a) == b).count();
    let on_axis = 1 + usize::from(closed);
    let can_reverse = is_involution && fixed <= on_axis && fixed + flipped >= on_axis;

    let colour =
        BreadthFirst::spanning(edges, None).depths().into_iter().map(|depth| depth % 2 == 1).collect_vec();
    let differ = |a: Vertex, b: Vertex| colour[a as usize] != colour[b as usize];
    let is_odd = (order / if is_involution { 2 } else { 4 }) % 2 == 1;
    let colours_agree =
        !edges.pairs().all(|(a, b)| differ(a, b)) || graph.vertices().all(|v| differ(v, moved(v)) == is_odd);
    fixed == order || can_reverse || (closed && fixed == 0 && colours_agree)
}
