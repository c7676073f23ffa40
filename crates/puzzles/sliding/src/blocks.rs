//! Many states of a plain rectangle at once.
//!
//! Read the tiles in rows across the shorter side, passing over the hole. A move along a row leaves that *sequence*
//! as it is, and a move across rows rotates a *window* of it as long as a row. In the sequence's Lehmer code, where
//! each digit counts the smaller tiles that follow, that changes only the window's digits. The last digit follows
//! from parity, so it is left out:
//!
//! ```text
//! digits:   prefix …   9 8 7 6   5 4 3   (2)        the number of values that each can take
//!           block      word      bit
//! ```
//!
//! So a window among the early digits moves whole words, and only one among the late digits has to look at bits.

use std::ops::Range;

use alcuin_puzzle::{Blockwise, Canvas, Digits, Patch, Place, WordMap, ones};
use itertools::Itertools;

use crate::mechanism::Mechanism;
use crate::rules::Tiles;

/// The last tiles, whose order chooses the bit, and those that choose the word and the bit.
const BIT_TILES: usize = 5;
const BLOCK_TILES: usize = 9;
const WORD_BITS: u64 = 60;

/// A block's number is its prefix, then the parity of its states, then the cell of the hole.
const HOLE_BITS: u32 = 5;

/// The link along a row. Any other is a window's number, and above that which target it has.
const ALONG: u32 = u32::MAX;
const WINDOW_BITS: u32 = 6;

pub(crate) struct Layout {
    /// The cells in the order of reading.
    cells: Vec<usize>,
    width: usize,
    block_words: u64,
    /// For each first place, the window that turns as the hole goes down a row, and as it goes up.
    windows: Vec<Window>,
}

enum Window {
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

fn encoded(tiles: &[u8], among: usize) -> u64 {
    (0..tiles.len()).fold(0, |code, place| {
        let digit =
            usize::from(tiles[place]) - tiles[..place].iter().filter(|&&tile| tile < tiles[place]).count();
        code * (among - place) as u64 + digit as u64
    })
}

/// The parity of the sum of the digits of `code`, whose last has the least of these numbers of values.
#[inline]
fn digit_parity(mut code: u64, choices: Range<usize>) -> u64 {
    choices.fold(0, |parity, choices| {
        let digit = code % choices as u64;
        code /= choices as u64;
        parity ^ digit & 1
    })
}

/// The sequence of this parity whose code, without its last digit, is `half`.
fn sequence(half: u64, parity: u64, tiles: usize) -> Vec<u8> {
    decoded(2 * half + (parity ^ digit_parity(half, 3..tiles + 1)), tiles, tiles)
}

impl Layout {
    /// Whether a mechanism can be laid out so: it must fill a word, and its ranks must fit in one.
    pub(crate) fn suits(mechanism: &Mechanism) -> bool {
        mechanism.is_plain
            && mechanism.rows.len().min(mechanism.rows[0]) > 1
            && (BIT_TILES + 1..=21).contains(&mechanism.solved.len())
    }

    fn new(mechanism: &Mechanism) -> Self {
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
    fn row_parity(&self, hole: usize) -> u64 {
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
fn runs(prefix: u64, block_words: u64, length: u64, values: &[u32]) -> impl Iterator<Item = (u64, u64)> {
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
    layout: Layout,
    /// For each word of a block, the parity of its digits.
    parities: Vec<u8>,
}

impl<State: Digits> Tiles<State> {
    fn tables(&self) -> &Tables {
        self.tables.get_or_init(|| {
            let layout = Layout::new(&self.mechanism);
            let parity = |word| digit_parity(word, BIT_TILES + 1..BLOCK_TILES + 1) as u8;
            Tables { parities: (0..layout.block_words).map(parity).collect(), layout }
        })
    }
}

/// The prefix, the parity and the hole of a block.
fn parts(block: u64) -> (u64, u64, usize) {
    (block >> (HOLE_BITS + 1), block >> HOLE_BITS & 1, (block % (1 << HOLE_BITS)) as usize)
}

fn block(prefix: u64, parity: u64, hole: usize) -> u64 {
    (prefix << 1 | parity) << HOLE_BITS | hole as u64
}

impl<State: Digits> Blockwise for Tiles<State> {
    fn place(&self, state: &State) -> Place {
        let layout = &self.tables().layout;
        let read = layout.cells.iter().map(|&cell| state.get(cell));
        let hole = read.clone().take_while(|&tile| tile != 0).count();
        let tiles = read.filter_map(|tile| tile.checked_sub(1)).collect_vec();
        let code = encoded(&tiles, tiles.len());
        let (word, parity) =
            (code / 2 / WORD_BITS, digit_parity(code, 2..tiles.len() + 1) ^ layout.row_parity(hole));
        Place {
            block: block(word / layout.block_words, parity, hole),
            word: (word % layout.block_words) as usize,
            bit: (code / 2 % WORD_BITS) as u32,
        }
    }

    fn state_at(&self, place: Place) -> State {
        let (layout, (prefix, parity, hole)) = (&self.tables().layout, parts(place.block));
        let half = (prefix * layout.block_words + place.word as u64) * WORD_BITS + u64::from(place.bit);
        let mut tiles = sequence(half, parity ^ layout.row_parity(hole), layout.cells.len() - 1);
        tiles.iter_mut().for_each(|tile| *tile += 1);
        tiles.insert(hole, 0);
        State::from_digits(layout.cells.iter().zip(tiles).sorted_unstable().map(|(_, tile)| tile))
    }

    fn links(&self, from: u64, mut visit: impl FnMut(u64, u32)) {
        let (Layout { cells, width, block_words, windows }, (prefix, parity, hole)) =
            (&self.tables().layout, parts(from));
        let along = [(hole % width > 0).then(|| hole - 1), (hole % width + 1 < *width).then_some(hole + 1)];
        along.into_iter().flatten().for_each(|hole| visit(block(prefix, parity, hole), ALONG));
        let down = (hole + width < cells.len()).then_some((hole + width, 2 * hole));
        let up = hole.checked_sub(*width).map(|above| (above, 2 * above + 1));
        for (hole, window) in down.into_iter().chain(up) {
            let Window::Runs { length, values } = &windows[window] else {
                visit(block(prefix, parity, hole), window as u32);
                continue;
            };
            let mut targets = Vec::with_capacity(BLOCK_TILES + 1);
            for (run, (_, word)) in (0..).zip(runs(prefix, *block_words, *length, values)) {
                if targets.iter().all(|&first| word.wrapping_sub(first) >= *block_words) {
                    targets.push(word - word % block_words);
                    visit(block(word / block_words, parity, hole), run << WINDOW_BITS | window as u32);
                }
            }
        }
    }

    #[inline(always)]
    fn carry(&self, from_block: u64, link: u32, from: Patch, into: &mut Canvas) {
        let (Tables { layout, parities }, (prefix, parity, hole)) = (self.tables(), parts(from_block));
        // The parity of the tiles after the prefix.
        let parity =
            || parity ^ layout.row_parity(hole) ^ digit_parity(prefix, BLOCK_TILES + 1..layout.cells.len());
        match layout.windows.get((link % (1 << WINDOW_BITS)) as usize) {
            None => from.words().for_each(|(word, bits)| into.add(word, bits)),
            Some(Window::Runs { length, values }) => {
                let runs = runs(prefix, layout.block_words, *length, values);
                let mut runs = runs.skip((link >> WINDOW_BITS) as usize).peekable();
                let target = runs.peek().map_or(0, |run| run.1 - run.1 % layout.block_words);
                for (first, word) in runs.filter(|run| run.1.wrapping_sub(target) < layout.block_words) {
                    let (first, word) = (first as usize, (word - target) as usize);
                    let run = from.within(first..first + layout.block_words.min(*length) as usize);
                    run.words().for_each(|(place, bits)| into.add(word + (place - first), bits));
                }
            }
            Some(Window::Words(images)) => {
                from.words().for_each(|(word, bits)| into.add(images[word].into(), bits))
            }
            Some(Window::Word(maps)) => {
                let parity = parity() as u8;
                for (word, bits) in from.words() {
                    into.add(word, maps[usize::from((parity ^ parities[word]) & 1)].apply(bits));
                }
            }
            Some(Window::Bits { words, images }) => {
                let (parity, mut first) = (parity() as u8, 0);
                for (word, bits) in from.words() {
                    if word - first >= *words {
                        first = word - (word as u32 % *words as u32) as usize;
                    }
                    let images = &images[usize::from((parity ^ parities[first]) & 1)][word - first];
                    for image in ones(bits).map(|bit| images[bit as usize % 64]) {
                        into.add(first + usize::from(image / 64), 1 << (image % 64));
                    }
                }
            }
        }
    }

    fn group(&self, block: u64) -> u64 {
        parts(block).0
    }
}
