//! To and from petgraph. Seen through petgraph's traits, a [`Graph`] is the directed graph of its arcs.

use std::fmt::Display;
use std::iter::Copied;
use std::ops::Range;
use std::slice::Iter;
use std::sync::Arc;

use fixedbitset::FixedBitSet;
use petgraph::visit::{
    Data, EdgeRef, GraphBase, GraphProp, IntoEdgeReferences, IntoEdges, IntoNeighbors, IntoNeighborsDirected,
    IntoNodeIdentifiers, IntoNodeReferences, NodeCompactIndexable, NodeCount, NodeIndexable, NodeRef,
    Visitable,
};
use petgraph::{Directed, Direction};

use crate::{Cost, Edge, Graph, GraphBuilder, NONE, NameTable, Vertex};

/// Copies any petgraph graph. Vertices are named by their weights; equal names get a suffix.
pub fn from_petgraph<G, E>(
    source: G,
    mut cost: impl FnMut(&G::EdgeWeight) -> Result<Cost, E>,
) -> Result<Graph, E>
where
    G: IntoNodeReferences + IntoEdgeReferences + IntoNeighbors + NodeIndexable + GraphProp,
    G::NodeWeight: Display,
{
    let mut names = NameTable::default();
    let mut vertex_at = vec![NONE; source.node_bound()];
    for node in source.node_references() {
        vertex_at[source.to_index(node.id())] = names.add_distinct(&node.weight().to_string());
    }
    // An undirected `Csr` lists each edge from both ends, and the other graph types list it once.
    let listed = source.edge_references().filter(|edge| edge.source() != edge.target()).count();
    let ends =
        source.node_identifiers().flat_map(|id| source.neighbors(id).filter(move |&other| other != id));
    let listed_twice = !source.is_directed() && listed == ends.count();

    let mut builder = GraphBuilder::default();
    for edge in source.edge_references() {
        let [tail, head] = [edge.source(), edge.target()].map(|id| vertex_at[source.to_index(id)]);
        if !listed_twice || tail <= head {
            let number = builder.add_edge(tail, head);
            builder.set_cost(number, cost(edge.weight())?);
        }
    }
    Ok(builder.build(source.is_directed(), names.len(), Arc::new(names)))
}

impl GraphBase for Graph {
    type NodeId = Vertex;
    type EdgeId = usize;
}

impl Data for Graph {
    type NodeWeight = ();
    type EdgeWeight = ();
}

impl GraphProp for Graph {
    type EdgeType = Directed;
}

impl NodeCount for Graph {
    fn node_count(&self) -> usize {
        self.vertex_count()
    }
}

impl NodeIndexable for Graph {
    fn node_bound(&self) -> usize {
        self.vertex_count()
    }

    fn to_index(&self, vertex: Vertex) -> usize {
        vertex as usize
    }

    fn from_index(&self, index: usize) -> Vertex {
        index as Vertex
    }
}

impl NodeCompactIndexable for Graph {}

impl Visitable for Graph {
    type Map = FixedBitSet;

    fn visit_map(&self) -> FixedBitSet {
        FixedBitSet::with_capacity(self.vertex_count())
    }

    fn reset_map(&self, map: &mut FixedBitSet) {
        map.clear();
        map.grow(self.vertex_count());
    }
}

impl IntoNodeIdentifiers for &Graph {
    type NodeIdentifiers = Range<Vertex>;

    fn node_identifiers(self) -> Range<Vertex> {
        self.vertices()
    }
}

impl<'a> IntoNeighbors for &'a Graph {
    type Neighbors = Copied<Iter<'a, Vertex>>;

    #[inline]
    fn neighbors(self, vertex: Vertex) -> Self::Neighbors {
        self.arcs()[vertex].iter().copied()
    }
}

impl<'a> IntoNeighborsDirected for &'a Graph {
    type NeighborsDirected = Copied<Iter<'a, Vertex>>;

    fn neighbors_directed(self, vertex: Vertex, direction: Direction) -> Self::NeighborsDirected {
        let rows = if direction == Direction::Outgoing { self.arcs() } else { self.reversed() };
        rows[vertex].iter().copied()
    }
}

impl EdgeRef for Edge {
    type NodeId = Vertex;
    type EdgeId = usize;
    type Weight = ();

    fn source(&self) -> Vertex {
        self.tail
    }

    fn target(&self) -> Vertex {
        self.head
    }

    fn weight(&self) -> &() {
        &()
    }

    fn id(&self) -> usize {
        self.arc
    }
}

impl<'a> IntoEdgeReferences for &'a Graph {
    type EdgeRef = Edge;
    type EdgeReferences = Box<dyn Iterator<Item = Edge> + 'a>;

    fn edge_references(self) -> Self::EdgeReferences {
        Box::new(self.vertices().flat_map(|tail| self.arcs_from(tail)))
    }
}

impl<'a> IntoEdges for &'a Graph {
    type Edges = Box<dyn Iterator<Item = Edge> + 'a>;

    fn edges(self, tail: Vertex) -> Self::Edges {
        Box::new(self.arcs_from(tail))
    }
}

#[cfg(test)]
mod tests {
    use petgraph::Undirected;
    use petgraph::csr::Csr;
    use petgraph::graph::UnGraph;

    use super::*;

    fn unit<W>(_: &W) -> Result<Cost, ()> {
        Ok(Cost::ONE)
    }

    #[test]
    fn an_undirected_edge_is_copied_once_from_any_graph_type() {
        let mut csr = Csr::<&str, (), Undirected>::new();
        let mut list = UnGraph::<&str, ()>::default();
        for name in ["a", "b", "a"] {
            csr.add_node(name);
            list.add_node(name);
        }
        for (tail, head) in [(0, 1), (2, 1), (2, 2)] {
            csr.add_edge(tail, head, ());
            list.add_edge(tail.into(), head.into(), ());
        }
        for graph in [from_petgraph(&csr, unit).unwrap(), from_petgraph(&list, unit).unwrap()] {
            assert_eq!((graph.edge_count(), graph.loop_count(), graph.parallel_edges().len()), (3, 1, 0));
            assert_eq!(graph.name(2), "a (2)");
        }
    }
}
