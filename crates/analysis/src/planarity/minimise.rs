//! Pares a non-planar union of a few paths down to a Kuratowski subdivision.
//!
//! However long the paths are, they meet in a bounded number of junctions. So one test for each stretch between
//! junctions, on a graph of those junctions alone, takes constant time.

use alcuin_graph::{Rows, Vertex};
use alcuin_witness::Kuratowski;
use itertools::Itertools;

use super::embedder::Embedder;
use crate::depth_first::DepthFirst;

pub(super) fn subdivision(vertices: usize, edges: Vec<[Vertex; 2]>) -> Kuratowski {
    let mut needed = stretches(vertices, &edges);
    // Trying the long ones first leaves a smaller witness.
    needed.sort_by_key(Vec::len);
    for index in (0..needed.len()).rev() {
        let stretch = needed.remove(index);
        if junctions_are_planar(&needed) {
            needed.insert(index, stretch);
        }
    }
    let edges =
        needed.iter().flat_map(|path| path.iter().tuple_windows().map(|(&a, &b)| [a, b])).collect_vec();
    Kuratowski { paths: stretches(vertices, &edges).into_iter().collect() }
}

fn adjacency(vertices: usize, edges: &[[Vertex; 2]]) -> Rows {
    let repeated = Rows::grouped(vertices, || edges.iter().flat_map(|&[a, b]| [(a, b), (b, a)]));
    Rows::simple(vertices, |vertex| repeated[vertex].iter().copied())
}

/// The paths between different junctions, where a junction has three or more neighbours.
fn stretches(vertices: usize, edges: &[[Vertex; 2]]) -> Vec<Vec<Vertex>> {
    let neighbours = adjacency(vertices, edges);
    let mut stretches = Vec::new();
    for (junction, first) in neighbours.pairs().filter(|&(vertex, _)| neighbours.degree(vertex) > 2) {
        let mut path = vec![junction, first];
        let (mut previous, mut current) = (junction, first);
        while let [a, b] = neighbours[current] {
            (previous, current) = (current, a ^ b ^ previous);
            path.push(current);
        }
        if junction < current && neighbours.degree(current) > 2 {
            stretches.push(path);
        }
    }
    stretches
}

fn junctions_are_planar(stretches: &[Vec<Vertex>]) -> bool {
    let ends = || stretches.iter().map(|path| [path[0], path[path.len() - 1]]);
    let junctions = ends().flatten().sorted().dedup().collect_vec();
    let edges = ends().map(|pair| pair.map(|end| junctions.partition_point(|&other| other < end) as Vertex));
    is_planar(&adjacency(junctions.len(), &edges.collect_vec()))
}

fn is_planar(edges: &Rows) -> bool {
    Embedder::new(edges, &DepthFirst::spanning(edges, None)).run().is_ok()
}
