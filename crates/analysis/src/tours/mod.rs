//! Hamiltonian paths and cycles: finding, counting and listing them, the best of them, and why there are none.
//!
//! A tour is a sequence of vertices, so loops and parallel edges play no part. A cycle needs three vertices, or
//! two in a directed graph. An undirected tour counts once, whatever its start or direction.

mod backtrack;
pub mod board;
mod cheapest;
mod circuit;
mod count;
mod elimination;
#[cfg(feature = "sat")]
mod formula;
mod frontier;
pub mod image;
mod longest;
pub mod magic;
mod merge;
mod obstruction;
mod outcome;
mod parity;
mod partial;
mod question;
mod race;
mod ring;
mod rotations;
mod scatter;
mod search;
mod sequence;
mod split;
pub mod warnsdorff;

pub use self::cheapest::{Cheapest, cheapest, each_cheapest};
pub use self::circuit::{follow, relink};
pub use self::count::{count, each};
pub use self::longest::{Longest, each_longest, longest};
pub use self::merge::{cycles, merge};
pub use self::obstruction::{Obstruction, obstruction};
pub use self::outcome::Outcome;
pub use self::question::{Pattern, Question};
pub use self::race::Stage;
pub use self::search::{BY_PARITY, Method, find};
