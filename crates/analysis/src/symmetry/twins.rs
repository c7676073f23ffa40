//! Vega's twins: vertices with the same neighbours, by edges of the same labels and costs.

use alcuin_graph::{Graph, Vertex};
use itertools::Itertools;

/// The classes of two or more twins, each sorted, in order. Twins are never each other's neighbours unless
/// they have loops. Takes `O(m + n log n)`, and asks for labels only where the neighbours agree.
pub fn twins(graph: &Graph) -> Vec<Vec<Vertex>> {
    let scramble = |vertex: Vertex| {
        let mixed = (u64::from(vertex) + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (mixed ^ mixed >> 31).wrapping_mul(0xBF58_476D_1CE4_E5B9)
    };
    let digest = |row: &[Vertex]| row.iter().fold(0u64, |sum, &other| sum.wrapping_add(scramble(other)));
    let digests = graph.vertices().map(|vertex| {
        (digest(&graph.arcs()[vertex]).rotate_left(1) ^ digest(&graph.reversed()[vertex]), vertex)
    });
    let digests = digests.sorted_unstable().collect_vec();
    let candidates = || digests.chunk_by(|a, b| a.0 == b.0).filter(|group| group.len() > 1);

    // Each arc at a candidate: whether it comes in, its other end, its cost and its label.
    let mut arcs: foldhash::HashMap<Vertex, Vec<_>> =
        candidates().flatten().map(|&(_, vertex)| (vertex, Vec::new())).collect();
    let tails = arcs.keys().flat_map(|&vertex| {
        graph.reversed()[vertex].iter().filter(|_| graph.is_directed()).copied().chain([vertex])
    });
    for tail in tails.sorted_unstable().dedup().collect_vec() {
        for (edge, label) in graph.arcs_from(tail).zip(graph.labels_from(tail)) {
            let ends = [(tail, false, edge.head)]
                .into_iter()
                .chain(graph.is_directed().then_some((edge.head, true, tail)));
            for (own, comes_in, other) in ends {
                arcs.get_mut(&own)
                    .into_iter()
                    .for_each(|arcs| arcs.push((comes_in, other, graph.cost(edge.arc), label.clone())));
            }
        }
    }
    arcs.values_mut().for_each(|arcs| arcs.sort());
    let classes = candidates().flat_map(|group| {
        group.iter().map(|entry| entry.1).into_group_map_by(|vertex| &arcs[vertex]).into_values()
    });
    classes.filter(|class| class.len() > 1).sorted().collect()
}
