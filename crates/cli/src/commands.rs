//! Runs a command.

use std::io::Write;
use std::process::ExitCode;

use clap::CommandFactory;

use crate::arguments::{Arguments, Command};
use crate::failure::Failure;
use crate::list;

pub fn run(command: Command, out: &mut impl Write) -> Result<ExitCode, Failure> {
    match command {
        Command::List { family: None } => list::all(out)?,
        Command::List { family: Some(name) } => list::one(alcuin::family(&name)?, out)?,
        Command::Analyze(analyze) => return analyze.run(out),
        Command::Solve(solve) => return solve.run(out),
        Command::Replay(replay) => return replay.run(out),
        Command::Explain(explain) => return explain.run(out),
        Command::Hardest(hardest) => hardest.run(out)?,
        Command::Moves(moves) => moves.run(out)?,
        Command::Tour(tour) => return tour.run(out),
        Command::Census(census) => return census.run(out),
        Command::Compare(compare) => return compare.run(out),
        Command::Draw(draw) => draw.run(out)?,
        Command::Export(export) => export.run(out)?,
        Command::Verify(verify) => return verify.run(out),
        Command::Check(check) => return check.run(out),
        Command::Schema { kind } if kind == "report" => writeln!(out, "{:#}", alcuin::report_schema())?,
        Command::Schema { .. } => writeln!(out, "{:#}", alcuin::puzzle_schema())?,
        Command::Completions { shell } => {
            // The generator panics if it cannot write, as it could not to a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "alcuin", &mut script);
            out.write_all(&script)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
