//! Branch and bound among the earlier neighbours of one vertex, on bit sets that are allocated once.
//!
//! The candidates are coloured greedily, with one colour fewer than a better clique needs, and only the rest need a
//! branch. Some of those are spared too: a vertex that makes no triangle with two of the colours adds nothing to them.
//! That is from San Segundo, Nikolaev and Batsyn, *Infra-Chromatic Bound for Exact Maximum Clique Search*.

use alcuin_graph::{NONE, Rows};

use crate::{Budget, Spent};

#[derive(Default)]
pub(super) struct Neighbourhood {
    centre: u32,
    /// The vertex of each row.
    vertices: Vec<u32>,
    /// For each vertex of the graph its row while the matrix is made, and else [`NONE`].
    row_of: Vec<u32>,
    matrix: Vec<u64>,
    /// For each depth, the rows that are adjacent to all that were chosen above it.
    candidates: Vec<u64>,
    /// The branches that are still to take, the next last.
    branches: Vec<Branch>,
    /// The row that was chosen at each depth.
    chosen: Vec<usize>,
    uncoloured: Vec<u64>,
    /// A set of rows for each colour.
    classes: Vec<u64>,
    /// The colours that have not yet spared a vertex.
    unused: Vec<usize>,
    scratch: Vec<u64>,
}

#[derive(Clone, Copy)]
struct Branch {
    row: u32,
    depth: u32,
    /// No clique that it leads to has more vertices, the centre included.
    bound: u32,
}

impl Neighbourhood {
    pub(super) fn new(vertices: usize) -> Self {
        Self { row_of: vec![NONE; vertices], ..Self::default() }
    }

    pub(super) fn load(&mut self, earlier: &Rows, centre: u32, budget: &mut Budget) -> Result<(), Spent> {
        self.centre = centre;
        earlier[centre].clone_into(&mut self.vertices);
        let words = self.vertices.len().div_ceil(64);
        self.matrix.clear();
        self.matrix.resize(self.vertices.len() * words, 0);
        let mut looks = self.matrix.len();
        for (row, &vertex) in self.vertices.iter().enumerate() {
            self.row_of[vertex as usize] = row as u32;
            looks += earlier.degree(vertex);
            for &other in &earlier[vertex] {
                let column = self.row_of[other as usize] as usize;
                if column != NONE as usize {
                    self.matrix[row * words + column / 64] |= 1 << (column % 64);
                    self.matrix[column * words + row / 64] |= 1 << (row % 64);
                }
            }
        }
        for &vertex in &self.vertices {
            self.row_of[vertex as usize] = NONE;
        }
        budget.spend(looks)
    }

    /// Replaces the best clique with each larger one that it meets.
    pub(super) fn search(&mut self, best: &mut Vec<u32>, budget: &mut Budget) -> Result<(), Spent> {
        // With a constant for the number of words, the loops over them are unrolled.
        match self.vertices.len().div_ceil(64) {
            1 => self.search_by(1, best, budget),
            2 => self.search_by(2, best, budget),
            3 => self.search_by(3, best, budget),
            4 => self.search_by(4, best, budget),
            words => self.search_by(words, best, budget),
        }
    }

    #[inline(always)]
    fn search_by(&mut self, words: usize, best: &mut Vec<u32>, budget: &mut Budget) -> Result<(), Spent> {
        let rows = self.vertices.len();
        for (sets, count) in [(&mut self.candidates, rows + 1), (&mut self.classes, rows + 1)] {
            sets.resize(count * words, 0);
        }
        self.uncoloured.resize(words, 0);
        self.scratch.resize(words, 0);
        self.candidates[..words].fill(u64::MAX);
        self.candidates[words - 1] >>= 64 * words - rows;
        self.chosen.clear();
        loop {
            let size = 1 + self.chosen.len();
            let work = self.add_branches(words, best.len().saturating_sub(size));
            if size > best.len() && is_empty(&self.candidates[self.chosen.len() * words..][..words]) {
                *best = self.chosen.iter().map(|&row| self.vertices[row]).chain([self.centre]).collect();
            }
            budget.spend(work)?;

            let (row, depth) = loop {
                let Some(Branch { row, depth, bound }) = self.branches.pop() else { return Ok(()) };
                if bound as usize > best.len() {
                    break (row as usize, depth as usize);
                }
            };
            self.chosen.truncate(depth);
            self.chosen.push(row);
            let (here, below) = self.candidates[depth * words..][..2 * words].split_at_mut(words);
            here[row / 64] ^= 1 << (row % 64);
            intersect(below, here, &self.matrix[row * words..][..words]);
        }
    }

    /// Adds the branches among the deepest candidates, of which a clique of `harmless` vertices is no gain. Says how
    /// many steps that took.
    #[inline(always)]
    fn add_branches(&mut self, words: usize, harmless: usize) -> usize {
        let depth = self.chosen.len();
        let matrix = &self.matrix[..];
        let uncoloured = &mut self.uncoloured[..words];
        let scratch = &mut self.scratch[..words];
        uncoloured.copy_from_slice(&self.candidates[depth * words..][..words]);
        let count: u32 = uncoloured.iter().map(|word| word.count_ones()).sum();
        let work = 10 + count as usize * (2 + words / 2);
        if count as usize <= harmless {
            return 10;
        }

        let classes = &mut self.classes[..harmless * words];
        for class in classes.chunks_exact_mut(words) {
            take_class(matrix, uncoloured, class);
            if is_empty(uncoloured) {
                return work;
            }
        }
        self.unused.clear();
        self.unused.extend(0..harmless);
        for word in 0..words {
            for bit in bits(uncoloured[word]) {
                let around = &matrix[(64 * word + bit) * words..][..words];
                if use_two_classes(matrix, around, classes, &mut self.unused, scratch) {
                    uncoloured[word] ^= 1 << bit;
                }
            }
        }
        let mut bound = (1 + depth + harmless) as u32;
        while !is_empty(uncoloured) {
            bound += 1;
            take_class(matrix, uncoloured, scratch);
            for (word, &members) in scratch.iter().enumerate() {
                for bit in bits(members) {
                    self.branches.push(Branch { row: (64 * word + bit) as u32, depth: depth as u32, bound });
                }
            }
        }
        work
    }
}

/// Moves a maximal independent set from `uncoloured` to `class`, lowest rows first.
#[inline(always)]
fn take_class(matrix: &[u64], uncoloured: &mut [u64], class: &mut [u64]) {
    let words = uncoloured.len();
    class.copy_from_slice(uncoloured);
    for word in 0..words {
        let mut free = class[word];
        let mut taken = 0;
        while free != 0 {
            let around = &matrix[(64 * word + free.trailing_zeros() as usize) * words..][..words];
            taken |= free & free.wrapping_neg();
            free &= (free - 1) & !around[word];
            for later in word + 1..words {
                class[later] &= !around[later];
            }
        }
        class[word] = taken;
        uncoloured[word] ^= taken;
    }
}

/// Looks for an unused class in which a vertex has one neighbour, and another in which those two have none in common.
/// A clique then has at most two vertices in these classes and the vertex together.
#[inline(always)]
fn use_two_classes(
    matrix: &[u64],
    around: &[u64],
    classes: &[u64],
    unused: &mut Vec<usize>,
    common: &mut [u64],
) -> bool {
    let words = around.len();
    let class = |colour: usize| &classes[colour * words..][..words];
    for first in (0..unused.len()).rev() {
        let Some(neighbour) = only_member(class(unused[first]), around) else { continue };
        intersect(common, around, &matrix[neighbour * words..][..words]);
        let is_second = |&second: &usize| second != first && are_disjoint(class(unused[second]), common);
        if let Some(second) = (0..unused.len()).rev().find(is_second) {
            unused.swap_remove(first.max(second));
            unused.swap_remove(first.min(second));
            return true;
        }
    }
    false
}

/// The row that is in both sets, if there is just one.
#[inline(always)]
fn only_member(first: &[u64], second: &[u64]) -> Option<usize> {
    let mut found = None;
    for (word, both) in first.iter().zip(second).map(|(a, b)| a & b).enumerate() {
        if both != 0 {
            if found.is_some() || both & (both - 1) != 0 {
                return None;
            }
            found = Some(64 * word + both.trailing_zeros() as usize);
        }
    }
    found
}

#[inline(always)]
fn intersect(both: &mut [u64], first: &[u64], second: &[u64]) {
    for (both, (first, second)) in both.iter_mut().zip(first.iter().zip(second)) {
        *both = first & second;
    }
}

#[inline(always)]
fn are_disjoint(first: &[u64], second: &[u64]) -> bool {
    first.iter().zip(second).fold(0, |both, (a, b)| both | (a & b)) == 0
}

#[inline(always)]
fn is_empty(set: &[u64]) -> bool {
    set.iter().fold(0, |all, word| all | word) == 0
}

#[inline(always)]
fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        first
    })
}
