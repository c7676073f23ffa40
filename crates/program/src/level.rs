//! One level, as rules that the engines can use.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Instant;

use alcuin_puzzle::{Dynamics, Goals, Hint, Outline, Rules, RulesError, States, Successors, Worker};
use foldhash::HashSet;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::canonical::{self, packed, unpacked};
use crate::notes::{Note, Notes};
use crate::process::Process;
use crate::protocol::{Failure, cut};
use crate::reply::{Item, ONE, PLACES, Start, Started};
use crate::{Program, locked};

/// The most states in one request. Larger ones keep more objects alive in the program, which slows its collector.
const LARGEST_BATCH: usize = 64;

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

    /// A process that has this level.
    fn process(&self) -> Result<Process, RulesError> {
        let process = match self.program.borrow(self.number) {
            Some((level, process)) if level == self.number => return Ok(process),
            Some((_, process)) => Ok(process),
            None => self.program.launch(),
        };
        let begun = process.and_then(|process| self.program.start(process, &self.request));
        let other = match begun.map_err(|failure| failure.about("the start"))? {
            (process, Started::Level(start)) if start.state == self.outline.start => return Ok(process),
            (_, Started::Level(start)) => unpacked(&start.state),
            (_, Started::Levels(_) | Started::Refused(_)) => "none".into(),
        };
        Err(RulesError::fault(format!(
            "the program is at fault: it gives two starts for one level: {} and {}. Fix its random seed, and sort its sets",
            cut(&unpacked(&self.outline.start)),
            cut(&other)
        )))
    }

    /// Appends the successors of some states. The inner error is the program's failure to reply.
    fn request(&self, batch: &[&[u64]], out: &mut Successors) -> Result<Result<(), Failure>, RulesError> {
        let mut request = br#"{"expand":["#.to_vec();
        for (index, state) in batch.iter().enumerate() {
            request.extend((index > 0).then_some(b','));
            canonical::unpack(state, &mut request);
        }
        request.extend(b"]}");
        let read = |line: &str| {
            let items: Vec<Item> = serde_json::from_str(line).map_err(|error| error.to_string())?;
            if items.len() != batch.len() {
                return Err(format!(
                    "its array has {} items, and the request had {}",
                    items.len(),
                    batch.len()
                ));
            }
            self.append(&items, out)?;
            Ok(self.keep_notes(batch, &items))
        };
        match self.program.exchange(self.process()?, request, read) {
            Ok((process, noted)) => {
                self.program.give_back(self.number, process);
                noted.map(Ok)
            }
            Err(failure) => Ok(Err(failure)),
        }
    }

    fn append(&self, items: &[Item], out: &mut Successors) -> Result<(), String> {
        let mut bytes = Vec::new();
        for item in items {
            out.goals.extend(item.goal.then_some(out.counts.len() as u32));
            out.counts.push(item.moves.len() as u32);
            for played in &item.moves {
                if let Some(cost) = played.cost {
                    self.priced.get_or_init(|| Outline { cost_places: Some(PLACES), ..self.outline.clone() });
                    out.costs.resize(out.states.len(), ONE);
                    out.costs.push(cost);
                }
                bytes.clear();
                canonical::write(played.state.get(), &mut bytes)?;
                out.states.push_with(|words| canonical::pack(&bytes, words));
            }
        }
        if self.priced.get().is_some() {
            out.costs.resize(out.states.len(), ONE);
        }
        Ok(())
    }

    fn keep_notes(&self, batch: &[&[u64]], items: &[Item]) -> Result<(), RulesError> {
        for warning in items.iter().flat_map(|item| &item.warnings) {
            self.warn(warning);
        }
        let mut notes = locked(&self.notes);
        for (state, item) in batch.iter().zip(items) {
            notes.add(state, item, self.program.most_states)?;
        }
        Ok(())
    }

    /// Asks about the states of a batch that failed one at a time, to name the one that is to blame.
    fn blame(&self, batch: &[&[u64]], failure: Failure) -> RulesError {
        let moves_from = |state: &[u64]| format!("the moves from {}", cut(&unpacked(state)));
        if let [state] = batch {
            return failure.about(&moves_from(state));
        }
        let began = Instant::now();
        for &state in
            batch.iter().take_while(|_| !failure.is_late() || began.elapsed() < self.program.patience)
        {
            if let Ok(Err(failure)) = self.request(&[state], &mut Successors::new(None)) {
                return failure.about(&moves_from(state));
            }
        }
        failure.about(&format!("{} and {} more states", moves_from(batch[0]), batch.len() - 1))
    }

    fn expand_one(&self, state: &[u64]) -> Result<Successors, RulesError> {
        let mut out = Successors::new(None);
        self.request(&[state], &mut out)?.map_err(|failure| self.blame(&[state], failure)).map(|()| out)
    }

    fn note(&self, state: &[u64]) -> Option<Note> {
        let known = || locked(&self.notes).get(state).cloned();
        known().or_else(|| self.expand_one(state).ok().and_then(|_| known()))
    }

    fn named(&self, name: &str) -> Result<Option<Vec<u64>>, RulesError> {
        let known = || locked(&self.notes).by_name.get(name).map(|state| state.to_vec());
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
        match self.note(state).and_then(|note| note.name) {
            Some(name) => *out += &name,
            None => *out += &plain_name(state),
        }
    }

    fn parse_state(&self, text: &str) -> Result<Vec<u64>, String> {
        let json = serde_json::from_str::<&RawValue>(text).map(RawValue::get);
        let has_names = self.note(&self.outline.start).is_some_and(|note| note.name.is_some());
        let named = match has_names && !json.as_ref().is_ok_and(|json| json.starts_with(['[', '{'])) {
            true => self.named(text).map_err(|error| error.message)?,
            false => locked(&self.notes).by_name.get(text).map(|state| state.to_vec()),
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
        self.note(state).map(|note| note.moves()).unwrap_or_default()
    }

    fn lower_bound(&self, state: &[u64]) -> u64 {
        let units = self.note(state).map_or(0, |note| note.estimate);
        if self.priced.get().is_some() { units } else { units / ONE }
    }

    fn hints(&self, states: &States) -> Result<Vec<Hint>, RulesError> {
        let mut unknown = States::new(None);
        let mut seen = HashSet::default();
        for state in states.iter().filter(|state| locked(&self.notes).get(state).is_none()) {
            if seen.insert(state) {
                unknown.push(state);
            }
        }
        self.worker()?.expand(&unknown, 0..unknown.len(), &mut Successors::new(None))?;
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
        Some(self.note(state)?.picture?.to_string())
    }
}

struct Asker<'a>(&'a Level);

impl Worker for Asker<'_> {
    fn expand(
        &mut self,
        states: &States,
        mut range: Range<usize>,
        out: &mut Successors,
    ) -> Result<(), RulesError> {
        out.clear();
        let level = self.0;
        while !range.is_empty() {
            let size = level.batch.load(Relaxed);
            let batch: Vec<_> = range.by_ref().take(size).map(|index| states.get(index)).collect();
            let began = Instant::now();
            level.request(&batch, out)?.map_err(|failure| level.blame(&batch, failure))?;
            let is_quick = began.elapsed() < level.program.patience / 20;
            let size = if is_quick { size.max(2 * batch.len()) } else { size / 2 };
            level.batch.store(size.clamp(1, LARGEST_BATCH), Relaxed);
        }
        Ok(())
    }
}
