//! The ways in which paths can cover a part of the graph, as seen from its border.

use alcuin_graph::{NONE, Rows, Vertex};
use foldhash::HashSet;

use crate::{Budget, Spent};

/// The most vertices on the border of a part.
pub(crate) const WIDEST: usize = 11;

/// For each place in a bag: [`FREE`], [`FULL`], or the place at the other end of the path that ends there.
type Mates = [u8; WIDEST + 1];

/// A vertex with no edge yet, and one with both.
const FREE: u8 = u8::MAX;
const FULL: u8 = u8::MAX - 1;

/// One way to cover a part.
#[derive(Clone, Copy)]
struct Cover {
    mates: Mates,
    /// The places with an edge, and those with two, as bits.
    degrees: [u16; 2],
    /// Its edges, in the [`History`].
    record: u32,
}

pub(super) struct Table {
    bag: Vec<Vertex>,
    /// For each place, how many of its vertex's edges belong to the part.
    edges: [u32; WIDEST + 1],
    /// The vertices of the part that are not in the bag.
    inside: usize,
    covers: Vec<Cover>,
}

pub(super) enum Joined {
    Open(Table),
    /// The record of a Hamiltonian cycle.
    Closed(u32),
}

impl Cover {
    fn new(mates: Mates, record: u32) -> Self {
        let mut degrees = [0; 2];
        for (place, &mate) in mates.iter().enumerate() {
            degrees[0] |= u16::from(mate != FREE) << place;
            degrees[1] |= u16::from(mate == FULL) << place;
        }
        Self { mates, degrees, record }
    }

    /// The paths of both covers together, and how many cycles they close. No vertex may get three edges.
    fn with(&self, other: &Self) -> (Mates, usize) {
        let mut mates = self.mates;
        let mut cycles = 0;
        for (place, &mate) in (0..).zip(&other.mates) {
            if mate == FULL {
                mates[place as usize] = FULL;
            } else if mate < place {
                let far_end = |end: u8| if mates[end as usize] == FREE { end } else { mates[end as usize] };
                let [first, last] = [far_end(place), far_end(mate)];
                mates[place as usize] = FULL;
                mates[mate as usize] = FULL;
                if first == mate {
                    cycles += 1;
                } else {
                    mates[first as usize] = last;
                    mates[last as usize] = first;
                }
            }
        }
        (mates, cycles)
    }
}

impl Table {
    /// The table of a part with nothing in it.
    pub(super) fn empty(bag: &[Vertex]) -> Self {
        let covers = vec![Cover::new([FREE; WIDEST + 1], NONE)];
        Self { bag: bag.to_vec(), edges: [0; WIDEST + 1], inside: 0, covers }
    }

    pub(super) fn of_edge(edge: u32, ends: [Vertex; 2]) -> Self {
        let mut table = Self::empty(&ends);
        let mut mates = [FREE; WIDEST + 1];
        mates[..2].copy_from_slice(&[1, 0]);
        table.covers.push(Cover::new(mates, edge));
        table.edges[..2].fill(1);
        table
    }

    pub(super) fn is_impossible(&self) -> bool {
        self.covers.is_empty()
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>() + self.covers.capacity() * size_of::<Cover>()
    }

    /// The same part as seen from another bag, which lacks only vertices that are full. Covers with the same
    /// degrees come together.
    pub(super) fn moved_to(&self, bag: &[Vertex]) -> Self {
        let mut moved = Self { inside: self.inside, covers: Vec::new(), ..Self::empty(bag) };
        let mut places = [None; WIDEST + 1];
        for (old, vertex) in self.bag.iter().enumerate() {
            places[old] = bag.iter().position(|member| member == vertex);
            match places[old] {
                Some(new) => moved.edges[new] = self.edges[old],
                None => moved.inside += 1,
            }
        }
        for cover in &self.covers {
            let mut mates = [FREE; WIDEST + 1];
            for (&mate, &new) in cover.mates.iter().zip(&places) {
                let Some(new) = new else { continue };
                mates[new] = places.get(mate as usize).copied().flatten().map_or(mate, |place| place as u8);
            }
            moved.covers.push(Cover::new(mates, cover.record));
        }
        moved.covers.sort_by_key(|cover| cover.degrees);
        moved
    }

    /// The table of two parts together, which have the same bag, and no edge of `graph` in common.
    pub(super) fn join(
        &self,
        other: &Self,
        graph: &Rows,
        history: &mut History,
        budget: &mut Budget,
    ) -> Result<Joined, Spent> {
        let mut joined = Self {
            bag: self.bag.clone(),
            edges: std::array::from_fn(|place| self.edges[place] + other.edges[place]),
            inside: self.inside + other.inside,
            covers: Vec::new(),
        };
        let [need_one, need_two] = joined.needs(graph);
        let is_whole = joined.inside + joined.bag.len() == graph.len();
        let groups: Vec<_> = other.covers.chunk_by(|a, b| a.degrees == b.degrees).collect();
        let mut seen = HashSet::default();
        budget.spend(64 + 8 * other.covers.len())?;
        for cover in &self.covers {
            budget.spend(1 + groups.len() / 2)?;
            for &group in &groups {
                let [[used, full], [also_used, also_full]] = [cover.degrees, group[0].degrees];
                let degrees = [used | also_used, full | also_full | (used & also_used)];
                let overloaded = (full & also_used) | (used & also_full);
                if overloaded | (need_one & !degrees[0]) | (need_two & !degrees[1]) != 0 {
                    continue;
                }
                budget.spend(8 * group.len())?;
                for addition in group {
                    let (mates, cycles) = cover.with(addition);
                    if cycles == 0 && seen.insert(mates) {
                        let record = history.union(cover.record, addition.record);
                        joined.covers.push(Cover { mates, degrees, record });
                    } else if cycles == 1 && is_whole && degrees[1].count_ones() as usize == self.bag.len() {
                        return Ok(Joined::Closed(history.union(cover.record, addition.record)));
                    }
                }
            }
        }
        Ok(Joined::Open(joined))
    }

    /// The places that need an edge from this part, and those that need two, since so few are left outside it.
    fn needs(&self, graph: &Rows) -> [u16; 2] {
        let mut needs = [0; 2];
        for (place, &vertex) in self.bag.iter().enumerate() {
            let outside = graph.degree(vertex) - self.edges[place] as usize;
            needs[0] |= u16::from(outside < 2) << place;
            needs[1] |= u16::from(outside < 1) << place;
        }
        needs
    }
}

/// Sets of edges that share their storage. A *record* is [`NONE`] for the empty set, the number of an edge, or a
/// higher number for the union of two records.
pub(super) struct History {
    edge_count: usize,
    unions: Vec<[u32; 2]>,
}

impl History {
    pub(super) fn new(edge_count: usize) -> Self {
        Self { edge_count, unions: Vec::new() }
    }

    /// The bytes that it holds, and as many again for when it next grows.
    pub(super) fn bytes(&self) -> usize {
        2 * self.unions.capacity() * size_of::<[u32; 2]>()
    }

    fn union(&mut self, one: u32, other: u32) -> u32 {
        if one == NONE || other == NONE {
            return one.min(other);
        }
        self.unions.push([one, other]);
        (self.edge_count + self.unions.len() - 1) as u32
    }

    pub(super) fn edges(&self, record: u32) -> Vec<u32> {
        let mut edges = Vec::new();
        let mut pending = vec![record];
        while let Some(record) = pending.pop() {
            match (record as usize).checked_sub(self.edge_count) {
                Some(index) => pending.extend(self.unions[index]),
                None => edges.push(record),
            }
        }
        edges
    }
}
