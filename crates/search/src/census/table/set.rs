//! One shard's table, open-addressed, so that a slot can be asked for before it is needed.

use alcuin_puzzle::processor::prefetch;

use super::key::{Key, Ways};

const AHEAD: usize = 12;
const LEAST_SLOTS: usize = 16;

pub(super) struct Set<K, W> {
    slots: Vec<(K, W)>,
    /// The ways to the one state that looks like an empty slot.
    blank: Option<W>,
    length: usize,
    spilled_bytes: usize,
}

impl<K: Key, W: Ways> Set<K, W> {
    pub(super) fn new() -> Self {
        Self { slots: Vec::new(), blank: None, length: 0, spilled_bytes: 0 }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.length == 0
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.slots[..]) + self.spilled_bytes
    }

    /// The bytes that it would take with room for so many more.
    pub(super) fn bytes_with(&self, more: usize) -> usize {
        self.slots_for(more) * size_of::<(K, W)>() + self.spilled_bytes
    }

    fn slots_for(&self, more: usize) -> usize {
        let needed = self.length + more;
        if 8 * needed <= 5 * self.slots.len() { self.slots.len() } else { (5 * needed / 2).max(LEAST_SLOTS) }
    }

    pub(super) fn reserve(&mut self, more: usize) {
        let slots = self.slots_for(more);
        if slots > self.slots.len() {
            let old = std::mem::replace(&mut self.slots, vec![(K::blank(), W::default()); slots]);
            for entry in old.into_iter().filter(|entry| entry.0 != K::blank()) {
                let place = self.find(&entry.0);
                self.slots[place] = entry;
            }
        }
    }

    /// The top byte of the hash chose the shard. The bits below it keep their order as the table grows.
    #[inline(always)]
    fn home(&self, key: &K) -> usize {
        ((u128::from(key.hash() << 8) * self.slots.len() as u128) >> 64) as usize
    }

    /// The slot of a state, or the empty one where it belongs.
    #[inline(always)]
    fn find(&self, key: &K) -> usize {
        let mut place = self.home(key);
        while (self.slots[place].0 != *key) & (self.slots[place].0 != K::blank()) {
            place = if place + 1 == self.slots.len() { 0 } else { place + 1 };
        }
        place
    }

    /// Adds a state for which there is room, and says whether it is new.
    #[inline(always)]
    pub(super) fn add(&mut self, key: K, ways: W) -> bool {
        let is_new;
        if key == K::blank() {
            is_new = self.blank.is_none();
            self.blank.get_or_insert_default().add(ways);
        } else {
            let place = self.find(&key);
            let slot = &mut self.slots[place];
            is_new = slot.0 == K::blank();
            self.spilled_bytes += usize::from(is_new) * key.spilled_bytes();
            slot.0 = key;
            slot.1.add(ways);
        }
        self.length += usize::from(is_new);
        is_new
    }

    /// Adds and takes away all of `entries`.
    pub(super) fn add_all(&mut self, entries: &mut Vec<(K, W)>) {
        self.reserve(entries.len());
        entries.iter().take(AHEAD).for_each(|entry| prefetch(&self.slots[self.home(&entry.0)]));
        let mut rest = entries.drain(..);
        while let Some((key, ways)) = rest.next() {
            if let Some(later) = rest.as_slice().get(AHEAD) {
                prefetch(&self.slots[self.home(&later.0)]);
            }
            self.add(key, ways);
        }
    }

    /// Empties it into `out`, in order. It keeps its slots for the next layer unless few of them were used.
    pub(super) fn take_sorted(&mut self, out: &mut Vec<(K, W)>) {
        // Swapping each slot to the front whether or not it is filled spares a branch that cannot be foreseen.
        let mut filled = 0;
        for place in 0..self.slots.len() {
            let is_filled = self.slots[place].0 != K::blank();
            self.slots.swap(filled, place);
            filled += usize::from(is_filled);
        }
        out.clear();
        out.extend(self.blank.take().map(|ways| (K::blank(), ways)));
        out.extend(
            self.slots[..filled].iter_mut().map(|slot| std::mem::replace(slot, (K::blank(), W::default()))),
        );
        out.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        if self.slots.len() > LEAST_SLOTS + 16 * self.length {
            self.slots = Vec::new();
        }
        (self.length, self.spilled_bytes) = (0, 0);
    }
}
