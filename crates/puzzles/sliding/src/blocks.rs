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

use alcuin_puzzle::{Blockwise, Canvas, Digits, Patch, Place, ones};
use itertools::Itertools;

use crate::rules::Tiles;
use crate::tables::{
    BIT_TILES, BLOCK_TILES, Layout, Tables, WORD_BITS, Window, digit_parity, encoded, runs, sequence,
};

/// A block's number is its prefix, then the parity of its states, then the cell of the hole.
const HOLE_BITS: u32 = 5;

/// The link along a row. Any other is a window's number, and above that which target it has.
const ALONG: u32 = u32::MAX;
const WINDOW_BITS: u32 = 6;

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
