//! The jobs. Each has a folder, with its request, its answer, that answer as text and as JSON, and its verification.
//!
//! Data goes one way: a request and a source give a typed answer, which becomes text or JSON only at the end.
//!
//! This crate is a part of `alcuin`, which re-exports what is stable in it.

mod allowance;
mod analyze;
mod census;
mod check;
mod compare;
mod constructed;
mod draw;
mod explain;
mod export;
mod findings;
mod graph;
mod graphs;
mod hardest;
mod json;
mod moves;
mod output;
mod proofs;
mod recorded;
mod replay;
mod schema;
mod sections;
mod select;
mod solve;
mod tally;
mod text;
mod to_goal;
mod tour;
mod verify;

pub use alcuin_report::{Basis, Budget};
pub use alcuin_search::census::Progress;
pub use analyze::{
    Options, Report, analyze, analyze_each, analyze_one, properties, sections, write_csv, write_csv_to,
};
pub use census::{Census, CensusOptions, census};
pub use check::{CheckOptions, Checks, Failure, LevelCheck, check};
pub use compare::{Comparison, compare};
pub use draw::{DrawOptions, Picture, draw, require_drawable, state_picture};
pub use explain::{Effect, Element, ExplainOptions, Explanation, explain};
pub use export::{export, export_to};
pub use graph::{Graph, built, graph};
pub use graphs::{Graphs, graphs, graphs_where};
pub use hardest::{Hardest, HardestOptions, hardest};
pub use moves::move_table;
pub use recorded::Recorded;
pub use replay::{Replay, ReplayOptions, replay};
pub use schema::{puzzle_schema, report_schema};
pub use solve::{Solution, SolutionTable, SolveOptions, Step, solve, solve_each_start};
pub use tally::{Tally, count_by, row_schema};
pub use tour::{Judgement, Tour, TourOptions, each_tour, judge_tour, tour};
pub use verify::{Finding, Standing, Verdict, VerifyOptions, verify};
