//! Numbers packed states in the order in which they are first seen.

use alcuin_graph::Vertex;
use alcuin_puzzle::States;
use alcuin_puzzle::processor::prefetch;

/// How many states ahead a slot is asked for.
const AHEAD: usize = 16;

/// An open-addressed table. A slot holds the top half of a hash and a state's number plus one, or zero.
/// The hash only saves comparisons: a state is identified by its words.
pub(crate) struct StateTable {
    pub(crate) states: States,
    slots: Vec<u64>,
    hashes: Vec<u32>,
}

impl StateTable {
    pub(crate) fn new(width: Option<usize>) -> Self {
        Self { states: States::new(width), slots: vec![0; 64], hashes: Vec::new() }
    }

    /// Hands `visit` the number of each state of the batch, adding those that are new.
    pub(crate) fn intern(&mut self, batch: &States, visit: impl FnMut(Vertex)) {
        self.reserve(self.states.len() + batch.len());
        if batch.width() == Some(1) {
            let holds =
                |states: &States, number: Vertex, state: &[u64]| states.words()[number as usize] == state[0];
            self.intern_each(batch.words().iter().map(std::slice::from_ref), holds, visit);
        } else {
            self.intern_each(batch.iter(), holds, visit);
        }
    }

    #[inline(always)]
    fn intern_each<'a>(
        &mut self,
        batch: impl Iterator<Item = &'a [u64]> + Clone,
        holds: impl Fn(&States, Vertex, &[u64]) -> bool + Copy,
        mut visit: impl FnMut(Vertex),
    ) {
        let mut hashes = std::mem::take(&mut self.hashes);
        hashes.clear();
        hashes.extend(batch.clone().map(hash));
        for (index, (state, &hash)) in batch.zip(&hashes).enumerate() {
            if let Some(&later) = hashes.get(index + AHEAD) {
                prefetch(&self.slots[self.home(later)]);
            }
            visit(self.probe(hash, state, holds).unwrap_or_else(|free| self.fill(free, hash, state)));
        }
        self.hashes = hashes;
    }

    #[inline(always)]
    fn fill(&mut self, free: usize, hash: u32, state: &[u64]) -> Vertex {
        self.states.push(state);
        self.slots[free] = u64::from(hash) << 32 | self.states.len() as u64;
        self.states.len() as Vertex - 1
    }

    /// The number of one state, and whether it is new.
    pub(crate) fn add(&mut self, state: &[u64]) -> (Vertex, bool) {
        self.reserve(self.states.len() + 1);
        let hash = hash(state);
        self.probe(hash, state, holds)
            .map_or_else(|free| (self.fill(free, hash, state), true), |number| (number, false))
    }

    /// The memory that it takes, with room for the table to double.
    pub(crate) fn bytes(&self) -> usize {
        self.states.bytes() + 2 * size_of_val(&self.slots[..])
    }

    pub(crate) fn find(&self, state: &[u64]) -> Option<Vertex> {
        self.probe(hash(state), state, holds).ok()
    }

    /// The number of a state, or the free slot where it belongs.
    #[inline(always)]
    fn probe(
        &self,
        hash: u32,
        state: &[u64],
        holds: impl Fn(&States, Vertex, &[u64]) -> bool,
    ) -> Result<Vertex, usize> {
        let mut place = self.home(hash);
        loop {
            let slot = self.slots[place];
            let number = (slot as u32).checked_sub(1).ok_or(place)?;
            if (slot >> 32) as u32 == hash && holds(&self.states, number, state) {
                return Ok(number);
            }
            place = (place + 1) & (self.slots.len() - 1);
        }
    }

    /// The top bits choose the slot, so that growing the table moves through memory in order.
    #[inline]
    fn home(&self, hash: u32) -> usize {
        ((u64::from(hash) * self.slots.len() as u64) >> 32) as usize
    }

    pub(crate) fn reserve(&mut self, states: usize) {
        if 3 * states <= 2 * self.slots.len() {
            return;
        }
        let old = std::mem::replace(&mut self.slots, vec![0; (3 * states / 2 + 1).next_power_of_two()]);
        for slot in old.into_iter().filter(|&slot| slot != 0) {
            let mut place = self.home((slot >> 32) as u32);
            while self.slots[place] != 0 {
                place = (place + 1) & (self.slots.len() - 1);
            }
            self.slots[place] = slot;
        }
    }
}

#[inline]
fn holds(states: &States, number: Vertex, state: &[u64]) -> bool {
    states.get(number as usize).iter().eq(state)
}

#[inline]
fn hash(state: &[u64]) -> u32 {
    let fold = |value: u64, factor: u64| {
        let product = u128::from(value) * u128::from(factor);
        product as u64 ^ (product >> 64) as u64
    };
    let mixed =
        state.iter().fold(0x243F_6A88_85A3_08D3, |sum, &word| fold(sum ^ word, 0x9E37_79B9_7F4A_7C15));
    (fold(mixed, 0xBF58_476D_1CE4_E5B9) >> 32) as u32
}
