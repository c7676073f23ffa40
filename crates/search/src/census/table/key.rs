//! What a table holds of a state, and how that is written in a page.

use alcuin_puzzle::States;
use dashu_int::UBig;
use smallvec::SmallVec;

use crate::census::engine::scrambled;

/// A packed state.
pub(in crate::census) trait Key: Clone + Ord + Send + Sync {
    /// What marks an empty slot, and stands before the first state of a page. A state may equal it.
    fn blank() -> Self;

    fn from_words(words: &[u64]) -> Self;

    fn words(&self) -> &[u64];

    /// Each state of a list.
    fn each(states: &States) -> impl Iterator<Item = Self> {
        states.iter().map(Self::from_words)
    }

    /// The bytes that it takes outside a slot.
    fn spilled_bytes(&self) -> usize;

    /// Appends it, given the state before it.
    fn write(&self, previous: &Self, out: &mut Vec<u8>);

    /// Becomes the state that was written after it.
    fn read_next(&mut self, bytes: &mut &[u8]);

    #[inline]
    fn hash(&self) -> u64 {
        self.words().iter().fold(0, |hash: u64, &word| scrambled(hash.rotate_left(32) ^ word))
    }
}

/// A state of one word is written as the bits in which it differs from the one before, which are few and low if they
/// are in order.
impl Key for u64 {
    #[inline]
    fn blank() -> Self {
        0
    }

    #[inline]
    fn from_words(words: &[u64]) -> Self {
        words[0]
    }

    #[inline]
    fn words(&self) -> &[u64] {
        std::slice::from_ref(self)
    }

    #[inline]
    fn each(states: &States) -> impl Iterator<Item = Self> {
        states.words().iter().copied()
    }

    #[inline]
    fn spilled_bytes(&self) -> usize {
        0
    }

    #[inline]
    fn write(&self, previous: &Self, out: &mut Vec<u8>) {
        write_number(self ^ previous, out);
    }

    #[inline]
    fn read_next(&mut self, bytes: &mut &[u8]) {
        *self ^= read_number(bytes);
    }
}

/// A state of any width. It is written as its length, and then each word as a state of one word is.
pub(in crate::census) type Wide = SmallVec<[u64; 3]>;

impl Key for Wide {
    fn blank() -> Self {
        Self::new()
    }

    fn from_words(words: &[u64]) -> Self {
        Self::from_slice(words)
    }

    fn words(&self) -> &[u64] {
        self
    }

    fn spilled_bytes(&self) -> usize {
        if self.spilled() { 16 + 8 * self.capacity() } else { 0 }
    }

    fn write(&self, previous: &Self, out: &mut Vec<u8>) {
        write_number(self.len() as u64, out);
        let before = previous.iter().chain(std::iter::repeat(&0));
        self.iter().zip(before).for_each(|(word, before)| write_number(word ^ before, out));
    }

    fn read_next(&mut self, bytes: &mut &[u8]) {
        self.resize((read_number(bytes) as usize).min(bytes.len()), 0);
        self.iter_mut().for_each(|word| *word ^= read_number(bytes));
    }
}

/// The number of shortest ways to a state, or to all the states of its class; or nothing, if they are not counted.
pub(in crate::census) trait Ways: Clone + Default + Send + Sync {
    fn one() -> Self;

    fn add(&mut self, other: Self);

    fn number(&self) -> UBig;

    fn write(&self, out: &mut Vec<u8>);

    fn read(bytes: &mut &[u8]) -> Self;
}

impl Ways for () {
    fn one() {}

    fn add(&mut self, (): ()) {}

    fn number(&self) -> UBig {
        UBig::ZERO
    }

    fn write(&self, _: &mut Vec<u8>) {}

    fn read(_: &mut &[u8]) {}
}

/// A small number is written doubled. A large one is twice its length in bytes plus one, and then those bytes.
impl Ways for UBig {
    fn one() -> Self {
        Self::ONE
    }

    #[inline]
    fn add(&mut self, other: Self) {
        *self += other;
    }

    fn number(&self) -> UBig {
        self.clone()
    }

    fn write(&self, out: &mut Vec<u8>) {
        if let Some(doubled) = u64::try_from(self).ok().and_then(|small| small.checked_mul(2)) {
            return write_number(doubled, out);
        }
        let bytes = self.to_le_bytes();
        write_number(2 * bytes.len() as u64 + 1, out);
        out.extend_from_slice(&bytes);
    }

    fn read(bytes: &mut &[u8]) -> Self {
        match read_number(bytes) {
            doubled if doubled % 2 == 0 => (doubled / 2).into(),
            length => Self::from_le_bytes(bytes.split_off(..(length / 2) as usize).unwrap_or_default()),
        }
    }
}

/// Seven bits to a byte, little-endian, above a one that has a zero below it for each byte after the first. So a number
/// is written and read in one step. One that needs more than eight bytes is a zero and then all its 64 bits.
#[inline(always)]
fn write_number(number: u64, out: &mut Vec<u8>) {
    let (extra, end) = ((number | 1).ilog2() / 7, out.len());
    if extra < 8 {
        out.extend_from_slice(&((number << 1 | 1) << extra).to_le_bytes());
        out.truncate(end + 1 + extra as usize);
    } else {
        out.push(0);
        out.extend_from_slice(&number.to_le_bytes());
    }
}

#[inline(always)]
fn read_number(bytes: &mut &[u8]) -> u64 {
    let word = |bytes: &[u8]| match bytes.first_chunk() {
        Some(&whole) => u64::from_le_bytes(whole),
        None => bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)),
    };
    let first = word(bytes);
    let (number, length) = match (first | 256).trailing_zeros() + 1 {
        length @ ..=8 => (first << (64 - 8 * length) >> (64 - 7 * length), length),
        length => (word(bytes.get(1..).unwrap_or_default()), length),
    };
    *bytes = bytes.get(length as usize..).unwrap_or_default();
    number
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_of_every_length_come_back() {
        let (numbers, mut bytes) =
            ((0..64).flat_map(|bit| [1 << bit, u64::MAX >> bit]).chain([0]), Vec::new());
        numbers.clone().for_each(|number| write_number(number, &mut bytes));
        let mut rest = &bytes[..];
        assert!(numbers.into_iter().all(|number| read_number(&mut rest) == number) && rest.is_empty());
    }

    #[test]
    fn wide_states_and_large_counts_come_back() {
        let states = [&[][..], &[0], &[0, u64::MAX, 3, 4, 5], &[7]].map(Wide::from_words);
        let counts = [UBig::ZERO, (u64::MAX / 2).into(), (u64::MAX / 2 + 1).into(), UBig::from(7u8).pow(99)];
        let (mut bytes, mut state) = (Vec::new(), Wide::blank());
        for (next, count) in states.iter().zip(&counts) {
            next.write(&std::mem::replace(&mut state, next.clone()), &mut bytes);
            Ways::write(count, &mut bytes);
        }
        let (mut rest, mut state) = (&bytes[..], Wide::blank());
        for (next, count) in states.iter().zip(&counts) {
            state.read_next(&mut rest);
            assert_eq!((&state, &<UBig as Ways>::read(&mut rest)), (next, count));
        }
        assert!(rest.is_empty());
    }
}
