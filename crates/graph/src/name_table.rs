//! Interned strings: the names of vertices and the labels of edges that come from a file.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use crate::{NONE, Naming, Point, Vertex};

/// Whole numbers below this are looked up in an array, which is several times faster than hashing.
const DIRECT_NUMBERS: usize = 1 << 24;

/// Gives each distinct string a number, in order of first appearance, and optionally a position.
#[derive(Clone, Debug, Default)]
pub struct NameTable {
    text: String,
    ends: Vec<usize>,
    /// Each entry keeps its hash, so that growing the table does not touch the text.
    hashed: HashTable<(u32, Vertex)>,
    /// One more than the vertex named by each small number, or zero. Untouched pages cost no memory.
    numbers: Vec<u32>,
    hasher: RandomState,
    positions: Vec<Option<Point>>,
}

impl NameTable {
    /// The number of a name, which is added if it is new.
    pub fn intern(&mut self, name: &str) -> Vertex {
        let next = self.ends.len() as Vertex;
        if let Some(number) = small_number(name) {
            if number >= self.numbers.len() {
                let mut larger = vec![0; (number + 1).next_power_of_two().max(64)];
                larger[..self.numbers.len()].copy_from_slice(&self.numbers);
                self.numbers = larger;
            }
            if self.numbers[number] != 0 {
                return self.numbers[number] - 1;
            }
            self.numbers[number] = next + 1;
        } else {
            let hash = self.hasher.hash_one(name) as u32;
            if let Some(known) = self.find_hashed(hash, name) {
                return known;
            }
            self.hashed.insert_unique(widen(hash), (hash, next), |&(hash, _)| widen(hash));
        }
        self.text.push_str(name);
        self.ends.push(self.text.len());
        next
    }

    /// Adds a name, with a suffix such as ` (2)` if it is taken.
    pub fn add_distinct(&mut self, name: &str) -> Vertex {
        let mut candidate = name.to_owned();
        let mut suffix = self.len();
        while self.get(&candidate).is_some() {
            candidate = format!("{name} ({suffix})");
            suffix += 1;
        }
        self.intern(&candidate)
    }

    /// The number of a known name.
    pub fn get(&self, name: &str) -> Option<Vertex> {
        match small_number(name) {
            Some(number) => {
                self.numbers.get(number).map(|entry| entry.wrapping_sub(1)).filter(|&v| v != NONE)
            }
            None => self.find_hashed(self.hasher.hash_one(name) as u32, name),
        }
    }

    fn find_hashed(&self, hash: u32, name: &str) -> Option<Vertex> {
        let same = |&(other, vertex): &(u32, Vertex)| other == hash && self.name(vertex) == name;
        self.hashed.find(widen(hash), same).map(|entry| entry.1)
    }

    /// The name with this number.
    #[inline]
    pub fn name(&self, vertex: Vertex) -> &str {
        let start = vertex.checked_sub(1).map_or(0, |previous| self.ends[previous as usize]);
        &self.text[start..self.ends[vertex as usize]]
    }

    /// The number of names.
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Whether there is no name.
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// Puts a vertex somewhere.
    pub fn place(&mut self, vertex: Vertex, point: Point) {
        if self.positions.len() <= vertex as usize {
            self.positions.resize(vertex as usize + 1, None);
        }
        self.positions[vertex as usize] = Some(point);
    }
}

impl Naming for NameTable {
    fn write_name(&self, vertex: Vertex, out: &mut String) {
        out.push_str(self.name(vertex));
    }

    fn find(&self, name: &str) -> Result<Option<Vertex>, String> {
        Ok(self.get(name))
    }

    fn position(&self, vertex: Vertex) -> Option<Point> {
        self.positions.get(vertex as usize).copied().flatten()
    }
}

/// The table takes its tag from the top bits of a hash and its slot from the bottom ones.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// The value of a name that is a small number in its one usual spelling: `007` is not `7`.
#[inline]
fn small_number(name: &str) -> Option<usize> {
    let digits = name.as_bytes();
    if digits.is_empty() || digits.len() > 8 || (digits[0] == b'0' && digits.len() > 1) {
        return None;
    }
    digits
        .iter()
        .try_fold(0, |value, digit| digit.is_ascii_digit().then(|| value * 10 + usize::from(digit - b'0')))
        .filter(|&value| value < DIRECT_NUMBERS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_names_like_any_other() {
        let mut table = NameTable::default();
        let names = ["7", "007", "a", "", "99999999", "0", "4000"];
        for round in 0..2 {
            for (vertex, name) in (0..).zip(names) {
                assert_eq!(table.get(name), (round == 1).then_some(vertex));
                assert_eq!(table.intern(name), vertex);
                assert_eq!(table.name(vertex), name);
            }
        }
        let twin = table.add_distinct("a");
        assert_eq!(table.name(twin), "a (7)");
    }
}
