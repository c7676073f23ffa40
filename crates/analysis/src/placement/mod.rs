//! Placing pieces: the most that leave each other alone, and the fewest that watch every vertex.
//!
//! Both problems shrink by rules that never lose an optimum, fall into parts, and are then solved part by part
//! with branch and bound. Counting skips the rules, since they do lose some optima.

mod cover;
mod dominating;
mod independent;
mod tally;

pub use self::dominating::{Dominating, count_dominating, dominating};
pub use self::independent::{Independent, count_independent, independent};
pub use self::tally::Tally;
