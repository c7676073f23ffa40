//! Every public item of the released library, with its type. Removing or changing one stops this file from compiling.
//!
//! A release adds lines here or in `released/`, and never changes or removes one. The traits are implemented with their
//! required items alone, so that a new required item is noticed too.

#![allow(clippy::type_complexity)]

use std::fmt::{Debug, Display};
use std::io;
use std::ops::{ControlFlow, Range};
use std::path::PathBuf;
use std::time::Duration;

use alcuin::backtrack::{Ending, Hooks};
use alcuin::nalgebra::DMatrix;
use alcuin::petgraph::graph::{DiGraph, UnGraph};
use alcuin::puzzle::*;
use alcuin::serde_json::Value;
use alcuin::*;

type Out = Vec<u8>;
type Rooms = UnGraph<&'static str, f32>;

macro_rules! signatures {
    (where [$($generics:tt)*] $($item:expr => $type:ty;)*) => {
        const _: () = {
            #[allow(dead_code, reason = "its types are checked, and no code is made for it")]
            fn holds<$($generics)*>() { $(let _: $type = $item;)* }
        };
    };
    ($($lines:tt)*) => { signatures! { where [] $($lines)* } };
}

macro_rules! implements {
    ($($type:ty),+ => $($bounds:tt)+) => {
        const _: () = {
            const fn holds<T: $($bounds)+>() {}
            $(holds::<$type>();)+
        };
    };
}

// These come after the macros, so that they can use them.
mod additions;
mod algo;

fn counted<T>(items: impl ExactSizeIterator<Item = T>) -> Vec<T> {
    items.collect()
}

signatures! {
    Source::new => fn(&'static str) -> Source;
    Source::new => fn(String) -> Source;
    Source::from_bytes => fn(&'static str, Vec<u8>) -> Source;
    Source::from_petgraph => fn(&'static Rooms) -> Source;
    Source::from_petgraph_with_costs => fn(&'static Rooms, fn(&f32) -> f64) -> Result<Source, Error>;
    Source::from_puzzle => fn(Least) -> Source;
    Source::from_rulebook => fn(Rulebook<Least>) -> Source;
    Source::from_program => fn(&Program) -> Source;
    Source::rules => fn(Source, &Program) -> Source;
    Source::start => fn(Source, &'static String) -> Source;
    Source::goal => fn(Source, &'static String) -> Source;
    Source::without => fn(Source, &'static String) -> Source;
    Source::simple => fn(Source) -> Source;
    Source::directed => fn(Source) -> Source;
    Source::format => fn(Source, &'static str) -> Source;
    Source::header => fn(Source, bool) -> Source;
    Source::separator => fn(Source, u8) -> Source;
    Source::decimal_comma => fn(Source, bool) -> Source;
    Source::ignore_costs => fn(Source) -> Source;
    Source::memory => fn(Source, u64) -> Source;
    Source::graph => fn(&Source) -> Result<Graph, Error>;
    Source::graphs => fn(&Source) -> Result<Graphs, Error>;

    Program::new => fn(&'static str) -> Program;
    Program::time_limit => fn(Program, Duration) -> Program;
    Program::max_states => fn(Program, u64) -> Program;

    family => fn(&str) -> Result<Family, Error>;
    || families().collect() => fn() -> Vec<Family>;
    Family::name => fn(Family) -> &'static str;
    Family::summary => fn(Family) -> &'static str;
    Family::notation => fn(Family) -> &'static str;
    |family| family.keys().collect() => fn(Family) -> Vec<(&'static str, &'static str)>;
    |family| family.examples().collect() => fn(Family) -> Vec<&'static str>;

    Graph::vertex_count => fn(&Graph) -> usize;
    Graph::edge_count => fn(&Graph) -> usize;
    Graph::is_directed => fn(&Graph) -> bool;
    |graph| (graph.names().len(), graph.names().next()) => fn(&Graph) -> (usize, Option<String>);
    Graph::warnings => fn(&Graph) -> &[String];
    Graph::to_petgraph => fn(&Graph) -> DiGraph<String, f64>;
    Graph::adjacency_matrix => fn(&Graph) -> Result<DMatrix<f64>, Error>;
    Graph::laplacian => fn(&Graph) -> Result<DMatrix<f64>, Error>;

    Error::kind => fn(&Error) -> ErrorKind;
    [ErrorKind::Invalid, ErrorKind::TooLarge, ErrorKind::Io, ErrorKind::Undecided] => [ErrorKind; 4];
    [Budget::Usual, Budget::Steps(u64::MAX), Budget::Unlimited, Budget::Time(Duration::ZERO)] => [Budget; 4];
    [Basis::Witness, Basis::Exhaustive, Basis::Undecided] => [Basis; 3];

    analyze => fn(&Graph, &Options) -> Result<Report, Error>;
    analyze_each => fn(&Source, &Options, fn(Vec<Report>) -> Result<(), Box<Error>>) -> Result<(), Box<Error>>;
    || sections().collect() => fn() -> Vec<(&'static str, Vec<&'static str>)>;
    Options::new => fn() -> Options;
    Options::only => fn(Options, &'static str) -> Options;
    Options::count => fn(Options, bool) -> Options;
    Options::witnesses => fn(Options, bool) -> Options;
    Options::limit => fn(Options, usize) -> Options;
    Options::simulate => fn(Options, u64, u64) -> Options;
    Options::budget => fn(Options, Budget) -> Options;
    Report::get => for<'a> fn(&'a Report, &str) -> Option<&'a Value>;
    Report::basis => fn(&Report, &str) -> Option<Basis>;
    Report::graph => fn(&Report) -> &Graph;
    Report::write_json => fn(&Report, Out) -> io::Result<()>;

    properties => fn(&'static str, &[&str]) -> Result<String, Error>;
    properties => fn(Source, &[&str]) -> Result<String, Error>;
    properties => fn(Least, &[&str]) -> Result<String, Error>;
    properties => fn(Rooms, &[&str]) -> Result<String, Error>;
    properties => fn(&'static Rooms, &[&str]) -> Result<String, Error>;
    properties => fn((&'static Rooms, u8, [char; 2]), &[&str]) -> Result<String, Error>;
    Subject::into_source => fn(&'static str) -> Source;
    || assert_properties!("ko", [size, cuts.bridges,],) => fn();

    solve => fn(&Source, &SolveOptions) -> Result<Solution, Error>;
    solve_each_start => fn(&Source, &SolveOptions) -> Result<SolutionTable, Error>;
    SolveOptions::new => fn() -> SolveOptions;
    SolveOptions::method => fn(SolveOptions, &'static str) -> SolveOptions;
    SolveOptions::count => fn(SolveOptions, bool) -> SolveOptions;
    SolveOptions::all => fn(SolveOptions, bool) -> SolveOptions;
    SolveOptions::trace => fn(SolveOptions, bool) -> SolveOptions;
    SolveOptions::boards => fn(SolveOptions, bool) -> SolveOptions;
    SolveOptions::witnesses => fn(SolveOptions, bool) -> SolveOptions;
    SolveOptions::seed => fn(SolveOptions, u64) -> SolveOptions;
    SolveOptions::limit => fn(SolveOptions, usize) -> SolveOptions;
    SolveOptions::budget => fn(SolveOptions, Budget) -> SolveOptions;
    Solution::solvable => fn(&Solution) -> Option<bool>;
    Solution::length => fn(&Solution) -> Option<String>;
    Solution::is_optimal => fn(&Solution) -> bool;
    Solution::count => fn(&Solution) -> Option<String>;
    |solution| solution.steps().collect() => fn(&Solution) -> Vec<Result<Step, Error>>;
    Solution::basis => fn(&Solution) -> Basis;
    Solution::is_decided => fn(&Solution) -> bool;
    Solution::draw => fn(&Solution, &'static str) -> Result<(), Error>;
    Solution::warnings => fn(&Solution) -> &[String];
    Solution::write_json => fn(&Solution, Out) -> io::Result<()>;
    SolutionTable::rows => fn(&SolutionTable) -> &[(String, Solution)];
    |Step { name, state, .. }| [name, state] => fn(Step) -> [String; 2];

    tour => fn(&Graph, &TourOptions) -> Result<Tour, Error>;
    each_tour => fn(&Graph, &TourOptions, fn(Vec<String>) -> ControlFlow<()>) -> Result<(), Error>;
    judge_tour => fn(&Graph, &str, &'static str) -> Result<Judgement, Error>;
    TourOptions::new => fn() -> TourOptions;
    TourOptions::closed => fn(TourOptions, bool) -> TourOptions;
    TourOptions::count => fn(TourOptions, bool) -> TourOptions;
    TourOptions::all => fn(TourOptions, bool) -> TourOptions;
    TourOptions::longest => fn(TourOptions, bool) -> TourOptions;
    TourOptions::cheapest => fn(TourOptions, bool) -> TourOptions;
    TourOptions::uncrossed => fn(TourOptions, bool) -> TourOptions;
    TourOptions::magic => fn(TourOptions, bool) -> TourOptions;
    TourOptions::trace => fn(TourOptions, bool) -> TourOptions;
    TourOptions::symmetry => fn(TourOptions, &'static str) -> TourOptions;
    TourOptions::method => fn(TourOptions, &'static str) -> TourOptions;
    TourOptions::ties => fn(TourOptions, &'static str) -> TourOptions;
    TourOptions::seed => fn(TourOptions, u64) -> TourOptions;
    TourOptions::colouring => fn(TourOptions, i64, i64, u32) -> TourOptions;
    TourOptions::colouring_from_bytes => fn(TourOptions, &'static str, &'static str) -> TourOptions;
    TourOptions::limit => fn(TourOptions, usize) -> TourOptions;
    TourOptions::budget => fn(TourOptions, Budget) -> TourOptions;
    Tour::exists => fn(&Tour) -> Option<bool>;
    Tour::vertices => fn(&Tour) -> Option<Vec<String>>;
    Tour::cost => fn(&Tour) -> Option<f64>;
    Tour::count => fn(&Tour) -> Option<String>;
    Tour::basis => fn(&Tour) -> Basis;
    Tour::is_decided => fn(&Tour) -> bool;
    Tour::draw => fn(&Tour, &'static str) -> Result<(), Error>;
    Tour::write_json => fn(&Tour, Out) -> io::Result<()>;
    Judgement::get => fn(&Judgement, &str) -> Option<Value>;
    Judgement::draw => fn(&Judgement, &'static str) -> Result<(), Error>;
    Judgement::write_json => fn(&Judgement, Out) -> io::Result<()>;

    census => fn(&Source, &CensusOptions) -> Result<Census, Error>;
    CensusOptions::new => fn() -> CensusOptions;
    CensusOptions::symmetry => fn(CensusOptions, bool) -> CensusOptions;
    CensusOptions::solutions => fn(CensusOptions, bool) -> CensusOptions;
    CensusOptions::max_depth => fn(CensusOptions, usize) -> CensusOptions;
    CensusOptions::limit => fn(CensusOptions, usize) -> CensusOptions;
    CensusOptions::store => fn(CensusOptions, &'static str) -> CensusOptions;
    CensusOptions::hosts => fn(CensusOptions, &'static str, usize) -> CensusOptions;
    CensusOptions::time_limit => fn(CensusOptions, Duration) -> CensusOptions;
    CensusOptions::progress => fn(CensusOptions, &Progress) -> CensusOptions;
    Census::is_decided => fn(&Census) -> bool;
    Census::is_complete => fn(&Census) -> bool;
    Census::layers => fn(&Census) -> &[u64];
    Census::states => fn(&Census) -> Option<u64>;
    Census::depth => fn(&Census) -> Option<usize>;
    Census::classes => fn(&Census) -> Option<u64>;
    Census::solutions => fn(&Census) -> Option<String>;
    Census::solution_length => fn(&Census) -> Option<usize>;
    Census::farthest_states => fn(&Census) -> &[String];
    Census::resumed_from => fn(&Census) -> usize;
    Census::warnings => fn(&Census) -> &[String];
    Census::write_json => fn(&Census, Out) -> io::Result<()>;
    Progress::new => fn() -> Progress;
    Progress::depth => fn(&Progress) -> u64;
    Progress::states => fn(&Progress) -> u64;
    Progress::resumed_states => fn(&Progress) -> u64;
    Progress::memory => fn(&Progress) -> u64;
    Progress::bytes_stored => fn(&Progress) -> u64;
    Progress::bytes_sent => fn(&Progress) -> u64;
    Progress::stop => fn(&Progress);
    Progress::is_stopped => fn(&Progress) -> bool;

    check => fn([&'static str; 2], &CheckOptions) -> Result<Checks, Error>;
    CheckOptions::new => fn() -> CheckOptions;
    CheckOptions::expect => fn(CheckOptions, &'static str) -> CheckOptions;
    CheckOptions::snapshots => fn(CheckOptions, &'static str) -> CheckOptions;
    CheckOptions::update => fn(CheckOptions, bool) -> CheckOptions;
    CheckOptions::only => fn(CheckOptions, &'static str) -> CheckOptions;
    CheckOptions::table => fn(CheckOptions, bool) -> CheckOptions;
    CheckOptions::rules => fn(CheckOptions, &Program) -> CheckOptions;
    CheckOptions::budget => fn(CheckOptions, Budget) -> CheckOptions;
    CheckOptions::memory => fn(CheckOptions, u64) -> CheckOptions;
    Checks::holds => fn(&Checks) -> bool;
    Checks::levels => fn(&Checks) -> &[LevelCheck];
    Checks::write_json => fn(&Checks, Out) -> io::Result<()>;
    Checks::write_junit => fn(&Checks, &'static str) -> Result<(), Error>;
    Checks::write_csv => fn(&Checks, &'static str) -> Result<(), Error>;
    |level| (level.file, level.number, level.title) => fn(LevelCheck) -> (PathBuf, Option<usize>, Option<String>);
    |level| (level.checked, level.failures) => fn(LevelCheck) -> (usize, Vec<Failure>);
    |level| (level.error, level.warnings) => fn(LevelCheck) -> (Option<Error>, Vec<String>);
    |Failure { key, expected, found, evidence, .. }| [key, expected, found, evidence] => fn(Failure) -> [String; 4];

    compare => fn(&Graph, &Graph, Budget) -> Comparison;
    Comparison::isomorphic => fn(&Comparison) -> Option<bool>;
    Comparison::mapping => fn(&Comparison) -> Option<Vec<(String, String)>>;
    Comparison::write_json => fn(&Comparison, Out) -> io::Result<()>;

    draw => fn(&Graph, &'static str, &DrawOptions) -> Result<(), Error>;
    DrawOptions::new => fn() -> DrawOptions;
    DrawOptions::layout => fn(DrawOptions, &'static str) -> DrawOptions;
    DrawOptions::show => fn(DrawOptions, &'static str) -> DrawOptions;
    DrawOptions::over => fn(DrawOptions, Graph) -> DrawOptions;
    DrawOptions::boards => fn(DrawOptions, bool) -> DrawOptions;
    DrawOptions::within => fn(DrawOptions, u32) -> DrawOptions;
    DrawOptions::shortest => fn(DrawOptions, bool) -> DrawOptions;
    DrawOptions::graphviz => fn(DrawOptions, bool) -> DrawOptions;

    export => fn(&Graph, &'static str, Option<&str>) -> Result<Vec<String>, Error>;
    export_to => fn(&Graph, Out, &str) -> Result<io::Result<Vec<String>>, Error>;
    move_table => fn(&Graph, usize) -> String;
    report_schema => fn() -> Value;
    puzzle_schema => fn() -> Value;

    verify => fn(&'static str, Option<&Source>) -> Result<Vec<Verdict>, Error>;
    Verdict::holds => fn(&Verdict) -> bool;
    Verdict::findings => fn(&Verdict) -> &[Finding];
    Verdict::write_json => fn(&Verdict, Out) -> io::Result<()>;
    |Finding { key, standing, reason, .. }| (key, standing, reason) => fn(Finding) -> (String, Standing, String);
    [Standing::Confirmed, Standing::Unchecked, Standing::Fault] => [Standing; 3];

    backtrack::search => fn(&mut Least) -> Ending;
    |Ending { solved, calls, .. }| (solved, calls) => fn(Ending) -> (bool, u64);

    check_laws => fn(Least, usize) -> Result<(), Error>;
    check_rulebook => fn(&Rulebook<Least>, usize) -> Result<(), Error>;
    Rulebook::new => fn(Least) -> Rulebook<Least>;
    Rulebook::ranked => fn(Rulebook<Least>) -> Rulebook<Least>;
    Rulebook::symmetric => fn(Rulebook<Least>) -> Rulebook<Least>;
    Rulebook::blockwise => fn(Rulebook<Least>) -> Rulebook<Least>;
    Least::dynamics => fn(&Least) -> Dynamics;
    Least::goals => fn(&Least) -> Goals<Nothing>;
    Least::cost_places => fn(&Least) -> Option<u32>;
    Least::cost => fn(&Least, &()) -> u64;
    Least::lower_bound => fn(&Least, &Nothing) -> u64;
    Least::size => fn(&Least) -> Option<Size>;
    Least::position => fn(&Least, &Nothing) -> Option<[f64; 2]>;
    Least::board => fn(&Least, &Nothing) -> Option<String>;
    Least::ranked_moves => fn(&Least, u64, fn((), u64));
    Least::least_moves => fn(&Least, &Nothing, fn(Nothing));
    Least::fixing => fn(&Least, &Nothing) -> usize;
    Least::group => fn(&Least, u64) -> u64;
    [Dynamics::Reversible, Dynamics::Graded, Dynamics::Directed] => [Dynamics; 3];
    [Goals::None, Goals::Only(1), Goals::ByTest] => [Goals<u8>; 3];
    Size::new => fn(f64, f64) -> Size;
    |Size { states, moves_per_state, .. }| [states, moves_per_state] => fn(Size) -> [f64; 2];
    BLOCK_WORDS => usize;
    Place { block: 0u64, word: 0usize, bit: 0u32 } => Place;
    |patch| patch.words().collect() => fn(Patch) -> Vec<(usize, u64)>;
    |patch, places| patch.within(places) => fn(Patch, Range<usize>) -> Patch;
    |patch, block| patch.places(block).collect() => fn(Patch, u64) -> Vec<Place>;
    Canvas::add => fn(&mut Canvas, usize, u64);
}

implements!(Options, SolveOptions, TourOptions, CensusOptions, CheckOptions, DrawOptions => Clone + Debug + Default + Send + Sync);
implements!(Progress, LevelCheck => Clone + Debug + Default + Send + Sync);
implements!(Source, Program, Graph => Clone + Debug + Send + Sync);
implements!(Report, Solution, SolutionTable, Tour, Judgement, Census => Clone + Debug + Display + Send + Sync);
implements!(Checks, Comparison, Verdict, Failure => Clone + Debug + Display + Send + Sync);
implements!(Error, Step, Failure, Finding, Goals<u8> => Clone + Debug + Eq + Send + Sync);
implements!(ErrorKind, Budget, Basis, Standing, Ending, Dynamics, Place => Copy + Debug + Eq + Send + Sync);
implements!(Family, Size, Patch => Copy + Debug + Send + Sync);
implements!(Budget => Default);
implements!(Size => PartialEq);
implements!(Place => Ord);
implements!(Error => std::error::Error);
implements!(Graphs => Iterator<Item = Result<Graph, Error>> + Send);
implements!(u8, u16, u32, u64, u128, usize, bool, String => Packed);
implements!([u8; 3], (u8, u8), (u8, u8, u8), Vec<u8>, Vec<u16>, Vec<u32>, Vec<u64> => Packed);

/// Each trait with only what it requires.
struct Least;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Nothing;

#[rustfmt::skip]
const _: () = {
    impl Packed for Nothing {
        const WORDS: Option<usize> = Some(1);
        fn pack(&self, words: &mut Vec<u64>) { words.push(0) }
        fn unpack(words: &mut &[u64]) -> Self { u64::unpack(words); Self }
    }
    impl Puzzle for Least {
        type State = Nothing;
        type Move = ();
        fn start(&self) -> Nothing { Nothing }
        fn is_goal(&self, _: &Nothing) -> bool { true }
        fn moves(&self, _: &Nothing, _: impl FnMut((), Nothing)) {}
    }
    impl Notation for Least {
        fn write_state(&self, _: &Nothing, out: &mut String) { out.push('.') }
        fn parse_state(&self, _: &str) -> Result<Nothing, String> { Ok(Nothing) }
        fn name_move(&self, _: &Nothing, (): &()) -> String { String::new() }
    }
    impl Ranked for Least {
        fn rank_count(&self) -> u64 { 1 }
        fn rank(&self, _: &Nothing) -> u64 { 0 }
        fn unrank(&self, _: u64) -> Nothing { Nothing }
    }
    impl Symmetric for Least {
        fn symmetry_count(&self) -> usize { 1 }
        fn image(&self, _: &Nothing, _: usize) -> Nothing { Nothing }
    }
    impl Blockwise for Least {
        fn place(&self, _: &Nothing) -> Place { Place { block: 0, word: 0, bit: 0 } }
        fn state_at(&self, _: Place) -> Nothing { Nothing }
        fn links(&self, _: u64, _: impl FnMut(u64, u32)) {}
        fn carry(&self, _: u64, _: u32, _: Patch<'_>, _: &mut Canvas) {}
    }
    impl Hooks for Least {
        fn init(&mut self) {}
        fn is_terminal(&mut self) -> bool { true }
        fn progress(&mut self) -> bool { false }
        fn alternative(&mut self) -> bool { false }
        fn back(&mut self) -> bool { false }
    }
};

#[test]
fn a_puzzle_needs_no_more_than_it_did() {
    let rulebook = Rulebook::new(Least).ranked().symmetric().blockwise();
    assert_eq!(census(&Source::from_rulebook(rulebook), &CensusOptions::new()).unwrap().states(), Some(1));
}
