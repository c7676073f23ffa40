//! Largest independent sets of a bipartite graph, by König's theorem.

use alcuin_graph::{NONE, Rows, Vertex};

use crate::{Budget, Spent};

/// A largest independent set, and each vertex's partner in a largest matching, or [`NONE`].
///
/// Each round grows alternating trees from all unmatched vertices of one side at once, and flips one path in each
/// tree that reaches an unmatched vertex. What the last, fruitless round reaches gives the set.
pub(crate) fn by_matching(
    edges: &Rows,
    side: &[Vertex],
    budget: &mut Budget,
) -> Result<(Vec<Vertex>, Vec<Vertex>), Spent> {
    let mut partner = vec![NONE; edges.len()];
    loop {
        let (mut root, mut came_from) = (vec![NONE; edges.len()], vec![NONE; edges.len()]);
        let mut queue: Vec<_> =
            side.iter().copied().filter(|&vertex| partner[vertex as usize] == NONE).collect();
        queue.iter().for_each(|&vertex| root[vertex as usize] = vertex);
        budget.spend(edges.len())?;
        let (mut next, mut has_grown) = (0, false);
        while let Some(&vertex) = queue.get(next) {
            next += 1;
            budget.spend(2 * (1 + edges.degree(vertex)))?;
            for &other in &edges[vertex] {
                if partner[root[vertex as usize] as usize] != NONE || came_from[other as usize] != NONE {
                    continue;
                }
                came_from[other as usize] = vertex;
                if partner[other as usize] != NONE {
                    root[partner[other as usize] as usize] = root[vertex as usize];
                    queue.push(partner[other as usize]);
                    continue;
                }
                let mut loose = other;
                while loose != NONE {
                    let taker = came_from[loose as usize];
                    partner[loose as usize] = taker;
                    loose = std::mem::replace(&mut partner[taker as usize], loose);
                }
                has_grown = true;
            }
        }
        if !has_grown {
            let mut is_chosen: Vec<_> = came_from.iter().map(|&from| from == NONE).collect();
            side.iter().for_each(|&vertex| is_chosen[vertex as usize] = root[vertex as usize] != NONE);
            return Ok((edges.vertices().filter(|&vertex| is_chosen[vertex as usize]).collect(), partner));
        }
    }
}
