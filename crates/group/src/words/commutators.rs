//! Short words that move few points, found as a cuber finds them.
//!
//! A commutator `a · b c b' · a' · b c' b'` often cycles just three things of an orbit. Its conjugates cycle any other
//! three, for two more letters at each step, and so fill every level of that orbit with words of a dozen letters.

use std::collections::{HashSet, VecDeque};
use std::rc::Rc;

use fastrand::Rng;

use super::{Word, Words};
use crate::Chain;

/// How many commutators are tried, and how many conjugates of each that is chosen.
const TRIES: usize = 10_000;
const CONJUGATES: usize = 6000;

/// A word, and one that undoes it.
type Pair = [Rc<Word>; 2];

impl Words {
    /// Does nothing unless each letter is undone by another.
    pub(super) fn add_commutators<E>(
        &mut self,
        chain: &Chain,
        letters: &[Rc<Word>],
        spend: &mut impl FnMut(usize) -> Result<(), E>,
    ) -> Result<(), E> {
        let with_inverse = |letter: &Rc<Word>| {
            let inverse = letter.effect.inverse();
            Some([letter.clone(), letters.iter().find(|other| other.effect == inverse)?.clone()])
        };
        let Some(pairs) = letters.iter().map(with_inverse).collect::<Option<Vec<Pair>>>() else {
            return Ok(());
        };
        let points = chain.levels.len();
        spend(10 * TRIES * points)?;
        let mut random = Rng::with_seed(0);
        let mut commutators = Vec::new();
        for _ in 0..if pairs.is_empty() { 0 } else { TRIES } {
            let [[a, undo_a], b, [c, undo_c]] = [(); 3].map(|()| short_word(&pairs, &mut random));
            commutators.push(a.then(&conjugate(&c, &b)).then(&undo_a).then(&conjugate(&undo_c, &b)));
        }

        let mut is_done = vec![false; points];
        for (depth, level) in chain.levels.iter().filter(|level| level.orbit.len() > 1).enumerate() {
            if is_done[usize::from(level.point)] {
                continue;
            }
            for &point in &level.orbit {
                is_done[usize::from(point)] = true;
            }
            let moved =
                |word: &Word| level.orbit.iter().filter(|&&point| word.effect[point] != point).count();
            let is_apt =
                |word: &&Word| self.level_of(word).is_some_and(|own| own >= depth) && moved(word) > 0;
            if let Some(best) =
                commutators.iter().filter(is_apt).min_by_key(|word| (moved(word), word.weight))
            {
                self.add_conjugates(best, &pairs, &level.orbit, spend)?;
            }
        }
        Ok(())
    }

    /// Breadth first. Those that do the same to an orbit count as one.
    fn add_conjugates<E>(
        &mut self,
        word: &Word,
        pairs: &[Pair],
        orbit: &[u16],
        spend: &mut impl FnMut(usize) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut seen = HashSet::new();
        let mut pending = VecDeque::from([Rc::new(word.clone())]);
        while let Some(word) = pending.pop_front().filter(|_| seen.len() < CONJUGATES) {
            spend(pairs.len() * word.effect.sources().len())?;
            for pair in pairs {
                let on_orbit: Vec<u16> =
                    orbit.iter().map(|&point| pair[0].effect[word.effect[pair[1].effect[point]]]).collect();
                if !seen.insert(on_orbit) {
                    continue;
                }
                let next = Rc::new(conjugate(&word, pair));
                if let Some(level) = self.level_of(&next)
                    && self.is_shorter(level, next.effect[self.points[level]], next.weight)
                {
                    self.enter(level, next.clone());
                }
                pending.push_back(next);
            }
        }
        Ok(())
    }

    /// The first level whose point a word moves.
    fn level_of(&self, word: &Word) -> Option<usize> {
        self.points.iter().position(|&point| word.effect[point] != point)
    }
}

/// One letter or a few. On a cube, two turns make a slice.
fn short_word(pairs: &[Pair], random: &mut Rng) -> Pair {
    let mut pair = pairs[random.usize(..pairs.len())].clone();
    while random.bool() {
        let [letter, undo] = &pairs[random.usize(..pairs.len())];
        pair = [Rc::new(pair[0].then(letter)), Rc::new(undo.then(&pair[1]))];
    }
    pair
}

fn conjugate(word: &Word, [set_up, undo]: &Pair) -> Word {
    set_up.then(word).then(undo)
}
