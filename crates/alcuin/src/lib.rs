//! Turns puzzles into graphs, and answers questions about them with evidence.
//!
//! A [`Source`] names a puzzle or a file, or wraps a graph or rules of your own. Its [`Graph`] can be
//! [analysed](analyze), [drawn](draw) and [exported](export), and a stored report can be [verified](verify).
//!
//! ```
//! use alcuin::{Options, Source, analyze};
//!
//! let graph = Source::new("hanoi:discs=3").start("111").goal("222").graph()?;
//! let report = analyze(&graph, &Options::new().only("paths,planarity"))?;
//! assert_eq!(report.get("paths.length").unwrap(), 7);
//! assert_eq!(report.get("planarity.planar").unwrap(), true);
//! # Ok::<(), alcuin::Error>(())
//! ```
//!
//! [`algo`] answers the same questions about a petgraph graph as typed values, in that graph's own ids.
//!
//! In tests, [`assert_properties!`] keeps a snapshot of the properties of any petgraph graph or puzzle.

mod catalog;
mod jobs;
mod snapshot;
mod source;
#[cfg(test)]
mod tests;

pub use alcuin_jobs::{
    Basis, Budget, Census, CensusOptions, CheckOptions, Checks, Comparison, DrawOptions, Effect, Element,
    ExplainOptions, Explanation, Failure, Finding, Graph, Graphs, Hardest, HardestOptions, Judgement,
    LevelCheck, Options, Picture, Progress, Replay, ReplayOptions, Report, Solution, SolutionTable,
    SolveOptions, Standing, Step, Tally, Tour, TourOptions, Verdict, VerifyOptions, analyze, compare, draw,
    each_tour, export, export_to, judge_tour, move_table, report_schema, sections, tour,
};
pub use alcuin_source::{Error, ErrorKind, Program, Transform};
pub use catalog::{Family, families, family};
pub use jobs::{
    analyze_each, census, check, count_by, explain, hardest, puzzle_schema, replay, solve, solve_each_start,
    verify, verify_with, write_csv, write_csv_to,
};
pub use snapshot::{Subject, properties};
pub use source::Source;

/// Typed graph theory for any petgraph graph. It is also the package `alcuin-algo`, which builds much sooner.
pub use alcuin_algo as algo;

/// The versions of these crates whose types [`Graph`] hands out.
pub use {nalgebra, petgraph, serde_json};

/// The traits by which a puzzle of your own states its rules.
///
/// [`Source::from_puzzle`] has an example of the two that are needed, and [`Source::from_rulebook`] one of
/// [`Ranked`](puzzle::Ranked) and [`Symmetric`](puzzle::Symmetric). This is one of [`Blockwise`](puzzle::Blockwise):
///
/// ```
/// use alcuin::puzzle::{Blockwise, Canvas, Dynamics, Notation, Patch, Place, Puzzle, Rulebook};
///
/// /// A walker on a field 64 cells wide and 1,000 long. A row is a word, and the field is one block.
/// struct Field;
///
/// impl Puzzle for Field {
///     type State = (usize, u32);
///     type Move = ();
///
///     fn start(&self) -> (usize, u32) { (0, 0) }
///     fn is_goal(&self, _: &(usize, u32)) -> bool { false }
///     fn dynamics(&self) -> Dynamics { Dynamics::Graded }
///     fn moves(&self, &(row, column): &(usize, u32), mut visit: impl FnMut((), (usize, u32))) {
///         if row < 999 { visit((), (row + 1, column)) }
///         if column < 63 { visit((), (row, column + 1)) }
///     }
/// }
/// # impl Notation for Field {
/// #     fn write_state(&self, (row, column): &(usize, u32), out: &mut String) { *out += &format!("{row},{column}") }
/// #     fn parse_state(&self, text: &str) -> Result<(usize, u32), String> {
/// #         text.split_once(',').and_then(|(row, column)| row.parse().ok().zip(column.parse().ok())).ok_or("no cell".into())
/// #     }
/// #     fn name_move(&self, _: &(usize, u32), (): &()) -> String { "step".into() }
/// # }
///
/// impl Blockwise for Field {
///     fn place(&self, &(word, bit): &(usize, u32)) -> Place { Place { block: 0, word, bit } }
///     fn state_at(&self, place: Place) -> (usize, u32) { (place.word, place.bit) }
///     fn links(&self, block: u64, mut visit: impl FnMut(u64, u32)) { visit(block, 0) }
///     fn carry(&self, _: u64, _: u32, from: Patch, into: &mut Canvas) {
///         for (row, cells) in from.words() {
///             into.add(row, cells << 1);
///             if row < 999 { into.add(row + 1, cells) }
///         }
///     }
/// }
///
/// let source = alcuin::Source::from_rulebook(Rulebook::new(Field).blockwise());
/// assert_eq!(alcuin::census(&source, &alcuin::CensusOptions::new())?.states(), Some(64_000));
/// # Ok::<(), alcuin::Error>(())
/// ```
pub mod puzzle {
    pub use alcuin_puzzle::{
        BLOCK_WORDS, Blockwise, Canvas, Dynamics, Goals, Notation, Packed, Patch, Place, Puzzle, Ranked,
        Rulebook, Size, Symmetric,
    };

    /// Checks the laws of a puzzle on up to `limit` states near its start, and says which one fails where.
    ///
    /// Asking twice must give the same moves, names must parse back, and what [`Puzzle::dynamics`] and
    /// [`Puzzle::goals`] promise must be true.
    pub fn check_laws(puzzle: impl Notation, limit: usize) -> Result<(), crate::Error> {
        check_rulebook(&Rulebook::new(puzzle), limit)
    }

    /// Like [`check_laws`], and holds the rulebook's ranking, symmetries and blocks to the moves too.
    pub fn check_rulebook(rulebook: &Rulebook<impl Notation>, limit: usize) -> Result<(), crate::Error> {
        alcuin_puzzle::laws::check(rulebook, limit).map(drop).map_err(crate::Error::invalid)
    }
}

/// Benjamin's backtracking controller, for any problem that can be put as five hooks.
///
/// ```
/// use alcuin::backtrack::{Hooks, search};
///
/// /// Three digits that add up to 26.
/// struct Digits(Vec<u8>);
///
/// impl Hooks for Digits {
///     fn init(&mut self) { self.0.clear() }
///     fn is_terminal(&mut self) -> bool { self.0.iter().sum::<u8>() == 26 }
///     fn progress(&mut self) -> bool { (self.0.len() < 3).then(|| self.0.push(0)).is_some() }
///     fn alternative(&mut self) -> bool { self.0.last_mut().filter(|last| **last < 9).map(|last| *last += 1).is_some() }
///     fn back(&mut self) -> bool { self.0.pop().is_some() }
/// }
///
/// let mut digits = Digits(Vec::new());
/// assert!(search(&mut digits).solved);
/// assert_eq!(digits.0, [8, 9, 9]);
/// ```
pub mod backtrack {
    pub use alcuin_search::backtrack::{Ending, Hooks, search};
}

/// What the macro, the command and the Python package need. Not part of the stable interface.
#[doc(hidden)]
pub mod __private {
    pub use alcuin_graph::settings::{Setting, spell_by};
    pub use alcuin_graph::words::parse_bytes;
    pub use alcuin_jobs::require_drawable;
    pub use alcuin_source::read_bytes;
    pub use insta;

    pub use crate::catalog::CATALOG;
}
