//! What the program has said of a level's states beside where their moves lead, so that it is asked only once.

use std::hash::BuildHasher;
use std::sync::Arc;

use alcuin_graph::Setting::MaxStates;
use alcuin_graph::words::grouped;
use alcuin_puzzle::{Hint, RulesError, States};
use foldhash::HashMap;
use foldhash::fast::FixedState;
use hashbrown::HashTable;

use crate::canonical::{packed, unpacked};
use crate::protocol::cut;
use crate::reply::Item;

/// A state counts once for each so many bytes, so that states that grow without end are stopped as soon.
const BYTES_OF_A_STATE: usize = 256;

/// What was said of one state.
pub(crate) struct Note {
    /// The number of the list of its moves' names. Many states have the same.
    moves: u32,
    /// In the units of a cost.
    pub(crate) estimate: u64,
    pub(crate) hint: Hint,
    looks: Option<Box<Looks>>,
}

struct Looks {
    name: Option<Arc<str>>,
    picture: Option<String>,
}

impl Note {
    pub(crate) fn name(&self) -> Option<&str> {
        self.looks.as_ref()?.name.as_deref()
    }

    pub(crate) fn picture(&self) -> Option<&str> {
        self.looks.as_ref()?.picture.as_deref()
    }
}

#[derive(Default)]
pub(crate) struct Notes {
    states: Numbered,
    /// One for each of the states.
    notes: Vec<Note>,
    by_name: HashMap<Arc<str>, u32>,
    keys: Numbered,
    /// The names of a state's moves, each ended by a zero.
    lists: Vec<Arc<str>>,
    list_numbers: HashMap<Arc<str>, u32>,
    /// Room for one list.
    list: String,
    weight: u64,
}

impl Notes {
    pub(crate) fn get(&self, state: &[u64]) -> Option<&Note> {
        self.states.find(state).map(|number| &self.notes[number as usize])
    }

    pub(crate) fn named(&self, name: &str) -> Option<Vec<u64>> {
        self.by_name.get(name).map(|&number| self.states.get(number).to_vec())
    }

    pub(crate) fn moves(&self, note: &Note) -> Vec<String> {
        self.lists[note.moves as usize].split_terminator('\0').map(String::from).collect()
    }

    /// Keeps what was said of a state, unless there are too many.
    pub(crate) fn add(&mut self, state: &[u64], said: &Item, most_states: u64) -> Result<(), RulesError> {
        if self.states.find(state).is_some() {
            return Ok(());
        }
        self.weight += size_of_val(state).div_ceil(BYTES_OF_A_STATE) as u64;
        if self.weight > most_states.min(u32::MAX.into()) {
            return Err(RulesError::limit(format!(
                "the states may be endless: they had not run out after {}\n  the last was {}\n  \
                 A counter or a history in the state does that. If there really are so many, raise {MaxStates}.",
                grouped(self.notes.len()),
                cut(&unpacked(state))
            )));
        }
        let name = said.name.as_deref().map(Arc::<str>::from);
        if let Some(name) = &name {
            if let Some(other) = self.named(name) {
                let [name, first, second] = [&**name, &unpacked(&other), &unpacked(state)].map(cut);
                return Err(RulesError::fault(format!(
                    "the program is at fault: it gives the name `{name}` to two states: {first} and {second}"
                )));
            }
            self.by_name.insert(name.clone(), self.notes.len() as u32);
        }
        let has_looks = name.is_some() || said.picture.is_some();
        let note = Note {
            moves: self.list_of_moves(said),
            estimate: said.estimate.unwrap_or(0),
            hint: Hint { class: self.class(said), is_goal: said.goal },
            looks: has_looks.then(|| Box::new(Looks { name, picture: said.picture.clone() })),
        };
        self.notes.push(note);
        self.states.push(state);
        Ok(())
    }

    fn list_of_moves(&mut self, said: &Item) -> u32 {
        self.list.clear();
        for played in &said.moves {
            self.list.extend(played.name.chars().filter(|&symbol| symbol != '\0'));
            self.list.push('\0');
        }
        if let Some(&number) = self.list_numbers.get(self.list.as_str()) {
            return number;
        }
        let list = Arc::<str>::from(self.list.as_str());
        let number = self.lists.len() as u32;
        self.lists.push(list.clone());
        self.list_numbers.insert(list, number);
        number
    }

    /// A key that is nested too deep to be compared is no key.
    fn class(&mut self, said: &Item) -> Option<u32> {
        let key = packed(said.key?.get()).ok()?;
        Some(self.keys.find(&key).unwrap_or_else(|| self.keys.push(&key)))
    }
}

/// Packed JSON values, numbered in order. They lie end to end, so that none needs an allocation of its own.
struct Numbered {
    values: States,
    /// Each number with the hash of its value, so that the table can grow without reading the values.
    table: HashTable<(u32, u32)>,
}

impl Default for Numbered {
    fn default() -> Self {
        Self { values: States::new(None), table: HashTable::new() }
    }
}

impl Numbered {
    fn get(&self, number: u32) -> &[u64] {
        self.values.get(number as usize)
    }

    fn find(&self, value: &[u64]) -> Option<u32> {
        let hash = hash(value);
        let found = self.table.find(widened(hash), |&(number, own)| own == hash && self.get(number) == value);
        found.map(|&(number, _)| number)
    }

    /// Adds a value that is new.
    fn push(&mut self, value: &[u64]) -> u32 {
        let number = self.values.len() as u32;
        let hash = hash(value);
        self.values.push(value);
        self.table.insert_unique(widened(hash), (number, hash), |&(_, hash)| widened(hash));
        number
    }
}

fn hash(value: &[u64]) -> u32 {
    FixedState::default().hash_one(value) as u32
}

/// The table uses both ends of a hash.
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
