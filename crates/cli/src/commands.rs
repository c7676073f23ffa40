//! Runs a command.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use alcuin::{Graph, Source};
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
        Command::Moves { source, limit, shape } => {
            write!(out, "{}", alcuin::move_table(&load(&shape.source(source.as_deref(), None))?, limit))?
        }
        Command::Tour(tour) => return tour.run(out),
        Command::Census(census) => return census.run(out),
        Command::Compare(compare) => return compare.run(out),
        Command::Draw(draw) => draw.run(out)?,
        Command::Export { source, output, written_as, selection, shape } if output == Path::new("-") => {
            let format = written_as.ok_or_else(|| {
                Failure::Usage("standard output has no extension, so name the format with --as".into())
            })?;
            let graphs = selection.graphs(&shape.source(source.as_deref(), None))?;
            warn(&graphs.export_to(out, &format)??);
        }
        Command::Export { source, output, written_as, selection, shape } => {
            require_other_file(source.as_deref(), &output)?;
            let graphs = selection.graphs(&shape.source(source.as_deref(), None))?;
            warn(&graphs.export(output, written_as.as_deref())?);
        }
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

pub fn warn(warnings: &[String]) {
    for warning in warnings {
        _ = writeln!(io::stderr(), "warning: {warning}");
    }
}

pub fn load(source: &Source) -> Result<Graph, Failure> {
    Ok(source.graph().inspect(|graph| warn(graph.warnings()))?)
}

/// Writing over the source would lose whatever in it was not read.
pub fn require_other_file(source: Option<&str>, output: &Path) -> Result<(), Failure> {
    let Some(source) = source else { return Ok(()) };
    match (Path::new(source).canonicalize(), output.canonicalize()) {
        (Ok(read), Ok(written)) if read == written => {
            Err(Failure::Usage(format!("{source} is the source, so write to another file")))
        }
        _ => Ok(()),
    }
}

/// The bytes of a file, or for `-` of standard input.
pub fn read_file(path: &Path) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let reader: io::Result<Box<dyn Read>> = if path == Path::new("-") {
        Ok(Box::new(io::stdin()))
    } else {
        File::open(path).map(|file| Box::new(file) as _)
    };
    let read = reader.and_then(|reader| reader.take(4 << 30).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| Failure::Usage(format!("cannot read {}: {error}", path.display())))
}
