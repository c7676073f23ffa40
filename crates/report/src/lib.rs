//! The report: which sections run, under what budget, and how they read as text and as JSON.
//!
//! A section is a table of keys and one function that fills a sheet with answers. Each answer has a [`Basis`],
//! and [`verify`] holds a stored report to the witnesses in it, and computes the rest again.
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

mod answer;
mod budget;
mod context;
mod grid;
mod json;
mod listing;
mod obstructions;
mod options;
mod page;
mod phrases;
mod properties;
mod refusal;
mod run;
mod section;
mod sections;
mod selection;
mod sheet;
mod text;
pub mod value_type;
mod verify;
mod wanted;

pub use answer::{Answer, Basis, Bound};
pub use budget::{Budget, meter, shortfall};
pub use context::Context;
pub use grid::print_board;
pub use json::{FORMAT, witness_json};
pub use obstructions::explain_obstruction;
pub use options::Options;
pub use phrases::{Names, abridge, cost_number, large, proof_files, rounded, yes_no};
pub use refusal::Refusal;
pub use run::{Report, analyze};
pub use section::{Key, Section};
pub use sections::{GroupSizes, all_sections, degrees};
pub use selection::Selection;
pub use text::write_wrapped;
pub use verify::{CUT_SHORT, Finding, Method, Standing, StoredReport, read_witness, verify};
