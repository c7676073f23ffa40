//! `alcuin solve`.

use std::io::Write;
use std::process::ExitCode;

use alcuin::SolveOptions;
use clap::Args;

use crate::arguments::Effort;
use crate::commands::{require_other_file, warn};
use crate::failure::Failure;
use crate::shape::Shape;

pub const HELP: &str = "\
Examples:
  alcuin solve rooms.csv --from Hall --to Vault --method dijkstra --trace
  alcuin solve level.toml --count --boards";

#[derive(Args)]
pub struct Solve {
    /// A recipe, a file, or - for standard input
    #[arg(required_unless_present = "rules")]
    source: Option<String>,
    /// Use auto, bfs, dijkstra, astar, ida, dfs, backtrack or fill; or a family's own: wall, beam, factor or recursion
    #[arg(long, value_name = "NAME")]
    method: Option<String>,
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
    #[arg(long, conflicts_with = "from")]
    each_start: bool,
    /// Have dfs choose its moves at random, by this seed
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Show at most so many moves, solutions and rows of a trace [default: 100]
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// Also draw the solution step by step; the name ends in .svg, .png or .dot
    #[arg(short, long, value_name = "FILE", conflicts_with = "each_start")]
    output: Option<std::path::PathBuf>,
    #[command(flatten)]
    effort: Effort,
    /// Print one line of JSON, with the witness
    #[arg(long)]
    json: bool,
    /// Keep even a very long witness in the JSON
    #[arg(long, requires = "json")]
    witnesses: bool,
    #[command(flatten)]
    shape: Shape,
}

impl Solve {
    pub fn run(self, out: &mut impl Write) -> Result<ExitCode, Failure> {
        let options = SolveOptions::new()
            .count(self.count)
            .all(self.all)
            .trace(self.trace)
            .boards(self.boards)
            .witnesses(self.witnesses);
        let options = self.method.iter().fold(options.budget(self.effort.budget()), SolveOptions::method);
        let options = self.seed.into_iter().fold(options, SolveOptions::seed);
        let (options, source) = (
            self.limit.into_iter().fold(options, SolveOptions::limit),
            self.shape.source(self.source.as_deref(), self.effort.time_limit),
        );
        self.output.iter().try_for_each(|output| require_other_file(self.source.as_deref(), output))?;
        let is_decided = if self.each_start {
            let table = alcuin::solve_each_start(&source, &options)?;
            if self.json {
                table.rows().iter().try_for_each(|row| row.1.write_json(&mut *out))
            } else {
                write!(out, "{table}")
            }?;
            table.rows().iter().all(|row| row.1.is_decided())
        } else {
            let solution = alcuin::solve(&source, &options)?;
            warn(solution.warnings());
            if self.json { solution.write_json(out) } else { write!(out, "{solution}") }?;
            match &self.output {
                Some(output) if solution.solvable() == Some(true) => solution.draw(output)?,
                Some(output) => {
                    warn(&[format!("there is no solution to draw, so {} is not written", output.display())])
                }
                None => {}
            }
            solution.is_decided()
        };
        Ok(if is_decided { ExitCode::SUCCESS } else { 3.into() })
    }
}
