//! Hamiltonian paths and cycles.
//!
//! A tour is a sequence of vertices, so loops and parallel edges play no part. A cycle needs three vertices, or
//! two in a directed graph.

mod backtrack;
mod circuit;
mod obstruction;
mod partial;

use alcuin_graph::Graph;
use alcuin_witness::Tour;

use self::circuit::Circuit;
pub use self::obstruction::{Obstruction, obstruction};
use crate::blocks::Blocks;
use crate::{Budget, Spent};

/// Whether a tour exists.
#[derive(Clone, Debug)]
pub enum Outcome {
    /// Here is one.
    Found(Tour),
    /// There is none, for this reason.
    Obstructed(Obstruction),
    /// A complete search found none.
    Exhausted,
}

/// Looks for a cheap obstruction, and then searches. `blocks` are those of the underlying graph.
pub fn find(graph: &Graph, blocks: &Blocks, closed: bool, budget: &mut Budget) -> Result<Outcome, Spent> {
    if let Some(obstruction) = obstruction(graph, blocks, closed) {
        return Ok(Outcome::Obstructed(obstruction));
    }
    if graph.vertex_count() == 1 {
        return Ok(Outcome::Found(Tour { vertices: vec![0], closed }));
    }
    budget.spend(8 * graph.arcs().items().len())?;
    let circuit = Circuit::new(graph, closed);
    let cycle = backtrack::search(&circuit.edges, budget)?;
    Ok(cycle.map_or(Outcome::Exhausted, |cycle| Outcome::Found(circuit.tour(cycle))))
}
