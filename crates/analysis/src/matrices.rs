//! The adjacency matrix, the Laplacian, and the number of spanning trees that follows from it.

use alcuin_graph::{Graph, Vertex};
use dashu_int::UBig;
use itertools::Itertools;
use nalgebra::DMatrix;

use crate::breadth_first::BreadthFirst;
use crate::exact::Factors;
use crate::{Budget, Spent};

/// The number of arcs from each row's vertex to each column's. A loop counts once, and costs play no part.
pub fn adjacency(graph: &Graph) -> DMatrix<f64> {
    let mut matrix = DMatrix::zeros(graph.vertex_count(), graph.vertex_count());
    graph.arcs().pairs().for_each(|(tail, head)| matrix[(tail as usize, head as usize)] += 1.0);
    matrix
}

/// The arcs that leave each vertex on the diagonal, less the adjacency matrix. Every row adds up to zero.
pub fn laplacian(graph: &Graph) -> DMatrix<f64> {
    let mut matrix = adjacency(graph);
    matrix.apply(|entry| *entry = 0.0 - *entry);
    graph
        .vertices()
        .for_each(|vertex| matrix[(vertex as usize, vertex as usize)] += graph.arcs().degree(vertex) as f64);
    matrix
}

/// The number of spanning trees of the underlying graph, in which parallel edges make different trees.
///
/// By Kirchhoff's theorem it is the determinant of the Laplacian without one row and column.
pub fn spanning_trees(graph: &Graph, forest: &BreadthFirst, budget: &mut Budget) -> Result<UBig, Spent> {
    match forest.trees().take(2).count() {
        1 if graph.edge_count() - graph.loop_count() + 1 == graph.vertex_count() => return Ok(UBig::ONE),
        1 => budget.spend(graph.vertex_count())?,
        _ => return Ok(UBig::ZERO),
    }
    let repeats = graph.parallel_edges().iter().copied().counts();
    let multiplicity = |a: Vertex, b: Vertex| {
        1 + [[a, b], [b, a]].iter().filter_map(|edge| repeats.get(edge)).max().map_or(0, |&more| more as i64)
    };
    let kept = graph.vertex_count() as Vertex - 1;
    let entries = graph
        .underlying()
        .pairs()
        .flat_map(|(a, b)| [(a, a, multiplicity(a, b)), (a, b, -multiplicity(a, b))]);
    let factors =
        Factors::new(kept as usize, entries.filter(|&(row, column, _)| row.max(column) < kept), budget)?;
    Ok(factors.determinant(budget)?.into_parts().0.into_parts().1)
}
