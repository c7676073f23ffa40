//! The underlying graph with its loops and parallel edges.

use alcuin_graph::{Graph, Vertex};
use itertools::Itertools;

/// Every edge, with its lower end first, sorted. An arc and one that is opposite to it are one edge.
pub fn edges(graph: &Graph) -> Vec<[Vertex; 2]> {
    let arcs = || graph.arcs().pairs();
    let rising =
        arcs().filter(|(tail, head)| tail <= head).map(|(tail, head)| [tail, head]).sorted_unstable();
    if !graph.is_directed() {
        return rising.collect();
    }
    let falling =
        arcs().filter(|(tail, head)| tail > head).map(|(tail, head)| [head, tail]).sorted_unstable();
    rising.merge_join_by(falling, Ord::cmp).map(|either| either.reduce(|edge, _| edge)).collect()
}
