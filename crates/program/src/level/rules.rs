//! A level as engines see it.

use alcuin_puzzle::{Hint, Outline, Rules, RulesError, States, Successors, Worker};
use foldhash::HashSet;
use serde_json::Value;
use serde_json::value::RawValue;

use super::Level;
use super::asking::Asker;
use crate::canonical::{packed, unpacked};
use crate::notes::Notes;
use crate::process::locked;
use crate::protocol::cut;
use crate::reply::ONE;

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
