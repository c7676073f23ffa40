//! A first colouring and a first clique, in about linear time.

use alcuin_graph::{NONE, Rows, Vertex};
use itertools::Itertools;

use crate::buckets::Buckets;
use crate::small_cliques;

/// Brélaz's DSatur: next comes the vertex whose neighbours have the most different colours. Beyond 64 colours
/// that count is only approximate, which may cost a colour but never makes the colouring wrong.
pub(super) fn colour(edges: &Rows) -> Vec<u32> {
    let (mut colour, mut nearby) = (vec![NONE; edges.len()], vec![0u64; edges.len()]);
    let mut seen_by = vec![NONE; edges.iter().map(<[_]>::len).max().unwrap_or(0) + 1];
    // Ties go to the higher degree, in eight classes.
    let (mut pending, most) = (Buckets::default(), seen_by.len());
    let key =
        |colours: u32, vertex: Vertex| 8 * (64 - colours as usize) + 7 - 8 * edges.degree(vertex) / most;
    for root in edges.vertices().sorted_by_key(|&vertex| !edges.degree(vertex)) {
        if colour[root as usize] == NONE {
            pending.push(key(0, root), root);
        }
        while let Some((_, vertex)) = pending.pop() {
            if colour[vertex as usize] != NONE {
                continue;
            }
            colour[vertex as usize] = least_free(edges, &colour, vertex, &mut seen_by);
            let bit = 1 << (colour[vertex as usize] % 64);
            for &other in &edges[vertex] {
                if colour[other as usize] == NONE && nearby[other as usize] & bit == 0 {
                    nearby[other as usize] |= bit;
                    pending.push(key(nearby[other as usize].count_ones(), other), other);
                }
            }
        }
    }
    colour
}

/// The least colour that no neighbour has. `seen_by` has a place for each colour and is only scratch space.
pub(crate) fn least_free(edges: &Rows, colour: &[u32], vertex: Vertex, seen_by: &mut [Vertex]) -> u32 {
    edges[vertex].iter().for_each(|&other| {
        seen_by.get_mut(colour[other as usize] as usize).into_iter().for_each(|seen| *seen = vertex)
    });
    seen_by.iter().take_while(|&&seen| seen == vertex).count() as u32
}

/// The largest of the cliques grown from a few vertices of high degree. One of `enough` vertices ends the search.
pub(super) fn clique(edges: &Rows, enough: usize) -> Vec<Vertex> {
    let (mut best, mut marks) = (Vec::new(), vec![false; edges.len()]);
    for first in edges.vertices().k_largest_by_key(20, |&vertex| (edges.degree(vertex), !vertex)) {
        best = std::cmp::max_by_key(small_cliques::grow(edges, first, |_| true, &mut marks), best, Vec::len);
        if best.len() >= enough {
            break;
        }
    }
    best
}
