//! `alcuin moves`.

use std::io::Write;

use clap::Args;

use crate::failure::Failure;
use crate::rules::Patience;
use crate::shape::{SourceFlags, load};

pub const HELP: &str = "Example:\n  alcuin moves river";

#[derive(Args)]
pub struct Moves {
    /// A recipe, a file, or - for standard input
    #[arg(required_unless_present = "rules")]
    source: Option<String>,
    /// Show at most so many states
    #[arg(long, value_name = "N", default_value_t = 100)]
    limit: usize,
    #[command(flatten)]
    shape: SourceFlags,
    #[command(flatten)]
    patience: Patience,
}

impl Moves {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let graph = load(&self.shape.source(self.source.as_deref(), self.patience.time_limit))?;
        Ok(write!(out, "{}", alcuin::move_table(&graph, self.limit))?)
    }
}
