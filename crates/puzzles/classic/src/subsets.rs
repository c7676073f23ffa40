//! Families whose vertices are subsets, words or the elements of a field.

use std::sync::Arc;

use alcuin_graph::classic::{drawn, ring};
use alcuin_graph::{Graph, NameTable, Rows, Vertex};
use itertools::{Itertools, iproduct};

/// A subset has a bit for each element.
pub(crate) const MOST_ELEMENTS: u32 = u128::BITS;

/// The digits and the small letters.
pub(crate) const MOST_LETTERS: u32 = 36;

fn named(directed: bool, names: impl Iterator<Item = String>, arcs: Rows) -> Graph {
    let mut table = NameTable::default();
    for name in names {
        table.intern(&name);
    }
    Graph::new(directed, arcs.sorted(), None, Arc::new(table))
}

/// The subsets of `size` of these elements, which are single bits.
fn subsets(elements: Vec<u128>, size: u32) -> impl Iterator<Item = u128> {
    elements.into_iter().combinations(size as usize).map(|subset| subset.into_iter().sum())
}

/// `neighbours` is given a subset, its elements and the other elements.
fn on_subsets(n: u32, k: u32, neighbours: impl Fn(u128, Vec<u128>, Vec<u128>) -> Vec<u128>) -> Graph {
    let elements = || (0..n).map(|element| 1u128 << element);
    let all = subsets(elements().collect(), k).sorted_unstable().collect_vec();
    let row = |&subset: &u128| {
        let (inside, outside) = elements().partition(|element| subset & element != 0);
        let number = |other: u128| all.partition_point(|&earlier| earlier < other) as Vertex;
        neighbours(subset, inside, outside).into_iter().map(number)
    };
    let name = |subset: &u128| (1..=n).filter(|element| subset >> (element - 1) & 1 == 1).join(",");
    named(false, all.iter().map(name), all.iter().map(row).collect())
}

/// Subsets are joined if they share nothing.
pub(crate) fn kneser(n: u32, k: u32) -> Graph {
    on_subsets(n, k, |_, _, outside| subsets(outside, k).collect())
}

/// Subsets are joined if they share all but one element.
pub(crate) fn johnson(n: u32, k: u32) -> Graph {
    on_subsets(n, k, |subset, inside, outside| {
        iproduct!(inside, outside).map(|(a, b)| subset ^ a ^ b).collect()
    })
}

/// A word is numbered by reading it in the base of its alphabet.
fn words(length: u32, letters: u32) -> impl Iterator<Item = String> {
    let letter = move |word: u32, place| char::from_digit(word / letters.pow(place) % letters, letters);
    (0..letters.pow(length))
        .map(move |word| (0..length).rev().filter_map(|place| letter(word, place)).collect())
}

/// Words are joined if they differ in one place.
pub(crate) fn hamming(length: u32, letters: u32) -> Graph {
    let row = |word: u32| {
        let changed = move |(unit, letter): (u32, u32)| word - word / unit % letters * unit + letter * unit;
        let units = (0..length).map(|place| letters.pow(place));
        iproduct!(units, 0..letters).map(changed).filter(move |&other| other != word)
    };
    named(false, words(length, letters), (0..letters.pow(length)).map(row).collect())
}

/// An arc drops the first letter of a word, and adds a last.
pub(crate) fn de_bruijn(length: u32, letters: u32) -> Graph {
    let row = |word: u32| (0..letters).map(move |letter| word % letters.pow(length - 1) * letters + letter);
    named(true, words(length, letters), (0..letters.pow(length)).map(row).collect())
}

/// The elements of a field are joined if they differ by a square.
pub(crate) fn paley(order: u32, prime: u32) -> Graph {
    let field = Field { order, prime };
    let squares = field.powers_of_a_generator().into_iter().step_by(2).collect_vec();
    let arcs =
        iproduct!(0..order, &squares).map(|(element, &square)| (element, field.add(element, 1, square)));
    drawn(ring(order, 1.0).collect(), arcs.filter(|(a, b)| a < b))
}

/// An element is a polynomial in `x`, numbered by reading its coefficients in the base of the prime.
struct Field {
    order: u32,
    prime: u32,
}

impl Field {
    /// `a + times × b`, where `times` is below the prime.
    fn add(&self, a: u32, times: u32, b: u32) -> u32 {
        let prime = u64::from(self.prime);
        let units = (0..self.order.ilog(self.prime)).map(|place| prime.pow(place));
        let digit =
            |unit: u64| (u64::from(a) / unit + u64::from(times) * (u64::from(b) / unit)) % prime * unit;
        units.map(digit).sum::<u64>() as u32
    }

    /// Tries each value for the first power of `x` that is too high, until the powers run through all but zero.
    fn powers_of_a_generator(&self) -> Vec<u32> {
        let highest = self.order / self.prime;
        let powers = |overflow: u32| {
            let times_x = |&power: &u32| self.add(power % highest * self.prime, power / highest, overflow);
            let next = |power: &u32| Some(times_x(power)).filter(|&next| next != 1);
            std::iter::successors(Some(1), next).take(self.order as usize).collect_vec()
        };
        (1..self.order)
            .map(powers)
            .find(|powers| powers.len() + 1 == self.order as usize)
            .expect("a finite field has a generator")
    }
}
