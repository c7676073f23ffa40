//! One request and its reply, and what is said when there is none.

use alcuin_graph::Setting::TimeLimit;
use alcuin_graph::escape::terminal;
use alcuin_puzzle::RulesError;

use crate::Program;
use crate::process::{Process, Silence};

/// A request that got no usable reply. Its process is gone.
pub(crate) struct Failure {
    cause: Cause,
    last_words: String,
}

enum Cause {
    NotStarted(std::io::Error),
    Ended { how: String },
    Late { seconds: f64 },
    Malformed { reason: String, reply: String },
}

impl Program {
    /// Waits for a reply, and has `read` make sense of it.
    pub(crate) fn receive<T>(
        &self,
        mut process: Process,
        read: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<(Process, T), Failure> {
        let cause = match process.receive(self.patience) {
            Ok(line) => {
                let text = str::from_utf8(&line).map_err(|_| "it is not UTF-8".into());
                match text.and_then(|text| read(text.trim_start_matches('\u{feff}'))) {
                    Ok(value) => return Ok((process, value)),
                    Err(reason) => Cause::Malformed { reason, reply: String::from_utf8_lossy(&line).into() },
                }
            }
            Err(Silence::Ended(how)) => Cause::Ended { how },
            Err(Silence::Late) => Cause::Late { seconds: self.patience.as_secs_f64() },
        };
        Err(Failure { cause, last_words: process.last_words() })
    }

    pub(crate) fn launch(&self) -> Result<Process, Failure> {
        let failure = |error| Failure { cause: Cause::NotStarted(error), last_words: String::new() };
        Process::start(&self.command).map_err(failure)
    }
}

impl Failure {
    pub(crate) fn is_late(&self) -> bool {
        matches!(self.cause, Cause::Late { .. })
    }

    /// The error, given what the program was asked for.
    pub(crate) fn about(self, asked: &str) -> RulesError {
        let mut message = format!("{}\n  it was asked for {asked}", self.cause.statement());
        if !self.last_words.is_empty() {
            message += "\n  it said:";
            for line in self.last_words.lines() {
                message += &format!("\n    {}", terminal(line));
            }
        }
        if let Some(advice) = self.cause.advice() {
            message += &format!("\n  {advice}");
        }
        RulesError { message, is_limit: self.is_late() }
    }

    /// The error for the start of a level from a file, which a program may have crashed on because it is no level.
    pub(crate) fn about_a_level(self) -> RulesError {
        // The shell gives these two statuses for a command that it cannot run.
        let has_run = |how: &str| !how.ends_with(" 126)") && !how.ends_with(" 127)");
        let has_crashed = matches!(&self.cause, Cause::Ended { how } if has_run(how));
        let mut error = self.about("the start");
        if has_crashed {
            error.message +=
                "\n  If the level is to blame, the program can say so by replying {\"error\": \"why\"}.";
        }
        error
    }
}

impl Cause {
    fn statement(&self) -> String {
        match self {
            Self::NotStarted(error) => format!("the program could not be started: {error}"),
            Self::Ended { how } => format!("the program is at fault: it {how} without a reply"),
            Self::Late { seconds } => format!("the program gave no reply in {seconds} s"),
            Self::Malformed { reason, reply } => format!(
                "the program's reply is at fault, being malformed: {reason}\n  it replied: {}",
                cut(reply.trim_end())
            ),
        }
    }

    fn advice(&self) -> Option<String> {
        match self {
            Self::Late { .. } => Some(format!(
                "It must flush its output after each line. If it is only slow, give a longer {TimeLimit}."
            )),
            Self::Malformed { reply, .. } if !reply.starts_with(['[', '{']) => {
                Some("A reply is one line of JSON; print anything else to standard error.".into())
            }
            Self::Malformed { reply, .. } if reply.contains("NaN") || reply.contains("Infinity") => {
                Some("JSON has no NaN or Infinity. Leave out a move that cannot be made.".into())
            }
            _ => None,
        }
    }
}

/// A text that is safe to show, and not too long.
pub(crate) fn cut(text: &str) -> String {
    let shown: String = text.chars().take(600).collect();
    format!("{}{}", terminal(&shown), if shown.len() < text.len() { "…" } else { "" })
}
