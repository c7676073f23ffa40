//! A largest clique of a graph of any size.
//!
//! Vertices are put in the smallest-last order of Matula and Beck, *Smallest-Last Ordering and Clustering and Graph
//! Coloring Algorithms*. Every clique is then a vertex with some of its earlier neighbours, and in a sparse graph those
//! are few, however large the graph. Each such neighbourhood is searched as a small matrix of bits.

use alcuin_graph::{Graph, NONE, Rows, Vertex};
use alcuin_witness::{Claim, CliqueOrder, IndependentCover, Judge, Witness};

use super::neighbourhood::Neighbourhood;
use crate::buckets::Buckets;
use crate::{Budget, Spent, colouring};

/// What is known of a clique number.
#[derive(Clone, Debug)]
pub struct LargestClique {
    /// The largest clique found, sorted.
    pub members: Vec<Vertex>,
    /// None is larger. It is the number of members unless the budget was spent.
    pub at_most: usize,
    /// The vertices of each colour in a colouring. A clique has at most one of each.
    pub classes: Rows,
    order: Vec<Vertex>,
    /// What it takes to check that order.
    steps_to_check: usize,
}

/// A short proof that no clique is larger.
#[derive(Clone, Debug)]
pub enum Ceiling {
    /// So many colours suffice for the graph.
    Colouring(IndependentCover),
    /// One fewer suffice for the earlier neighbours of each vertex.
    Order(CliqueOrder),
}

/// A largest clique of a simple undirected graph, as far as the budget allows.
///
/// If no subgraph has a least degree above `d`, the time is at worst `O(m d + n 2^d)`, and the space `O(n + m)`.
pub fn largest_clique(edges: &Rows, budget: &mut Budget) -> LargestClique {
    let order = smallest_last(edges);
    let earlier = earlier_neighbours(edges, &order);
    let colour = first_fit(&earlier);
    let colours = colour.iter().max().map_or(0, |&last| last as usize + 1);

    let mut best: Vec<_> =
        earlier.vertices().take_while(|&place| earlier.degree(place) == place as usize).collect();
    let at_most = match enlarge(&earlier, &colour, colours, &mut best, budget) {
        Ok(()) => best.len(),
        Err(Spent) => colours,
    };
    let mut members: Vec<_> = best.into_iter().map(|place| order[place as usize]).collect();
    members.sort_unstable();
    let classes = Rows::grouped(colours, || colour.iter().copied().zip(order.iter().copied())).sorted();
    let steps_to_check = 4 * earlier.items().iter().map(|&place| earlier.degree(place)).sum::<usize>();
    LargestClique { members, at_most, classes, order, steps_to_check }
}

impl LargestClique {
    /// The proof of `at_most` that the search has left, if it has.
    pub fn ready_ceiling(&self) -> Option<Ceiling> {
        let cover = || IndependentCover { sets: self.classes.clone() };
        (self.classes.len() == self.at_most).then(|| Ceiling::Colouring(cover()))
    }

    /// Tries a better colouring, and then the order of the search. It takes `O(m d)` time.
    pub fn find_ceiling(&self, graph: &Graph, budget: &mut Budget) -> Option<Ceiling> {
        let sets = colouring::first_colouring(graph.underlying());
        if sets.len() == self.at_most {
            return Some(Ceiling::Colouring(IndependentCover { sets }));
        }
        budget.spend(self.steps_to_check).ok()?;
        // The order proves whatever its checker makes of it.
        let order = CliqueOrder { vertices: self.order.clone() };
        let facts = Witness::from(order.clone()).check(&Judge::new(graph)).ok()?;
        facts.iter().any(|(_, claim)| *claim == Claim::AtMost(self.at_most)).then_some(Ceiling::Order(order))
    }
}

impl From<Ceiling> for Witness {
    fn from(ceiling: Ceiling) -> Self {
        match ceiling {
            Ceiling::Colouring(cover) => cover.into(),
            Ceiling::Order(order) => order.into(),
        }
    }
}

/// An order in which each vertex has the least degree in the graph up to it.
fn smallest_last(edges: &Rows) -> Vec<Vertex> {
    let mut degree: Vec<_> = edges.iter().map(|row| row.len() as u32).collect();
    let mut pending = Buckets::default();
    for vertex in edges.vertices() {
        pending.push(edges.degree(vertex), vertex);
    }
    let mut order = Vec::with_capacity(edges.len());
    while order.len() < edges.len()
        && let Some((_, vertex)) = pending.pop()
    {
        if std::mem::replace(&mut degree[vertex as usize], NONE) == NONE {
            continue;
        }
        order.push(vertex);
        for &other in &edges[vertex] {
            if degree[other as usize] != NONE {
                degree[other as usize] -= 1;
                pending.push(degree[other as usize] as usize, other);
            }
        }
    }
    order.reverse();
    order
}

/// For each place in the order, the earlier places that it shares an edge with, sorted.
fn earlier_neighbours(edges: &Rows, order: &[Vertex]) -> Rows {
    let mut place = vec![NONE; order.len()];
    for (index, &vertex) in (0..).zip(order) {
        place[vertex as usize] = index;
    }
    let place = &place;
    let row = |&vertex: &Vertex| {
        let places = edges[vertex].iter().map(move |&other| place[other as usize]);
        places.filter(move |&other| other < place[vertex as usize])
    };
    order.iter().map(row).collect::<Rows>().sorted()
}

fn first_fit(earlier: &Rows) -> Vec<u32> {
    let mut colour = vec![NONE; earlier.len()];
    let mut seen_by = vec![NONE; earlier.iter().map(<[_]>::len).max().unwrap_or(0) + 1];
    for place in earlier.vertices() {
        colour[place as usize] = colouring::least_free(earlier, &colour, place, &mut seen_by);
    }
    colour
}

/// Replaces the best clique with larger ones until it is a largest.
fn enlarge(
    earlier: &Rows,
    colour: &[u32],
    colours: usize,
    best: &mut Vec<u32>,
    budget: &mut Budget,
) -> Result<(), Spent> {
    let mut neighbourhood = Neighbourhood::new(earlier.len());
    let mut seen_by = vec![NONE; colours];
    for last in earlier.vertices().rev() {
        if best.len() == colours {
            break;
        }
        let is_new =
            |other: &&u32| std::mem::replace(&mut seen_by[colour[**other as usize] as usize], last) != last;
        if earlier.degree(last) < best.len() || earlier[last].iter().filter(is_new).count() < best.len() {
            continue;
        }
        neighbourhood.load(earlier, last, budget)?;
        neighbourhood.search(best, budget)?;
    }
    Ok(())
}
