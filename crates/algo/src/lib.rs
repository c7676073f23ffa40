//! Graph theory for any [petgraph](https://docs.rs/petgraph) graph, with evidence that can be checked.
//!
//! ```
//! use alcuin_algo::{Budget, Planarity, Search, hamiltonian_cycle, planarity, shortest_paths};
//! use petgraph::graph::UnGraph;
//!
//! let edges = (0..5).flat_map(|i| [(i, (i + 1) % 5), (i, i + 5), (i + 5, (i + 2) % 5 + 5)]);
//! let petersen = UnGraph::<(), ()>::from_edges(edges);
//!
//! let Planarity::NonPlanar(kuratowski) = planarity(&petersen) else { unreachable!() };
//! assert!(kuratowski.check(&petersen).is_ok());
//! assert!(matches!(hamiltonian_cycle(&petersen, Budget::Usual), Search::Absent(_)));
//! assert_eq!(shortest_paths(&petersen, 0.into(), 7.into()).unwrap().length(), 2);
//! ```
//!
//! Each question is a function. It takes [any graph](AnyGraph), asks nothing of the weights, and answers in the
//! graph's own node and edge ids. Costs are given for `n` nodes and `m` edges.
//!
//! | About | Functions |
//! |---|---|
//! | Connection | [`components`], [`strong_components`], [`cut_vertices`], [`bridges`], [`smallest_vertex_cut`], [`smallest_edge_cut`] |
//! | Drawing and colouring | [`planarity`], [`faces`], [`bipartition`], [`chromatic_number`], [`chromatic_index`] |
//! | Best sets | [`largest_matching`], [`largest_clique`], [`cheapest_spanning_forest`] |
//! | Networks | [`greatest_flow`], [`topological_order`] |
//! | Eigenvalues | [`adjacency_spectrum`], [`laplacian_spectrum`] |
//! | Paths | [`shortest_paths`], [`cheapest_paths`], [`distances`], [`diameter`], [`radius`], [`girth`] |
//! | Tours | [`hamiltonian_path`], [`hamiltonian_cycle`], [`count_hamiltonian_paths`], [`count_hamiltonian_cycles`] |
//! | Walks | [`hitting_time`], [`traps`] |
//! | Symmetry | [`automorphisms`], [`isomorphism`], [`canonical_form`] |
//! | Snapshot tests | [`assert_properties!`] |
//!
//! # Evidence
//!
//! Evidence has a method `check`, which hands it to a small checker that shares no logic with the algorithm. It
//! gives a [`Fault`] for a graph that the evidence does not fit. An arm named `Exhaustive` marks what rests on a
//! complete search, and has no short proof.
//!
//! # Budgets
//!
//! A function whose work can grow much faster than the graph takes a [`Budget`]. When that is spent the answer is
//! `Undecided`, and never "no". A budget in steps gives the same answer on every run and any number of threads.
//!
//! # Directions, loops and parallel edges
//!
//! Paths, walks, tours, flows, orders and smallest cuts follow arcs. All else but symmetry and strong components is
//! about the *underlying graph*, in which directions are forgotten and opposite arcs are one edge. Parallel
//! edges make different paths, weigh on a random walk, and are never bridges.

mod canonical;
mod cheapest;
mod cliques;
mod colouring;
mod connection;
mod cost;
mod count;
mod cuts;
mod cycle;
mod distances;
mod edge_colouring;
mod edges;
mod faces;
mod fault;
mod flow;
mod girth;
mod import;
mod matching;
mod order;
mod outcome;
mod paths;
mod planarity;
mod proof;
mod renumbering;
mod snapshot;
mod spanning;
mod spectrum;
mod symmetry;
mod tours;
mod traps;
mod walk;

pub use alcuin_report::Budget;

pub use crate::canonical::{CanonicalForm, canonical_form};
pub use crate::cheapest::{CheapestPaths, PathCount, cheapest_paths};
pub use crate::cliques::{Clique, largest_clique};
pub use crate::colouring::{Bipartition, Colouring, Sides, bipartition, chromatic_number};
pub use crate::connection::{bridges, components, cut_vertices, strong_components};
pub use crate::cost::{Cost, CostError, EdgeCost};
pub use crate::count::Count;
pub use crate::cuts::{Complete, EdgeCut, VertexCut, smallest_edge_cut, smallest_vertex_cut};
pub use crate::cycle::Cycle;
pub use crate::distances::{Centre, FarPair, Unreachable, diameter, distances, radius};
pub use crate::edge_colouring::{EdgeColouring, chromatic_index};
pub use crate::faces::{Faces, Plane, faces};
pub use crate::fault::Fault;
pub use crate::flow::{Flow, FlowError, GreatestFlow, greatest_flow};
pub use crate::girth::{Acyclic, girth};
pub use crate::import::{AnyGraph, UnknownNode};
pub use crate::matching::{Matching, largest_matching};
pub use crate::order::{Sorting, TopologicalOrder, topological_order};
pub use crate::outcome::{Absence, Bounds, Computed, Optimum, Search};
pub use crate::paths::{ShortestPaths, shortest_paths};
pub use crate::planarity::{Embedding, Kuratowski, KuratowskiKind, Planarity, planarity};
pub use crate::spanning::{SpanningForest, cheapest_spanning_forest};
pub use crate::spectrum::{Spectrum, TooManyNodes, adjacency_spectrum, laplacian_spectrum};
pub use crate::symmetry::{Automorphisms, Difference, Isomorphism, automorphisms, isomorphism};
pub use crate::tours::{
    Obstruction, ObstructionKind, Tour, count_hamiltonian_cycles, count_hamiltonian_paths, hamiltonian_cycle,
    hamiltonian_path,
};
pub use crate::traps::{Fates, traps};
pub use crate::walk::{ApproximateWalk, ExactWalk, HittingTime, Limit, hitting_time};

/// What [`assert_properties!`] expands to. It is no part of the stable interface.
#[doc(hidden)]
pub mod __private {
    pub use insta;

    pub use crate::snapshot::{Subject, readings};
}
