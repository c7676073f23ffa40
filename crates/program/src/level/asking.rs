//! Asks a program for the moves from a level's states.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use alcuin_puzzle::{Outline, Rules, RulesError, States, Successors, Worker};

use super::Level;
use crate::canonical::{self, unpacked};
use crate::process::{Process, locked};
use crate::protocol::{Failure, cut};
use crate::reply::{Item, ONE, PLACES, Started};

/// The most states in one request. Larger ones keep more objects alive in the program, which slows its collector.
const LARGEST_BATCH: usize = 64;

pub(super) struct Asker<'a>(pub(super) &'a Level);

impl Worker for Asker<'_> {
    fn expand(
        &mut self,
        states: &States,
        range: Range<usize>,
        out: &mut Successors,
    ) -> Result<(), RulesError> {
        out.clear();
        self.0.expand(&range.map(|index| states.get(index)).collect::<Vec<_>>(), out)
    }
}

impl Level {
    /// Appends the successors of some states. The next request is always queued, so that the program works on it
    /// while we read the last reply.
    pub(super) fn expand(&self, mut states: &[&[u64]], out: &mut Successors) -> Result<(), RulesError> {
        if states.is_empty() {
            return Ok(());
        }
        let mut process = self.process()?;
        let mut batch = self.send_batch(&process, &mut states);
        while !batch.is_empty() {
            let next = self.send_batch(&process, &mut states);
            let began = Instant::now();
            let noted;
            (process, noted) = self
                .program
                .receive(process, |line| self.read(line, batch, out))
                .map_err(|failure| self.blame(batch, failure))?;
            noted?;
            let size = self.batch.load(Relaxed);
            let is_quick = began.elapsed() < self.program.patience / 20;
            let size = if is_quick { size.max(2 * batch.len()) } else { size / 2 };
            self.batch.store(size.clamp(1, LARGEST_BATCH), Relaxed);
            batch = next;
        }
        self.program.give_back(self.number, process);
        Ok(())
    }

    /// Takes the first of the states, if any are left, and asks about them.
    fn send_batch<'a, 'b>(&self, process: &Process, states: &mut &'a [&'b [u64]]) -> &'a [&'b [u64]] {
        let (batch, rest) = states.split_at(self.batch.load(Relaxed).min(states.len()));
        *states = rest;
        if !batch.is_empty() {
            process.send(request(batch));
        }
        batch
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

    /// The outer error is a malformed reply, and the inner one a fault in what a sound reply says.
    fn read(
        &self,
        line: &str,
        batch: &[&[u64]],
        out: &mut Successors,
    ) -> Result<Result<(), RulesError>, String> {
        let items: Vec<Item> = serde_json::from_str(line).map_err(|error| error.to_string())?;
        if items.len() != batch.len() {
            return Err(format!("its array has {} items, and the request had {}", items.len(), batch.len()));
        }
        self.append(&items, out)?;
        Ok(self.keep_notes(batch, &items))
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
            let Ok(process) = self.process() else { continue };
            process.send(request(&[state]));
            let mut out = Successors::new(None);
            match self.program.receive(process, |line| self.read(line, &[state], &mut out)) {
                Ok((process, _)) => self.program.give_back(self.number, process),
                Err(failure) => return failure.about(&moves_from(state)),
            }
        }
        failure.about(&format!("{} and {} more states", moves_from(batch[0]), batch.len() - 1))
    }
}

fn request(batch: &[&[u64]]) -> Vec<u8> {
    let mut request = br#"{"expand":["#.to_vec();
    for (index, state) in batch.iter().enumerate() {
        request.extend((index > 0).then_some(b','));
        canonical::unpack(state, &mut request);
    }
    request.extend(b"]}");
    request
}
