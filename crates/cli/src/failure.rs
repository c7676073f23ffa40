//! Why a command failed, and its exit code.

use std::process::ExitCode;
use std::{fmt, io};

use alcuin::ErrorKind;

pub enum Failure {
    Library(alcuin::Error),
    Usage(String),
    /// Standard output could not be written.
    Output(io::Error),
}

impl Failure {
    /// A reader that has seen enough, like `head`, is no error.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }

    pub fn exit_code(&self) -> ExitCode {
        match self {
            Self::Library(error) if matches!(error.kind(), ErrorKind::TooLarge | ErrorKind::Undecided) => {
                3.into()
            }
            _ => 2.into(),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Library(error) => error.fmt(formatter),
            Self::Usage(message) => message.fmt(formatter),
            Self::Output(error) => write!(formatter, "cannot write the output: {error}"),
        }
    }
}

impl From<alcuin::Error> for Failure {
    fn from(error: alcuin::Error) -> Self {
        Self::Library(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// For an answer after which a file is still to be written or an exit code given, whether or not it is read to its end.
pub fn ignoring_closed_pipe(written: io::Result<()>) -> Result<(), Failure> {
    match written.map_err(Failure::Output) {
        Err(failure) if failure.is_closed_pipe() => Ok(()),
        outcome => outcome,
    }
}
