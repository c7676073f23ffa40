//! The faces of a drawing without crossings.

use std::collections::BTreeMap;

use alcuin_graph::{Rows, Vertex};
use itertools::Itertools;

use crate::{Checked, Claim, Embedding, Fault, Judge};

/// The closed walks round the faces of the underlying graph.
///
/// They stand for this drawing of the whole graph. Components lie side by side, each with its first walk outside.
/// Parallel edges lie next to each other. A loop holds nothing, and lies in the first face that touches its vertex.
#[derive(Clone, Debug)]
pub struct FaceWalks {
    /// The vertices of each. An edge leads from the last back to the first.
    pub walks: Rows,
}

impl FaceWalks {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        self.embedding(judge)?.check(judge)?;
        let mut loops = judge.graph.vertices().map(|vertex| judge.bundle(vertex, vertex)).collect_vec();
        let mut sizes = vec![1; loops.iter().sum()];
        for (a, b) in judge.neighbours().pairs().filter(|(a, b)| a < b) {
            sizes.extend((1..judge.bundle(a, b)).map(|_| 2));
        }
        let mut outer = 0;
        let mut is_drawn = vec![false; judge.order()];
        for walk in self.walks.iter() {
            let size: usize =
                walk.iter().map(|&vertex| 1 + std::mem::take(&mut loops[vertex as usize])).sum();
            if is_drawn[walk[0] as usize] {
                sizes.push(size);
            } else {
                outer += size;
                judge.mark_piece(walk[0], &mut is_drawn);
            }
        }
        // The loops that are left are at vertices with no other edge.
        sizes.push(outer + loops.iter().sum::<usize>());
        sizes.sort_unstable();
        Ok(vec![("faces.count", Claim::Equals(sizes.len())), ("faces.sizes", Claim::Numbers(sizes))])
    }

    /// The turns that the walks make at each vertex must go once round it.
    fn embedding(&self, judge: &Judge) -> Result<Embedding, Fault> {
        require!(self.walks.iter().all(|walk| walk.len() >= 2), "a walk has fewer than two edges");
        let corners = self.walks.iter().flat_map(|walk| walk.iter().copied().circular_tuple_windows());
        let turns: BTreeMap<[Vertex; 2], Vertex> = corners.map(|(from, at, to)| ([at, from], to)).collect();
        let sides = judge.neighbours().items().len();
        require!(
            turns.len() == sides && self.walks.items().len() == sides,
            "the walks do not pass each edge once each way"
        );
        let mut rotations = Rows::default();
        for (vertex, around) in (0..).zip(judge.neighbours().iter()) {
            let turn = |&from: &Vertex| turns.get(&[vertex, from]).copied();
            let round =
                std::iter::successors(around.first().copied(), turn).take(around.len() + 1).collect_vec();
            let is_closed = round.get(around.len()) == around.first();
            require!(is_closed, "the walks do not go once round {}", judge.name(vertex));
            rotations.push_row(std::iter::once(vertex).chain(round.into_iter().skip(1)));
        }
        Ok(Embedding { rotations })
    }
}
