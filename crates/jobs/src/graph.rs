//! A graph together with where it came from.

use std::fmt::{self, Display};
use std::sync::Arc;

use alcuin_analysis::matrices;
use alcuin_graph::words::bytes;
use alcuin_source::{Built, Description, Error, ErrorKind, Pending, Source};
use nalgebra::DMatrix;
use petgraph::graph::{DiGraph, NodeIndex};

/// The graph of a `Source`. Cloning it is cheap.
#[derive(Clone)]
pub struct Graph(pub(crate) Arc<Built>);

/// Builds or reads the one graph of a source.
pub fn graph(source: &Source) -> Result<Graph, Error> {
    Graph::build(source.open()?.single()?)
}

/// What a graph is made of, for a front that hands it on in a form of its own.
pub fn built(graph: &Graph) -> &Built {
    &graph.0
}

impl Graph {
    /// Another graph with the same vertices, from the same source.
    pub(crate) fn with_inner(&self, graph: Arc<alcuin_graph::Graph>) -> Self {
        Self(Arc::new(Built {
            about: self.about().clone(),
            graph,
            instance: self.0.instance.clone(),
            is_whole: false,
        }))
    }

    /// The number of vertices.
    pub fn vertex_count(&self) -> usize {
        self.inner().vertex_count()
    }

    /// The number of edges, or of arcs if it is directed, with loops and parallel ones.
    pub fn edge_count(&self) -> usize {
        self.inner().edge_count()
    }

    /// Whether its edges have a direction.
    pub fn is_directed(&self) -> bool {
        self.inner().is_directed()
    }

    /// The name of each vertex. Matrices and petgraph's indices follow this order.
    pub fn names(&self) -> impl ExactSizeIterator<Item = String> {
        self.inner().vertices().map(|vertex| self.inner().name(vertex))
    }

    /// Whatever was skipped or had to be guessed when its file was read.
    pub fn warnings(&self) -> &[String] {
        &self.about().warnings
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
        let graph = self.inner();
        let mut copy = DiGraph::with_capacity(graph.vertex_count(), graph.edge_count());
        for name in self.names() {
            copy.add_node(name);
        }
        for edge in graph.edges() {
            let [tail, head] = [edge.tail, edge.head].map(|vertex| NodeIndex::new(vertex as usize));
            copy.add_edge(tail, head, graph.cost(edge.arc).to_float());
        }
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
        let needed = 8.0 * (self.vertex_count() as f64).powi(2);
        let limit = self.about().memory as f64;
        if needed > limit {
            let message =
                format!("its matrix needs {}, and the memory limit is {}", bytes(needed), bytes(limit));
            return Err(Error::new(ErrorKind::TooLarge, message).about(&self.about().label));
        }
        Ok(make(self.inner()))
    }

    pub(crate) fn build(pending: Pending) -> Result<Self, Error> {
        Ok(Self(Arc::new(pending.build()?)))
    }

    pub(crate) fn inner(&self) -> &alcuin_graph::Graph {
        &self.0.graph
    }

    pub(crate) fn about(&self) -> &Description {
        &self.0.about
    }

    /// An error that says why something cannot be asked of this graph.
    pub(crate) fn refusal(&self, reason: impl Display) -> Error {
        Error::invalid(reason).about(&self.about().label)
    }
}

impl fmt::Debug for Graph {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Graph")
            .field("source", &self.about().label)
            .field("vertices", &self.vertex_count())
            .field("edges", &self.edge_count())
            .finish()
    }
}
