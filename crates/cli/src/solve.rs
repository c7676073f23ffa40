//! `alcuin solve`.

use std::io::Write;
use std::process::ExitCode;

use alcuin::{DrawOptions, SolveOptions, Source};
use clap::Args;

use crate::effort::Effort;
use crate::failure::Failure;
use crate::picture::PictureFlags;
use crate::shape::SourceFlags;
use crate::warnings::warn;

pub const HELP: &str = "\
Examples:
  alcuin solve rooms.csv --from Hall --to Vault --method dijkstra --trace
  alcuin solve level.toml --count --boards
  alcuin solve pack.xsb --level 2 --any
  alcuin solve hanoi:discs=3 -o hanoi.gif";

#[derive(Args)]
pub struct Solve {
    /// A recipe, a file, or - for standard input
    #[arg(required_unless_present = "rules")]
    source: Option<String>,
    /// Use auto, bfs, dijkstra, astar, ida, weighted-astar, dfs, backtrack or fill; or a family's own: wall, recursion, beam, fess, corral, phases or factor
    #[arg(long, value_name = "NAME")]
    method: Option<String>,
    /// Take any solution, which is often found much sooner than the best
    #[arg(long, conflicts_with_all = ["count", "all"])]
    any: bool,
    /// Count the best solutions
    #[arg(long)]
    count: bool,
    /// List the best solutions, up to --limit
    #[arg(long)]
    all: bool,
    /// Show a table of what the method did
    #[arg(long)]
    trace: bool,
    /// Draw the board after each move
    #[arg(long, conflicts_with = "json")]
    boards: bool,
    /// Solve from each start of its kind, such as each starting hole, and show a table
    #[arg(long, conflicts_with_all = ["from", "output"])]
    each_start: bool,
    /// Have dfs choose its moves at random, by this seed
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Show at most so many moves, solutions and rows of a trace [default: 100]
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// Have the picture move: as .svg, or as .gif, which always does
    #[arg(long, requires = "output")]
    animate: bool,
    #[command(flatten)]
    effort: Effort,
    /// Print one line of JSON, with the witness
    #[arg(long, conflicts_with = "written_as")]
    json: bool,
    /// Keep even a very long witness in the JSON
    #[arg(long, requires = "json")]
    witnesses: bool,
    #[command(flatten)]
    picture: PictureFlags,
    #[command(flatten)]
    shape: SourceFlags,
}

impl Solve {
    pub fn run(self, out: &mut impl Write) -> Result<ExitCode, Failure> {
        let source = self.shape.source(self.source.as_deref(), self.effort.time_limit);
        let is_decided =
            if self.each_start { self.each_start(&source, out) } else { self.once(&source, out) }?;
        Ok(if is_decided { ExitCode::SUCCESS } else { 3.into() })
    }

    fn options(&self) -> SolveOptions {
        let mut options = SolveOptions::new()
            .any(self.any)
            .count(self.count)
            .all(self.all)
            .trace(self.trace)
            .boards(self.boards)
            .witnesses(self.witnesses)
            .budget(self.effort.budget());
        if let Some(method) = &self.method {
            options = options.method(method);
        }
        if let Some(seed) = self.seed {
            options = options.seed(seed);
        }
        if let Some(limit) = self.limit {
            options = options.limit(limit);
        }
        options
    }

    /// Says whether it is decided.
    fn once(&self, source: &Source, out: &mut impl Write) -> Result<bool, Failure> {
        let drawing =
            self.picture.options(DrawOptions::new().animate(self.animate), &[self.source.as_deref()])?;
        let solution = alcuin::solve(source, &self.options())?;
        warn(solution.warnings());
        self.picture.print_before(|| {
            if self.json { solution.write_json(&mut *out) } else { write!(out, "{solution}") }
        })?;
        match solution.solvable() {
            Some(true) => self.picture.write(|| solution.picture(&drawing), out)?,
            _ => self.picture.warn_of_no("solution"),
        }
        Ok(solution.is_decided())
    }

    /// Says whether all are decided.
    fn each_start(&self, source: &Source, out: &mut impl Write) -> Result<bool, Failure> {
        let table = alcuin::solve_each_start(source, &self.options())?;
        if self.json {
            for (_, solution) in table.rows() {
                solution.write_json(&mut *out)?;
            }
        } else {
            write!(out, "{table}")?;
        }
        Ok(table.rows().iter().all(|(_, solution)| solution.is_decided()))
    }
}
