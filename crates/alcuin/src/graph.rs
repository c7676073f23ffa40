//! A graph together with where it came from.

use std::sync::Arc;

use alcuin_analysis::matrices;
use alcuin_family::{Expert, Instance, Layman, Touring};
use alcuin_graph::Vertex;
use alcuin_graph::words::bytes;
use nalgebra::DMatrix;
use petgraph::graph::{DiGraph, NodeIndex};
use serde_json::{Map, Value};

use crate::{Error, ErrorKind};

/// The graph of a [`Source`](crate::Source). Cloning it is cheap.
#[derive(Clone)]
pub struct Graph(pub(crate) Arc<Built>);

pub(crate) struct Built {
    pub(crate) graph: alcuin_graph::Graph,
    /// What it is, in a few words.
    pub(crate) title: String,
    /// What a report records of the source, from which it can be built again.
    pub(crate) record: Map<String, Value>,
    pub(crate) warnings: Vec<String>,
    pub(crate) memory: u64,
    /// The start and goals that were given by name, rather than by the puzzle or the graph file.
    pub(crate) start: Option<String>,
    pub(crate) goals: Vec<String>,
    /// The puzzle that it is the graph of.
    pub(crate) instance: Option<Arc<Instance>>,
    /// Whether it is exactly that puzzle's graph, with nothing left out or merged.
    pub(crate) is_whole: bool,
    /// Whether the puzzle's rules were enough, so that `graph` was left empty.
    pub(crate) is_unbuilt: bool,
}

impl Graph {
    /// The number of vertices.
    pub fn vertex_count(&self) -> usize {
        self.0.graph.vertex_count()
    }

    /// The number of edges, or of arcs if it is directed, with loops and parallel ones.
    pub fn edge_count(&self) -> usize {
        self.0.graph.edge_count()
    }

    /// Whether its edges have a direction.
    pub fn is_directed(&self) -> bool {
        self.0.graph.is_directed()
    }

    /// The name of each vertex. Matrices and petgraph's indices follow this order.
    pub fn names(&self) -> impl ExactSizeIterator<Item = String> {
        self.0.graph.vertices().map(|vertex| self.0.graph.name(vertex))
    }

    /// Whatever was skipped or had to be guessed when its file was read.
    pub fn warnings(&self) -> &[String] {
        &self.0.warnings
    }

    /// A copy for petgraph, with names as node weights and costs as edge weights. Each edge is there once, so
    /// for an undirected graph go on with `into_edge_type`.
    ///
    /// ```
    /// let graph = alcuin::Source::new("ko").graph()?.to_petgraph().into_edge_type::<petgraph::Undirected>();
    /// assert_eq!(petgraph::algo::connected_components(&graph), 1);
    /// # Ok::<(), alcuin::Error>(())
    /// ```
    pub fn to_petgraph(&self) -> DiGraph<String, f64> {
        let graph = &self.0.graph;
        let mut copy = DiGraph::with_capacity(graph.vertex_count(), graph.edge_count());
        self.names().for_each(|name| _ = copy.add_node(name));
        let node = |vertex: Vertex| NodeIndex::new(vertex as usize);
        copy.extend_with_edges(
            graph.edges().map(|edge| (node(edge.tail), node(edge.head), graph.cost(edge.arc).to_float())),
        );
        copy
    }

    /// The number of arcs from each row's vertex to each column's. A loop counts once, and costs play no part.
    /// A matrix beyond the memory limit is refused.
    pub fn adjacency_matrix(&self) -> Result<DMatrix<f64>, Error> {
        self.dense(matrices::adjacency)
    }

    /// The arcs that leave each vertex on the diagonal, less the adjacency matrix.
    ///
    /// ```
    /// let laplacian = alcuin::Source::new("ko").graph()?.laplacian()?;
    /// let spanning_trees = laplacian.remove_row(0).remove_column(0).determinant();
    /// assert_eq!(spanning_trees.round(), 113_448_960.0);
    /// # Ok::<(), alcuin::Error>(())
    /// ```
    pub fn laplacian(&self) -> Result<DMatrix<f64>, Error> {
        self.dense(matrices::laplacian)
    }

    fn dense(&self, make: fn(&alcuin_graph::Graph) -> DMatrix<f64>) -> Result<DMatrix<f64>, Error> {
        let (needed, limit) = (8.0 * (self.vertex_count() as f64).powi(2), self.0.memory as f64);
        if needed > limit {
            let message =
                format!("its matrix needs {}, and the memory limit is {}", bytes(needed), bytes(limit));
            return Err(Error::new(ErrorKind::TooLarge, message).about(&self.label()));
        }
        Ok(make(&self.0.graph))
    }

    /// Whether its start, and its goals, were given by name.
    pub(crate) fn has_named(&self) -> [bool; 2] {
        [self.0.start.is_some(), !self.0.goals.is_empty()]
    }

    pub(crate) fn touring(&self) -> Touring {
        self.0.instance.as_ref().map(|instance| instance.touring()).unwrap_or_default()
    }

    /// What its family knows, unless options have changed the puzzle.
    pub(crate) fn expert(&self) -> &dyn Expert {
        self.0.instance.as_ref().filter(|_| self.0.is_whole).map_or(&Layman, |instance| instance.expert())
    }

    /// What it is and where it came from, as the first line of a text.
    pub(crate) fn heading(&self) -> String {
        let (title, label) = (&self.0.title, self.label());
        alcuin_graph::escape::terminal(&if title.is_empty() { label } else { format!("{title} ({label})") })
            .into_owned()
    }

    /// The source as it was given.
    pub(crate) fn label(&self) -> String {
        let name = self.0.record["name"].as_str().unwrap_or("");
        let name = match name {
            "-" => "standard input",
            "" => self.0.record.get("rules").and_then(Value::as_str).unwrap_or(""),
            name => name,
        };
        let noun = if self.0.instance.is_some() { "level" } else { "graph" };
        self.0.record.get("index").map_or_else(|| name.into(), |index| format!("{name}, {noun} {index}"))
    }
}

impl std::fmt::Debug for Graph {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = formatter.debug_struct("Graph");
        fields
            .field("source", &self.label())
            .field("vertices", &self.vertex_count())
            .field("edges", &self.edge_count())
            .finish()
    }
}
