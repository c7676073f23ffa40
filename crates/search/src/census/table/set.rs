//! One shard's table, open-addressed, so that a slot can be asked for before it is needed.

use alcuin_puzzle::ones;
use alcuin_puzzle::processor::prefetch;

use super::key::{Key, Ways};

/// The bytes of a cache line, and how many entries ahead a slot is asked for.
const LINE: usize = 64;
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

    /// Whether so many more states would take it beyond this many bytes.
    pub(super) fn would_outgrow(&self, more: usize, limit: usize) -> bool {
        // Slots are kept when it is emptied, so they must leave room for what their states hold elsewhere.
        let (slots, elsewhere) = (self.slots_for(more), self.spilled_bytes / self.length.max(1));
        let grown = slots * size_of::<(K, W)>() + slots * 5 / 8 * elsewhere;
        (slots > self.slots.len() && grown > limit) || self.spilled_bytes > limit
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

    /// Adds up to 64 small entries without ways. Most are there already, at home or beside it, and finding those
    /// takes no branch and no store, so that many are looked for at once.
    fn add_unknown(&mut self, entries: &[(K, W)]) {
        let last = self.slots.len() - 1;
        let is_known = |key: &K| {
            let home = self.home(key).min(last);
            ((self.slots[home].0 == *key) | (self.slots[last.min(home + 1)].0 == *key)) & (*key != K::blank())
        };
        let unknown = entries.iter().rev().fold(0, |mask, entry| mask << 1 | u64::from(!is_known(&entry.0)));
        for (key, ways) in ones(unknown).map(|index| entries[index as usize].clone()) {
            self.add(key, ways);
        }
    }

    /// Adds and takes away all of `entries`.
    pub(super) fn add_all(&mut self, entries: &mut Vec<(K, W)>) {
        self.reserve(entries.len());
        // So many entries meet most of the table, and reading it in order is the fastest way to bring it near.
        let stride = (LINE / size_of::<(K, W)>()).max(1);
        if entries.len() * stride >= self.slots.len() {
            std::hint::black_box(
                self.slots.iter().step_by(stride).filter(|slot| slot.0 == K::blank()).count(),
            );
            if size_of::<(K, W)>() == size_of::<u64>() {
                entries.chunks(64).for_each(|some| self.add_unknown(some));
                return entries.clear();
            }
        }
        let mut rest = entries.drain(..);
        while let Some((key, ways)) = rest.next() {
            if let Some(later) = rest.as_slice().get(AHEAD) {
                prefetch(&self.slots[self.home(&later.0)]);
            }
            self.add(key, ways);
        }
    }

    /// Empties it into `out`, in order if it is to be. It keeps its slots for the next layer unless few of them were used.
    pub(super) fn take(&mut self, out: &mut Vec<(K, W)>, is_sorted: bool) {
        out.clear();
        out.extend(self.blank.take().map(|ways| (K::blank(), ways)));
        for slots in self.slots.chunks_mut(64) {
            // A mask spares a branch on each slot that cannot be foreseen.
            let filled = slots.iter().rev().fold(0, |mask, slot| mask << 1 | u64::from(slot.0 != K::blank()));
            out.extend(
                ones(filled)
                    .map(|place| std::mem::replace(&mut slots[place as usize], (K::blank(), W::default()))),
            );
        }
        if is_sorted {
            out.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        }
        if self.slots.len() > LEAST_SLOTS + 16 * self.length {
            self.slots = Vec::new();
        }
        (self.length, self.spilled_bytes) = (0, 0);
    }
}
