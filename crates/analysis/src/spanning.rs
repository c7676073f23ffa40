//! A cheapest spanning forest, by Kruskal, *On the Shortest Spanning Subtree of a Graph and the Traveling Salesman
//! Problem*.

use alcuin_graph::{Cost, Graph, Vertex};
use petgraph::unionfind::UnionFind;

/// A tree in each component of the underlying graph.
#[derive(Clone, Debug)]
pub struct Spanning {
    /// Its edges, each as a tail and a head, from the cheapest.
    pub edges: Vec<[Vertex; 2]>,
    /// What they cost together.
    pub cost: Cost,
}

/// A spanning forest of the least cost. Costs may be negative. `O(n + m log m)` time.
pub fn cheapest_forest(graph: &Graph) -> Spanning {
    let mut edges: Vec<_> = graph.edges().collect();
    edges.sort_by_key(|edge| graph.cost(edge.arc));
    let mut trees = UnionFind::new(graph.vertex_count());
    edges.retain(|edge| trees.union(edge.tail, edge.head));
    Spanning {
        cost: edges.iter().map(|edge| graph.cost(edge.arc)).sum(),
        edges: edges.iter().map(|edge| [edge.tail, edge.head]).collect(),
    }
}
