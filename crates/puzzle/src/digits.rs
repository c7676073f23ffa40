//! Rows of small numbers, so that a puzzle states its rules once for one-word states and for states of any size.

use crate::Packed;

/// A row of numbers below 256.
pub trait Digits: Packed + Clone + Ord + Send + Sync + 'static {
    /// The row of these numbers.
    fn from_digits(digits: impl IntoIterator<Item = u8>) -> Self;

    /// The number at a place.
    fn get(&self, place: usize) -> u8;

    /// Changes the number at a place.
    fn set(&mut self, place: usize, digit: u8);

    /// The first so many numbers of a packed row.
    fn read(mut words: &[u64], count: usize) -> Vec<u8> {
        let row = Self::unpack(&mut words);
        (0..count).map(|place| row.get(place)).collect()
    }

    /// The packed row of these numbers.
    fn written(digits: &[u8]) -> Vec<u64> {
        let mut words = Vec::new();
        Self::from_digits(digits.iter().copied()).pack(&mut words);
        words
    }

    /// The place of the first zero, of which there must be one.
    fn first_zero(&self) -> usize;
}

/// Up to sixteen numbers below sixteen, in one word, the first in the lowest bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Nibbles(pub u64);

impl Packed for Nibbles {
    const WORDS: Option<usize> = Some(1);

    #[inline]
    fn pack(&self, words: &mut Vec<u64>) {
        self.0.pack(words);
    }

    #[inline]
    fn unpack(words: &mut &[u64]) -> Self {
        Self(u64::unpack(words))
    }
}

impl Digits for Nibbles {
    #[inline]
    fn from_digits(digits: impl IntoIterator<Item = u8>) -> Self {
        Self((0..).zip(digits).map(|(place, digit)| u64::from(digit) << (4 * place)).sum())
    }

    #[inline]
    fn get(&self, place: usize) -> u8 {
        (self.0 >> (4 * place)) as u8 & 15
    }

    #[inline]
    fn set(&mut self, place: usize, digit: u8) {
        self.0 ^= u64::from(self.get(place) ^ digit) << (4 * place);
    }

    #[inline]
    fn first_zero(&self) -> usize {
        const ONES: u64 = 0x1111_1111_1111_1111;
        // Subtracting one from each nibble borrows first at the lowest that is zero.
        (self.0.wrapping_sub(ONES) & !self.0 & ONES << 3).trailing_zeros() as usize / 4
    }
}

impl Digits for Vec<u8> {
    fn from_digits(digits: impl IntoIterator<Item = u8>) -> Self {
        digits.into_iter().collect()
    }

    fn get(&self, place: usize) -> u8 {
        self[place]
    }

    fn set(&mut self, place: usize, digit: u8) {
        self[place] = digit;
    }

    fn first_zero(&self) -> usize {
        self.iter().take_while(|&&digit| digit != 0).count()
    }
}
