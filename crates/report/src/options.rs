//! What to ask, and how hard to try.

use std::path::PathBuf;

use alcuin_analysis::{Spent, UBig};
use alcuin_graph::Wording;
use alcuin_witness::Tour;

use crate::{Budget, Selection};

/// Beyond this many vertices and arcs, even linear work waits to be asked for.
pub(crate) const LARGE_GRAPH: usize = 40_000_000;

/// A witness that mentions more vertices than this is left out unless it is asked for.
pub(crate) const LARGE_WITNESS: usize = 100_000;

/// A witness that takes a search of its own is made unasked only for this many vertices and arcs.
pub(crate) const SMALL_GRAPH: usize = 1_000;

/// What to put in a report.
#[derive(Clone, Debug)]
pub struct Options {
    /// The sections and keys; by default all that need no asking.
    pub only: Option<Selection>,
    /// Whether to add the costly counts.
    pub count: bool,
    /// Whether to keep even very large witnesses.
    pub witnesses: bool,
    /// The most items to show of a listing.
    pub limit: usize,
    /// How hard to try.
    pub budget: Budget,
    /// How many random walks to simulate, if any.
    pub trials: Option<u64>,
    /// The seed of the simulation.
    pub seed: u64,
    /// The bytes that a search may use for its own tables.
    pub memory: u64,
    /// What the group says, if the graph is that of a puzzle that has one.
    pub group: Option<Result<GroupSizes, Spent>>,
    /// A tour that the puzzle's family has built, which spares the search for one.
    pub known_tour: Option<Tour>,
    /// How the text speaks of moves.
    pub wording: Wording,
    /// The folder for proofs of whatever only a complete search has ruled out.
    pub proofs: Option<PathBuf>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            only: None,
            count: false,
            witnesses: false,
            limit: 100,
            budget: Budget::Usual,
            trials: None,
            seed: 0,
            memory: 1 << 32,
            group: None,
            known_tour: None,
            wording: Wording::default(),
            proofs: None,
        }
    }
}

/// The arrangements of a puzzle that permutes tiles.
#[derive(Clone, Debug)]
pub struct GroupSizes {
    /// The order of the group, which with a hole is that of the sequences that bring it home.
    pub order: UBig,
    /// Those that can be reached.
    pub states: UBig,
    /// All of them.
    pub arrangements: UBig,
}
