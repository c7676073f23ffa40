//! What the second release added to `alcuin`.

use std::fmt::{Debug, Display};
use std::io;
use std::str::FromStr;

use alcuin::serde_json::Value;
use alcuin::*;

use super::{Out, counted};

signatures! {
    Source::level => fn(Source, &'static str) -> Source;
    Source::scramble => fn(Source, &'static str) -> Source;
    Source::without_move => fn(Source, &'static String) -> Source;
    Source::transform => fn(Source, Transform) -> Source;
    [Transform::Complement, Transform::Line, Transform::Dual] => [Transform; 3];
    Program::on_warning => fn(Program, Box<dyn Fn(&str) + Send + Sync>) -> Program;

    Options::proof => fn(Options, &'static str) -> Options;
    TourOptions::proof => fn(TourOptions, &'static str) -> TourOptions;
    SolveOptions::any => fn(SolveOptions, bool) -> SolveOptions;
    Solution::at_least => fn(&Solution) -> Option<f64>;

    Options::filter => fn(Options, &'static str) -> Options;
    Source::graphs_where => fn(&Source, &[&'static str], Budget) -> Result<Graphs, Error>;
    Graphs::export => fn(Graphs, &'static str, Option<&str>) -> Result<Vec<String>, Error>;
    Graphs::export_to => fn(Graphs, Out, &str) -> Result<io::Result<Vec<String>>, Error>;
    write_csv => fn(&[Source], &Options, &'static str) -> Result<Vec<String>, Error>;
    write_csv_to => fn(&[Source], &Options, Out) -> Result<io::Result<Vec<String>>, Error>;
    count_by => fn(&[Source], &str, &Options) -> Result<Tally, Error>;
    Tally::graphs => fn(&Tally) -> u64;
    Tally::counts => fn(&Tally) -> Vec<(Vec<Value>, u64)>;
    Tally::is_decided => fn(&Tally) -> bool;
    Tally::warnings => fn(&Tally) -> &[String];
    Tally::write_json => fn(&Tally, Out) -> io::Result<()>;
    Tally::write_csv => fn(&Tally, &'static str) -> Result<(), Error>;
    Tally::write_csv_to => fn(&Tally, Out) -> io::Result<()>;

    replay => fn(&Source, &str, &ReplayOptions) -> Result<Replay, Error>;
    ReplayOptions::new => fn() -> ReplayOptions;
    ReplayOptions::budget => fn(ReplayOptions, Budget) -> ReplayOptions;
    Replay::illegal_move => fn(&Replay) -> Option<usize>;
    Replay::losing_move => fn(&Replay) -> Option<usize>;
    Replay::is_solved => fn(&Replay) -> bool;
    Replay::length => fn(&Replay) -> usize;
    Replay::is_best => fn(&Replay) -> Option<bool>;
    Replay::best => fn(&Replay) -> &Solution;
    Replay::is_decided => fn(&Replay) -> bool;
    Replay::warnings => fn(&Replay) -> &[String];
    Replay::write_json => fn(&Replay, Out) -> io::Result<()>;

    explain => fn(&Source, &ExplainOptions) -> Result<Explanation, Error>;
    ExplainOptions::new => fn() -> ExplainOptions;
    ExplainOptions::replace => fn(ExplainOptions, char, char) -> ExplainOptions;
    ExplainOptions::budget => fn(ExplainOptions, Budget) -> ExplainOptions;
    Explanation::solution => fn(&Explanation) -> &Solution;
    Explanation::elements => fn(&Explanation) -> &[Element];
    Explanation::is_decided => fn(&Explanation) -> bool;
    Explanation::warnings => fn(&Explanation) -> &[String];
    Explanation::write_json => fn(&Explanation, Out) -> io::Result<()>;
    Element::name => fn(&Element) -> &str;
    Element::effect => fn(&Element) -> Effect;
    Element::must_move => fn(&Element) -> Option<bool>;
    Element::without => fn(&Element) -> Option<&Solution>;
    [Effect::Hinders, Effect::Helps, Effect::Nothing, Effect::Undecided] => [Effect; 4];

    hardest => fn(&Source, &HardestOptions) -> Result<Hardest, Error>;
    HardestOptions::new => fn() -> HardestOptions;
    HardestOptions::limit => fn(HardestOptions, usize) -> HardestOptions;
    |hardest| counted(hardest.starts()) => fn(&Hardest) -> Vec<String>;
    Hardest::solution => fn(&Hardest) -> Option<&Solution>;
    Hardest::save => fn(&Hardest, &'static str) -> Result<(), Error>;
    Hardest::warnings => fn(&Hardest) -> &[String];
    Hardest::write_json => fn(&Hardest, Out) -> io::Result<()>;

    CheckOptions::without_move => fn(CheckOptions, &'static str) -> CheckOptions;
    CheckOptions::rank => fn(CheckOptions, bool) -> CheckOptions;
    Checks::write_csv_to => fn(&Checks, Out) -> io::Result<()>;
    |level| (level.difficulty, level.rank) => fn(LevelCheck) -> (Option<f64>, Option<usize>);

    DrawOptions::positions => fn(DrawOptions, &'static str) -> DrawOptions;
    DrawOptions::mark => fn(DrawOptions, &'static str) -> DrawOptions;
    DrawOptions::title => fn(DrawOptions, &'static str) -> DrawOptions;
    DrawOptions::theme => fn(DrawOptions, &'static str) -> DrawOptions;
    DrawOptions::fragment => fn(DrawOptions, bool) -> DrawOptions;
    DrawOptions::animate => fn(DrawOptions, bool) -> DrawOptions;
    Source::picture_of_state => fn(&Source, &str, &DrawOptions) -> Result<Picture, Error>;
    Graphs::picture => fn(Graphs, &DrawOptions) -> Result<Picture, Error>;
    Graph::picture => fn(&Graph, &DrawOptions) -> Picture;
    Solution::picture => fn(&Solution, &DrawOptions) -> Picture;
    Tour::picture => fn(&Tour, &DrawOptions) -> Picture;
    Judgement::picture => fn(&Judgement, &DrawOptions) -> Picture;
    Comparison::picture => fn(&Comparison, &DrawOptions) -> Picture;
    Explanation::picture => fn(&Explanation, &DrawOptions) -> Picture;
    Picture::save => fn(&Picture, &'static str) -> Result<(), Error>;
    Picture::to_bytes => fn(&Picture, &str) -> Result<Vec<u8>, Error>;
    Picture::warnings => fn(&Picture) -> &[String];

    verify_with => fn(&'static str, Option<&Source>, &VerifyOptions) -> Result<Vec<Verdict>, Error>;
    VerifyOptions::new => fn() -> VerifyOptions;
    VerifyOptions::budget => fn(VerifyOptions, Budget) -> VerifyOptions;
    VerifyOptions::memory => fn(VerifyOptions, u64) -> VerifyOptions;
    Standing::Recomputed => Standing;
}

implements!(ReplayOptions, ExplainOptions, HardestOptions, VerifyOptions => Clone + Debug + Default + Send + Sync);
implements!(Tally, Replay, Explanation, Hardest => Clone + Debug + Display + Send + Sync);
implements!(Element, Picture => Clone + Debug + Send + Sync);
implements!(Effect, Basis => Copy + Debug + Ord + Send + Sync);
implements!(Transform => Copy + Debug + Display + Eq + FromStr<Err = Error> + Send + Sync);
