//! What the program has said of a level's states beside where their moves lead, so that it is asked only once.

use std::sync::Arc;

use alcuin_graph::Setting::MaxStates;
use alcuin_graph::words::grouped;
use alcuin_puzzle::{Hint, RulesError};
use foldhash::{HashMap, HashSet};

use crate::canonical::{packed, unpacked};
use crate::protocol::cut;
use crate::reply::Item;

/// A state counts once for each so many bytes, so that states that grow without end are stopped as soon.
const BYTES_OF_A_STATE: usize = 256;

/// What was said of one state.
#[derive(Clone)]
pub(crate) struct Note {
    /// The names of the moves, each ended by a zero. Many states have the same.
    moves: Arc<str>,
    pub(crate) name: Option<Arc<str>>,
    pub(crate) picture: Option<Arc<str>>,
    /// In the units of a cost.
    pub(crate) estimate: u64,
    pub(crate) hint: Hint,
}

impl Note {
    pub(crate) fn moves(&self) -> Vec<String> {
        self.moves.split_terminator('\0').map(String::from).collect()
    }
}

#[derive(Default)]
pub(crate) struct Notes {
    by_state: HashMap<Arc<[u64]>, Note>,
    pub(crate) by_name: HashMap<Arc<str>, Arc<[u64]>>,
    /// The number of each key.
    classes: HashMap<Box<[u64]>, u32>,
    lists: HashSet<Arc<str>>,
    weight: u64,
}

impl Notes {
    pub(crate) fn get(&self, state: &[u64]) -> Option<&Note> {
        self.by_state.get(state)
    }

    /// Keeps what was said of a state, unless there are too many.
    pub(crate) fn add(&mut self, state: &[u64], said: &Item, most_states: u64) -> Result<(), RulesError> {
        if self.by_state.contains_key(state) {
            return Ok(());
        }
        self.weight += size_of_val(state).div_ceil(BYTES_OF_A_STATE) as u64;
        if self.weight > most_states {
            return Err(RulesError::limit(format!(
                "the states may be endless: they had not run out after {}\n  the last was {}\n  \
                 A counter or a history in the state does that. If there really are so many, raise {MaxStates}.",
                grouped(self.by_state.len()),
                cut(&unpacked(state))
            )));
        }
        let mut list = String::new();
        for played in &said.moves {
            list.extend(played.name.split('\0').chain(["\0"]));
        }
        let moves = self.lists.get(list.as_str()).cloned().unwrap_or_else(|| {
            let list = Arc::<str>::from(list);
            self.lists.insert(list.clone());
            list
        });
        let (state, name) = (Arc::<[u64]>::from(state), said.name.as_deref().map(Arc::<str>::from));
        if let Some(name) = &name {
            if let Some(other) = self.by_name.get(name) {
                let [name, first, second] = [&**name, &unpacked(other), &unpacked(&state)].map(cut);
                return Err(RulesError::fault(format!(
                    "the program is at fault: it gives the name `{name}` to two states: {first} and {second}"
                )));
            }
            self.by_name.insert(name.clone(), state.clone());
        }
        let note = Note {
            moves,
            name,
            picture: said.picture.as_deref().map(Arc::from),
            estimate: said.estimate.unwrap_or(0),
            hint: Hint { class: self.class(said), is_goal: said.goal },
        };
        self.by_state.insert(state, note);
        Ok(())
    }

    /// A key that is nested too deep to be compared is no key.
    fn class(&mut self, said: &Item) -> Option<u32> {
        let key = packed(said.key?.get()).ok()?;
        let next = self.classes.len() as u32;
        Some(*self.classes.entry(key.into()).or_insert(next))
    }
}
