//! Refuses a graph that will not fit, before it is built if its size is known.

use alcuin_graph::Setting::Memory;
use alcuin_graph::words::{bytes, grouped, magnitude};
use alcuin_graph::{MAX_ARCS, MAX_VERTICES, memory_needed};
use alcuin_puzzle::{RulesError, Size};

/// Why there is no graph.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BuildError {
    /// It was known beforehand to be too large.
    #[error("{}", foreseen(size, *limit))]
    TooLarge {
        /// Its size.
        size: Size,
        /// The bytes allowed.
        limit: u64,
    },
    /// It grew too large.
    #[error(
        "the graph outgrew the memory limit of {} after {} states; try a smaller instance, or raise {}",
        bytes(*limit as f64), grouped(states), Memory
    )]
    Outgrown {
        /// The states found so far.
        states: usize,
        /// The bytes allowed.
        limit: u64,
    },
    /// The rules failed, or broke a promise.
    #[error(transparent)]
    Rules(#[from] RulesError),
}

fn needed(size: &Size) -> f64 {
    size.states * (memory_needed(1, 0) as f64 + size.moves_per_state * memory_needed(0, 1) as f64)
}

fn can_be_numbered(size: &Size) -> bool {
    size.states <= MAX_VERTICES as f64 && size.states * size.moves_per_state <= MAX_ARCS as f64
}

fn foreseen(size: &Size, limit: u64) -> String {
    let states = magnitude(size.states);
    if can_be_numbered(size) {
        let (needed, limit) = (bytes(needed(size)), bytes(limit as f64));
        format!(
            "its {states} states need about {needed}, and the limit is {limit}; try a smaller instance, or raise {Memory}"
        )
    } else {
        format!(
            "its {states} states and their moves are too many for a graph in any memory; try a smaller instance"
        )
    }
}

/// Refuses a graph of this size unless it fits in `limit` bytes, with room to analyse it.
pub fn require_room(size: Size, limit: u64) -> Result<(), BuildError> {
    if can_be_numbered(&size) && needed(&size) <= limit as f64 {
        Ok(())
    } else {
        Err(BuildError::TooLarge { size, limit })
    }
}

/// Stops a build that has passed the limit, or is interrupted.
pub(crate) fn watch(states: usize, arcs: usize, other_bytes: usize, limit: u64) -> Result<(), BuildError> {
    alcuin_graph::interrupt::check();
    let fits = memory_needed(states as u64, arcs as u64) + other_bytes as u64 <= limit;
    let numbered = states as u64 <= MAX_VERTICES && arcs as u64 <= MAX_ARCS;
    if fits && numbered { Ok(()) } else { Err(BuildError::Outgrown { states, limit }) }
}
