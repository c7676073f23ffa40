//! Random simple graphs, in time about linear in their size.
//!
//! A seed names a graph, in a stored report too. So the order in which these draw their numbers is frozen, and tests
//! pin it. They use no logarithm, whose last digit differs among machines.

use std::collections::HashSet;

use alcuin_graph::{Graph, Vertex};
use itertools::Itertools;

use crate::chance::Chance;

type Edge = (Vertex, Vertex);

/// How many edges are tried for a switch before a regular graph is begun again.
const SWITCHES: usize = 1000;

pub(crate) fn pairs(order: u32) -> u64 {
    u64::from(order) * u64::from(order.saturating_sub(1)) / 2
}

/// The pairs are counted by their greater vertex, and then by their lesser.
fn pair(index: u64) -> Edge {
    let high = (8 * index + 1).isqrt().div_ceil(2) as Vertex;
    ((index - pairs(high)) as Vertex, high)
}

fn ordered(a: Vertex, b: Vertex) -> Edge {
    (a.min(b), a.max(b))
}

/// Each pair is an edge with the chance `p`. It draws how many pairs to pass over, a binary digit at a time.
pub(crate) fn with_chance(order: u32, p: f64, chance: &mut Chance) -> Graph {
    // The chance that 1, 2, 4 and so on pairs in a row are no edges.
    let misses = std::iter::successors(Some(1.0 - p), |miss| Some(miss * miss));
    let misses = misses.take(60).take_while(|&miss| miss > 0.0).collect_vec();
    let mut edges = Vec::new();
    let mut index = 0;
    loop {
        let drawn = chance.fraction();
        let mut all_missed = 1.0;
        for (digit, miss) in misses.iter().enumerate().rev() {
            if all_missed * miss > drawn {
                all_missed *= miss;
                index += 1 << digit;
            }
        }
        if index >= pairs(order) {
            return Graph::undirected(order as usize, edges);
        }
        edges.push(pair(index));
        index += 1;
    }
}

/// Every graph with so many edges is as likely, by Floyd's way of sampling.
pub(crate) fn with_edges(order: u32, edges: u32, chance: &mut Chance) -> Graph {
    let mut chosen = HashSet::with_capacity(edges as usize);
    for last in pairs(order) - u64::from(edges)..pairs(order) {
        if !chosen.insert(chance.below(last + 1)) {
            chosen.insert(last);
        }
    }
    Graph::undirected(order as usize, chosen.into_iter().sorted_unstable().map(pair))
}

/// Any regular graph can come, though not with quite equal chances.
pub(crate) fn regular(order: u32, degree: u32, chance: &mut Chance) -> Graph {
    // A dense graph leaves little room for switches, so its complement is drawn.
    let fewer = degree.min(order - 1 - degree);
    let edges = loop {
        if let Some(edges) = pair_off(order, fewer, chance) {
            break edges;
        }
    };
    if fewer == degree {
        Graph::undirected(order as usize, edges.into_iter().sorted_unstable())
    } else {
        Graph::undirected(
            order as usize,
            (0..order).tuple_combinations().filter(|pair| !edges.contains(pair)),
        )
    }
}

/// Pairs the ends of the edges at random. A loop or a repeat then switches ends with some other edge.
fn pair_off(order: u32, degree: u32, chance: &mut Chance) -> Option<HashSet<Edge>> {
    let mut ends = (0..order).flat_map(|vertex| std::iter::repeat_n(vertex, degree as usize)).collect_vec();
    chance.shuffle(&mut ends);
    let mut known = HashSet::with_capacity(ends.len() / 2);
    let (mut edges, faulty): (Vec<Edge>, Vec<Edge>) =
        ends.into_iter().tuples().partition(|&(a, b)| a != b && known.insert(ordered(a, b)));
    for (a, b) in faulty {
        let is_new = |a: Vertex, b: Vertex| a != b && !known.contains(&ordered(a, b));
        let tries = if edges.is_empty() { 0 } else { SWITCHES };
        let (index, c, d) = (0..tries).find_map(|_| {
            let end = chance.index(2 * edges.len());
            let (c, d) = edges[end / 2];
            let (c, d) = if end.is_multiple_of(2) { (c, d) } else { (d, c) };
            (is_new(a, c) && is_new(b, d)).then_some((end / 2, c, d))
        })?;
        known.remove(&ordered(c, d));
        known.extend([ordered(a, c), ordered(b, d)]);
        edges[index] = (a, c);
        edges.push((b, d));
    }
    Some(known)
}

/// Every numbered tree is as likely, since each has one Prüfer code: the neighbours of its least leaf, as that is
/// taken away again and again.
pub(crate) fn tree(order: u32, chance: &mut Chance) -> Graph {
    let order = order as usize;
    let code = (2..order).map(|_| chance.index(order)).chain((order > 1).then_some(order - 1)).collect_vec();
    let mut children = vec![0u32; order];
    for &parent in &code {
        children[parent] += 1;
    }
    let mut edges = Vec::with_capacity(order);
    let mut unseen = 0..order;
    let mut bared = None;
    for parent in code {
        let leaf = bared.or_else(|| unseen.find(|&vertex| children[vertex] == 0)).expect("a tree has a leaf");
        edges.push((leaf as Vertex, parent as Vertex));
        children[parent] -= 1;
        bared = (children[parent] == 0 && parent < unseen.start).then_some(parent);
    }
    Graph::undirected(order, edges)
}

/// From a complete graph of `links + 1` vertices on, each new one is joined to `links` others, which are chosen in
/// proportion to their degrees.
pub(crate) fn preferential(order: u32, links: u32, chance: &mut Chance) -> Graph {
    let mut edges: Vec<Edge> = (0..=links).tuple_combinations().collect();
    let mut last_chosen_by = vec![0; order as usize];
    for vertex in links + 1..order {
        let earlier = edges.len();
        while edges.len() < earlier + links as usize {
            let end = chance.index(2 * earlier);
            let other = <[Vertex; 2]>::from(edges[end / 2])[end % 2];
            if std::mem::replace(&mut last_chosen_by[other as usize], vertex) != vertex {
                edges.push((other, vertex));
            }
        }
    }
    Graph::undirected(order as usize, edges)
}
