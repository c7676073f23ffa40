//! The flags that take the rules from a program.

use std::sync::OnceLock;
use std::time::Duration;

use alcuin::{Program, Source};
use clap::Args;

use crate::values;
use crate::warnings::warn;

const HEADING: &str = "Rules in any language";

const PROTOCOL: &str = r#"Take the rules from this program; sources are then its level files.
It answers each line of JSON with one, and flushes. A state S is any JSON.
  {"start": {"path": P, "text": T}}  →  {"state": S}
  {"expand": [S, …]}  →  [{"goal": false, "moves": [["name", S], …]}, …]
Without a source, "start" is null. Its reply may instead be
  {"error": WHY}  or  {"levels": [{"title": …, "text": T}, …]}
A move may end with its cost. An item may have "estimate", at most the cost left,
and "key", equal for states that are alike."#;

#[derive(Args)]
pub struct Rules {
    /// Take the rules from this program; sources are then its level files
    #[arg(long, value_name = "COMMAND", long_help = PROTOCOL, help_heading = HEADING)]
    rules: Option<String>,
    /// Take a level for endless beyond so many states [default: 1000000]
    #[arg(long, value_name = "N", requires = "rules", value_parser = values::count, help_heading = HEADING)]
    max_states: Option<u64>,
    /// All sources share its processes.
    #[arg(skip)]
    program: OnceLock<Option<Program>>,
}

impl Rules {
    pub fn program(&self, time_limit: Option<Duration>) -> Option<&Program> {
        let make = || {
            let mut program =
                Program::new(self.rules.as_ref()?).on_warning(|warning| warn(&[warning.into()]));
            if let Some(states) = self.max_states {
                program = program.max_states(states);
            }
            if let Some(limit) = time_limit {
                program = program.time_limit(limit);
            }
            Some(program)
        };
        self.program.get_or_init(make).as_ref()
    }

    /// Without a name, the program's own puzzle.
    pub fn source(&self, name: Option<&str>, time_limit: Option<Duration>) -> Source {
        let source = Source::new(name.unwrap_or(""));
        match self.program(time_limit) {
            Some(program) => source.rules(program),
            None => source,
        }
    }
}

/// `--time-limit` for a command that has no budget, where it can only be the program's.
#[derive(Args)]
pub struct Patience {
    /// Allow the program this long for a reply, and for the whole graph [default: 30 for a reply]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, requires = "rules", help_heading = HEADING)]
    pub time_limit: Option<Duration>,
}
