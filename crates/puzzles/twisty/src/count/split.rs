//! Splits the values of a coordinate into *bundles* of one size, which every move takes whole to other bundles.
//!
//! Group theory calls them blocks of imprimitivity. For the order of seven pieces, a bundle might be the 60 even
//! ways to arrange five of them once the other two have their places. They are found from the table of moves alone:
//! two values are put together, then whatever the moves make of them, and so on until nothing more follows.

use std::collections::{HashMap, VecDeque};

use foldhash::fast::FixedState;
use itertools::Itertools;

use crate::coordinate::{Coordinate, Space, products};
use crate::mechanism::is_odd_on;

/// How many values may turn out to make a bundle too large before the search for larger ones ends.
const FAILURES: usize = 24;

pub(super) struct Split {
    /// The number of values in a bundle.
    pub(super) size: usize,
    /// The values, bundle after bundle.
    pub(super) values: Vec<u32>,
    /// For each value, its place among those.
    pub(super) places: Vec<u32>,
    /// For each bundle, what each move does to it.
    pub(super) steps: Vec<Step>,
    /// Each way in which a move rearranges a bundle: for each place in it, the place in the next.
    pub(super) shuffles: Vec<Vec<u16>>,
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) bundle: u32,
    pub(super) shuffle: u32,
}

/// Disjoint sets of values.
#[derive(Clone)]
struct Sets {
    parents: Vec<u32>,
    sizes: Vec<u32>,
}

/// The seed's bundle, as large as can be found with at most so many values.
pub(super) fn first_bundle(space: &Space, coordinate: &Coordinate, most: usize) -> Vec<u32> {
    let all = 0..coordinate.count as u32;
    let basic = products(space.moves).iter().positions(Option::is_none).collect_vec();
    let mut sets = Sets { parents: all.clone().collect(), sizes: vec![1; coordinate.count] };
    let mut failures = 0;
    for value in candidates(space, coordinate) {
        let root = sets.root(0);
        if failures == FAILURES || 2 * sets.sizes[root as usize] as usize > most {
            break;
        } else if sets.root(value) != root {
            match sets.clone().joined(coordinate, &basic, value, most) {
                Some(coarser) => sets = coarser,
                None => failures += 1,
            }
        }
    }
    let root = sets.root(0);
    all.filter(|&value| sets.root(value) == root).collect()
}

/// The values to try in the seed's bundle. Those that differ from the seed only in its first slots come first, which
/// lets the bundle grow little by little. Odd ones are left out, since their parity is often tied to another
/// coordinate's, and half of each bundle would then stay empty.
fn candidates(space: &Space, coordinate: &Coordinate) -> Vec<u32> {
    let odd_tracks = |effect| {
        let tracks = space.tracks.iter().filter(|track| track.len() > 1).take(64);
        tracks.fold(0u64, |odd, track| odd << 1 | u64::from(is_odd_on(space.definition, effect, track)))
    };
    let of_moves = space.moves.iter().map(|played| odd_tracks(&played.effect)).collect_vec();
    // Those of one way to each value.
    let mut parities = vec![None; coordinate.count];
    parities[0] = Some(0);
    let mut pending = VecDeque::from([(0, 0)]);
    while let Some((value, odd)) = pending.pop_front() {
        for (&next, of_move) in coordinate.next[value * of_moves.len()..].iter().zip(&of_moves) {
            if parities[next as usize].is_none() {
                parities[next as usize] = Some(odd ^ of_move);
                pending.push_back((next as usize, odd ^ of_move));
            }
        }
    }
    let seed = coordinate.sight(0);
    let last_change =
        |&value: &usize| coordinate.sight(value).iter().zip(seed).rposition(|(own, other)| own != other);
    let even = parities.iter().positions(|&odd| odd == Some(0));
    even.sorted_by_cached_key(last_change).map(|value| value as u32).collect()
}

impl Sets {
    fn root(&mut self, mut value: u32) -> u32 {
        while self.parents[value as usize] != value {
            let above = self.parents[self.parents[value as usize] as usize];
            self.parents[value as usize] = above;
            value = above;
        }
        value
    }

    /// With a value in the seed's set, and all that follows from it, unless some set grows too large.
    fn joined(mut self, coordinate: &Coordinate, basic: &[usize], value: u32, most: usize) -> Option<Self> {
        let moves = coordinate.next.len() / coordinate.count;
        let mut pending = VecDeque::from([[0, value]]);
        while let Some(pair) = pending.pop_front() {
            let [one, other] = pair.map(|value| self.root(value) as usize);
            if one == other {
                continue;
            }
            self.parents[other] = one as u32;
            self.sizes[one] += self.sizes[other];
            if self.sizes[one] as usize > most {
                return None;
            }
            let after = |&played: &usize| pair.map(|value| coordinate.next[value as usize * moves + played]);
            pending.extend(basic.iter().map(after));
        }
        Some(self)
    }
}

impl Split {
    /// Each bundle has the order in which a move first brought it there, which keeps the shuffles few.
    pub(super) fn new(coordinate: &Coordinate, first_bundle: Vec<u32>) -> Self {
        let moves = coordinate.next.len() / coordinate.count;
        let size = first_bundle.len();
        let mut places = vec![u32::MAX; coordinate.count];
        for (place, &value) in (0..).zip(&first_bundle) {
            places[value as usize] = place;
        }
        let mut split = Self { size, values: first_bundle, places, steps: Vec::new(), shuffles: Vec::new() };
        let mut numbers: HashMap<Vec<u16>, u32, FixedState> = HashMap::default();
        let mut shuffle = vec![0; size];
        for first in (0..coordinate.count).step_by(size) {
            for played in 0..moves {
                let mut bundle = 0;
                for (within, target) in shuffle.iter_mut().enumerate() {
                    let next = coordinate.next[split.values[first + within] as usize * moves + played];
                    let place = split.place_or_append(next);
                    bundle = place / size as u32;
                    *target = (place % size as u32) as u16;
                }
                let number = numbers.get(&shuffle).copied().unwrap_or_else(|| {
                    numbers.insert(shuffle.clone(), split.shuffles.len() as u32);
                    split.shuffles.push(shuffle.clone());
                    split.shuffles.len() as u32 - 1
                });
                split.steps.push(Step { bundle, shuffle: number });
            }
        }
        split
    }

    fn place_or_append(&mut self, value: u32) -> u32 {
        if self.places[value as usize] == u32::MAX {
            self.places[value as usize] = self.values.len() as u32;
            self.values.push(value);
        }
        self.places[value as usize]
    }

    pub(super) fn bundles(&self) -> u64 {
        (self.values.len() / self.size) as u64
    }
}
