//! Moving whole words of states at once.

use std::ops::Range;

use crate::States;
use crate::processor::accelerated;
use crate::traits::Puzzle;

/// The most words in a block. A [`Canvas`] of so many stays in a processor's nearest caches.
pub const BLOCK_WORDS: usize = 4096;

/// A puzzle whose states are bits in blocks of words, laid out so that a move carries many of them alike.
///
/// A census then costs a few instructions for each word rather than for each state, on disk and over several
/// machines too. Block numbers need not be consecutive.
pub trait Blockwise: Puzzle {
    /// Where a state's bit is. Different states have different places.
    fn place(&self, state: &Self::State) -> Place;

    /// The state at a place.
    fn state_at(&self, place: Place) -> Self::State;

    /// Hands `visit` each block to which moves lead from this one, with a number of the puzzle's choosing that
    /// says which moves. A block may come several times, and may be this one.
    fn links(&self, block: u64, visit: impl FnMut(u64, u32));

    /// Adds to `into` every state that the moves of one link make of the states `from`, which lie in `block`.
    fn carry(&self, block: u64, link: u32, from: Patch<'_>, into: &mut Canvas);

    /// Blocks of one group are kept on one machine, so that the links among them cost no traffic.
    fn group(&self, block: u64) -> u64 {
        block
    }

    /// For each word of a block, some bits that include every state which a symmetry other than the identity leaves
    /// as it is. Without this, a census up to symmetry asks each state.
    #[doc(hidden)]
    fn maybe_fixed(&self, _block: u64) -> Option<impl Fn(usize) -> u64> {
        None::<fn(usize) -> u64>
    }
}

/// Where a state's bit is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// The number of the block.
    pub block: u64,
    /// The word in the block, below [`BLOCK_WORDS`].
    pub word: usize,
    /// The bit in the word, below 64.
    pub bit: u32,
}

/// Some of the states of a block: the words that are not zero, in order.
#[derive(Clone, Copy, Debug)]
pub struct Patch<'a>(&'a [Record]);

/// Two bytes for the place of a word, and eight for the word, both little-endian. This is how they are stored.
type Record = [u8; 10];

#[inline(always)]
fn read(record: &Record) -> (usize, u64) {
    let &[_, _, ref bits @ ..] = record;
    // One load of four bytes is masked, where two bytes would be loaded apart.
    let place = record.first_chunk().map_or(0, |&first| u32::from_le_bytes(first));
    (place as usize % BLOCK_WORDS, u64::from_le_bytes(*bits))
}

impl<'a> Patch<'a> {
    /// The patch that [`Canvas::take`] wrote.
    #[doc(hidden)]
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes.as_chunks().0)
    }

    /// Each word, after its place in the block.
    #[inline(always)]
    pub fn words(self) -> impl Iterator<Item = (usize, u64)> + 'a {
        self.0.iter().map(read)
    }

    /// The part whose words have these places.
    #[inline]
    pub fn within(self, places: Range<usize>) -> Self {
        let rest = &self.0[self.0.partition_point(|record| read(record).0 < places.start)..];
        let near = &rest[..rest.len().min(places.len())];
        Self(&near[..near.partition_point(|record| read(record).0 < places.end)])
    }

    /// Its words in parts of at most so many.
    #[doc(hidden)]
    pub fn parts(self, words: usize) -> impl Iterator<Item = Self> {
        self.0.chunks(words).map(Self)
    }

    /// The place of each state, given the block.
    #[doc(hidden)]
    pub fn places(self, block: u64) -> impl Iterator<Item = Place> + 'a {
        self.words().flat_map(move |(word, bits)| ones(bits).map(move |bit| Place { block, word, bit }))
    }
}

/// The places of the bits that are set, from the lowest.
#[inline(always)]
pub fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let lowest = (bits != 0).then_some(bits.trailing_zeros());
            bits &= bits.wrapping_sub(1);
            lowest
        },
    )
}

/// A block in which states are collected.
#[derive(Debug)]
pub struct Canvas {
    words: [u64; BLOCK_WORDS],
    /// Whether each word may be other than zero. A byte can be set without being read, and a bit cannot.
    touched: [u8; BLOCK_WORDS],
}

impl Canvas {
    /// An empty one.
    #[doc(hidden)]
    pub fn new() -> Box<Self> {
        Box::new(Self { words: [0; BLOCK_WORDS], touched: [0; BLOCK_WORDS] })
    }

    /// Adds these bits to the word at a place below [`BLOCK_WORDS`].
    #[inline(always)]
    pub fn add(&mut self, word: usize, bits: u64) {
        self.words[word % BLOCK_WORDS] |= bits;
        self.touched[word % BLOCK_WORDS] = 1;
    }

    /// All its words, to add to. That is faster than [`Canvas::add`] for many, and each is then looked at.
    #[doc(hidden)]
    #[inline(always)]
    pub fn all_words(&mut self) -> &mut [u64; BLOCK_WORDS] {
        self.touched = [1; BLOCK_WORDS];
        &mut self.words
    }

    /// Takes the states of a patch away.
    #[doc(hidden)]
    pub fn remove(&mut self, patch: Patch) {
        patch.words().for_each(|(word, bits)| self.words[word] &= !bits);
    }

    /// Empties it into the bytes of a patch at the front of `room`, and counts the states.
    #[doc(hidden)]
    pub fn take<'a>(&mut self, room: &'a mut Vec<u8>) -> (&'a [u8], u64) {
        room.resize(size_of::<Record>() * BLOCK_WORDS, 0);
        let records: &mut [Record; BLOCK_WORDS] = room.as_chunks_mut().0.try_into().expect("just sized");
        let (length, states) = accelerated(
            #[inline(always)]
            || {
                let (mut length, mut states) = (0, 0);
                for (group, touched) in self.touched.as_chunks_mut::<64>().0.iter_mut().enumerate() {
                    let eights = touched.as_chunks::<8>().0.iter().map(|&eight| u64::from_le_bytes(eight));
                    if eights.clone().fold(0, |any, eight| any | eight) == 0 {
                        continue;
                    }
                    // The product gathers the lowest bit of each byte in the top byte.
                    let gathered = |eight: u64| eight.wrapping_mul(0x0102_0408_1020_4080) >> 56;
                    let mask = eights.rev().fold(0, |mask, eight| mask << 8 | gathered(eight));
                    *touched = [0; 64];
                    for word in ones(mask).map(|bit| (64 * group + bit as usize) % BLOCK_WORDS) {
                        let (bits, record) =
                            (std::mem::take(&mut self.words[word]), &mut records[length % BLOCK_WORDS]);
                        record[..2].copy_from_slice(&(word as u16).to_le_bytes());
                        record[2..].copy_from_slice(&bits.to_le_bytes());
                        length += usize::from(bits != 0);
                        states += u64::from(bits.count_ones());
                    }
                }
                (length, states)
            },
        );
        (&room[..length * size_of::<Record>()], states)
    }
}

/// What some moves make of the states of one word, within a word, in eight lookups.
#[derive(Clone, Debug)]
pub struct WordMap(Box<[[u64; 256]; 8]>);

impl WordMap {
    /// The map that takes each bit to `image` of it.
    pub fn new(image: impl Fn(u32) -> u64) -> Self {
        let mut tables = Box::new([[0; 256]; 8]);
        for (first, table) in (0..).step_by(8).zip(tables.iter_mut()) {
            let images: [u64; 8] = std::array::from_fn(|bit| image(first + bit as u32));
            for byte in 1..256usize {
                table[byte] = table[byte & (byte - 1)] | images[byte.trailing_zeros() as usize];
            }
        }
        Self(tables)
    }

    /// The union of the images of these bits.
    #[inline(always)]
    pub fn apply(&self, bits: u64) -> u64 {
        self.0.iter().zip(bits.to_le_bytes()).fold(0, |image, (table, byte)| image | table[usize::from(byte)])
    }
}

/// [`Blockwise`], over packed states.
pub trait BlockLayout: Send + Sync {
    /// See [`Blockwise::place`].
    fn place(&self, state: &[u64]) -> Place;

    /// See [`Blockwise::state_at`].
    fn state_at(&self, place: Place) -> Vec<u64>;

    /// See [`Blockwise::links`].
    fn links(&self, block: u64, visit: &mut dyn FnMut(u64, u32));

    /// See [`Blockwise::carry`].
    fn carry(&self, block: u64, link: u32, from: Patch<'_>, into: &mut Canvas);

    /// See [`Blockwise::group`].
    fn group(&self, block: u64) -> u64;

    /// Whether a legal state has a place. It may have none if the rules are [confined](crate::Rules::confined_to).
    fn covers(&self, _state: &[u64]) -> bool {
        true
    }

    /// Appends those states of a patch that a symmetry other than the identity may leave as they are.
    fn maybe_fixed(&self, block: u64, patch: Patch<'_>, out: &mut States) {
        for place in patch.places(block) {
            out.push(&self.state_at(place));
        }
    }

    /// Whether [`BlockLayout::maybe_fixed`] leaves any out, in this block.
    fn knows_symmetry(&self, _block: u64) -> bool {
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_canvas_gives_up_what_was_added_and_not_removed() {
        let (mut canvas, mut first, mut second) = (Canvas::new(), Vec::new(), Vec::new());
        [(4095, 1), (7, 0b110)].into_iter().for_each(|(word, bits)| canvas.add(word, bits));
        let old = Patch::new(canvas.take(&mut first).0);
        [(4095, 1), (7, 0b011), (64, u64::MAX), (9, 0)]
            .into_iter()
            .for_each(|(word, bits)| canvas.add(word, bits));
        canvas.remove(old);
        let (bytes, states) = canvas.take(&mut second);
        assert_eq!(
            (Patch::new(bytes).words().collect::<Vec<_>>(), states),
            (vec![(7, 1), (64, u64::MAX)], 65)
        );
        assert_eq!(Patch::new(bytes).within(8..65).words().collect::<Vec<_>>(), [(64, u64::MAX)]);
        assert_eq!(canvas.take(&mut first).1, 0);
    }
}
