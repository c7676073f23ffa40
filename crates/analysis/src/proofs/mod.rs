//! Has the SAT solver refute the checkers' own formulas, and keeps its proofs in a folder.
//!
//! Each function is for something that a search has already shown not to exist.

mod unproved;

#[cfg(feature = "sat")]
mod cuts;
#[cfg(feature = "sat")]
mod solver;

use std::path::Path;

use alcuin_graph::{Graph, Rows, Vertex};
use alcuin_witness::{
    Cnf, Judge, NoClique, NoColouring, NoDominatingSet, NoEdgeColouring, NoIndependentSet, NoTour,
    TourFormula,
};
use itertools::Itertools;

use crate::{Budget, small_cliques};

pub use self::unproved::Unproved;

#[cfg(feature = "sat")]
use self::{cuts::add_needed_cuts, solver::write_proof};

/// Whether this build can write proofs.
pub const CAN_PROVE: bool = cfg!(feature = "sat");

/// That there is no tour with the judge's ends and figure.
pub fn no_tour(judge: &Judge, closed: bool, folder: &Path, budget: &mut Budget) -> Result<NoTour, Unproved> {
    let mut formula = TourFormula::new(judge, closed)?;
    let cuts = add_needed_cuts(&mut formula, closed, budget)?;
    let proof = prove(&formula.cnf, folder, if closed { "no-cycle" } else { "no-path" }, budget)?;
    Ok(NoTour { closed, cuts, proof })
}

/// That so many colours, no fewer than the clique has vertices, are too few.
pub fn no_colouring(
    graph: &Graph,
    colours: usize,
    clique: &[Vertex],
    folder: &Path,
    budget: &mut Budget,
) -> Result<NoColouring, Unproved> {
    let mut cliques = vec![clique.iter().copied().sorted().collect_vec()];
    if clique.len() == colours {
        cliques.extend(small_cliques::grown_from_edges(graph.underlying(), colours));
    }
    let cliques = cliques.into_iter().unique().collect();
    let mut witness = NoColouring { colours, cliques, proof: String::new() };
    witness.proof =
        prove(&witness.formula(&Judge::new(graph))?, folder, &format!("no-{colours}-colouring"), budget)?;
    Ok(witness)
}

/// That no independent set has so many vertices. The cliques hold every vertex without a loop.
pub fn no_independent_set(
    graph: &Graph,
    size: usize,
    cliques: Rows,
    folder: &Path,
    budget: &mut Budget,
) -> Result<NoIndependentSet, Unproved> {
    let mut witness = NoIndependentSet { size, cliques, proof: String::new() };
    witness.proof =
        prove(&witness.formula(&Judge::new(graph))?, folder, &format!("no-{size}-independent"), budget)?;
    Ok(witness)
}

/// That so many vertices cannot dominate.
pub fn no_dominating_set(
    graph: &Graph,
    size: usize,
    folder: &Path,
    budget: &mut Budget,
) -> Result<NoDominatingSet, Unproved> {
    let mut witness = NoDominatingSet { size, proof: String::new() };
    witness.proof =
        prove(&witness.formula(&Judge::new(graph))?, folder, &format!("no-{size}-dominating"), budget)?;
    Ok(witness)
}

/// That no clique has so many vertices. The sets are independent, and hold every vertex.
pub fn no_clique(
    graph: &Graph,
    size: usize,
    sets: Rows,
    folder: &Path,
    budget: &mut Budget,
) -> Result<NoClique, Unproved> {
    let mut witness = NoClique { size, sets, proof: String::new() };
    witness.proof =
        prove(&witness.formula(&Judge::new(graph))?, folder, &format!("no-{size}-clique"), budget)?;
    Ok(witness)
}

/// That so many colours are too few for the edges. The vertex should be one of the greatest degree.
pub fn no_edge_colouring(
    graph: &Graph,
    colours: usize,
    vertex: Vertex,
    folder: &Path,
    budget: &mut Budget,
) -> Result<NoEdgeColouring, Unproved> {
    let mut witness = NoEdgeColouring { colours, vertex, proof: String::new() };
    let claim = format!("no-{colours}-edge-colouring");
    witness.proof = prove(&witness.formula(&Judge::new(graph))?, folder, &claim, budget)?;
    Ok(witness)
}

/// Writes a formula and its refutation, both or neither, and gives their path without the extension. That has a
/// checksum of the formula in it, so that the proofs of many graphs can share a folder.
fn prove(formula: &Cnf, folder: &Path, claim: &str, budget: &mut Budget) -> Result<String, Unproved> {
    let name = folder.join(format!("{claim}-{:016x}", checksum(formula)));
    write_proof(formula, &name, budget)?;
    Ok(name.to_string_lossy().into_owned())
}

/// FNV-1a, by literals.
fn checksum(formula: &Cnf) -> u64 {
    let literals = formula.clauses().iter().flat_map(|clause| clause.iter().chain(&[0]));
    literals.fold(0xcbf2_9ce4_8422_2325, |sum, &literal| (sum ^ literal as u64).wrapping_mul(0x100_0000_01b3))
}

#[cfg(not(feature = "sat"))]
fn add_needed_cuts(_: &mut TourFormula, _: bool, _: &mut Budget) -> Result<Rows, Unproved> {
    Err(Unproved::Spent)
}

#[cfg(not(feature = "sat"))]
fn write_proof(_: &Cnf, _: &Path, _: &mut Budget) -> Result<(), Unproved> {
    Err(Unproved::Spent)
}
