//! The `alcuin` command: arguments, output and exit codes. The work is all in the library.

#[cfg(target_os = "linux")]
mod allocator;
mod analyze;
mod arguments;
mod census;
mod check;
mod commands;
mod compare;
mod draw;
mod effort;
mod explain;
mod export;
mod failure;
mod files;
mod flags;
mod hardest;
mod list;
mod moves;
mod paragraph;
mod picture;
mod replay;
mod rules;
mod selection;
mod shape;
mod solve;
mod tip;
mod tour;
mod values;
mod verify;
mod warnings;

use std::io::{BufWriter, Write, stderr, stdout};
use std::process::ExitCode;

use clap::Parser;

use self::arguments::Arguments;
use self::failure::Failure;

fn main() -> ExitCode {
    alcuin::__private::spell_by(flags::spell);
    let outcome = match Arguments::try_parse() {
        Ok(arguments) => run(arguments),
        Err(mistake) if mistake.use_stderr() => {
            let words = std::env::args_os().filter_map(|word| word.into_string().ok());
            tip::with_tip(mistake, words).exit()
        }
        Err(help) => help.print().map(|()| ExitCode::SUCCESS).map_err(Failure::Output),
    };
    match outcome {
        Ok(code) => code,
        Err(failure) if failure.is_closed_pipe() => ExitCode::SUCCESS,
        Err(failure) => {
            tell(&failure);
            failure.exit_code()
        }
    }
}

fn run(arguments: Arguments) -> Result<ExitCode, Failure> {
    start_threads(arguments.threads)?;
    let mut out = BufWriter::with_capacity(1 << 16, stdout().lock());
    let code = commands::run(arguments.command, &mut out)?;
    match out.flush().map_err(Failure::Output) {
        Ok(()) => Ok(code),
        Err(failure) if failure.is_closed_pipe() => Ok(code),
        // A fault that was found matters more than its lost description.
        Err(failure) if code == ExitCode::FAILURE => {
            tell(&failure);
            Ok(code)
        }
        Err(failure) => Err(failure),
    }
}

fn tell(failure: &Failure) {
    _ = writeln!(stderr(), "error: {failure}");
}

/// This thread is one of the pool's, so that `--threads 1` starts no other.
fn start_threads(threads: Option<u16>) -> Result<(), Failure> {
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from)).use_current_thread();
    pool.build_global()
        .map_err(|error| Failure::Usage(format!("cannot start the threads: {error}; try fewer --threads")))
}
