//! Proofs of absence: a formula that any solution would satisfy, and a SAT solver's refutation of it.
//!
//! Each witness names two files, `proof` with `.cnf` and with `.lrat`. Its checker builds the formula from the graph
//! and from the witness's lemmas, each of which it justifies. The first file must be that formula, and the second must
//! refute it.

mod cliques;
mod cnf;
mod colouring;
mod edge_colouring;
mod lrat;
mod placement;
mod tours;

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

pub use self::cliques::NoClique;
pub use self::cnf::Cnf;
pub use self::colouring::NoColouring;
pub use self::edge_colouring::NoEdgeColouring;
pub use self::placement::{NoDominatingSet, NoIndependentSet};
pub use self::tours::{NoTour, TourFormula};
use crate::Fault;

/// Holds the files of a proof to a formula.
fn require_refuted(formula: &Cnf, proof: &str) -> Result<(), Fault> {
    let [cnf, lrat] = ["cnf", "lrat"].map(|extension| format!("{proof}.{extension}"));
    let is_same = itertools::equal(open(&cnf)?.lines().map(Result::ok), formula.lines().map(Some));
    require!(is_same, "{cnf} is not the formula of this graph");
    lrat::replay(formula, open(&lrat)?).map_err(|reason| Fault(format!("{lrat}: {reason}")))
}

fn open(path: &str) -> Result<impl BufRead, Fault> {
    // A device or a pipe might never end.
    let file = if Path::new(path).is_file() {
        File::open(path)
    } else {
        Err(io::Error::other("there is no such file"))
    };
    file.map(BufReader::new).map_err(|error| Fault(format!("cannot read {path}: {error}")))
}
