//! Turns every question about tours into one: has this simple undirected graph a Hamiltonian cycle?
//!
//! A vertex of a directed [`Ring`] becomes a chain of three, entered at one end and left at the other.

use alcuin_graph::{Cost, Graph, NONE, Rows, Vertex};
use alcuin_witness::Tour;
use itertools::Itertools;

use super::question::Pattern;
use super::ring::Ring;

/// For each vertex its two neighbours in a set of disjoint cycles.
pub(super) type Links = Vec<[Vertex; 2]>;

pub(super) struct Circuit<'a> {
    pub(super) ring: &'a Ring,
    /// The neighbours of each vertex, sorted, and the edges that lead to them.
    pub(super) neighbours: Rows,
    pub(super) incident: Rows,
    pub(super) ends: Vec<[Vertex; 2]>,
    /// For each edge, one that is in exactly if it is, or [`NONE`]. Empty if the tour need not be symmetric.
    pub(super) image: Vec<u32>,
    /// For each edge, those that cannot be in with it. Empty if there are none at all.
    pub(super) rivals: Rows,
    /// The edges that are in, or out, from the start.
    pub(super) given: Vec<(u32, bool)>,
}

impl<'a> Circuit<'a> {
    pub(super) fn new(ring: &'a Ring) -> Self {
        let (size, ends): (_, Vec<[Vertex; 2]>) = if ring.directed {
            let chains = ring.arcs.vertices().flat_map(|v| [[3 * v, 3 * v + 1], [3 * v + 1, 3 * v + 2]]);
            let links = ring.arcs.pairs().map(|(tail, head)| [3 * tail + 2, 3 * head]);
            (
                3 * ring.arcs.len(),
                chains.chain(links).map(|[a, b]| [a.min(b), a.max(b)]).sorted_unstable().collect(),
            )
        } else {
            (ring.arcs.len(), ring.arcs.pairs().filter(|(a, b)| a < b).map(Into::into).collect())
        };
        Self {
            ring,
            neighbours: Rows::grouped(size, || ends.iter().flat_map(|&[a, b]| [(a, b), (b, a)])),
            incident: Rows::grouped(size, || {
                (0..).zip(&ends).flat_map(|(edge, &[a, b])| [(a, edge), (b, edge)])
            }),
            ends,
            image: Vec::new(),
            rivals: Rows::default(),
            given: Vec::new(),
        }
    }

    /// Adds what a pattern asks of the edges.
    pub(super) fn with(mut self, pattern: &Pattern) -> Self {
        if let Some(moved) = &pattern.symmetry {
            for (edge, &[a, b]) in (0..).zip(&self.ends) {
                let images = moved.get(a as usize).zip(moved.get(b as usize));
                let image = images.map(|(&a, &b)| self.edge(a, b));
                self.given.extend((image == Some(None)).then_some((edge, false)));
                self.image.push(image.flatten().unwrap_or(NONE));
            }
        }
        if !pattern.crossings.is_empty() {
            let drawn = |[a, b]: [Vertex; 2]| [self.arc(a, b), self.arc(b, a)].into_iter().flatten().dedup();
            let pairs =
                pattern.crossings.iter().flat_map(|&[one, other]| drawn(one).cartesian_product(drawn(other)));
            let pairs = pairs.flat_map(|(one, other)| [(one, other), (other, one)]).collect_vec();
            self.rivals = Rows::grouped(self.ends.len(), || pairs.iter().copied());
        }
        let required =
            pattern.required.iter().filter_map(|&[a, b]| Some((self.arc(a, b)?, true))).collect_vec();
        self.given.extend(required);
        self
    }

    /// Whether any Hamiltonian cycle will do.
    pub(super) fn is_plain(&self) -> bool {
        self.image.is_empty() && self.rivals.is_empty() && self.given.is_empty()
    }

    pub(super) fn len(&self) -> usize {
        self.neighbours.len()
    }

    #[inline]
    pub(super) fn edge(&self, a: Vertex, b: Vertex) -> Option<u32> {
        self.neighbours[a].binary_search(&b).ok().map(|index| self.incident[a][index])
    }

    /// The edge that stands for an arc of the ring.
    fn arc(&self, tail: Vertex, head: Vertex) -> Option<u32> {
        if self.ring.directed { self.edge(3 * tail + 2, 3 * head) } else { self.edge(tail, head) }
    }

    /// The edges at a vertex, each with its other end.
    #[inline]
    pub(super) fn around(&self, vertex: Vertex) -> impl Iterator<Item = (u32, Vertex)> + Clone {
        self.incident[vertex].iter().copied().zip(self.neighbours[vertex].iter().copied())
    }

    /// The vertex of the ring that this one is, or is a part of.
    pub(super) fn origin(&self, vertex: Vertex) -> Vertex {
        if self.ring.directed { vertex / 3 } else { vertex }
    }

    /// The cost of each edge: the least of the arcs that it stands for, or nothing if it is not the graph's own.
    pub(super) fn costs(&self, graph: &Graph) -> Vec<Cost> {
        let mut costs = vec![None; self.ends.len()];
        for arc in graph.edges().filter(|arc| arc.tail != arc.head) {
            if let Some(edge) = self.arc(arc.tail, arc.head) {
                costs[edge as usize] = costs[edge as usize].into_iter().chain([graph.cost(arc.arc)]).min();
            }
        }
        costs.into_iter().map(Option::unwrap_or_default).collect()
    }

    /// The links of these edges, of which no vertex has more than two.
    pub(super) fn links(&self, edges: impl IntoIterator<Item = u32>) -> Links {
        let mut links = vec![[NONE; 2]; self.len()];
        for [a, b] in edges.into_iter().map(|edge| self.ends[edge as usize]) {
            relink(&mut links, a, NONE, b);
            relink(&mut links, b, NONE, a);
        }
        links
    }

    /// The tour that a cycle stands for.
    pub(super) fn tour(&self, mut cycle: Vec<Vertex>) -> Tour {
        if self.ring.directed {
            let middle = cycle.iter().position(|vertex| vertex % 3 == 1).unwrap_or(0);
            if cycle[(middle + 1) % cycle.len()].is_multiple_of(3) {
                cycle.reverse();
            }
            cycle = cycle.into_iter().filter(|vertex| vertex % 3 == 1).map(|vertex| vertex / 3).collect();
        }
        self.ring.tour(cycle)
    }

    /// The cycle that stands for a tour.
    pub(super) fn cycle(&self, tour: &Tour) -> Vec<Vertex> {
        let ring = (self.ring.order..self.ring.arcs.len() as Vertex).chain(tour.vertices.iter().copied());
        if self.ring.directed {
            ring.flat_map(|vertex| 3 * vertex..3 * vertex + 3).collect()
        } else {
            ring.collect()
        }
    }
}

/// Gives a vertex the neighbour `new` in place of `old`.
pub fn relink(links: &mut [[Vertex; 2]], vertex: Vertex, old: Vertex, new: Vertex) {
    let links = &mut links[vertex as usize];
    links[usize::from(links[0] != old)] = new;
}

/// The vertices along links, from `first` and away from its first link, until they end or come round.
pub fn follow(links: &[[Vertex; 2]], first: Vertex) -> impl Iterator<Item = Vertex> {
    let step = move |&(previous, current): &(Vertex, Vertex)| {
        let [a, b] = links[current as usize];
        Some((current, a ^ b ^ previous)).filter(|&(_, next)| next != NONE && next != first)
    };
    std::iter::successors(Some((links[first as usize][0], first)), step).map(|(_, vertex)| vertex)
}
