//! States as machine words, which is how engines store and compare them.

/// A value that can be written as words and read back. Implemented for unsigned integers, `bool`, arrays,
/// tuples, vectors and strings.
pub trait Packed: Sized {
    /// The number of words, if it is always the same.
    const WORDS: Option<usize>;

    /// Appends the value.
    fn pack(&self, words: &mut Vec<u64>);

    /// Takes a value from the front of what [`Packed::pack`] wrote.
    fn unpack(words: &mut &[u64]) -> Self;
}

impl Packed for u64 {
    const WORDS: Option<usize> = Some(1);

    #[inline]
    fn pack(&self, words: &mut Vec<u64>) {
        words.push(*self);
    }

    #[inline]
    fn unpack(words: &mut &[u64]) -> Self {
        let word = words[0];
        *words = &words[1..];
        word
    }
}

macro_rules! packed_as {
    ($($type:ty: $inner:ty, $to:expr, $from:expr;)*) => {$(
        impl Packed for $type {
            const WORDS: Option<usize> = <$inner>::WORDS;

            #[inline]
            fn pack(&self, words: &mut Vec<u64>) {
                let to: fn(&$type) -> $inner = $to;
                to(self).pack(words);
            }

            #[inline]
            fn unpack(words: &mut &[u64]) -> Self {
                let from: fn($inner) -> $type = $from;
                from(<$inner>::unpack(words))
            }
        }
    )*};
}

packed_as! {
    bool: u64, |&value| value.into(), |word| word != 0;
    u8: u64, |&value| value.into(), |word| word as u8;
    u16: u64, |&value| value.into(), |word| word as u16;
    u32: u64, |&value| value.into(), |word| word as u32;
    usize: u64, |&value| value as u64, |word| word as usize;
    u128: [u64; 2], |&value| [value as u64, (value >> 64) as u64], |[low, high]| u128::from(high) << 64 | u128::from(low);
    String: Vec<u8>, |text| text.as_bytes().to_vec(), |bytes| String::from_utf8_lossy(&bytes).into_owned();
}

const fn sum(a: Option<usize>, b: Option<usize>, times: usize) -> Option<usize> {
    match (a, b) {
        (Some(a), Some(b)) => Some(a + b * times),
        _ => None,
    }
}

impl<T: Packed, const N: usize> Packed for [T; N] {
    const WORDS: Option<usize> = sum(Some(0), T::WORDS, N);

    #[inline]
    fn pack(&self, words: &mut Vec<u64>) {
        self.iter().for_each(|item| item.pack(words));
    }

    fn unpack(words: &mut &[u64]) -> Self {
        std::array::from_fn(|_| T::unpack(words))
    }
}

impl<A: Packed, B: Packed> Packed for (A, B) {
    const WORDS: Option<usize> = sum(A::WORDS, B::WORDS, 1);

    fn pack(&self, words: &mut Vec<u64>) {
        self.0.pack(words);
        self.1.pack(words);
    }

    fn unpack(words: &mut &[u64]) -> Self {
        (A::unpack(words), B::unpack(words))
    }
}

impl<A: Packed, B: Packed, C: Packed> Packed for (A, B, C) {
    const WORDS: Option<usize> = sum(<(A, B)>::WORDS, C::WORDS, 1);

    fn pack(&self, words: &mut Vec<u64>) {
        self.0.pack(words);
        self.1.pack(words);
        self.2.pack(words);
    }

    fn unpack(words: &mut &[u64]) -> Self {
        (A::unpack(words), B::unpack(words), C::unpack(words))
    }
}

macro_rules! packed_vectors {
    ($($item:ty),*) => {$(
        /// The length, then as many items to a word as fit.
        impl Packed for Vec<$item> {
            const WORDS: Option<usize> = None;

            fn pack(&self, words: &mut Vec<u64>) {
                let word = |chunk: &[$item]| (0..).zip(chunk).map(|(i, &item)| u64::from(item) << (i * <$item>::BITS)).sum::<u64>();
                words.push(self.len() as u64);
                words.extend(self.chunks(64 / <$item>::BITS as usize).map(word));
            }

            fn unpack(words: &mut &[u64]) -> Self {
                let (length, bits) = (usize::unpack(words), <$item>::BITS as usize);
                let (own, rest) = words.split_at((length * bits).div_ceil(64));
                *words = rest;
                (0..length).map(|index| (own[index * bits / 64] >> (index * bits % 64)) as $item).collect()
            }
        }
    )*};
}

packed_vectors!(u8, u16, u32, u64);

/// A list of packed states.
#[derive(Clone, Debug)]
pub struct States {
    words: Vec<u64>,
    width: Option<usize>,
    /// Where each state ends, if they differ in width.
    ends: Vec<usize>,
    count: usize,
}

impl States {
    /// An empty list of states of this many words each, or of any width.
    pub fn new(width: Option<usize>) -> Self {
        Self { words: Vec::new(), width, ends: Vec::new(), count: 0 }
    }

    /// Adds the state that `write` appends.
    #[inline(always)]
    pub fn push_with(&mut self, write: impl FnOnce(&mut Vec<u64>)) {
        write(&mut self.words);
        self.count += 1;
        if self.width.is_none() {
            self.ends.push(self.words.len());
        }
    }

    /// Adds a state of the type that the list was made for.
    #[inline(always)]
    pub(crate) fn push_packed<State: Packed>(&mut self, state: &State) {
        state.pack(&mut self.words);
        self.count += 1;
        if State::WORDS.is_none() {
            self.ends.push(self.words.len());
        }
    }

    /// Adds a packed state.
    #[inline(always)]
    pub fn push(&mut self, state: &[u64]) {
        self.push_with(|words| match state {
            &[word] => words.push(word),
            _ => words.extend_from_slice(state),
        });
    }

    /// The state at an index.
    #[inline(always)]
    pub fn get(&self, index: usize) -> &[u64] {
        match self.width {
            Some(width) => &self.words[index * width..][..width],
            None => {
                &self.words[index.checked_sub(1).map_or(0, |previous| self.ends[previous])..self.ends[index]]
            }
        }
    }

    /// The states in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[u64]> + Clone {
        (0..self.count).map(|index| self.get(index))
    }

    /// The number of words in each state, if it is always the same.
    pub fn width(&self) -> Option<usize> {
        self.width
    }

    /// The words of all the states, one after another.
    #[inline]
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// The number of states.
    #[inline]
    pub fn len(&self) -> usize {
        self.count
    }

    /// Whether there is no state.
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// The memory that the states take.
    pub fn bytes(&self) -> usize {
        8 * (self.words.len() + self.ends.len())
    }

    /// Empties the list and keeps its memory.
    pub fn clear(&mut self) {
        self.words.clear();
        self.ends.clear();
        self.count = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nested_values_come_back_as_they_were() {
        let value =
            ((true, u128::MAX - 5), [String::from("süß"), String::new()], (vec![7u8; 9], vec![1u32, 2, 3]));
        let mut words = Vec::new();
        value.pack(&mut words);
        let mut rest = &words[..];
        assert_eq!(value, Packed::unpack(&mut rest));
        assert!(rest.is_empty());
        assert_eq!(<(bool, [u128; 2])>::WORDS, Some(5));
    }
}
