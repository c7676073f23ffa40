//! Largest matchings: as many edges as possible, no two of which share an end.
//!
//! petgraph's `maximum_matching` recurses along a path, passes over every vertex for each blossom, and does not tell
//! why its matching is largest. Tests use it as an oracle.

mod bipartite;
mod blossoms;

use alcuin_graph::{NONE, Rows, Vertex};

pub(crate) use self::bipartite::by_matching;
use self::blossoms::Forest;
use crate::Budget;
use crate::breadth_first::BreadthFirst;
use crate::buckets::Buckets;

/// What is known of a largest matching.
#[derive(Clone, Debug)]
pub struct Matched {
    /// The largest matching found, sorted.
    pub edges: Vec<[Vertex; 2]>,
    /// Vertices without which the graph has so many components of odd size that no matching can pass `at_most`.
    pub barrier: Vec<Vertex>,
    /// The number of those components.
    pub odd_components: usize,
    /// No matching is larger. It is the number of edges unless the budget was spent.
    pub at_most: usize,
}

/// A largest matching of a simple undirected graph. At worst about `O(n m)` time, and usually a few passes.
pub fn largest_matching(edges: &Rows, budget: &mut Budget) -> Matched {
    let mut partner = greedily(edges);
    let barrier = loop {
        let mut forest = Forest::new(&mut partner);
        match forest.grow(edges, budget) {
            Ok(0) => break forest.inner_vertices(),
            Ok(_) => {}
            Err(_) => break Vec::new(),
        }
    };
    let odd_components = odd_components(edges, &barrier);
    let pairs = (0..).zip(partner).filter(|&(vertex, partner)| vertex < partner && partner != NONE);
    Matched {
        edges: pairs.map(Into::into).collect(),
        at_most: (edges.len() + barrier.len() - odd_components) / 2,
        barrier,
        odd_components,
    }
}

/// Each vertex's partner, or [`NONE`]. The vertex with the fewest free neighbours is matched first, which leaves few
/// paths to look for.
fn greedily(edges: &Rows) -> Vec<Vertex> {
    let mut partner = vec![NONE; edges.len()];
    let mut degree: Vec<_> = edges.iter().map(|row| row.len() as u32).collect();
    let mut pending = Buckets::default();
    for vertex in edges.vertices().rev() {
        pending.push(edges.degree(vertex), vertex);
    }
    while let Some((_, vertex)) = pending.pop() {
        if partner[vertex as usize] != NONE || degree[vertex as usize] == 0 {
            continue;
        }
        let free = edges[vertex].iter().copied().filter(|&other| partner[other as usize] == NONE);
        let Some(other) = free.min_by_key(|&other| degree[other as usize]) else { continue };
        partner[vertex as usize] = other;
        partner[other as usize] = vertex;
        for &neighbour in edges[vertex].iter().chain(&edges[other]) {
            if partner[neighbour as usize] == NONE {
                degree[neighbour as usize] -= 1;
                pending.push(degree[neighbour as usize] as usize, neighbour);
            }
        }
    }
    partner
}

fn odd_components(edges: &Rows, removed: &[Vertex]) -> usize {
    let mut search = BreadthFirst::new(edges.len());
    search.grow(edges, removed, |_, _| false);
    let mut count = 0;
    for root in edges.vertices() {
        if !search.reached(root) {
            count += search.grow(edges, &[root], |_, _| true).len() % 2;
        }
    }
    count
}
