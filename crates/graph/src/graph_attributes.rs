//! A graph's view of the attributes of its file.

use crate::attributes::{Attached, Attributes, Domain, Group, Value};
use crate::{Edge, Graph, Vertex};

impl Graph {
    /// The attributes of the file that it came from, if that had any.
    pub fn attributes(&self) -> Option<&Attributes> {
        self.attached.as_ref().map(|attached| &*attached.all)
    }

    /// The values that a vertex has.
    pub fn vertex_values(&self, vertex: Vertex) -> impl Iterator<Item = Value<'_>> {
        self.attached.iter().flat_map(move |file| file.all.of(Domain::Vertex, file.vertices[vertex as usize]))
    }

    /// The values that an edge has.
    pub fn edge_values(&self, edge: Edge) -> impl Iterator<Item = Value<'_>> {
        self.attached.iter().flat_map(move |file| file.all.of(Domain::Edge, file.edge_of_arc[edge.arc]))
    }

    /// The ends of an edge in the order in which its file gave them, on which an arrowhead or a port depends.
    pub fn ends_as_written(&self, edge: Edge) -> [Vertex; 2] {
        let is_turned = |file: &Attached| {
            let tail = file.all.tails.get(file.edge_of_arc[edge.arc] as usize);
            tail.is_some_and(|&tail| tail != file.vertices[edge.tail as usize])
        };
        if self.attached.as_ref().is_some_and(is_turned) {
            [edge.head, edge.tail]
        } else {
            [edge.tail, edge.head]
        }
    }

    /// The members of a group that are still in the graph.
    pub fn members(&self, group: &Group) -> impl Iterator<Item = Vertex> {
        let vertices = self.attached.as_ref().map_or(&[][..], |file| &file.vertices);
        group
            .members
            .iter()
            .filter_map(|member| vertices.binary_search(member).ok())
            .map(|place| place as Vertex)
    }
}
