//! Short words for every member of a group, after Minkwitz.
//!
//! For each level and each point of its orbit, a table keeps the shortest word yet found that brings the thing on
//! that point home and leaves the earlier points alone. Words use only the given letters, since a puzzle's move may have
//! no inverse. Products of entries are sifted through the table under a rising limit on their length.

mod commutators;

use std::collections::VecDeque;
use std::rc::Rc;

use fastrand::Rng;

use crate::{Chain, Permutation};

/// How many rounds go on shortening a table that is already whole.
const POLISH: usize = 12;

/// With no more levels than these, products alone give short words.
const FEW_LEVELS: usize = 12;

/// A way to write each member of a group in its generators.
pub struct Words {
    points: Vec<u16>,
    table: Vec<Vec<Option<Rc<Word>>>>,
    missing: usize,
}

/// A product, with the sum of its generators' weights.
#[derive(Clone)]
struct Word {
    effect: Permutation,
    weight: u64,
    letters: Vec<u32>,
}

impl Word {
    fn then(&self, next: &Self) -> Self {
        Self {
            effect: self.effect.then(&next.effect),
            weight: self.weight + next.weight,
            letters: [&self.letters[..], &next.letters].concat(),
        }
    }
}

impl Words {
    /// A table for the group of a chain, from generators of it, each with a weight such as its number of moves.
    pub fn new<E>(
        chain: &Chain,
        generators: &[(Permutation, u64)],
        spend: &mut impl FnMut(usize) -> Result<(), E>,
    ) -> Result<Self, E> {
        let levels = || chain.levels.iter().filter(|level| level.orbit.len() > 1);
        let mut words = Self {
            points: levels().map(|level| level.point).collect(),
            table: levels().map(|_| vec![None; chain.levels.len()]).collect(),
            missing: levels().map(|level| level.orbit.len() - 1).sum(),
        };
        let letter = |(index, (effect, weight)): (u32, &(Permutation, u64))| {
            Rc::new(Word { effect: effect.clone(), weight: *weight, letters: vec![index] })
        };
        let letters: Vec<_> = (0..).zip(generators).map(letter).collect();
        if words.points.len() > FEW_LEVELS {
            words.add_commutators(chain, &letters, spend)?;
        }
        let (mut random, mut polished) = (Rng::with_seed(0), 0);
        let mut limit = 2 * generators.iter().map(|generator| generator.1).max().unwrap_or(0) + 8;
        while polished < POLISH && !words.points.is_empty() {
            let missing = words.missing;
            letters.iter().for_each(|letter| words.sift(letter.clone(), 0, limit));
            for level in (0..words.points.len()).rev() {
                spend(words.close_orbit(level, &letters) + 1000 * chain.levels.len())?;
                let entries: Vec<_> = words.table[level].iter().flatten().cloned().collect();
                for _ in 0..if entries.is_empty() { 0 } else { 300 } {
                    let pool = if level == 0 && random.bool() { &letters } else { &entries };
                    let (one, other) =
                        (&entries[random.usize(..entries.len())], &pool[random.usize(..pool.len())]);
                    if one.weight + other.weight <= limit {
                        words.sift(Rc::new(one.then(other)), level, limit);
                    }
                }
            }
            polished += usize::from(words.missing == 0);
            if words.missing == missing && missing > 0 {
                // Products of entries may stay within a subgroup, which a long random word leaves.
                limit = limit.saturating_add(limit / 3);
                for length in 1..=30 {
                    let mut letter = || letters[random.usize(..letters.len())].clone();
                    let word = (0..length).fold(letter(), |word, _| Rc::new(word.then(&letter())));
                    words.sift(word, 0, limit);
                }
            }
        }
        Ok(words)
    }

    /// The generators that, one after another, undo a permutation. `None` if it is no member.
    pub fn undo(&self, permutation: &Permutation) -> Option<Vec<usize>> {
        let (mut rest, mut letters) = (permutation.clone(), Vec::new());
        for (&point, row) in self.points.iter().zip(&self.table) {
            if rest[point] != point {
                let word = row[usize::from(rest.destination(point))].as_ref()?;
                rest = rest.then(&word.effect);
                letters.extend(word.letters.iter().map(|&letter| letter as usize));
            }
        }
        (rest == Permutation::identity(rest.sources().len())).then_some(letters)
    }

    fn is_shorter(&self, level: usize, source: u16, weight: u64) -> bool {
        source != self.points[level]
            && self.table[level][usize::from(source)].as_ref().is_none_or(|old| weight < old.weight)
    }

    fn enter(&mut self, level: usize, word: Rc<Word>) {
        let source = word.effect[self.points[level]];
        self.missing -= usize::from(self.table[level][usize::from(source)].replace(word).is_none());
    }

    /// Offers a word to its level, then makes it fix that level's point too and offers it to the next.
    fn sift(&mut self, mut word: Rc<Word>, first: usize, limit: u64) {
        for level in first..self.points.len() {
            let point = self.points[level];
            if word.effect[point] == point {
                continue;
            }
            if self.is_shorter(level, word.effect[point], word.weight) {
                self.enter(level, word.clone());
            }
            match &self.table[level][usize::from(word.effect.destination(point))] {
                Some(back) if word.weight + back.weight <= limit => word = Rc::new(word.then(back)),
                _ => return,
            }
        }
    }

    /// Extends and shortens a level's entries by putting short words of the level before them. Returns the steps.
    fn close_orbit(&mut self, level: usize, letters: &[Rc<Word>]) -> usize {
        let lies_in_level =
            |word: &&Rc<Word>| self.points[..level].iter().all(|&point| word.effect[point] == point);
        let shortest_of_row = |row: &Vec<Option<Rc<Word>>>| {
            let mut entries: Vec<_> = row.iter().flatten().cloned().collect();
            entries.sort_by_key(|word| word.weight);
            entries.into_iter().take(6)
        };
        let helpers: Vec<_> = letters
            .iter()
            .filter(lies_in_level)
            .cloned()
            .chain(self.table[level..].iter().flat_map(shortest_of_row))
            .collect();
        let (mut pending, mut steps): (VecDeque<_>, _) =
            (self.table[level].iter().flatten().cloned().collect(), 0);
        while let Some(word) = pending.pop_front() {
            let source = word.effect[self.points[level]];
            if !self.table[level][usize::from(source)].as_ref().is_some_and(|entry| Rc::ptr_eq(entry, &word))
            {
                continue;
            }
            steps += helpers.len();
            for helper in &helpers {
                if self.is_shorter(level, helper.effect[source], helper.weight + word.weight) {
                    pending.push_back(Rc::new(helper.then(&word)));
                    self.enter(level, pending[pending.len() - 1].clone());
                }
            }
        }
        steps
    }
}
