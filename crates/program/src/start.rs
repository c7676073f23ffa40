//! Asks a program what a file holds.

use std::sync::Arc;

use alcuin_puzzle::RulesError;
use serde_json::json;

use crate::process::Process;
use crate::protocol::{Failure, cut};
use crate::reply::{Listed, Started};
use crate::{Level, Program};

/// What a program is given to start a level.
#[derive(Clone, Copy)]
pub struct LevelFile<'a> {
    /// The path as it was given.
    pub path: &'a str,
    /// The content.
    pub text: &'a str,
}

/// What a program found.
pub enum Opened {
    /// A level.
    One(Box<Level>),
    /// At least one level, each of which is yet to be opened.
    Several(Vec<Listed>),
}

/// Gives the program a file, or nothing, and asks for the start.
pub fn open(program: &Arc<Program>, file: Option<LevelFile>) -> Result<Opened, RulesError> {
    let request =
        json!({ "start": file.map(|file| json!({ "path": file.path, "text": file.text })) }).to_string();
    let number = program.next_level();
    let process = program.borrow(number).map_or_else(|| program.launch(), |idle| Ok(idle.1));
    let (process, started) = match process.and_then(|process| program.start(process, &request)) {
        Ok(begun) => begun,
        Err(failure) if file.is_some() => return Err(failure.about_a_level()),
        Err(failure) => return Err(failure.about("the start")),
    };
    program.give_back(number, process);
    let refusal = match started {
        Started::Level(start) => {
            return Ok(Opened::One(Level::new(program.clone(), number, request, start)?.into()));
        }
        Started::Levels(levels) if !levels.is_empty() => return Ok(Opened::Several(levels)),
        Started::Levels(_) => "its list of levels is empty".into(),
        Started::Refused(reason) => cut(&reason),
    };
    Err(RulesError::fault(match file {
        Some(_) => format!("the level is at fault, says the program: {refusal}"),
        None => format!("the program was given no level file, and says: {refusal}"),
    }))
}

impl Program {
    pub(crate) fn start(&self, process: Process, request: &str) -> Result<(Process, Started), Failure> {
        let mut warnings = Vec::new();
        process.send(request.into());
        let begun = self.receive(process, |line| Started::read(line, &mut warnings));
        for warning in &warnings {
            self.warnings.tell(warning);
        }
        begun
    }
}
