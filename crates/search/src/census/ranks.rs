//! The engine for puzzles that reach much of their ranking: two bits for each rank.
//!
//! A rank's bits are 00 until it is seen and 11 once it has been expanded. In between, 01 and 10 take turns to mean
//! the current layer and the next. Only the stretches that hold some of a layer are visited, so a deep and narrow
//! space costs no sweep for each layer.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use alcuin_puzzle::processor::prefetch;
use alcuin_puzzle::{Ranking, RulesError, ones};
use rayon::prelude::*;

use super::CensusError;
use super::engine::{Count, Engine, Front, Site};
use super::peers::Team;

const WORD_RANKS: u64 = 32;
const STRETCH_WORDS: usize = 128;
const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// How many successors are collected before they are marked, and how far ahead their words are asked for.
const BATCH: usize = 2048;
const AHEAD: usize = 16;

/// The states that are worth waking a thread for.
const TASK: u64 = 2048;

pub(super) struct Bitmap<'a> {
    site: &'a Site<'a>,
    marks: Marks<'a>,
    /// The stretches that hold some of the current layer, in order, and its size.
    current: (Vec<usize>, u64),
    hands: Vec<Hand>,
}

struct Marks<'a> {
    ranking: &'a dyn Ranking,
    words: Vec<AtomicU64>,
    /// Whether each stretch holds some of the next layer.
    is_reached: Vec<AtomicBool>,
    /// Which of a rank's bits means the current layer.
    turn: u32,
}

#[derive(Default)]
struct Hand {
    ranks: Vec<u64>,
    successors: Vec<u64>,
    reached: Vec<usize>,
    states: u64,
}

impl<'a> Bitmap<'a> {
    pub(super) fn new(site: &'a Site, ranking: &'a dyn Ranking) -> Self {
        let stretches = ranking.count().div_ceil(WORD_RANKS * STRETCH_WORDS as u64) as usize;
        let marks = Marks {
            ranking,
            words: (0..stretches * STRETCH_WORDS).into_par_iter().map(|_| 0.into()).collect(),
            is_reached: (0..stretches).map(|_| false.into()).collect(),
            turn: 0,
        };
        site.job.progress.0.working.store(size_of_val(&marks.words[..]) as u64, Relaxed);
        let hands = (0..rayon::current_num_threads()).map(|_| Hand::default()).collect();
        Self { site, marks, current: (Vec::new(), 0), hands }
    }

    /// Makes the next layer the current one.
    fn turn(&mut self) {
        let states = self.hands.iter_mut().map(|hand| std::mem::take(&mut hand.states)).sum();
        self.current = (self.hands.iter_mut().flat_map(|hand| hand.reached.drain(..)).collect(), states);
        self.current.0.sort_unstable();
        self.current.0.iter().for_each(|&stretch| *self.marks.is_reached[stretch].get_mut() = false);
        self.marks.turn ^= 1;
    }

    /// Has the hands work through the stretches of the current layer, some at a time.
    fn visit(
        &mut self,
        work: impl Fn(&Marks, &mut Hand, &[usize]) -> Result<(), RulesError> + Sync,
    ) -> Result<(), CensusError> {
        let (stretches, states) = &self.current;
        let size = (stretches.len() as u64 * TASK).div_ceil(*states).max(1) as usize;
        self.site.share(&mut self.hands, stretches.len().div_ceil(size), |hand, task| {
            Ok(work(&self.marks, hand, &stretches[task * size..stretches.len().min((task + 1) * size)])?)
        })
    }
}

impl Marks<'_> {
    /// The lower bit of each rank of a word that is in the current layer.
    #[inline]
    fn current(&self, word: u64) -> u64 {
        (word ^ word >> 1) & word >> self.turn & LOW_BITS
    }

    fn words_of(&self, stretch: usize) -> impl Iterator<Item = (u64, &AtomicU64)> {
        ((stretch * STRETCH_WORDS) as u64..).zip(&self.words[stretch * STRETCH_WORDS..][..STRETCH_WORDS])
    }

    fn list(&self, stretch: usize, ranks: &mut Vec<u64>) {
        for (number, word) in self.words_of(stretch) {
            ranks.extend(
                ones(self.current(word.load(Relaxed))).map(|bit| number * WORD_RANKS + u64::from(bit / 2)),
            );
        }
    }

    /// Puts those of the hand's successors that are unseen in the next layer.
    fn mark(&self, hand: &mut Hand) -> Result<(), RulesError> {
        let word = |rank: u64| self.words.get((rank / WORD_RANKS) as usize);
        for (index, &rank) in hand.successors.iter().enumerate() {
            hand.successors.get(index + AHEAD).and_then(|&rank| word(rank)).into_iter().for_each(prefetch);
            let word = word(rank)
                .ok_or_else(|| RulesError::fault(format!("the rank {rank} is beyond `rank_count`")))?;
            let shift = 2 * (rank % WORD_RANKS) as u32;
            let bit = 1 << (shift + (self.turn ^ 1));
            if word.load(Relaxed) >> shift & 3 == 0 && word.fetch_or(bit, Relaxed) & bit == 0 {
                let stretch = (rank / WORD_RANKS) as usize / STRETCH_WORDS;
                if !self.is_reached[stretch].load(Relaxed) && !self.is_reached[stretch].swap(true, Relaxed) {
                    hand.reached.push(stretch);
                }
                hand.states += 1;
            }
        }
        hand.successors.clear();
        Ok(())
    }
}

impl Engine for Bitmap<'_> {
    fn begin(&mut self, _: &Team) -> Result<Front, CensusError> {
        self.hands[0].successors.push(self.marks.ranking.rank(&self.site.job.start));
        self.marks.mark(&mut self.hands[0])?;
        self.turn();
        Ok(Front { current: self.site.stock.empty_layer(), older: self.site.stock.empty_layer() })
    }

    fn advance(&mut self, front: &Front, _: bool, _: &mut Team) -> Result<(Front, Count), CensusError> {
        self.visit(|marks, hand, stretches| {
            for &stretch in stretches {
                hand.ranks.clear();
                marks.list(stretch, &mut hand.ranks);
                marks.ranking.successors(&hand.ranks, &mut hand.successors);
                if hand.successors.len() >= BATCH {
                    marks.mark(hand)?;
                }
            }
            marks.mark(hand)
        })?;
        let states = self.hands.iter().map(|hand| hand.states).sum();
        // The last layer stays, so that it can be listed.
        if states > 0 {
            self.visit(|marks, _, stretches| {
                for (_, word) in stretches.iter().flat_map(|&stretch| marks.words_of(stretch)) {
                    let bits = word.load(Relaxed);
                    word.store(bits | (3 * marks.current(bits)), Relaxed);
                }
                Ok(())
            })?;
            self.turn();
        }
        let front = Front { current: front.current.clone(), older: front.older.clone() };
        Ok((front, Count { states, classes: states, ..Count::default() }))
    }

    fn each_state(&mut self, _: &Front, visit: &mut dyn FnMut(&[u64])) -> Result<(), CensusError> {
        let mut ranks = Vec::new();
        for &stretch in &self.current.0 {
            self.site.go_on()?;
            self.marks.list(stretch, &mut ranks);
            ranks.drain(..).for_each(|rank| visit(&self.marks.ranking.unrank(rank)));
        }
        Ok(())
    }
}
