//! Witnesses, and the small checkers that judge them.
//!
//! A checker takes the original graph and a witness. It either finds a [`Fault`] or returns the [`Fact`]s
//! that the witness proves. It never sees the answer it is meant to confirm, and it shares no logic with the
//! algorithms: each can be read and trusted alone.
//!
//! Where there is no short witness, [`plain`] works small cases out again, straight from the definitions.
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

/// Returns a fault unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::Fault(format!($($message)+)));
        }
    };
}

mod blocks;
mod cliques;
mod colouring;
mod components;
mod cuts;
mod distances;
mod edge_colouring;
mod euler;
mod faces;
mod fact;
mod fans;
mod flow;
mod judge;
mod kinds;
mod matching;
mod order;
mod paths;
mod placement;
pub mod plain;
mod planarity;
mod play;
mod proofs;
mod relabelling;
mod size;
mod spanning;
mod spectrum;
mod symmetry;
mod tour_terms;
mod tours;
mod walk;

pub use blocks::Ears;
pub use cliques::{CliqueMembers, CliqueOrder, IndependentCover};
pub use colouring::{Clique, Colouring, OddCycle, TwoColouring};
pub use components::{BreadthFirstForest, DepthFirstForest, StrongComponents};
pub use cuts::{Complete, EdgeCut, VertexCut, VertexCuts};
pub use distances::{Centre, Cycle, FarPair, Landmarks};
pub use edge_colouring::{EdgeColouring, Overfull, Star};
pub use euler::{EulerTrail, NoEulerTrail};
pub use faces::FaceWalks;
pub use fact::{Claim, Fact, Fault};
pub use fans::Fans;
pub use flow::Flow;
pub use judge::Judge;
pub use kinds::{Field, FieldReader, Witness};
pub use matching::{Barrier, Matching};
pub use order::{AcyclicOrder, Circuit};
pub use paths::{DistanceLabels, Route};
pub use placement::{CliqueCover, DominatingSet, IndependentSet, Packing};
pub use planarity::{Embedding, Kuratowski};
pub use play::{Fates, Loss, Separators};
pub use proofs::{
    Cnf, NoClique, NoColouring, NoDominatingSet, NoEdgeColouring, NoIndependentSet, NoTour, TourFormula,
};
pub use relabelling::Relabelling;
pub use size::count_sizes;
pub use spanning::CheapestForest;
pub use spectrum::Eigenvalues;
pub use symmetry::{Automorphisms, check_difference, check_isomorphism};
pub use tour_terms::TourEnds;
pub use tours::{Clash, DeadEnds, ForcedEdges, OneWay, Pockets, Shatter, Tour, TourFigure, TourShape};
pub use walk::WalkValues;

/// What a checker returns.
pub type Checked = Result<Vec<Fact>, Fault>;
