//! How a family of puzzles presents itself: its name, its keys, and the instance that a choice of keys makes.
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

pub mod design;
mod expert;
mod family;
mod hinted;
mod instance;
mod keys;
pub mod patterns;
mod restricted;
pub mod solving;
mod touring;

pub use alcuin_graph::{Backdrop, Budget, Setting, Spent, Wording, words};
pub use alcuin_puzzle::{Rules, scene};
pub use alcuin_search::solve;
pub use expert::{Expert, Group, Method, NoExpert, Obstruction, Starts, Typed};
pub use family::{Family, Level, LevelFiles, Levels};
pub use instance::{Design, Instance, InstanceError, Posed};
pub use keys::{Keys, ReadFile, RecipeError};
pub use touring::{Constructed, Construction, Surface, Touring};
