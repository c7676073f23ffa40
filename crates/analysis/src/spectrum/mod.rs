//! The eigenvalues of the underlying graph's matrices.
//!
//! Parallel edges count, and costs play no part. A loop adds one to the diagonal of the adjacency matrix, and nothing
//! to the Laplacian.

mod symmetric;

use alcuin_graph::Graph;
use alcuin_witness::Eigenvalues;

use crate::{Budget, Spent, multigraph};

/// The most vertices of a graph whose eigenvalues are computed.
pub const MOST_VERTICES: usize = Eigenvalues::MOST_VERTICES;

/// Which matrix of a graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matrix {
    /// The number of edges between each two vertices.
    Adjacency,
    /// The degrees on the diagonal, less the adjacency matrix.
    Laplacian,
}

/// The eigenvalues in rising order, for a graph of at most [`MOST_VERTICES`]. `O(n³)` time.
///
/// They are rounded to ten decimal places, or one fewer for each digit that the greatest degree has beyond two. That is
/// well above the error, so equal ones come out equal, and zero as zero.
pub fn eigenvalues(graph: &Graph, which: Matrix, budget: &mut Budget) -> Result<Vec<f64>, Spent> {
    let order = graph.vertex_count();
    if budget.left() < order.pow(3) as u64 / 4 {
        return Err(Spent);
    }
    let mut rows: Vec<_> = (1..=order).map(|length| vec![0.0; length]).collect();
    let mut degrees = vec![0usize; order];
    for ends in multigraph::edges(graph) {
        let [low, high] = ends.map(|end| end as usize);
        degrees[low] += 1;
        degrees[high] += usize::from(low != high);
        match which {
            Matrix::Adjacency => rows[high][low] += 1.0,
            Matrix::Laplacian if low == high => {}
            Matrix::Laplacian => {
                rows[high][low] -= 1.0;
                rows[low][low] += 1.0;
                rows[high][high] += 1.0;
            }
        }
    }
    let degree = degrees.into_iter().fold(1, usize::max);
    let scale = 10f64.powi(11 - degree.ilog10().max(1) as i32);
    // Adding zero turns -0 into 0.
    let rounded = |value: &f64| (value * scale).round() / scale + 0.0;
    let mut values: Vec<_> = symmetric::eigenvalues(rows, budget)?.iter().map(rounded).collect();
    values.sort_by(f64::total_cmp);
    Ok(values)
}

/// For a checker.
pub fn witness(which: Matrix, values: &[f64]) -> Eigenvalues {
    Eigenvalues { laplacian: which == Matrix::Laplacian, values: values.iter().map(f64::to_string).collect() }
}
