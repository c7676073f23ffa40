//! Largest independent sets of the underlying graph. A vertex with a loop is in none.

use alcuin_graph::{Graph, NONE, Rows, Vertex};
use itertools::Itertools;

use super::tally::{PartTally, Tally, combine};
use crate::bipartite::Bipartition;
use crate::breadth_first::BreadthFirst;
use crate::buckets::Buckets;
use crate::matching::by_matching;
use crate::small_cliques::{self, Matrix};
use crate::{Budget, Spent};

/// What is known of the independence number.
#[derive(Clone, Debug)]
pub struct Independent {
    /// The largest independent set found, sorted.
    pub set: Vec<Vertex>,
    /// None is larger. It is the size of the set unless the budget was spent.
    pub at_most: usize,
    /// Cliques that hold every vertex without a loop. An independent set has at most one vertex of each.
    pub cover: Rows,
}

/// A largest independent set, as far as the budget allows.
pub fn independent(graph: &Graph, bipartition: &Bipartition, budget: &mut Budget) -> Independent {
    let edges = graph.underlying();
    if let Bipartition::Bipartite(colouring) = bipartition
        && let Ok((set, partner)) = by_matching(edges, &colouring.side, budget)
    {
        let pairs = (0..).zip(partner).filter(|&(vertex, partner)| vertex < partner);
        let cover =
            pairs.map(|(vertex, partner)| [vertex, partner].into_iter().filter(|&end| end != NONE)).collect();
        return Independent { at_most: set.len(), set, cover };
    }
    let mut is_left = loopless(graph);
    let (mut set, mut cover) = take_simplicial(edges, &mut is_left);
    let (mut at_most, mut marks) = (set.len(), vec![false; edges.len()]);
    for (vertices, part) in parts(edges, &is_left) {
        let whole = |list: &[Vertex]| list.iter().map(|&vertex| vertices[vertex as usize]).collect_vec();
        let (mut best, cliques) = (greedily(&part), clique_cover(&part, &mut marks));
        let mut bound = cliques.len();
        if best.len() < bound
            && part.len() <= small_cliques::MOST_VERTICES
            && budget.spend(part.len().pow(2) / 32).is_ok()
        {
            let least = best.len() + 1;
            let larger = |found: Vec<Vertex>| {
                best = found;
                if best.len() < bound { best.len() + 1 } else { usize::MAX }
            };
            bound = Matrix::new(&part, true).search(least, budget, larger).map_or(bound, |()| best.len());
        }
        at_most += bound;
        set.extend(whole(&best));
        cliques.iter().for_each(|clique| cover.push_row(whole(clique)));
    }
    set.sort_unstable();
    Independent { set, at_most, cover }
}

/// Counts the largest independent sets, and lists up to `limit` of them.
pub fn count_independent(graph: &Graph, limit: usize, budget: &mut Budget) -> Result<Tally, Spent> {
    let mut tallies = Vec::new();
    for (vertices, part) in parts(graph.underlying(), &loopless(graph)) {
        budget.spend(if part.len() > small_cliques::MOST_VERTICES {
            return Err(Spent);
        } else {
            part.len().pow(2) / 32
        })?;
        let mut tally = PartTally::default();
        Matrix::new(&part, true).search(greedily(&part).len(), budget, |found| {
            tally.add(found.iter().map(|&vertex| vertices[vertex as usize]).collect(), limit);
            found.len()
        })?;
        tallies.push(tally);
    }
    Ok(combine(&tallies, limit))
}

fn loopless(graph: &Graph) -> Vec<bool> {
    graph.vertices().map(|vertex| !graph.arcs()[vertex].contains(&vertex)).collect()
}

/// The components of what is left, each as its vertices and its own edges.
fn parts(edges: &Rows, is_left: &[bool]) -> impl Iterator<Item = (Vec<Vertex>, Rows)> {
    let (mut search, mut place) = (BreadthFirst::new(edges.len()), vec![NONE; edges.len()]);
    edges.vertices().filter_map(move |root| {
        let is_new = is_left[root as usize] && !search.reached(root);
        let vertices = is_new.then(|| {
            search
                .grow(edges, &[root], |_, other| is_left[other as usize])
                .iter()
                .copied()
                .sorted_unstable()
                .collect_vec()
        })?;
        (0..).zip(&vertices).for_each(|(index, &vertex)| place[vertex as usize] = index);
        let part = vertices
            .iter()
            .map(|&vertex| {
                edges[vertex].iter().map(|&other| place[other as usize]).filter(|&other| other != NONE)
            })
            .collect();
        Some((vertices, part))
    })
}

/// Takes each vertex whose few neighbours form a clique, since some largest set holds it, and removes them all.
fn take_simplicial(edges: &Rows, is_left: &mut [bool]) -> (Vec<Vertex>, Rows) {
    let mut degree: Vec<_> =
        edges.iter().map(|row| row.iter().filter(|&&other| is_left[other as usize]).count()).collect();
    let (mut set, mut cover, mut pending) =
        (Vec::new(), Rows::default(), edges.vertices().rev().collect_vec());
    while let Some(vertex) = pending.pop() {
        if !is_left[vertex as usize] || degree[vertex as usize] > 6 {
            continue;
        }
        let clique = edges[vertex]
            .iter()
            .copied()
            .filter(|&other| is_left[other as usize])
            .chain([vertex])
            .collect_vec();
        let adjacent = |(a, b): (&Vertex, &Vertex)| {
            if edges.degree(*a) < edges.degree(*b) { edges[*a].contains(b) } else { edges[*b].contains(a) }
        };
        if clique.iter().tuple_combinations().all(adjacent) {
            clique.iter().for_each(|&member| is_left[member as usize] = false);
            for &other in
                clique.iter().flat_map(|&member| &edges[member]).filter(|&&other| is_left[other as usize])
            {
                degree[other as usize] -= 1;
                pending.push(other);
            }
            set.push(vertex);
            cover.push_row(clique);
        }
    }
    (set, cover)
}

/// Takes the vertex with the fewest neighbours left, again and again.
fn greedily(edges: &Rows) -> Vec<Vertex> {
    let mut degree: Vec<_> = edges.iter().map(|row| row.len() as u32).collect();
    let mut pending = Buckets::default();
    edges.vertices().rev().for_each(|vertex| pending.push(edges.degree(vertex), vertex));
    let mut set = Vec::new();
    while let Some((_, vertex)) = pending.pop() {
        if std::mem::replace(&mut degree[vertex as usize], NONE) == NONE {
            continue;
        }
        set.push(vertex);
        let removed = edges[vertex]
            .iter()
            .filter(|&&other| std::mem::replace(&mut degree[other as usize], NONE) != NONE)
            .collect_vec();
        for &other in removed.into_iter().flat_map(|&neighbour| &edges[neighbour]) {
            if degree[other as usize] != NONE {
                degree[other as usize] -= 1;
                pending.push(degree[other as usize] as usize, other);
            }
        }
    }
    set
}

fn clique_cover(edges: &Rows, marks: &mut [bool]) -> Rows {
    let (mut is_covered, mut cover) = (vec![false; edges.len()], Rows::default());
    for first in edges.vertices() {
        if !is_covered[first as usize] {
            let clique = small_cliques::grow(edges, first, |vertex| !is_covered[vertex as usize], marks);
            clique.iter().for_each(|&vertex| is_covered[vertex as usize] = true);
            cover.push_row(clique);
        }
    }
    cover
}
