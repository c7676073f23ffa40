//! Breadth-first walks, which several layouts begin with.

use alcuin_graph::{NONE, Rows, Vertex};

pub(crate) fn is_forest(edges: &Rows) -> bool {
    let mut depth = vec![NONE; edges.len()];
    let mut components = 0;
    for root in edges.vertices() {
        if depth[root as usize] == NONE {
            explore(edges, root, &mut depth);
            components += 1;
        }
    }
    edges.items().len() / 2 + components == edges.len()
}

/// Each edge once.
pub(crate) fn edge_list(edges: &Rows) -> Vec<[usize; 2]> {
    edges.pairs().filter(|(a, b)| a < b).map(|(a, b)| [a as usize, b as usize]).collect()
}

/// The number of edges from a root to each vertex. Most of the time for a large graph goes here, and whether a
/// vertex is new cannot be predicted, so each is written to the queue and only a new one lengthens it.
pub(crate) fn depths_from(edges: &Rows, root: Vertex) -> Vec<u32> {
    let mut depths = vec![NONE; edges.len()];
    let mut queue = vec![root; edges.len() + 1];
    let mut next = 0;
    let mut end = 1;
    depths[root as usize] = 0;
    while next < end {
        let depth = depths[queue[next] as usize] + 1;
        for &head in &edges[queue[next]] {
            let before = depths[head as usize];
            depths[head as usize] = before.min(depth);
            queue[end] = head;
            end += usize::from(before == NONE);
        }
        next += 1;
    }
    depths
}

/// Sets the depth of all that a root reaches, where it is unset, and returns those vertices in order.
pub(crate) fn explore(arcs: &Rows, root: Vertex, depth: &mut [u32]) -> Vec<Vertex> {
    explore_from_all(arcs, vec![root], depth)
}

/// Like [`explore`], from the nearest of several roots.
pub(crate) fn explore_from_all(arcs: &Rows, roots: Vec<Vertex>, depth: &mut [u32]) -> Vec<Vertex> {
    for &root in &roots {
        depth[root as usize] = 0;
    }
    let mut order = roots;
    let mut next = 0;
    while let Some(&tail) = order.get(next) {
        next += 1;
        for &head in &arcs[tail] {
            if depth[head as usize] == NONE {
                depth[head as usize] = depth[tail as usize] + 1;
                order.push(head);
            }
        }
    }
    order
}
