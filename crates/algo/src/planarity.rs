//! Whether a graph can be drawn without crossings.

use alcuin_analysis::planarity as analysis;
use alcuin_witness::{self as witness, Claim};

use crate::edges::{NamedEdges, Sense};
use crate::import::Import;
use crate::proof::{Argument, Proof};
use crate::{AnyGraph, Fault};

const PLANAR: &str = "planarity.planar";

/// Whether the underlying graph can be drawn in the plane so that no two edges cross.
///
/// Gives such a drawing as an [`Embedding`], or a [`Kuratowski`] subgraph that forbids one.
///
/// Takes `O(n + m)` time and space, but for sorting each node's neighbours.
///
/// ```
/// # use alcuin_algo::{KuratowskiKind, Planarity, planarity};
/// # use petgraph::graph::UnGraph;
/// let pipes = (0..3).flat_map(|house| (3..6).map(move |utility| (house, utility)));
/// let graph = UnGraph::<(), ()>::from_edges(pipes);
/// let Planarity::NonPlanar(kuratowski) = planarity(&graph) else { unreachable!() };
/// assert_eq!(kuratowski.kind(), KuratowskiKind::K33);
/// assert_eq!(kuratowski.edges().len(), 9);
/// assert!(kuratowski.check(&graph).is_ok());
/// ```
///
/// Boyer and Myrvold, *On the Cutting Edge: Simplified O(n) Planarity by Edge Addition*.
pub fn planarity<G: AnyGraph>(graph: G) -> Planarity<G::NodeId, G::EdgeId> {
    let import = Import::new(graph);
    let found = analysis::planarity(import.graph().underlying());
    match found {
        analysis::Planarity::Planar(embedding) => Planarity::Planar(Embedding::new(import, embedding)),
        analysis::Planarity::NonPlanar(subdivision) => {
            Planarity::NonPlanar(Kuratowski::new(import, subdivision))
        }
    }
}

/// What [`planarity`] finds.
#[derive(Clone, Debug)]
#[must_use]
pub enum Planarity<N, E> {
    /// The graph can be drawn like this.
    Planar(Embedding<N>),
    /// It cannot be drawn, because it holds this.
    NonPlanar(Kuratowski<N, E>),
}

/// The order of the neighbours round each node in a drawing without crossings.
#[derive(Clone, Debug)]
pub struct Embedding<N> {
    /// Each node, followed by its neighbours.
    rotations: Vec<N>,
    /// Where each node is in that list, and then the length of the list.
    starts: Vec<u32>,
    proof: Proof<N>,
}

impl<N: Copy + Ord> Embedding<N> {
    fn new<G: AnyGraph<NodeId = N>>(import: Import<G>, embedding: witness::Embedding) -> Self {
        let rows = &embedding.rotations;
        let rotations = import.ids_of(rows.items());
        let row_ends = rows.vertices().map(|row| rows.span(row).end as u32);
        let starts = std::iter::once(0).chain(row_ends).collect();
        let argument = Argument::new(embedding).proving(PLANAR, Claim::Is(true));
        Self { rotations, starts, proof: Proof::new(import, argument) }
    }

    /// Every node, with its neighbours in clockwise order. Each neighbour comes once, and a loop is left out.
    pub fn rotations(&self) -> impl ExactSizeIterator<Item = (N, &[N])> {
        self.starts.windows(2).map(|span| {
            let row = &self.rotations[span[0] as usize..span[1] as usize];
            (row[0], &row[1..])
        })
    }

    /// Confirms that these are the graph's nodes and neighbours, and that their faces meet Euler's formula.
    pub fn check(&self, graph: impl AnyGraph<NodeId = N>) -> Result<(), Fault> {
        self.proof.check(graph)
    }
}

/// A subgraph that is K5 or K3,3 with paths in place of edges.
#[derive(Clone, Debug)]
pub struct Kuratowski<N, E> {
    kind: KuratowskiKind,
    corners: Vec<N>,
    edges: NamedEdges<E>,
    proof: Proof<N>,
}

/// Which of the two smallest non-planar graphs a [`Kuratowski`] subgraph subdivides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum KuratowskiKind {
    /// Five corners, each joined to the other four.
    K5,
    /// Three corners, each joined to three others.
    K33,
}

impl<N: Copy + Ord, E: Copy + Ord> Kuratowski<N, E> {
    pub(crate) fn new<G: AnyGraph<NodeId = N, EdgeId = E>>(
        import: Import<G>,
        subdivision: witness::Kuratowski,
    ) -> Self {
        let [near, far] = subdivision.corners();
        let kind = if far.is_empty() { KuratowskiKind::K5 } else { KuratowskiKind::K33 };
        let corners = import.ids_of(&[near, far].concat());
        let steps: Vec<_> = subdivision.paths.iter().flat_map(|path| path.array_windows().copied()).collect();
        let positions = import.edges().positions_of(&steps, Sense::Undirected);
        let edges = NamedEdges::new(&import, &positions, Sense::Undirected);
        let argument = Argument::new(subdivision).proving(PLANAR, Claim::Is(false));
        Self { kind, corners, edges, proof: Proof::new(import, argument) }
    }

    /// Which graph it subdivides.
    pub fn kind(&self) -> KuratowskiKind {
        self.kind
    }

    /// Where the paths meet: the five corners of K5, or one side of K3,3 and then the other.
    pub fn corners(&self) -> &[N] {
        &self.corners
    }

    /// The edges of all the paths, in the order in which the graph lists them.
    pub fn edges(&self) -> &[E] {
        &self.edges.ids
    }

    /// Confirms that the graph has these edges, and that they form such a subgraph.
    pub fn check(&self, graph: impl AnyGraph<NodeId = N, EdgeId = E>) -> Result<(), Fault> {
        self.proof.check_with_edges(graph, &self.edges)
    }
}
