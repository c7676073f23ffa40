//! What a search is asked for beside a route, and how it can end.

use std::sync::Arc;

use alcuin_graph::Spent;
use alcuin_puzzle::RulesError;
use dashu_int::UBig;

/// The moves of a solution, each as its place among the moves of the state before. They are made on demand, since
/// there can be more than any memory holds.
#[derive(Clone)]
pub struct Route {
    /// How many there are.
    pub length: UBig,
    moves: Arc<dyn Fn() -> Box<dyn Iterator<Item = u32>> + Send + Sync>,
}

impl Route {
    /// A route whose moves `make` gives, each time that it is called.
    pub fn streamed<Moves: Iterator<Item = u32> + 'static>(
        length: UBig,
        make: impl Fn() -> Moves + Send + Sync + 'static,
    ) -> Self {
        Self { length, moves: Arc::new(move || Box::new(make())) }
    }

    /// The moves in order.
    pub fn moves(&self) -> Box<dyn Iterator<Item = u32>> {
        (self.moves)()
    }
}

impl From<Vec<u32>> for Route {
    fn from(moves: Vec<u32>) -> Self {
        Self::streamed(moves.len().into(), move || moves.clone().into_iter())
    }
}

/// What is wanted, if it is not just one best solution.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extras {
    /// Whether any solution will do.
    pub any: bool,
    /// Whether to count the best solutions.
    pub count: bool,
    /// How many of them to list, if any.
    pub list: Option<usize>,
}

impl Extras {
    /// Whether more than one solution matters.
    pub fn needs_all(self) -> bool {
        self.count || self.list.is_some()
    }
}

/// What a method found.
#[derive(Clone)]
pub enum Outcome {
    /// A solution.
    Solved(Solved),
    /// A complete search found none.
    Exhausted,
    /// An incomplete method failed, as this says.
    Failed(String),
}

/// A solution, and what is known of the others.
#[derive(Clone)]
pub struct Solved {
    /// Its moves.
    pub route: Route,
    /// Whether none is proved to cost less.
    pub is_optimal: bool,
    /// The number of best solutions, if that is known.
    pub count: Option<UBig>,
    /// The first of them, if they were asked for.
    pub listed: Vec<Route>,
}

impl Solved {
    /// Only this one is known.
    pub fn one(route: impl Into<Route>, is_optimal: bool) -> Self {
        Self { route: route.into(), is_optimal, count: None, listed: Vec::new() }
    }
}

/// Why a method stopped without an outcome.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The budget ran out.
    Budget,
    /// The memory ran out.
    Memory,
    /// The method cannot take these rules.
    Refused(String),
    /// The rules could not answer.
    Failed(RulesError),
}

impl From<Spent> for Stop {
    fn from(Spent: Spent) -> Self {
        Self::Budget
    }
}

impl From<RulesError> for Stop {
    fn from(error: RulesError) -> Self {
        Self::Failed(error)
    }
}
