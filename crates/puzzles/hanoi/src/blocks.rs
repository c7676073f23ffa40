//! Many states at once.
//!
//! The smallest discs choose the bit, the next the word, and the rest the block. A move of a larger disc needs two
//! pegs that no smaller disc is on, and changes nothing else: so it copies a word through a mask.

use alcuin_puzzle::{BLOCK_WORDS, Blockwise, Canvas, Digits, Patch, Place, WordMap, ones};
use itertools::Itertools;

use crate::rules::{Hanoi, Move};
use crate::tables::Tables;

/// The link of a block to itself. Any other is a pair of pegs.
const WITHIN: u32 = u32::MAX;

impl<State: Digits> Hanoi<State> {
    fn split(&self) -> [usize; 2] {
        let fitting = |room: usize| room.ilog(self.pegs.into()) as usize;
        let bit_discs = fitting(64).min(self.discs);
        [bit_discs, fitting(BLOCK_WORDS).min(self.discs - bit_discs)]
    }

    /// Whether every block has a number.
    pub(crate) fn has_blocks(&self) -> bool {
        u64::from(self.pegs).checked_pow((self.discs - self.split().iter().sum::<usize>()) as u32).is_some()
    }

    /// The moves of so many discs, as if there were no others: the number to which each leads, and its pair of pegs.
    fn moves_among(&self, discs: usize, number: u64, mut visit: impl FnMut(u64, usize)) {
        self.legal_moves(self.digits_of(number).take(discs), |Move { disc, from, to }| {
            let weight = u64::from(self.pegs).pow(disc as u32);
            let pair = usize::from(from) * usize::from(self.pegs) + usize::from(to);
            visit(number - weight * u64::from(from) + weight * u64::from(to), pair);
        });
    }

    fn pegs_of_pair(&self, pair: usize) -> u64 {
        1 << (pair / usize::from(self.pegs)) | 1 << (pair % usize::from(self.pegs))
    }

    fn tables(&self) -> &Tables {
        self.tables.get_or_init(|| {
            let discs @ [bit_discs, word_discs] = self.split();
            let [bits, words] = discs.map(|discs| u64::from(self.pegs).pow(discs as u32));
            let taken = |discs: usize, number: u64| {
                self.digits_of(number).take(discs).fold(0, |set, peg| set | 1 << peg)
            };
            let listed = |discs: usize, number: u64| {
                let mut moves = Vec::new();
                self.moves_among(discs, number, |next, pair| moves.push([next as u16, pair as u16]));
                moves
            };
            let image =
                |bit: u32| listed(bit_discs, u64::from(bit) % bits).iter().map(|[next, _]| 1 << next).sum();
            // A peg paired with itself stands for no move, and pads the lists to one length.
            let clear = |pair: usize| {
                let pegs = self.pegs_of_pair(pair);
                (0..bits)
                    .filter(|&bit| pair > 0 && taken(bit_discs, bit) & pegs == 0)
                    .map(|bit| 1 << bit)
                    .sum()
            };
            let lists = (0..words).map(|word| listed(word_discs, word)).collect_vec();
            let stride = lists.iter().map(Vec::len).max().unwrap_or(0);
            Tables {
                discs,
                within_word: WordMap::new(image),
                clear_bits: (0..usize::from(self.pegs).pow(2)).map(clear).collect(),
                taken_pegs: (0..words).map(|word| taken(word_discs, word)).collect(),
                moves: lists
                    .into_iter()
                    .flat_map(|list| list.into_iter().pad_using(stride, |_| [0, 0]))
                    .collect(),
                stride,
            }
        })
    }
}

impl<State: Digits> Blockwise for Hanoi<State> {
    fn place(&self, state: &State) -> Place {
        let [bit_discs, word_discs] = self.tables().discs;
        let number = |discs: std::ops::Range<usize>| {
            discs.rev().fold(0, |number, disc| number * u64::from(self.pegs) + u64::from(state.get(disc)))
        };
        Place {
            bit: number(0..bit_discs) as u32,
            word: number(bit_discs..bit_discs + word_discs) as usize,
            block: number(bit_discs + word_discs..self.discs),
        }
    }

    fn state_at(&self, Place { block, word, bit }: Place) -> State {
        let [bit_discs, word_discs] = self.tables().discs;
        let small =
            self.digits_of(bit.into()).take(bit_discs).chain(self.digits_of(word as u64).take(word_discs));
        State::from_digits(small.chain(self.digits_of(block)).take(self.discs))
    }

    fn links(&self, block: u64, mut visit: impl FnMut(u64, u32)) {
        visit(block, WITHIN);
        let discs = self.discs - self.tables().discs.iter().sum::<usize>();
        self.moves_among(discs, block, |next, pair| visit(next, pair as u32));
    }

    /// A symmetry leaves a state as it is only if two spare pegs are empty.
    fn maybe_fixed(&self, block: u64) -> Option<impl Fn(usize) -> u64> {
        let Tables { discs, clear_bits, taken_pegs, .. } = self.tables();
        let large = self.digits_of(block).take(self.discs - discs.iter().sum::<usize>());
        let spares = large.fold(self.spare_set(), |set, peg| set & !(1 << peg));
        Some(move |word: usize| {
            let (empty, mut bits) = (spares & !taken_pegs[word], 0);
            for first in ones(empty) {
                for second in ones(empty & ((1 << first) - 1)) {
                    bits |= clear_bits[(first * u32::from(self.pegs) + second) as usize];
                }
            }
            bits
        })
    }

    #[inline(always)]
    fn carry(&self, _: u64, link: u32, from: Patch, into: &mut Canvas) {
        let Tables { within_word, clear_bits, taken_pegs, moves, stride, .. } = self.tables();
        if link == WITHIN {
            for (word, bits) in from.words() {
                into.add(word, within_word.apply(bits));
                for &[next, pair] in &moves[word * stride..][..*stride] {
                    into.add(next.into(), bits & clear_bits[usize::from(pair)]);
                }
            }
        } else {
            let (pegs, clear) = (self.pegs_of_pair(link as usize), clear_bits[link as usize]);
            for (word, bits) in from.words() {
                if taken_pegs[word] & pegs == 0 {
                    into.add(word, bits & clear);
                }
            }
        }
    }
}
