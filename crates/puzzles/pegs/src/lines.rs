//! The jumps along a line of three cells, in all the positions of a block at once.

use alcuin_puzzle::{BLOCK_WORDS, Canvas, Patch, Place, ones};

/// From so many words of a patch, it is not worth noting which words they reach.
const MANY_WORDS: usize = 256;

/// From so many, it is faster to take several lines through all the words, zero or not, in vector registers.
const DENSE_WORDS: usize = 512;

/// The words in a vector register.
const LANES: usize = 4;

/// For each of the six bits of a bit's number, the bits of a word in whose number it is clear.
const HALVES: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0F0F_0F0F_0F0F_0F0F,
    0x00FF_00FF_00FF_00FF,
    0x0000_FFFF_0000_FFFF,
    0x0000_0000_FFFF_FFFF,
];

type Words = [u64; BLOCK_WORDS];

pub(crate) struct Line {
    cells: [u32; 3],
    /// What flipping it adds to a place.
    pub(crate) flip: Place,
    /// The [`code`] of each word's sum.
    codes: Box<[u8; BLOCK_WORDS]>,
    /// For each code of a block and word together, the bits in which the line has a jump.
    legal: [u64; 4],
    /// The codes that some word has, as a set.
    occurring: u64,
}

/// Where a line's jumps are taken from and to.
enum Pass<'a> {
    /// The words of a patch.
    Sparse(Patch<'a>, &'a mut Canvas),
    /// All the words of a block, each already in the lane to which the line takes it.
    Dense(&'a Words, &'a mut Words),
}

/// Whether the middle cell has a peg, and above that whether just one end has. With both there is a jump.
fn code(pegs: u64, [first, middle, last]: [u32; 3]) -> usize {
    (pegs >> middle & 1 | ((pegs >> first ^ pegs >> last) & 1) << 1) as usize
}

/// Makes the jumps along some lines that lead to one block.
#[inline(always)]
pub(crate) fn jump(lines: &[Line], block: u64, from: Patch, into: &mut Canvas) {
    if lines.len() < 2 * LANES || from.words().size_hint().0 < DENSE_WORDS {
        for line in lines {
            line.make(block, Pass::Sparse(from, into));
        }
        return;
    }
    for lane in 0..LANES {
        let mut words = [0; BLOCK_WORDS];
        for (word, bits) in from.words() {
            words[word ^ lane] = bits;
        }
        for line in lines.iter().filter(|line| line.flip.word % LANES == lane) {
            line.make(block, Pass::Dense(&words, into.all_words()));
        }
    }
}

impl Line {
    /// `sums` are the positions that each bit adds, and each word.
    pub(crate) fn new(cells: [u32; 3], flip: Place, sums: &[Vec<u64>; 2]) -> Self {
        let mut line = Self { cells, flip, codes: Box::new([0; BLOCK_WORDS]), legal: [0; 4], occurring: 0 };
        for (bit, &sum) in sums[0].iter().enumerate() {
            line.legal[code(sum, cells) ^ 3] |= 1 << bit;
        }
        for (word, &sum) in sums[1].iter().enumerate() {
            line.codes[word] = code(sum, cells) as u8;
            line.occurring |= 1 << code(sum, cells);
        }
        line
    }

    pub(crate) fn has_jumps_in(&self, block: u64) -> bool {
        ones(self.occurring).any(|word| self.legal[word as usize ^ code(block, self.cells)] != 0)
    }

    #[inline(always)]
    fn make(&self, block: u64, pass: Pass) {
        match self.flip.bit.count_ones() {
            0 => self.make_flipping::<0>(block, pass),
            1 => self.make_flipping::<1>(block, pass),
            2 => self.make_flipping::<2>(block, pass),
            _ => self.make_flipping::<3>(block, pass),
        }
    }

    /// Makes its jumps, which flip so many of the cells that choose the bit.
    #[inline(always)]
    fn make_flipping<const FLIPS: usize>(&self, block: u64, pass: Pass) {
        let (codes, flip) = (&*self.codes, self.flip.word % BLOCK_WORDS);
        let legal = [0, 1, 2, 3].map(|word| self.legal[word ^ code(block, self.cells)]);
        let mut flipped = ones(self.flip.bit.into());
        let swaps =
            [(); FLIPS].map(|()| flipped.next().map_or((0, 0), |bit| (1 << bit, HALVES[bit as usize])));
        let jumped = |bits: u64| {
            swaps.iter().fold(bits, |bits, &(distance, half)| {
                (bits & half) << (distance % 64) | bits >> (distance % 64) & half
            })
        };
        let code_of = |word: usize| usize::from(codes[word] % 4);
        match pass {
            Pass::Sparse(from, into) if from.words().size_hint().0 < MANY_WORDS => {
                for (word, bits) in from.words() {
                    into.add(word ^ flip, jumped(bits & legal[code_of(word)]));
                }
            }
            Pass::Sparse(from, into) => {
                let into = into.all_words();
                for (word, bits) in from.words() {
                    into[word ^ flip] |= jumped(bits & legal[code_of(word)]);
                }
            }
            Pass::Dense(from, into) => {
                // The code of a word is that of its register plus that of its lane.
                let masks = [0, 1, 2, 3]
                    .map(|code| [0, 1, 2, 3].map(|lane| legal[code ^ code_of(lane ^ (flip % LANES))]));
                let into = into.as_chunks_mut::<LANES>().0;
                for (register, bits) in from.as_chunks::<LANES>().0.iter().enumerate() {
                    let (mask, target) =
                        (&masks[code_of(LANES * register)], &mut into[register ^ (flip / LANES)]);
                    *target = std::array::from_fn(|lane| target[lane] | jumped(bits[lane] & mask[lane]));
                }
            }
        }
    }
}
