//! A proper colouring of some of the edges, which knows the edge of each colour at each vertex.

use alcuin_graph::{NONE, Rows, Vertex};
use hashbrown::HashMap;

use crate::{Budget, Spent};

/// A table with a slot for each vertex and colour is used if it has no more than so many for each edge.
const MOST_SLOTS_AN_EDGE: usize = 16;

pub(super) struct Partial<'a> {
    pub(super) edges: &'a [[Vertex; 2]],
    /// For each vertex, the numbers of its edges.
    pub(super) incident: &'a Rows,
    /// How many colours there are to use. No vertex has more edges.
    pub(super) colours: usize,
    /// The colour of each edge, or [`NONE`].
    pub(super) colour: Vec<u32>,
    /// The edges that have none.
    pub(super) blanks: Vec<u32>,
    slots: Slots,
    /// For each vertex, where to begin looking for a colour that it lacks.
    likely_free: Vec<u32>,
}

enum Slots {
    Table(Vec<u32>),
    /// For a graph in which a few vertices have far more edges than the rest.
    Map(HashMap<(Vertex, u32), u32, foldhash::fast::FixedState>),
}

impl<'a> Partial<'a> {
    pub(super) fn new(edges: &'a [[Vertex; 2]], incident: &'a Rows, colours: usize) -> Self {
        let slots = match incident.len() * colours {
            count if count <= MOST_SLOTS_AN_EDGE * edges.len() => Slots::Table(vec![NONE; count]),
            _ => Slots::Map(HashMap::default()),
        };
        Self {
            edges,
            incident,
            colours,
            colour: vec![NONE; edges.len()],
            blanks: (0..edges.len() as u32).collect(),
            slots,
            likely_free: vec![0; incident.len()],
        }
    }

    /// The same colouring, with more colours to use.
    pub(super) fn widen(&mut self, colours: usize, budget: &mut Budget) -> Result<(), Spent> {
        let narrow = std::mem::replace(self, Self::new(self.edges, self.incident, colours));
        for (edge, &colour) in (0..).zip(&narrow.colour).filter(|&(_, &colour)| colour != NONE) {
            self.paint(edge, colour);
        }
        self.blanks = narrow.blanks;
        budget.spend(self.incident.len() + 4 * self.edges.len())
    }

    /// Gives all the edges of a component these colours.
    pub(super) fn replace(&mut self, colours: &[(u32, u32)]) {
        for &(edge, _) in colours {
            if self.colour[edge as usize] != NONE {
                self.erase(edge);
            }
        }
        for &(edge, colour) in colours {
            self.paint(edge, colour);
        }
        self.blanks.retain(|&edge| self.colour[edge as usize] == NONE);
    }

    #[inline]
    pub(super) fn edge_at(&self, vertex: Vertex, colour: u32) -> Option<u32> {
        match &self.slots {
            Slots::Table(table) => {
                Some(table[vertex as usize * self.colours + colour as usize]).filter(|&edge| edge != NONE)
            }
            Slots::Map(map) => map.get(&(vertex, colour)).copied(),
        }
    }

    #[inline]
    pub(super) fn lacks(&self, vertex: Vertex, colour: u32) -> bool {
        self.edge_at(vertex, colour).is_none()
    }

    #[inline]
    pub(super) fn other_end(&self, edge: u32, end: Vertex) -> Vertex {
        let [first, second] = self.edges[edge as usize];
        first ^ second ^ end
    }

    /// Every colour, beginning with this one.
    pub(super) fn colours_from(&self, first: u32) -> impl Iterator<Item = u32> + use<> {
        (first..self.colours as u32).chain(0..first)
    }

    /// A colour that the vertex lacks, unless it has all.
    pub(super) fn free_colour(&mut self, vertex: Vertex) -> Option<u32> {
        let first = self.likely_free[vertex as usize];
        let free = self.colours_from(first).find(|&colour| self.lacks(vertex, colour))?;
        self.likely_free[vertex as usize] = free;
        Some(free)
    }

    /// Colours a blank edge with a colour that both its ends lack.
    #[inline]
    pub(super) fn paint(&mut self, edge: u32, colour: u32) {
        self.colour[edge as usize] = colour;
        for end in self.edges[edge as usize] {
            match &mut self.slots {
                Slots::Table(table) => table[end as usize * self.colours + colour as usize] = edge,
                Slots::Map(map) => _ = map.insert((end, colour), edge),
            }
        }
    }

    /// Takes its colour from an edge, and gives that.
    #[inline]
    pub(super) fn erase(&mut self, edge: u32) -> u32 {
        let colour = std::mem::replace(&mut self.colour[edge as usize], NONE);
        for end in self.edges[edge as usize] {
            self.likely_free[end as usize] = colour;
            match &mut self.slots {
                Slots::Table(table) => table[end as usize * self.colours + colour as usize] = NONE,
                Slots::Map(map) => _ = map.remove(&(end, colour)),
            }
        }
        colour
    }
}
