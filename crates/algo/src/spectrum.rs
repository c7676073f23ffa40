//! The eigenvalues of a graph's matrices.

use std::fmt;

use alcuin_analysis::Budget;
use alcuin_analysis::spectrum::{self as analysis, MOST_VERTICES, Matrix};
use alcuin_witness::Claim;

use crate::import::Import;
use crate::proof::{Argument, Proof};
use crate::{AnyGraph, Fault};

/// The eigenvalues of the underlying graph's adjacency matrix, which has the number of edges between each two nodes.
/// A loop counts once.
///
/// Gives the [`Spectrum`], or an error if there are over 2,000 nodes.
///
/// Takes `O(n³)` time and `O(n²)` space.
///
/// ```
/// # use petgraph::graph::UnGraph;
/// let square = UnGraph::<(), ()>::from_edges([(0, 1), (1, 2), (2, 3), (3, 0)]);
/// let spectrum = alcuin_algo::adjacency_spectrum(&square)?;
/// assert_eq!(spectrum.values(), [-2.0, 0.0, 0.0, 2.0]);
/// spectrum.check(&square)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// They come from Householder's reduction to three diagonals, and QL steps with Wilkinson's shift.
pub fn adjacency_spectrum<G: AnyGraph>(graph: G) -> Result<Spectrum<G::NodeId>, TooManyNodes> {
    spectrum(Import::new(graph), Matrix::Adjacency, "spectrum.adjacency")
}

/// The eigenvalues of the underlying graph's Laplacian: the degrees on the diagonal, less the adjacency matrix.
///
/// Zero comes once for each component. The second value is the *algebraic connectivity* of Fiedler, *Algebraic
/// Connectivity of Graphs*. Otherwise it is as [`adjacency_spectrum`].
///
/// ```
/// # use petgraph::graph::UnGraph;
/// let path = UnGraph::<(), ()>::from_edges([(0, 1), (1, 2)]);
/// assert_eq!(alcuin_algo::laplacian_spectrum(&path)?.values(), [0.0, 1.0, 3.0]);
/// # Ok::<(), alcuin_algo::TooManyNodes>(())
/// ```
pub fn laplacian_spectrum<G: AnyGraph>(graph: G) -> Result<Spectrum<G::NodeId>, TooManyNodes> {
    spectrum(Import::new(graph), Matrix::Laplacian, "spectrum.laplacian")
}

fn spectrum<G: AnyGraph>(
    import: Import<G>,
    matrix: Matrix,
    key: &'static str,
) -> Result<Spectrum<G::NodeId>, TooManyNodes> {
    if import.ids.len() > MOST_VERTICES {
        return Err(TooManyNodes(import.ids.len()));
    }
    let values = analysis::eigenvalues(&import.graph(), matrix, &mut Budget::unlimited())
        .expect("an unlimited budget is never spent");
    let argument =
        Argument::new(analysis::witness(matrix, &values)).proving(key, Claim::Floats(values.clone()));
    Ok(Spectrum { values, proof: Proof::new(import, argument) })
}

/// A graph has too many nodes for its spectrum to be computed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyNodes(usize);

impl fmt::Display for TooManyNodes {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "a spectrum takes at most {MOST_VERTICES} nodes, and the graph has {}", self.0)
    }
}

impl std::error::Error for TooManyNodes {}

/// All the eigenvalues of a matrix of a graph.
#[derive(Clone, Debug)]
pub struct Spectrum<N> {
    values: Vec<f64>,
    proof: Proof<N>,
}

impl<N: Copy + Ord> Spectrum<N> {
    /// One for each node, in rising order. They are rounded to ten decimal places, or one fewer for each digit that the
    /// greatest degree has beyond two, so a whole number is exact.
    pub fn values(&self) -> &[f64] {
        &self.values
    }

    /// Confirms each value, by counting the eigenvalues just below and just above it. It takes `O(n³)` time.
    pub fn check(&self, graph: impl AnyGraph<NodeId = N>) -> Result<(), Fault> {
        self.proof.check(graph)
    }
}
