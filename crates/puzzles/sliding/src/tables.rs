//! Where the states of a plain rectangle lie in blocks of bits, and where a move takes them.

use std::ops::Range;

use alcuin_puzzle::WordMap;
use itertools::Itertools;

use crate::mechanism::Mechanism;

/// The last tiles, whose order chooses the bit, and those that choose the word and the bit.
pub(crate) const BIT_TILES: usize = 5;

pub(crate) const BLOCK_TILES: usize = 9;

pub(crate) const WORD_BITS: u64 = 60;

pub(crate) struct Layout {
    /// The cells in the order of reading.
    pub(crate) cells: Vec<usize>,
    pub(crate) width: usize,
    pub(crate) block_words: u64,
    /// For each first place, the window that turns as the hole goes down a row, and as it goes up.
    pub(crate) windows: Vec<Window>,
}

pub(crate) enum Window {
    /// The words come in runs of one length. For each value of the window's digits, the value that it becomes.
    Runs { length: u64, values: Vec<u32> },
    /// The same within a block: the word that each becomes.
    Words(Vec<u16>),
    /// For either parity of the last tiles, the map of a word.
    Word([WordMap; 2]),
    /// Each group of so many words maps to itself. For either parity, 64 times the word plus the bit of each image.
    Bits { words: usize, images: [Vec<[u16; 64]>; 2] },
}

fn factorial(number: usize) -> u64 {
    (1..=number as u64).product()
}

/// The first `length` tiles of `among`, of the sequences whose first digits spell `code`.
fn decoded(mut code: u64, length: usize, among: usize) -> Vec<u8> {
    let mut tiles = vec![0; length];
    for place in (0..length).rev() {
        let choices = (among - place) as u64;
        let tile = (code % choices) as u8;
        code /= choices;
        tiles[place] = tile;
        tiles[place + 1..].iter_mut().for_each(|later| *later += u8::from(*later >= tile));
    }
    tiles
}

pub(crate) fn encoded(tiles: &[u8], among: usize) -> u64 {
    (0..tiles.len()).fold(0, |code, place| {
        let digit =
            usize::from(tiles[place]) - tiles[..place].iter().filter(|&&tile| tile < tiles[place]).count();
        code * (among - place) as u64 + digit as u64
    })
}

/// The parity of the sum of the digits of `code`, whose last has the least of these numbers of values.
#[inline]
pub(crate) fn digit_parity(mut code: u64, choices: Range<usize>) -> u64 {
    choices.fold(0, |parity, choices| {
        let digit = code % choices as u64;
        code /= choices as u64;
        parity ^ digit & 1
    })
}

/// The sequence of this parity whose code, without its last digit, is `half`.
pub(crate) fn sequence(half: u64, parity: u64, tiles: usize) -> Vec<u8> {
    decoded(2 * half + (parity ^ digit_parity(half, 3..tiles + 1)), tiles, tiles)
}

impl Layout {
    /// Whether a mechanism can be laid out so: it must fill a word, and its ranks must fit in one.
    pub(crate) fn suits(mechanism: &Mechanism) -> bool {
        mechanism.is_plain
            && mechanism.rows.len().min(mechanism.rows[0]) > 1
            && (BIT_TILES + 1..=21).contains(&mechanism.solved.len())
    }

    pub(crate) fn new(mechanism: &Mechanism) -> Self {
        let (rows, columns, tiles) = (mechanism.rows.len(), mechanism.rows[0], mechanism.solved.len() - 1);
        let cell = |place: usize| if columns <= rows { place } else { place % rows * columns + place / rows };
        let (width, block_words) =
            (rows.min(columns), factorial(tiles.min(BLOCK_TILES)) / factorial(BIT_TILES));
        let windows = (0..=tiles - width).cartesian_product([width - 1, 1]);
        Self {
            cells: (0..=tiles).map(cell).collect(),
            width,
            block_words,
            windows: windows
                .map(|(first, turn)| Window::new(tiles - first, width, turn, block_words))
                .collect(),
        }
    }

    /// A move across rows changes the sequence's parity if rows have an even length. This undoes that.
    pub(crate) fn row_parity(&self, hole: usize) -> u64 {
        (hole / self.width * (self.width - 1) % 2) as u64
    }
}

impl Window {
    /// The window that begins `rest` tiles from the end, and is rotated left by `turn`.
    fn new(rest: usize, width: usize, turn: usize, block_words: u64) -> Self {
        if rest >= width + BIT_TILES {
            let turned = |value: u64| {
                let mut tiles = decoded(value, width, rest);
                tiles.rotate_left(turn);
                encoded(&tiles, rest) as u32
            };
            let length = factorial(rest - width) / factorial(BIT_TILES);
            let values = (0..factorial(rest) / factorial(rest - width)).map(turned).collect_vec();
            if rest > BLOCK_TILES {
                return Self::Runs { length, values };
            }
            return Self::Words((0..block_words).map(|word| moved(word, length, &values) as u16).collect());
        }
        let tail = rest.max(BIT_TILES);
        let image = |half: u64, parity: u64| {
            let mut tiles = sequence(half, parity, tail);
            tiles[tail - rest..][..width].rotate_left(turn);
            let half = encoded(&tiles, tail) / 2;
            (half / WORD_BITS * 64 + half % WORD_BITS) as u16
        };
        if tail == BIT_TILES {
            return Self::Word(
                [0, 1].map(|parity| WordMap::new(|bit| 1 << image(u64::from(bit) % WORD_BITS, parity))),
            );
        }
        let words = factorial(tail) / factorial(BIT_TILES);
        let row = |word: u64, parity| {
            std::array::from_fn(|bit| image(word * WORD_BITS + bit as u64 % WORD_BITS, parity))
        };
        Self::Bits {
            words: words as usize,
            images: [0, 1].map(|parity| (0..words).map(|word| row(word, parity)).collect()),
        }
    }
}

/// Where a window of runs takes a word, counted through all the blocks.
#[inline]
fn moved(word: u64, length: u64, values: &[u32]) -> u64 {
    let (base, value) = without_window(word, length, values);
    base + u64::from(values[value]) * length
}

/// For each run of a block, its first word, and where that goes.
#[inline]
pub(crate) fn runs(
    prefix: u64,
    block_words: u64,
    length: u64,
    values: &[u32],
) -> impl Iterator<Item = (u64, u64)> {
    let first = without_window(prefix * block_words, length, values);
    let firsts = (0..block_words).step_by(length.min(block_words) as usize);
    firsts.zip(&values[first.1..]).map(move |(word, &value)| (word, first.0 + u64::from(value) * length))
}

/// A word with its window's digits at zero, and their value.
#[inline]
fn without_window(word: u64, length: u64, values: &[u32]) -> (u64, usize) {
    let value = word / length % values.len() as u64;
    (word - value * length, value as usize)
}

/// The layout, with what is looked up for every word.
pub(crate) struct Tables {
    pub(crate) layout: Layout,
    /// For each word of a block, the parity of its digits.
    pub(crate) parities: Vec<u8>,
}
