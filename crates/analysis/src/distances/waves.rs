//! Many breadth-first searches at once: each vertex holds a bit for each source.

use alcuin_graph::{Rows, Vertex};

const WORDS: usize = 4;

/// The most sources of one call.
pub(super) const SOURCES: usize = 64 * WORDS;

type Bits = [u64; WORDS];

/// The greatest distance from each source, given for each vertex where its arcs come from.
/// One pass over the arcs for each step of the greatest.
pub(super) fn eccentricities(into: &Rows, sources: &[Vertex]) -> Vec<u32> {
    let mut everyone = Bits::default();
    let mut seen = vec![Bits::default(); into.len()];
    for (index, &source) in sources.iter().enumerate() {
        seen[source as usize][index / 64] |= 1 << (index % 64);
        everyone[index / 64] |= 1 << (index % 64);
    }
    let (mut next, mut farthest) = (seen.clone(), vec![0; sources.len()]);
    for depth in 1.. {
        let mut advanced = Bits::default();
        for ((tails, &own), next) in into.iter().zip(&seen).zip(&mut next) {
            *next = match own == everyone {
                true => own,
                false => tails.iter().fold(own, |all, &tail| {
                    std::array::from_fn(|word| all[word] | seen[tail as usize][word])
                }),
            };
            advanced = std::array::from_fn(|word| advanced[word] | (next[word] ^ own[word]));
        }
        if advanced == Bits::default() {
            break;
        }
        (0..sources.len())
            .filter(|index| advanced[index / 64] >> (index % 64) & 1 == 1)
            .for_each(|index| farthest[index] = depth);
        std::mem::swap(&mut seen, &mut next);
    }
    farthest
}
