//! Looks for vertices whose removal leaves more pieces than a tour can have.

use alcuin_graph::{Graph, NONE, Rows, Vertex};
use itertools::Itertools;

use super::Obstruction;
use super::question::Question;
use super::ring::Ring;
use crate::blocks::Blocks;
use crate::breadth_first::BreadthFirst;
use crate::components::{class_of, strong_components};
use crate::matching::by_matching;
use crate::{Budget, Spent};

/// The obstruction that removing these vertices gives, if it gives one.
pub(super) fn shatters(graph: &Graph, question: &Question, removed: Vec<Vertex>) -> Option<Obstruction> {
    let pieces = piece_sizes(graph, &removed).len();
    (pieces > question.most_pieces(&removed)).then_some(Obstruction::Shatters { removed, pieces })
}

pub(super) fn piece_sizes(graph: &Graph, removed: &[Vertex]) -> Vec<usize> {
    let mut search = BreadthFirst::new(graph.vertex_count());
    search.grow(graph.underlying(), removed, |_, _| false);
    let sizes = graph.vertices().map(|root| search.grow(graph.underlying(), &[root], |_, _| true).len());
    sizes.filter(|&size| size > 0).collect()
}

/// Finds an independent set that has no more neighbours than members, as on a knight's board of four rows.
///
/// A tour gives each vertex a successor of its own, which is a perfect matching between two copies of the
/// vertices. If there is none, Hall's theorem gives a set with too few neighbours. If there is one, a set with
/// just enough is one that no alternating path leaves.
pub(super) fn by_crowding(
    graph: &Graph,
    question: &Question,
    ring: &Ring,
    budget: &mut Budget,
) -> Result<Option<Obstruction>, Spent> {
    let reversed = ring.directed.then(|| ring.arcs.transposed());
    let both_ways =
        |vertex: Vertex| ring.arcs[vertex].iter().chain(reversed.iter().flat_map(move |rows| &rows[vertex]));
    let size = ring.arcs.len() as Vertex;
    let first_copy = (0..size).map(|vertex| both_ways(vertex).map(|other| other + size).collect_vec());
    let double: Rows = first_copy.chain((0..size).map(|_| Vec::new())).collect();
    let (independent, partner) = by_matching(&double, &(0..size).collect_vec(), budget)?;

    let candidates: Vec<Vec<Vertex>> = if partner.contains(&NONE) {
        vec![independent.into_iter().filter(|&vertex| vertex < size).collect()]
    } else {
        let alternating =
            Graph::directed(size as usize, double.pairs().map(|(tail, head)| (tail, partner[head as usize])));
        let components = strong_components(&alternating);
        let component = class_of(size as usize, &components);
        let stays = |&vertex: &Vertex| {
            alternating.arcs()[vertex]
                .iter()
                .all(|&head| component[head as usize] == component[vertex as usize])
        };
        components.iter().filter(|members| members.iter().all(stays)).map(<[_]>::to_vec).take(8).collect()
    };
    budget.spend(10 * double.items().len())?;
    let neighbours = |set: &[Vertex]| {
        set.iter().flat_map(|&vertex| both_ways(vertex)).copied().sorted_unstable().dedup().collect_vec()
    };
    Ok(candidates.into_iter().find_map(|mut set| {
        let near = neighbours(&set);
        set.retain(|vertex| near.binary_search(vertex).is_err());
        shatters(
            graph,
            question,
            neighbours(&set).into_iter().filter(|&vertex| vertex < ring.order).collect(),
        )
    }))
}

/// Tries every small set, those of high degree first. The last member of each is a cut vertex of what remains.
pub(super) fn by_small_sets(
    graph: &Graph,
    question: &Question,
    budget: &mut Budget,
) -> Result<Option<Obstruction>, Spent> {
    let edges = graph.underlying();
    let is_end =
        |vertex| question.ends.first == Some(vertex) || question.ends.last.as_deref() == Some(&[vertex]);
    let useful = edges.vertices().filter(|&vertex| edges.degree(vertex) > 2 || is_end(vertex));
    let useful = useful.sorted_by_key(|&vertex| !edges.degree(vertex)).collect_vec();
    for set in (1..edges.len() / 2).flat_map(|size| useful.iter().copied().combinations(size)) {
        budget.spend(100 + 6 * edges.items().len())?;
        let kept = edges.vertices().filter(|vertex| !set.contains(vertex)).collect_vec();
        let blocks = Blocks::of(&edges.induced(&kept), None);
        let mut blocks_at = vec![0; kept.len()];
        blocks.members.items().iter().for_each(|&vertex| blocks_at[vertex as usize] += 1);
        let Some((last, more)) =
            kept.into_iter().zip(blocks_at).max_by_key(|&(vertex, more)| (more, is_end(vertex)))
        else {
            break;
        };
        let removed = set.into_iter().chain([last]).sorted().collect_vec();
        let pieces = blocks.forest.tree_count() + more - 1;
        if pieces > question.most_pieces(&removed) {
            return Ok(Some(Obstruction::Shatters { removed, pieces }));
        }
    }
    Ok(None)
}
