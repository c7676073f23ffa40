//! A program's rules as one search sees them: each move leads to the first state that was seen with the same key.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use alcuin_puzzle::{Dynamics, Hint, Outline, Rules, RulesError, States, Successors, Worker};

use super::trust::{Trust, Upset, shown};

pub(super) struct Classes {
    real: Arc<dyn Rules>,
    /// As it was when the search began.
    outline: Outline,
    trust: Trust,
    /// The state that stands for each class, and whether it is a goal.
    first: Mutex<HashMap<u32, (Vec<u64>, bool)>>,
    /// What stopped the search.
    pub(super) upset: OnceLock<Upset>,
}

impl Classes {
    pub(super) fn new(real: Arc<dyn Rules>, start: &[u64], hint: Option<Hint>, trust: Trust) -> Self {
        let mut outline = real.outline().clone();
        if trust.key {
            outline.dynamics = Dynamics::Directed;
        }
        let first = hint.and_then(|hint| Some((hint.class?, (start.to_vec(), hint.is_goal))));
        Self { real, outline, trust, first: Mutex::new(first.into_iter().collect()), upset: OnceLock::new() }
    }

    /// An error that ends the search. Nobody reads it, since the search is then begun again.
    fn stop(&self, upset: Upset) -> RulesError {
        _ = self.upset.set(upset);
        RulesError::fault("the search must begin again")
    }

    fn replace_by_first(&self, states: &mut States, hints: &[Hint]) -> Result<(), RulesError> {
        let mut first = self.first.lock().unwrap_or_else(PoisonError::into_inner);
        let mut replaced = States::new(states.width());
        for (state, hint) in states.iter().zip(hints) {
            let Some(class) = hint.class else {
                replaced.push(state);
                continue;
            };
            let (other, is_goal) = first.entry(class).or_insert_with(|| (state.to_vec(), hint.is_goal));
            if *is_goal != hint.is_goal {
                let names = [other, state].map(|state| shown(&*self.real, state));
                let reason = format!("{} and {} have the same, and only one is a goal", names[0], names[1]);
                return Err(self.stop(Upset::WrongKey(reason)));
            }
            replaced.push(other);
        }
        *states = replaced;
        Ok(())
    }
}

/// These are not external, since all that a solver must allow for in such rules has been allowed for.
impl Rules for Classes {
    fn outline(&self) -> &Outline {
        &self.outline
    }

    fn worker(&self) -> Result<Box<dyn Worker + '_>, RulesError> {
        Ok(Box::new(ClassWorker { classes: self, real: self.real.worker()? }))
    }

    fn write_state(&self, state: &[u64], out: &mut String) {
        self.real.write_state(state, out);
    }

    fn parse_state(&self, text: &str) -> Result<Vec<u64>, String> {
        self.real.parse_state(text)
    }

    fn name_moves(&self, state: &[u64]) -> Vec<String> {
        self.real.name_moves(state)
    }

    fn lower_bound(&self, state: &[u64]) -> u64 {
        if self.trust.estimate { self.real.lower_bound(state) } else { 0 }
    }
}

struct ClassWorker<'a> {
    classes: &'a Classes,
    real: Box<dyn Worker + 'a>,
}

impl Worker for ClassWorker<'_> {
    fn expand(
        &mut self,
        states: &States,
        range: Range<usize>,
        out: &mut Successors,
    ) -> Result<(), RulesError> {
        let classes = self.classes;
        let Classes { real, outline, trust, .. } = classes;
        self.real.expand(states, range, out)?;
        // Asking for hints fetches the estimates too, in one request rather than one for each state.
        let hints = if trust.key || trust.estimate { real.hints(&out.states)? } else { Vec::new() };
        if real.outline().cost_places != outline.cost_places {
            return Err(classes.stop(Upset::Costs));
        }
        for (state, hint) in out.states.iter().zip(&hints) {
            if hint.is_goal && classes.lower_bound(state) > 0 {
                let reason = format!("it is above 0 for {}, which is a goal", shown(&**real, state));
                return Err(classes.stop(Upset::HighEstimate(reason)));
            }
        }
        if trust.key { classes.replace_by_first(&mut out.states, &hints) } else { Ok(()) }
    }
}
