//! The engine for puzzles that reach much of their ranking: two bits for each rank.
//!
//! A rank's bits are 00 until it is seen and 11 once it has been expanded. In between, 01 and 10 take turns to mean
//! the current layer and the next. Only the stretches that hold some of a layer are visited, so a deep and narrow
//! space costs no sweep for each layer.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use alcuin_puzzle::processor::prefetch;
use alcuin_puzzle::{Ranking, RulesError, States, ones};

use super::CensusError;
use super::count::Count;
use super::engine::{Engine, FEW_GOALS, Front, Site};
use super::peers::Team;

const WORD_RANKS: u64 = 32;
const STRETCH_WORDS: usize = 128;
const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// How many states are expanded at once, and how far ahead the words of their successors are asked for.
const BATCH: usize = 512;
const AHEAD: usize = 32;

/// The states that are worth waking a thread for.
const TASK: u64 = 2048;

type Done = Result<(), RulesError>;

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
    /// Whether several threads mark at once, which takes slower instructions.
    is_shared: bool,
}

#[derive(Default)]
struct Hand {
    ranks: Vec<u64>,
    successors: Vec<u64>,
    reached: Vec<usize>,
    goals: Vec<u64>,
    count: Count,
}

impl<'a> Bitmap<'a> {
    pub(super) fn new(site: &'a Site, ranking: &'a dyn Ranking) -> Self {
        let stretches = ranking.count().div_ceil(WORD_RANKS * STRETCH_WORDS as u64) as usize;
        let marks = Marks {
            ranking,
            words: (0..stretches * STRETCH_WORDS).map(|_| 0.into()).collect(),
            is_reached: (0..stretches).map(|_| false.into()).collect(),
            turn: 0,
            is_shared: false,
        };
        site.job.progress.0.working.store(size_of_val(&marks.words[..]) as u64, Relaxed);
        let hands = (0..rayon::current_num_threads()).map(|_| Hand::default()).collect();
        Self { site, marks, current: (Vec::new(), 0), hands }
    }

    /// Makes the next layer the current one.
    fn turn(&mut self) {
        let states = self.hands.iter_mut().map(|hand| std::mem::take(&mut hand.count.states)).sum();
        self.current = (self.hands.iter_mut().flat_map(|hand| hand.reached.drain(..)).collect(), states);
        self.current.0.sort_unstable();
        self.current.0.iter().for_each(|&stretch| *self.marks.is_reached[stretch].get_mut() = false);
        self.marks.turn ^= 1;
    }

    /// Has the hands work through the stretches of the current layer, some at a time.
    fn visit(
        &mut self,
        work: &(dyn Fn(&Marks, &mut Hand, &[usize]) -> Done + Sync),
    ) -> Result<(), CensusError> {
        let (stretches, states) = &self.current;
        let size = (stretches.len() as u64 * TASK).div_ceil(*states).max(1) as usize;
        let tasks = stretches.len().div_ceil(size);
        self.marks.is_shared = tasks.min(self.hands.len()) > 1;
        self.site.share(&mut self.hands, tasks, |hand, task| {
            Ok(work(&self.marks, hand, &stretches[task * size..stretches.len().min((task + 1) * size)])?)
        })
    }

    /// Has the hands work through the ranks of the current layer, which each finds in its `ranks`.
    fn visit_ranks(&mut self, work: &(dyn Fn(&Marks, &mut Hand) -> Done + Sync)) -> Result<(), CensusError> {
        self.visit(&|marks, hand, stretches| {
            for (place, &stretch) in stretches.iter().enumerate() {
                marks.list(stretch, &mut hand.ranks);
                if hand.ranks.len() >= BATCH || place + 1 == stretches.len() {
                    work(marks, hand)?;
                    hand.ranks.clear();
                }
            }
            Ok(())
        })
    }

    /// How many symmetries leave each state of the current layer as it is, added up.
    fn fixings(&mut self) -> Result<u64, CensusError> {
        let Some((symmetry, kept)) = self.site.symmetry else { return Ok(self.current.1) };
        let width = self.site.job.rules.outline().width;
        self.visit_ranks(&|marks, hand| {
            let mut states = States::new(width);
            marks.ranking.unrank_all(&hand.ranks, &mut states);
            hand.count.fixings += symmetry.weigh(&states, kept).fixings;
            Ok(())
        })?;
        Ok(self.hands.iter_mut().map(|hand| std::mem::take(&mut hand.count.fixings)).sum())
    }
}

impl Marks<'_> {
    /// The lower bit of each rank of a word that is in the current layer.
    #[inline]
    fn current(&self, word: u64) -> u64 {
        (word ^ word >> 1) & word >> self.turn & LOW_BITS
    }

    fn is_current(&self, rank: u64) -> bool {
        let word = self.words.get((rank / WORD_RANKS) as usize).map_or(0, |word| word.load(Relaxed));
        self.current(word) >> (2 * (rank % WORD_RANKS)) & 1 == 1
    }

    /// Marks a stretch's part of the current layer as expanded.
    fn retire(&self, stretch: usize) {
        for word in &self.words[stretch * STRETCH_WORDS..][..STRETCH_WORDS] {
            let bits = word.load(Relaxed);
            word.store(bits | (3 * self.current(bits)), Relaxed);
        }
    }

    fn list(&self, stretch: usize, ranks: &mut Vec<u64>) {
        let words = self.words[stretch * STRETCH_WORDS..][..STRETCH_WORDS].as_chunks::<2>().0;
        // Two words make one mask, which halves the loops whose ends cannot be foreseen.
        for (pair, [low, high]) in ((stretch * STRETCH_WORDS / 2) as u64..).zip(words) {
            for bit in ones(self.current(low.load(Relaxed)) | self.current(high.load(Relaxed)) << 1) {
                ranks.push((2 * pair + u64::from(bit % 2)) * WORD_RANKS + u64::from(bit / 2));
            }
        }
    }

    /// Keeps the ranks that are unseen. It takes no branch on what it reads, so that many words are fetched at once.
    fn retain_unseen(&self, ranks: &mut Vec<u64>) -> Done {
        let (words, list) = (&self.words[..], &mut ranks[..]);
        let word = |rank: u64| words.get((rank / WORD_RANKS) as usize);
        let mut kept = 0;
        for index in 0..list.len() {
            if let Some(later) = list.get(index + AHEAD).and_then(|&rank| word(rank)) {
                prefetch(later);
            }
            let rank = list[index];
            let Some(word) = word(rank) else {
                return Err(RulesError::fault(format!("the rank {} is beyond `rank_count`", list[index])));
            };
            list[kept] = rank;
            kept += usize::from(word.load(Relaxed) >> (2 * (rank % WORD_RANKS)) & 3 == 0);
        }
        ranks.truncate(kept);
        Ok(())
    }

    /// Puts those of the hand's successors that are unseen in the next layer.
    fn mark(&self, hand: &mut Hand) -> Done {
        self.retain_unseen(&mut hand.successors)?;
        let mut states = 0;
        for &rank in &hand.successors {
            let number = (rank / WORD_RANKS) as usize;
            let (word, bit) = (&self.words[number], 1 << (2 * (rank % WORD_RANKS) as u32 + (self.turn ^ 1)));
            if self.is_shared {
                states += u64::from(word.fetch_or(bit, Relaxed) & bit == 0);
            } else {
                let bits = word.load(Relaxed);
                word.store(bits | bit, Relaxed);
                states += u64::from(bits & bit == 0);
            }
            let stretch = number / STRETCH_WORDS;
            if !self.is_reached[stretch].load(Relaxed) && !self.is_reached[stretch].swap(true, Relaxed) {
                hand.reached.push(stretch);
            }
        }
        hand.count.states += states;
        hand.successors.clear();
        Ok(())
    }
}

impl Engine for Bitmap<'_> {
    fn begin(&mut self, _: &Team) -> Result<Front, CensusError> {
        self.hands[0].successors.push(self.marks.ranking.rank(&self.site.job.start));
        self.marks.mark(&mut self.hands[0])?;
        self.turn();
        Ok(Front { current: self.site.stock.empty_layer(), older: Vec::new() })
    }

    fn advance(&mut self, front: &Front, _: bool, _: &mut Team) -> Result<(Front, Count), CensusError> {
        self.visit_ranks(&|marks, hand| {
            marks.ranking.successors(&hand.ranks, &mut hand.successors);
            marks.mark(hand)
        })?;
        let states = self.hands.iter().map(|hand| hand.count.states).sum();
        // The last layer stays, so that it can be listed.
        if states == 0 {
            return Ok((front.clone(), Count::default()));
        }
        self.visit(&|marks, _, stretches| {
            for &stretch in stretches {
                marks.retire(stretch);
            }
            Ok(())
        })?;
        self.turn();
        Ok((front.clone(), Count { states, fixings: self.fixings()?, ..Count::default() }))
    }

    fn goals(&mut self, _: &Front) -> Result<Vec<Vec<u64>>, CensusError> {
        let ranking = self.marks.ranking;
        if let Some(goals) = &self.site.job.goals {
            return Ok(goals
                .iter()
                .filter(|goal| ranking.covers(goal) && self.marks.is_current(ranking.rank(goal)))
                .cloned()
                .collect());
        }
        self.visit_ranks(&|_, hand| {
            if hand.goals.len() <= FEW_GOALS {
                ranking.retain_goals(&mut hand.ranks);
                hand.goals.append(&mut hand.ranks);
            }
            Ok(())
        })?;
        Ok(self
            .hands
            .iter_mut()
            .flat_map(|hand| hand.goals.drain(..))
            .map(|rank| ranking.unrank(rank))
            .collect())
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
