//! Ways from a start to a goal, without building the graph.

mod best_first;
mod breadth_first;
mod deepening;
mod filling;
mod graph_rules;
mod hooked;
mod outcome;
mod tally;
mod task;
mod trace;
mod tremaux;

pub use self::best_first::{best_first, weighted_astar};
pub use self::breadth_first::breadth_first;
pub use self::deepening::deepening;
pub use self::filling::fill_dead_ends;
pub use self::hooked::backtracking;
pub use self::outcome::{Extras, Outcome, Route, Solved, Stop};
pub use self::task::{Estimate, Step, Task, Walker};
pub use self::trace::Trace;
pub use self::tremaux::tremaux;
pub use dashu_int::UBig;
