//! What a family knows about solving its puzzles.

use std::sync::Arc;

use alcuin_graph::{Budget, Spent};
use alcuin_puzzle::Rules;
use alcuin_search::solve::{Estimate, Extras, Outcome, Stop, Task, Trace, UBig};

/// A family's own methods and evidence. Every part is optional.
pub trait Expert: Send + Sync {
    /// Its own methods. One may have the name of a general method, which it then replaces.
    fn methods(&self) -> &'static [Method] {
        &[]
    }

    /// The methods to try for a task, in order, each with the most steps that it may take before the next.
    /// `None` leaves the choice to the general rule.
    fn plan(&self, _task: &Task, _extras: Extras) -> Option<Vec<(&'static str, u64)>> {
        None
    }

    /// Runs one of [`Expert::methods`].
    fn run(
        &self,
        method: &str,
        _task: &Task,
        _extras: Extras,
        _trace: &mut Trace,
        _budget: &mut Budget,
    ) -> Result<Outcome, Stop> {
        Err(Stop::Refused(format!("there is no method `{method}`")))
    }

    /// A reason why the task cannot be solved, if one can be found without searching.
    fn obstruction(&self, _task: &Task, _budget: &mut Budget) -> Option<Obstruction> {
        None
    }

    /// Checks the witness of an obstruction. It shares no logic with [`Expert::obstruction`].
    fn check(&self, _task: &Task, kind: &str, _rows: &[Vec<String>]) -> Result<(), String> {
        Err(format!("`{kind}` is no kind of witness for this puzzle"))
    }

    /// A lower bound on the cost to the task's goals.
    fn estimate(&self, _task: &Task) -> Option<Estimate> {
        None
    }

    /// Rules whose moves are these taken backwards, if that is not simply the same rules.
    fn backward(&self) -> Option<Arc<dyn Rules>> {
        None
    }

    /// For a puzzle whose goal is to go as far as possible: the rules whose goal is to go so many moves.
    fn aiming_at(&self, _task: &Task, _length: usize) -> Option<Arc<dyn Rules>> {
        None
    }

    /// The moves of a solution in one line, if players have a way of writing that.
    fn spell(&self, _moves: &mut dyn Iterator<Item = String>) -> Option<String> {
        None
    }

    /// The moves of a line in the players' own notation, from a state that is written so. `None` leaves the line to be
    /// read as a list of the moves' names, and an error says why it is no line of moves.
    fn read_moves(&self, _start: &str, _line: &str) -> Option<Result<Vec<Typed>, String>> {
        None
    }

    /// The part of a move's name that a pattern must match.
    fn gist<'n>(&self, name: &'n str) -> &'n str {
        name
    }

    /// If states forget which of two like pieces is which, rules that remember it of those that these patterns name.
    fn telling_apart(&self, _patterns: &[String]) -> Option<Arc<dyn Rules>> {
        None
    }

    /// What a scramble makes of a state, or why it cannot be read, if players of this puzzle have scrambles.
    fn scrambled(&self, _state: &[u64], _text: &str) -> Option<Result<Vec<u64>, String>> {
        None
    }

    /// In a maze, the states of a walk with one hand on the wall, until it reaches a goal or repeats itself.
    fn wall_walk(&self, _task: &Task, _budget: &mut Budget) -> Option<Vec<Vec<u64>>> {
        None
    }

    /// A whole solution drawn in lines of text.
    fn overview(&self, _states: &[Vec<u64>]) -> Option<String> {
        None
    }

    /// What is worth saying of the state in which a solution ends.
    fn remark(&self, _state: &[u64]) -> Option<String> {
        None
    }

    /// The heading of a table over starts, and each start with its name.
    fn starts(&self) -> Option<Starts> {
        None
    }

    /// What its group says, if its moves permute tiles.
    fn group(&self, _budget: &mut Budget) -> Option<Result<Group, Spent>> {
        None
    }
}

/// A heading, and packed states with their names.
pub type Starts = (&'static str, Vec<(String, Vec<u64>)>);

/// One move as a player wrote it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed {
    /// It is the move of this name, if there is one.
    Named(String),
    /// It is the move that leads to the state that is written so, if there is one.
    To {
        /// What was written.
        text: String,
        /// The state after it.
        state: String,
    },
    /// It cannot be made. The line ends with it.
    Impossible {
        /// What was written.
        text: String,
        /// Why not.
        reason: String,
    },
}

impl Typed {
    /// The most moves in a line. A reader may stop at one more.
    pub const MOST: usize = 100_000;
}

/// A way to solve.
#[derive(Clone, Copy, Debug)]
pub struct Method {
    /// The name by which it is asked for.
    pub name: &'static str,
    /// What a report calls it.
    pub title: &'static str,
    /// Whether it can count and list the best solutions.
    pub counts: bool,
}

/// Why a task cannot be solved.
#[derive(Clone, Debug)]
pub struct Obstruction {
    /// The kind of its witness.
    pub kind: &'static str,
    /// The data of its witness.
    pub rows: Vec<Vec<String>>,
    /// The reason, in a sentence that a student can follow.
    pub explanation: String,
}

/// The arrangements of a puzzle that permutes tiles.
#[derive(Clone, Debug)]
pub struct Group {
    /// The order of the group, which with a hole is that of the sequences that bring it home.
    pub order: UBig,
    /// Those that can be reached.
    pub states: UBig,
    /// All of them.
    pub arrangements: UBig,
}

/// The expert of a family that knows nothing in particular.
pub struct NoExpert;

impl Expert for NoExpert {}
