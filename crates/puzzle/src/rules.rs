//! A puzzle as engines see it: packed states in, successors out.

use std::ops::Range;
use std::sync::Arc;

use crate::scene::Scene;
use crate::traits::{Dynamics, Goals, Size};
use crate::{BlockLayout, States};

/// The rules could not answer. Rules written in Rust never fail, but an outside program can.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct RulesError {
    /// What happened.
    pub message: String,
    /// Whether a limit on time or size was reached, rather than a fault found.
    pub is_limit: bool,
}

impl RulesError {
    /// The rules are at fault.
    pub fn fault(message: impl Into<String>) -> Self {
        Self { message: message.into(), is_limit: false }
    }

    /// The rules might answer if they were allowed more.
    pub fn limit(message: impl Into<String>) -> Self {
        Self { message: message.into(), is_limit: true }
    }
}

/// What is known of a puzzle before any search.
#[derive(Clone, Debug)]
pub struct Outline {
    /// The packed start.
    pub start: Vec<u64>,
    /// See [`crate::Puzzle::goals`].
    pub goals: Goals<Vec<u64>>,
    /// See [`crate::Puzzle::dynamics`].
    pub dynamics: Dynamics,
    /// See [`crate::Puzzle::cost_places`].
    pub cost_places: Option<u32>,
    /// See [`crate::Packed::WORDS`].
    pub width: Option<usize>,
    /// See [`crate::Puzzle::size`].
    pub size: Option<Size>,
}

/// Any puzzle, over packed states.
pub trait Rules: Send + Sync {
    /// What is known before any search. [External](Rules::is_external) rules gain costs when a move first has one.
    fn outline(&self) -> &Outline;

    /// Something for one thread to expand states with.
    fn worker(&self) -> Result<Box<dyn Worker + '_>, RulesError>;

    /// Appends the name of a state.
    fn write_state(&self, state: &[u64], out: &mut String);

    /// The state of this name, or the reason why there is none.
    fn parse_state(&self, text: &str) -> Result<Vec<u64>, String>;

    /// The names of the moves from a state, in order.
    fn name_moves(&self, state: &[u64]) -> Vec<String>;

    /// Where a state lies in a drawing.
    fn position(&self, _state: &[u64]) -> Option<[f64; 2]> {
        None
    }

    /// See [`crate::Notation::board`].
    fn board(&self, _state: &[u64]) -> Option<String> {
        None
    }

    /// See `Notation::scene`.
    fn scene(&self, state: &[u64], _written: Option<&str>) -> Option<Scene> {
        Scene::of_text(&self.board(state)?)
    }

    /// See `Notation::ground`.
    fn ground(&self) -> Option<Scene> {
        None
    }

    /// See `Notation::opening`.
    fn opening(&self, _given: Option<&str>) -> Option<String> {
        None
    }

    /// See `Notation::write_step`.
    fn write_step(&self, _written: &str, _next: &[u64]) -> Option<(String, String)> {
        None
    }

    /// See [`crate::Puzzle::lower_bound`].
    fn lower_bound(&self, _state: &[u64]) -> u64 {
        0
    }

    /// The numbering of all legal states, if there is one.
    fn ranking(&self) -> Option<&dyn Ranking> {
        None
    }

    /// The symmetries, if any are known.
    fn symmetry(&self) -> Option<&dyn Symmetry> {
        None
    }

    /// The layout of states in blocks, if there is one.
    fn blocks(&self) -> Option<&dyn BlockLayout> {
        None
    }

    /// The same rules with a ranking or a layout that holds only for what this start can reach, if they have one.
    fn confined_to(&self, _start: &[u64]) -> Option<Arc<dyn Rules>> {
        None
    }

    /// Whether another program states the rules, so that asking is slow and what they promise is untested.
    fn is_external(&self) -> bool {
        false
    }

    /// A hint for each of these states, or none at all. Rules that leave out some moves of others must not pass
    /// those on, since states that were alike may no longer be.
    fn hints(&self, _states: &States) -> Result<Vec<Hint>, RulesError> {
        Ok(Vec::new())
    }

    /// Tells the author of external rules of a fault that does not stop the job.
    fn warn(&self, _warning: &str) {}

    /// The name of a state.
    fn name_state(&self, state: &[u64]) -> String {
        let mut name = String::new();
        self.write_state(state, &mut name);
        name
    }
}

/// What external rules say of a state, by which a solver can pass over those that are alike.
#[derive(Clone, Copy, Debug)]
pub struct Hint {
    /// The same for states that are alike. Its value means nothing else.
    pub class: Option<u32>,
    /// Whether the state is a goal.
    pub is_goal: bool,
}

/// Expands states for one thread.
pub trait Worker: Send {
    /// Replaces the contents of `out` with the successors of `states[range]`.
    fn expand(
        &mut self,
        states: &States,
        range: Range<usize>,
        out: &mut Successors,
    ) -> Result<(), RulesError>;
}

/// [`crate::Ranked`], over packed states.
pub trait Ranking: Send + Sync {
    /// The number of legal states, or `u64::MAX` if there are more.
    fn count(&self) -> u64;

    /// The number of a state.
    fn rank(&self, state: &[u64]) -> u64;

    /// The state with this number.
    fn unrank(&self, rank: u64) -> Vec<u64>;

    /// Appends the name of the state with this number.
    fn write_state(&self, rank: u64, out: &mut String);

    /// Replaces the contents of `out` with the successors of these ranks, each as a state of one word: its rank.
    /// Goals are marked only where they are known by test alone.
    fn expand(&self, ranks: Range<u64>, out: &mut Successors);

    /// Appends the rank that each move from these ranks leads to.
    fn successors(&self, ranks: &[u64], out: &mut Vec<u64>);

    /// Whether a legal state has a rank. It may have none if the rules are [confined](Rules::confined_to).
    fn covers(&self, _state: &[u64]) -> bool {
        true
    }

    /// Appends the state of each of these ranks.
    fn unrank_all(&self, ranks: &[u64], out: &mut States) {
        for &rank in ranks {
            out.push(&self.unrank(rank));
        }
    }

    /// Keeps the ranks of goals, where those are known by test alone.
    fn retain_goals(&self, ranks: &mut Vec<u64>) {
        let mut successors = Successors::new(Some(1));
        ranks.retain(|&rank| {
            self.expand(rank..rank + 1, &mut successors);
            !successors.goals.is_empty()
        });
    }
}

/// The moves from a batch of states.
#[derive(Clone, Debug)]
pub struct Successors {
    /// The result of each move, state after state.
    pub states: States,
    /// The cost of each move, if moves have costs.
    pub costs: Vec<u64>,
    /// For each state of the batch, how many moves it has.
    pub counts: Vec<u32>,
    /// The places in the batch of the states that are goals.
    pub goals: Vec<u32>,
}

impl Successors {
    /// Room for successors of this many words each, or of any width.
    pub fn new(width: Option<usize>) -> Self {
        Self { states: States::new(width), costs: Vec::new(), counts: Vec::new(), goals: Vec::new() }
    }

    /// Empties the batch and keeps its memory.
    pub fn clear(&mut self) {
        self.states.clear();
        self.costs.clear();
        self.counts.clear();
        self.goals.clear();
    }
}

/// [`Symmetric`](crate::Symmetric), over packed states. Where some are `kept`, they form a group.
pub trait Symmetry: Send + Sync {
    /// See [`Symmetric::symmetry_count`](crate::Symmetric::symmetry_count).
    fn count(&self) -> usize;

    /// See [`Symmetric::image`](crate::Symmetric::image).
    fn image(&self, state: &[u64], symmetry: usize) -> Vec<u64>;

    /// Adds up what the symmetries make of these states.
    fn weigh(&self, states: &States, kept: &[usize]) -> Weight;

    /// Something for one thread to expand states with, which gives the least image of each successor.
    fn worker<'a>(&'a self, kept: &'a [usize]) -> Box<dyn Worker + 'a>;
}

/// Two sums over some states.
#[derive(Clone, Copy, Debug, Default)]
pub struct Weight {
    /// How many different images each has.
    pub images: u64,
    /// How many symmetries leave each as it is.
    pub fixings: u64,
}
