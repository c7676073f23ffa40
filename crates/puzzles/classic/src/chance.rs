//! Random numbers that are the same on every machine and in every release, which no library promises.

/// The SplitMix64 of Steele, Lea and Flood, *Fast Splittable Pseudorandom Number Generators*.
pub(crate) struct Chance(u64);

impl Chance {
    pub(crate) fn new(seed: u64) -> Self {
        Self(seed)
    }

    fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let word = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let word = (word ^ word >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        word ^ word >> 31
    }

    /// Any number below a bound, which is not zero, with equal chances.
    pub(crate) fn below(&mut self, bound: u64) -> u64 {
        loop {
            let word = self.word();
            // The last run of remainders is cut short, and would favour the small ones.
            if (word - word % bound).checked_add(bound - 1).is_some() {
                return word % bound;
            }
        }
    }

    /// Any index of so many items.
    pub(crate) fn index(&mut self, length: usize) -> usize {
        self.below(length as u64) as usize
    }

    /// At least 0 and less than 1.
    pub(crate) fn fraction(&mut self) -> f64 {
        (self.word() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}
