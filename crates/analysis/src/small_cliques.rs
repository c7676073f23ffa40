//! All the largest cliques of a small graph or of its complement, by branch and bound on bit sets.
//!
//! The candidates are coloured greedily. A clique takes at most one of each colour, so only those of the highest
//! colours can lead to a larger clique and need a branch. This is Tomita's bound, in San Segundo's form.

use alcuin_graph::{Rows, Vertex};

use crate::{Budget, Spent};

/// The most vertices for which a matrix is made.
pub(crate) const MOST_VERTICES: usize = 5000;
/// How many edges are grown into cliques, for a colouring's lemmas.
const MOST_GROWN: usize = 20_000;

pub(crate) struct Matrix {
    words: usize,
    bits: Vec<u64>,
    /// The vertex of each row.
    vertices: Vec<Vertex>,
}

struct Frame {
    candidates: Vec<u64>,
    /// The candidates that need a branch, each with its colour, the highest last.
    branches: Vec<(usize, usize)>,
}

impl Matrix {
    /// The matrix of a simple undirected graph or of its complement, with the vertices of most neighbours first.
    pub(crate) fn new(edges: &Rows, complement: bool) -> Self {
        let mut vertices: Vec<_> = edges.vertices().collect();
        vertices.sort_by_key(|&vertex| if complement { edges.degree(vertex) } else { !edges.degree(vertex) });
        let (order, words) = (edges.len(), edges.len().div_ceil(64));
        let mut bits = vec![if complement { u64::MAX } else { 0 }; order * words];
        let diagonal = (0..order as u32).filter(|_| complement).map(|row| (row, row));
        for (row, column) in edges.induced(&vertices).pairs().chain(diagonal) {
            bits[row as usize * words + column as usize / 64] ^= 1 << (column % 64);
        }
        Self { words, bits, vertices }
    }

    fn row(&self, row: usize) -> &[u64] {
        &self.bits[row * self.words..][..self.words]
    }

    /// Visits cliques of at least `least` vertices. `visit` returns the least size that is still of interest;
    /// if that is the largest there is, every clique of that size is visited once.
    pub(crate) fn search(
        &self,
        mut least: usize,
        budget: &mut Budget,
        mut visit: impl FnMut(Vec<Vertex>) -> usize,
    ) -> Result<(), Spent> {
        let mut everyone = vec![0; self.words];
        (0..self.vertices.len()).for_each(|row| everyone[row / 64] |= 1 << (row % 64));
        let (mut frames, mut clique) = (vec![self.frame(everyone, least, budget)?], Vec::new());
        while let Some(depth) = frames.len().checked_sub(1) {
            let frame = &mut frames[depth];
            let Some((row, _)) = frame.branches.pop().filter(|&(_, colour)| depth + colour >= least) else {
                frames.pop();
                continue;
            };
            frame.candidates[row / 64] ^= 1 << (row % 64);
            clique.truncate(depth);
            clique.push(self.vertices[row]);
            let candidates: Vec<_> = frame
                .candidates
                .iter()
                .zip(self.row(row))
                .map(|(candidates, row)| candidates & row)
                .collect();
            if candidates.iter().any(|&word| word != 0) {
                frames.push(self.frame(candidates, least.saturating_sub(clique.len()), budget)?);
            } else if clique.len() >= least {
                budget.spend(10 + clique.len())?;
                least = visit(clique.clone());
            }
        }
        Ok(())
    }

    fn frame(&self, candidates: Vec<u64>, needed: usize, budget: &mut Budget) -> Result<Frame, Spent> {
        let mut left: usize = candidates.iter().map(|word| word.count_ones() as usize).sum();
        budget.spend(30 + left * (2 + self.words / 4))?;
        let (mut uncoloured, mut free, mut branches) = (candidates.clone(), candidates.clone(), Vec::new());
        for colour in 1.. {
            if left == 0 {
                break;
            }
            free.copy_from_slice(&uncoloured);
            for word in 0..self.words {
                while free[word] != 0 {
                    let bit = free[word] & free[word].wrapping_neg();
                    let row = 64 * word + bit.trailing_zeros() as usize;
                    (uncoloured[word], free[word], left) =
                        (uncoloured[word] ^ bit, free[word] ^ bit, left - 1);
                    free[word..].iter_mut().zip(&self.row(row)[word..]).for_each(|(free, row)| *free &= !row);
                    branches.extend((colour >= needed).then_some((row, colour)));
                }
            }
        }
        Ok(Frame { candidates, branches })
    }
}

/// The cliques of this size that grow from the first edges. Each is sorted, and may come more than once.
pub(crate) fn grown_from_edges(edges: &Rows, size: usize) -> impl Iterator<Item = Vec<Vertex>> {
    let mut marks = vec![false; edges.len()];
    edges.pairs().take(MOST_GROWN).filter_map(move |(first, second)| {
        let is_near = |other| other == second || edges[second].contains(&other);
        let mut clique = grow(edges, first, is_near, &mut marks);
        clique.sort_unstable();
        (clique.len() == size).then_some(clique)
    })
}

/// A clique that holds `first`, grown greedily from the `allowed` vertices. `marks` is all false, before and after.
pub(crate) fn grow(
    edges: &Rows,
    first: Vertex,
    allowed: impl Fn(Vertex) -> bool,
    marks: &mut [bool],
) -> Vec<Vertex> {
    let mut clique = vec![first];
    let mut candidates: Vec<_> = edges[first].iter().copied().filter(|&vertex| allowed(vertex)).collect();
    while !candidates.is_empty() {
        // A vertex that shares the most neighbours with the clique leaves it the most room to grow.
        candidates.iter().for_each(|&vertex| marks[vertex as usize] = true);
        let shared =
            |vertex: &Vertex| edges[*vertex].iter().take(256).filter(|&&other| marks[other as usize]).count();
        let next = candidates.iter().copied().take(16).max_by_key(shared).unwrap_or(first);
        let kept: Vec<_> = edges[next].iter().copied().filter(|&other| marks[other as usize]).collect();
        std::mem::replace(&mut candidates, kept).iter().for_each(|&vertex| marks[vertex as usize] = false);
        clique.push(next);
    }
    clique
}
