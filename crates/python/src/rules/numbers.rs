//! Numbers Python objects in the order in which they turn up. They are the same if a `dict` would take them to be.
//!
//! A `dict` would hash each new one twice, and wait for its memory at every look. This table is told of a batch ahead.

use std::hint::black_box;

use alcuin_puzzle::processor::prefetch;
use pyo3::prelude::*;

/// The hash of an object, mixed so that its top bits can choose a slot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hash(u32);

impl Hash {
    pub fn of(object: &Bound<PyAny>) -> PyResult<Self> {
        Ok(Self(((object.hash()? as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as u32))
    }
}

/// A hash, and one more than a number, or zero.
type Slot = (Hash, u32);

const EMPTY: Slot = (Hash(0), 0);

pub struct Numbers {
    objects: Vec<Py<PyAny>>,
    /// Open addressing, at most two thirds full.
    slots: Vec<Slot>,
}

impl Numbers {
    pub fn new() -> Self {
        Self { objects: Vec::new(), slots: vec![EMPTY; 64] }
    }

    pub fn len(&self) -> u32 {
        self.objects.len() as u32
    }

    pub fn object<'py>(&self, py: Python<'py>, number: u32) -> &Bound<'py, PyAny> {
        self.objects[number as usize].bind(py)
    }

    /// The number of an object, which is added if it is new.
    pub fn number(&mut self, object: &Bound<PyAny>, hash: Hash) -> PyResult<u32> {
        for number in self.candidates(hash) {
            let known = self.object(object.py(), number);
            if known.is(object) || known.eq(object)? {
                return Ok(number);
            }
        }
        if 3 * self.objects.len() >= 2 * self.slots.len() {
            let larger = vec![EMPTY; 2 * self.slots.len()];
            for slot in std::mem::replace(&mut self.slots, larger).into_iter().filter(|slot| slot.1 != 0) {
                self.insert(slot);
            }
        }
        self.objects.push(object.clone().unbind());
        self.insert((hash, self.len()));
        Ok(self.len() - 1)
    }

    /// Asks for the slot of an object that is to be numbered later.
    pub fn expect(&self, hash: Hash) {
        prefetch(&self.slots[self.home(hash)]);
    }

    /// Reads the objects that those with these hashes will be compared with, so that the waits for memory overlap.
    pub fn warm(&self, py: Python, hashes: impl Iterator<Item = Hash>) {
        let likely: Vec<_> = hashes.filter_map(|hash| self.candidates(hash).next()).collect();
        for number in likely {
            black_box(self.object(py, number).get_type_ptr());
        }
    }

    fn home(&self, hash: Hash) -> usize {
        ((u64::from(hash.0) * self.slots.len() as u64) >> 32) as usize
    }

    /// The slots in the order in which they are tried.
    fn places(&self, hash: Hash) -> impl Iterator<Item = usize> + use<> {
        let last = self.slots.len() - 1;
        (self.home(hash)..).map(move |place| place & last)
    }

    /// The numbers of the objects with this hash.
    fn candidates(&self, hash: Hash) -> impl Iterator<Item = u32> {
        let taken = self.places(hash).map(|place| self.slots[place]).take_while(|slot| slot.1 != 0);
        taken.filter(move |slot| slot.0 == hash).map(|slot| slot.1 - 1)
    }

    fn insert(&mut self, slot: Slot) {
        let free = self.places(slot.0).find(|&place| self.slots[place].1 == 0);
        self.slots[free.expect("the table is never full")] = slot;
    }
}
