//! What is worked out once for moving many states at a time.

use alcuin_puzzle::WordMap;

pub(crate) struct Tables {
    /// How many discs choose the bit, and how many the word.
    pub(crate) discs: [usize; 2],
    pub(crate) within_word: WordMap,
    /// For each pair of pegs, the bits whose discs are on neither.
    pub(crate) clear_bits: Vec<u64>,
    /// For each word, the pegs that its discs are on.
    pub(crate) taken_pegs: Vec<u64>,
    /// For each word, [`Tables::stride`] moves: the word to which each leads, and its pair of pegs.
    pub(crate) moves: Vec<[u16; 2]>,
    pub(crate) stride: usize,
}
