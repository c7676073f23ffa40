//! One level, as rules that the engines can use.

mod asking;

use std::collections::VecDeque;
use std::sync::atomic::AtomicUsize;
use std::sync::{Arc, Mutex, OnceLock};

use alcuin_puzzle::{Dynamics, Goals, Hint, Outline, Rules, RulesError, States, Successors, Worker};
use foldhash::HashSet;
use serde_json::Value;
use serde_json::value::RawValue;

use self::asking::Asker;
use crate::canonical::{packed, unpacked};
use crate::notes::{Note, Notes};
use crate::protocol::cut;
use crate::reply::{ONE, Start};
use crate::{Program, locked};

/// A level of a program's puzzle.
pub struct Level {
    program: Arc<Program>,
    number: u64,
    /// The request that gives a process this level.
    request: String,
    /// Its title, if the program gave one.
    pub title: Option<String>,
    outline: Outline,
    /// The outline once some move has had a cost.
    priced: OnceLock<Outline>,
    /// How many states to send at once. It grows only while replies are quick, so that slow rules are not taken
    /// for hung ones.
    batch: AtomicUsize,
    notes: Mutex<Notes>,
    /// A breadth-first search for states by their names, which goes on from where it last found one.
    search: Mutex<Search>,
    /// The state that was last found by its name. In a solution, the next name is a move away.
    last_named: Mutex<Vec<u64>>,
}

/// The states that have been seen, and those of them that are yet to be expanded.
type Search = (HashSet<Vec<u64>>, VecDeque<Vec<u64>>);

impl Level {
    /// The level that this request has started, under this number.
    pub(crate) fn new(
        program: Arc<Program>,
        number: u64,
        request: String,
        start: Start,
    ) -> Result<Self, RulesError> {
        let Start { state, title, reversible } = start;
        let level = Self {
            program,
            number,
            request,
            title,
            outline: Outline {
                start: state.clone(),
                goals: Goals::ByTest,
                dynamics: if reversible { Dynamics::Reversible } else { Dynamics::Directed },
                cost_places: None,
                width: None,
                size: None,
            },
            priced: OnceLock::new(),
            batch: AtomicUsize::new(1),
            notes: Mutex::default(),
            search: Mutex::new(([state.clone()].into_iter().collect(), [state.clone()].into())),
            last_named: Mutex::new(state),
        };
        // The first moves mostly show whether there are costs. A fault shows again if the start is needed.
        match level.expand_one(&level.outline.start) {
            Err(error) if error.is_limit => Err(error),
            _ => Ok(level),
        }
    }

    fn expand_one(&self, state: &[u64]) -> Result<Successors, RulesError> {
        let mut out = Successors::new(None);
        self.expand(&[state], &mut out).map(|()| out)
    }

    /// Looks at what the program says of a state, and asks if it has not said.
    fn noted<T>(&self, state: &[u64], look: impl Fn(&Notes, &Note) -> T) -> Option<T> {
        let known = || {
            let notes = locked(&self.notes);
            notes.get(state).map(|note| look(&notes, note))
        };
        known().or_else(|| self.expand_one(state).ok().and_then(|_| known()))
    }

    fn own_name(&self, state: &[u64]) -> Option<String> {
        self.noted(state, |_, note| note.name().map(String::from))?
    }

    fn named(&self, name: &str) -> Result<Option<Vec<u64>>, RulesError> {
        let known = || locked(&self.notes).named(name);
        if known().is_none() {
            let last = locked(&self.last_named).clone();
            self.hints(&self.expand_one(&last)?.states)?;
        }
        let (seen, pending) = &mut *locked(&self.search);
        while let Some(state) = pending.front().filter(|_| known().is_none()) {
            let successors = self.expand_one(state)?;
            pending.pop_front();
            pending.extend(
                successors.states.iter().map(<[u64]>::to_vec).filter(|next| seen.insert(next.clone())),
            );
        }
        Ok(known().inspect(|state| locked(&self.last_named).clone_from(state)))
    }
}

/// A state without a name of its own is its JSON, and a string is bare unless it would then read as JSON.
fn plain_name(state: &[u64]) -> String {
    let json = unpacked(state);
    let bare = serde_json::from_str::<String>(&json).ok();
    bare.filter(|text| !text.is_empty() && serde_json::from_str::<&RawValue>(text).is_err()).unwrap_or(json)
}

impl Rules for Level {
    fn outline(&self) -> &Outline {
        self.priced.get().unwrap_or(&self.outline)
    }

    fn worker(&self) -> Result<Box<dyn Worker + '_>, RulesError> {
        Ok(Box::new(Asker(self)))
    }

    fn write_state(&self, state: &[u64], out: &mut String) {
        match self.own_name(state) {
            Some(name) => *out += &name,
            None => *out += &plain_name(state),
        }
    }

    fn parse_state(&self, text: &str) -> Result<Vec<u64>, String> {
        let json = serde_json::from_str::<&RawValue>(text).map(RawValue::get);
        let has_names = self.own_name(&self.outline.start).is_some();
        let named = match has_names && !json.as_ref().is_ok_and(|json| json.starts_with(['[', '{'])) {
            true => self.named(text).map_err(|error| error.message)?,
            false => locked(&self.notes).named(text),
        };
        match (named, json) {
            (Some(state), _) => Ok(state),
            (None, Ok(json)) => packed(json),
            _ if has_names => Err("the start reaches no state of that name".into()),
            _ if unpacked(&self.outline.start).starts_with('"') => packed(&Value::from(text).to_string()),
            _ => Err(format!("a state is JSON, such as {}", cut(&unpacked(&self.outline.start)))),
        }
    }

    fn name_moves(&self, state: &[u64]) -> Vec<String> {
        self.noted(state, Notes::moves).unwrap_or_default()
    }

    fn lower_bound(&self, state: &[u64]) -> u64 {
        let units = self.noted(state, |_, note| note.estimate).unwrap_or(0);
        if self.priced.get().is_some() { units } else { units / ONE }
    }

    fn hints(&self, states: &States) -> Result<Vec<Hint>, RulesError> {
        let mut seen = HashSet::default();
        let unknown = states.iter().filter(|state| locked(&self.notes).get(state).is_none());
        let unknown: Vec<_> = unknown.filter(|&state| seen.insert(state)).collect();
        self.expand(&unknown, &mut Successors::new(None))?;
        let notes = locked(&self.notes);
        Ok(states.iter().map(|state| notes.get(state).expect("it was just asked about").hint).collect())
    }

    fn warn(&self, warning: &str) {
        self.program.warnings.tell(warning);
    }

    fn is_external(&self) -> bool {
        true
    }

    fn board(&self, state: &[u64]) -> Option<String> {
        self.noted(state, |_, note| note.picture().map(String::from))?
    }
}
