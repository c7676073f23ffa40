//! Lays states out in blocks of words, so that a move carries up to 64 of them at once.
//!
//! Each coordinate is split into bundles, and the bundles make the number of the block. The place within one
//! coordinate's bundle is the bit, and those within two others' make the word. For the rest a bundle is one value.
//! So a move takes a whole block to another, its words by two small tables, and the bits of each word alike.

use std::cmp::Reverse;
use std::sync::Arc;

use alcuin_puzzle::{BLOCK_WORDS, BlockLayout, Canvas, Patch, Place, WordMap};
use itertools::Itertools;

use super::digits::Digits;
use super::split::{Split, Step, first_bundle};
use crate::coordinate::Space;

/// With fewer states than these in a word or a block, two bits for each rank serve better.
const FEWEST_BITS: usize = 16;
const FEWEST_IN_BLOCK: usize = 1000;

/// The most ways in which moves may rearrange a word, each of which takes 16 kB.
const MOST_MAPS: usize = 256;

/// Where coordinates depend on each other so much that fewer of their values than one in this many come together,
/// words are nearly empty.
const SPARSEST: f64 = 16.0;

pub(crate) struct Layout {
    digits: Arc<Digits>,
    /// One for each coordinate.
    splits: Vec<Split>,
    /// The coordinate that gives the bit.
    bit: usize,
    /// Those that give the low bits of the word's number, and the others.
    low: usize,
    high: Option<usize>,
    low_bits: u32,
    /// One for each shuffle of the bit's split.
    maps: Vec<WordMap>,
}

impl Layout {
    pub(super) fn new(space: &Space, digits: Arc<Digits>, states: f64) -> Option<Self> {
        let coordinates = &digits.coordinates;
        let places: f64 = coordinates.iter().map(|coordinate| coordinate.count as f64).product();
        if coordinates.len() < 2 || places > SPARSEST * states {
            return None;
        }
        let mut bundles = vec![vec![0]; coordinates.len()];
        let mut unused = (0..coordinates.len()).collect_vec();
        // Takes the coordinate that has the largest bundles.
        let mut choose = |bundle_of: &dyn Fn(usize) -> Vec<u32>| {
            let found = unused.iter().map(|&place| (place, bundle_of(place)));
            let (place, bundle) = found.min_by_key(|(place, bundle)| Reverse((bundle.len(), *place)))?;
            unused.retain(|&other| other != place);
            let size = bundle.len();
            bundles[place] = bundle;
            Some((place, size))
        };
        // An empty word costs nothing, so a whole coordinate will do whatever its parity.
        let for_words = |place: usize, most: usize| match coordinates[place].count {
            count if count <= most => (0..count as u32).collect(),
            _ => first_bundle(space, &coordinates[place], most),
        };
        let (bit, bits) = choose(&|place| first_bundle(space, &coordinates[place], 64))?;
        let (low, lows) = choose(&|place| for_words(place, BLOCK_WORDS))?;
        let low_bits = lows.next_power_of_two().ilog2();
        let high = choose(&|place| for_words(place, BLOCK_WORDS >> low_bits));
        if bits < FEWEST_BITS || bits * lows * high.map_or(1, |(_, highs)| highs) < FEWEST_IN_BLOCK {
            return None;
        }

        let splits =
            coordinates.iter().zip(bundles).map(|(own, bundle)| Split::new(own, bundle)).collect_vec();
        if splits[bit].shuffles.len() > MOST_MAPS {
            return None;
        }
        let map =
            |shuffle: &Vec<u16>| WordMap::new(|bit| shuffle.get(bit as usize).map_or(0, |next| 1 << next));
        let maps = splits[bit].shuffles.iter().map(map).collect();
        Some(Self { digits, splits, bit, low, high: high.map(|(place, _)| place), low_bits, maps })
    }

    fn moves(&self) -> usize {
        self.digits.packing.mechanism.moves.len()
    }

    /// The bundle of each coordinate. The first is the lowest digit of a block's number.
    fn bundles(&self, mut block: u64) -> impl Iterator<Item = usize> {
        self.splits.iter().map(move |split| {
            let bundle = block % split.bundles();
            block /= split.bundles();
            bundle as usize
        })
    }

    fn step(&self, coordinate: usize, block: u64, played: u32) -> Step {
        let weight: u64 = self.splits[..coordinate].iter().map(Split::bundles).product();
        let split = &self.splits[coordinate];
        split.steps[(block / weight % split.bundles()) as usize * self.moves() + played as usize]
    }

    fn shuffle(&self, coordinate: usize, block: u64, played: u32) -> &[u16] {
        &self.splits[coordinate].shuffles[self.step(coordinate, block, played).shuffle as usize]
    }
}

impl BlockLayout for Layout {
    fn place(&self, state: &[u64]) -> Place {
        let values = self.digits.values(state);
        let place = |coordinate: usize| self.splits[coordinate].places[values[coordinate] as usize] as usize;
        let within = |coordinate: usize| place(coordinate) % self.splits[coordinate].size;
        let mut block = 0;
        for (coordinate, split) in self.splits.iter().enumerate().rev() {
            block = block * split.bundles() + (place(coordinate) / split.size) as u64;
        }
        let word = self.high.map_or(0, within) << self.low_bits | within(self.low);
        Place { block, word, bit: within(self.bit) as u32 }
    }

    fn covers(&self, state: &[u64]) -> bool {
        self.digits.covers(state)
    }

    fn state_at(&self, place: Place) -> Vec<u64> {
        let mut within = vec![0; self.splits.len()];
        within[self.bit] = place.bit as usize;
        within[self.low] = place.word % (1 << self.low_bits);
        if let Some(high) = self.high {
            within[high] = place.word >> self.low_bits;
        }
        let parts = self.splits.iter().zip(self.bundles(place.block)).zip(within);
        self.digits
            .state(parts.map(|((split, bundle), within)| split.values[bundle * split.size + within] as usize))
    }

    fn links(&self, block: u64, visit: &mut dyn FnMut(u64, u32)) {
        let mut targets = vec![0; self.moves()];
        let mut weight = 1;
        for (split, bundle) in self.splits.iter().zip(self.bundles(block)) {
            for (target, step) in targets.iter_mut().zip(&split.steps[bundle * self.moves()..]) {
                *target += weight * u64::from(step.bundle);
            }
            weight *= split.bundles();
        }
        for (played, target) in (0..).zip(targets) {
            visit(target, played);
        }
    }

    fn carry(&self, block: u64, played: u32, from: Patch<'_>, into: &mut Canvas) {
        let map = &self.maps[self.step(self.bit, block, played).shuffle as usize];
        let low = self.shuffle(self.low, block, played);
        let high = self.high.map_or(&[0][..], |high| self.shuffle(high, block, played));
        for (own, &next) in high.iter().enumerate() {
            let first = own << self.low_bits;
            let target = usize::from(next) << self.low_bits;
            for (word, bits) in from.within(first..first + low.len()).words() {
                into.add(target + usize::from(low[word - first]), map.apply(bits));
            }
        }
    }

    fn group(&self, block: u64) -> u64 {
        block
    }
}
