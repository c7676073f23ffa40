//! Joins disjoint cycles by exchanging edges.

use alcuin_graph::{Rows, Vertex};
use petgraph::unionfind::UnionFind;

use super::circuit::{follow, relink};

/// The cycles that links make.
pub fn cycles(links: &[[Vertex; 2]]) -> Rows {
    let (mut is_seen, mut cycles) = (vec![false; links.len()], Rows::default());
    for first in 0..links.len() {
        if !is_seen[first] {
            cycles
                .push_row(follow(links, first as Vertex).inspect(|&vertex| is_seen[vertex as usize] = true));
        }
    }
    cycles
}

/// Takes an edge out of each of two or three cycles and joins their ends by other edges, for as long as it can.
/// `neighbours` are sorted. Returns each exchange as a closed walk whose edges are in turn given up and taken.
pub fn merge(neighbours: &Rows, links: &mut [[Vertex; 2]]) -> Vec<Vec<Vertex>> {
    let mut cycle_of = UnionFind::new(links.len());
    (0..)
        .zip(&*links)
        .for_each(|(vertex, links)| links.iter().for_each(|&other| _ = cycle_of.union(vertex, other)));
    let mut exchanges = Vec::new();
    for most in [2, 3] {
        loop {
            let before = exchanges.len();
            for vertex in neighbours.vertices().filter(|&vertex| neighbours.degree(vertex) > 2) {
                let Some(walk) = exchange_at(vertex, most, neighbours, links, &mut cycle_of) else {
                    continue;
                };
                for (index, pair) in walk.chunks(2).enumerate() {
                    relink(links, pair[0], pair[1], walk[(2 * index + walk.len() - 1) % walk.len()]);
                    relink(links, pair[1], pair[0], walk[(2 * index + 2) % walk.len()]);
                    cycle_of.union(vertex, pair[0]);
                }
                exchanges.push(walk);
            }
            if exchanges.len() == before {
                break;
            }
        }
    }
    exchanges
}

fn exchange_at(
    first: Vertex,
    most_cycles: usize,
    neighbours: &Rows,
    links: &[[Vertex; 2]],
    cycle_of: &mut UnionFind<Vertex>,
) -> Option<Vec<Vertex>> {
    // From the end of an edge that is given up: an edge to take, and the next to give up.
    let onwards = |from: Vertex| {
        let row = &neighbours[from][..neighbours.degree(from).min(32)];
        row.iter().flat_map(|&other| links[other as usize].map(|beyond| [other, beyond]))
    };
    let closes = |last: Vertex| neighbours[first].binary_search(&last).is_ok();
    let own = cycle_of.find_mut(first);
    for second in links[first as usize] {
        for [third, fourth] in onwards(second) {
            let other = cycle_of.find_mut(third);
            if other == own {
                continue;
            }
            if closes(fourth) {
                return Some(vec![first, second, third, fourth]);
            }
            let is_third = |&[fifth, sixth]: &[Vertex; 2]| {
                ![own, other].contains(&cycle_of.find_mut(fifth)) && closes(sixth)
            };
            if let Some([fifth, sixth]) = onwards(fourth).take_while(|_| most_cycles > 2).find(is_third) {
                return Some(vec![first, second, third, fourth, fifth, sixth]);
            }
        }
    }
    None
}
