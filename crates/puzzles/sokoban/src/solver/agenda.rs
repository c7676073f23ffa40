//! The moves that wait to be tried, by the class of their position, and whose turn it is.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::features::Class;

/// For so many turns the front gets two in three, and afterwards one: if it has not led to the end by then, what
/// looks like progress may well be none.
const HOPEFUL_TURNS: u64 = 15_000;

/// An advisor's next move from a node.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Advice {
    pub(super) weight: u32,
    pub(super) rank: u64,
    /// Its place among the moves.
    pub(super) place: usize,
    pub(super) node: u32,
    pub(super) advisor: u8,
}

#[derive(Default)]
pub(super) struct Agenda {
    classes: BTreeMap<Class, BinaryHeap<Reverse<Advice>>>,
    length: usize,
    turns: u64,
    /// The last to have had its turn in the round of all classes.
    last: Class,
    /// What remains of a round of the front: the classes that no other matches or beats in every feature.
    front: Vec<Class>,
}

impl Agenda {
    pub(super) fn file(&mut self, class: Class, advice: Advice) {
        self.classes.entry(class).or_default().push(Reverse(advice));
        self.length += 1;
    }

    /// The lightest move of a class.
    pub(super) fn take(&mut self, class: Class) -> Option<Advice> {
        let Some(Reverse(advice)) = self.classes.get_mut(&class)?.pop() else {
            self.classes.remove(&class);
            return None;
        };
        self.length -= 1;
        Some(advice)
    }

    /// The round of all classes goes from worse to better, so that progress is followed up at once.
    pub(super) fn next_class(&mut self) -> Option<Class> {
        self.turns += 1;
        if self.turns.is_multiple_of(3) == (self.turns < HOPEFUL_TURNS) {
            let better = self.classes.range(..self.last).next_back();
            self.last = *better.or(self.classes.last_key_value())?.0;
            return Some(self.last);
        }
        if self.front.is_empty() {
            for class in self.classes.keys() {
                if !self.front.iter().any(|better| better.iter().zip(class).all(|(its, own)| its <= own)) {
                    self.front.push(*class);
                }
            }
            self.front.reverse();
        }
        self.front.pop()
    }

    /// The fewest steps of the packing order that remain in any class.
    pub(super) fn least_unpacked(&self) -> Option<u16> {
        self.classes.keys().next().map(|class| class[0])
    }

    pub(super) fn bytes(&self) -> usize {
        2 * self.length * size_of::<Advice>()
    }
}
