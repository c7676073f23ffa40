//! The jobs that need the catalog, or a source that knows it.

use std::io::{self, Write};
use std::path::Path;

use serde_json::Value;

use crate::catalog::CATALOG;
use crate::{
    Census, CensusOptions, CheckOptions, Checks, Error, ExplainOptions, Explanation, Hardest, HardestOptions,
    Options, Replay, ReplayOptions, Report, Solution, SolutionTable, SolveOptions, Source, Tally, Verdict,
    VerifyOptions,
};

/// Analyses every graph of a source, in parallel, and hands over the reports in order, as many at a time as are
/// ready. A file or pipe in one of nauty's formats is read as it comes, so it can be of any length.
///
/// If only the section `group` is asked for, a puzzle's graph is not built, and [`Report::graph`] is empty.
pub fn analyze_each<E: From<Error>>(
    source: &Source,
    options: &Options,
    receive: impl FnMut(Vec<Report>) -> Result<(), E>,
) -> Result<(), E> {
    alcuin_jobs::analyze_each(&source.0, options, receive)
}

/// Counts the graphs of all the sources by some keys of the report, which are parted by commas. Memory grows only with
/// the number of different values.
///
/// ```
/// use alcuin::{Options, Source, count_by};
///
/// let connected = Source::from_bytes("four.g6", "CF\nCU\nCV\nC]\nC^\nC~\n");
/// let tally = count_by(&[connected], "distances.diameter", &Options::new().filter("hamilton.cycle = true"))?;
/// assert_eq!(tally.counts(), [(vec![1.into()], 1), (vec![2.into()], 2)]);
/// # Ok::<(), alcuin::Error>(())
/// ```
pub fn count_by(sources: &[Source], keys: &str, options: &Options) -> Result<Tally, Error> {
    alcuin_jobs::count_by(&unwrapped(sources), keys, options)
}

/// Writes a CSV file with a row for each graph of the sources, and a column for each key of [`Options::only`]. Returns
/// the warnings from reading them.
pub fn write_csv(
    sources: &[Source],
    options: &Options,
    path: impl AsRef<Path>,
) -> Result<Vec<String>, Error> {
    alcuin_jobs::write_csv(&unwrapped(sources), options, path.as_ref())
}

/// Like [`write_csv`], to any writer. The outer error is about the graphs, the inner about writing.
pub fn write_csv_to(
    sources: &[Source],
    options: &Options,
    mut out: impl Write,
) -> Result<io::Result<Vec<String>>, Error> {
    alcuin_jobs::write_csv_to(&unwrapped(sources), options, &mut out)
}

fn unwrapped(sources: &[Source]) -> Vec<alcuin_source::Source> {
    sources.iter().map(|source| source.0.clone()).collect()
}

/// Solves a puzzle, or finds a path in a graph. A puzzle's graph is built only if options change its moves.
///
/// ```
/// use alcuin::{SolveOptions, Source, solve};
///
/// let solution = solve(&Source::new("hanoi:discs=64"), &SolveOptions::new())?;
/// assert_eq!(solution.length().unwrap(), u64::MAX.to_string());
/// assert_eq!(solution.steps().next().unwrap()?.name, "disc 1 to peg 2");
/// # Ok::<(), alcuin::Error>(())
/// ```
pub fn solve(source: &Source, options: &SolveOptions) -> Result<Solution, Error> {
    alcuin_jobs::solve(&source.0, options)
}

/// Solves a puzzle from each start of its kind: every single hole for pegs, and for tiles every swap of two
/// neighbours.
pub fn solve_each_start(source: &Source, options: &SolveOptions) -> Result<SolutionTable, Error> {
    alcuin_jobs::solve_each_start(&source.0, options)
}

/// Plays some moves from the start, and holds them against the best solution. They are parted by commas or lines, or
/// written in the family's own notation. A move that is not legal is no error, but a part of the answer.
///
/// ```
/// use alcuin::{ReplayOptions, Source, replay};
///
/// let level = Source::new("sokoban:board=6#/#4-#/#-$-.#/#-@--#/6#");
/// assert_eq!(replay(&level, "luRR", &ReplayOptions::new())?.is_best(), Some(true));
/// assert_eq!(replay(&level, "lrUr", &ReplayOptions::new())?.losing_move(), Some(3));
/// # Ok::<(), alcuin::Error>(())
/// ```
pub fn replay(source: &Source, moves: &str, options: &ReplayOptions) -> Result<Replay, Error> {
    alcuin_jobs::replay(&source.0, moves, options)
}

/// Takes away each element of a level in turn, and solves it again, in parallel.
///
/// ```
/// use alcuin::{Effect, ExplainOptions, Source, explain};
///
/// let explanation = explain(&Source::new("rush:board=..B./AAB./..../CC.."), &ExplainOptions::new())?;
/// let [b, c] = explanation.elements() else { panic!() };
/// assert_eq!((b.effect(), b.must_move(), c.effect()), (Effect::Hinders, Some(true), Effect::Nothing));
/// # Ok::<(), alcuin::Error>(())
/// ```
pub fn explain(source: &Source, options: &ExplainOptions) -> Result<Explanation, Error> {
    alcuin_jobs::explain(&source.0, options)
}

/// Among the states that the start can reach, finds those that are farthest from a goal. It builds the graph.
///
/// ```
/// let hardest = alcuin::hardest(&alcuin::Source::new("sliding:size=2x3"), &alcuin::HardestOptions::new())?;
/// assert_eq!(hardest.starts().collect::<Vec<_>>(), ["4 5 0/1 2 3"]);
/// assert_eq!(hardest.solution().unwrap().length().unwrap(), "21");
/// # Ok::<(), alcuin::Error>(())
/// ```
pub fn hardest(source: &Source, options: &HardestOptions) -> Result<Hardest, Error> {
    alcuin_jobs::hardest(&source.0, options)
}

/// Counts the states that the start can reach, by the fewest moves to each.
///
/// A census that is stopped by the clock, by memory or through its [`Progress`](crate::Progress) is no error: it
/// has the layers that it finished, and is not [decided](Census::is_decided).
///
/// ```
/// use alcuin::{CensusOptions, Source, census};
///
/// let census = census(&Source::new("sliding:size=3x3"), &CensusOptions::new())?;
/// assert_eq!((census.states(), census.depth()), (Some(181_440), Some(31)));
/// assert_eq!(census.farthest_states(), ["8 6 7/2 5 4/3 0 1", "6 4 7/8 5 0/3 2 1"]);
/// # Ok::<(), alcuin::Error>(())
/// ```
pub fn census(source: &Source, options: &CensusOptions) -> Result<Census, Error> {
    alcuin_jobs::census(&source.0, options)
}

/// Checks the levels in these files and folders, in parallel. An error means that the options are wrong; a fault
/// in a file is in that file's [`LevelCheck`](crate::LevelCheck).
///
/// ```no_run
/// let checks = alcuin::check(["levels"], &alcuin::CheckOptions::new().expect("play.lost = 0"))?;
/// assert!(checks.holds(), "{checks}");
/// # Ok::<(), alcuin::Error>(())
/// ```
pub fn check(paths: impl IntoIterator<Item: AsRef<Path>>, options: &CheckOptions) -> Result<Checks, Error> {
    let paths: Vec<_> = paths.into_iter().map(|path| path.as_ref().to_owned()).collect();
    alcuin_jobs::check(CATALOG, &paths, options)
}

/// Checks every answer in each report of a text, as [`Report::write_json`] writes them, against the source that
/// the report records: by its witness, or else by computing it again.
///
/// `source` stands in for that recipe or file; the report's start, goals and other options still apply. A report
/// never starts a program: for one whose rules came from a program, give [`Source::from_program`].
///
/// ```
/// let report = alcuin::analyze(&alcuin::Source::new("ko").graph()?, &alcuin::Options::new())?;
/// let mut json = Vec::new();
/// report.write_json(&mut json)?;
/// assert!(alcuin::verify(json, None)?[0].holds());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn verify(reports: impl Into<Vec<u8>>, source: Option<&Source>) -> Result<Vec<Verdict>, Error> {
    verify_with(reports, source, &VerifyOptions::new())
}

/// Like [`verify`], with a budget and memory of your choice.
pub fn verify_with(
    reports: impl Into<Vec<u8>>,
    source: Option<&Source>,
    options: &VerifyOptions,
) -> Result<Vec<Verdict>, Error> {
    alcuin_jobs::verify(CATALOG, reports.into(), source.map(|source| &source.0).as_slice(), options)
}

/// The JSON Schema of a puzzle file, with which an editor of TOML can complete its keys.
pub fn puzzle_schema() -> Value {
    alcuin_jobs::puzzle_schema(CATALOG)
}
