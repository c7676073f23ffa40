//! Rules that another program states.

use std::fs;
use std::sync::Arc;
use std::time::Duration;

use alcuin_family::design::Drawing;
use alcuin_family::{Design, Instance, Level, RecipeError};
use alcuin_graph::escape::terminal;
use alcuin_graph::words::{counted, did_you_mean, nearest};
use alcuin_program::{LevelFile, Listed, Opened, Warnings};
use alcuin_puzzle::RulesError;
use alcuin_search::census::checksum;
use itertools::Itertools;

use crate::Error;

const PATIENCE: Duration = Duration::from_secs(30);
const MOST_STATES: u64 = 1_000_000;

/// A command that states a puzzle's rules by lines of JSON, in any language.
///
/// Its processes start when they are needed, at most one for each thread, and serve every `Source`
/// that is given this value or a clone of it. They end with the last of those.
#[derive(Clone)]
#[must_use]
pub struct Program {
    processes: Arc<alcuin_program::Program>,
    time_limit: Option<Duration>,
    /// A checksum of the command and of the files that it names, by which a census tells that the rules have changed.
    fingerprint: u64,
}

impl Program {
    /// The system's shell reads the command.
    pub fn new(command: impl Into<String>) -> Self {
        let command = command.into();
        let words = command.split(['"', '\'']).flat_map(|part| part.split_whitespace().chain([part]));
        let is_small_file =
            |word: &&str| fs::metadata(word).is_ok_and(|file| file.is_file() && file.len() < 1 << 26);
        let files = words.unique().filter(is_small_file).flat_map(fs::read).map(|content| checksum(&content));
        let fingerprint = checksum(format!("{command}{}", files.format(" ")).as_bytes());
        let processes = alcuin_program::Program::new(command, PATIENCE, MOST_STATES, Arc::default()).into();
        Self { processes, time_limit: None, fingerprint }
    }

    fn with(self, time_limit: Option<Duration>, most_states: u64, warnings: Arc<Warnings>) -> Self {
        let patience = time_limit.unwrap_or(PATIENCE);
        let program = alcuin_program::Program::new(self.command().into(), patience, most_states, warnings);
        Self { processes: Arc::new(program), time_limit, ..self }
    }

    /// Allows this long for any one reply, in place of 30 seconds, and for building any one level's graph.
    pub fn time_limit(self, limit: Duration) -> Self {
        let most_states = self.processes.most_states;
        let warnings = self.processes.warnings.clone();
        self.with(Some(limit), most_states, warnings)
    }

    /// Takes a level for endless when it has more states than this, a million by default. A state counts once for
    /// each 256 bytes of its JSON.
    pub fn max_states(self, states: u64) -> Self {
        let time_limit = self.time_limit;
        let warnings = self.processes.warnings.clone();
        self.with(time_limit, states, warnings)
    }

    /// Hands `listener` each warning once, as soon as it arises: of an unknown key in a reply, or of an `estimate` or
    /// a `key` that is found to be wrong.
    pub fn on_warning(self, listener: impl Fn(&str) + Send + Sync + 'static) -> Self {
        let time_limit = self.time_limit;
        let most_states = self.processes.most_states;
        self.with(time_limit, most_states, Arc::new(Warnings::to(Box::new(listener))))
    }

    pub(crate) fn command(&self) -> &str {
        &self.processes.command
    }

    /// The levels in a file, or else the program's own: all of them, or the one of this number or title.
    pub(crate) fn open(&self, file: Option<LevelFile>, wanted: Option<&str>) -> Result<Vec<Level>, Error> {
        let listed = match alcuin_program::open(&self.processes, file).map_err(Error::of_rules)? {
            Opened::Several(listed) => listed,
            Opened::One(level) => {
                let title = level.title.clone();
                chosen(&[title.as_deref()], wanted)?;
                return Ok(vec![self.instance(*level, title, file).into()]);
            }
        };
        let places = chosen(&listed.iter().map(|level| level.title.as_deref()).collect_vec(), wanted)?;
        let mut levels = Vec::new();
        for place in places {
            let number = (listed.len() > 1).then_some(place + 1);
            let instance = match self.open_listed(file.map_or("", |file| file.path), &listed[place]) {
                // A program that hangs would do so for each level in turn.
                Err(error) if error.is_limit => {
                    return Err(Error::of_rules(error).about(&format!("level {}", place + 1)));
                }
                opened => opened.map_err(|error| RecipeError(error.message)),
            };
            let own_title = instance.as_ref().ok().map(Instance::title).filter(|title| !title.is_empty());
            let title = own_title.map(String::from).or(listed[place].title.clone());
            levels.push(Level { number, title, instance });
        }
        Ok(levels)
    }

    fn open_listed(&self, path: &str, listed: &Listed) -> Result<Instance, RulesError> {
        let file = LevelFile { path, text: &listed.text };
        match alcuin_program::open(&self.processes, Some(file))? {
            Opened::One(level) => {
                let title = listed.title.clone().or(level.title.clone());
                Ok(self.instance(*level, title, Some(file)))
            }
            Opened::Several(_) => Err(RulesError::fault(
                "the program's reply is at fault: an item of `levels` was started, and the reply has `levels` again; \
                 lists cannot be nested, so it must have `state`",
            )),
        }
    }

    fn instance(
        &self,
        level: alcuin_program::Level,
        title: Option<String>,
        file: Option<LevelFile>,
    ) -> Instance {
        let text = file.map_or("", |file| file.text);
        let mut instance = Instance::reachable(title.unwrap_or_default(), Arc::new(level));
        instance.fingerprint = checksum(format!("{}\0{text}", self.fingerprint).as_bytes());
        instance.text = Some(text.into());
        if let Some(LevelFile { path, text }) = file {
            instance =
                instance.with_design(Text { program: self.clone(), path: path.into(), text: text.into() });
        }
        instance.within(self.time_limit)
    }
}

/// The text of a level, of which only its program knows the meaning.
struct Text {
    program: Program,
    path: String,
    text: String,
}

impl Design for Text {
    fn fixed_drawing(&self) -> Option<&str> {
        Some(&self.text)
    }

    fn redrawn(&self, drawing: &Drawing) -> Result<Instance, String> {
        self.program
            .open_listed(&self.path, &Listed { title: None, text: drawing.text() })
            .map_err(|error| error.message)
    }
}

/// The places of the levels that are wanted. A number wins over a title that reads the same.
fn chosen(titles: &[Option<&str>], wanted: Option<&str>) -> Result<Vec<usize>, Error> {
    let Some(wanted) = wanted.map(str::trim) else { return Ok((0..titles.len()).collect()) };
    if let Some(number) = wanted.parse().ok().filter(|number| (1..=titles.len()).contains(number)) {
        return Ok(vec![number - 1]);
    }
    let is_wanted = |title: &str| title.trim().to_lowercase() == wanted.to_lowercase();
    let places = titles.iter().positions(|title| title.is_some_and(is_wanted)).collect_vec();
    let reason = match places.len() {
        1 => return Ok(places),
        0 => format!(
            "it holds {}, and none has the number or title `{wanted}`{}",
            counted(titles.len(), "level"),
            did_you_mean(nearest(wanted, titles.iter().flatten().copied()))
        ),
        _ => format!(
            "levels {} have the title `{wanted}`, so give a number",
            places.iter().map(|place| place + 1).join(", ")
        ),
    };
    Err(Error::invalid(terminal(&reason)))
}

impl std::fmt::Debug for Program {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_tuple("Program").field(&self.command()).finish()
    }
}
